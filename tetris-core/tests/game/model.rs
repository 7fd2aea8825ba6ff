//! The Guideline at level 1 against a naive model that counts frames and moves cell by cell.

use proptest::collection::vec;
use proptest::prelude::*;
use tetris_core::{
    Board, Button, Direction, Game, Input, Kind, Levels, Piece, PieceSet, Rules, Span, Spin, Turn,
    clear_lines, place, rotate, shift, spawn,
};

use crate::properties::seeded;

const SET: &PieceSet = &PieceSet::SRS;

fn bottom(piece: Piece) -> i32 {
    SET.cells(piece).map(|(_, y)| y).min().unwrap()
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
    fn new(board: Board, kind: Kind) -> Self {
        let piece = spawn(SET, &board, kind).unwrap();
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

    /// Says whether the piece locks.
    fn frame(&mut self, tap: Option<Button>) -> bool {
        self.is_fresh = false;
        match tap {
            Some(Button::Left) => _ = self.shift(Direction::Left),
            Some(Button::Right) => _ = self.shift(Direction::Right),
            Some(Button::Clockwise) => _ = self.turn(Turn::Clockwise),
            Some(Button::CounterClockwise) => _ = self.turn(Turn::CounterClockwise),
            Some(Button::SonicDrop) => self.drop(40, 1),
            Some(Button::HardDrop) => {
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
        self.resets == 15 || self.frames_at_rest == 30
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_guideline_plays_as_the_model_does(
        seed: u64,
        script in vec((0..25_usize, 0..8_usize), 400),
    ) {
        let rules = Rules::GUIDELINE
            .with_clear_delay(Span::ZERO)
            .with_levels(Levels::Fixed).unwrap()
            .with_debris(4).unwrap()
            .with_button(Button::Hold, false);
        let mut game = Game::new(&rules, seed);
        let mut model = Model::new(*game.board(), game.piece().unwrap().kind());
        let mut score = 0;
        let taps = script.into_iter().flat_map(|(key, pause)| {
            // Hard drops are rare, so that lock down gets its turn.
            let button = Button::ALL[if key < 7 { key } else { [0, 1, 2, 3, 5, 6][key % 6] }];
            let pause = [0, 0, 0, 0, 1, 5, 29, 61][pause];
            [Some(button)].into_iter().chain(std::iter::repeat_n(None, pause))
        });
        for tap in taps {
            let events = game.advance(&rules, tap.map_or(Input::NONE, Input::from));
            prop_assert_eq!(events.lock().is_some(), model.frame(tap));
            if let Some(lock) = events.lock() {
                prop_assert_eq!((lock.piece(), lock.clear().spin()), (model.piece, model.spin));
                let Some(next) = game.piece() else { break };
                score += model.drop_points + lock.points();
                let (board, _) = clear_lines(&place(SET, &model.board, model.piece).unwrap());
                model = Model::new(board, next.kind());
            }
            prop_assert_eq!((game.piece(), game.board()), (Some(model.piece), &model.board));
            prop_assert_eq!(game.score(), score + model.drop_points);
        }
    }
}
