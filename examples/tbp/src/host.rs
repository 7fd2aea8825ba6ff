//! A game or a match, piece by piece.

use anyhow::{Context, Result};
use tetris_common::Recording;
use tetris_core::{OwnedRules, Playthrough};

use crate::guest::NoMove;
use crate::seat::Seat;

pub struct Host {
    /// The hosted bot, and its rival if it has one.
    pub seats: Vec<Seat>,
    pub rules: OwnedRules,
    /// A game ends undecided once each side has locked this many.
    pub pieces: u32,
    /// Of the hosted bot's game.
    pub recording: Option<Recording>,
}

/// How one game went. Each list has the order of the seats.
pub struct Outcome {
    pub plays: Vec<Playthrough>,
    /// Rows of garbage, after cancelling.
    pub sent: [u32; 2],
    pub winner: Option<usize>,
    /// Why the loser had no move, if that ended the game.
    pub forfeit: Option<String>,
}

impl Host {
    /// Plays one game, in which the seat `first` has the first move.
    pub fn run(&mut self, seed: u64, first: usize) -> Result<Outcome> {
        let plays = vec![Playthrough::new(self.rules.clone(), seed); self.seats.len()];
        let mut outcome = Outcome { plays, sent: [0; 2], winner: None, forfeit: None };
        let played = self.play_out(&mut outcome, first);
        // Even after an error, when the replay shows what led up to it.
        let recorded = self.recording.as_mut().map_or(Ok(()), |to| to.finish(&outcome.plays[0]));
        played.and(recorded)?;
        for seat in &mut self.seats {
            seat.guest.as_mut().map_or(Ok(()), |guest| guest.stop())?;
        }
        if let Some(winner) = outcome.winner {
            self.seats[winner].wins += 1;
        }
        Ok(outcome)
    }

    fn play_out(&mut self, outcome: &mut Outcome, first: usize) -> Result<()> {
        let Outcome { plays, sent, winner, forfeit } = outcome;
        if let Some(recording) = &mut self.recording {
            recording.start(&mut plays[0])?;
        }
        for (seat, play) in self.seats.iter_mut().zip(&*plays) {
            seat.guest.as_mut().map_or(Ok(()), |guest| guest.start(play))?;
        }
        let sides = self.seats.len();
        for number in 1..=self.pieces {
            for side in (0..sides).map(|turn| (first + turn) % sides) {
                let (seat, rival) = (&mut self.seats[side], Some(1 - side).filter(|_| sides == 2));
                let rows = match seat.take_turn(&mut plays[side]) {
                    Err(error) if rival.is_some() && error.is::<NoMove>() => {
                        seat.forfeits += 1;
                        *winner = rival.filter(|&rival| !plays[rival].game().is_over());
                        *forfeit = Some(error.to_string());
                        return Ok(());
                    }
                    rows if side == 0 => rows.with_context(|| format!("at piece {number}"))?,
                    rows => rows.with_context(|| format!("{}, at piece {number}", seat.name))?,
                };
                if let Some(rival) = rival {
                    sent[side] += rows;
                    plays[rival].receive_garbage(rows);
                }
                if let Some(recording) = &mut self.recording {
                    recording.catch_up(&mut plays[0])?;
                }
            }
            // Both have had as many pieces, so the first move is no burden.
            match Vec::from_iter(plays.iter().map(|play| play.game().is_over()))[..] {
                [false] | [false, false] => continue,
                [false, true] => *winner = Some(0),
                [true, false] => *winner = Some(1),
                _ => {}
            }
            break;
        }
        Ok(())
    }
}
