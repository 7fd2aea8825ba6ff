//! A game with its mode, and what the page keeps of their events.

use tetris_core::{EditError, Events, Game, Input, Rules, Stats};
use tetris_modes::Mode;

use crate::effects::Effects;

pub struct Play {
    pub game: Game,
    mode: Option<Box<dyn Mode>>,
    /// Why the game refused an edit of its mode. That ends it.
    pub refusal: Option<EditError>,
    pub stats: Stats,
    pub effects: Effects,
    /// The latest clear, until it is taken to be announced.
    pub label: Option<String>,
}

impl Play {
    pub fn new(rules: &Rules<'_>, mode: Option<Box<dyn Mode>>, seed: u64) -> Self {
        let (game, stats, effects) = (Game::new(rules, seed), Stats::new(), Effects::default());
        let mut play = Self { game, mode, refusal: None, stats, effects, label: None };
        play.let_mode_act(rules, Events::default());
        play
    }

    pub fn tick(&mut self, rules: &Rules<'_>, input: Input) {
        if self.refusal.is_none() {
            let events = self.game.advance(rules, input);
            self.note(events);
            self.let_mode_act(rules, events);
        }
    }

    fn let_mode_act(&mut self, rules: &Rules<'_>, mut events: Events) {
        while let Some(mode) = &mut self.mode {
            match mode.act(rules, &mut self.game, &mut events) {
                Ok(Some(_)) => self.note(events),
                Ok(None) => return,
                Err(refusal) => return self.refusal = Some(refusal),
            }
        }
    }

    fn note(&mut self, events: Events) {
        self.stats.record(&events);
        self.effects.start(events);
        if let Some(label) = events.label() {
            self.label = Some(format!("{label:#}"));
        }
    }
}
