//! A game alone or a match, for a program that plays either.

use anyhow::{Result, ensure};
use tetris_core::{AnyMatch, AnyPlaythrough, Edit, Events, Input, Match, PlaythroughError};

/// Each method is that of the playthrough or of the match. A game alone has one seat.
#[derive(Clone)]
pub enum Table {
    Alone(Box<AnyPlaythrough>),
    Versus(Box<AnyMatch>),
}

impl Table {
    /// Every seat starts as this new game does.
    pub fn new(play: AnyPlaythrough, seats: usize) -> Result<Self> {
        Ok(match seats {
            1 => Self::Alone(play.into()),
            _ => Self::Versus(Match::starting_as(&play, seats)?.into()),
        })
    }

    pub fn load(file: &[u8]) -> Result<Self, PlaythroughError> {
        match AnyPlaythrough::load(file) {
            Err(PlaythroughError::WrongSeats { .. }) => Ok(Self::Versus(Match::load(file)?.into())),
            play => Ok(Self::Alone(play?.into())),
        }
    }

    pub fn seats(&self) -> &[AnyPlaythrough] {
        match self {
            Self::Alone(play) => std::slice::from_ref(play),
            Self::Versus(versus) => versus.seats(),
        }
    }

    pub fn versus(&self) -> Option<&AnyMatch> {
        match self {
            Self::Alone(_) => None,
            Self::Versus(versus) => Some(versus),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Alone(play) => play.game().is_over(),
            Self::Versus(versus) => versus.outcome().is_some(),
        }
    }

    /// Gives the events of each seat.
    pub fn tick(&mut self, inputs: &[Input]) -> Result<Vec<Vec<Events>>> {
        match self {
            Self::Alone(play) => {
                ensure!(inputs.len() == 1, "a game alone takes one input");
                Ok(vec![play.tick(inputs[0]).to_vec()])
            }
            Self::Versus(versus) => {
                versus.tick(inputs)?;
                Ok(events_of(versus))
            }
        }
    }

    /// Makes an edit in each seat that has one, and gives the events of each seat.
    pub fn play(&mut self, edits: &[Option<Edit>]) -> Result<Vec<Vec<Events>>> {
        match (self, edits) {
            (Self::Alone(play), &[Some(edit)]) => Ok(vec![play.edit(edit)?.to_vec()]),
            (Self::Alone(_), _) => {
                ensure!(edits.len() == 1, "a game alone takes one edit");
                Ok(vec![Vec::new()])
            }
            (Self::Versus(versus), _) => {
                versus.play(edits)?;
                Ok(events_of(versus))
            }
        }
    }

    pub fn user_data(&self) -> &[u8] {
        match self {
            Self::Alone(play) => play.user_data(),
            Self::Versus(versus) => versus.user_data(),
        }
    }

    pub fn set_user_data(&mut self, bytes: &[u8]) {
        match self {
            Self::Alone(play) => play.set_user_data(bytes),
            Self::Versus(versus) => versus.set_user_data(bytes),
        }
    }

    pub fn save(&self) -> Result<Vec<u8>, PlaythroughError> {
        match self {
            Self::Alone(play) => play.save(),
            Self::Versus(versus) => versus.save(),
        }
    }

    pub fn stream(&mut self) -> Result<Vec<u8>, PlaythroughError> {
        match self {
            Self::Alone(play) => play.stream(),
            Self::Versus(versus) => versus.stream(),
        }
    }
}

fn events_of(versus: &AnyMatch) -> Vec<Vec<Events>> {
    (0..versus.seats().len()).map(|seat| versus.events(seat).to_vec()).collect()
}
