//! Whether a kernel can answer a search, and which: the narrowest lanes that the stack allows.

use super::batch::Batch;
use super::geometry::{GEOMETRIES, geometry_index};
use super::single::Flood;
use crate::bits::columns::rows_below;
use crate::bits::{Backend, Grid, Patch, Whole};
use crate::board::Board;
use crate::movegen::flood::flood;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::{Movement, Search};
use crate::movegen::spins::Slots;
use crate::pieces::{Family, Piece, PieceSet, SpinRule};

const PIECES: usize = GEOMETRIES.len();

type Kernel<B> = fn(B, &Board, &Question<'_>) -> Placements;
type BatchKernel<B> = fn(B, &[Board], bool, &mut Batch<B>);

macro_rules! for_each_piece {
    ($kernel:ident) => {
        const {
            &[
                $kernel::<B, 0>,
                $kernel::<B, 1>,
                $kernel::<B, 2>,
                $kernel::<B, 3>,
                $kernel::<B, 4>,
                $kernel::<B, 5>,
                $kernel::<B, 6>,
                $kernel::<B, 7>,
            ]
        }
    };
}

/// A search for an SRS piece, with what follows from it worked out. In a caller's loop over
/// boards, that happens once.
pub(in crate::movegen) struct Question<'a> {
    set: &'a PieceSet<'a>,
    search: Search,
    /// The index into [`GEOMETRIES`].
    piece: usize,
    /// The box of the piece starts on this row or above. Cheaper to know than the start itself.
    lowest_start: i32,
    half_turns: bool,
    /// Off unless spins are to be told apart.
    spin_rule: SpinRule,
}

impl<'a> Question<'a> {
    /// `None` if there is no kernel for the search.
    #[inline(always)]
    pub fn new(set: &'a PieceSet<'a>, search: Search) -> Option<Self> {
        /// The box of I, after its first drop.
        const LOWEST_SPAWN: i32 = 17;
        /// Any higher, the top of the board could get in the way of a turn.
        const HIGHEST_START: i32 = 33;
        let family = set.family.filter(|_| search.movement != Movement::InstantGravity)?;
        // A start above the stack is taken to fit, so it must not be beyond a wall.
        if search.piece.is_some_and(|piece| !set.patch(piece).is_some_and(Patch::is_on_board)) {
            return None;
        }
        let lowest_start =
            search.piece.map_or(LOWEST_SPAWN + i32::from(set.spawn_offset), Piece::y);
        if search.movement == Movement::HardDropOnly && lowest_start > HIGHEST_START {
            return None;
        }
        Some(Self {
            set,
            search,
            piece: geometry_index(family, search.kind)?,
            lowest_start,
            half_turns: family == Family::SrsPlus,
            spin_rule: if search.spins { set.spin_rule } else { SpinRule::Off },
        })
    }

    #[inline(always)]
    pub fn answer<B: Backend>(&self, backend: B, board: &Board) -> Placements {
        let kernels: &[Kernel<B>; PIECES] = for_each_piece!(low);
        kernels[self.piece % PIECES](backend, board, self)
    }

    /// Answers for as many boards as make whole batches, and says how many those are.
    #[inline(always)]
    pub fn answer_in_batches<B: Backend>(
        &self,
        backend: B,
        boards: &[Board],
        visit: &mut dyn FnMut(usize, &Placements),
    ) -> usize {
        let size = Batch::<B>::SIZE;
        let suits = !self.search.spins && self.search.movement == Movement::Free;
        if !suits || self.lowest_start < B::Low::ROWS - 2 || boards.len() < size {
            return 0;
        }
        let kernels: &[BatchKernel<B>; PIECES] = for_each_piece!(batch);
        let geometry = &const { &GEOMETRIES }[self.piece % PIECES];
        let legend = Legend::new(self.search, geometry.anchors, geometry.alike);
        let (mut batch, mut index) = (Batch::new(backend), 0);
        for boards in boards.chunks_exact(size) {
            kernels[self.piece % PIECES](backend, boards, self.half_turns, &mut batch);
            for (lane, board) in boards.iter().enumerate() {
                match batch.result(lane) {
                    Some((len, layers)) => {
                        visit(index, &Placements { layers: Layers::Low(layers), len, legend });
                    }
                    None => visit(index, &self.answer(backend, board)),
                }
                index += 1;
            }
        }
        index
    }

    /// Runs a flood that has its start to the end.
    #[inline(always)]
    fn spread<G: Grid, const PIECE: usize>(
        &self,
        flood: &mut Flood<G, PIECE>,
    ) -> Option<[Slots<G>; 4]> {
        // A piece that stays in the sky until it drops neither tucks nor spins.
        if self.search.movement == Movement::HardDropOnly {
            return None;
        }
        let slots = flood.slots(self.spin_rule);
        flood.spread(self.half_turns, &slots);
        slots
    }
}

/// The usual case, kept apart so that it pays nothing for the others.
fn low<B: Backend, const PIECE: usize>(
    backend: B,
    board: &Board,
    question: &Question<'_>,
) -> Placements {
    backend.run(
        (board, question, ()),
        #[inline(always)]
        |backend, board, question, ()| {
            let limit = const { B::Low::ROWS - GEOMETRIES[PIECE].headroom };
            let whole = backend.whole(&board.columns);
            if question.lowest_start < limit || whole.has_any(!rows_below(limit)) {
                return tall::<B, PIECE>(backend, board, question);
            }
            let mut flood = Flood::<B::Low, PIECE>::new(backend.empty(), board);
            flood.start_in_the_sky();
            let slots = question.spread(&mut flood);
            flood.finish(question.search, slots)
        },
    )
}

#[inline(never)]
fn tall<B: Backend, const PIECE: usize>(
    backend: B,
    board: &Board,
    question: &Question<'_>,
) -> Placements {
    backend.run(
        (board, question, ()),
        #[inline(always)]
        |backend, board, question, ()| {
            // From this row up, a piece could be kicked to where the lanes don't see the stack.
            let margin = B::Middle::ROWS - 5;
            let limit = const { B::Middle::ROWS - GEOMETRIES[PIECE].headroom };
            let &Question { set, search, .. } = question;
            let height = board.height();
            let mut kernel = Flood::<B::Middle, PIECE>::new(backend.empty(), board);
            if height <= question.lowest_start.min(limit) {
                kernel.start_in_the_sky();
            } else {
                match search.start(set, board) {
                    None => return Placements::none(search),
                    Some(piece) if piece.y() < margin && search.movement == Movement::Free => {
                        kernel.start_at(piece);
                    }
                    Some(_) => return flood(backend, set, board, search),
                }
            }
            let slots = question.spread(&mut kernel);
            if height > limit && kernel.reaches(!rows_below(margin)) {
                return flood(backend, set, board, search);
            }
            kernel.finish(search, slots)
        },
    )
}

fn batch<B: Backend, const PIECE: usize>(
    backend: B,
    boards: &[Board],
    half_turns: bool,
    batch: &mut Batch<B>,
) {
    backend.run(
        (boards, half_turns, batch),
        #[inline(always)]
        |backend, boards, half_turns, batch| batch.fill::<PIECE>(backend, half_turns, boards),
    );
}
