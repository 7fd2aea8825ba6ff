//! What is being played: the rules, and the choices in them that a file's header does not hold.

use std::fmt;

use anyhow::{Result, ensure};
use tetris_core::{Goal, Rules, RulesError, Well};
use tetris_options::{Choices, ModeName, OptionError, Shapes};

use crate::args::VariantArgs;

/// It prints as the options that ask for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    pub rules: Rules<'static>,
    pub mode: Option<ModeName>,
    pub shapes: Option<&'static Shapes>,
}

impl Variant {
    pub fn new(args: &VariantArgs) -> Result<Self> {
        let VariantArgs { rules, mode, level, lines, well, shapes } = *args;
        let (preset, goal) = (rules.unwrap_or(Rules::GUIDELINE), lines.map(Goal::Lines));
        match (Choices { preset, shapes, well, mode, level, goal }).rules() {
            Ok(rules) => Ok(Self { rules, mode, shapes }),
            Err(error) => Err(anyhow::Error::new(error).context(option_at_fault(error))),
        }
    }

    pub fn plain(rules: Rules<'static>) -> Self {
        Self { rules, mode: None, shapes: None }
    }

    /// A saved game keeps its variant. Options may repeat it, so that one command starts and resumes.
    pub fn agreeing_with(self, args: &VariantArgs) -> Result<Self> {
        let agrees = args.rules.is_none_or(|rules| rules.name() == self.rules.name())
            && args.level.is_none_or(|level| level == self.rules.start_level())
            && args.lines.is_none_or(|lines| Goal::Lines(lines) == self.rules.goal())
            && args.well.is_none_or(|well| well == self.rules.well())
            && args.mode.is_none_or(|mode| Some(mode) == self.mode)
            && args.shapes.is_none_or(|shapes| Some(shapes) == self.shapes);
        ensure!(
            agrees,
            "the saved game has {self}: leave out the options that differ, or save to another file"
        );
        Ok(self)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--rules {} --level {}", self.rules.name(), self.rules.start_level())?;
        if let Goal::Lines(lines) = self.rules.goal() {
            write!(f, " --lines {lines}")?;
        }
        if self.rules.well() != Well::STANDARD {
            write!(f, " --well {}", self.rules.well())?;
        }
        if let Some(mode) = self.mode {
            write!(f, " --mode {mode}")?;
        }
        self.shapes.map_or(Ok(()), |shapes| write!(f, " --shapes '{shapes}'"))
    }
}

fn option_at_fault(error: OptionError) -> &'static str {
    match error {
        OptionError::LevelTooLow(_) | OptionError::LevelOfMode(_) => "--level",
        OptionError::Rules(RulesError::EmptyGoal) => "--lines",
        OptionError::Mode(_) => "--mode",
        _ => "--well",
    }
}
