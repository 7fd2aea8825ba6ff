//! From one placement back to the start, a key at a time.

use super::positions::{Grids, Positions, Sides, beside};
use crate::bits::columns::{Columns, WIDTH, row_bit};
use crate::bits::{Backend, Bits, Padded, Whole};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::movegen::placement::Placement;
use crate::movegen::query::{Descent, Search};
use crate::moves::Spin;
use crate::pieces::{Orientation, Piece, PieceDef, PieceSet, Turn};

/// For each position, the fewest keys after which the piece falls onto a target.
///
/// Grid `n` holds bit `n` of every position's count. Zero stands for "more than the start's".
pub(in crate::movegen) struct Distances([[Columns; 4]; 8]);

/// Which keys may be the one that brings the piece to some positions.
#[derive(Clone, Copy, PartialEq)]
struct Keys {
    shifts_and_drops: bool,
    /// For each orientation that a turn ends in: by a plain kick, and by one that upgrades a mini.
    turns: [[bool; 2]; 4],
}

impl Keys {
    const ANY: Self = Self { shifts_and_drops: true, turns: [[true; 2]; 4] };
}

impl Distances {
    pub const NONE: Self = Self([[[0; WIDTH]; 4]; 8]);

    pub fn of(&self, def: &PieceDef<'_>, piece: Piece) -> u32 {
        let patch = def.patch(piece);
        let bit = |grids: &[Columns; 4]| {
            let column = grids[piece.orientation() as usize].get(patch.left() as usize);
            column.is_some_and(|column| column & row_bit(patch.top()) != 0)
        };
        self.0.iter().rev().fold(0, |count, grids| count << 1 | u32::from(bit(grids)))
    }

    /// Fills in the distances up to that of `start`, and gives that, or `None` if it has no way
    /// there. It must take at least one key, and the target must be a resting place. Distances above
    /// 255 are not stored whole.
    #[inline(never)]
    pub fn measure(
        &mut self,
        backend: impl Backend,
        (set, board, search): (&PieceSet<'_>, &Board, Search),
        start: Piece,
        target: Placement,
    ) -> Option<u32> {
        let def = set.get(start.kind())?;
        backend.run(
            ((), (), ()),
            #[inline(always)]
            |backend, (), (), ()| {
                let mut positions = Positions::new(backend, def);
                positions.find(board);
                let mut flood = Flood::new(&positions, search);
                let mut frontier = flood.last_keys(backend, set, board, target);
                let start_bit = positions.of(start);
                for distance in 1..u32::MAX {
                    let [north, east, south, west] = frontier;
                    if (north | east | south | west).is_empty() {
                        break;
                    }
                    self.note(distance, &frontier);
                    if !(frontier[start.orientation() as usize] & start_bit).is_empty() {
                        return Some(distance);
                    }
                    frontier = flood.step_back(backend, frontier);
                }
                None
            },
        )
    }

    #[inline(always)]
    fn note<W: Whole>(&mut self, distance: u32, frontier: &[W; 4]) {
        for (bit, grids) in self.0.iter_mut().enumerate() {
            if distance >> bit & 1 != 0 {
                for (grid, &new) in grids.iter_mut().zip(frontier) {
                    *grid = (new | new.load(grid)).store();
                }
            }
        }
    }
}

struct Flood<'a, W> {
    positions: &'a Positions<'a, W>,
    descent: Descent,
    buttons: Buttons,
    das: bool,
    /// The positions where the piece can take a key, and that have no distance yet.
    unseen: [W; 4],
    /// Where the key in hand has to take the piece.
    goals: Grids,
}

impl<'a, W: Whole> Flood<'a, W> {
    #[inline(always)]
    fn new(positions: &'a Positions<'a, W>, search: Search) -> Self {
        let Search { buttons, das, .. } = search;
        let descent = search.descent();
        let mut unseen = [positions.empty; 4];
        for facing in Orientation::ALL {
            let fits = positions.fits(facing);
            let at_rest_only = descent == Descent::Instant;
            unseen[facing as usize] = if at_rest_only { fits.resting() } else { fits };
        }
        Self { positions, descent, buttons, das, unseen, goals: Padded::EMPTY }
    }

    /// The positions that are one key from the target. That key either ends on the target itself,
    /// and decides the spin, or above it, and then there is none.
    #[inline(always)]
    fn last_keys(
        &mut self,
        backend: impl Backend,
        set: &PieceSet<'_>,
        board: &Board,
        target: Placement,
    ) -> [W; 4] {
        let (positions, def) = (self.positions, self.positions.def);
        let suits = |spin| target.suits(spin);
        let mut keys = Keys { shifts_and_drops: suits(Spin::None), ..Keys::ANY };
        let (mut on_target, mut found) = ([positions.empty; 4], [positions.empty; 4]);
        for facing in Orientation::ALL {
            if let Some(piece) = def.facing(target.piece, facing) {
                on_target[facing as usize] = positions.of(piece);
                if target.spin.is_some() {
                    let spin = |upgrades| set.spin_rule.judge(def, board, piece, upgrades);
                    keys.turns[facing as usize] = [suits(spin(false)), suits(spin(true))];
                }
            }
        }

        if keys != Keys::ANY {
            (0..4).for_each(|index| self.goals.set(index, on_target[index]));
            self.add_sources(backend, &keys, &mut found);
        }
        if suits(Spin::None) {
            for facing in Orientation::ALL {
                let rest = on_target[facing as usize];
                let goals = match self.descent {
                    Descent::Never => rest,
                    _ => falling_to(rest, positions.fits(facing)),
                };
                let goals = if keys == Keys::ANY { goals } else { goals & !rest };
                self.goals.set(facing as usize, goals);
            }
            self.add_sources(backend, &Keys::ANY, &mut found);
        }
        found
    }

    /// The positions that are one key further from the target.
    #[inline(always)]
    fn step_back(&mut self, backend: impl Backend, frontier: [W; 4]) -> [W; 4] {
        for facing in Orientation::ALL {
            let mut goals = frontier[facing as usize];
            if self.descent == Descent::Instant {
                goals = falling_to(goals, self.positions.fits(facing));
            }
            self.goals.set(facing as usize, goals);
        }
        let mut found = [self.positions.empty; 4];
        self.add_sources(backend, &Keys::ANY, &mut found);
        found
    }

    /// Moves from `unseen` to `found` each position from which one of these keys leads to a goal.
    #[inline(never)]
    fn add_sources(&mut self, backend: impl Backend, keys: &Keys, found: &mut [W; 4]) {
        backend.run(
            (self, keys, found),
            #[inline(always)]
            |_, flood, keys, found| {
                for from in Orientation::ALL {
                    let mut sources = flood.positions.empty;
                    if keys.shifts_and_drops {
                        sources = flood.sliding_to_goals(from);
                        if flood.das {
                            sources |= flood.holding_to_goals(from);
                        }
                    }
                    for turn in Turn::ALL {
                        if flood.buttons.contains(Button::for_turn(turn)) {
                            sources |= flood.turning_to_goals(from, turn, keys);
                        }
                    }
                    let index = from as usize;
                    found[index] |= sources & flood.unseen[index];
                    flood.unseen[index] &= !sources;
                }
            },
        );
    }

    #[inline(always)]
    fn sliding_to_goals(&self, facing: Orientation) -> W {
        let fits = self.positions.fits(facing);
        let sides = Sides::of(self.buttons).reversed();
        let mut sources = beside(&self.goals, self.positions.empty, facing, sides);
        let goals = self.goals.at(fits, facing as usize, (0, 0));
        if self.descent == Descent::RowByRow {
            sources |= goals.raised(1);
        }
        if self.descent.is_on_the_way() && self.buttons.contains(Button::SonicDrop) {
            sources |= falling_to((goals & fits.resting()).raised(1) & fits, fits);
        }
        sources
    }

    /// From the goals that have a wall or a block beside them, back along a held key's way.
    #[inline(always)]
    fn holding_to_goals(&self, facing: Orientation) -> W {
        let fits = self.positions.fits(facing);
        let at_20g = self.descent == Descent::Instant;
        let stops = if at_20g { fits.resting() } else { fits };
        let goals = self.goals.at(fits, facing as usize, (0, 0)) & stops;
        let (mut sources, mut way) = (self.positions.empty, Padded::<3>::EMPTY);
        for (button, dx) in [(Button::Left, -1), (Button::Right, 1)] {
            if !self.buttons.contains(button) {
                continue;
            }
            let mut at = goals & !self.positions.fits_at(facing, (dx, 0));
            while !at.is_empty() {
                way.set(0, if at_20g { falling_to(at, fits) } else { at });
                at = way.at(fits, 0, (dx, 0)) & stops;
                sources |= at;
            }
        }
        sources
    }

    #[inline(always)]
    fn turning_to_goals(&self, from: Orientation, turn: Turn, keys: &Keys) -> W {
        let (positions, to) = (self.positions, from.turned(turn));
        let (mut sources, mut untaken) = (positions.empty, self.unseen[from as usize]);
        if self.goals.at(sources, to as usize, (0, 0)).is_empty() {
            return sources;
        }
        let upgrades = positions.def.kicks.upgrades(from, turn);
        for (test, offset) in positions.kicks(from, turn).enumerate() {
            if keys.turns[to as usize][usize::from(upgrades >> (test % 16) & 1)] {
                sources |= untaken & self.goals.at(sources, to as usize, offset);
            }
            untaken &= !positions.fits_at(to, offset);
            if test == 0 {
                untaken &= !positions.denied_kicks(from, turn, (0, 0));
            }
        }
        sources
    }
}

#[inline(always)]
fn falling_to<W: Whole>(positions: W, fits: W) -> W {
    positions.falling_through(fits, Board::HEIGHT)
}
