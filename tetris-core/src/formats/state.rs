//! The state of a game in bytes, and its digest.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, ensure};
use super::persist::Persist;
use super::tagged::LaterFields;
use super::value::{Coded, Value, fields, read_kinds, write_kinds};
use crate::board::{Block, Board, Field, Well};
use crate::game::Game;
use crate::game::parts::*;
use crate::moves::Direction;
use crate::randomizer::Xoshiro;
use crate::rules::{Rules, Streak};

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
    check_garbage(&game.garbage, game.board().width())?;
    Ok(game)
}

fields! { LockTimer { rested, lowest, touched_down, resets_spent, lifts } }
fields! { Wait { passed, clear_delay, are, buffered } }
fields! { Early { turn, hold } }
fields! { Hold { kind, spent } }
fields! { MisdropGuard { raised_at } }
fields! { Streak { clears, chain } }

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

/// The ids of the later fields.
mod id {
    pub const MISSING_COLUMNS: u32 = 0;
    pub const HANDLING: u32 = 1;
    pub const SHIFT_BLOCKED: u32 = 2;
    pub const MISDROP_GUARD: u32 = 3;
    pub const GIVEN_HOLES: u32 = 4;
    pub const AWARDED_LINES: u32 = 5;
    pub const PAST_GOAL: u32 = 6;
    pub const LONGER_CHAIN: u32 = 7;
    pub const TRAVEL: u32 = 8;
    pub const LATER_FLIGHTS: u32 = 9;
    pub const SENT_IN_OPENER: u32 = 10;
}

impl<R: Persist> Value for Game<R> {
    fn write(&self, to: &mut Encoder<'_>) {
        let Self {
            randomizer,
            field,
            stage,
            queue,
            hold,
            handling,
            auto_shift: AutoShift { direction, due_in, blocked },
            soft_drop: SoftDropTimer(soft_drop),
            misdrop_guard,
            tally: Tally { score, lines, pieces, level, awarded_lines, streak },
            past_goal,
            garbage:
                GarbageQueue {
                    pending,
                    starts,
                    given: GivenHoles(given),
                    travel,
                    hole,
                    generator,
                    sent_in_opener,
                },
            elapsed,
        } = self;
        to.tagged(randomizer);
        field.write(to);
        stage.write(to);
        queue.write(to);
        hold.write(to);
        (*direction, *due_in).write(to);
        soft_drop.write(to);
        (*score, [*lines, *pieces, *level]).write(to);
        (streak.clears, streak.has_back_to_back()).write(to);
        (*pending, (*starts, *hole)).write(to);
        to.tagged(generator);
        elapsed.write(to);

        to.later_field(id::MISSING_COLUMNS, &missing_columns(field));
        to.later_field(id::HANDLING, handling);
        to.later_field(id::SHIFT_BLOCKED, blocked);
        to.later_field(id::MISDROP_GUARD, misdrop_guard);
        to.later_field(id::GIVEN_HOLES, given);
        to.later_field(id::AWARDED_LINES, awarded_lines);
        to.later_field(id::PAST_GOAL, past_goal);
        to.later_field(id::LONGER_CHAIN, &streak.chain.saturating_sub(1));
        let Travel { arrived, flights: [a, b, c, d, later_flights @ ..] } = *travel;
        to.later_field(id::TRAVEL, &(arrived, [a, b, c, d]));
        to.later_field(id::LATER_FLIGHTS, &later_flights);
        to.later_field(id::SENT_IN_OPENER, sent_in_opener);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let (randomizer, field) = (from.tagged()?, Field::read(from)?);
        let (stage, (queue, hold)) = Value::read(from)?;
        let ((direction, due_in), soft_drop) = Value::read(from)?;
        let (score, [lines, pieces, level]) = Value::read(from)?;
        let (clears, back_to_back) = (u32::read(from)?, bool::read(from)?);
        let (pending, (starts, hole)) = Value::read(from)?;
        let (generator, elapsed) = (from.tagged::<Xoshiro>()?, Value::read(from)?);

        let mut later = LaterFields::new(from)?;
        let field = narrowed(&field, later.take(id::MISSING_COLUMNS)?)?;
        let (handling, blocked) = (later.take(id::HANDLING)?, later.take(id::SHIFT_BLOCKED)?);
        let misdrop_guard = later.take(id::MISDROP_GUARD)?;
        let given = GivenHoles(later.take(id::GIVEN_HOLES)?);
        let (awarded_lines, past_goal) =
            (later.take(id::AWARDED_LINES)?, later.take(id::PAST_GOAL)?);
        let longer_chain = later.take::<u32>(id::LONGER_CHAIN)?;
        let (arrived, first): (_, [_; FIRST_FLIGHTS]) = later.take(id::TRAVEL)?;
        let rest: [_; FLIGHTS - FIRST_FLIGHTS] = later.take(id::LATER_FLIGHTS)?;
        let mut flights = first.into_iter().chain(rest);
        let flights = core::array::from_fn(|_| flights.next().unwrap_or_default());
        let travel = Travel { arrived, flights };
        let sent_in_opener = later.take(id::SENT_IN_OPENER)?;
        later.finish()?;
        let chain = longer_chain.wrapping_add(u32::from(back_to_back));
        ensure(back_to_back == (chain > 0), "the chain does not agree with back-to-back")?;
        let streak = Streak { clears, chain };
        Ok(Self {
            randomizer,
            field,
            stage,
            queue,
            hold,
            handling,
            auto_shift: AutoShift { direction, due_in, blocked },
            soft_drop: SoftDropTimer(soft_drop),
            misdrop_guard,
            tally: Tally { score, lines, pieces, level, awarded_lines, streak },
            past_goal,
            garbage: GarbageQueue {
                pending,
                starts,
                given,
                travel,
                hole,
                generator,
                sent_in_opener,
            },
            elapsed,
        })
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
            self.get(x, y).map_or(0, |block| block.code().saturating_add(1)).write(to);
        }
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let (mut field, height) = (Self::EMPTY, u8::read(from)?.into());
        for (x, y) in cells(height) {
            let block = u8::read(from)?.checked_sub(1).map(Block::from_code).transpose()?;
            ensure(field.set(x, y, block).is_ok(), "the field has more than 40 rows")?;
        }
        ensure(field.board().height() == height, "the field ends in an empty row")?;
        Ok(field)
    }
}

/// How many columns fewer than ten a field has. Its cells are written ten to a row in any case.
pub(super) fn missing_columns(field: &Field) -> u8 {
    (Board::WIDTH - field.board().width()) as u8
}

pub(super) fn narrowed(field: &Field, missing_columns: u8) -> Result<Field, FormatError> {
    let well = Well::new(Board::WIDTH - i32::from(missing_columns), Board::VISIBLE_HEIGHT);
    let field = well.ok().and_then(|well| field.in_well(well).ok());
    field.ok_or(FormatError::Invalid("the field does not fit a well"))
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

fn check_garbage(garbage: &GarbageQueue, width: i32) -> Result<(), FormatError> {
    let GarbageQueue { pending, starts, given, hole, .. } = *garbage;
    ensure(starts.unbounded_shr(pending) == 0, "an attack starts beyond the garbage")?;
    let within = given.0.iter().all(|rows| rows.unbounded_shr(pending) == 0);
    ensure(within, "a hole is given beyond the garbage")?;
    let mut holes = (0..u64::BITS).filter_map(|row| given.of(row)).chain([hole]);
    ensure(holes.all(|hole| i32::from(hole) < width), "the hole in garbage is outside the board")
}
