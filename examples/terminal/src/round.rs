//! One game from its countdown to its end, with its mode or its opponent.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tetris_common::Recording;
use tetris_core::{Edit, Events, Game, Goal, Input, Stats};
use tetris_modes::Mode;

use crate::note::ModeState;
use crate::opponent::Opponent;
use crate::save_file::Saved;
use crate::scoreboard::Scoreboard;
use crate::setup::Setup;
use crate::variant::Variant;

const COUNTDOWN: Duration = Duration::from_secs(3);

pub struct Round {
    pub game: Game,
    pub scoreboard: Scoreboard,
    pub opponent: Option<Opponent>,
    /// Of a resumed game, only the mode's is known.
    pub seed: u64,
    pub is_resumed: bool,
    variant: Variant,
    mode: Option<Box<dyn Mode>>,
    countdown: Duration,
    /// A replay starts from the game as it was dealt or loaded, and has these edits first.
    start: Game,
    opening: Vec<(Edit, Events)>,
}

impl Round {
    pub fn deal(setup: &Setup) -> Result<Self> {
        let (game, seed) = setup.deal();
        let mut round = Self::new(setup, game, seed, Stats::new())?;
        let (rules, mut events) = (&setup.variant.rules, Events::default());
        while let Some(mode) = &mut round.mode
            && let Some(edit) =
                mode.act(rules, &mut round.game, &mut events).context("the mode cannot start")?
        {
            round.opening.push((edit, events));
        }
        let replaces_board = round.opening.iter().any(|(edit, _)| matches!(edit, Edit::Field(_)));
        ensure!(setup.field.is_none() || !replaces_board, "--board: the mode would replace it");
        Ok(round)
    }

    pub fn resume(setup: &Setup, saved: Saved) -> Result<Self> {
        let mut round = Self::new(setup, saved.game, saved.mode_state.seed, saved.stats)?;
        if let Some(mode) = &mut round.mode {
            mode.resume(&round.game, saved.mode_state.done);
        }
        Ok(Self { is_resumed: true, ..round })
    }

    fn new(setup: &Setup, start: Game, seed: u64, stats: Stats) -> Result<Self> {
        let (variant, mut game, mut opening) = (setup.variant, start, Vec::new());
        if setup.handling != game.handling(&variant.rules) {
            let edit = Edit::Handling(setup.handling);
            opening.push((edit, game.edit(&variant.rules, edit)?));
        }
        let mode = variant.mode.map(|name| name.start(seed));
        let is_race = mode.as_ref().is_some_and(|mode| mode.race().is_some());
        let is_timed = is_race || setup.versus || variant.rules.goal() != Goal::Endless;
        Ok(Self {
            game,
            scoreboard: Scoreboard::new(stats),
            opponent: setup.versus.then(|| Opponent::new(start)),
            seed,
            is_resumed: false,
            variant,
            mode,
            countdown: if is_timed { COUNTDOWN } else { Duration::ZERO },
            start,
            opening,
        })
    }

    pub fn start_recording(&self, recording: &mut Recording) -> Result<()> {
        recording.start(&self.variant.rules, &self.start)?;
        self.opening.iter().try_for_each(|(edit, events)| recording.record_edit(*edit, events))
    }

    /// The seconds that are left of the countdown, rounded up.
    pub fn countdown(&self) -> Option<u64> {
        Some(self.countdown.as_millis().div_ceil(1000) as u64).filter(|&seconds| seconds > 0)
    }

    pub fn count_down(&mut self) {
        self.countdown = self.countdown.saturating_sub(self.variant.rules.tick().to_duration());
    }

    /// Plays one tick, with all that the mode and the opponent do in it.
    pub fn tick(&mut self, input: Input, mut recording: Option<&mut Recording>) {
        let rules = &self.variant.rules;
        let mut events = self.game.advance(rules, input);
        self.countdown = Duration::ZERO;
        self.scoreboard.note(&events);
        _ = recording.as_mut().map(|to| to.record(input, &events));

        if let Some(opponent) = &mut self.opponent
            && let rows @ 1.. = opponent.tick(rules, events.lock().map_or(0, |lock| lock.sent()))
        {
            self.game.receive_garbage(rows);
            recording.iter_mut().for_each(|to| to.record_garbage(rows));
        }
        while let Some(mode) = &mut self.mode
            && let Ok(Some(edit)) = mode.act(rules, &mut self.game, &mut events)
        {
            self.scoreboard.note(&events);
            _ = recording.as_mut().map(|to| to.record_edit(edit, &events));
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over() || self.opponent.as_ref().is_some_and(|bot| bot.game.is_over())
    }

    /// In a mode that is a race, how many rows are done, and how many there are.
    pub fn race(&self) -> Option<(u32, u32)> {
        self.mode.as_ref()?.race()
    }

    pub fn to_saved(&self) -> Saved {
        let mode_state = ModeState { seed: self.seed, done: self.race().map_or(0, |race| race.0) };
        let stats = self.scoreboard.stats.clone();
        Saved { variant: self.variant, game: self.game, stats, mode_state }
    }
}
