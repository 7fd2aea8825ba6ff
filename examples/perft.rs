//! Counts the sequences of placements for a queue of pieces: the standard test of a move generator.

use std::time::Instant;

use anyhow::Context;
use clap::Parser;
use tetris_core::{Board, Kind, PieceSet, Sequence, fumen, placements, visit_placements};

/// Counts the ways to place a queue of pieces under SRS, without hold.
#[derive(Parser)]
struct Args {
    /// The pieces in order, such as IOLJSZT
    queue: Sequence,
    /// Start from this fumen, or from the text board or fumen in this file
    #[arg(long, value_name = "FILE|FUMEN")]
    board: Option<String>,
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

fn read_board(source: &str) -> anyhow::Result<Board> {
    let text = match std::fs::read_to_string(source) {
        Err(_) if fumen::read(source).err() != Some(fumen::ReadError::NoPrefix) => source.into(),
        file => file.with_context(|| format!("cannot read {source}"))?,
    };
    Ok(*fumen::parse_field(&text)?.board())
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let board = args.board.as_deref().map_or(Ok(Board::EMPTY), read_board).context("--board")?;
    let start = Instant::now();
    let count = perft(&board, args.queue.remaining());
    let seconds = start.elapsed().as_secs_f64();
    println!("{count}");
    eprintln!("{seconds:.3} s, {:.1} million nodes a second", count as f64 / seconds / 1e6);
    Ok(())
}
