//! A game or a match, piece by piece.

use anyhow::{Context, Result};
use tetris_common::{Recording, Table};
use tetris_core::{Outcome, OwnedRules, Playthrough};

use crate::guest::NoMove;
use crate::seat::{Choice, Seat};

pub struct Host {
    /// The hosted bot, and its rival if it has one.
    pub seats: Vec<Seat>,
    pub rules: OwnedRules,
    /// A game ends undecided once each side has locked this many.
    pub pieces: u32,
    pub recording: Option<Recording>,
}

/// How one game went.
pub struct Played {
    pub table: Table,
    /// Why the loser had no move, if that ended the game.
    pub forfeit: Option<String>,
}

impl Played {
    pub fn winner(&self) -> Option<usize> {
        match self.table.versus()?.outcome()? {
            Outcome::Winner(seat) => Some(seat),
            Outcome::Draw => None,
        }
    }
}

impl Host {
    /// Plays one game.
    pub fn run(&mut self, seed: u64) -> Result<Played> {
        let new = Playthrough::new(self.rules.clone(), seed).with_mode(None)?;
        let mut played = Played { table: Table::new(new, self.seats.len())?, forfeit: None };
        let outcome = self.play_out(&mut played);
        // Even after an error, when the replay shows what led up to it.
        let recorded = self.recording.as_mut().map_or(Ok(()), |to| to.finish(&played.table));
        outcome.and(recorded)?;
        for guest in self.seats.iter_mut().filter_map(|seat| seat.guest.as_mut()) {
            guest.stop()?;
        }
        if let Some(winner) = played.winner() {
            self.seats[winner].wins += 1;
        }
        Ok(played)
    }

    fn play_out(&mut self, played: &mut Played) -> Result<()> {
        if let Some(recording) = &mut self.recording {
            recording.start(&mut played.table)?;
        }
        for (seat, play) in self.seats.iter_mut().zip(played.table.seats()) {
            if let Some(guest) = &mut seat.guest {
                guest.start(play)?;
            }
        }
        for number in 1..=self.pieces {
            if played.table.is_over() || played.forfeit.is_some() {
                break;
            }
            self.play_turn(played, number)?;
            if let Some(recording) = &mut self.recording {
                recording.catch_up(&mut played.table)?;
            }
        }
        Ok(())
    }

    /// Each side chooses while the other is paused, and then both move at once.
    fn play_turn(&mut self, played: &mut Played, number: u32) -> Result<()> {
        let place = |side, seat: &Seat| match side {
            0 => format!("at piece {number}"),
            _ => format!("{}, at piece {number}", seat.name),
        };
        let table = &mut played.table;
        let mut choices: Vec<Choice> = Vec::new();
        let mut without_move = Vec::new();
        for (side, (seat, play)) in self.seats.iter_mut().zip(table.seats()).enumerate() {
            match seat.choose(play) {
                Err(error) if table.versus().is_some() && error.is::<NoMove>() => {
                    seat.forfeits += 1;
                    without_move.push(side);
                    played.forfeit.get_or_insert(error.to_string());
                }
                choice => choices.push(choice.with_context(|| place(side, seat))?),
            }
        }
        match (&mut *table, &without_move[..]) {
            (_, []) => {}
            (Table::Versus(versus), &[side]) => return Ok(versus.forfeit(side)?),
            // If neither has a move, neither wins.
            _ => return Ok(()),
        }

        let events = table.play(&Vec::from_iter(choices.iter().map(|choice| Some(choice.edit))))?;
        for (side, seat) in self.seats.iter_mut().enumerate() {
            let told = seat.follow(&choices[side], &table.seats()[side], &events[side]);
            told.with_context(|| place(side, seat))?;
        }
        Ok(())
    }
}
