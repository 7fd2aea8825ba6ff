//! The plain search: every key from every position, with nothing but `shift` and `rotate`.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::iter::successors;

use tetris_core::{
    Board, Button, Direction, Movement, Piece, PieceSet, Press, Spin, Turn, rotate, shift,
};

use super::grid::{Cell, sorted};

pub const MOVEMENTS: [Movement; 3] =
    [Movement::Free, Movement::HardDropOnly, Movement::InstantGravity];

/// Of equally short paths, the first in this order is taken. Recorded games depend on it.
const STEPS: [Press; 8] = [
    Press::Tap(Button::Clockwise),
    Press::Tap(Button::CounterClockwise),
    Press::Tap(Button::HalfTurn),
    Press::Tap(Button::Left),
    Press::Tap(Button::Right),
    Press::Tap(Button::SonicDrop),
    Press::Tap(Button::SoftDrop),
    Press::Wait,
];

/// A piece, and the spin that its last move earned.
pub type State = (Piece, Spin);

/// The cells that a piece locks on, and its spin.
pub type Outcome = (Vec<Cell>, Spin);

/// What a player has to move a piece with.
#[derive(Clone, Debug)]
pub struct Controls {
    pub movement: Movement,
    pub buttons: Vec<Button>,
    pub waiting: bool,
}

impl Controls {
    /// Bit `n` of `missing` takes `Button::ALL[n]` away.
    pub fn without(movement: Movement, missing: u16, waiting: bool) -> Self {
        let kept = Button::ALL.iter().enumerate().filter(|(index, _)| missing >> index & 1 == 0);
        Self { movement, buttons: kept.map(|(_, &button)| button).collect(), waiting }
    }

    fn has(&self, press: Press) -> bool {
        match press {
            Press::Tap(key) | Press::ToWall(key) => self.buttons.contains(&key),
            Press::Wait => self.waiting,
            _ => unreachable!(),
        }
    }
}

/// With every button.
impl From<Movement> for Controls {
    fn from(movement: Movement) -> Self {
        Self::without(movement, 0, false)
    }
}

/// A path, in steps of one move each.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    moves: Vec<Press>,
    pub last_fall: Vec<Press>,
}

impl Way {
    pub fn steps(&self) -> Vec<Press> {
        [&self.moves[..], &self.last_fall].concat()
    }

    /// Sorts paths, with the one to be taken first.
    pub fn preference(&self) -> impl Ord + use<> {
        let ranks = self.moves.iter().map(|step| STEPS.iter().position(|other| other == step));
        (self.moves.len(), Vec::from_iter(ranks))
    }
}

pub struct Mover<'a> {
    pub set: &'a PieceSet<'a>,
    pub board: &'a Board,
    pub controls: Controls,
}

impl Mover<'_> {
    fn shifted(&self, piece: Piece, direction: Direction) -> Option<State> {
        shift(self.set, self.board, piece, direction).map(|piece| (piece, Spin::None))
    }

    fn turned(&self, piece: Piece, turn: Turn) -> Option<State> {
        rotate(self.set, self.board, piece, turn).map(|turned| (turned.piece(), turned.spin()))
    }

    fn dropped(&self, mut state: State) -> State {
        while let Some(lower) = self.shifted(state.0, Direction::Down) {
            state = lower;
        }
        state
    }

    fn after_gravity(&self, state: State) -> State {
        if self.controls.movement == Movement::InstantGravity { self.dropped(state) } else { state }
    }

    /// `None` if the step is blocked, or is not a move of these controls.
    fn step(&self, state: State, step: Press) -> Option<State> {
        use Button::*;
        use Press::{Tap, Wait};
        if !self.controls.has(step) {
            return None;
        }
        let may_drop = self.controls.movement == Movement::Free;
        let moved = match step {
            Tap(Left) => self.shifted(state.0, Direction::Left)?,
            Tap(Right) => self.shifted(state.0, Direction::Right)?,
            Tap(SoftDrop) | Wait if may_drop => self.shifted(state.0, Direction::Down)?,
            Tap(SonicDrop) if may_drop => self.dropped(state),
            Tap(Clockwise) => self.turned(state.0, Turn::Clockwise)?,
            Tap(CounterClockwise) => self.turned(state.0, Turn::CounterClockwise)?,
            Tap(HalfTurn) => self.turned(state.0, Turn::Half)?,
            _ => return None,
        };
        Some(self.after_gravity(moved))
    }

    /// Where the piece ends if it only falls from here, and the steps of that fall. `None` if it is in
    /// the air, and nothing can bring it down.
    fn last_fall(&self, state: State) -> Option<(Outcome, Vec<Press>)> {
        let (piece, spin) = self.dropped(state);
        let rows = (state.0.y() - piece.y()) as usize;
        let falls = [
            (Press::Tap(Button::HardDrop), 1),
            (Press::Tap(Button::SonicDrop), rows.min(1)),
            (Press::Tap(Button::SoftDrop), rows),
            (Press::Wait, rows),
        ];
        let steps = match falls.into_iter().find(|&(step, _)| self.controls.has(step)) {
            Some((step, times)) => vec![step; times],
            None if rows == 0 => Vec::new(),
            None => return None,
        };
        Some(((sorted(self.set.cells(piece)), spin), steps))
    }

    /// Where a press takes the piece, and the steps that would do the same.
    fn make(&self, state: State, press: Press) -> Option<(State, Vec<Press>)> {
        let (step, most) = match press {
            Press::ToWall(key) => (Press::Tap(key), usize::MAX),
            _ => (press, 1),
        };
        let moves = successors(self.step(state, step), |&state| self.step(state, step));
        let moves = Vec::from_iter(moves.take(most));
        Some((*moves.last()?, vec![step; moves.len()]))
    }

    /// Every outcome, with the fewest presses before the last fall if keys may be held to the wall.
    pub fn finesse(&self, start: Option<Piece>) -> BTreeMap<Outcome, usize> {
        let presses = [&STEPS[..], &[Button::Left, Button::Right].map(Press::ToWall)].concat();
        let mut states = Vec::from_iter(start.map(|piece| self.after_gravity((piece, Spin::None))));
        let mut seen = HashSet::<State>::from_iter(states.clone());
        let mut outcomes = BTreeMap::new();
        for count in 0.. {
            for (outcome, _) in states.iter().filter_map(|&state| self.last_fall(state)) {
                outcomes.entry(outcome).or_insert(count);
            }
            let next = states.iter().flat_map(|&state| {
                presses.iter().filter_map(move |&press| self.make(state, press))
            });
            states = next.map(|(state, _)| state).filter(|&state| seen.insert(state)).collect();
            if states.is_empty() {
                break;
            }
        }
        outcomes
    }

    /// What these presses and then the last fall lead to, and the steps that they stand for.
    pub fn follow(&self, start: Piece, presses: &[Press]) -> Option<(Outcome, Way)> {
        let mut state = self.after_gravity((start, Spin::None));
        let mut moves = Vec::new();
        for &press in presses {
            let (next, made) = self.make(state, press)?;
            state = next;
            moves.extend(made);
        }
        let (outcome, last_fall) = self.last_fall(state)?;
        Some((outcome, Way { moves, last_fall }))
    }

    /// Every outcome, with its path. Breadth first, paths come up in their order of preference.
    pub fn outcomes(&self, start: Option<Piece>) -> BTreeMap<Outcome, Way> {
        let start = start.map(|piece| self.after_gravity((piece, Spin::None)));
        let mut seen = HashSet::<State>::from_iter(start);
        let mut queue = VecDeque::from_iter(start.map(|state| (state, Vec::new())));
        let mut outcomes = BTreeMap::new();
        while let Some((state, moves)) = queue.pop_front() {
            if let Some((outcome, last_fall)) = self.last_fall(state) {
                outcomes.entry(outcome).or_insert_with(|| Way { moves: moves.clone(), last_fall });
            }
            for step in STEPS {
                let next = self.step(state, step).filter(|&next| seen.insert(next));
                queue.extend(next.map(|next| (next, [&moves[..], &[step]].concat())));
            }
        }
        outcomes
    }
}
