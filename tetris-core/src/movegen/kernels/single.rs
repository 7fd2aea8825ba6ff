//! The search of one board, in the narrowest lanes that its stack allows.

use super::any_set::search_any_set;
use super::finish::{finish, finish_by_spin, has_slot, slots};
use super::geometry::{GEOMETRIES, Geometry};
use super::question::Question;
use super::reach::{Reach, fits, origin, within_width};
use super::spread::{Until, spread, turn};
use crate::bits::columns::{Columns, ROWS, rows_below};
use crate::bits::{Backend, Bits, Grid, Whole, unroll};
use crate::board::Board;
use crate::movegen::flood::flood;
use crate::movegen::placements::Placements;
use crate::movegen::query::{Movement, Search};
use crate::pieces::{Piece, PieceSet};

/// From any higher, the top of the board could get in the way of a turn.
const HIGHEST_START: i32 = 33;

/// The JavaScript package gives up the short cuts for low stacks, which are 25 KB of its download.
const HAS_LOW_LANES: bool = !cfg!(tetris_small_download);

/// The placements by a kernel if there is one, or else by the flood.
#[inline(always)]
pub(in crate::movegen) fn search_one<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    search: &Search,
) -> Placements {
    let Some(question) = Question::new(set, search) else {
        rarely();
        if const { B::HAS_EVERY_KERNEL } {
            return search_any_set(backend.usual(), set, board, search);
        }
        return flood(backend.usual(), set, board, search);
    };
    if !HAS_LOW_LANES
        || search.movement == Movement::InstantGravity
        || !(B::Low::ROWS..=HIGHEST_START).contains(&question.lowest_start())
    {
        rarely();
        return question.in_any_lanes(backend, board);
    }
    // Walls count as a tall stack here, so that a full-size well pays nothing for them.
    let cells = backend.whole(&board.columns);
    if cells.has_any(NO_HEADROOM[search.kind.index() % 8]) {
        rarely();
        let height = cells.height();
        if const { B::MIDDLE_IS_ONE_REGISTER } || height > question.start_row() {
            return question.in_any_lanes(backend, board);
        }
        return question.in_the_top_rows(backend, board, height);
    }
    let blocks = backend.empty::<B::Low>().load(&board.columns);
    question.over_a_low_stack(backend, board, blocks, Window::WHOLE)
}

/// For each kind, the rows that 16-bit lanes need to be empty.
const NO_HEADROOM: &[u64; 8] = &{
    let (mut rows, mut piece) = ([0; 8], 0);
    while piece < 8 {
        rows[piece] = !rows_below(16 - GEOMETRIES[piece].headroom);
        piece += 1;
    }
    rows
};

/// Marks a branch as the unlikely one. Without it the compiler takes the code after many branches
/// for rare, and inlines nothing there.
#[cold]
#[inline]
fn rarely() {}

/// The blocks without the wall. As a call, this costs a full-size well nothing.
#[cold]
#[inline(never)]
fn narrow_stack(board: &Board) -> Columns {
    board.stack()
}

/// The rows of a board that a search gets to see.
#[derive(Clone, Copy)]
struct Window {
    /// The lowest of them.
    base: i32,
    /// From these rows of the grid a move could lead out of the window. If the piece gets there,
    /// the search starts again in wider lanes.
    margin: u64,
}

impl Window {
    /// All that the piece can reach.
    const WHOLE: Self = Self { base: 0, margin: 0 };
}

/// A search that has been started.
struct Job<'a, G> {
    board: &'a Board,
    window: Window,
    /// The blocks in the window, with the wall of a narrow well.
    blocks: G,
    reach: Reach<G>,
    /// Where the piece starts, unless that is in the sky.
    origin: Option<&'a [G; 4]>,
}

impl Question<'_> {
    /// Most searches end here within a hundred instructions or two. So this is compiled for each
    /// piece, and only what a few of them need is a call.
    #[inline(always)]
    fn over_a_low_stack<B: Backend>(
        self,
        backend: B,
        board: &Board,
        blocks: B::Low,
        window: Window,
    ) -> Placements {
        let empty = backend.empty();
        with_piece!(self.search.kind, |PIECE| {
            let geometry = const { &GEOMETRIES[PIECE] };
            let mut reach = Reach::from_the_sky(fits::<_, PIECE>(blocks));
            // A piece that stays in the sky until it drops neither tucks nor spins.
            if self.search.movement != Movement::HardDropOnly {
                let may_spin = self.spin_tests(geometry) != (false, false);
                if may_spin || !reach.has_every_rest(geometry, empty) {
                    unroll!(O in [0, 1, 2, 3] {
                        reach.slide(O);
                    });
                    if may_spin {
                        let mut job = Job { board, window, blocks, reach, origin: None };
                        return self.with_spins(backend, &mut job, reach.may_grow::<PIECE>());
                    }
                    if !reach.has_every_rest(geometry, empty) && reach.may_grow::<PIECE>() {
                        // The copy lets the search stay in registers unless it gets here.
                        let mut further = reach;
                        spread(backend, self, &mut further, Until::EveryRest);
                        reach.seen = further.seen;
                    }
                }
            }
            if reach.enters(window.margin) {
                return self.in_any_lanes(backend, board);
            }
            finish(geometry, empty, &reach, self.legend(geometry).raised(window.base))
        })
    }

    /// The piece seldom gets deep into a higher stack, so this searches its top as a low stack.
    #[inline(never)]
    fn in_the_top_rows<B: Backend>(self, backend: B, board: &Board, height: i32) -> Placements {
        backend.run(
            (self, board, height),
            #[inline(always)]
            |backend, question, board, height| {
                let &Geometry { headroom, stride, lookahead, .. } = question.geometry();
                // Over a stack that is higher than this, the top of the board gets in the way.
                if height > Board::HEIGHT - headroom - lookahead {
                    rarely();
                    return question.in_any_lanes(backend, board);
                }
                let (cells, base) =
                    (backend.whole(&board.columns), height + headroom - B::Low::ROWS);
                let top = (cells.lowered(base as u32 % 64) & cells.rows(ROWS)).store();
                let blocks = backend.empty::<B::Low>().load(&top);
                // From the lowest rows, a move could be refused by a floor that is not there.
                let window = Window { base, margin: rows_below(stride.1 + 1) };
                question.over_a_low_stack(backend, board, blocks, window)
            },
        )
    }

    /// For any start, movement and well.
    #[inline(never)]
    fn in_any_lanes<B: Backend>(self, backend: B, board: &Board) -> Placements {
        backend.run(
            (self.set, self.search, board),
            #[inline(always)]
            |backend, set, search, board| {
                let question = Self { set, search };
                let &Geometry { headroom, stride, lookahead, .. } = question.geometry();
                let (low, middle) = (B::Low::ROWS, B::Middle::ROWS);
                let mut height = backend.whole(&board.columns).height();
                if board.is_narrow() {
                    height = backend.whole(&narrow_stack(board)).height();
                }
                let is_in_the_sky = match search.movement {
                    Movement::Free => true,
                    Movement::HardDropOnly => question.lowest_start() <= HIGHEST_START,
                    Movement::InstantGravity => false,
                } && question.starts_above(board, height);
                if HAS_LOW_LANES && is_in_the_sky && height <= low - headroom {
                    rarely();
                    return question.in_low_lanes(backend.usual(), board, None);
                }
                let (mut start, mut margin) = (None, 0);
                if !is_in_the_sky || height > middle - headroom {
                    start = search.entry(set, board);
                    let Some((piece, _)) = start else { return Placements::none(*search) };
                    let at_20g = search.movement == Movement::InstantGravity;
                    // At 20G the sky is not reached anyway, so a kick into it has to end in the grid.
                    if HAS_LOW_LANES && at_20g && height <= low - headroom - stride.1 {
                        return question.in_low_lanes(backend.usual(), board, start);
                    }
                    let is_too_high = piece.y() + headroom > middle - lookahead;
                    if is_too_high || search.movement == Movement::HardDropOnly {
                        rarely();
                        return flood(backend.usual(), set, board, search);
                    }
                    // Over a stack that ends well below the top, no kick goes upwards from up there.
                    if at_20g || height >= middle - stride.1 {
                        margin = !rows_below(middle - lookahead);
                    }
                }
                question.in_lanes::<B, B::Middle>(backend, board, start, margin)
            },
        )
    }

    #[inline(never)]
    fn in_low_lanes<B: Backend>(
        self,
        backend: B,
        board: &Board,
        start: Option<(Piece, bool)>,
    ) -> Placements {
        backend.run(
            (self, board, start),
            #[inline(always)]
            |backend, question, board, start| {
                question.in_lanes::<B, B::Low>(backend, board, start, 0)
            },
        )
    }

    /// Searches the lowest rows of a board. `start` is the search's entry, or `None` for the sky.
    #[inline(always)]
    fn in_lanes<B: Backend, G: Grid<Vector = B::Vector>>(
        self,
        backend: B,
        board: &Board,
        start: Option<(Piece, bool)>,
        margin: u64,
    ) -> Placements {
        let (Self { set, search }, geometry, empty) = (self, self.geometry(), backend.empty::<G>());
        let mut blocks = empty.load(&board.columns);
        if board.is_narrow() {
            blocks = empty.load(&narrow_stack(board));
        }
        let mut fits = with_piece!(search.kind, |PIECE| fits::<G, PIECE>(blocks));
        if board.is_narrow() {
            rarely();
            fits = within_width(fits, geometry, board.width());
            blocks |= empty.rectangle(board.width(), 9, ROWS);
        }
        let at;
        let (reach, origin) = match start {
            Some((piece, drops)) => {
                let Some(found) = origin(empty, geometry, &fits, piece, drops) else {
                    return Placements::none(*search);
                };
                at = found;
                (Reach::from(&at, fits, search.movement == Movement::Free), Some(&at))
            }
            None => (Reach::from_the_sky(fits), None),
        };
        let mut job = Job { board, window: Window { base: 0, margin }, blocks, reach, origin };
        if search.movement != Movement::HardDropOnly {
            if self.spin_tests(geometry) != (false, false) {
                return self.with_spins(backend, &mut job, true);
            }
            // A stack that is as high as the spawn has holes, so asking would not pay.
            if origin.is_some() {
                spread(backend, self, &mut job.reach, Until::Complete);
            } else if !job.reach.has_every_rest(geometry, empty) {
                spread(backend, self, &mut job.reach, Until::EveryRest);
            }
        }
        if job.reach.enters(margin) {
            return flood(backend.usual(), set, board, search);
        }
        finish(geometry, empty, &job.reach, self.legend(geometry))
    }

    /// Finds the rest of the positions, and then makes each turn once more to tell the spins.
    #[inline(never)]
    fn with_spins<B: Backend, G: Grid<Vector = B::Vector>>(
        self,
        backend: B,
        job: &mut Job<'_, G>,
        may_grow: bool,
    ) -> Placements {
        backend.run(
            (self, job, may_grow),
            #[inline(always)]
            |backend, question, job, may_grow| {
                let (Self { set, search }, geometry) = (question, question.geometry());
                let (empty, reach) = (backend.empty::<G>(), &mut job.reach);
                let slots = slots(empty, job.blocks, &reach.fits, question.spin_tests(geometry));
                if may_grow {
                    let has_slots = has_slot(&slots, &reach.fits);
                    let until = if has_slots { Until::Complete } else { Until::EveryRest };
                    if has_slots || !reach.has_every_rest(geometry, empty) {
                        spread(backend, question, reach, until);
                    }
                }
                if reach.enters(job.window.margin) {
                    return match job.window.base {
                        0 => flood(backend.usual(), set, job.board, search),
                        _ => question.in_any_lanes(backend, job.board),
                    };
                }
                let legend = question.legend(geometry).raised(job.window.base);
                if !has_slot(&slots, &reach.seen) {
                    return finish(geometry, empty, reach, legend);
                }
                let (mut sources, landings);
                sources = &reach.seen;
                if search.movement == Movement::InstantGravity {
                    landings = reach.landings();
                    sources = &landings;
                }
                let turned = turn(backend, question, sources, &reach.fits);
                let mut unturned =
                    for_orientations!(|O| sources[O].beside() | reach.seen[O].lowered(1));
                if let Some(origin) = job.origin {
                    unturned = for_orientations!(|O| unturned[O] | origin[O]);
                }
                finish_by_spin(geometry, empty, (reach, &slots), (unturned, &turned), legend)
            },
        )
    }
}
