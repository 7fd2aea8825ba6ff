//! The 240 cells of a page, and their coding as runs of changes.

use core::fmt::{self, Write};
use core::mem;

use super::digits::{DigitWriter, Digits};
use super::error::ReadError;
use crate::board::{Block, Field};
use crate::pieces::Kind;

pub(super) const HEIGHT: i32 = 23;
pub(super) const CELLS: u32 = 240;
/// The kinds with the codes 1 to 7. An empty cell is 0.
const KINDS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const GREY: u8 = 8;
/// A run stores the change of its cells plus this.
const NO_CHANGE: u32 = 8;
const UNCHANGED_GRID: u32 = NO_CHANGE * CELLS + CELLS - 1;

pub(super) type GarbageRow = [Option<Block>; 10];

pub(super) fn kind_of(code: u8) -> Option<Kind> {
    KINDS.get(usize::from(code).checked_sub(1)?).copied()
}

pub(super) fn code_of(kind: Kind) -> Option<u8> {
    KINDS.iter().position(|&known| known == kind).map(|index| index as u8 + 1)
}

fn to_block(code: u8) -> Option<Block> {
    (code != 0).then(|| kind_of(code).map_or(Block::Garbage, Block::Piece))
}

fn to_code(block: Option<Block>) -> u8 {
    block.map_or(0, |block| block.kind().and_then(code_of).unwrap_or(GREY))
}

/// The codes of the cells in the order of the text: rows 22 down to 0, then the garbage row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Grid([[u8; 10]; HEIGHT as usize + 1]);

impl Grid {
    pub fn new(field: &Field, garbage_row: GarbageRow) -> Self {
        let mut grid = Self::default();
        let [rows @ .., garbage] = &mut grid.0;
        *garbage = garbage_row.map(to_code);
        for (y, row) in (0..).zip(rows.iter_mut().rev()) {
            *row = core::array::from_fn(|x| to_code(field.get(x as i32, y)));
        }
        grid
    }

    pub fn field(&self) -> Field {
        let [rows @ .., _] = &self.0;
        let mut field = Field::EMPTY;
        for (y, row) in (0..).zip(rows.iter().rev()) {
            (0..).zip(row).for_each(|(x, &code)| _ = field.set(x, y, to_block(code)));
        }
        field
    }

    pub fn garbage_row(&self) -> GarbageRow {
        let [.., garbage] = self.0;
        garbage.map(to_block)
    }

    /// Moves every row up by one. The garbage row enters, and the top row is lost.
    pub fn rise(&mut self) {
        self.0.iter_mut().rev().fold([0; 10], |beneath, row| mem::replace(row, beneath));
    }

    pub fn mirror(&mut self) {
        let [rows @ .., _] = &mut self.0;
        rows.iter_mut().for_each(|row| row.reverse());
    }

    /// Applies the runs of one page, and says whether they were the one run that changes nothing.
    pub fn read_changes(&mut self, digits: &mut Digits<'_>) -> Result<bool, ReadError> {
        let damaged = ReadError::DamagedField(digits.page);
        let mut cells = self.0.as_flattened_mut().iter_mut();
        loop {
            let run = digits.number(2)?;
            for _ in 0..=run % CELLS {
                let cell = cells.next().ok_or(damaged)?;
                let code = (u32::from(*cell) + run / CELLS).checked_sub(NO_CHANGE);
                *cell = code.filter(|&code| code <= GREY.into()).ok_or(damaged)? as u8;
            }
            if cells.len() == 0 {
                return Ok(run == UNCHANGED_GRID);
            }
        }
    }

    pub fn write_changes(
        &self,
        before: &Self,
        digits: &mut DigitWriter<impl Write>,
    ) -> fmt::Result {
        let cells = self.0.as_flattened().iter().zip(before.0.as_flattened());
        let mut changes =
            cells.map(|(&new, &old)| u32::from(new) + NO_CHANGE - u32::from(old)).peekable();
        while let Some(change) = changes.next() {
            let further = core::iter::from_fn(|| changes.next_if_eq(&change)).count();
            digits.number(change * CELLS + further as u32, 2)?;
        }
        Ok(())
    }
}
