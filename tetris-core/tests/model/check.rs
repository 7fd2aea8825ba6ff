//! Comparisons of the engine with the model. Each panics at a difference.

use std::collections::{BTreeMap, BTreeSet};

use tetris_core::{
    Board, Button, Direction, Game, Gravity, Kind, LockDown, Movement, Orientation, Path,
    PathError, Piece, PieceSet, Placement, Rules, Search, Sequence, Spin, Turn, clear_lines,
    drop_distance, fits, path, place, placements, rotate, shift, spawn, step, visit_placements,
};

use super::grid::{Cell, Grid, sorted};
use super::search::{Mover, Outcome};
use super::set::Set;

/// Everything that one piece can do on a board.
pub fn moves(set: &PieceSet<'_>, model: &Set, grid: &Grid, piece: Piece) {
    let (board, at) = (&grid.board(), (piece, grid));
    assert_eq!(sorted(set.cells(piece)), model.cells(piece), "{at:?}");
    assert_eq!(fits(set, board, piece), model.fits(grid, piece), "{at:?}");
    assert_eq!(drop_distance(set, board, piece), model.drop_distance(grid, piece), "{at:?}");
    assert_eq!(spawn(set, board, piece.kind()), model.spawn(grid, piece.kind()), "{at:?}");
    let placed = model.place(grid, piece).map(|after| after.board());
    assert_eq!(place(set, board, piece), placed, "{at:?}");
    let ways = [(Direction::Left, (-1, 0)), (Direction::Right, (1, 0)), (Direction::Down, (0, -1))];
    for (way, offset) in ways {
        let expected = model.shift(grid, piece, offset);
        assert_eq!(shift(set, board, piece, way), expected, "{way:?} {at:?}");
    }
    for turn in Turn::ALL {
        let turned = rotate(set, board, piece, turn).map(|to| (to.piece(), to.kick(), to.spin()));
        assert_eq!(turned, model.rotate(grid, piece, turn), "{turn:?} {at:?}");
    }
}

/// Clearing lines, and the measures.
pub fn board(grid: &Grid) {
    let board = grid.board();
    let (after, cleared) = clear_lines(&board);
    assert_eq!(after, grid.without_full_rows().board(), "{grid:?}");
    assert_eq!(Vec::from_iter(cleared), grid.full_rows(), "{grid:?}");
    assert_eq!(board.height(), grid.height(), "{grid:?}");
    assert_eq!(board.is_empty(), grid.height() == 0, "{grid:?}");
    assert!((0..10).map(|x| grid.column_height(x)).eq(board.column_heights()), "{grid:?}");
    assert_eq!(board.holes() as usize, grid.holes(), "{grid:?}");
    assert_eq!(board.row_transitions() as usize, grid.row_transitions(), "{grid:?}");
    assert_eq!(board.column_transitions() as usize, grid.column_transitions(), "{grid:?}");
}

#[derive(Clone, Copy, Debug)]
pub enum Start {
    Spawn(Kind),
    At(Piece),
}

impl Start {
    pub fn search(self) -> Search {
        match self {
            Self::Spawn(kind) => kind.into(),
            Self::At(piece) => piece.into(),
        }
    }
}

/// A question for the move generator, and the plain search's answer.
pub struct Question<'a> {
    mover: Mover<'a>,
    start: Start,
    piece: Option<Piece>,
    outcomes: BTreeMap<Outcome, usize>,
    /// For the message of a failure.
    label: String,
}

impl<'a> Question<'a> {
    pub fn new(
        set: &'a PieceSet<'a>,
        model: &Set,
        board: &'a Board,
        start: Start,
        movement: Movement,
    ) -> Self {
        let grid = Grid::from_fn(|x, y| board.is_filled(x, y));
        let piece = match start {
            Start::Spawn(kind) => model.spawn(&grid, kind),
            Start::At(piece) => Some(piece).filter(|&piece| model.fits(&grid, piece)),
        };
        let mover = Mover { set, board, movement };
        let label = format!("{start:?}, {movement:?}, {:?}{grid:?}", model.settings);
        Self { outcomes: mover.outcomes(piece), mover, start, piece, label }
    }

    fn search(&self, spins: bool) -> Search {
        self.start.search().with_movement(self.mover.movement).with_spins(spins)
    }

    pub fn placements(&self, spins: bool) -> Vec<Placement> {
        placements(self.mover.set, self.mover.board, self.search(spins)).iter().collect()
    }

    fn cells(&self, piece: Piece) -> Vec<Cell> {
        sorted(self.mover.set.cells(piece))
    }

    /// `placements` and `visit_placements`, with spins told apart and without.
    pub fn check_placements(&self) {
        let Self { mover: Mover { set, board, .. }, label, .. } = self;
        for spins in [false, true] {
            let listed = self.placements(spins);
            let told = |spin| if spins { spin } else { Spin::None };
            let expected: BTreeSet<Outcome> =
                self.outcomes.keys().map(|(cells, spin)| (cells.clone(), told(*spin))).collect();
            let found: BTreeSet<Outcome> =
                listed.iter().map(|found| (self.cells(found.piece()), found.spin())).collect();
            let (missing, surplus) = (&expected - &found, &found - &expected);
            assert!(found == expected, "lacks {missing:?}, adds {surplus:?}: {label}");

            let all = placements(set, board, self.search(spins));
            assert_eq!([all.len(), all.iter().len(), listed.len()], [found.len(); 3], "{label}");
            assert_eq!(all.is_empty(), found.is_empty(), "{label}");
            self.check_names_and_order(&listed, spins);

            let mut visited = Vec::new();
            visit_placements(set, board, self.search(spins), |placement, after, cleared| {
                let placed = place(set, board, placement.piece()).unwrap();
                assert_eq!((*after, cleared), clear_lines(&placed), "{placement:?} {label}");
                visited.push(placement);
            });
            assert_eq!(visited, listed, "{label}");
        }
    }

    /// The left column and top row of a piece, and its cells from that corner.
    fn outline(&self, piece: Piece) -> (i32, i32, Vec<Cell>) {
        let cells = self.cells(piece);
        let (left, top) = (cells[0].0, cells.iter().map(|&(_, y)| y).max().unwrap());
        (left, top, cells.into_iter().map(|(x, y)| (x - left, y - top)).collect())
    }

    fn check_names_and_order(&self, listed: &[Placement], spins: bool) {
        let mut keys = Vec::new();
        for &placement in listed {
            let (piece, spin) = (placement.piece(), placement.spin());
            let (left, top, outline) = self.outline(piece);
            let facing = |orientation| Piece::new(piece.kind(), orientation, 0, 0);
            let first =
                Orientation::ALL.into_iter().find(|&o| self.outline(facing(o)).2 == outline);
            assert_eq!(Some(piece.orientation()), first, "{}", self.label);
            let plain = Placement::new(piece);
            assert_eq!(placement, if spins { plain.with_spin(spin) } else { plain });
            keys.push((spin, piece.orientation(), left, -top));
        }
        assert!(keys.is_sorted(), "{keys:?} {}", self.label);
    }

    /// The paths to the cells of `target`, with any spin and with each.
    pub fn check_paths(&self, target: Piece) {
        let Self { mover: Mover { set, board, .. }, label, .. } = self;
        let cells = self.cells(target);
        let same_kind = self.piece.is_some_and(|piece| piece.kind() == target.kind());
        for spin in [None, Some(Spin::None), Some(Spin::Mini), Some(Spin::Full)] {
            let is_goal = |outcome: &Outcome| {
                same_kind && outcome.0 == cells && spin.is_none_or(|spin| spin == outcome.1)
            };
            let goals = self.outcomes.iter().filter(|(outcome, _)| is_goal(outcome));
            let fewest = match goals.map(|(_, &keys)| keys).min() {
                None => Err(PathError::Unreachable),
                Some(257..) => Err(PathError::TooLong),
                Some(keys) => Ok(keys),
            };
            let plain = Placement::new(target);
            let placement = spin.map_or(plain, |spin| plain.with_spin(spin));
            let found = path(set, board, self.search(false), placement);
            let length = found.clone().map(|path| path.buttons().len());
            assert_eq!(length, fewest, "{placement:?} {found:?} {label}");
            let Ok(path) = found else { continue };
            let outcome = self.follow(&path);
            assert!(is_goal(&outcome), "{placement:?} {path:?} {label}");
            if let Start::Spawn(kind) = self.start {
                assert_eq!(self.play(kind, &path), Some(outcome), "{path:?} {label}");
            }
        }
    }

    fn follow(&self, path: &Path) -> Outcome {
        let [keys @ .., Button::HardDrop] = path.buttons() else { panic!("{path:?} never locks") };
        let start = self.mover.after_gravity((self.piece.unwrap(), Spin::None));
        let end = keys.iter().try_fold(start, |state, &key| self.mover.press(state, key));
        self.mover.hard_drop(end.expect("every key moves the piece"))
    }

    /// Feeds a path to `step` with gravity off. Sonic drops stand for instant gravity.
    fn play(&self, kind: Kind, path: &Path) -> Option<Outcome> {
        let Mover { set, board, movement } = self.mover;
        let rules = Rules::GUIDELINE.with_pieces(*set).with_gravity(Gravity::OFF);
        let rules = rules.with_lock_down(LockDown::Never);
        let mut game =
            Game::from_position(&rules, (*board).into(), Sequence::new(&[kind]).unwrap());
        let mut lock = None;
        for input in path.inputs() {
            if movement == Movement::InstantGravity {
                game = step(&rules, &game, Button::SonicDrop.into()).0;
            }
            let (next, events) = step(&rules, &game, input);
            (game, lock) = (next, events.lock());
        }
        lock.map(|lock| (self.cells(lock.piece()), lock.clear().spin()))
    }
}
