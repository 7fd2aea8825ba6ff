//! A game that a person or the bot plays.

use anyhow::{Result, ensure};
use tetris_bot::Bot;
use tetris_common::{OutputFile, Recording};

use crate::args::Args;
use crate::keyboard::Keyboard;
use crate::round::Round;
use crate::save_file::{SaveFile, Saved};
use crate::saver::Saver;
use crate::setup::Setup;

pub struct Play {
    pub setup: Setup,
    pub round: Round,
    pub keyboard: Keyboard,
    pub recording: Option<Recording>,
    saver: Option<Saver>,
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
        let setup = Setup::new(args, saved.as_ref())?;
        let recording = args.record.as_deref().map(Recording::claim).transpose()?;

        // Dealt in any case, so that options which a restart cannot use are refused now.
        let new = Round::deal(&setup)?;
        let round = saved.map_or(Ok(new), |saved| Round::new(&setup, saved.table))?;
        let (keyboard, bot) = (Keyboard::default(), args.auto.then(Bot::new));
        let saver = save_file.map(Saver::new);
        Ok(Self { setup, round, keyboard, recording, saver, bot })
    }

    /// Writes both files, so that a full disk shows now and not after an hour of play.
    pub fn begin(&mut self) -> Result<()> {
        self.save()?;
        self.recording.as_mut().map_or(Ok(()), |to| to.start(&mut self.round.table))
    }

    /// If the replay cannot be completed or begun anew, the game stays as it is.
    pub fn restart(&mut self) -> Result<()> {
        let mut round = Round::deal(&self.setup)?;
        if let Some(recording) = &mut self.recording {
            recording.finish(&self.round.table)?;
            recording.start(&mut round.table)?;
        }
        self.round = round;
        self.bot = self.bot.take().map(|_| Bot::new());
        self.keyboard.release_all();
        Ok(())
    }

    /// Plays one tick, unless the game is over or has yet to start.
    ///
    /// A failed write does not stop play: each file catches up later, or fails in `finish`.
    pub fn tick(&mut self) {
        if self.round.table.is_over() {
            _ = self.finish_recording();
            return;
        }
        let rules = self.round.play().rules();
        let game = self.round.play().game();
        // Taken during the countdown too, so that only keys which stay down act at the start.
        let keys = self.keyboard.take(rules, game.piece().is_some());
        if self.countdown().is_some() {
            return self.round.count_down();
        }
        let input = self.bot.as_mut().map_or(keys, |bot| bot.input(rules, game));
        if self.round.tick(input) {
            _ = self.recording.as_mut().map(|to| to.catch_up(&mut self.round.table));
            if let Some(saver) = &self.saver {
                saver.store_soon(self.to_save());
            }
        }
    }

    /// The seconds until a timed game starts. The bot needs none.
    pub fn countdown(&self) -> Option<u64> {
        self.round.countdown().filter(|_| !self.plays_itself())
    }

    pub fn toggle_self_play(&mut self) {
        self.bot = self.bot.is_none().then(Bot::new);
    }

    pub fn plays_itself(&self) -> bool {
        self.bot.is_some()
    }

    pub fn is_resumed(&self) -> bool {
        self.round.seed.is_none()
    }

    /// Completes each file, whatever happens to the other. After a failure it can be tried again.
    pub fn finish(&mut self) -> Result<()> {
        let saved = self.save();
        saved.and(self.finish_recording())
    }

    fn save(&self) -> Result<()> {
        match &self.saver {
            Some(saver) => saver.store(self.to_save()),
            None => Ok(()),
        }
    }

    fn to_save(&self) -> Saved {
        Saved { table: self.round.table.clone(), versus: self.setup.versus }
    }

    fn finish_recording(&mut self) -> Result<()> {
        self.recording.as_mut().map_or(Ok(()), |recording| recording.finish(&self.round.table))
    }
}
