//! A playthrough, and what the page keeps of its events.

use tetris_core::Input;
use tetris_modes::AnyPlaythrough;

use crate::effects::Effects;

pub struct Play {
    pub playthrough: AnyPlaythrough,
    pub effects: Effects,
    /// The latest clear, until it is taken to be announced.
    pub label: Option<String>,
}

impl Play {
    pub fn new(playthrough: AnyPlaythrough) -> Self {
        Self { playthrough, effects: Effects::default(), label: None }
    }

    pub fn tick(&mut self, input: Input) {
        for &events in self.playthrough.tick(input) {
            self.effects.start(events);
            if let Some(label) = events.label() {
                self.label = Some(format!("{label:#}"));
            }
        }
    }
}
