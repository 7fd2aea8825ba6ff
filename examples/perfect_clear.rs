//! Finds a perfect clear, or counts the queues that have one.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Parser};
use tetris_bot::{PerfectClear, Position, Share, Shares, diagram, perfect_clear};
use tetris_common::{read_puzzle, read_rules, rules_help};
use tetris_core::{Board, Button, Field, OwnedRules, Rules, Sequence};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

/// Prints a perfect clear as a fumen, or how many of all queues have one.
#[derive(Parser)]
#[command(group = ArgGroup::new("pieces"))]
struct Args {
    /// A fumen, a board with / between its rows, or a file with either. A quiz brings its queue and hold
    /// [default: the rules' puzzle, which this replaces, or else an empty board]
    #[arg(long, value_name = "FILE|TEXT")]
    board: Option<String>,
    /// The piece in hold, or none [default: that of the quiz or the puzzle, if its queue is used too]
    #[arg(long, value_name = "KIND", value_parser = one_kind)]
    hold: Option<Sequence>,
    /// The pieces that come, such as TIOLJ
    #[arg(long, value_name = "KINDS", group = "pieces")]
    queue: Option<Sequence>,
    /// Try every queue of this many different pieces
    #[arg(long, value_name = "N", group = "pieces")]
    any: Option<usize>,
    #[arg(long, value_name = "NAME|FILE", default_value = "guideline")]
    #[arg(value_parser = read_rules, help = rules_help("The pieces, the well and the buttons"))]
    rules: OwnedRules,
    /// Give a queue up after this many boards
    #[arg(long, value_name = "N", default_value_t = 100_000_000)]
    nodes: u32,
}

fn one_kind(letter: &str) -> Result<Sequence> {
    let is_none = letter.trim().eq_ignore_ascii_case("none");
    let kinds: Sequence = if is_none { "" } else { letter }.parse()?;
    ensure!(kinds.remaining().len() <= 1, "hold has one piece");
    Ok(kinds)
}

/// The options replace what the board's quiz or the rules' puzzle says.
fn read_position(args: &Args, rules: &Rules<'_>) -> Result<(Field, Position)> {
    let puzzle = match &args.board {
        Some(source) => read_puzzle(rules, source).context("--board")?,
        None => args.rules.puzzle().cloned().unwrap_or_default(),
    };
    let empty = Board::EMPTY.in_well(rules.well())?.into();
    let field = puzzle.field().copied().unwrap_or(empty);
    let queue = match (args.queue, args.any) {
        (Some(queue), _) => queue.remaining().to_vec(),
        (None, Some(_)) => Vec::new(),
        (None, None) => puzzle.queue().context("give --queue or --any, or a quiz as the board")?,
    };
    ensure!(args.any.is_some() || !queue.is_empty(), "--queue has no pieces");
    for (option, typed) in [("--queue", args.queue), ("--hold", args.hold)] {
        let is_known = typed.is_none_or(|kinds| rules.pieces().has_tetrominoes(kinds.remaining()));
        ensure!(is_known, "{option}: the rules lack such a tetromino");
    }
    let mut position = Position::new(*field.board(), queue);
    let has_own_queue = args.queue.is_some() || args.any.is_some();
    position.held = match args.hold {
        Some(typed) => typed.remaining().first().copied(),
        None => puzzle.hold().filter(|_| !has_own_queue),
    };
    ensure!(position.held.is_none() || rules.allows(Button::Hold), "the rules have no hold");
    Ok((field, position))
}

fn count_queues(rules: &Rules<'_>, position: &Position, pieces: usize, nodes: u32) -> Result<()> {
    let kinds = Shares::new(rules, position, 1, nodes).total() as usize;
    ensure!((1..=kinds).contains(&pieces), "--any takes a number from 1 to {kinds}");
    let mut last_report = Instant::now();
    let mut result = Share::default();
    for share in Shares::new(rules, position, pieces, nodes) {
        if last_report.elapsed() >= PROGRESS_INTERVAL {
            let Share { solved, tried, total, .. } = share;
            _ = writeln!(io::stderr(), "tried {tried} of {total} queues, and solved {solved}");
            last_report = Instant::now();
        }
        result = share;
    }
    let mut out = io::stdout().lock();
    if result.undecided > 0 {
        writeln!(out, "--nodes ran out for {} queues, which count as unsolved", result.undecided)?;
    }
    Ok(writeln!(out, "{} of {}", result.solved, result.total)?)
}

fn solve(args: Args) -> Result<()> {
    let rules = &args.rules.in_mode();
    let (field, position) = read_position(&args, rules)?;
    if let Some(pieces) = args.any {
        return count_queues(rules, &position, pieces, args.nodes);
    }
    let moves = match perfect_clear(rules, &position, args.nodes) {
        PerfectClear::Found(moves) => moves,
        PerfectClear::Impossible => bail!("these pieces have no perfect clear"),
        PerfectClear::OutOfNodes => bail!("--nodes ran out before a perfect clear was found"),
    };
    Ok(writeln!(io::stdout(), "{}", diagram(rules.pieces(), field, &moves)?)?)
}

fn main() -> ExitCode {
    tetris_common::run(solve)
}
