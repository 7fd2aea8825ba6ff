//! The search of one board, in the narrowest lanes that its stack allows.

use super::finish::{finish, finish_by_spin, has_slot, slots};
use super::geometry::{GEOMETRIES, Geometry};
use super::question::Question;
use super::reach::{Reach, fits, position, within_width};
use super::spread::{Until, spread, turn};
use crate::bits::columns::{ROWS, rows_below};
use crate::bits::{Backend, Bits, Grid, Whole, unroll};
use crate::board::Board;
use crate::movegen::flood::flood;
use crate::movegen::placements::Placements;
use crate::movegen::query::{Movement, Search};
use crate::pieces::{Piece, PieceSet};

/// From any higher, the top of the board could get in the way of a turn.
const HIGHEST_START: i32 = 33;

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
        return flood(backend, set, board, search);
    };
    if search.movement == Movement::InstantGravity
        || !(B::Low::ROWS..=HIGHEST_START).contains(&question.lowest_start())
    {
        rarely();
        return question.in_any_lanes(backend, board);
    }
    // Walls count as a tall stack here, so that a full-size well pays nothing for them.
    if backend.whole(&board.columns).has_any(NO_HEADROOM[search.kind.index() % 8]) {
        rarely();
        return question.in_the_top_rows(backend, board);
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
    fn in_the_top_rows<B: Backend>(self, backend: B, board: &Board) -> Placements {
        backend.run(
            (self.set, self.search, board),
            #[inline(always)]
            |backend, set, search, board| {
                let question = Self { set, search };
                let &Geometry { headroom, stride, lookahead, .. } = question.geometry();
                let cells = backend.whole(&board.columns);
                let height = cells.height();
                // Over a stack that is higher than this, the top of the board gets in the way.
                if height > question.lowest_start().min(Board::HEIGHT - headroom - lookahead) {
                    rarely();
                    return question.in_any_lanes(backend, board);
                }
                let base = height + headroom - B::Low::ROWS;
                let top = (cells.lowered(base as u32 % 64) & cells.rows(ROWS)).store();
                // From the lowest rows, a move could be refused by a floor that is not there.
                let window = Window { base, margin: rows_below(stride.1 + 1) };
                question.over_a_low_stack(
                    backend,
                    board,
                    backend.empty::<B::Low>().load(&top),
                    window,
                )
            },
        )
    }

    /// For any start, movement and well.
    #[inline(never)]
    fn in_any_lanes<B: Backend>(self, backend: B, board: &Board) -> Placements {
        let Self { set, search } = self;
        let &Geometry { headroom, stride, lookahead, .. } = self.geometry();
        let (height, low, middle) = (board.height(), B::Low::ROWS, B::Middle::ROWS);
        let is_in_the_sky = match search.movement {
            Movement::Free => true,
            Movement::HardDropOnly => self.lowest_start() <= HIGHEST_START,
            Movement::InstantGravity => false,
        } && self.starts_above(board, height);
        if is_in_the_sky && height <= low - headroom {
            return self.in_lanes::<B, B::Low>(backend, board, None, 0);
        }
        if is_in_the_sky && height <= middle - headroom {
            return self.in_lanes::<B, B::Middle>(backend, board, None, 0);
        }
        let Some(start) = search.start(set, board) else { return Placements::none(*search) };
        let at_20g = search.movement == Movement::InstantGravity;
        // At 20G the sky is not reached anyway, so a kick into it has to end within the grid.
        if at_20g && height <= low - headroom - stride.1 {
            return self.in_lanes::<B, B::Low>(backend, board, Some(start), 0);
        }
        if start.y() + headroom > middle - lookahead || search.movement == Movement::HardDropOnly {
            return flood(backend, set, board, search);
        }
        // Over a stack that ends well below the top, no kick goes upwards from up there.
        let may_leave = at_20g || height >= middle - stride.1;
        let margin = if may_leave { !rows_below(middle - lookahead) } else { 0 };
        self.in_lanes::<B, B::Middle>(backend, board, Some(start), margin)
    }

    /// Searches the lowest rows of a board. Without a `start`, that is above the stack.
    #[inline(never)]
    fn in_lanes<B: Backend, G: Grid<Vector = B::Vector>>(
        self,
        backend: B,
        board: &Board,
        start: Option<Piece>,
        margin: u64,
    ) -> Placements {
        backend.run(
            (self, board, start),
            #[inline(always)]
            |backend, question, board, start| {
                let (Self { set, search }, geometry) = (question, question.geometry());
                let empty = backend.empty::<G>();
                let mut blocks = empty.load(&board.columns);
                let mut width = Board::WIDTH;
                if board.is_narrow() {
                    (blocks, width) = (empty.load(&board.stack()), board.width());
                }
                let mut fits = with_piece!(search.kind, |PIECE| fits::<G, PIECE>(blocks));
                if width < Board::WIDTH {
                    fits = within_width(fits, geometry, width);
                    blocks |= empty.rectangle(width, 9, ROWS);
                }
                let at;
                let (reach, origin) = match start {
                    Some(piece) => {
                        at = position(empty, geometry, piece);
                        (Reach::from(&at, fits, search.movement == Movement::Free), Some(&at))
                    }
                    None => (Reach::from_the_sky(fits), None),
                };
                let window = Window { base: 0, margin };
                let mut job = Job { board, window, blocks, reach, origin };
                if search.movement != Movement::HardDropOnly {
                    if question.spin_tests(geometry) != (false, false) {
                        return question.with_spins(backend, &mut job, true);
                    }
                    // A stack that is as high as the spawn has holes, so asking would not pay.
                    if origin.is_some() {
                        spread(backend, question, &mut job.reach, Until::Complete);
                    } else if !job.reach.has_every_rest(geometry, empty) {
                        spread(backend, question, &mut job.reach, Until::EveryRest);
                    }
                }
                let reach = &job.reach;
                if reach.enters(margin) {
                    return flood(backend, set, board, search);
                }
                finish(geometry, empty, reach, question.legend(geometry))
            },
        )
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
                        0 => flood(backend, set, job.board, search),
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
