//! All choices together.

use tetris_core::{Goal, Mode, Rules, RulesError, Well};
use tetris_modes::NamedMode;

use crate::error::OptionError;
use crate::shapes::Shapes;

/// What a player has chosen. Whatever is `None` stays as the preset or the mode has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices<'a> {
    /// The rules to start from.
    pub preset: Rules<'a>,
    /// The pieces.
    pub shapes: Option<&'a Shapes>,
    /// The size of the playfield.
    pub well: Option<Well>,
    /// The mode.
    pub mode: Option<&'a NamedMode>,
    /// The level to start at.
    pub level: Option<u32>,
    /// What ends a game that is not lost.
    pub goal: Option<Goal>,
}

impl<'a> Choices<'a> {
    /// A preset as it is.
    pub fn new(preset: Rules<'a>) -> Self {
        Self { preset, shapes: None, well: None, mode: None, level: None, goal: None }
    }

    /// The rules with every choice in them but the mode, which a playthrough applies. A choice that the
    /// mode would override is refused.
    pub fn rules(&self) -> Result<Rules<'a>, OptionError> {
        let mut rules = self.preset;
        // Before the well, which must hold these pieces and need not hold the preset's.
        if let Some(shapes) = self.shapes {
            rules = shapes.put_into(rules)?;
        }
        if let Some(well) = self.well {
            rules = rules.with_well(well).map_err(|cause| match cause {
                RulesError::SpawnOutsideBoard => {
                    OptionError::PieceTooWide(rules.pieces().largest_preview().0, well)
                }
                _ => cause.into(),
            })?;
        }
        if let Some(level) = self.level {
            if level < rules.start_level() {
                return Err(OptionError::LevelTooLow(rules.start_level()));
            }
            rules = rules.with_start_level(level);
        }
        if let Some(goal) = self.goal {
            rules = rules.with_goal(goal)?;
        }
        let Some(mode) = self.mode else { return Ok(rules) };
        let in_mode = mode.rules(rules).map_err(OptionError::Mode)?;
        if self.well.is_some_and(|well| well != in_mode.well()) {
            return Err(OptionError::WellOfMode(in_mode.well()));
        }
        if self.level.is_some_and(|level| level != in_mode.start_level()) {
            return Err(OptionError::LevelOfMode(in_mode.start_level()));
        }
        Ok(rules)
    }
}
