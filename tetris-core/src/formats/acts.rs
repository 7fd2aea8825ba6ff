//! The extended records of a match: what a seat does other than by its keys.

use super::decoder::Decoder;
use super::edits::RecordedEdit;
use super::encoder::Encoder;
use super::error::{FormatError, ensure};
use super::value::Value;
use crate::game::Edit;

/// These ids follow those of the edits.
const AIM: u32 = 22;
const FORFEIT: u32 = 23;
/// In the byte of the seat, this says that the turn has more edits.
const GOES_ON: u8 = 0x80;

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "few are kept at a time")]
pub(crate) enum Act {
    Edit(RecordedEdit),
    Aim(usize),
    Forfeit,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SeatAct {
    pub seat: usize,
    pub act: Act,
    /// The edits of one turn are made at once. Any other act is a turn of its own.
    pub ends_turn: bool,
}

impl SeatAct {
    pub fn alone(seat: usize, act: Act) -> Self {
        Self { seat, act, ends_turn: true }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.edit(), Some(Edit::Play { .. }))
    }

    pub fn edit(&self) -> Option<&Edit> {
        match &self.act {
            Act::Edit(recorded) => Some(&recorded.edit),
            Act::Aim(_) | Act::Forfeit => None,
        }
    }
}

impl Value for SeatAct {
    fn write(&self, to: &mut Encoder<'_>) {
        to.bytes(&[self.seat as u8 | if self.ends_turn { 0 } else { GOES_ON }]);
        match &self.act {
            Act::Edit(recorded) => recorded.write(to),
            Act::Aim(target) => to.field(AIM, target),
            Act::Forfeit => to.field(FORFEIT, &()),
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let first = from.byte()?;
        let act = match u32::read(from)? {
            AIM => Act::Aim(from.with_length(usize::read)?),
            FORFEIT => from.with_length(|_| Ok(Act::Forfeit))?,
            id => Act::Edit(RecordedEdit::read_content(id, from)?),
        };
        let ends_turn = first & GOES_ON == 0;
        ensure(ends_turn || matches!(act, Act::Edit(_)), "an aim or a forfeit is part of a turn")?;
        Ok(Self { seat: usize::from(first & !GOES_ON), act, ends_turn })
    }
}

/// A seat, or a count of seats.
impl Value for usize {
    fn write(&self, to: &mut Encoder<'_>) {
        to.number(*self as u64);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        u8::read(from).map(Self::from)
    }
}
