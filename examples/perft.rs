//! Counts the sequences of placements for a queue of pieces: the standard test of a move generator.

use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;
use clap::Parser;
use tetris_common::read_field;
use tetris_core::{Board, Kind, PieceSet, Sequence, placements_in_batch, visit_placements};

/// Counts the ways to place a queue of pieces under SRS, without hold.
#[derive(Parser)]
struct Args {
    /// The pieces in order, such as IOLJSZT
    queue: Sequence,
    /// Start from this fumen, or from the text board or fumen in this file
    #[arg(long, value_name = "FILE|FUMEN")]
    board: Option<String>,
}

/// Gathers the boards that wait for the last piece, and counts its placements a batch at a time.
struct Leaves {
    kind: Kind,
    boards: Vec<Board>,
    count: u64,
}

impl Leaves {
    const BATCH: usize = 128;

    fn add(&mut self, board: &Board) {
        self.boards.push(*board);
        if self.boards.len() == Self::BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let mut count = 0;
        placements_in_batch(&PieceSet::SRS, &self.boards, self.kind, |_, found| {
            count += found.len()
        });
        self.count += count as u64;
        self.boards.clear();
    }
}

fn expand(board: &Board, queue: &[Kind], leaves: &mut Leaves) {
    match *queue {
        [] => leaves.add(board),
        [kind] => visit_placements(&PieceSet::SRS, board, kind, |_, after, _| leaves.add(after)),
        [kind, ref rest @ ..] => {
            visit_placements(&PieceSet::SRS, board, kind, |_, after, _| {
                expand(after, rest, leaves)
            });
        }
    }
}

fn perft(board: &Board, queue: &[Kind]) -> u64 {
    let Some((&kind, earlier)) = queue.split_last() else { return 1 };
    let mut leaves = Leaves { kind, boards: Vec::new(), count: 0 };
    expand(board, earlier, &mut leaves);
    leaves.flush();
    leaves.count
}

fn main() -> ExitCode {
    tetris_common::run(|args: Args| {
        let field = args.board.as_deref().map(read_field).transpose().context("--board")?;
        let start = Instant::now();
        let count = perft(field.unwrap_or_default().board(), args.queue.remaining());
        let seconds = start.elapsed().as_secs_f64();
        println!("{count}");
        eprintln!("{seconds:.3} s, {:.1} million nodes a second", count as f64 / seconds / 1e6);
        Ok(())
    })
}
