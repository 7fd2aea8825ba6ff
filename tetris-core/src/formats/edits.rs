//! Edits in a replay: each kind is an extended record with an id of its own.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, UNKNOWN_ID};
use super::state::{missing_columns, narrowed};
use super::value::Value;
use crate::board::Field;
use crate::game::parts::Stage;
use crate::game::{Edit, EditError, Events, Game};
use crate::input::{Button, Buttons};
use crate::movegen::Placement;
use crate::randomizer::Randomizer;
use crate::rules::Rules;

/// What a record means by its edit.
///
/// An edit that is corrected gets a new id, and its earlier id goes on doing what it did. A revision
/// would instead change the fingerprint of rules, also for all the files without such an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    /// What [`Game::edit`] does.
    Current,
    /// Up to version 0.2.0, the piece kept its spin whatever became of the cells around it.
    KeepsSpin,
    /// Up to version 0.3.0, a piece was played by any button, whether the rules had it or not.
    IgnoresButtons,
}

impl Meaning {
    fn of(id: u32) -> Self {
        match id {
            0..=3 => Self::KeepsSpin,
            12 => Self::IgnoresButtons,
            _ => Self::Current,
        }
    }
}

/// An edit as a replay has it. One that is made from an [`Edit`] has the current meaning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RecordedEdit {
    pub edit: Edit,
    meaning: Meaning,
}

impl From<Edit> for RecordedEdit {
    fn from(edit: Edit) -> Self {
        Self { edit, meaning: Meaning::Current }
    }
}

impl RecordedEdit {
    /// Makes the edit as the version that recorded it did.
    pub fn apply<R: Randomizer + Clone>(
        &self,
        game: &mut Game<R>,
        rules: &Rules<'_>,
    ) -> Result<Events, EditError> {
        match self.meaning {
            Meaning::Current => self.make(game, rules),
            Meaning::KeepsSpin => {
                let before = game.stage;
                let events = self.make(game, rules)?;
                if let (Stage::Falling(before), Stage::Falling(active)) = (before, &mut game.stage)
                {
                    active.spin = before.spin;
                }
                Ok(events)
            }
            Meaning::IgnoresButtons => {
                // Hold alone had to be switched on.
                let buttons = Buttons::ALL.with(Button::Hold, rules.allows(Button::Hold));
                self.make(game, &Rules { buttons, ..*rules })
            }
        }
    }

    #[inline(never)] // Each call of `Game::edit` is a copy of it.
    fn make<R: Randomizer + Clone>(
        &self,
        game: &mut Game<R>,
        rules: &Rules<'_>,
    ) -> Result<Events, EditError> {
        game.edit(rules, self.edit)
    }
}

impl Value for RecordedEdit {
    fn write(&self, to: &mut Encoder<'_>) {
        let id =
            |earlier, current| if self.meaning == Meaning::Current { current } else { earlier };
        match self.edit {
            Edit::Cell { x, y, block } => to.field(id(0, 13), &((x, y), block)),
            Edit::Field(field) => to.field(id(1, 14), &(field, missing_columns(&field))),
            Edit::ClearRows => to.field(id(2, 15), &()),
            Edit::RaiseGarbage { rows, hole } => to.field(id(3, 16), &(rows, hole)),
            Edit::QueueGarbage { rows, hole } => to.field(4, &(rows, hole)),
            Edit::Level(level) => to.field(5, &level),
            Edit::Hold(kind) => to.field(6, &kind),
            Edit::Streak(streak) => to.field(7, &streak),
            Edit::AddScore(points) => to.field(8, &points),
            Edit::End(reason) => to.field(9, &reason),
            Edit::Resume => to.field(10, &()),
            Edit::Handling(handling) => to.field(11, &handling),
            Edit::Play { hold, placement } => {
                to.field(id(12, 21), &(hold, (placement.piece, placement.spin)))
            }
            Edit::Piece(kind) => to.field(17, &kind),
            Edit::Queue(kinds) => to.field(18, &kinds),
            Edit::ResumeWith(kind) => to.field(19, &kind),
            Edit::Command(number) => to.field(20, &number),
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        Self::read_content(u32::read(from)?, from)
    }
}

impl RecordedEdit {
    /// Reads what follows the id.
    pub(super) fn read_content(id: u32, from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        fn content<T: Value>(from: &mut Decoder<'_>) -> Result<T, FormatError> {
            from.with_length(T::read)
        }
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
            12 | 21 => content(from).map(|(hold, (piece, spin))| Edit::Play {
                hold,
                placement: Placement { piece, spin },
            }),
            17 => content(from).map(Edit::Piece),
            18 => content(from).map(Edit::Queue),
            19 => content(from).map(Edit::ResumeWith),
            20 => content(from).map(Edit::Command),
            _ => Err(UNKNOWN_ID),
        }?;
        Ok(Self { edit, meaning: Meaning::of(id) })
    }
}
