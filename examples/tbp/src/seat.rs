//! One side of a match: who plays there, and how they choose a move.

use std::time::Duration;

use anyhow::{Result, anyhow};
use nix::sys::resource::UsageWho;
use tetris_bot::Bot;
use tetris_core::{AnyPlaythrough, Edit, Events, GameOver, Placement};

use crate::guest::{Guest, NoMove};
use crate::process::processor_time;
use crate::protocol::Move;
use crate::referee::{self, Legal};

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

/// A move that is about to be made.
pub struct Choice {
    pub edit: Edit,
    /// A guest's own words for it, and how many pieces it brings into view. There are none if it has a
    /// spin that the guest did not expect, which can leave that wrong about back-to-back.
    as_told: Option<(Move, usize)>,
}

impl Seat {
    pub fn new(name: &'static str, guest: Option<Guest>) -> Self {
        Self { name, guest, ..Self::default() }
    }

    pub fn choose(&mut self, play: &AnyPlaythrough) -> Result<Choice> {
        let Some(guest) = &mut self.guest else { return self.let_example_bot_choose(play) };
        let suggestions = guest.suggestions()?;
        let (chosen, Legal { hold, placement, as_claimed }) =
            self.first_legal(play, &suggestions)?;
        let dealt = if hold && play.game().held().is_none() { 2 } else { 1 };
        let as_told = as_claimed.then_some((chosen, dealt));
        Ok(Choice { edit: Edit::Play { hold, placement }, as_told })
    }

    /// Counts the move that was made, and tells a guest what has come of it.
    pub fn follow(
        &mut self,
        choice: &Choice,
        play: &AnyPlaythrough,
        events: &[Events],
    ) -> Result<()> {
        for lock in events.iter().filter_map(Events::lock) {
            self.pieces += 1;
            self.attack += u64::from(lock.attack());
        }
        let Some(guest) = self.guest.as_mut().filter(|_| !play.game().is_over()) else {
            return Ok(());
        };
        let has_garbage = events.iter().any(|events| events.garbage_entered() > 0);
        // A bot cannot work out what a mode has done, or that the queue of a puzzle is ending.
        let is_ending = play.game().previews().len() < play.rules().previews();
        let is_as_usual = !has_garbage && events.len() == 1 && !is_ending;
        match choice.as_told {
            Some((chosen, dealt)) if is_as_usual => guest.played(chosen, play.game(), dealt),
            _ => guest.restart(play),
        }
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

    /// It presses keys in a copy of the game, and the move is where the piece locks there.
    fn let_example_bot_choose(&mut self, play: &AnyPlaythrough) -> Result<Choice> {
        let before = processor_time(UsageWho::RUSAGE_SELF)?;
        let mut bot = Bot::new();
        let mut game = *play.game();
        let mut hold = false;
        let edit = loop {
            let events = game.advance(play.rules(), bot.input(play.rules(), &game));
            hold |= events.held();
            if let Some(lock) = events.lock() {
                let placement = Placement::new(lock.piece()).with_spin(lock.clear().spin());
                break Edit::Play { hold, placement };
            }
            if game.is_over() {
                break Edit::End(GameOver::BlockOut);
            }
        };
        self.processor_time += processor_time(UsageWho::RUSAGE_SELF)? - before;
        Ok(Choice { edit, as_told: None })
    }

    fn first_legal(
        &mut self,
        play: &AnyPlaythrough,
        moves: &[Result<Move, String>],
    ) -> Result<(Move, Legal)> {
        let mut first_refusal = None;
        for offer in moves {
            let offer = offer.as_ref().map_err(|why| format!("an unknown move: {why}"));
            let judged = offer.and_then(|&wanted| {
                let legal = referee::judge(play.rules(), play.game(), wanted);
                legal.map(|legal| (wanted, legal)).map_err(|why| format!("{wanted}: {why}"))
            });
            match judged {
                Ok(legal) => {
                    let number = play.game().pieces() + 1;
                    let refusal = first_refusal.map(|what| format!("at piece {number}: {what}"));
                    self.first_refusal = self.first_refusal.take().or(refusal);
                    return Ok(legal);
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
