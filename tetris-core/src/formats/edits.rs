//! Edits in a replay: each kind is an extended record with an id of its own.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, UNKNOWN_ID};
use super::state::{missing_columns, narrowed};
use super::value::Value;
use crate::board::Field;
use crate::game::parts::Stage;
use crate::game::{Edit, EditError, Events, Game};
use crate::movegen::Placement;
use crate::randomizer::Randomizer;
use crate::rules::Rules;

/// The four edits that move blocks have the ids from this on. Version 0.2.0 gave them the ids from 0.
const MOVES_BLOCKS: u32 = 13;

/// An edit as a replay has it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RecordedEdit {
    pub edit: Edit,
    /// It has an id of version 0.2.0, in which the piece kept its spin whatever became of the cells
    /// around it. A revision for that would have changed the fingerprint of all rules with spins.
    pub keeps_spin: bool,
}

impl From<Edit> for RecordedEdit {
    fn from(edit: Edit) -> Self {
        Self { edit, keeps_spin: false }
    }
}

impl RecordedEdit {
    /// Makes the edit as the version that recorded it did.
    pub fn apply<R: Randomizer + Clone>(
        &self,
        game: &mut Game<R>,
        rules: &Rules<'_>,
    ) -> Result<Events, EditError> {
        let before = game.stage;
        let events = game.edit(rules, self.edit)?;
        if let (true, Stage::Falling(before), Stage::Falling(active)) =
            (self.keeps_spin, before, &mut game.stage)
        {
            active.spin = before.spin;
        }
        Ok(events)
    }
}

impl Value for RecordedEdit {
    fn write(&self, to: &mut Encoder<'_>) {
        let first = if self.keeps_spin { 0 } else { MOVES_BLOCKS };
        match self.edit {
            Edit::Cell { x, y, block } => to.field(first, &((x, y), block)),
            Edit::Field(field) => to.field(first + 1, &(field, missing_columns(&field))),
            Edit::ClearRows => to.field(first + 2, &()),
            Edit::RaiseGarbage { rows, hole } => to.field(first + 3, &(rows, hole)),
            Edit::QueueGarbage { rows, hole } => to.field(4, &(rows, hole)),
            Edit::Level(level) => to.field(5, &level),
            Edit::Hold(kind) => to.field(6, &kind),
            Edit::Streak(streak) => to.field(7, &streak),
            Edit::AddScore(points) => to.field(8, &points),
            Edit::End(reason) => to.field(9, &reason),
            Edit::Resume => to.field(10, &()),
            Edit::Handling(handling) => to.field(11, &handling),
            Edit::Play { hold, placement } => {
                to.field(12, &(hold, (placement.piece, placement.spin)))
            }
            Edit::Piece(kind) => to.field(17, &kind),
            Edit::Queue(kinds) => to.field(18, &kinds),
            Edit::ResumeWith(kind) => to.field(19, &kind),
            Edit::Command(number) => to.field(20, &number),
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        fn content<T: Value>(from: &mut Decoder<'_>) -> Result<T, FormatError> {
            from.with_length(T::read)
        }
        let id = u32::read(from)?;
        let edit = match id {
            0 | 13 => content(from).map(|((x, y), block)| Edit::Cell { x, y, block }),
            1 | 14 => {
                let (field, missing): (Field, _) = content(from)?;
                narrowed(&field, missing).map(Edit::Field)
            }
            2 | 15 => content(from).map(|()| Edit::ClearRows),
            3 | 16 => content(from).map(|(rows, hole)| Edit::RaiseGarbage { rows, hole }),
            4 => content(from).map(|(rows, hole)| Edit::QueueGarbage { rows, hole }),
            5 => content(from).map(Edit::Level),
            6 => content(from).map(Edit::Hold),
            7 => content(from).map(Edit::Streak),
            8 => content(from).map(Edit::AddScore),
            9 => content(from).map(Edit::End),
            10 => content(from).map(|()| Edit::Resume),
            11 => content(from).map(Edit::Handling),
            12 => content(from).map(|(hold, (piece, spin))| Edit::Play {
                hold,
                placement: Placement { piece, spin },
            }),
            17 => content(from).map(Edit::Piece),
            18 => content(from).map(Edit::Queue),
            19 => content(from).map(Edit::ResumeWith),
            20 => content(from).map(Edit::Command),
            _ => Err(UNKNOWN_ID),
        }?;
        Ok(Self { edit, keeps_spin: edit.moves_blocks() && id < MOVES_BLOCKS })
    }
}
