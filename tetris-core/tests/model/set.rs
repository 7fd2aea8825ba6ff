//! Piece sets, and the moves of a piece, by looking at each of its cells.

use tetris_core::{
    Kicks, Kind, Orientation, Piece, PieceDef, PieceSet, PlaceError, Rules, Spin, SpinRule, Turn,
    Well,
};

use super::form::Form;
use super::grid::{Cell, Grid, all_cells, is_inside, sorted};

pub const SPIN_RULES: [SpinRule; 4] =
    [SpinRule::Off, SpinRule::TSpins, SpinRule::AllSpin, SpinRule::AllSpinPlus];

#[derive(Clone, Copy, Debug)]
pub struct Kick {
    pub offset: (i8, i8),
    pub upgrades: bool,
}

/// Indexed by the orientation before the turn, then by its clockwise quarter turns less one.
pub type KickTable = [[Vec<Kick>; 3]; 4];

#[derive(Clone, Debug)]
pub struct Def {
    pub form: Form,
    pub kicks: KickTable,
    pub centre_column: bool,
    pub corner_spins: bool,
    pub blast: Option<u8>,
    /// `None` is the default position.
    pub spawn: Option<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub spin_rule: SpinRule,
    pub first_drop: bool,
    pub spawn_offset: i32,
    /// The height of the well. Its width is the grid's.
    pub visible_rows: i32,
}

#[derive(Clone, Debug)]
pub struct Set {
    pub defs: Vec<Def>,
    pub settings: Settings,
}

pub fn quarter_turns(turn: Turn) -> usize {
    match turn {
        Turn::Clockwise => 1,
        Turn::Half => 2,
        Turn::CounterClockwise => 3,
    }
}

/// The piece turned in its box.
pub fn turned(piece: Piece, turn: Turn) -> Piece {
    let orientation = Orientation::ALL[(piece.orientation() as usize + quarter_turns(turn)) % 4];
    Piece::new(piece.kind(), orientation, piece.x(), piece.y())
}

impl Def {
    /// Drops the options that the shape cannot have.
    pub fn made_valid(mut self) -> Self {
        self.corner_spins &= self.form.side == 3;
        self.blast = self.blast.filter(|_| self.form.states.iter().all(|cells| cells.len() == 1));
        self.spawn = self.spawn.filter(|&spawn| self.is_inside_at(spawn));
        self
    }

    /// A piece as people make them: a quarter turn is first tried in place, no kick goes far to the side,
    /// and it spawns at the top. Only such a piece is searched from the sky.
    pub fn made_usual(mut self, most_columns: i8) -> Self {
        for [clockwise, half, counter] in &mut self.kicks {
            for kick in clockwise.iter_mut().chain(half).chain(counter.iter_mut()) {
                kick.offset.0 %= most_columns + 1;
            }
            for tests in [clockwise, counter] {
                tests.truncate(tests.len() / 2);
                tests.insert(0, Kick { offset: (0, 0), upgrades: tests.len() == 1 });
            }
        }
        Self { spawn: None, ..self }
    }

    pub fn tests(&self, from: Orientation, turn: Turn) -> &[Kick] {
        &self.kicks[from as usize][quarter_turns(turn) - 1]
    }

    fn is_inside_at(&self, (x, y): Cell) -> bool {
        self.form.states[0].iter().all(|&(dx, dy)| is_inside((x + dx, y + dy)))
    }

    fn spawn(&self, offset: i32) -> Cell {
        let (xs, ys): (Vec<i32>, Vec<i32>) = self.form.states[0].iter().copied().unzip();
        let (left, right) = (xs.iter().min().unwrap(), xs.iter().max().unwrap());
        let centred = ((9 - right + left) / 2 - left, 20 - ys.iter().min().unwrap());
        let (x, y) = self.spawn.unwrap_or(centred);
        (x, y + offset)
    }

    fn engine_kicks(&self) -> Kicks {
        let mut kicks = Kicks::NONE.with_centre_column_rule(self.centre_column);
        for from in Orientation::ALL {
            for turn in Turn::ALL {
                let tests = self.tests(from, turn);
                let offsets: Vec<_> = tests.iter().map(|kick| kick.offset).collect();
                kicks = kicks.with_tests(from, turn, &offsets).unwrap();
                for index in (0..tests.len()).filter(|&index| tests[index].upgrades) {
                    kicks = kicks.with_upgrade(from, turn, index).unwrap();
                }
            }
        }
        kicks
    }

    fn engine_def<'a>(&self, kicks: &'a Kicks) -> PieceDef<'a> {
        let mut def = PieceDef::new(self.form.shape).with_kicks(kicks);
        if let Some((x, y)) = self.spawn {
            def = def.with_spawn(x, y).unwrap();
        }
        if let Some(radius) = self.blast {
            def = def.with_blast(radius).unwrap();
        }
        if self.corner_spins { def.with_corner_spins().unwrap() } else { def }
    }
}

impl Settings {
    pub fn apply<'a>(self, set: PieceSet<'a>) -> PieceSet<'a> {
        let set = set.with_spin_rule(self.spin_rule).with_first_drop(self.first_drop);
        let rules = Rules::GUIDELINE.with_well(Well::new(10, self.visible_rows).unwrap()).unwrap();
        *rules.with_pieces(set.with_spawn_offset(self.spawn_offset).unwrap()).pieces()
    }
}

impl Set {
    /// Shortens the spawn offset until every piece spawns inside the grid.
    pub fn new(defs: Vec<Def>, mut settings: Settings) -> Self {
        while !defs.iter().all(|def| def.is_inside_at(def.spawn(settings.spawn_offset))) {
            settings.spawn_offset -= settings.spawn_offset.signum();
        }
        Self { defs, settings }
    }

    /// Builds the same set with the engine's builders.
    pub fn with_engine_set(&self, run: impl FnOnce(&PieceSet<'_>)) {
        let kicks: Vec<Kicks> = self.defs.iter().map(Def::engine_kicks).collect();
        let defs = self.defs.iter().zip(&kicks).map(|(def, kicks)| def.engine_def(kicks));
        run(&self.settings.apply(PieceSet::new(&defs.collect::<Vec<_>>()).unwrap()));
    }

    pub fn cells(&self, piece: Piece) -> Vec<Cell> {
        let Some(def) = self.defs.get(piece.kind().index()) else { return Vec::new() };
        let in_box = &def.form.states[piece.orientation() as usize];
        sorted(in_box.iter().map(|(x, y)| (piece.x() + x, piece.y() + y)))
    }

    pub fn fits(&self, grid: &Grid, piece: Piece) -> bool {
        let cells = self.cells(piece);
        !cells.is_empty() && !cells.into_iter().any(|cell| grid.is_filled(cell))
    }

    pub fn shift(&self, grid: &Grid, piece: Piece, (dx, dy): Cell) -> Option<Piece> {
        let moved = Piece::new(piece.kind(), piece.orientation(), piece.x() + dx, piece.y() + dy);
        self.fits(grid, moved).then_some(moved)
    }

    pub fn drop_distance(&self, grid: &Grid, piece: Piece) -> Option<i32> {
        (0..).take_while(|rows| self.shift(grid, piece, (0, -rows)).is_some()).last()
    }

    /// Where a kind appears, before the first drop.
    pub fn entry(&self, grid: &Grid, kind: Kind) -> Option<Piece> {
        let (x, y) = self.defs.get(kind.index())?.spawn(self.settings.spawn_offset);
        let usual = Piece::new(kind, Orientation::North, x, y);
        let cells = self.cells(usual);
        let middle = |well: i32| (well - (cells[cells.len() - 1].0 - cells[0].0 + 1)) / 2;
        let mut piece =
            usual.moved(middle(grid.width) - middle(10), self.settings.visible_rows - 20);
        // The edges of the board push it back in.
        let edges: [(&dyn Fn(Cell) -> bool, Cell); 4] = [
            (&|(x, _)| x >= grid.width, (-1, 0)),
            (&|(x, _)| x < 0, (1, 0)),
            (&|(_, y)| y >= 40, (0, -1)),
            (&|(_, y)| y < 0, (0, 1)),
        ];
        for (is_beyond, (dx, dy)) in edges {
            while self.cells(piece).into_iter().any(is_beyond) {
                piece = piece.moved(dx, dy);
            }
        }
        Some(piece)
    }

    pub fn spawn(&self, grid: &Grid, kind: Kind, clutch: bool) -> Option<Piece> {
        let (entry, highest) = (self.entry(grid, kind)?, if clutch { 40 } else { 0 });
        let piece = (0..=highest).find_map(|rows| self.shift(grid, entry, (0, rows)))?;
        self.shift(grid, piece, (0, -1)).filter(|_| self.settings.first_drop).or(Some(piece))
    }

    /// The piece, the index of its kick, and its spin.
    pub fn rotate(&self, grid: &Grid, piece: Piece, turn: Turn) -> Option<(Piece, usize, Spin)> {
        let def = self.defs.get(piece.kind().index()).filter(|def| def.form.turns)?;
        let unkicked = turned(piece, turn);

        let mut reading_order = self.cells(unkicked);
        reading_order.sort_by_key(|&(x, y)| (-y, x));
        let first_blocked = reading_order.into_iter().find(|&cell| grid.is_filled(cell));
        let in_centre = first_blocked.is_some_and(|(x, _)| x - piece.x() == def.form.side / 2);
        let allowed = if def.centre_column && in_centre { 1 } else { usize::MAX };

        let mut tests = def.tests(piece.orientation(), turn).iter().enumerate().take(allowed);
        tests.find_map(|(index, &Kick { offset: (dx, dy), upgrades })| {
            let kicked = self.shift(grid, unkicked, (dx.into(), dy.into()))?;
            Some((kicked, index, self.spin(def, grid, kicked, upgrades)))
        })
    }

    fn spin(&self, def: &Def, grid: &Grid, piece: Piece, upgrades: bool) -> Spin {
        if self.settings.spin_rule == SpinRule::Off {
            return Spin::None;
        }
        let moves = |way| self.shift(grid, piece, way).is_some();
        let stuck = !moves((-1, 0)) && !moves((1, 0)) && !moves((0, 1));
        if !def.corner_spins {
            let counts = self.settings.spin_rule != SpinRule::TSpins;
            return if stuck && counts { Spin::Mini } else { Spin::None };
        }
        let filled = |&(dx, dy): &Cell| grid.is_filled((piece.x() + 1 + dx, piece.y() + 1 + dy));
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter(filled).count();
        let front = match piece.orientation() {
            Orientation::North => [(-1, 1), (1, 1)],
            Orientation::East => [(1, 1), (1, -1)],
            Orientation::South => [(-1, -1), (1, -1)],
            Orientation::West => [(-1, 1), (-1, -1)],
        };
        match corners {
            0..=2 if stuck && self.settings.spin_rule == SpinRule::AllSpinPlus => Spin::Mini,
            0..=2 => Spin::None,
            _ if upgrades || front.iter().all(filled) => Spin::Full,
            _ => Spin::Mini,
        }
    }

    pub fn place(&self, grid: &Grid, piece: Piece) -> Result<Grid, PlaceError> {
        let def = self.defs.get(piece.kind().index()).ok_or(PlaceError::UnknownKind)?;
        let cells = self.cells(piece);
        if !cells.iter().all(|&cell| grid.has(cell)) {
            return Err(PlaceError::OutsideBoard);
        }
        if !self.fits(grid, piece) {
            return Err(PlaceError::Overlap);
        }
        let mut after = grid.clone();
        cells.iter().for_each(|&cell| after.set(cell, true));
        if let Some(radius) = def.blast {
            let distance = |(x, y): Cell| (x - cells[0].0).abs().max((y - cells[0].1).abs());
            let near = all_cells().filter(|&cell| distance(cell) <= radius.into());
            near.for_each(|cell| after.set(cell, false));
        }
        Ok(after)
    }
}
