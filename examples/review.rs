//! Tells a player what they could have done better.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use tetris_bot::{Move, MoveReview, Review, Style, diagram};
use tetris_common::{MAX_REPLAY_MIB, open_playback, read_file};
use tetris_core::{Button, PieceSet, Press, Spin};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

/// Lists a replay's worst moves, its missed perfect clears and its finesse faults.
#[derive(Parser)]
struct Args {
    /// The replay
    file: PathBuf,
    /// Whose moves, in a match
    #[arg(long, value_name = "N", default_value_t)]
    seat: usize,
    /// How many entries each list has at most
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// What the player was after [default: whichever of attack and survival is kinder to a move]
    #[arg(long)]
    style: Option<Purpose>,
    /// The boards to look at in each search [default: 6000]
    #[arg(long, value_name = "N")]
    nodes: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Purpose {
    Attack,
    Survival,
    Score,
}

struct Report<'a> {
    set: PieceSet<'a>,
    moves: Vec<MoveReview>,
    top: usize,
}

impl Report<'_> {
    fn write_worst_moves(&self, out: &mut impl Write) -> Result<()> {
        let mut worst = Vec::from_iter(self.moves.iter().filter(|it| it.loss > 0));
        worst.sort_by_key(|it| Reverse(it.loss));
        writeln!(out, "worst moves of {} pieces:", self.moves.len())?;
        for review in worst.into_iter().take(self.top) {
            let Some(better) = &review.better else { continue };
            let played = self.describe(review.played);
            writeln!(out, "piece {}: {played}, loss {}", review.number, review.loss)?;
            writeln!(out, "  better: {}", self.describe(better.moves[0]))?;
            self.write_diagram(out, review, &better.moves)?;
        }
        Ok(())
    }

    fn write_missed_perfect_clears(&self, out: &mut impl Write) -> Result<()> {
        let missed =
            self.moves.iter().filter_map(|it| Some((it, it.missed_perfect_clear.as_ref()?)));
        writeln!(out, "missed perfect clears: {}", missed.clone().count())?;
        for (review, moves) in missed.take(self.top) {
            let first = self.describe(moves[0]);
            writeln!(out, "piece {}: one in {} moves, from {first}", review.number, moves.len())?;
            self.write_diagram(out, review, moves)?;
        }
        Ok(())
    }

    fn write_finesse_faults(&self, out: &mut impl Write) -> Result<()> {
        let judged = self.moves.iter().filter_map(|it| Some((it, it.finesse.as_ref()?)));
        let mut faulty = Vec::from_iter(judged.filter(|(_, finesse)| finesse.faults > 0));
        faulty.sort_by_key(|(_, finesse)| Reverse(finesse.faults));
        let faults: u64 = faulty.iter().map(|(_, finesse)| u64::from(finesse.faults)).sum();
        writeln!(out, "finesse faults: {faults}, in {} pieces", faulty.len())?;
        for (review, finesse) in faulty.into_iter().take(self.top) {
            let (number, played) = (review.number, self.describe(review.played));
            writeln!(out, "piece {number}: {played}, {} presses too many", finesse.faults)?;
            writeln!(out, "  enough: {}", keys(&finesse.best))?;
        }
        Ok(())
    }

    /// A fumen has only 23 rows, so a higher stack gets none.
    fn write_diagram(&self, out: &mut impl Write, at: &MoveReview, moves: &[Move]) -> Result<()> {
        if let Ok(fumen) = diagram(&self.set, *at.game.field(), moves) {
            writeln!(out, "  {fumen}")?;
        }
        Ok(())
    }

    /// Columns and rows count from 1, as players count them.
    fn describe(&self, Move { hold, placement }: Move) -> String {
        let piece = placement.piece();
        let kind = piece.kind();
        let name = match kind.letter().filter(|_| self.set.has_tetrominoes(&[kind])) {
            Some(letter) => letter.to_string(),
            None => format!("kind {}", kind.index()),
        };
        let column = self.set.cells(piece).map(|(x, _)| x + 1).min().unwrap_or(0);
        let row = self.set.cells(piece).map(|(_, y)| y + 1).min().unwrap_or(0);
        let facing = format!("{:?}", piece.orientation()).to_lowercase();
        let hold = if hold { "hold, then " } else { "" };
        let spin = if placement.spin() == Spin::None { "" } else { ", spun in" };
        format!("{hold}{name} facing {facing} from column {column} and row {row}{spin}")
    }
}

fn keys(presses: &[Press]) -> String {
    let mut words = Vec::from_iter(presses.iter().map(|press| match press {
        Press::ToWall(button) => format!("hold {button}"),
        Press::Tap(button) => button.to_string(),
        _ => "wait".into(),
    }));
    // These go on for as many rows as it takes.
    words.dedup_by(|word, before| {
        word == before && (*word == "wait" || *word == Button::SoftDrop.to_string())
    });
    words.join(", ")
}

fn review(args: &Args) -> Result<()> {
    let playback = open_playback(&read_file(&args.file, MAX_REPLAY_MIB)?)?;
    let seats = playback.versus().map_or(1, |versus| versus.seats().len());
    ensure!(args.seat == 0 || seats > 1, "--seat is for a match, and this is a game alone");
    ensure!(args.seat < seats, "--seat takes a number from 0 to {}", seats - 1);
    let start = playback.playthrough().clone();
    let mut review = Review::new(playback, args.seat);
    if let Some(nodes) = args.nodes {
        review = review.with_nodes(nodes);
    }
    if let Some(purpose) = args.style {
        review = review.with_style(match purpose {
            Purpose::Attack => Style::Attack,
            Purpose::Survival => Style::Survival,
            Purpose::Score => Style::Score,
        });
    }

    let mut report = Report { set: *start.rules().pieces(), moves: Vec::new(), top: args.top };
    let mut last_report = Instant::now();
    while let Some(lock) = review.next() {
        report.moves.push(lock?);
        if last_report.elapsed() >= PROGRESS_INTERVAL {
            let playback = review.playback();
            let percent = 100 * playback.position() / playback.length().max(1);
            _ = writeln!(io::stderr(), "{} pieces, {percent}%", report.moves.len());
            last_report = Instant::now();
        }
    }
    let out = &mut io::stdout().lock();
    report.write_worst_moves(out)?;
    report.write_missed_perfect_clears(out)?;
    report.write_finesse_faults(out)
}

fn main() -> ExitCode {
    tetris_common::run(|args: Args| review(&args).with_context(|| args.file.display().to_string()))
}
