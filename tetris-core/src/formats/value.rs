//! How the small values are written. Every code here is part of the formats.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, ensure};
use super::setting_codes::{soft_drop_numbers, soft_drop_of};
use crate::board::{Block, Well};
use crate::game::GameOver;
use crate::input::Button;
use crate::moves::{Direction, Spin};
use crate::pieces::{Kind, Orientation, Piece, Turn};
use crate::randomizer::Sequence;
use crate::rules::{Goal, Handling, SoftDrop};
use crate::time::Span;

/// Something with exactly one form in bytes.
pub(crate) trait Value: Sized {
    fn write(&self, to: &mut Encoder<'_>);
    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError>;
}

/// A choice that is written as a number of its own, whatever the order of its variants.
pub(super) trait Coded: Copy {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Result<Self, FormatError>;
}

impl<T: Coded> Value for T {
    fn write(&self, to: &mut Encoder<'_>) {
        to.number(self.code().into());
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        Self::from_code(from.number()?)
    }
}

macro_rules! codes {
    ($type:ident, $unknown:literal, { $($variant:ident = $code:literal),+ $(,)? }) => {
        impl Coded for $type {
            fn code(self) -> u8 {
                match self {
                    $(Self::$variant => $code),+
                }
            }

            fn from_code(code: u8) -> Result<Self, FormatError> {
                match code {
                    $($code => Ok(Self::$variant),)+
                    _ => Err(FormatError::Invalid($unknown)),
                }
            }
        }
    };
}

codes!(Orientation, "an unknown orientation", { North = 0, East = 1, South = 2, West = 3 });
codes!(Turn, "an unknown turn", { Clockwise = 0, Half = 1, CounterClockwise = 2 });
codes!(Direction, "an unknown direction", { Left = 0, Right = 1, Down = 2 });
codes!(Spin, "an unknown spin", { None = 0, Mini = 1, Full = 2 });
codes!(Button, "an unknown button", {
    Left = 0, Right = 1, SoftDrop = 2, SonicDrop = 3, HardDrop = 4,
    Clockwise = 5, CounterClockwise = 6, HalfTurn = 7, Hold = 8,
});
codes!(GameOver, "an unknown end of the game", {
    BlockOut = 0, LockOut = 1, TopOut = 2, LinesCleared = 3, TimeUp = 4,
    OutOfPieces = 5, UnknownKind = 6, ModeFailed = 7,
});

impl Coded for Kind {
    fn code(self) -> u8 {
        self.index() as u8
    }

    fn from_code(code: u8) -> Result<Self, FormatError> {
        Self::new(code.into()).ok_or(FormatError::Invalid("a kind above 31"))
    }
}

impl Coded for Block {
    fn code(self) -> u8 {
        self.kind().map_or(0, |kind| kind.code().saturating_add(1))
    }

    fn from_code(code: u8) -> Result<Self, FormatError> {
        code.checked_sub(1).map_or(Ok(Self::Garbage), |code| Kind::from_code(code).map(Self::Piece))
    }
}

impl Coded for bool {
    fn code(self) -> u8 {
        self.into()
    }

    fn from_code(code: u8) -> Result<Self, FormatError> {
        ensure(code < 2, "a flag is neither 0 nor 1").map(|()| code == 1)
    }
}

/// Writes a struct as its fields in this order. Leaving one out does not compile.
macro_rules! fields {
    ($type:ident { $($field:ident),+ }) => {
        impl Value for $type {
            fn write(&self, to: &mut Encoder<'_>) {
                let Self { $($field),+ } = self;
                $($field.write(to);)+
            }

            fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
                Ok(Self { $($field: Value::read(from)?),+ })
            }
        }
    };
}

pub(super) use fields;

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn write(&self, to: &mut Encoder<'_>) {
                to.number((*self).into());
            }

            fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
                from.number()
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64);

impl Value for i8 {
    fn write(&self, to: &mut Encoder<'_>) {
        to.bytes(&self.to_le_bytes());
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        from.bytes().map(Self::from_le_bytes)
    }
}

/// Every coordinate that an edit can succeed with is a small number. Any other comes back too.
impl Value for i32 {
    fn write(&self, to: &mut Encoder<'_>) {
        self.cast_unsigned().write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        u32::read(from).map(u32::cast_signed)
    }
}

impl Value for () {
    fn write(&self, _: &mut Encoder<'_>) {}

    fn read(_: &mut Decoder<'_>) -> Result<Self, FormatError> {
        Ok(())
    }
}

impl<A: Value, B: Value> Value for (A, B) {
    fn write(&self, to: &mut Encoder<'_>) {
        self.0.write(to);
        self.1.write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        Ok((A::read(from)?, B::read(from)?))
    }
}

impl<T: Value + Copy + Default, const N: usize> Value for [T; N] {
    fn write(&self, to: &mut Encoder<'_>) {
        self.iter().for_each(|value| value.write(to));
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let mut values = [T::default(); N];
        for value in &mut values {
            *value = T::read(from)?;
        }
        Ok(values)
    }
}

impl Value for Span {
    fn write(&self, to: &mut Encoder<'_>) {
        to.number(self.units());
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        from.number().map(Self::from_units)
    }
}

impl<T: Value> Value for Option<T> {
    fn write(&self, to: &mut Encoder<'_>) {
        self.is_some().write(to);
        self.iter().for_each(|value| value.write(to));
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        bool::read(from)?.then(|| T::read(from)).transpose()
    }
}

impl Value for Piece {
    fn write(&self, to: &mut Encoder<'_>) {
        self.kind().write(to);
        self.orientation().write(to);
        (self.x() as i8).write(to);
        (self.y() as i8).write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let (kind, orientation) = (Kind::read(from)?, Orientation::read(from)?);
        Ok(Self::new(kind, orientation, i8::read(from)?.into(), i8::read(from)?.into()))
    }
}

impl Value for Well {
    fn write(&self, to: &mut Encoder<'_>) {
        [self.width(), self.height()].into_iter().for_each(|side| to.number(side as u64));
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        Self::new(from.number()?, from.number()?)
            .or(Err(FormatError::Invalid("no well has that size")))
    }
}

/// A goal's code and its amount.
pub(super) fn goal_numbers(goal: Goal) -> [u64; 2] {
    match goal {
        Goal::Endless => [0, 0],
        Goal::Lines(lines) => [1, lines.into()],
        Goal::Time(time) => [2, time.units()],
    }
}

impl Value for Goal {
    fn write(&self, to: &mut Encoder<'_>) {
        goal_numbers(*self).iter().for_each(|number| number.write(to));
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let (code, amount) = (u8::read(from)?, u64::read(from)?);
        match (code, amount, u32::try_from(amount)) {
            (0, 0, _) => Ok(Self::Endless),
            (1, 1.., Ok(lines)) => Ok(Self::Lines(lines)),
            (2, 1.., _) => Ok(Self::Time(Span::from_units(amount))),
            _ => Err(FormatError::Invalid("an unknown goal")),
        }
    }
}

impl Value for SoftDrop {
    fn write(&self, to: &mut Encoder<'_>) {
        soft_drop_numbers(*self).write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        soft_drop_of(Value::read(from)?).ok_or(FormatError::Invalid("an unknown soft drop"))
    }
}

fields! { Handling { das, arr, soft_drop, das_cut, misdrop_guard } }

impl Value for Sequence {
    fn write(&self, to: &mut Encoder<'_>) {
        write_kinds(self.remaining(), to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        const LONGEST: usize = 256;
        Self::new(read_kinds(&mut [Kind::I; LONGEST], from)?)
            .map_err(|_| FormatError::Invalid("too many pieces in a list"))
    }
}

/// Writes a count and the kinds.
pub(super) fn write_kinds(kinds: &[Kind], to: &mut Encoder<'_>) {
    to.number(kinds.len() as u64);
    kinds.iter().for_each(|kind| kind.write(to));
}

/// Reads a count and the kinds into the start of `room`, and gives that part.
pub(super) fn read_kinds<'a>(
    room: &'a mut [Kind],
    from: &mut Decoder<'_>,
) -> Result<&'a [Kind], FormatError> {
    let count = usize::from(u16::read(from)?);
    let kinds = room.get_mut(..count).ok_or(FormatError::Invalid("too many pieces in a list"))?;
    for kind in &mut *kinds {
        *kind = Kind::read(from)?;
    }
    Ok(kinds)
}
