//! Edits in a replay: each kind is an extended record with an id of its own.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, UNKNOWN_ID};
use super::state::{missing_columns, narrowed};
use super::value::Value;
use crate::board::Field;
use crate::game::Edit;
use crate::movegen::Placement;

impl Value for Edit {
    fn write(&self, to: &mut Encoder<'_>) {
        match *self {
            Self::Cell { x, y, block } => to.field(0, &((x, y), block)),
            Self::Field(field) => to.field(1, &(field, missing_columns(&field))),
            Self::ClearRows => to.field(2, &()),
            Self::RaiseGarbage { rows, hole } => to.field(3, &(rows, hole)),
            Self::QueueGarbage { rows, hole } => to.field(4, &(rows, hole)),
            Self::Level(level) => to.field(5, &level),
            Self::Hold(kind) => to.field(6, &kind),
            Self::Streak(streak) => to.field(7, &streak),
            Self::AddScore(points) => to.field(8, &points),
            Self::End(reason) => to.field(9, &reason),
            Self::Resume => to.field(10, &()),
            Self::Handling(handling) => to.field(11, &handling),
            Self::Play { hold, placement } => {
                to.field(12, &(hold, (placement.piece, placement.spin)))
            }
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        fn content<T: Value>(from: &mut Decoder<'_>) -> Result<T, FormatError> {
            from.with_length(T::read)
        }
        match u32::read(from)? {
            0 => content(from).map(|((x, y), block)| Self::Cell { x, y, block }),
            1 => {
                let (field, missing): (Field, _) = content(from)?;
                narrowed(&field, missing).map(Self::Field)
            }
            2 => content(from).map(|()| Self::ClearRows),
            3 => content(from).map(|(rows, hole)| Self::RaiseGarbage { rows, hole }),
            4 => content(from).map(|(rows, hole)| Self::QueueGarbage { rows, hole }),
            5 => content(from).map(Self::Level),
            6 => content(from).map(Self::Hold),
            7 => content(from).map(Self::Streak),
            8 => content(from).map(Self::AddScore),
            9 => content(from).map(Self::End),
            10 => content(from).map(|()| Self::Resume),
            11 => content(from).map(Self::Handling),
            12 => content(from).map(|(hold, (piece, spin))| Self::Play {
                hold,
                placement: Placement { piece, spin },
            }),
            _ => Err(UNKNOWN_ID),
        }
    }
}
