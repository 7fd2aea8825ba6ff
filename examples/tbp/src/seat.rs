//! One side of a match: who plays there, and one turn of theirs.

use std::time::Duration;

use anyhow::{Result, anyhow};
use nix::sys::resource::UsageWho;
use tetris_bot::Bot;
use tetris_core::{Lock, Playthrough};

use crate::guest::{Guest, NoMove};
use crate::process::processor_time;
use crate::protocol::Move;
use crate::referee::{self, Played};

/// A player, and its totals over all games so far.
#[derive(Default)]
pub struct Seat {
    /// What reports call it.
    pub name: &'static str,
    /// Without one, the example bot plays here.
    pub guest: Option<Guest>,
    pub wins: u32,
    /// Games that it lost for want of a legal move.
    pub forfeits: u32,
    pub pieces: u64,
    /// In rows, before cancelling.
    pub attack: u64,
    /// That of a guest is known only once it has left.
    pub processor_time: Duration,
    /// If so, the time of its children is lost.
    pub was_killed: bool,
    pub refused: u64,
    /// Which move was the first to be refused, and why.
    pub first_refusal: Option<String>,
}

impl Seat {
    pub fn new(name: &'static str, guest: Option<Guest>) -> Self {
        Self { name, guest, ..Self::default() }
    }

    /// Plays until one piece has locked or the game has ended, and gives the rows that this sends.
    pub fn take_turn(&mut self, play: &mut Playthrough) -> Result<u32> {
        let lock = match self.guest.take() {
            Some(mut guest) => {
                let lock = self.ask(&mut guest, play);
                self.guest = Some(guest);
                lock?
            }
            None => self.press_keys(play)?,
        };
        self.pieces += u64::from(lock.is_some());
        self.attack += lock.map_or(0, |lock| lock.attack().into());
        Ok(lock.map_or(0, |lock| lock.sent()))
    }

    pub fn leave(&mut self) -> Result<()> {
        if let Some(guest) = self.guest.take() {
            // The system adds a child's time to ours when we have waited for it.
            let before = processor_time(UsageWho::RUSAGE_CHILDREN)?;
            self.was_killed = !guest.quit()?;
            self.processor_time = processor_time(UsageWho::RUSAGE_CHILDREN)? - before;
        }
        Ok(())
    }

    fn press_keys(&mut self, play: &mut Playthrough) -> Result<Option<Lock>> {
        let (before, mut bot) = (processor_time(UsageWho::RUSAGE_SELF)?, Bot::new());
        let mut lock = None;
        while lock.is_none() && !play.game().is_over() {
            lock = play.tick(bot.input(play.rules(), play.game()))[0].lock();
        }
        self.processor_time += processor_time(UsageWho::RUSAGE_SELF)? - before;
        Ok(lock)
    }

    fn ask(&mut self, guest: &mut Guest, play: &mut Playthrough) -> Result<Option<Lock>> {
        let hold_was_empty = play.game().held().is_none();
        let (chosen, Played { hold, events, as_claimed }) =
            self.play_first_legal(play, &guest.suggestions()?)?;
        if play.game().is_over() {
            return Ok(events.lock());
        }
        // A spin that the bot did not expect can leave it wrong about back-to-back.
        if events.garbage_entered() > 0 || !as_claimed {
            guest.restart(play)?;
        } else {
            guest.played(chosen, play.game(), if hold && hold_was_empty { 2 } else { 1 })?;
        }
        Ok(events.lock())
    }

    fn play_first_legal(
        &mut self,
        play: &mut Playthrough,
        moves: &[Result<Move, String>],
    ) -> Result<(Move, Played)> {
        let mut first_refusal = None;
        for offer in moves {
            let offer = offer.as_ref().map_err(|why| format!("an unknown move: {why}"));
            let played = offer.and_then(|&wanted| {
                let played = referee::play(play, wanted);
                played.map(|played| (wanted, played)).map_err(|why| format!("{wanted}: {why}"))
            });
            match played {
                Ok(played) => {
                    let number = play.game().pieces();
                    let refusal = first_refusal.map(|what| format!("at piece {number}: {what}"));
                    self.first_refusal = self.first_refusal.take().or(refusal);
                    return Ok(played);
                }
                Err(why) => {
                    self.refused += 1;
                    first_refusal.get_or_insert(why);
                }
            }
        }
        let (count, first) = (moves.len(), first_refusal.unwrap_or_default());
        let why =
            format!("the bot offered only illegal moves, {count} in all; the first was {first}");
        Err(anyhow!(NoMove(why)))
    }
}
