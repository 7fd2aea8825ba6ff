//! The body of a replay: runs of ticks, each followed by one action.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::FormatError;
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
    /// An edit follows, which is too large to be kept in every record. After 15 ticks or more the
    /// first byte would look erased, so write those with a record of their own.
    Extended,
}

impl Action {
    /// The next action that makes one input into another, unless they are the same.
    #[inline]
    pub fn towards(from: Input, to: Input) -> Option<Self> {
        let (held, pressed) = (from.held().0 ^ to.held().0, from.pressed().0 ^ to.pressed().0);
        let &button = Button::ALL.get((held | pressed).trailing_zeros() as usize)?;
        let flips = from.is_held(button) != to.is_held(button);
        Some(if flips { Self::Flip(button) } else { Self::FlipPress(button) })
    }

    /// What this does to the input of the next tick.
    #[inline]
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
}

impl Record {
    /// All that it writes, if it has few ticks and flips one of the first nine buttons.
    #[cfg(feature = "playthrough")]
    #[inline]
    pub fn as_one_byte(&self) -> Option<u8> {
        let Action::Flip(button) = self.action else { return None };
        let is_short = button.code() < FLIP_ANY && self.ticks < MORE_TICKS.into();
        is_short.then(|| button.code() << 4 | self.ticks as u8)
    }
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
            Action::Extended => (EXTENDED, None),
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
            EXTENDED.. => Action::Extended,
        };
        if matches!(code, CHECKSUM | END) {
            from.checksum()?;
        }
        Ok(Self { ticks: more_ticks.saturating_add(ticks.into()), action })
    }
}
