//! Checks a replay without a screen, as a score server would.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tetris_common::totals;
use tetris_core::{Edit, Game, Goal, Kind, Phase, Rules, Span, Well};
use tetris_options::Choices;

/// Plays a replay of any preset, and prints what it chose, and its totals if it is whole and true.
#[derive(Parser)]
struct Args {
    /// The replay
    file: PathBuf,
    /// Refuse a replay of more ticks than this [default: 24 hours' worth]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    /// Refuse a replay that does not start as the new game of this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Refuse all but the solo game of --seed, --rules, --level and --lines, as for a high score
    #[arg(long, requires = "seed")]
    strict: bool,
    /// The preset that --strict demands [default: guideline]
    #[arg(long, value_name = "NAME", requires = "strict")]
    #[arg(value_parser = tetris_common::presets(), ignore_case = true)]
    rules: Option<Rules<'static>>,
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

/// All that a replay can choose about its rules.
fn title(rules: &Rules<'_>) -> String {
    let goal = match rules.goal() {
        Goal::Endless => String::new(),
        Goal::Lines(lines) => format!(", to {lines} lines"),
        Goal::Time(time) => format!(", for {time:?}"),
        goal => format!(", to {goal:?}"),
    };
    let well = Some(rules.well()).filter(|&well| well != Well::STANDARD);
    let well = well.map(|well| format!(", in a well of {well}")).unwrap_or_default();
    format!("{} rules, from level {}{goal}{well}", rules.name(), rules.start_level())
}

fn letter(kind: Kind) -> String {
    kind.letter().map_or_else(|| kind.index().to_string(), String::from)
}

/// A replay chooses its own starting state, score included.
fn print_start(out: &mut impl Write, rules: &Rules<'_>, start: &Game) -> io::Result<()> {
    // Nothing ties the level of the game to that of its rules.
    writeln!(out, "{}", title(&rules.with_start_level(start.level())))?;
    if start.level() != rules.start_level() {
        writeln!(out, "its rules count from level {}", rules.start_level())?;
    }
    let kinds = start.piece().map(|piece| piece.kind()).into_iter().chain(start.previews());
    writeln!(out, "starts with the pieces {}", Vec::from_iter(kinds.map(letter)).join(" "))?;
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
        writeln!(out, "starts with back-to-back")?;
    }
    if let rows @ 1.. = start.pending_garbage() {
        writeln!(out, "starts with {rows} rows of garbage pending")?;
    }
    if !start.board().is_empty() {
        writeln!(out, "starts on the board\n{}", start.field())?;
    }
    Ok(())
}

fn verify(args: &Args) -> Result<()> {
    let preset = Choices::new(args.rules.unwrap_or(Rules::GUIDELINE));
    let demanded = Choices { level: args.level, goal: args.lines.map(Goal::Lines), ..preset };
    let demanded = demanded.rules().context("--level or --lines")?;
    let name = || args.file.display().to_string();
    let allows =
        |edit: &Edit| args.allow.iter().any(|kind| kind.trim().eq_ignore_ascii_case(edit.name()));
    let mut replay = tetris_common::open_replay(&args.file).with_context(name)?.with_edits(&allows);
    if let Some(ticks) = args.max_ticks {
        replay = replay.with_tick_limit(ticks);
    }

    let (rules, start) = (*replay.rules(), *replay.game());
    if args.strict {
        // Not `==` on the rules, which would refuse a replay from before a correction to them.
        let [found, demanded] = [rules, demanded].map(|rules| title(&rules));
        ensure!(found == demanded, "{}: it has {found}, and not {demanded}", name());
    }
    if let Some(seed) = args.seed {
        ensure!(start == Game::new(&rules, seed), "{}: not the new game of seed {seed}", name());
    }
    let mut out = io::stdout().lock();
    print_start(&mut out, &rules, &start)?;

    let outcome = match args.seed {
        Some(seed) if args.strict => replay.verify_solo(seed).copied(),
        _ => replay.verify().copied(),
    };
    let (ticks, reached) = (replay.ticks(), totals(replay.game()));
    let end = outcome.with_context(|| format!("{}: after {ticks} ticks, at {reached}", name()))?;
    if let rows @ 1.. = replay.garbage_received() {
        writeln!(out, "receives {rows} rows of garbage")?;
    }
    if end.handling(&rules) != rules.handling() {
        writeln!(out, "ends with its own {:?}", end.handling(&rules))?;
    }
    match end.phase() {
        Phase::Over(reason) => writeln!(out, "game over: {reason}")?,
        _ => writeln!(out, "stops before the game is over")?,
    }
    writeln!(out, "{ticks} ticks, digest {:016x}\n{reached}", end.digest())?;
    Ok(())
}

fn main() -> ExitCode {
    tetris_common::run(|args: Args| verify(&args))
}
