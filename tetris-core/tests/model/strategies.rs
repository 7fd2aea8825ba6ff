//! Proptest strategies for the model's values. The fuzz crate has no proptest, so `mod.rs` leaves
//! this file out.

use proptest::array::{uniform3, uniform4, uniform5};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{option, sample::select};
use tetris_core::{Kind, Orientation, Piece, Turn, Xoshiro};

use crate::model::form::{Form, sketch};
use crate::model::grid::{Cell, Grid, all_cells};
use crate::model::set::{Def, Kick, KickTable, SPIN_RULES, Set, Settings, turned};

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1984),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

/// Randomness inside a case, for values that depend on each other.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro);

pub fn dice() -> impl Strategy<Value = Dice> {
    any::<u64>().prop_map(|seed| Dice(Xoshiro::new(seed))).no_shrink()
}

impl Dice {
    pub fn below(&mut self, bound: i32) -> i32 {
        (self.0.next_u32() % bound as u32) as i32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as i32) as usize]
    }

    pub fn kind(&mut self, set: &Set) -> Kind {
        Kind::new(self.below(set.defs.len() as i32) as usize).unwrap()
    }

    /// A piece whose box is on the grid or just off it.
    pub fn piece(&mut self, kind: Kind) -> Piece {
        Piece::new(kind, self.pick(&Orientation::ALL), self.below(14) - 4, self.below(44) - 4)
    }

    /// A piece that fits, unless there is hardly room for one.
    pub fn fitting_piece(&mut self, set: &Set, grid: &Grid, kind: Kind) -> Piece {
        let ceiling = if self.below(3) == 0 { 40 } else { grid.height() + 2 };
        let suits = |&piece: &Piece| piece.y() < ceiling && set.fits(grid, piece);
        (0..300).map(|_| self.piece(kind)).find(suits).unwrap_or_else(|| self.piece(kind))
    }

    fn noise(&mut self, height: i32) -> Grid {
        let percent = self.pick(&[4, 12, 20, 30, 45, 60, 90]);
        Grid::from_fn(|_, y| y < height && self.below(100) < percent)
    }

    /// Uneven columns, with overhangs.
    fn skyline(&mut self, height: i32) -> Grid {
        let (depth, holes) = (self.pick(&[2, 4, 8, 40]), self.pick(&[0, 15, 40]));
        let tops = [(); 10].map(|()| height - self.below(depth + 1));
        Grid::from_fn(|x, y| y < tops[x as usize] && self.below(100) >= holes)
    }

    /// Solid rock, through which pieces have shifted and kicked their way down.
    fn burrows(&mut self, height: i32, set: &Set, kind: Kind) -> Grid {
        let mut grid = Grid::from_fn(|_, y| y < height);
        let open = Grid::from_fn(|_, _| false);
        for _ in 0..=self.below(3) {
            let mut piece = Piece::new(kind, Orientation::North, self.below(8), height.min(37));
            for _ in 0..self.below(8 + 4 * height) {
                let turn = self.pick(&Turn::ALL);
                let tests = set.defs[kind.index()].tests(piece.orientation(), turn);
                let moved = if tests.is_empty() || self.below(2) == 0 {
                    set.shift(&open, piece, self.pick(&[(-1, 0), (1, 0), (0, -1), (0, -1)]))
                } else {
                    let (dx, dy) = self.pick(tests).offset;
                    set.shift(&open, turned(piece, turn), (dx.into(), dy.into()))
                };
                piece = moved.unwrap_or(piece);
                set.cells(piece).into_iter().for_each(|cell| grid.set(cell, false));
            }
        }
        grid
    }

    /// Rock with a shaft to the floor, which may wander, and has ledges and caves on its way.
    fn shaft(&mut self, height: i32) -> Grid {
        let mut grid = Grid::from_fn(|_, y| y < height);
        let (width, calm) = (1 + self.below(4), self.pick(&[3, 8, 40]));
        let mut left = self.below(11 - width);
        for y in (0..height).rev() {
            if self.below(calm) == 0 {
                left = (left + self.pick(&[-1, 1])).clamp(0, 10 - width);
            }
            (left..left + width).for_each(|x| grid.set((x, y), false));
            if y == 0 || self.below(calm) == 0 {
                let (reach, roof) = (1 + self.below(5), y + self.below(4));
                let cave =
                    |&(x, row): &Cell| (x - left).abs() <= reach && (y..=roof).contains(&row);
                let dug = all_cells().filter(cave).filter(|_| self.below(6) > 0);
                dug.for_each(|cell| grid.set(cell, false));
            }
        }
        grid
    }

    /// A third of the wells are narrow.
    fn width(&mut self) -> i32 {
        (4 + self.below(18)).min(10)
    }

    /// A stack of exactly this height, most often with room for the kind to spawn.
    pub fn stack(&mut self, height: i32, set: &Set, kind: Kind) -> Grid {
        let grid = match self.below(5) {
            0 => self.noise(height),
            1 => self.skyline(height),
            2 => self.shaft(height),
            _ => self.burrows(height, set, kind),
        };
        let mut grid = grid.narrowed(self.width());
        if self.below(8) > 0 {
            let entry = set.cells(set.entry(&grid, kind).unwrap());
            entry.into_iter().for_each(|cell| grid.set(cell, false));
        }
        if grid.height() < height {
            grid.set((self.below(grid.width), height - 1), true);
        }
        grid
    }
}

/// Noise of any height, with anything from no full rows to 40.
pub fn grid() -> impl Strategy<Value = Grid> {
    (dice(), 0..=40, select(&[0, 0, 5, 20, 50, 90][..])).prop_map(|(mut dice, height, percent)| {
        let noise = dice.noise(height);
        let full: Vec<bool> = (0..40).map(|y| y < height && dice.below(100) < percent).collect();
        Grid::from_fn(|x, y| full[y as usize] || noise.is_filled((x, y))).narrowed(dice.width())
    })
}

/// Any kind at any position, however far from the board.
pub fn absurd_piece() -> impl Strategy<Value = Piece> {
    let limits = &[i32::MIN, -129, -128, -127, -64, 63, 64, 126, 127, 128, 256, i32::MAX][..];
    let coordinate = || prop_oneof![-12..20, -140..140, select(limits), any::<i32>()];
    let index = prop_oneof![4 => 0..7_usize, 1 => 0..32_usize];
    (index, 0..4_usize, coordinate(), coordinate()).prop_map(|(index, turns, x, y)| {
        Piece::new(Kind::new(index).unwrap(), Orientation::ALL[turns], x, y)
    })
}

fn picture(largest: usize) -> impl Strategy<Value = String> {
    let side = || prop_oneof![Just(largest), 1..=largest];
    (side(), side(), uniform5(uniform5(any::<bool>())))
        .prop_map(|(width, height, cells)| sketch(width, height, cells))
}

/// Shapes of every size, generated or listed, in one piece or not.
pub fn form() -> impl Strategy<Value = Form> {
    let largest = select(&[1, 2, 3, 3, 3, 4, 5][..]);
    let pictures = largest.prop_flat_map(|largest| vec(picture(largest), 4));
    (pictures, select(&[0, 0, 1, 2, 4][..])).prop_map(|(pictures, states)| match states {
        0 => Form::generated(&pictures[0]),
        _ => Form::listed(&pictures[..states].join(" ")),
    })
}

pub fn kick_table() -> impl Strategy<Value = KickTable> {
    let reach = || prop_oneof![4 => -2..=2_i8, 1 => -8..=8_i8];
    let kick = (reach(), reach(), any::<bool>())
        .prop_map(|(dx, dy, upgrades)| Kick { offset: (dx, dy), upgrades });
    uniform4(uniform3(vec(kick, 0..=12)))
}

pub fn settings() -> impl Strategy<Value = Settings> {
    let offset = prop_oneof![2 => Just(0), 1 => -2..=2, 2 => -22..=22];
    let rows = prop_oneof![2 => Just(20), 1 => 4..=36];
    (select(&SPIN_RULES[..]), any::<bool>(), offset, rows).prop_map(
        |(spin_rule, first_drop, spawn_offset, visible_rows)| Settings {
            spin_rule,
            first_drop,
            spawn_offset,
            visible_rows,
        },
    )
}

pub fn usual_set() -> impl Strategy<Value = Set> {
    (custom_set(), 1..=2_i8).prop_map(|(set, most_columns)| {
        let defs = set.defs.into_iter().map(|def| def.made_usual(most_columns));
        Set::new(defs.collect(), set.settings)
    })
}

pub fn custom_set() -> impl Strategy<Value = Set> {
    let options = (any::<[bool; 2]>(), option::of(0..=3_u8), option::of((-4..10, -4..40)));
    let def = (form(), kick_table(), options).prop_map(|(form, kicks, options)| {
        let ([centre_column, corner_spins], blast, spawn) = options;
        Def { form, kicks, centre_column, corner_spins, blast, spawn }.made_valid()
    });
    (vec(def, 1..=2), settings()).prop_map(|(defs, settings)| Set::new(defs, settings))
}
