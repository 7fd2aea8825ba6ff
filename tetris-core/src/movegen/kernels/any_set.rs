//! The search of one board for any piece set, from the sky and in 16-bit lanes.
//!
//! Shapes and kicks are values at run time. A position is the bit at the left column and the bottom row
//! of the piece's cells, so orientations that look alike share it, and one row above the stack is
//! enough to hold a piece that lies on top.

use super::geometry::union;
use super::reach::Reach;
use crate::bits::columns::{ROWS, row_bit, rows_below};
use crate::bits::{Backend, Bits, Grid, Vector, Whole, unroll};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::movegen::flood::flood;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::{Descent, Search};
use crate::movegen::spins::{Slots, Turned};
use crate::moves::CORNERS;
use crate::pieces::{Orientation, PieceDef, PieceSet, Turn};

/// From a window that is any higher, the top of the board could get in the way of a kick.
const HIGHEST_BASE: i32 = 8;

/// Searches the top of the stack, if the piece starts above that and stays in it. If not, it floods.
#[inline(never)]
pub(super) fn search_any_set<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    search: &Search,
) -> Placements {
    backend.run(
        (set, board, search),
        #[inline(always)]
        |backend, set, board, search| {
            let Some((def, start)) = set.get(search.kind).zip(search.start(set, board)) else {
                return Placements::none(*search);
            };
            let Some(leap) = def.leap.filter(|_| moves_freely(search)) else {
                return flood(backend, set, board, search);
            };
            let leap = i32::from(leap.get());
            let (corners, immobility) =
                if search.spins { set.spin_rule.tests(def.corner_spins) } else { (false, false) };

            // No move from above the window may end in the stack, nor on top of it as a spin.
            let headroom = leap + i32::from(corners || immobility);
            let stack = if board.is_narrow() { &board.stack() } else { &board.columns };
            let cells = backend.whole(stack);
            let base = (cells.height() + headroom - B::Low::ROWS).max(0);
            let side = def.shape.side();
            let turns_above_the_window = side <= board.width()
                && (base + B::Low::ROWS - 1..=Board::HEIGHT - side).contains(&start.y());
            if base > HIGHEST_BASE || !turns_above_the_window {
                return flood(backend, set, board, search);
            }
            let empty = backend.empty::<B::Low>();
            let blocks = match base {
                0 => empty.load(stack),
                _ => empty.load(&(cells.lowered(base as u32) & cells.rows(ROWS)).store()),
            };

            let mut job = Job::new(def, search.buttons, empty, blocks, board.width());
            let slots = job.slots(corners, immobility);
            job.spread(slots.is_some());
            // From the lowest rows, a move could be refused by a floor that is not there.
            if base > 0 && job.reach.enters(rows_below(leap + 1)) {
                return flood(backend, set, board, search);
            }
            let legend = legend(*search, def).raised(base);
            match &slots {
                None => job.finish(legend),
                Some(slots) => job.finish_by_spin(legend, slots),
            }
        },
    )
}

/// Whether the buttons take a piece in the sky to every column and orientation, and to every row below.
#[inline(always)]
fn moves_freely(search: &Search) -> bool {
    let has = |button| search.buttons.contains(button);
    search.descent() == Descent::RowByRow
        && has(Button::Left)
        && has(Button::Right)
        && (has(Button::Clockwise) || has(Button::CounterClockwise))
}

struct Job<'a, G> {
    def: &'a PieceDef<'a>,
    buttons: Buttons,
    empty: G,
    /// The cells of the well that are not filled.
    free: G,
    reach: Reach<G>,
}

impl<'a, G: Grid> Job<'a, G> {
    #[inline(always)]
    fn new(def: &'a PieceDef<'a>, buttons: Buttons, empty: G, blocks: G, width: i32) -> Self {
        let two_left = blocks.shifted(-2);
        let moved_left =
            [blocks, blocks.shifted(-1), two_left, two_left.shifted(-1), two_left.shifted(-2)];
        let mut fits = [empty, empty, empty, empty];
        unroll!(O in [0, 1, 2, 3] {
            let facing = Orientation::ALL[O];
            let first = def.shape.first_alike(facing);
            fits[O] = fits[first as usize];
            if first == facing {
                let patch = def.shape.patch(facing);
                let mut blocked = empty;
                for (x, y) in patch.cells() {
                    let column = moved_left.get((x - patch.left()) as usize).unwrap_or(&empty);
                    blocked |= column.lowered((y - patch.bottom()) as u32);
                }
                fits[O] = empty.left_of(width + 1 - i32::from(patch.width)) & !blocked;
            }
        });
        let free = empty.left_of(width) & !blocks;
        Self { def, buttons, empty, free, reach: Reach::from_the_sky(fits) }
    }

    /// Where a turn would be a spin by these tests, if anywhere.
    #[inline(always)]
    fn slots(&self, corners: bool, immobility: bool) -> Option<[Slots<G>; 4]> {
        if !corners && !immobility {
            return None;
        }
        let slots = for_orientations!(|O| {
            let fits = self.reach.fits[O];
            let mut slots = Slots::none(self.empty);
            if corners {
                let patch = self.def.shape.patch(Orientation::ALL[O]);
                let open = for_orientations!(|CORNER| {
                    let (x, y) = CORNERS[CORNER];
                    at(self.free, (x - patch.left(), y - patch.bottom()))
                });
                slots = Slots::by_corners(fits.resting(), open, O);
            }
            if immobility {
                slots = slots.and_immobile(fits.resting(), fits.beside() | fits.lowered(1));
            }
            slots
        });
        (!union(for_orientations!(|O| slots[O].all)).is_empty()).then_some(slots)
    }

    /// Moves on until nothing new is reached, or nothing is missing. A slot may be turned into from
    /// anywhere, so with slots only the first will do.
    #[inline(always)]
    fn spread(&mut self, has_slots: bool) {
        while has_slots || !self.has_every_rest() {
            let before = self.reach.seen;
            unroll!(O in [0, 1, 2, 3] {
                self.reach.slide(O);
            });
            // Turns are dear, so they wait until sliding finds nothing more.
            if !self.reach.has_grown_since(before) {
                for to in Orientation::ALL {
                    let index = to as usize;
                    if !(self.reach.fits[index] ^ self.reach.seen[index]).is_empty() {
                        let Turned { plain, upgraded } = self.turn_to(to);
                        self.reach.seen[index] |= plain | upgraded;
                    }
                }
                if !self.reach.has_grown_since(before) {
                    return;
                }
            }
        }
    }

    #[inline(always)]
    fn has_every_rest(&self) -> bool {
        let seen = self.distinct(self.reach.seen);
        let missing = for_orientations!(|O| {
            let first = self.def.shape.first_alike(Orientation::ALL[O]);
            self.reach.fits[O].resting() & !seen[first as usize]
        });
        union(missing).is_empty()
    }

    /// Where one turn from any position that has been reached ends in this orientation.
    #[inline(always)]
    fn turn_to(&self, to: Orientation) -> Turned<G> {
        let PieceDef { shape, kicks, corner_spins, .. } = self.def;
        let fits = self.reach.fits[to as usize];
        let mut turned = Turned { plain: self.empty, upgraded: self.empty };
        for turn in Turn::ALL {
            if !shape.turns() || !self.buttons.contains(Button::for_turn(turn)) {
                continue;
            }
            let from = Orientation::wrapping(to as usize + 3 - turn as usize);
            let (x, y) = shape.corner_step(from, turn);
            let mut untaken = self.reach.seen[from as usize];
            for (test, &(dx, dy)) in kicks.tests(from, turn).iter().enumerate() {
                if test == 1 && kicks.centre_column_rule() {
                    untaken &= !self.denied_kicks(from, to);
                }
                let (dx, dy) = (x + i32::from(dx), y + i32::from(dy));
                let arrived = sideways(untaken, dx).lifted(dy) & fits;
                if *corner_spins && kicks.is_upgrade(from, turn, test) {
                    turned.upgraded |= arrived;
                } else {
                    turned.plain |= arrived;
                }
                untaken &= !at(fits, (dx, dy));
                if untaken.is_empty() {
                    break;
                }
            }
        }
        turned
    }

    /// The positions that get no test but the first, under the centre-column rule.
    #[inline(always)]
    fn denied_kicks(&self, from: Orientation, to: Orientation) -> G {
        let before = self.def.shape.patch(from);
        let mut denied = self.empty;
        // Going backwards, each blocked cell overrules those that come after it.
        let after = self.def.shape.patch(to);
        for y in after.bottom()..=after.top() {
            for x in (after.left()..after.left() + i32::from(after.width)).rev() {
                if after.has(x, y) {
                    let free = at(self.free, (x - before.left(), y - before.bottom()));
                    let is_central = x == self.def.shape.side() / 2;
                    denied = if is_central { denied | !free } else { denied & free };
                }
            }
        }
        denied
    }

    /// Gathers orientations that look alike under the first of them.
    #[inline(always)]
    fn distinct(&self, grids: [G; 4]) -> [G; 4] {
        let mut gathered = [self.empty, self.empty, self.empty, self.empty];
        unroll!(O in [0, 1, 2, 3] {
            gathered[self.def.shape.first_alike(Orientation::ALL[O]) as usize] |= grids[O];
        });
        gathered
    }

    #[inline(always)]
    fn landings(&self) -> [G; 4] {
        for_orientations!(|O| self.reach.seen[O] & self.reach.fits[O].resting())
    }

    #[inline(always)]
    fn finish(&self, legend: Legend) -> Placements {
        let landings = self.distinct(self.landings());
        let layers = Layers::new(G::ROWS, for_orientations!(|O| landings[O].store()));
        Placements { layers, len: count(landings), legend }
    }

    #[inline(always)]
    fn finish_by_spin(&self, legend: Legend, slots: &[Slots<G>; 4]) -> Placements {
        let landings = self.landings();
        let mut by_spin = [[self.empty; 4]; 3];
        for facing in Orientation::ALL {
            let index = facing as usize;
            let seen = self.reach.seen[index];
            let mut turned = Turned { plain: self.empty, upgraded: self.empty };
            if !(slots[index].all & seen).is_empty() {
                turned = self.turn_to(facing);
            }
            let sorted =
                slots[index].sort(landings[index], seen.beside() | seen.lowered(1), turned);
            for (layers, landings) in by_spin.iter_mut().zip(sorted) {
                layers[self.def.shape.first_alike(facing) as usize] |= landings;
            }
        }
        let [none, mini, full] = by_spin;
        let stored = [
            for_orientations!(|O| none[O].store()),
            for_orientations!(|O| mini[O].store()),
            for_orientations!(|O| full[O].store()),
        ];
        let len = count(none) + count(mini) + count(full);
        Placements { layers: Layers::with_spins(G::ROWS, stored), len, legend }
    }
}

/// Moves every cell right by up to four columns, or left.
#[inline(always)]
fn sideways<G: Grid>(grid: G, dx: i32) -> G {
    match dx {
        0 => grid,
        1 => grid.shifted(1),
        -1 => grid.shifted(-1),
        2 => grid.shifted(2),
        -2 => grid.shifted(-2),
        3 => grid.shifted(2).shifted(1),
        -3 => grid.shifted(-2).shifted(-1),
        4.. => grid.shifted(2).shifted(2),
        _ => grid.shifted(-2).shifted(-2),
    }
}

/// The positions that have a cell of the grid at this offset. The top row is in the sky, so all that is
/// above it is like it.
#[inline(always)]
fn at<G: Grid>(grid: G, (dx, dy): (i32, i32)) -> G {
    let grid = sideways(grid, -dx);
    if dy <= 0 {
        return grid.raised(dy.unsigned_abs());
    }
    let top_row = grid & grid.rows(const { row_bit(G::ROWS - 1) });
    let all = grid.rows(ROWS);
    grid.lowered(dy as u32) | top_row.fallen(all & !all.lowered(dy as u32))
}

#[inline(always)]
fn count<G: Grid>([north, east, south, west]: [G; 4]) -> u32 {
    north.ones().plus::<64>(east.ones()).plus::<64>(south.ones()).plus::<64>(west.ones()).total()
}

#[inline(always)]
fn legend(search: Search, def: &PieceDef<'_>) -> Legend {
    let anchors = for_orientations!(|O| {
        let patch = def.shape.patch(Orientation::ALL[O]);
        (patch.left() as i8, patch.bottom() as i8)
    });
    let alike = for_orientations!(|O| def.shape.first_alike(Orientation::ALL[O]));
    Legend::new(search, anchors, alike)
}
