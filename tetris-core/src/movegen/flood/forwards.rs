//! From the start to every resting place.

use super::positions::{Grids, Positions, Sides, beside};
use crate::bits::columns::{Columns, WIDTH, rows_below};
use crate::bits::{Backend, Padded, Whole};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::{Descent, Search};
use crate::movegen::spins::{Slots, Turned};
use crate::moves::CORNERS;
use crate::pieces::{Orientation, Piece, PieceSet, Shape, SpinRule, Turn};

/// Not inlined, so that its scratch space is not part of the caller's stack frame.
#[inline(never)]
pub(in crate::movegen) fn flood(
    backend: impl Backend,
    set: &PieceSet<'_>,
    board: &Board,
    search: &Search,
) -> Placements {
    backend.run(
        (set, board, search),
        #[inline(always)]
        |backend, set, board, &search| {
            let Some((def, start)) = set.get(search.kind).zip(search.start(set, board)) else {
                return Placements::none(search);
            };
            let mut positions = Positions::new(backend, def);
            positions.find(board);
            let mut flood = Flood::new(&positions, board, search);
            if search.spins {
                backend.phase(
                    #[inline(always)]
                    || flood.find_slots(set.spin_rule),
                );
            }
            backend.phase(
                #[inline(always)]
                || flood.spread(start),
            );
            let legend = legend(search, &def.shape);
            match &flood.spins {
                None => backend.phase(
                    #[inline(always)]
                    || flood.finish(legend),
                ),
                Some(spins) => backend.phase(
                    #[inline(always)]
                    || flood.finish_by_spin(legend, spins, start),
                ),
            }
        },
    )
}

struct Flood<'a, W> {
    positions: &'a Positions<'a, W>,
    descent: Descent,
    buttons: Buttons,
    stack_height: i32,
    /// Where the piece has been. At 20G that includes where it was only while falling.
    seen: [W; 4],
    /// Where it can take a key. At 20G that is only at rest.
    sources: Grids,
    /// The sources of the turn in hand that its first test refuses.
    kicking: Padded<3>,
    /// The resting places that have not been reached, under the first of alike orientations.
    missing: [W; 4],
    /// `None` if no turn can be a spin, or spins are not told apart.
    spins: Option<Spins<W>>,
}

struct Spins<W> {
    slots: [Slots<W>; 4],
    turned: [Turned<W>; 4],
}

impl<'a, W: Whole> Flood<'a, W> {
    #[inline(always)]
    fn new(positions: &'a Positions<'a, W>, board: &Board, search: Search) -> Self {
        let (empty, mut missing) = (positions.empty, [positions.empty; 4]);
        for facing in Orientation::ALL {
            missing[positions.def.shape.first_alike(facing) as usize] =
                positions.fits(facing).resting();
        }
        Self {
            positions,
            descent: search.descent(),
            buttons: search.buttons,
            stack_height: board.height(),
            seen: [empty; 4],
            sources: Padded::EMPTY,
            kicking: Padded::EMPTY,
            missing,
            spins: None,
        }
    }

    #[inline(always)]
    fn find_slots(&mut self, rule: SpinRule) {
        let (positions, def) = (self.positions, self.positions.def);
        let (corners, immobility) = rule.tests(def.corner_spins);
        for facing in Orientation::ALL {
            let (rests, mut slots) =
                (positions.fits(facing).resting(), Slots::none(positions.empty));
            if corners {
                let (patch, mut open) = (def.shape.patch(facing), [positions.empty; 4]);
                for (open, (x, y)) in open.iter_mut().zip(CORNERS) {
                    *open = positions.free_at((x - patch.left(), y - patch.top()));
                }
                slots = Slots::by_corners(rests, open, facing as usize);
            }
            if immobility {
                slots = slots.and_immobile(rests, positions.mobile(facing));
            }
            if !slots.all.is_empty() {
                let empty = positions.empty;
                let turned = [Turned { plain: empty, upgraded: empty }; 4];
                let spins =
                    self.spins.get_or_insert(Spins { slots: [Slots::none(empty); 4], turned });
                spins.slots[facing as usize] = slots;
            }
        }
    }

    /// Moves on until nothing new is reached, or nothing is missing. A slot may be turned into from
    /// anywhere, so with slots only the first will do.
    #[inline(always)]
    fn spread(&mut self, start: Piece) {
        self.seen[start.orientation() as usize] = self.positions.of(start);
        // Sets of orientations that have new positions: to let fall, and then to move on from.
        let (mut arrived, mut waiting) = (1_u32 << start.orientation() as u32, 0_u32);
        let mut from = start.orientation();
        let mut head_start = if self.buttons.contains(Button::Clockwise) { 3 } else { 0 };
        loop {
            waiting |= arrived;
            while let Some(facing) = take_first(&mut arrived) {
                self.fill_sky(facing);
                self.fall(facing);
                if head_start > 0 {
                    head_start -= 1;
                    arrived |= self.turn_unkicked(facing);
                    waiting |= arrived;
                }
            }
            let [north, east, south, west] = self.missing;
            if (north | east | south | west).is_empty() && self.spins.is_none() {
                return;
            }
            if waiting == 0 {
                return;
            }
            // Taking the orientations in turn lets more positions gather for each visit.
            while waiting & 1 << from as u32 == 0 {
                from = from.turned(Turn::Clockwise);
            }
            if self.shift(from) {
                arrived = 1 << from as u32;
                continue;
            }
            waiting &= !(1 << from as u32);
            for turn in Turn::ALL {
                if self.buttons.contains(Button::for_turn(turn)) {
                    arrived |= u32::from(self.turn(from, turn)) << from.turned(turn) as u32;
                }
            }
        }
    }

    /// Above the stack nothing is in the way, so one position there gives its whole row.
    #[inline(always)]
    fn fill_sky(&mut self, facing: Orientation) {
        let sides = Sides::of(self.buttons);
        if self.descent != Descent::Instant && sides.left && sides.right {
            let (fits, seen) = (self.positions.fits(facing), &mut self.seen[facing as usize]);
            let height = i32::from(self.positions.def.shape.patch(facing).height);
            let sky = fits.rows(!rows_below((self.stack_height + height - 1).clamp(0, 48)));
            *seen |= seen.in_any_column() & fits & sky;
        }
    }

    /// Works out what follows from the positions that were added to an orientation.
    #[inline(always)]
    fn fall(&mut self, facing: Orientation) {
        let fallen = self.fallen(facing);
        let landed = fallen & self.positions.fits(facing).resting();
        let seen = &mut self.seen[facing as usize];
        match self.descent {
            Descent::RowByRow | Descent::Instant => *seen = fallen,
            Descent::ToRest => *seen |= landed,
            Descent::AtTheEnd | Descent::Never => {}
        }
        let sources = if self.descent == Descent::Instant { landed } else { *seen };
        self.sources.set(facing as usize, sources);
        let missing = &mut self.missing[self.positions.def.shape.first_alike(facing) as usize];
        *missing &= !fallen;
    }

    /// Where the piece has been, and all that it can fall through from there.
    #[inline(always)]
    fn fallen(&self, facing: Orientation) -> W {
        let seen = self.seen[facing as usize];
        if self.descent == Descent::Never { seen } else { seen.fallen(self.positions.fits(facing)) }
    }

    /// Where one shift from a source is tried.
    #[inline(always)]
    fn shifted(&self, facing: Orientation) -> W {
        beside(&self.sources, self.positions.empty, facing, Sides::of(self.buttons))
    }

    /// Shifts every source, and says whether that led anywhere new.
    #[inline(always)]
    fn shift(&mut self, facing: Orientation) -> bool {
        let new = self.shifted(facing) & self.positions.fits(facing) & !self.seen[facing as usize];
        self.seen[facing as usize] |= new;
        !new.is_empty()
    }

    /// Turns clockwise by the first test alone. Three of these are a cheap head start, which leaves
    /// little for the kicks to find. Gives the new orientation as a set, if anything got there.
    #[inline(always)]
    fn turn_unkicked(&mut self, from: Orientation) -> u32 {
        let (positions, to) = (self.positions, from.turned(Turn::Clockwise));
        let Some((x, y)) = positions.kicks(from, Turn::Clockwise).next() else { return 0 };
        let turned = self.sources.at(positions.empty, from as usize, (-x, -y)) & positions.fits(to);
        self.seen[to as usize] |= turned;
        u32::from(!turned.is_empty()) << to as u32
    }

    /// Makes one turn from every source, and says whether it led anywhere new.
    ///
    /// Each kick asks which positions of interest it could lead to from a source that the first test
    /// refuses. Usually there are none. If there are, it drops those whose source an earlier kick
    /// would have taken.
    #[inline(always)]
    fn turn(&mut self, from: Orientation, turn: Turn) -> bool {
        let (positions, to, empty) = (self.positions, from.turned(turn), self.positions.empty);
        let mut kicks = positions.kicks(from, turn);
        let Some((x, y)) = kicks.next() else { return false };
        let unseen = positions.fits(to) & !self.seen[to as usize];
        let mut wanted = unseen;
        if let Some(spins) = &self.spins {
            wanted |= spins.slots[to as usize].all;
        }
        if wanted.is_empty() {
            return false;
        }
        let def = positions.def;
        let upgrades = if def.corner_spins { def.kicks.upgrades(from, turn) } else { 0 };

        let mut arrived = self.sources.at(empty, from as usize, (-x, -y)) & wanted;
        self.note_turned(to, arrived, upgrades & 1 != 0);
        let sources = self.sources.at(empty, from as usize, (0, 0));
        self.kicking.set(0, sources & !positions.fits_at(to, (x, y)));
        for (earlier, (dx, dy)) in kicks.clone().enumerate() {
            let mut kicked = self.kicking.at(empty, 0, (-dx, -dy)) & wanted;
            if !kicked.is_empty() {
                for (x, y) in kicks.clone().take(earlier) {
                    kicked &= !positions.fits_at(to, (x - dx, y - dy));
                }
                kicked &= !positions.denied_kicks(from, turn, (-dx, -dy));
                self.note_turned(to, kicked, upgrades >> 1 >> (earlier % 16) & 1 != 0);
                arrived |= kicked;
            }
        }
        self.seen[to as usize] |= arrived;
        !(arrived & unseen).is_empty()
    }

    #[inline(always)]
    fn note_turned(&mut self, to: Orientation, arrived: W, upgrades: bool) {
        if let Some(spins) = &mut self.spins {
            let Turned { plain, upgraded } = &mut spins.turned[to as usize];
            let turned = if upgrades { upgraded } else { plain };
            *turned |= arrived;
        }
    }

    #[inline(always)]
    fn finish(&self, legend: Legend) -> Placements {
        let (shape, mut layers) = (&self.positions.def.shape, [[0; WIDTH]; 4]);
        for facing in Orientation::ALL {
            add(&mut layers[shape.first_alike(facing) as usize], self.landings(facing));
        }
        Placements { len: count(&layers), layers: Layers::Tall(layers), legend }
    }

    #[inline(always)]
    fn finish_by_spin(&self, legend: Legend, spins: &Spins<W>, start: Piece) -> Placements {
        let (shape, mut layers) = (&self.positions.def.shape, [[[0; WIDTH]; 4]; 3]);
        for facing in Orientation::ALL {
            let index = facing as usize;
            let mut unturned = self.shifted(facing);
            if self.descent != Descent::Never {
                unturned |= self.fallen(facing).lowered(1);
            }
            if facing == start.orientation() {
                unturned |= self.positions.of(start);
            }
            let by_spin =
                spins.slots[index].sort(self.landings(facing), unturned, spins.turned[index]);
            for (layers, landings) in layers.iter_mut().zip(by_spin) {
                add(&mut layers[shape.first_alike(facing) as usize], landings);
            }
        }
        Placements {
            len: count(layers.as_flattened()),
            layers: Layers::TallWithSpins(layers),
            legend,
        }
    }

    #[inline(always)]
    fn landings(&self, facing: Orientation) -> W {
        self.fallen(facing) & self.positions.fits(facing).resting()
    }
}

#[inline(always)]
fn legend(search: Search, shape: &Shape) -> Legend {
    let anchors = Orientation::ALL.map(|facing| {
        let patch = shape.patch(facing);
        (patch.left as i8, patch.top as i8)
    });
    Legend::new(search, anchors, Orientation::ALL.map(|facing| shape.first_alike(facing)))
}

#[inline(always)]
fn take_first(orientations: &mut u32) -> Option<Orientation> {
    let first =
        (*orientations != 0).then(|| Orientation::wrapping(orientations.trailing_zeros() as usize));
    *orientations &= orientations.wrapping_sub(1);
    first
}

#[inline(always)]
fn add<W: Whole>(layer: &mut Columns, landings: W) {
    *layer = (landings | landings.load(layer)).store();
}

#[inline(always)]
fn count(layers: &[Columns]) -> u32 {
    let mut count = 0;
    for column in layers.as_flattened() {
        count += column.count_ones();
    }
    count
}
