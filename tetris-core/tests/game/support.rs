//! A player who works the keys, and the positions that several topics use.

use tetris_core::{
    Button, Edit, Events, Field, Game, Gravity, Input, Lock, Piece, Rules, Sequence, Span,
};

/// The Guideline without gravity or delays, so that only keys move things.
pub const STILL: Rules = Rules::GUIDELINE.with_gravity(Gravity::OFF).with_clear_delay(Span::ZERO);

/// An O dropped from its spawn clears the bottom row, and no more.
pub const SINGLE: &str = "
    #.........
    ####..####";

pub fn field(picture: &str) -> Field {
    picture.parse().unwrap()
}

/// The same row, many times over.
pub fn rows(row: &str, count: usize) -> String {
    format!("{row}\n").repeat(count)
}

#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub rules: Rules<'a>,
    pub game: Game<Sequence>,
    keys: Input,
}

impl<'a> Player<'a> {
    pub fn new(rules: Rules<'a>, picture: &str, queue: &str) -> Self {
        Self::with_queue(rules, picture, queue.parse().unwrap())
    }

    pub fn with_queue(rules: Rules<'a>, picture: &str, queue: Sequence) -> Self {
        Self { rules, game: Game::from_position(&rules, field(picture), queue), keys: Input::NONE }
    }

    pub fn tick(&mut self) -> Events {
        self.game.advance(&self.rules, self.keys.take())
    }

    /// Makes an edit that the game must accept.
    pub fn edit(&mut self, edit: Edit) -> Events {
        self.game.edit(&self.rules, edit).unwrap()
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| _ = self.tick());
    }

    /// Puts a key down, before the next tick.
    pub fn press(&mut self, button: Button) {
        self.keys.set(button, true);
    }

    pub fn release(&mut self, button: Button) {
        self.keys.set(button, false);
    }

    /// Taps all the buttons in one tick.
    pub fn chord(&mut self, buttons: &[Button]) -> Events {
        buttons.iter().for_each(|&button| self.keys.tap(button));
        self.tick()
    }

    pub fn tap(&mut self, button: Button) -> Events {
        self.chord(&[button])
    }

    /// Taps one button a tick, and gives the events of the last.
    pub fn taps(&mut self, buttons: &[Button]) -> Events {
        buttons.iter().map(|&button| self.tap(button)).fold(Events::default(), |_, last| last)
    }

    /// Taps the buttons, then hard drops.
    pub fn drop_after(&mut self, buttons: &[Button]) -> Lock {
        self.taps(buttons);
        self.tap(Button::HardDrop).lock().unwrap()
    }

    pub fn piece(&self) -> Piece {
        self.game.piece().unwrap()
    }

    /// Plays `ticks` ticks, and gives those in which something happened, counted from 1.
    pub fn ticks_when(&mut self, ticks: u32, happened: fn(&Events) -> bool) -> Vec<u32> {
        (1..=ticks).filter(|_| happened(&self.tick())).collect()
    }

    /// Plays until something happens, and gives that tick, counted from 1.
    pub fn until(&mut self, happened: fn(&Events) -> bool) -> Option<u32> {
        (1..=10_000).find(|_| happened(&self.tick()))
    }
}

pub fn fell(events: &Events) -> bool {
    events.rows_fallen() > 0
}

pub fn locked(events: &Events) -> bool {
    events.lock().is_some()
}
