//! What the screen remembers of a game's events.

use std::time::Duration;

use tetris_core::{Events, Span};

/// By this age a feat no longer flashes, and is still named.
const SETTLED: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Scoreboard {
    /// The last clear, spin or blast, and the game time since.
    feat: Option<(Events, Duration)>,
}

impl Scoreboard {
    pub fn note(&mut self, events: &Events) {
        let blew_up = events.lock().is_some_and(|lock| lock.destroyed().len() > 0);
        let is_feat = blew_up || events.label().is_some();
        if events.game_over().is_some() {
            // Time stops, and would leave a flash on the screen.
            self.feat = None;
        } else if events.lock().is_some() && events.elapsed() == Span::ZERO {
            // So would a replay of moves, in which no time passes.
            self.feat = is_feat.then_some((*events, SETTLED));
        } else if is_feat {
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

#[cfg(test)]
mod tests {
    use tetris_core::{Edit, Game, Rules, Sequence, placements};

    use super::*;

    #[test]
    fn the_clear_of_a_move_is_named_until_the_next_move_and_does_not_flash() {
        let (rules, queue) = (Rules::MODERN, "IOO".parse::<Sequence>().unwrap());
        let mut game = Game::from_position(&rules, "###....###".parse().unwrap(), queue);
        let mut scoreboard = Scoreboard::default();
        for is_named in [true, false] {
            let places = placements(rules.pieces(), game.board(), game.piece().unwrap());
            let top = |piece| rules.pieces().cells(piece).map(|(_, y)| y).max();
            let placement = places.into_iter().min_by_key(|at| top(at.piece())).unwrap();
            scoreboard.note(&game.edit(&rules, Edit::Play { hold: false, placement }).unwrap());
            assert_eq!(scoreboard.feat_within(Duration::from_secs(2)).is_some(), is_named);
            assert!(scoreboard.feat_within(Duration::from_millis(400)).is_none());
        }
    }
}
