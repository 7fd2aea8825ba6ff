//! Counts the sequences of placements for a queue of pieces: the standard test of a move generator.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;
use clap::Parser;
use tetris_common::read_field;
use tetris_core::{
    Board, Kind, PieceSet, Sequence, placements_in_batch, visit_placements_in_batch,
};

/// Counts the ways to place a queue of pieces under SRS, without hold.
#[derive(Parser)]
struct Args {
    /// The pieces in order, such as IOLJSZT
    queue: Sequence,
    /// Start from this fumen, or from the text board or fumen in this file
    #[arg(long, value_name = "FILE|FUMEN")]
    board: Option<String>,
}

/// How many boards are searched in one call: enough to pay for the call, and few enough for the cache.
const BATCH: usize = 1024;

fn perft(boards: &[Board], queue: &[Kind]) -> u64 {
    let mut count = 0;
    match *queue {
        [] => count = boards.len() as u64,
        [last] => placements_in_batch(&PieceSet::SRS, boards, last, |_, found| {
            count += found.len() as u64;
        }),
        [kind, ref rest @ ..] => {
            let mut children = Vec::with_capacity(BATCH);
            visit_placements_in_batch(&PieceSet::SRS, boards, kind, |_, _, after, _| {
                children.push(*after);
                if children.len() == BATCH {
                    count += perft(&children, rest);
                    children.clear();
                }
            });
            count += perft(&children, rest);
        }
    }
    count
}

fn main() -> ExitCode {
    tetris_common::run(|args: Args| {
        let field = args.board.as_deref().map(read_field).transpose().context("--board")?;
        let start = Instant::now();
        let count = perft(&[*field.unwrap_or_default().board()], args.queue.remaining());
        let seconds = start.elapsed().as_secs_f64();
        writeln!(io::stdout(), "{count}")?;
        let millions = count as f64 / seconds / 1e6;
        _ = writeln!(io::stderr(), "{seconds:.3} s, {millions:.1} million nodes a second");
        Ok(())
    })
}
