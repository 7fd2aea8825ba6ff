//! A game that a person or the bot plays.

use anyhow::Result;
use tetris_bot::Bot;
use tetris_core::{Events, Game};

use crate::keyboard::Keyboard;
use crate::recording::Recording;
use crate::setup::Setup;

pub struct Play {
    pub setup: Setup,
    pub game: Game,
    /// A resumed game has none.
    pub seed: Option<u64>,
    pub keyboard: Keyboard,
    bot: Option<Bot>,
    recording: Option<Recording>,
}

impl Play {
    pub fn new(setup: Setup, saved: Option<Game>, reports_releases: bool) -> Result<Self> {
        let (new_game, seed) = setup.deal();
        let (game, seed) = saved.map_or((new_game, Some(seed)), |saved| (saved, None));
        let keyboard = Keyboard::new(reports_releases);
        let mut play = Self { setup, game, seed, keyboard, bot: None, recording: None };
        play.start_recording()?;
        Ok(play)
    }

    pub fn restart(&mut self) -> Result<()> {
        let (game, seed) = self.setup.deal();
        (self.game, self.seed) = (game, Some(seed));
        self.bot = self.bot.take().map(|_| Bot::new());
        self.keyboard.release_all();
        self.start_recording()
    }

    /// Plays one tick, unless the game is over.
    pub fn tick(&mut self) -> Result<Option<Events>> {
        if self.game.is_over() {
            return self.finish_recording().map(|()| None);
        }
        let rules = &self.setup.rules;
        let keys = self.keyboard.take(self.game.piece().is_some());
        let input = self.bot.as_mut().map_or(keys, |bot| bot.input(rules, &self.game));
        let events = self.game.advance(rules, input);
        // A recording that fails is dropped: what it has written is a replay that is cut short.
        if let Some(mut recording) = self.recording.take() {
            recording.record(input, &events)?;
            self.recording = Some(recording);
        }
        Ok(Some(events))
    }

    pub fn toggle_self_play(&mut self) {
        self.bot = self.bot.is_none().then(Bot::new);
    }

    pub fn plays_itself(&self) -> bool {
        self.bot.is_some()
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    pub fn finish_recording(&mut self) -> Result<()> {
        self.recording.take().map_or(Ok(()), |recording| recording.finish(&self.game))
    }

    fn start_recording(&mut self) -> Result<()> {
        self.recording = None;
        if let Some(path) = &self.setup.record_to {
            self.recording = Some(Recording::start(path, &self.setup.rules, &self.game)?);
        }
        Ok(())
    }
}
