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
const KEYS: [Button; 7] = [
    Button::Clockwise,
    Button::CounterClockwise,
    Button::HalfTurn,
    Button::Left,
    Button::Right,
    Button::SonicDrop,
    Button::SoftDrop,
];

/// A piece, and the spin that its last move earned.
pub type State = (Piece, Spin);

/// The cells that a piece locks on, and its spin.
pub type Outcome = (Vec<Cell>, Spin);

/// Sorts paths, with the one to be taken first.
pub fn preference(keys: &[Button]) -> impl Ord + use<> {
    let ranks = keys.iter().map(|key| KEYS.iter().position(|other| other == key));
    (keys.len(), Vec::from_iter(ranks))
}

pub struct Mover<'a> {
    pub set: &'a PieceSet<'a>,
    pub board: &'a Board,
    pub movement: Movement,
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
        if self.movement == Movement::InstantGravity { self.dropped(state) } else { state }
    }

    /// `None` if the key is blocked, or is not a move of this movement.
    fn press(&self, state: State, key: Button) -> Option<State> {
        let may_drop = self.movement == Movement::Free;
        let moved = match key {
            Button::Left => self.shifted(state.0, Direction::Left)?,
            Button::Right => self.shifted(state.0, Direction::Right)?,
            Button::SoftDrop if may_drop => self.shifted(state.0, Direction::Down)?,
            Button::SonicDrop if may_drop => self.dropped(state),
            Button::Clockwise => self.turned(state.0, Turn::Clockwise)?,
            Button::CounterClockwise => self.turned(state.0, Turn::CounterClockwise)?,
            Button::HalfTurn => self.turned(state.0, Turn::Half)?,
            _ => return None,
        };
        Some(self.after_gravity(moved))
    }

    fn hard_drop(&self, state: State) -> Outcome {
        let (piece, spin) = self.dropped(state);
        (sorted(self.set.cells(piece)), spin)
    }

    /// Where a press takes the piece, and the taps that would do the same.
    fn make(&self, state: State, press: Press) -> Option<(State, Vec<Button>)> {
        let (key, most) = match press {
            Press::ToWall(key) => (key, usize::MAX),
            Press::Tap(key) => (key, 1),
            _ => unreachable!(),
        };
        let moves = successors(self.press(state, key), |&state| self.press(state, key));
        let moves = Vec::from_iter(moves.take(most));
        Some((*moves.last()?, vec![key; moves.len()]))
    }

    /// Every outcome, with the fewest presses that lead to it if keys may be held to the wall.
    pub fn finesse(&self, start: Option<Piece>) -> BTreeMap<Outcome, usize> {
        let presses =
            [&KEYS.map(Press::Tap)[..], &[Button::Left, Button::Right].map(Press::ToWall)].concat();
        let mut states = Vec::from_iter(start.map(|piece| self.after_gravity((piece, Spin::None))));
        let (mut seen, mut outcomes) =
            (HashSet::<State>::from_iter(states.clone()), BTreeMap::new());
        for count in 1.. {
            states
                .iter()
                .for_each(|&state| _ = outcomes.entry(self.hard_drop(state)).or_insert(count));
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

    /// What these presses, of which the last is a hard drop, lead to, and the taps that they stand for.
    pub fn follow(&self, start: Piece, presses: &[Press]) -> Option<(Outcome, Vec<Button>)> {
        let (mut state, mut taps) = (self.after_gravity((start, Spin::None)), Vec::new());
        for &press in presses.strip_suffix(&[Press::Tap(Button::HardDrop)])? {
            let (next, made) = self.make(state, press)?;
            (state, taps) = (next, [taps, made].concat());
        }
        Some((self.hard_drop(state), [taps, vec![Button::HardDrop]].concat()))
    }

    /// Every outcome, with its path. Breadth first, paths come up in the order of [`preference`].
    pub fn outcomes(&self, start: Option<Piece>) -> BTreeMap<Outcome, Vec<Button>> {
        let start = start.map(|piece| self.after_gravity((piece, Spin::None)));
        let mut seen = HashSet::<State>::from_iter(start);
        let mut queue = VecDeque::from_iter(start.map(|state| (state, Vec::new())));
        let mut outcomes = BTreeMap::new();
        while let Some((state, keys)) = queue.pop_front() {
            let and = |key| [&keys[..], &[key]].concat();
            outcomes.entry(self.hard_drop(state)).or_insert_with(|| and(Button::HardDrop));
            for key in KEYS {
                let next = self.press(state, key).filter(|&next| seen.insert(next));
                queue.extend(next.map(|next| (next, and(key))));
            }
        }
        outcomes
    }
}
