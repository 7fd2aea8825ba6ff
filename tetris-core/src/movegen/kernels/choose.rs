//! Whether a kernel can answer a search, and which: the narrowest lanes that the stack allows.

use super::batch::Batch;
use super::geometry::{GEOMETRIES, Geometry, geometry_index};
use super::single::Flood;
use crate::bits::columns::{ROWS, rows_below};
use crate::bits::{Backend, Bits, Grid, Patch, Whole};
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
        let family = set.family?;
        // A start above the stack is taken to fit, so it must not be beyond a wall.
        if search.piece.is_some_and(|piece| !set.patch(piece).is_some_and(Patch::is_on_board)) {
            return None;
        }
        let lowest_spawn = LOWEST_SPAWN + i32::from(set.spawn_offset) + i32::from(set.well_offset);
        let lowest_start = search.piece.map_or(lowest_spawn, Piece::y);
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
        let kernels: &[Kernel<B>; PIECES] = match self.search.movement {
            Movement::InstantGravity => for_each_piece!(low_at_20g),
            _ => for_each_piece!(low),
        };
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

    /// Whether a start above the stack may be taken to fit. Only a narrow well leaves that in doubt.
    #[inline(always)]
    fn is_between_walls(&self, board: &Board) -> bool {
        let inside = |piece| self.set.patch(piece).is_some_and(|cells| board.encloses(cells));
        !board.is_narrow() || self.search.piece.is_none_or(inside)
    }

    /// Runs a flood that has its start to the end.
    #[inline(always)]
    fn spread<G: Grid, const PIECE: usize, const INSTANT: bool>(
        &self,
        flood: &mut Flood<G, PIECE, INSTANT>,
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
            let (mut cells, mut base, mut width) = (backend.whole(&board.columns), 0, Board::WIDTH);
            // Walls count as a tall stack here, so that a full-size well pays nothing for them.
            if question.lowest_start < limit || cells.has_any(!rows_below(limit)) {
                if board.is_narrow() {
                    (cells, width) = (backend.whole(&board.stack()), board.width());
                }
                let height = cells.height().max(limit);
                // Over a stack that is higher than this, the top of the board gets in the way.
                let highest = const {
                    Board::HEIGHT - GEOMETRIES[PIECE].headroom - GEOMETRIES[PIECE].lookahead()
                };
                if question.lowest_start.min(highest) < height || !question.is_between_walls(board)
                {
                    return tall::<B, PIECE>(backend, board, question);
                }
                // The piece seldom gets deep into the stack, so the grid takes just its top.
                base = height - limit;
                cells = cells.raised(-base).and(cells.rows(ROWS));
            }
            let mut kernel = Flood::<B::Low, PIECE, false>::new(backend.empty(), &cells.store());
            kernel.narrow_to(width);
            kernel.start_in_the_sky();
            let slots = question.spread(&mut kernel);
            // From these rows, a move could have been refused by a floor that is not there.
            if base > 0 && kernel.reaches(const { rows_below(GEOMETRIES[PIECE].stride.1 + 1) }) {
                return tall::<B, PIECE>(backend, board, question);
            }
            kernel.finish(question.search, base, slots)
        },
    )
}

fn low_at_20g<B: Backend, const PIECE: usize>(
    backend: B,
    board: &Board,
    question: &Question<'_>,
) -> Placements {
    backend.run(
        (board, question, ()),
        #[inline(always)]
        |backend, board, &Question { set, search, half_turns, spin_rule, .. }, ()| {
            // Here the sky is not reached anyway, so a kick into it has to end within the grid.
            let Geometry { headroom, stride, .. } = const { &GEOMETRIES[PIECE] };
            let limit = B::Low::ROWS - headroom - stride.1;
            let stack = board.stack();
            if backend.whole(&stack).has_any(!rows_below(limit)) {
                return flood(backend, set, board, search);
            }
            let Some(start) = search.start(set, board) else { return Placements::none(search) };
            let mut kernel = Flood::<B::Low, PIECE, true>::new(backend.empty(), &stack);
            kernel.narrow_to(board.width());
            kernel.start_at(start);
            let slots = kernel.slots(spin_rule);
            kernel.spread(half_turns, &slots);
            kernel.finish(search, 0, slots)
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
            let geometry = const { &GEOMETRIES[PIECE] };
            // From this row up, a move could lead to where the lanes don't see the stack.
            let margin = const { B::Middle::ROWS - GEOMETRIES[PIECE].lookahead() };
            let &Question { set, search, .. } = question;
            let stack = board.stack();
            let height = backend.whole(&stack).height();
            let in_the_sky = height
                <= question.lowest_start.min(B::Middle::ROWS - geometry.headroom)
                && question.is_between_walls(board);
            let mut start = None;
            if !in_the_sky {
                start = search.start(set, board);
                let Some(piece) = start else { return Placements::none(search) };
                if piece.y() + geometry.headroom > margin || search.movement != Movement::Free {
                    return flood(backend, set, board, search);
                }
            }

            let mut kernel = Flood::<B::Middle, PIECE, false>::new(backend.empty(), &stack);
            kernel.narrow_to(board.width());
            match start {
                Some(piece) => kernel.start_at(piece),
                None => kernel.start_in_the_sky(),
            }
            let slots = question.spread(&mut kernel);
            // Over a stack that ends well below the top, no kick goes upwards from up there.
            let may_leave = !in_the_sky && height >= B::Middle::ROWS - geometry.stride.1;
            if may_leave && kernel.reaches(!rows_below(margin)) {
                return flood(backend, set, board, search);
            }
            kernel.finish(search, 0, slots)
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
