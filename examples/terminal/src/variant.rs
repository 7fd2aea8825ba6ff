//! What is being played: the rules and the mode.

use std::fmt;

use anyhow::{Result, ensure};
use tetris_core::{Goal, Mode, OwnedRules, Rules, RulesError, Well};
use tetris_modes::NamedMode;
use tetris_options::{Choices, OptionError, Shapes};

use crate::args::VariantArgs;

/// It prints as the options that ask for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// Before the mode has changed them.
    pub rules: OwnedRules,
    /// As it is before a game.
    pub mode: Option<NamedMode>,
    /// They are in the rules too. This is how the player typed them.
    pub shapes: Option<Shapes>,
}

impl Variant {
    pub fn new(args: &VariantArgs) -> Result<Self> {
        let &VariantArgs { ref rules, ref mode, level, lines, well, ref shapes } = args;
        let preset = rules.as_ref().map_or(Rules::GUIDELINE, |rules| *rules.get());
        let (goal, shapes, mode) = (lines.map(Goal::Lines), shapes.as_ref(), mode.as_ref());
        match (Choices { preset, shapes, well, mode, level, goal }).rules() {
            Ok(rules) => {
                Ok(Self { rules: rules.into(), mode: mode.cloned(), shapes: shapes.cloned() })
            }
            Err(error) => Err(anyhow::Error::new(error).context(option_at_fault(error))),
        }
    }

    /// A saved game keeps its variant. Options may repeat it, so that one command starts and resumes.
    pub fn agreeing_with(&self, args: &VariantArgs) -> Result<Self> {
        let rules = self.in_mode();
        let agrees = args.rules.as_ref().is_none_or(|rules| self.is_made_from(rules.get()))
            && args.level.is_none_or(|level| level == rules.start_level())
            && args.lines.is_none_or(|lines| Goal::Lines(lines) == rules.goal())
            && args.well.is_none_or(|well| well == rules.well())
            && (args.mode.is_none() || args.mode == self.mode)
            && (args.shapes.is_none() || args.shapes == self.shapes);
        ensure!(
            agrees,
            "the saved game has {self}: leave out the options that differ, or save to another file"
        );
        Ok(self.clone())
    }

    pub fn in_mode(&self) -> Rules<'_> {
        let given = *self.rules.get();
        self.mode.rules(given).unwrap_or(given)
    }

    /// Whether these rules and the other options make this variant. Rules files are compared, since
    /// they do not tell the revision.
    fn is_made_from(&self, rules: &Rules<'_>) -> bool {
        let own = self.rules.get();
        let (shapes, well, goal) = (self.shapes.as_ref(), Some(own.well()), Some(own.goal()));
        let preset = rules.with_start_level(own.start_level());
        let made = Choices { shapes, well, goal, ..Choices::new(preset) }.rules();
        made.is_ok_and(|made| OwnedRules::from(made).to_string() == self.rules.to_string())
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.in_mode();
        match Rules::preset(rules.name()).filter(|preset| self.is_made_from(preset)) {
            Some(preset) => write!(f, "--rules {}", preset.name())?,
            None => write!(f, "rules from a file,")?,
        }
        write!(f, " --level {}", rules.start_level())?;
        if let Goal::Lines(lines) = rules.goal() {
            write!(f, " --lines {lines}")?;
        }
        if rules.well() != Well::STANDARD {
            write!(f, " --well {}", rules.well())?;
        }
        if let Some(mode) = &self.mode {
            write!(f, " --mode {}", mode.name())?;
        }
        self.shapes.as_ref().map_or(Ok(()), |shapes| write!(f, " --shapes '{shapes}'"))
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
