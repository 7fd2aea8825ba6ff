//! The conversation with the hosted bot: what is said when, and how long an answer may take.

use std::ffi::OsString;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tetris_common::escape;
use tetris_core::{AnyPlaythrough, Game};

use crate::process::Process;
use crate::protocol::{BotMessage, HostMessage, Move, Position, Randomizer, queue};

/// The pause before a bot that has no move yet is asked again.
const RETRY: Duration = Duration::from_millis(2);
const EXCERPT_CHARS: usize = 120;

#[derive(Clone, Copy)]
pub struct Pace {
    /// The time that a bot has before it is asked for a move.
    pub think: Duration,
    /// The time that it has for an answer.
    pub timeout: Duration,
    /// Whether it is paused from its answer to its next turn, as it must be in a match.
    pub takes_turns: bool,
}

/// The bot runs and answers, but has no legal move. It says why.
#[derive(Debug)]
pub struct NoMove(pub String);

impl fmt::Display for NoMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub struct Guest {
    process: Process,
    pace: Pace,
    has_rules: bool,
}

impl Guest {
    pub fn launch(command: &[OsString], pace: Pace) -> Result<Self> {
        Ok(Self { process: Process::start(command)?, pace, has_rules: false })
    }

    /// Who the bot says it is.
    pub fn introduction(&mut self) -> Result<String> {
        self.expect("`info`", self.deadline(), |message| match message {
            BotMessage::Info { name, version, author } => {
                Some(excerpt(&format!("{name} {version}, by {author}")))
            }
            _ => None,
        })
    }

    /// Agrees on the rules if this is the first game, and tells the bot the position.
    pub fn start(&mut self, play: &AnyPlaythrough) -> Result<()> {
        if !self.has_rules {
            let randomizer = Randomizer::of(play.rules(), play.game()).name();
            self.send(&HostMessage::Rules { randomizer })?;
            let ready = |message| matches!(message, BotMessage::Ready).then_some(());
            self.expect("`ready`", self.deadline(), ready)?;
            self.has_rules = true;
        }
        self.process.set_paused(self.pace.takes_turns);
        self.send(&HostMessage::Start(Position::of(play.rules(), play.game())))
    }

    pub fn stop(&mut self) -> Result<()> {
        self.send(&HostMessage::Stop)
    }

    /// Tells the bot of a change that it cannot work out, such as garbage.
    pub fn restart(&mut self, play: &AnyPlaythrough) -> Result<()> {
        self.stop()?;
        self.send(&HostMessage::Start(Position::of(play.rules(), play.game())))
    }

    /// At least one move, the best first. One that cannot be read gives the reason.
    pub fn suggestions(&mut self) -> Result<Vec<Result<Move, String>>> {
        self.process.set_paused(false);
        self.process.wait(self.pace.think)?;
        let (deadline, wanted) = (self.deadline(), "`suggestion` with a move");
        let moves = loop {
            self.send(&HostMessage::Suggest)?;
            let moves = self.expect(wanted, self.deadline(), |message| match message {
                BotMessage::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() || Instant::now() >= deadline {
                break moves;
            }
            self.process.wait(RETRY)?;
        };
        self.process.set_paused(self.pace.takes_turns);
        ensure!(!moves.is_empty(), NoMove(self.too_late(wanted)));
        let read = |text| serde_json::from_value(text).map_err(|why| excerpt(&why.to_string()));
        Ok(moves.into_iter().map(read).collect())
    }

    /// Tells the bot of its move, and of the `dealt` pieces that then came into view.
    pub fn played(&mut self, chosen: Move, game: &Game, dealt: usize) -> Result<()> {
        // The bot's own words: the library may name the same cells by another orientation.
        self.send(&HostMessage::Play { r#move: chosen })?;
        let queue = queue(game);
        let mut new = queue.iter().skip(queue.len().saturating_sub(dealt));
        new.try_for_each(|&piece| self.send(&HostMessage::NewPiece { piece }))
    }

    /// Says whether the bot has left by itself.
    pub fn quit(mut self) -> Result<bool> {
        self.send(&HostMessage::Quit)?;
        self.process.set_paused(false);
        self.process.let_exit()
    }

    fn deadline(&self) -> Instant {
        Instant::now() + self.pace.timeout
    }

    fn send(&mut self, message: &HostMessage) -> Result<()> {
        self.process.write_line(&serde_json::to_string(message)?)
    }

    /// Waits for the next message of a known type, which must be one that `pick` takes.
    fn expect<T>(
        &mut self,
        wanted: &str,
        deadline: Instant,
        pick: impl FnOnce(BotMessage) -> Option<T>,
    ) -> Result<T> {
        while let Some(line) = self.process.read_line(deadline)? {
            let line = line.trim_start_matches('\u{feff}').trim();
            if line.is_empty() {
                continue;
            }
            let unwanted = || format!("the bot printed `{}` in place of {wanted}", excerpt(line));
            let parsed = serde_json::from_str(line);
            match parsed.map_err(|why| anyhow!(excerpt(&why.to_string()))).with_context(unwanted)? {
                BotMessage::Unknown => {}
                BotMessage::Error { reason } => bail!("the bot cannot play: {}", excerpt(&reason)),
                message => return pick(message).with_context(unwanted),
            }
        }
        bail!(self.too_late(wanted))
    }

    fn too_late(&self, wanted: &str) -> String {
        format!("the bot sent no {wanted} within {:?} (see --timeout)", self.pace.timeout)
    }
}

/// As much of the bot's text as a message has room for, safe to print.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => escape(&text[..end]) + "...",
        None => escape(text),
    }
}
