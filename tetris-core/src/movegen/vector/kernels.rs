//! The flood fill compiled for each SRS piece, in the narrowest lanes that the stack allows.

use super::batch::{BATCH, Batch};
use crate::bits::Grid;
use crate::bits::avx2::{Avx2, Lanes16, Lanes32, Lanes64};
use crate::bits::columns::rows_below;
use crate::board::Board;
use crate::movegen::fill::{Question, fill};
use crate::movegen::geometry::GEOMETRIES;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::pieces::Piece;

const COUNT: usize = GEOMETRIES.len();

/// One table for each use, so that a program links only the kernels that it calls.
macro_rules! for_each_piece {
    ($kernel:ident) => {
        [
            $kernel::<0>,
            $kernel::<1>,
            $kernel::<2>,
            $kernel::<3>,
            $kernel::<4>,
            $kernel::<5>,
            $kernel::<6>,
            $kernel::<7>,
        ]
    };
}
static ONE: [fn(Avx2, &Board, &Question<'_>) -> Placements; COUNT] = for_each_piece!(low);
type BatchKernel = fn(Avx2, &[Board; BATCH], bool, &mut Batch);
static BATCHES: [BatchKernel; COUNT] = for_each_piece!(batch);

#[inline(always)]
pub(in crate::movegen) fn fill_one(
    avx2: Avx2,
    board: &Board,
    question: &Question<'_>,
) -> Placements {
    ONE[question.geometry % COUNT](avx2, board, question)
}

#[inline(always)]
pub(in crate::movegen) fn fill_batches(
    avx2: Avx2,
    boards: &[Board],
    question: &Question<'_>,
    visit: &mut impl FnMut(usize, &Placements),
) {
    let mut index = 0;
    if !question.search.spins && question.lowest_start >= Lanes16::ROWS - 2 && boards.len() >= BATCH
    {
        let piece = question.geometry % COUNT;
        let legend = Legend::new(question.search, const { &GEOMETRIES }[piece].anchors);
        let mut batch = Batch::new(avx2);
        for boards in boards.as_chunks().0 {
            BATCHES[piece](avx2, boards, question.half_turns, &mut batch);
            for (lane, board) in boards.iter().enumerate() {
                match batch.result(lane) {
                    Some((len, layers)) => {
                        visit(index, &Placements { layers: Layers::Low(layers), len, legend })
                    }
                    None => visit(index, &fill_one(avx2, board, question)),
                }
                index += 1;
            }
        }
    }
    for (index, board) in boards.iter().enumerate().skip(index) {
        visit(index, &fill_one(avx2, board, question));
    }
}

/// The usual case, kept apart so that it pays nothing for the others.
fn low<const PIECE: usize>(avx2: Avx2, board: &Board, question: &Question<'_>) -> Placements {
    avx2.run(
        (board, question, ()),
        #[inline(always)]
        |avx2, board, question, ()| {
            let geometry = const { &GEOMETRIES[PIECE] };
            let limit = Lanes16::ROWS - geometry.headroom;
            if question.lowest_start < limit || avx2.reaches(&board.columns, !rows_below(limit)) {
                return tall::<PIECE>(avx2, board, question);
            }
            fill(Lanes16::empty(avx2), geometry, board, question, None).finish(question)
        },
    )
}

#[inline(never)]
fn tall<const PIECE: usize>(avx2: Avx2, board: &Board, question: &Question<'_>) -> Placements {
    /// From this row up, a piece could be kicked to where the lanes don't see the stack.
    const MARGIN: i32 = Lanes32::ROWS - 5;
    avx2.run(
        (board, question, ()),
        #[inline(always)]
        |avx2, board, question, ()| {
            let geometry = const { &GEOMETRIES[PIECE] };
            let (height, limit) = (board.height(), Lanes32::ROWS - geometry.headroom);
            let mut start = None;
            if height > question.lowest_start.min(limit) {
                start = question.search.start(question.set, board);
                match start {
                    None => return Placements::none(question.search),
                    Some(piece) if piece.y() >= MARGIN => {
                        return highest::<PIECE>(avx2, board, question, start);
                    }
                    Some(_) => {}
                }
            }
            let filled = fill(Lanes32::empty(avx2), geometry, board, question, start);
            if height > limit && filled.reaches(!rows_below(MARGIN)) {
                return highest::<PIECE>(avx2, board, question, start);
            }
            filled.finish(question)
        },
    )
}

#[cold]
#[inline(never)]
fn highest<const PIECE: usize>(
    avx2: Avx2,
    board: &Board,
    question: &Question<'_>,
    start: Option<Piece>,
) -> Placements {
    avx2.run(
        (board, question, start),
        #[inline(always)]
        |avx2, board, question, start| {
            fill(Lanes64::empty(avx2), const { &GEOMETRIES[PIECE] }, board, question, start)
                .finish(question)
        },
    )
}

fn batch<const PIECE: usize>(
    avx2: Avx2,
    boards: &[Board; BATCH],
    half_turns: bool,
    found: &mut Batch,
) {
    avx2.run(
        (boards, half_turns, found),
        #[inline(always)]
        |avx2, boards, half_turns, found| {
            found.fill(avx2, const { &GEOMETRIES[PIECE] }, half_turns, boards);
        },
    );
}
