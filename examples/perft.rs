//! Counts the sequences of placements for a queue of pieces: the standard test of a move generator.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use clap::Parser;
use tetris_core::{Board, Kind, PieceSet, Sequence, placements, visit_placements};

/// Counts the ways to place a queue of pieces under SRS, without hold.
#[derive(Parser)]
struct Args {
    /// The pieces in order, such as IOLJSZT
    queue: Sequence,
    /// Start from the board in this text file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
}

fn perft(board: &Board, queue: &[Kind]) -> u64 {
    let set = &PieceSet::SRS;
    let mut count = 0;
    match *queue {
        [] => count = 1,
        [last] => count = placements(set, board, last).len() as u64,
        [kind, last] => visit_placements(set, board, kind, |_, after, _| {
            count += placements(set, after, last).len() as u64;
        }),
        [kind, ref rest @ ..] => visit_placements(set, board, kind, |_, after, _| {
            count += perft(after, rest);
        }),
    }
    count
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let board = match &args.board {
        Some(path) => {
            std::fs::read_to_string(path)?.parse().with_context(|| path.display().to_string())?
        }
        None => Board::EMPTY,
    };
    let start = Instant::now();
    let count = perft(&board, args.queue.remaining());
    let seconds = start.elapsed().as_secs_f64();
    println!("{count}");
    eprintln!("{seconds:.3} s, {:.1} million nodes a second", count as f64 / seconds / 1e6);
    Ok(())
}
