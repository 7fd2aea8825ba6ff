//! One game or match, from its countdown to its end.

use std::time::Duration;

use anyhow::Result;
use tetris_bot::{Level, Opponent, Style};
use tetris_common::Table;
use tetris_core::{AnyPlaythrough, Edit, Goal, Input};

use crate::scoreboard::Scoreboard;
use crate::setup::Setup;

const COUNTDOWN: Duration = Duration::from_secs(3);

pub struct Round {
    /// The player has the first seat.
    pub table: Table,
    pub scoreboards: Vec<Scoreboard>,
    /// `None` if the game was resumed.
    pub seed: Option<u64>,
    opponent: Option<Opponent>,
    countdown: Duration,
}

impl Round {
    pub fn deal(setup: &Setup) -> Result<Self> {
        let (play, seed) = setup.deal()?;
        let seats = if setup.versus.is_some() { 2 } else { 1 };
        Ok(Self { seed: Some(seed), ..Self::new(setup, Table::new(play, seats)?)? })
    }

    pub fn new(setup: &Setup, mut table: Table) -> Result<Self> {
        let seats = table.seats().len();
        let play = &table.seats()[0];
        let seed = table.versus().and_then(|versus| versus.seed()).unwrap_or(0);
        let level = setup.versus.map(|level| Level::ALL[usize::from(level) - 1]);
        let opponent = level.map(|level| Opponent::new(level, Style::Attack, seed));

        let is_race = play.progress().is_some_and(|progress| progress.goal.is_some());
        let is_timed = is_race || opponent.is_some() || play.rules().goal() != Goal::Endless;
        let countdown = if is_timed { COUNTDOWN } else { Duration::ZERO };

        if setup.handling != play.game().handling(play.rules()) {
            let mut edits = vec![None; seats];
            edits[0] = Some(Edit::Handling(setup.handling));
            table.play(&edits)?;
        }
        let scoreboards = vec![Scoreboard::default(); seats];
        Ok(Self { table, scoreboards, seed: None, opponent, countdown })
    }

    /// The player's game.
    pub fn play(&self) -> &AnyPlaythrough {
        &self.table.seats()[0]
    }

    /// The seconds that are left of the countdown, rounded up.
    pub fn countdown(&self) -> Option<u64> {
        Some(self.countdown.as_millis().div_ceil(1000) as u64).filter(|&seconds| seconds > 0)
    }

    pub fn count_down(&mut self) {
        self.countdown = self.countdown.saturating_sub(self.play().rules().tick().to_duration());
    }

    /// Plays one tick, and says whether a piece has locked.
    pub fn tick(&mut self, input: Input) -> bool {
        self.countdown = Duration::ZERO;
        let mut inputs = vec![input];
        if let (Some(opponent), Some(play)) = (&mut self.opponent, self.table.seats().get(1)) {
            inputs.push(opponent.input(play.rules(), play.game()));
        }
        let events = self.table.tick(&inputs).expect("there is an input for each seat");
        for (scoreboard, events) in self.scoreboards.iter_mut().zip(&events) {
            events.iter().for_each(|events| scoreboard.note(events));
        }
        events.iter().flatten().any(|events| events.lock().is_some())
    }
}
