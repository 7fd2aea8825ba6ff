//! Comparisons of the move generator with the plain search, through the public functions and on
//! every back end. Each panics at a difference.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use tetris_core::back_ends::BackEnd;
use tetris_core::{
    Board, Button, Game, Gravity, Input, Kind, LockDown, Movement, Orientation, Path, PathError,
    Piece, PieceSet, Placement, Placements, Press, Rows, Rules, Search, Sequence, Spin, Well,
    clear_lines, path, place, placements, placements_in_batch, step, try_visit_placements,
    visit_placements, visit_placements_in_batch,
};

use super::grid::{Cell, Grid, sorted};
use super::search::{Controls, Mover, Outcome, Way};
use super::set::Set;

#[derive(Clone, Copy, Debug)]
pub enum Start {
    Spawn(Kind),
    Clutch(Kind),
    At(Piece),
}

impl Start {
    pub fn kind(self) -> Kind {
        match self {
            Self::Spawn(kind) | Self::Clutch(kind) => kind,
            Self::At(piece) => piece.kind(),
        }
    }

    pub fn search(self) -> Search {
        match self {
            Self::Spawn(kind) => kind.into(),
            Self::Clutch(kind) => Search::from(kind).with_clutch(true),
            Self::At(piece) => piece.into(),
        }
    }
}

/// A placement, the board that it leaves, and the rows that it clears.
type Child = (Placement, Board, Rows);

/// A question for the move generator, and the plain search's answer.
pub struct Question<'a> {
    mover: Mover<'a>,
    start: Start,
    /// Where the piece starts, if it fits there.
    piece: Option<Piece>,
    search: Search,
    outcomes: BTreeMap<Outcome, Way>,
    well: Well,
    /// For the message of a failure.
    label: String,
}

impl<'a> Question<'a> {
    pub fn new(
        set: &'a PieceSet<'a>,
        model: &Set,
        board: &'a Board,
        start: Start,
        controls: impl Into<Controls>,
    ) -> Self {
        let controls = controls.into();
        let grid = Grid::from_fn(|x, y| board.is_filled(x, y)).narrowed(board.width());
        let piece = match start {
            Start::Spawn(kind) => model.spawn(&grid, kind, false),
            Start::Clutch(kind) => model.spawn(&grid, kind, true),
            Start::At(piece) => model.fits(&grid, piece).then_some(piece),
        };
        let search = start.search().with_movement(controls.movement);
        let search = search.with_buttons(controls.buttons.clone()).with_waiting(controls.waiting);
        let label = format!("{start:?}, {controls:?}, {:?}{grid:?}", model.settings);
        let mover = Mover { set, board, controls };
        let well = Well::new(grid.width, model.settings.visible_rows).unwrap();
        Self { outcomes: mover.outcomes(piece), mover, start, piece, search, well, label }
    }

    /// The same question with a ceiling.
    pub fn under(mut self, rows: i32) -> Self {
        self.outcomes.retain(|(cells, _), _| cells.iter().all(|&(_, y)| y < rows));
        self.label += &format!("under {rows} rows");
        Self { search: self.search.with_ceiling(rows), ..self }
    }

    fn cells(&self, piece: Piece) -> Vec<Cell> {
        sorted(self.mover.set.cells(piece))
    }

    /// The piece on these cells, in the first orientation that covers them.
    fn piece_on(&self, cells: &[Cell]) -> Piece {
        let mut aligned = Orientation::ALL.into_iter().map(|orientation| {
            let (x, y) = self.cells(Piece::new(self.start.kind(), orientation, 0, 0))[0];
            Piece::new(self.start.kind(), orientation, cells[0].0 - x, cells[0].1 - y)
        });
        aligned.find(|&piece| self.cells(piece) == cells).unwrap()
    }

    /// What the move generator has to list, in its order.
    pub fn placements(&self, spins: bool) -> Vec<Placement> {
        let mut listed = BTreeMap::new();
        for (cells, spin) in self.outcomes.keys() {
            let piece = self.piece_on(cells);
            let plain = Placement::new(piece);
            let placement = if spins { plain.with_spin(*spin) } else { plain };
            listed
                .insert((placement.spin(), piece.orientation(), piece.x(), -piece.y()), placement);
        }
        listed.into_values().collect()
    }

    fn children(&self, listed: &[Placement]) -> Vec<Child> {
        let child = |&placement: &Placement| {
            let placed = place(self.mover.set, self.mover.board, placement.piece()).unwrap();
            let (after, cleared) = clear_lines(&placed);
            (placement, after, cleared)
        };
        listed.iter().map(child).collect()
    }

    /// The engine's answers, each with the name of what gave it.
    fn answers(&self, spins: bool) -> Vec<(&str, Placements)> {
        let (Mover { set, board, .. }, search) = (&self.mover, self.search.with_spins(spins));
        let by_back_end = BackEnd::all().map(|on| (on.name(), on.placements(set, board, search)));
        by_back_end.chain([("public", placements(set, board, search))]).collect()
    }

    fn compare(&self, name: &str, found: &Placements, listed: &[Placement]) {
        let (label, all) = (&self.label, Vec::from_iter(found));
        let only_in = |these: &[Placement], others: &[Placement]| {
            Vec::from_iter(these.iter().copied().filter(|one| !others.contains(one)))
        };
        assert!(
            all == listed,
            "{name} lacks {:?}, adds {:?}, or is out of order: {label}",
            only_in(listed, &all),
            only_in(&all, listed),
        );
        assert_eq!([found.len(), found.iter().len()], [listed.len(); 2], "{name} {label}");
        assert_eq!(found.is_empty(), listed.is_empty(), "{name} {label}");
    }

    /// The placements and their visitors, with spins told apart and without.
    pub fn check_placements(&self) {
        for spins in [false, true] {
            let listed = self.placements(spins);
            for (name, found) in self.answers(spins) {
                self.compare(name, &found, &listed);
            }
            self.check_visitors(self.search.with_spins(spins), &self.children(&listed));
        }
    }

    fn check_visitors(&self, search: Search, children: &[Child]) {
        let Self { mover: Mover { set, board, .. }, label, .. } = self;
        let mut visited = Vec::new();
        visit_placements(set, board, search, |to, after, rows| visited.push((to, *after, rows)));
        assert_eq!(visited, children, "{label}");

        // The last of these visitors never stops.
        for stop in [0, children.len() / 2, children.len()] {
            for back_end in BackEnd::all().map(Some).chain([None]) {
                let mut visited = Vec::new();
                let visit = |to, after: &Board, rows| {
                    visited.push((to, *after, rows));
                    if visited.len() > stop {
                        ControlFlow::Break(to)
                    } else {
                        ControlFlow::Continue(())
                    }
                };
                let flow = match back_end {
                    Some(back_end) => back_end.try_visit_placements(set, board, search, visit),
                    None => try_visit_placements(set, board, search, visit),
                };
                let last = children.get(stop).map(|child| child.0);
                assert_eq!(flow.break_value(), last, "{back_end:?} {label}");
                assert_eq!(
                    visited,
                    children[..children.len().min(stop + 1)],
                    "{back_end:?} {label}"
                );
            }
        }
    }

    /// The cells of a piece as a placement with any spin and with each, and the path to that.
    fn targets(&self, piece: Piece) -> [(Placement, Option<&Way>); 4] {
        let (cells, plain) = (self.cells(piece), Placement::new(piece));
        let [none, mini, full] = [Spin::None, Spin::Mini, Spin::Full].map(|spin| {
            let keys = self.outcomes.get(&(cells.clone(), spin));
            (plain.with_spin(spin), keys.filter(|_| piece.kind() == self.start.kind()))
        });
        let best =
            [none.1, mini.1, full.1].into_iter().flatten().min_by_key(|keys| keys.preference());
        [(plain, best), none, mini, full]
    }

    /// Whether the placements contain each of these pieces, with any spin and with each.
    pub fn check_contains(&self, pieces: &[Piece]) {
        let (with_spins, without) = (self.answers(true), self.answers(false));
        for targets in pieces.iter().map(|&piece| self.targets(piece)) {
            for (target, keys) in targets {
                for (answers, keys) in [(&with_spins, keys), (&without, targets[0].1)] {
                    for (name, found) in answers {
                        let label = &self.label;
                        assert_eq!(
                            found.contains(target),
                            keys.is_some(),
                            "{name} {target:?} {label}"
                        );
                    }
                }
            }
        }
    }

    /// The paths to the cells of a piece, with any spin and with each, key for key.
    pub fn check_paths(&self, piece: Piece) {
        let Self { mover: Mover { set, board, .. }, search, label, .. } = self;
        for (target, keys) in self.targets(piece) {
            let found = path(set, board, *search, target);
            match keys.map(Way::steps) {
                None => assert_eq!(found, Err(PathError::Unreachable), "{target:?} {label}"),
                Some(steps) if steps.len() > 256 => {
                    assert_eq!(found, Err(PathError::TooLong), "{target:?} {label}");
                }
                Some(steps) => {
                    let presses = found.as_ref().map(|path| Vec::from_iter(path.presses()));
                    assert_eq!(presses.as_ref(), Ok(&steps), "{target:?} {label}");
                    assert!(has_steps(found.as_ref().unwrap(), &steps), "{target:?} {label}");
                }
            }
            for back_end in BackEnd::all() {
                let own = back_end.path(set, board, *search, target);
                assert_eq!(own, found, "{back_end:?} {target:?} {label}");
            }
            if let (Ok(path), Start::Spawn(kind)) = (found, self.start) {
                let played = self.play(kind, &path).and_then(|outcome| self.outcomes.get(&outcome));
                assert_eq!(played, keys, "{target:?} {label}");
            }
        }
    }

    /// With keys that may be held to the wall, the paths to the cells of a piece are shortest ones.
    pub fn check_finesse(&self, piece: Piece) {
        let Self { mover: Mover { set, board, .. }, label, .. } = self;
        let (fewest, search) = (self.mover.finesse(self.piece), self.search.with_das(true));
        for (target, keys) in self.targets(piece) {
            let suits = |(cells, spin): &Outcome| {
                *cells == self.cells(piece)
                    && [Placement::new(piece), target.with_spin(*spin)].contains(&target)
            };
            let found = path(set, board, search, target);
            for back_end in BackEnd::all() {
                assert_eq!(
                    back_end.path(set, board, search, target),
                    found,
                    "{back_end:?} {label}"
                );
            }
            let Ok(found) = found else {
                assert!(keys.is_none() || found == Err(PathError::TooLong), "{target:?} {label}");
                continue;
            };
            let presses = Vec::from_iter(found.presses());
            let counts =
                fewest.iter().filter(|(outcome, _)| suits(outcome)).map(|(_, &count)| count);
            let (moves, last_fall) = presses.split_at(counts.min().unwrap());
            let (outcome, way) = self.mover.follow(self.piece.unwrap(), moves).unwrap();
            assert!(
                suits(&outcome) && way.last_fall == last_fall,
                "{presses:?} {target:?} {label}"
            );
            assert!(has_steps(&found, &way.steps()), "{presses:?} {target:?} {label}");
        }
    }

    /// Feeds a path to `step` with gravity off. Sonic drops stand for instant gravity, and soft drops
    /// for waits.
    fn play(&self, kind: Kind, path: &Path) -> Option<Outcome> {
        let Mover { set, board, controls } = &self.mover;
        let rules = Rules::GUIDELINE.with_well(self.well).unwrap();
        let rules = rules.with_pieces(**set).with_gravity(Gravity::OFF);
        let rules = rules.with_lock_down(LockDown::Never);
        let mut game =
            Game::from_position(&rules, (**board).into(), Sequence::new(&[kind]).unwrap());
        let mut inputs = Vec::from_iter(path.inputs());
        if !controls.buttons.contains(&Button::HardDrop) {
            inputs.push(Button::HardDrop.into());
        }
        let mut lock = None;
        for input in inputs {
            if controls.movement == Movement::InstantGravity {
                game = step(&rules, &game, Button::SonicDrop.into()).0;
            }
            let input = if input == Input::NONE { Button::SoftDrop.into() } else { input };
            let (next, events) = step(&rules, &game, input);
            (game, lock) = (next, events.lock());
        }
        lock.map(|lock| (self.cells(lock.piece()), lock.clear().spin()))
    }
}

/// Whether the buttons and the inputs of a path are those of these taps and waits.
fn has_steps(path: &Path, steps: &[Press]) -> bool {
    let button = |step: &Press| if let Press::Tap(button) = *step { Some(button) } else { None };
    let inputs = steps.iter().map(|step| button(step).map_or(Input::NONE, Input::from));
    path.buttons().iter().copied().eq(steps.iter().filter_map(button))
        && path.inputs().len() == steps.len()
        && path.inputs().eq(inputs)
}

/// Asks questions that differ only in their board as one batch. There must be at least one.
pub fn check_batch(questions: &[Question<'_>]) {
    let boards = Vec::from_iter(questions.iter().map(|question| *question.mover.board));
    for spins in [false, true] {
        let (set, search) = (questions[0].mover.set, questions[0].search.with_spins(spins));
        let listed = Vec::from_iter(questions.iter().map(|question| question.placements(spins)));
        for back_end in BackEnd::all().map(Some).chain([None]) {
            let mut order = Vec::new();
            let visit = |index: usize, found: &Placements| {
                let name = format!("board {index} of {} on {back_end:?}", boards.len());
                questions[index].compare(&name, found, &listed[index]);
                assert!(listed[index].iter().all(|&placement| found.contains(placement)), "{name}");
                order.push(index);
            };
            match back_end {
                Some(back_end) => _ = back_end.placements_in_batch(set, &boards, search, visit),
                None => placements_in_batch(set, &boards, search, visit),
            }
            assert_eq!(order, Vec::from_iter(0..boards.len()), "{back_end:?}");
        }

        let mut expected = (0..boards.len()).flat_map(|index| {
            questions[index].children(&listed[index]).into_iter().map(move |child| (index, child))
        });
        visit_placements_in_batch(set, &boards, search, |index, to, after, rows| {
            assert_eq!(
                Some((index, (to, *after, rows))),
                expected.next(),
                "{}",
                questions[index].label
            );
        });
        assert_eq!(expected.next(), None);
    }
}
