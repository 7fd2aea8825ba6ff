//! What the file of a match ends with, before the ending of each seat.

use alloc::vec::Vec;

use super::crc::Crc;
use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::FormatError;
use super::tagged::LaterFields;
use super::value::{Value, fields};
use crate::input::Input;
use crate::standing::Standing;

/// The id of a later field.
const STREAMED: u32 = 0;

fields! {
    Standing { target, sent, received, last_attacker, knock_outs, knocked_out_by, has_forfeited, place }
}

impl Value for Input {
    fn write(&self, to: &mut Encoder<'_>) {
        self.to_bits().write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        Self::from_bits(u32::read(from)?).ok_or(FormatError::Invalid("an unknown button"))
    }
}

/// `games` has the digest of each seat's game.
pub(crate) fn match_digest(ticks: u64, standings: &[Standing], games: &[u64]) -> u64 {
    let (_, crc) = Encoder::measure(&|to| {
        ticks.write(to);
        for (standing, game) in standings.iter().zip(games) {
            standing.write(to);
            to.bytes(&game.to_le_bytes());
        }
    });
    crc
}

pub(crate) struct MatchEnding {
    pub ticks: u64,
    pub standings: Vec<Standing>,
    /// The buttons that each seat holds, on which the records to come depend.
    pub held: Vec<Input>,
    pub user_data: Vec<u8>,
    /// As in the ending of a playthrough.
    pub streamed: u32,
}

impl MatchEnding {
    pub fn write(&self, file: &mut Vec<u8>) {
        Encoder::new(Crc::START, &mut |part| file.extend(part)).section(&|to| {
            self.ticks.write(to);
            for (standing, held) in self.standings.iter().zip(&self.held) {
                standing.write(to);
                held.write(to);
            }
            self.user_data.write(to);
            to.later_field(STREAMED, &self.streamed);
        });
    }

    pub fn read(bytes: &mut impl Iterator<Item = u8>, seats: usize) -> Result<Self, FormatError> {
        Decoder::new(Crc::START, &mut || bytes.next()).section(|from| {
            let ticks = u64::read(from)?;
            let mut standings = Vec::new();
            let mut held = Vec::new();
            for _ in 0..seats {
                standings.push(Standing::read(from)?);
                held.push(Input::read(from)?);
            }
            let user_data = Value::read(from)?;
            let mut later = LaterFields::new(from)?;
            let streamed = later.take(STREAMED)?;
            later.finish()?;
            Ok(Self { ticks, standings, held, user_data, streamed })
        })
    }
}
