//! What the screen remembers of a game's events.

use std::time::Duration;

use tetris_core::{Events, Stats};

#[derive(Clone, Default)]
pub struct Scoreboard {
    pub stats: Stats,
    /// The last clear, spin or blast, and the game time since.
    feat: Option<(Events, Duration)>,
}

impl Scoreboard {
    pub fn new(stats: Stats) -> Self {
        Self { stats, feat: None }
    }

    pub fn note(&mut self, events: &Events) {
        self.stats.record(events);
        let blew_up = events.lock().is_some_and(|lock| lock.destroyed().len() > 0);
        if events.game_over().is_some() {
            // Time stops, and would leave a flash on the screen.
            self.feat = None;
        } else if blew_up || events.label().is_some() {
            self.feat = Some((*events, Duration::ZERO));
        } else if let Some((_, age)) = &mut self.feat {
            *age += events.elapsed().to_duration();
        }
    }

    /// The last events that are worth showing, if they are younger than `lifetime`.
    pub fn feat_within(&self, lifetime: Duration) -> Option<&Events> {
        self.feat.as_ref().filter(|(_, age)| *age < lifetime).map(|(events, _)| events)
    }
}
