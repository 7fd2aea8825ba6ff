//! The state of a game in bytes, and its digest.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, ensure};
use super::persist::Persist;
use super::tagged::LaterFields;
use super::value::{Coded, Value, read_kinds, write_kinds};
use crate::board::{Block, Board, Field};
use crate::game::Game;
use crate::game::parts::*;
use crate::moves::Direction;
use crate::pieces::Kind;
use crate::randomizer::Xoshiro;
use crate::rules::Rules;
use crate::scoring::Streak;

impl<R: Persist> Game<R> {
    /// A number that stands for the whole state, on every platform. Two peers whose digests
    /// differ have drifted apart. It is no defence against forgery.
    ///
    /// ```
    /// # use tetris_core::{Game, Input, Rules, step};
    /// let game = Game::new(&Rules::GUIDELINE, 7);
    /// let (later, _) = step(&Rules::GUIDELINE, &game, Input::NONE);
    /// assert_ne!(later.digest(), game.digest());
    /// ```
    pub fn digest(&self) -> u64 {
        Encoder::measure(&|to| self.write(to)).1
    }
}

/// Reads a section that holds a game which these rules can go on with.
pub(super) fn read_game<R: Persist>(
    rules: &Rules<'_>,
    from: &mut Decoder<'_>,
) -> Result<Game<R>, FormatError> {
    let mut game = from.section(Game::read)?;
    if let Stage::Falling(active) = &mut game.stage {
        let fits = active.measure(&rules.pieces, game.field.board()).is_ok();
        ensure(fits, "the piece does not fit where it is")?;
    }
    ensure(
        game.auto_shift.direction != Some(Direction::Down),
        "the key that repeats is not sideways",
    )?;
    Ok(game)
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

fields! { LockTimer { rested, lowest, touched_down, resets_spent, lifts } }
fields! { Wait { passed, clear_delay, are, buffered } }
fields! { Early { turn, hold } }
fields! { Hold { kind, spent } }
fields! { AutoShift { direction, due_in } }
fields! { Tally { score, lines, pieces, level, streak } }
fields! { Streak { clears, back_to_back } }

impl Value for Active {
    fn write(&self, to: &mut Encoder<'_>) {
        // `read_game` measures the piece again.
        let Self { piece, room: _, shape: _, spin, fall, lock_timer, soft_drop } = self;
        let (Fall { progress, hanging }, SoftDropPoints { unpaid_rows }) = (fall, soft_drop);
        piece.write(to);
        spin.write(to);
        progress.write(to);
        lock_timer.write(to);
        unpaid_rows.write(to);
        hanging.write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let (piece, spin, progress) = (Value::read(from)?, Value::read(from)?, Value::read(from)?);
        let (lock_timer, unpaid_rows) = (Value::read(from)?, Value::read(from)?);
        let fall = Fall { progress, hanging: Value::read(from)? };
        Ok(Self {
            piece,
            room: 0,
            shape: 0,
            spin,
            fall,
            lock_timer,
            soft_drop: SoftDropPoints { unpaid_rows },
        })
    }
}

impl<R: Persist> Value for Game<R> {
    fn write(&self, to: &mut Encoder<'_>) {
        let Self {
            randomizer,
            field,
            stage,
            queue,
            hold,
            auto_shift,
            soft_drop: SoftDropTimer(soft_drop),
            tally,
            garbage,
            elapsed,
        } = self;
        to.tagged(randomizer);
        field.write(to);
        stage.write(to);
        queue.write(to);
        hold.write(to);
        auto_shift.write(to);
        soft_drop.write(to);
        tally.write(to);
        garbage.write(to);
        elapsed.write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let game = Self {
            randomizer: from.tagged()?,
            field: Value::read(from)?,
            stage: Value::read(from)?,
            queue: Value::read(from)?,
            hold: Value::read(from)?,
            auto_shift: Value::read(from)?,
            soft_drop: SoftDropTimer(Value::read(from)?),
            tally: Value::read(from)?,
            garbage: Value::read(from)?,
            elapsed: Value::read(from)?,
        };
        LaterFields::new(from)?.finish()?;
        Ok(game)
    }
}

/// The cells of the lowest rows, from the bottom up and from left to right.
fn cells(height: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..height).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y)))
}

impl Value for Field {
    fn write(&self, to: &mut Encoder<'_>) {
        let height = self.board().height();
        (height as u8).write(to);
        for (x, y) in cells(height) {
            let code = match self.get(x, y) {
                None => 0,
                Some(Block::Garbage) => 1,
                Some(Block::Piece(kind)) => kind.code().saturating_add(2),
            };
            code.write(to);
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let (mut field, height) = (Self::EMPTY, u8::read(from)?.into());
        for (x, y) in cells(height) {
            let block = match u8::read(from)? {
                0 => None,
                1 => Some(Block::Garbage),
                code @ 2.. => Some(Block::Piece(Kind::from_code(code - 2)?)),
            };
            ensure(field.set(x, y, block).is_ok(), "the field has more than 40 rows")?;
        }
        ensure(field.board().height() == height, "the field ends in an empty row")?;
        Ok(field)
    }
}

impl Value for Stage {
    fn write(&self, to: &mut Encoder<'_>) {
        match self {
            Self::Falling(active) => {
                to.number(0);
                active.write(to);
            }
            Self::Waiting(wait) => {
                to.number(1);
                wait.write(to);
            }
            Self::Over(reason) => {
                to.number(2);
                reason.write(to);
            }
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        match u8::read(from)? {
            0 => Value::read(from).map(Self::Falling),
            1 => Value::read(from).map(Self::Waiting),
            2 => Value::read(from).map(Self::Over),
            _ => Err(FormatError::Invalid("an unknown stage")),
        }
    }
}

impl Value for Queue {
    fn write(&self, to: &mut Encoder<'_>) {
        write_kinds(self.as_slice(), to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let mut kinds = Self::EMPTY.kinds;
        let len = read_kinds(&mut kinds, from)?.len() as u8;
        Ok(Self { kinds, len })
    }
}

impl Value for GarbageQueue {
    fn write(&self, to: &mut Encoder<'_>) {
        let Self { pending, starts, hole, generator } = self;
        pending.write(to);
        starts.write(to);
        hole.write(to);
        to.tagged(generator);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let (pending, starts, hole) = (u32::read(from)?, u64::read(from)?, u8::read(from)?);
        ensure(starts.unbounded_shr(pending) == 0, "an attack starts beyond the garbage")?;
        ensure(i32::from(hole) < Board::WIDTH, "the hole in garbage is outside the board")?;
        Ok(Self { pending, starts, hole, generator: from.tagged::<Xoshiro>()? })
    }
}
