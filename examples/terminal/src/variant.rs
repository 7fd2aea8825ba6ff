//! What is being played: the rules and the mode.

use std::fmt;

use anyhow::{Context, Result, ensure};
use tetris_core::{
    AnyPlaythrough, Goal, Mode, ModeError, OwnedRules, ReadyMode, Rules, RulesError, Well,
};

use crate::args::VariantArgs;

/// It prints as the options that ask for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// Before the mode has changed them.
    pub rules: OwnedRules,
    /// As it is before a game.
    pub mode: Option<ReadyMode>,
}

impl Variant {
    /// An option that would have no effect is refused.
    pub fn new(args: &VariantArgs) -> Result<Self> {
        // First the shapes, since the well must hold them and need not hold the preset's.
        let base = with_shapes(args, &Rules::GUIDELINE.into())?;
        let mut rules = *base.get();
        if let Some(well) = args.well {
            rules = with_well(rules, well).context("--well")?;
        }
        if let Some(level) = args.level {
            let first = rules.start_level();
            ensure!(level >= first, "--level: these rules start at level {first}");
            rules = rules.with_start_level(level);
        }
        if let Some(lines) = args.lines {
            rules = rules.with_goal(Goal::Lines(lines)).context("--lines")?;
        }

        let rules = base.with_rules(&rules).map_err(ModeError::Rules).context("--rules")?;
        let in_mode =
            args.mode.rules(rules.in_mode()).map_err(ModeError::Rules).context("--mode")?;
        ensure!(
            args.well.is_none_or(|well| well == in_mode.well()),
            "--well: the mode has a well of its own, {}",
            in_mode.well()
        );
        ensure!(
            args.level.is_none_or(|level| level == in_mode.start_level()),
            "--level: the mode always starts at level {}",
            in_mode.start_level()
        );
        Ok(Self { rules: rules.clone(), mode: args.mode.clone() })
    }

    /// That of the games which follow a saved one.
    pub fn of(play: &AnyPlaythrough) -> Result<Self> {
        let mut rules = play.restarted(0)?.given_rules().clone();
        let mode: Option<ReadyMode> = play.mode().name().parse().ok();
        // The game may be from a version that let the mode replace a well.
        if mode.check(rules.get()).is_err() {
            rules = rules.with_rules(&rules.get().with_well(play.rules().well())?)?;
        }
        Ok(Self { rules, mode })
    }

    /// A saved game keeps its variant. Options may repeat it, so that one command starts and resumes.
    pub fn agreeing_with(self, args: &VariantArgs) -> Result<Self> {
        let rules = self.in_mode();
        let agrees = with_shapes(args, &self.rules).is_ok_and(|base| self.is_made_from(&base))
            && args.level.is_none_or(|level| level == rules.start_level())
            && args.lines.is_none_or(|lines| Goal::Lines(lines) == rules.goal())
            && args.well.is_none_or(|well| well == rules.well())
            && (args.mode.is_none() || args.mode == self.mode);
        ensure!(
            agrees,
            "the saved game has {self}: leave out the options that differ, or save to another file"
        );
        Ok(self)
    }

    pub fn in_mode(&self) -> Rules<'_> {
        let given = self.rules.in_mode();
        self.mode.rules(given).unwrap_or(given)
    }

    /// Whether these rules, with a level, a goal and a well, make this variant.
    fn is_made_from(&self, base: &OwnedRules) -> bool {
        let own = self.rules.get();
        let made = base.get().with_start_level(own.start_level()).with_goal(own.goal());
        let made = made.and_then(|made| base.with_rules(&made.with_well(own.well())?));
        made.is_ok_and(|made| made.to_string() == self.rules.to_string())
    }
}

/// The rules of `--rules`, or else the usual ones, with any `--shapes`.
fn with_shapes(args: &VariantArgs, usual: &OwnedRules) -> Result<OwnedRules> {
    let rules = args.rules.as_ref().unwrap_or(usual);
    match &args.shapes {
        Some(shapes) => rules.with_shapes(shapes).context("--shapes"),
        None => Ok(rules.clone()),
    }
}

fn with_well(rules: Rules<'_>, well: Well) -> Result<Rules<'_>> {
    let fitted = rules.with_well(well);
    ensure!(
        fitted != Err(RulesError::SpawnOutsideBoard),
        "a piece is {} columns wide, too wide for a well of {well}",
        rules.pieces().largest_preview().0
    );
    Ok(fitted?)
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.in_mode();
        match Rules::preset(rules.name()).filter(|preset| self.is_made_from(&preset.into())) {
            Some(preset) => write!(f, "--rules {}", preset.name())?,
            None => write!(f, "rules or shapes of its own,")?,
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
        Ok(())
    }
}
