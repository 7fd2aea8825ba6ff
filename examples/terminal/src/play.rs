//! A game that a person or the bot plays.

use anyhow::{Result, ensure};
use tetris_bot::Bot;
use tetris_common::{OutputFile, Recording};
use tetris_core::{Events, Game};

use crate::args::Args;
use crate::keyboard::Keyboard;
use crate::save_file::SaveFile;
use crate::setup::Setup;

pub struct Play {
    pub setup: Setup,
    pub game: Game,
    /// A resumed game has none.
    pub seed: Option<u64>,
    pub keyboard: Keyboard,
    pub recording: Option<Recording>,
    save_file: Option<SaveFile>,
    bot: Option<Bot>,
}

impl Play {
    /// The game that the options ask for. Its files are checked, and not yet written.
    pub fn new(args: &Args) -> Result<Self> {
        if let (Some(save), Some(record)) = (&args.save, &args.record)
            && let (Ok(save), Ok(record)) = (OutputFile::new(save), OutputFile::new(record))
        {
            ensure!(save.path() != record.path(), "--save and --record need two different files");
        }
        let save_file = args.save.as_deref().map(SaveFile::claim).transpose()?;
        let saved = save_file.as_ref().map(SaveFile::load).transpose()?.flatten();
        let setup = Setup::new(args, saved.map(|(rules, _)| rules))?;
        let recording = args.record.as_deref().map(Recording::claim).transpose()?;

        let (new_game, seed) = setup.deal();
        let (game, seed) = saved.map_or((new_game, Some(seed)), |(_, saved)| (saved, None));
        let (keyboard, bot) = (Keyboard::default(), args.auto.then(Bot::new));
        Ok(Self { setup, game, seed, keyboard, recording, save_file, bot })
    }

    /// Writes both files, so that a full disk shows now and not after an hour of play.
    pub fn begin(&mut self) -> Result<()> {
        self.save()?;
        self.recording.as_mut().map_or(Ok(()), |to| to.start(&self.setup.rules, &self.game))
    }

    /// If the replay cannot be completed or begun anew, the game stays as it is.
    pub fn restart(&mut self) -> Result<()> {
        let (game, seed) = self.setup.deal();
        if let Some(recording) = &mut self.recording {
            recording.finish(&self.game)?;
            recording.start(&self.setup.rules, &game)?;
        }
        (self.game, self.seed) = (game, Some(seed));
        self.bot = self.bot.take().map(|_| Bot::new());
        self.keyboard.release_all();
        Ok(())
    }

    /// Plays one tick, unless the game is over.
    ///
    /// A failed write does not stop play: the recording catches up later, or fails in `finish`.
    pub fn tick(&mut self) -> Option<Events> {
        if self.game.is_over() {
            _ = self.finish_recording();
            return None;
        }
        let rules = &self.setup.rules;
        let keys = self.keyboard.take(self.game.piece().is_some());
        let input = self.bot.as_mut().map_or(keys, |bot| bot.input(rules, &self.game));
        let events = self.game.advance(rules, input);
        if let Some(recording) = &mut self.recording {
            _ = recording.record(input, &events);
        }
        Some(events)
    }

    pub fn toggle_self_play(&mut self) {
        self.bot = self.bot.is_none().then(Bot::new);
    }

    pub fn plays_itself(&self) -> bool {
        self.bot.is_some()
    }

    pub fn is_resumed(&self) -> bool {
        self.seed.is_none()
    }

    /// Completes each file, whatever happens to the other. After a failure it can be tried again.
    pub fn finish(&mut self) -> Result<()> {
        let saved = self.save();
        saved.and(self.finish_recording())
    }

    fn save(&mut self) -> Result<()> {
        self.save_file.as_mut().map_or(Ok(()), |file| file.store(&self.setup.rules, &self.game))
    }

    fn finish_recording(&mut self) -> Result<()> {
        self.recording.as_mut().map_or(Ok(()), |recording| recording.finish(&self.game))
    }
}
