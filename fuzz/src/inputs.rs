//! Boards, pieces and piece sets from a fuzzer's bytes.

use arbitrary::{Arbitrary, Result, Unstructured};
use tetris_core::{Kind, Orientation, Piece, PieceSet};

use crate::model::form::{Form, sketch};
use crate::model::grid::Grid;
use crate::model::presets::PRESETS;
use crate::model::set::{Def, Kick, KickTable, SPIN_RULES, Set, Settings};

/// The pieces of a preset under any settings, or any shapes with any kicks.
#[derive(Debug)]
pub struct AnySet {
    pub model: Set,
    built_in: Option<PieceSet<'static>>,
}

impl AnySet {
    /// Calls `run` with the engine's form of the set.
    pub fn with_engine_set(&self, run: impl FnOnce(&PieceSet<'_>)) {
        match self.built_in {
            Some(set) => run(&self.model.settings.apply(set)),
            None => self.model.with_engine_set(run),
        }
    }
}

impl Arbitrary<'_> for AnySet {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let settings = Settings {
            spin_rule: *bytes.choose(&SPIN_RULES)?,
            first_drop: bytes.arbitrary()?,
            spawn_offset: if bytes.arbitrary()? { bytes.int_in_range(-39..=39)? } else { 0 },
            visible_rows: if bytes.arbitrary()? { bytes.int_in_range(4..=36)? } else { 20 },
        };
        // SRS and SRS+ come first. They have vector kernels, so they get half of the inputs.
        let presets = match bytes.int_in_range(0..=3)? {
            0 | 1 => &PRESETS[..2],
            2 => &PRESETS[2..],
            _ => {
                let defs = (0..bytes.int_in_range(1..=2)?).map(|_| def(bytes));
                let mut defs: Vec<Def> = defs.collect::<Result<_>>()?;
                if bytes.arbitrary()? {
                    defs = defs.into_iter().map(|def| def.made_usual(2)).collect();
                }
                let model = Set::new(defs, settings);
                return Ok(Self { model, built_in: None });
            }
        };
        let (set, model) = bytes.choose(presets)?;
        Ok(Self { model: Set::new(model.defs.clone(), settings), built_in: Some(*set) })
    }
}

fn picture(bytes: &mut Unstructured<'_>) -> Result<String> {
    let (width, height) = (bytes.int_in_range(1..=5)?, bytes.int_in_range(1..=5)?);
    Ok(sketch(width, height, bytes.arbitrary()?))
}

fn def(bytes: &mut Unstructured<'_>) -> Result<Def> {
    let form = match *bytes.choose(&[0, 1, 2, 4])? {
        0 => Form::generated(&picture(bytes)?),
        states => {
            let pictures: Result<Vec<_>> = (0..states).map(|_| picture(bytes)).collect();
            Form::listed(&pictures?.join(" "))
        }
    };
    let mut kicks = KickTable::default();
    for tests in kicks.as_flattened_mut() {
        for _ in 0..bytes.int_in_range(0..=12)? {
            let offset = (bytes.int_in_range(-8..=8)?, bytes.int_in_range(-8..=8)?);
            tests.push(Kick { offset, upgrades: bytes.arbitrary()? });
        }
    }
    let (centre_column, corner_spins, explodes, moved) = bytes.arbitrary()?;
    let blast = bool::then_some(explodes, bytes.int_in_range(0..=3)?);
    let spawn = bool::then_some(moved, (bytes.int_in_range(-4..=9)?, bytes.int_in_range(-4..=39)?));
    Ok(Def { form, kicks, centre_column, corner_spins, blast, spawn }.made_valid())
}

/// Any board, of any width.
#[derive(Debug)]
pub struct AnyGrid(pub Grid);

impl Arbitrary<'_> for AnyGrid {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        // Half-filled rows leave a piece little room, so each row is where 1 to 3 words agree.
        let words = bytes.int_in_range(1..=3)?;
        let (mut rows, width) = ([0; 40], bytes.int_in_range(4..=16)?.min(10));
        for row in &mut rows[..bytes.int_in_range(0..=40)?] {
            *row = (0..words).try_fold(u16::MAX, |row, _| Ok(row & bytes.arbitrary::<u16>()?))?;
        }
        Ok(Self(Grid::from_fn(|x, y| rows[y as usize] >> x & 1 == 1).narrowed(width)))
    }
}

/// Any kind at any position. Most are tetrominoes near the board.
#[derive(Clone, Copy, Debug)]
pub struct AnyPiece(pub Piece);

impl Arbitrary<'_> for AnyPiece {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let last_index = *bytes.choose(&[6, 6, 1, 31])?;
        let kind = Kind::new(bytes.int_in_range(0..=last_index)?).expect("there are 32 kinds");
        let orientation = *bytes.choose(&Orientation::ALL)?;
        let (x, y) = match bytes.int_in_range(0..=7)? {
            0..=5 => (bytes.int_in_range(-4..=9)?, bytes.int_in_range(-4..=39)?),
            6 => (bytes.arbitrary::<i8>()?.into(), bytes.arbitrary::<i8>()?.into()),
            _ => bytes.arbitrary()?,
        };
        Ok(Self(Piece::new(kind, orientation, x, y)))
    }
}
