//! Checks a replay without a screen, as a score server would.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use tetris_common::{AnyPlayback, MAX_REPLAY_MIB, escape, read_rules, rules_help, totals};
use tetris_core::{
    Edit, FormatError, Game, Goal, Handling, Kind, Mode, OwnedRules, Phase, PlaythroughError,
    Randomizer, Rules, Sequence, Span, Verifier, Well,
};
use tetris_modes::{AnyPlaythrough, NamedMode};
use tetris_options::Choices;

/// Plays a replay, and prints what it chose, and its totals if it is whole and true.
#[derive(Parser)]
struct Args {
    /// The replay
    file: PathBuf,
    /// Refuse a replay of more ticks than this, or of more edits [default: 24 hours' worth]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    /// Refuse a replay that does not start as the new game of this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Refuse all but the solo game of --seed, --rules, --mode, --level and --lines, as for a high score
    #[arg(long, requires = "seed")]
    strict: bool,
    #[arg(long, value_name = "NAME|FILE", requires = "strict", value_parser = read_rules)]
    #[arg(help = rules_help("The rules that --strict demands, in place of guideline"))]
    rules: Option<OwnedRules>,
    /// The mode that --strict demands, whose own edits it then accepts [default: none]
    #[arg(long, value_name = "NAME", requires = "strict")]
    mode: Option<NamedMode>,
    /// The start level that --strict demands [default: the first level of the rules]
    #[arg(long, value_name = "N", requires = "strict")]
    level: Option<u32>,
    /// The sprint that --strict demands [default: none]
    #[arg(long, value_name = "N", requires = "strict")]
    lines: Option<u32>,
    /// Accept edits of these kinds, such as `handling,play`; a refusal names the kind [default: none]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    allow: Vec<String>,
}

/// What the options can say about the rules.
fn title(rules: &Rules<'_>) -> String {
    let goal = match rules.goal() {
        Goal::Endless => String::new(),
        Goal::Lines(lines) => format!(", to {lines} lines"),
        Goal::Time(time) => format!(", for {time:?}"),
        goal => format!(", to {goal:?}"),
    };
    let well = Some(rules.well()).filter(|&well| well != Well::STANDARD);
    let well = well.map(|well| format!(", in a well of {well}")).unwrap_or_default();
    format!("{} rules, from level {}{goal}{well}", escape(rules.name()), rules.start_level())
}

fn letter(kind: Kind) -> String {
    kind.letter().map_or_else(|| kind.index().to_string(), String::from)
}

fn letters(kinds: impl Iterator<Item = Kind>) -> String {
    Vec::from_iter(kinds.map(letter)).join(" ")
}

/// A replay chooses its rules, their revision and its mode.
fn print_rules(out: &mut impl Write, play: &AnyPlaythrough) -> io::Result<()> {
    let (rules, level) = (play.rules(), play.game().level());
    // Nothing ties the level of the game to that of its rules.
    writeln!(out, "{}", title(&rules.with_start_level(level)))?;
    if level != rules.start_level() {
        writeln!(out, "its rules count from level {}", rules.start_level())?;
    }
    let (revision, newest) = (rules.revision(), Rules::GUIDELINE.revision());
    let is_earlier = revision < newest;
    let note = if is_earlier { ", which lacks corrections that were made since" } else { "" };
    writeln!(out, "plays under revision {revision} of {newest}{note}")?;
    if let Some(mode) = play.mode() {
        writeln!(out, "plays the mode {}", mode.name())?;
    }
    let is_in_title =
        |line: &&str| ["start_level ", "goal ", "well "].iter().any(|key| line.starts_with(key));
    let file = play.given_rules().to_string();
    if file.lines().filter(|line| !is_in_title(line)).count() > 1 {
        writeln!(out, "has rules of its own:")?;
        file.lines().try_for_each(|line| writeln!(out, "    {}", escape(line)))?;
    }
    Ok(())
}

/// A replay chooses its own starting state, score included.
fn print_start(out: &mut impl Write, rules: &Rules<'_>, start: &Game) -> Result<()> {
    let kinds =
        Vec::from_iter(start.piece().map(|piece| piece.kind()).into_iter().chain(start.previews()));
    writeln!(out, "starts with the pieces {}", letters(kinds.iter().copied()))?;
    let mut randomizer = *start.randomizer();
    writeln!(out, "then deals {}", letters((0..14).map_while(|_| randomizer.next_kind())))?;
    if start.board().width() != rules.well().width() {
        writeln!(out, "starts on a board of {} columns", start.board().width())?;
    }
    let as_dealt = Game::from_position(rules, *start.field(), Sequence::new(&kinds)?);
    if let Some(piece) = start.piece().filter(|&piece| Some(piece) != as_dealt.piece()) {
        let (facing, x, y) = (piece.orientation(), piece.x(), piece.y());
        writeln!(out, "starts with its piece at ({x}, {y}), facing {facing:?}")?;
    }
    if start.elapsed() != Span::ZERO || (start.pieces(), start.lines(), start.score()) != (0, 0, 0)
    {
        let time = start.elapsed();
        writeln!(out, "starts under way, at {}, after {time:.2?}", totals(start))?;
    }
    if let Some(kind) = start.held() {
        writeln!(out, "starts with {} in hold", letter(kind))?;
    }
    if let Some(combo) = start.combo() {
        writeln!(out, "starts in a combo of {combo}")?;
    }
    if start.has_back_to_back() {
        writeln!(out, "starts with back-to-back, in a chain of {}", start.streak().chain())?;
    }
    if let rows @ 1.. = start.pending_garbage() {
        writeln!(out, "starts with {rows} rows of garbage pending")?;
    }
    if !start.board().is_empty() {
        writeln!(out, "starts on the board\n{}", start.field())?;
    }
    Ok(())
}

/// The least and the most of each part, and every soft drop.
fn print_handlings(out: &mut impl Write, used: &[Handling]) -> io::Result<()> {
    let range = |part: fn(Handling) -> Span| {
        let times = used.iter().copied().map(part);
        match (times.clone().min().unwrap_or_default(), times.max().unwrap_or_default()) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least} to {most}"),
        }
    };
    let [das, arr, cut, guard] =
        [Handling::das, Handling::arr, Handling::das_cut, Handling::misdrop_guard].map(range);
    let mut soft_drops = Vec::from_iter(used.iter().map(|own| format!("{:?}", own.soft_drop())));
    soft_drops.sort();
    soft_drops.dedup();
    writeln!(
        out,
        "uses its own handling: DAS {das}, ARR {arr}, DAS cut {cut}, misdrop guard {guard}"
    )?;
    writeln!(out, "uses the soft drop {}", soft_drops.join(", "))
}

impl Args {
    fn allows(&self) -> impl Fn(&Edit) -> bool + use<> {
        let kinds = self.allow.clone();
        move |edit| kinds.iter().any(|kind| kind.trim().eq_ignore_ascii_case(edit.name()))
    }

    /// Opens a file that passes the library's verifier. A replay from before a correction to its rules
    /// is accepted under its own revision, which is printed.
    fn open_strictly(&self, file: &[u8], seed: u64) -> Result<AnyPlayback> {
        let given = self.rules.clone().unwrap_or(Rules::GUIDELINE.into());
        let (level, goal, mode) = (self.level, self.lines.map(Goal::Lines), self.mode.as_ref());
        let choices = Choices { level, goal, mode, ..Choices::new(*given.get()) };
        let (demanded, mode) = (choices.rules().context("the options")?, mode.cloned());
        let in_mode = mode.rules(demanded)?;
        let playback = AnyPlayback::open_under(&in_mode, file)
            .or_else(|_| tetris_common::open_playback(file))?;
        let found = playback.playthrough();
        let [found_title, title] = [found.rules(), &in_mode].map(title);
        ensure!(found_title == title, "it has {found_title}, and not {title}");

        // Without --mode, one that leaves the rules alone will do, if --allow covers its edits.
        let is_harmless = |own: &NamedMode| own.rules(demanded) == Ok(demanded);
        let mode = mode.or_else(|| tetris_modes::named(found.mode().name()).filter(is_harmless));
        let verify = |rules: OwnedRules| {
            let verifier = Verifier::new(rules, seed).with_mode(mode.clone());
            let verifier = verifier.with_edits(self.allows());
            self.max_ticks.into_iter().fold(verifier, Verifier::with_limit).verify(file)
        };
        match verify(demanded.into()) {
            Err(PlaythroughError::EarlierRevision(_)) => verify(found.given_rules().clone())?,
            Err(PlaythroughError::OtherMode(name)) if !name.is_empty() => {
                bail!("it is a game of the mode {name}: ask for that with --mode")
            }
            verdict => verdict?,
        };
        Ok(playback)
    }

    /// Plays to the end, and gives each handling of the player's own and the count of each kind of edit.
    fn play(&self, playback: &mut AnyPlayback) -> Result<(Vec<Handling>, BTreeMap<&str, u64>)> {
        let (mut handlings, mut edits, allows) = (Vec::new(), BTreeMap::new(), self.allows());
        let mut note = |edit: &Edit| {
            // The verifier has told those of a mode from the rest.
            ensure!(self.mode.is_some() || allows(edit), FormatError::EditNotAllowed(edit.name()));
            *edits.entry(edit.name()).or_default() += 1;
            if let Edit::Handling(own) = edit {
                handlings.push(*own);
            }
            Ok(())
        };
        let start = playback.playthrough();
        let handling = start.game().handling(start.rules());
        if handling != start.rules().handling() {
            note(&Edit::Handling(handling))?;
        }
        while playback.advance()?.is_some() {
            playback.last_edit().map(&mut note).transpose()?;
        }
        Ok((handlings, edits))
    }
}

fn verify(args: &Args) -> Result<()> {
    let file = tetris_common::read_file(&args.file, MAX_REPLAY_MIB)?;
    let mut playback = match args.seed {
        Some(seed) if args.strict => args.open_strictly(&file, seed)?,
        _ => tetris_common::open_playback(&file)?,
    };
    if let Some(ticks) = args.max_ticks {
        playback = playback.with_limit(ticks);
    }
    let (start, mut out) = (playback.playthrough(), io::stdout().lock());
    if let Some(seed) = args.seed.filter(|_| !args.strict) {
        ensure!(*start.game() == Game::new(start.rules(), seed), "not the new game of seed {seed}");
    }
    print_rules(&mut out, start)?;
    print_start(&mut out, start.rules(), start.game())?;

    let outcome = args.play(&mut playback);
    let (ticks, end) = (playback.ticks(), playback.playthrough().game());
    let (handlings, edits) =
        outcome.with_context(|| format!("after {ticks} ticks, at {}", totals(end)))?;
    if let rows @ 1.. = playback.garbage_received() {
        writeln!(out, "receives {rows} rows of garbage")?;
    }
    if !edits.is_empty() {
        let counts = Vec::from_iter(edits.iter().map(|(kind, count)| format!("{count} {kind}")));
        writeln!(out, "has the edits {}", counts.join(", "))?;
    }
    if !handlings.is_empty() {
        print_handlings(&mut out, &handlings)?;
    }
    match end.phase() {
        Phase::Over(reason) => writeln!(out, "game over: {reason}")?,
        _ => writeln!(out, "stops before the game is over")?,
    }
    writeln!(out, "{ticks} ticks, digest {:016x}\n{}", end.digest(), totals(end))?;
    Ok(())
}

fn main() -> ExitCode {
    tetris_common::run(|args: Args| verify(&args).with_context(|| args.file.display().to_string()))
}
