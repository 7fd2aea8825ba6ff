//! One game from its countdown to its end, with its opponent.

use std::time::Duration;

use anyhow::Result;
use tetris_core::{AnyPlaythrough, Edit, Goal, Input};

use crate::opponent::Opponent;
use crate::scoreboard::Scoreboard;
use crate::setup::Setup;

const COUNTDOWN: Duration = Duration::from_secs(3);

pub struct Round {
    pub play: AnyPlaythrough,
    pub scoreboard: Scoreboard,
    pub opponent: Option<Opponent>,
    /// `None` if the game was resumed.
    pub seed: Option<u64>,
    countdown: Duration,
}

impl Round {
    pub fn deal(setup: &Setup) -> Result<Self> {
        let (play, seed) = setup.deal()?;
        Ok(Self { seed: Some(seed), ..Self::new(setup, play)? })
    }

    pub fn new(setup: &Setup, mut play: AnyPlaythrough) -> Result<Self> {
        let opponent = setup.versus.map(|level| Opponent::new(level, &play));
        if setup.handling != play.game().handling(play.rules()) {
            play.edit(Edit::Handling(setup.handling))?;
        }
        let is_race = play.progress().is_some_and(|progress| progress.goal.is_some());
        let is_timed = is_race || opponent.is_some() || play.rules().goal() != Goal::Endless;
        let countdown = if is_timed { COUNTDOWN } else { Duration::ZERO };
        Ok(Self { play, scoreboard: Scoreboard::default(), opponent, seed: None, countdown })
    }

    /// The seconds that are left of the countdown, rounded up.
    pub fn countdown(&self) -> Option<u64> {
        Some(self.countdown.as_millis().div_ceil(1000) as u64).filter(|&seconds| seconds > 0)
    }

    pub fn count_down(&mut self) {
        self.countdown = self.countdown.saturating_sub(self.play.rules().tick().to_duration());
    }

    /// Plays one tick of both sides, and says whether the player's piece has locked.
    pub fn tick(&mut self, input: Input) -> bool {
        self.countdown = Duration::ZERO;
        let events = self.play.tick(input);
        events.iter().for_each(|events| self.scoreboard.note(events));
        let lock = events.iter().find_map(|events| events.lock());
        if let Some(opponent) = &mut self.opponent {
            let rows = opponent.tick(self.play.rules(), lock.map_or(0, |lock| lock.sent()));
            self.play.receive_garbage(rows);
        }
        lock.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.play.game().is_over() || self.opponent.as_ref().is_some_and(|bot| bot.game.is_over())
    }
}
