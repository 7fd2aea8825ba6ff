//! From the start to every resting place.

use super::positions::{Grids, Positions, beside};
use crate::bits::columns::{ROWS, WIDTH, rows_below};
use crate::bits::{Backend, Padded, Whole};
use crate::board::Board;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::{Movement, Search};
use crate::movegen::spins::{Slots, Turned};
use crate::moves::CORNERS;
use crate::pieces::{Orientation, Piece, PieceSet, SpinRule, Turn};

/// Not inlined, so that its scratch space is not part of the caller's stack frame.
#[inline(never)]
pub(in crate::movegen) fn flood(
    backend: impl Backend,
    set: &PieceSet<'_>,
    board: &Board,
    search: Search,
) -> Placements {
    backend.run(
        (set, board, search),
        #[inline(always)]
        |backend, set, board, search| {
            let Some((def, start)) = set.get(search.kind).zip(search.start(set, board)) else {
                return Placements::none(search);
            };
            let mut positions = Positions::new(backend, def);
            positions.find(board);
            let mut flood = Flood::new(&positions, board, search.movement);
            if search.spins {
                flood.find_slots(set.spin_rule);
            }
            flood.spread(start);
            flood.finish(search, start)
        },
    )
}

struct Flood<'a, W> {
    positions: &'a Positions<'a, W>,
    movement: Movement,
    stack_height: i32,
    /// Where the piece has been, if only while falling.
    seen: [W; 4],
    /// Where it can take a key. At 20G that is only at rest.
    sources: Grids,
    /// The sources of the turn in hand that need a kick.
    kicking: Padded<3>,
    /// The resting places that have not been reached, under the first of alike orientations.
    missing: [W; 4],
    has_slots: bool,
    slots: [Slots<W>; 4],
    turned: [Turned<W>; 4],
}

impl<'a, W: Whole> Flood<'a, W> {
    #[inline(always)]
    fn new(positions: &'a Positions<'a, W>, board: &Board, movement: Movement) -> Self {
        let (empty, mut missing) = (positions.empty, [positions.empty; 4]);
        for facing in Orientation::ALL {
            missing[positions.def.shape.first_alike(facing) as usize] =
                positions.fits(facing).resting();
        }
        Self {
            positions,
            movement,
            stack_height: board.height(),
            seen: [empty; 4],
            sources: Padded::EMPTY,
            kicking: Padded::EMPTY,
            missing,
            has_slots: false,
            slots: [Slots::none(empty); 4],
            turned: [Turned { plain: empty, upgraded: empty }; 4],
        }
    }

    #[inline(always)]
    fn find_slots(&mut self, rule: SpinRule) {
        let (positions, def) = (self.positions, self.positions.def);
        for facing in Orientation::ALL {
            let rests = positions.fits(facing).resting();
            let slots = match rule {
                SpinRule::TSpins | SpinRule::AllSpin if def.corner_spins => {
                    let (patch, mut open) = (def.shape.patch(facing), [positions.empty; 4]);
                    for (open, (x, y)) in open.iter_mut().zip(CORNERS) {
                        *open = positions.free_at((x - patch.left(), y - patch.top()));
                    }
                    Slots::by_corners(rests, open, facing as usize)
                }
                SpinRule::AllSpin => Slots::by_immobility(rests, positions.mobile(facing)),
                _ => return,
            };
            self.slots[facing as usize] = slots;
            self.has_slots |= !slots.all.is_empty();
        }
    }

    /// Moves on until nothing new is reached, or nothing is missing. A slot may be turned into from
    /// anywhere, so with slots only the first will do.
    #[inline(always)]
    fn spread(&mut self, start: Piece) {
        self.seen[start.orientation() as usize] = self.positions.of(start);
        // Sets of orientations that have new positions, to slide from and then to turn from.
        let (mut to_slide, mut to_turn) = (1_u32 << start.orientation() as u32, 0_u32);
        while to_slide | to_turn != 0 {
            if to_slide != 0 {
                self.slide(Orientation::wrapping(to_slide.trailing_zeros() as usize));
                let [north, east, south, west] = self.missing;
                if north.or(east).or(south.or(west)).is_empty() && !self.has_slots {
                    return;
                }
                to_turn |= to_slide & to_slide.wrapping_neg();
                to_slide &= to_slide - 1;
            } else {
                let from = Orientation::wrapping(to_turn.trailing_zeros() as usize);
                to_turn &= to_turn - 1;
                for turn in Turn::ALL {
                    to_slide |= u32::from(self.turn(from, turn)) << from.turned(turn) as u32;
                }
            }
        }
    }

    /// Adds all that shifts and falls lead to in one orientation.
    #[inline(always)]
    fn slide(&mut self, facing: Orientation) {
        let (index, shape) = (facing as usize, &self.positions.def.shape);
        let (fits, mut seen) = (self.positions.fits(facing), self.seen[index]);
        if self.movement != Movement::InstantGravity {
            // Above the stack nothing is in the way, so one position gives its whole row.
            let lowest_top = self.stack_height + i32::from(shape.patch(facing).height) - 1;
            let sky = fits.and(fits.rows(ROWS & !rows_below(lowest_top.clamp(0, 48))));
            seen = seen.or(seen.in_any_column().and(sky));
        }
        loop {
            if self.movement != Movement::HardDropOnly {
                seen = seen.fallen(fits);
            }
            let at_rest_only = self.movement == Movement::InstantGravity;
            self.sources.set(index, if at_rest_only { seen.and(fits.resting()) } else { seen });
            let new = beside(&self.sources, fits, facing).and(fits).without(seen);
            if new.is_empty() {
                break;
            }
            seen = seen.or(new);
        }
        self.seen[index] = seen;
        let missing = &mut self.missing[shape.first_alike(facing) as usize];
        *missing = missing.without(seen.fallen(fits));
    }

    /// Makes one turn from every source, and says whether it led anywhere new.
    ///
    /// Each test asks which positions of interest it could lead to. Usually there are none. If
    /// there are, those are dropped whose source would have been taken by an earlier test.
    #[inline(always)]
    fn turn(&mut self, from: Orientation, turn: Turn) -> bool {
        let (positions, to, empty) = (self.positions, from.turned(turn), self.positions.empty);
        let mut kicks = positions.kicks(from, turn);
        let Some(first @ (dx, dy)) = kicks.next() else { return false };
        let unseen = positions.fits(to).without(self.seen[to as usize]);
        let wanted = unseen.or(self.slots[to as usize].all);
        let def = positions.def;
        let upgrades = if def.corner_spins { def.kicks.upgrades(from, turn) } else { 0 };

        let mut arrived = self.sources.at(empty, from as usize, (-dx, -dy)).and(wanted);
        self.note_turned(to, arrived, upgrades & 1 != 0);
        let sources = self.sources.at(empty, from as usize, (0, 0));
        let not_kicking = positions.fits_at(to, first).or(positions.denied_kicks(from, turn));
        self.kicking.set(0, sources.without(not_kicking));

        for (earlier, (dx, dy)) in kicks.clone().enumerate() {
            let mut kicked = self.kicking.at(empty, 0, (-dx, -dy)).and(wanted);
            if !kicked.is_empty() {
                for (x, y) in kicks.clone().take(earlier) {
                    kicked = kicked.without(positions.fits_at(to, (x - dx, y - dy)));
                }
                self.note_turned(to, kicked, upgrades >> 1 >> (earlier % 16) & 1 != 0);
                arrived = arrived.or(kicked);
            }
        }
        self.seen[to as usize] = self.seen[to as usize].or(arrived);
        !arrived.and(unseen).is_empty()
    }

    #[inline(always)]
    fn note_turned(&mut self, to: Orientation, arrived: W, upgrades: bool) {
        if self.has_slots {
            let Turned { plain, upgraded } = &mut self.turned[to as usize];
            let turned = if upgrades { upgraded } else { plain };
            *turned = turned.or(arrived);
        }
    }

    #[inline(always)]
    fn finish(&self, search: Search, start: Piece) -> Placements {
        let (positions, shape) = (self.positions, &self.positions.def.shape);
        let mut layers = [[[0; WIDTH]; 4]; 3];
        for facing in Orientation::ALL {
            let (index, fits) = (facing as usize, positions.fits(facing));
            let fallen = self.seen[index].fallen(fits);
            let mut by_spin = [fallen.and(fits.resting()), positions.empty, positions.empty];
            if self.has_slots {
                let mut unturned = beside(&self.sources, fits, facing).or(fallen.raised(-1));
                if facing == start.orientation() {
                    unturned = unturned.or(positions.of(start));
                }
                by_spin = self.slots[index].sort(by_spin[0], unturned, self.turned[index]);
            }
            for (layers, landings) in layers.iter_mut().zip(by_spin) {
                let layer = &mut layers[shape.first_alike(facing) as usize];
                *layer = landings.or(landings.load(layer)).store();
            }
        }

        let mut len = 0;
        for layer in layers.as_flattened().iter().take(if self.has_slots { 12 } else { 4 }) {
            len += layer.iter().map(|column| column.count_ones()).sum::<u32>();
        }
        let anchors = Orientation::ALL.map(|facing| {
            let patch = shape.patch(facing);
            (patch.left as i8, patch.top as i8)
        });
        let alike = Orientation::ALL.map(|facing| shape.first_alike(facing));
        let layers = match layers {
            [plain, ..] if !self.has_slots => Layers::Tall(plain),
            layers => Layers::TallWithSpins(layers),
        };
        Placements { layers, len, legend: Legend::new(search, anchors, alike) }
    }
}
