//! A game or a match, piece by piece.

use anyhow::{Context, Result, bail};
use tetris_common::Recording;
use tetris_core::{OwnedRules, Playthrough};

use crate::guest::Guest;
use crate::opponent::Opponent;
use crate::protocol::Move;
use crate::referee::{self, Played};

pub struct Host {
    pub play: Playthrough,
    pub opponent: Option<Opponent>,
    pub recording: Option<Recording>,
    pub refused: u64,
    /// Which move was the first to be refused, and why.
    pub first_refusal: Option<String>,
}

impl Host {
    pub fn new(rules: OwnedRules, seed: u64, versus: bool) -> Self {
        let play = Playthrough::new(rules, seed);
        let opponent = versus.then(|| Opponent::new(*play.game()));
        Self { play, opponent, recording: None, refused: 0, first_refusal: None }
    }

    /// Plays until `pieces` have locked or a game ends.
    pub fn run(&mut self, guest: &mut Guest, pieces: u32) -> Result<()> {
        if let Some(recording) = &mut self.recording {
            recording.start(&mut self.play)?;
        }
        guest.start(self.play.game())?;
        while self.play.game().pieces() < pieces && !self.is_over() {
            let number = self.play.game().pieces() + 1;
            self.take_turn(guest).with_context(|| format!("at piece {number}"))?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.play.game().is_over()
            || self.opponent.as_ref().is_some_and(|other| other.game.is_over())
    }

    fn take_turn(&mut self, guest: &mut Guest) -> Result<()> {
        let hold_was_empty = self.play.game().held().is_none();
        let (chosen, Played { hold, events, as_claimed }) =
            self.play_first_legal(&guest.suggestions()?)?;
        let sent = events.lock().map_or(0, |lock| lock.sent());
        let rows = self.opponent.as_mut().map_or(0, |other| other.answer(self.play.rules(), sent));
        self.play.receive_garbage(rows);
        if let Some(recording) = &mut self.recording {
            recording.catch_up(&mut self.play)?;
        }
        if self.play.game().is_over() {
            return Ok(());
        }

        // A spin that the bot did not expect can leave it wrong about back-to-back.
        if events.garbage_entered() > 0 || !as_claimed {
            guest.restart(self.play.game())
        } else {
            guest.played(chosen, self.play.game(), if hold && hold_was_empty { 2 } else { 1 })
        }
    }

    fn play_first_legal(&mut self, moves: &[Move]) -> Result<(Move, Played)> {
        let mut first_refusal = None;
        for &wanted in moves {
            match referee::play(&mut self.play, wanted) {
                Ok(played) => {
                    let number = self.play.game().pieces();
                    let refusal = first_refusal.map(|what| format!("at piece {number}: {what}"));
                    self.first_refusal = self.first_refusal.take().or(refusal);
                    return Ok((wanted, played));
                }
                Err(why) => {
                    self.refused += 1;
                    first_refusal.get_or_insert_with(|| format!("{wanted}: {why}"));
                }
            }
        }
        let (count, first) = (moves.len(), first_refusal.unwrap_or_default());
        bail!("the bot offered only illegal moves, {count} in all; the first was {first}")
    }
}
