//! The Guideline at level 1, in any well and with any handling, against a naive model that counts
//! frames and moves cell by cell.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tetris_core::{
    Board, Button, Direction, Edit, Game, Input, Kind, Levels, Piece, PieceSet, Rules, Span, Spin,
    Turn, Well, clear_lines, fits, place, rotate, shift, spawn,
};

use crate::properties::seeded;

const SET: &PieceSet = &PieceSet::SRS;

fn bottom(piece: Piece) -> i32 {
    SET.cells(piece).map(|(_, y)| y).min().unwrap()
}

/// A handling in whole frames.
#[derive(Clone, Copy, Debug)]
struct Feel {
    das: u32,
    arr: u32,
    das_cut: u32,
    misdrop_guard: u32,
}

/// What outlasts a piece.
struct Hands {
    feel: Feel,
    /// The sideways key that is down, and the frames until it repeats.
    held: Option<(Direction, u32)>,
    at_the_wall: bool,
    frames_since_guarded_lock: u32,
}

impl Hands {
    fn cut_das(&mut self) {
        if let Some((_, wait)) = self.held.as_mut().filter(|_| self.at_the_wall) {
            *wait = self.feel.das_cut.max(*wait);
        }
    }

    fn adopt(&mut self, feel: Feel) {
        self.feel = feel;
        if let Some((_, wait)) = &mut self.held {
            *wait = feel.das.max(feel.arr).max(feel.das_cut).min(*wait);
        }
    }
}

/// One piece, from its spawn to its lock.
struct Model {
    board: Board,
    piece: Piece,
    spin: Spin,
    drop_points: u64,
    frames_in_air: u32,
    frames_at_rest: u32,
    lowest: i32,
    has_landed: bool,
    resets: u32,
    is_fresh: bool,
}

impl Model {
    fn new(rules: &Rules<'_>, board: Board, kind: Kind) -> Self {
        let piece = spawn(rules.pieces(), &board, kind).unwrap();
        Self {
            board,
            piece,
            spin: Spin::None,
            drop_points: 0,
            frames_in_air: 0,
            frames_at_rest: 0,
            lowest: bottom(piece),
            has_landed: shift(SET, &board, piece, Direction::Down).is_none(),
            resets: 0,
            is_fresh: false,
        }
    }

    fn go(&mut self, to: Option<(Piece, Spin)>, by_hand: bool) -> bool {
        let Some(to) = to else { return false };
        (self.piece, self.spin) = to;
        if by_hand && self.has_landed && self.resets < 15 {
            (self.resets, self.frames_at_rest, self.is_fresh) = (self.resets + 1, 0, true);
        }
        if bottom(self.piece) < self.lowest {
            self.lowest = bottom(self.piece);
            (self.resets, self.frames_at_rest, self.is_fresh) = (0, 0, true);
        }
        true
    }

    fn shift(&mut self, to: Direction) -> bool {
        let moved = shift(SET, &self.board, self.piece, to);
        self.go(moved.map(|piece| (piece, Spin::None)), to != Direction::Down)
    }

    fn turn(&mut self, turn: Turn) -> bool {
        let turned = rotate(SET, &self.board, self.piece, turn);
        self.go(turned.map(|turned| (turned.piece(), turned.spin())), true)
    }

    fn drop(&mut self, rows: usize, points: u64) {
        self.drop_points +=
            points * (0..rows).filter(|_| self.shift(Direction::Down)).count() as u64;
    }

    /// A row of garbage comes, and carries the piece up if it reaches it.
    fn raise(&mut self, well: Well, hole: i32) {
        let row = ((1 << well.width()) - 1) ^ 1 << hole;
        let rows = [&[row], &self.board.rows()[..]].concat();
        self.board = Board::from_rows(&rows).unwrap().in_well(well).unwrap();
        if !fits(SET, &self.board, self.piece) {
            (self.piece, self.lowest) = (self.piece.moved(0, 1), self.lowest + 1);
        }
    }

    fn sideways(&mut self, hands: &mut Hands, pressed: Option<Direction>) {
        let Feel { das, arr, das_cut, .. } = hands.feel;
        let was_blocked = match (&mut hands.held, pressed) {
            (held, Some(side)) => {
                held.iter_mut().for_each(|(_, wait)| *wait = das);
                !self.shift(side) && held.is_some()
            }
            (Some((_, wait @ 2..)), None) => return *wait -= 1,
            (Some((side, wait)), None) => {
                let shifts = if arr == 0 { 10 } else { 1 };
                let was_blocked = !(0..shifts).all(|_| self.shift(*side));
                *wait = if was_blocked { 1 } else { arr };
                was_blocked
            }
            (None, None) => false,
        };
        hands.at_the_wall = was_blocked && das_cut > 0;
    }

    /// Says whether the piece locks.
    fn frame(&mut self, hands: &mut Hands, tap: Option<Button>) -> bool {
        self.is_fresh = false;
        hands.frames_since_guarded_lock += 1;
        self.sideways(hands, tap.and_then(side));
        match tap {
            Some(Button::Clockwise) if self.turn(Turn::Clockwise) => hands.cut_das(),
            Some(Button::CounterClockwise) if self.turn(Turn::CounterClockwise) => hands.cut_das(),
            Some(Button::SonicDrop) => self.drop(40, 1),
            Some(Button::HardDrop)
                if hands.frames_since_guarded_lock > hands.feel.misdrop_guard =>
            {
                self.drop(40, 2);
                return true;
            }
            _ => {}
        }
        self.frames_in_air += 1;
        let soft = tap == Some(Button::SoftDrop);
        if soft || self.frames_in_air == 60 {
            self.frames_in_air = 0;
            self.drop(1, soft.into());
        }
        if shift(SET, &self.board, self.piece, Direction::Down).is_some() {
            return false;
        }
        (self.has_landed, self.frames_in_air) = (true, 0);
        self.frames_at_rest += u32::from(!self.is_fresh);
        let locks = self.resets == 15 || self.frames_at_rest == 30;
        if locks && hands.feel.misdrop_guard > 0 {
            hands.frames_since_guarded_lock = 0;
        }
        locks
    }
}

fn side(button: Button) -> Option<Direction> {
    match button {
        Button::Left => Some(Direction::Left),
        Button::Right => Some(Direction::Right),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Tap(Button),
    /// Presses left or right, and keeps it down until a sideways key is next used.
    Hold(Button),
    Raise(i32),
    Adopt(Feel),
    Wait,
}

fn act() -> impl Strategy<Value = Act> {
    let feel = (1..12_u32, 0..4_u32, 0..6_u32, select(&[0, 7, 40][..]));
    prop_oneof![
        // Hard drops are rare, so that lock down gets its turn.
        20 => select(&[0, 1, 2, 3, 5, 6][..]).prop_map(|index| Act::Tap(Button::ALL[index])),
        1 => Just(Act::Tap(Button::HardDrop)),
        3 => select(&[Button::Left, Button::Right][..]).prop_map(Act::Hold),
        1 => (0..40).prop_map(Act::Raise),
        1 => feel.prop_map(|(das, arr, das_cut, misdrop_guard)| Act::Adopt(Feel { das, arr, das_cut, misdrop_guard })),
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_guideline_plays_as_the_model_does(
        seed: u64,
        (width, height) in prop_oneof![Just((10, 20)), (4..=10, 4..=36)],
        script in vec((act(), select(&[0, 0, 0, 0, 1, 5, 29, 61][..])), 400),
    ) {
        let well = Well::new(width, height).unwrap();
        let rules = Rules::GUIDELINE
            .with_well(well).unwrap()
            .with_clear_delay(Span::ZERO)
            .with_levels(Levels::Fixed).unwrap()
            .with_debris(height as u32 / 5).unwrap()
            .with_button(Button::Hold, false);
        let (mut game, mut keys, mut score) = (Game::new(&rules, seed), Input::NONE, 0);
        let mut model = Model::new(&rules, *game.board(), game.piece().unwrap().kind());
        let feel = Feel { das: 10, arr: 2, das_cut: 0, misdrop_guard: 0 };
        let mut hands = Hands { feel, held: None, at_the_wall: false, frames_since_guarded_lock: 99 };
        let acts = script.into_iter().flat_map(|(act, pause)| [act].into_iter().chain(std::iter::repeat_n(Act::Wait, pause)));
        for act in acts {
            let mut tap = None;
            match act {
                Act::Tap(button) | Act::Hold(button) => {
                    if let Some(side) = side(button) {
                        keys = Input::NONE;
                        hands.held = matches!(act, Act::Hold(_)).then_some((side, 0));
                        keys.set(button, hands.held.is_some());
                    }
                    keys.tap(button);
                    tap = Some(button);
                }
                Act::Raise(column) => {
                    let (rows, hole) = (1, column % width);
                    if game.edit(&rules, Edit::RaiseGarbage { rows, hole }).unwrap().game_over().is_some() {
                        break;
                    }
                    model.raise(well, hole);
                }
                Act::Adopt(feel) => {
                    let own = rules.handling()
                        .with_das(Span::frames(feel.das))
                        .with_arr(Span::frames(feel.arr))
                        .with_das_cut(Span::frames(feel.das_cut))
                        .with_misdrop_guard(Span::frames(feel.misdrop_guard));
                    game.edit(&rules, Edit::Handling(own)).unwrap();
                    hands.adopt(feel);
                }
                Act::Wait => {}
            }
            let events = game.advance(&rules, keys.take());
            prop_assert_eq!(events.lock().is_some(), model.frame(&mut hands, tap));
            if let Some(lock) = events.lock() {
                prop_assert_eq!((lock.piece(), lock.clear().spin()), (model.piece, model.spin));
                let Some(next) = game.piece() else { break };
                score += model.drop_points + lock.points();
                let (board, _) = clear_lines(&place(SET, &model.board, model.piece).unwrap());
                model = Model::new(&rules, board, next.kind());
                hands.cut_das();
            }
            prop_assert_eq!((game.piece(), game.board()), (Some(model.piece), &model.board));
            prop_assert_eq!(game.score(), score + model.drop_points);
        }
    }
}
