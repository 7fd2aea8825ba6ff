//! The body of a replay: runs of ticks, each followed by one action.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, UNKNOWN_ID};
use super::value::{Coded, Value};
use crate::input::{Button, Input};

/// The high four bits of a record's first byte. Each lower value flips the button with that code.
const FLIP_ANY: u8 = 9;
const FLIP_PRESS: u8 = 10;
const GARBAGE: u8 = 11;
const NOTHING: u8 = 12;
const CHECKSUM: u8 = 13;
const END: u8 = 14;
/// A field with an id of its own follows, so the codes never run out.
const EXTENDED: u8 = 15;
/// In the low four bits, this says that the rest of the count of ticks follows.
const MORE_TICKS: u8 = 15;
/// What flash holds where nothing was written.
const ERASED: u8 = 0xFF;
/// Checksums along the way show damage early, and in a replay that has lost its end.
pub(super) const RECORDS_PER_CHECKSUM: u8 = 255;

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub ticks: u64,
    pub action: Action,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    /// The button goes down, which presses it, or up.
    Flip(Button),
    /// Changes whether the button is pressed in the next tick, and not whether it is held.
    FlipPress(Button),
    Garbage(u32),
    Nothing,
    Checksum,
    End {
        digest: u64,
    },
}

impl Action {
    /// What this does to the input of the next tick.
    pub fn apply(self, input: &mut Input) {
        match self {
            Self::Flip(button) => input.set(button, !input.is_held(button)),
            Self::FlipPress(button) => {
                *input = Input::new(
                    input.held(),
                    input.pressed().with(button, !input.is_pressed(button)),
                );
            }
            _ => {}
        }
    }

    /// Each kind of extended record matches its id here, and reads its value `with_length`.
    fn read_extended(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let _id = u32::read(from)?;
        Err(UNKNOWN_ID)
    }
}

/// Writes an extended record. It has no ticks, since with a long run its first byte would look
/// erased: flush them first.
#[cfg_attr(not(test), expect(dead_code, reason = "no release has added a record yet"))]
pub(super) fn write_extended(to: &mut Encoder<'_>, id: u32, value: &impl Value) {
    to.bytes(&[EXTENDED << 4]);
    to.field(id, value);
}

impl Value for Record {
    fn write(&self, to: &mut Encoder<'_>) {
        let (code, operand) = match self.action {
            Action::Flip(button) if button.code() < FLIP_ANY => (button.code(), None),
            Action::Flip(button) => (FLIP_ANY, Some(button.code().into())),
            Action::FlipPress(button) => (FLIP_PRESS, Some(button.code().into())),
            Action::Garbage(rows) => (GARBAGE, Some(rows)),
            Action::Nothing => (NOTHING, None),
            Action::Checksum => (CHECKSUM, None),
            Action::End { .. } => (END, None),
        };
        let more_ticks = self.ticks.checked_sub(MORE_TICKS.into());
        to.bytes(&[code << 4 | more_ticks.map_or(self.ticks as u8, |_| MORE_TICKS)]);
        more_ticks.into_iter().chain(operand.map(u64::from)).for_each(|number| to.number(number));
        if let Action::End { digest } = self.action {
            to.bytes(&digest.to_le_bytes());
        }
        if matches!(code, CHECKSUM | END) {
            to.checksum();
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let first = from.byte()?;
        if first == ERASED {
            return Err(FormatError::Incomplete);
        }
        let (code, ticks) = (first >> 4, first & 0xF);
        let more_ticks = if ticks == MORE_TICKS { u64::read(from)? } else { 0 };
        let action = match code {
            ..FLIP_ANY => Action::Flip(Button::from_code(code)?),
            FLIP_ANY => Action::Flip(Button::read(from)?),
            FLIP_PRESS => Action::FlipPress(Button::read(from)?),
            GARBAGE => Action::Garbage(u32::read(from)?),
            NOTHING => Action::Nothing,
            CHECKSUM => Action::Checksum,
            END => Action::End { digest: u64::from_le_bytes(from.bytes()?) },
            EXTENDED.. => Action::read_extended(from)?,
        };
        if matches!(code, CHECKSUM | END) {
            from.checksum()?;
        }
        Ok(Self { ticks: more_ticks.saturating_add(ticks.into()), action })
    }
}

#[cfg(test)]
mod tests {
    use super::super::crc::Crc;
    use super::*;

    #[test]
    fn an_extended_record_is_its_code_and_a_field_that_this_release_does_not_know() {
        let mut bytes = Vec::<u8>::new();
        write_extended(&mut Encoder::new(Crc::START, &mut |part| bytes.extend(part)), 130, &7_u8);
        assert_eq!(bytes, [0xF0, 0x82, 1, 1, 7]);
        assert_eq!(Decoder::over(&bytes, Record::read).err(), Some(FormatError::NewerVersion(1)));
    }
}
