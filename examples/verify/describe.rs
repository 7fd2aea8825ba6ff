//! Telling what a file has chosen, and how its game goes.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result};
use tetris_common::{AnyPlayback, escape, totals, write_standings};
use tetris_core::{
    AnyPlaythrough, Edit, Game, Goal, Handling, Kind, Phase, Randomizer, Rules, Sequence, Span,
    Well,
};

/// Plays the file to its end. The last line has the totals, or the outcome of a match.
pub fn describe(out: &mut impl Write, mut playback: AnyPlayback) -> Result<()> {
    let start = playback.playthrough();
    print_rules(out, start)?;
    if let Some(seed) = start.seed() {
        writeln!(out, "names the seed {seed}")?;
    }
    print_start(out, start.rules(), start.game())?;

    let mut used = Used::default();
    let outcome = used.note_all(&mut playback);
    let ticks = playback.ticks();
    let end = playback.playthrough().game();
    outcome.with_context(|| format!("after {ticks} ticks, at {}", totals(end)))?;
    if let rows @ 1.. = playback.garbage_received() {
        writeln!(out, "receives {rows} rows of garbage")?;
    }
    used.print(out)?;
    if let Some(versus) = playback.versus() {
        let seats = versus.seats().len();
        writeln!(out, "a match of {seats} seats, {ticks} ticks, digest {:016x}", versus.digest())?;
        return Ok(write_standings(out, versus)?);
    }
    match end.phase() {
        Phase::Over(reason) => writeln!(out, "game over: {reason}")?,
        _ => writeln!(out, "stops before the game is over")?,
    }
    writeln!(out, "{ticks} ticks, digest {:016x}\n{}", end.digest(), totals(end))?;
    Ok(())
}

/// Each handling of the player's own, and the count of each kind of edit.
#[derive(Default)]
struct Used {
    handlings: Vec<Handling>,
    edits: BTreeMap<&'static str, u64>,
}

impl Used {
    fn note_all(&mut self, playback: &mut AnyPlayback) -> Result<()> {
        let start = playback.playthrough();
        let handling = start.game().handling(start.rules());
        if handling != start.rules().handling() {
            self.note(&Edit::Handling(handling));
        }
        while playback.advance()?.is_some() {
            if let Some(edit) = playback.last_edit() {
                self.note(edit);
            }
        }
        Ok(())
    }

    fn note(&mut self, edit: &Edit) {
        *self.edits.entry(edit.name()).or_default() += 1;
        if let Edit::Handling(own) = edit {
            self.handlings.push(*own);
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.edits.is_empty() {
            let counts = self.edits.iter().map(|(kind, count)| format!("{count} {kind}"));
            writeln!(out, "has the edits {}", Vec::from_iter(counts).join(", "))?;
        }
        if !self.handlings.is_empty() {
            print_handlings(out, &self.handlings)?;
        }
        Ok(())
    }
}

/// What the options can say about the rules.
pub fn title(rules: &Rules<'_>) -> String {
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
    let rules = play.rules();
    let level = play.game().level();
    // Nothing ties the level of the game to that of its rules.
    writeln!(out, "{}", title(&rules.with_start_level(level)))?;
    if level != rules.start_level() {
        writeln!(out, "its rules count from level {}", rules.start_level())?;
    }
    let revision = rules.revision();
    let newest = Rules::GUIDELINE.revision();
    let is_earlier = revision < newest;
    let note = if is_earlier { ", which lacks corrections that were made since" } else { "" };
    writeln!(out, "plays under revision {revision} of {newest}{note}")?;
    if let Some(mode) = play.mode_name() {
        writeln!(out, "plays the mode {}", mode)?;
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
        let (x, y) = (piece.x(), piece.y());
        let facing = piece.orientation();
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
