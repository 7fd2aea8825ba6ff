//! What the command line says about new games.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tetris_common::read_field;
use tetris_core::{Field, Game, Goal, Rules};

use crate::args::Args;

pub struct Setup {
    pub rules: Rules<'static>,
    pub record_to: Option<PathBuf>,
    seed: Option<u64>,
    field: Option<Field>,
}

impl Setup {
    /// A saved game keeps its rules. Options may repeat them, so that one command starts and resumes.
    pub fn new(args: &Args, saved: Option<Rules<'static>>) -> Result<Self> {
        let rules = match saved {
            Some(saved) => agree(args, saved)?,
            None => choose(args)?,
        };
        let field = args.board.as_deref().map(read_field).transpose().context("--board")?;
        Ok(Self { rules, record_to: args.record.clone(), seed: args.seed, field })
    }

    /// A new game, and its seed.
    pub fn deal(&self) -> (Game, u64) {
        // Short enough to read off the screen and type again.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let game = match self.field {
            Some(field) => Game::from_position(&self.rules, field, self.rules.randomizer(seed)),
            None => Game::new(&self.rules, seed),
        };
        (game, seed)
    }
}

fn choose(args: &Args) -> Result<Rules<'static>> {
    let preset = args.rules.unwrap_or(Rules::GUIDELINE);
    let first = preset.start_level();
    let level = args.level.unwrap_or(first);
    ensure!(level >= first, "--level: the {} rules start at level {first}", preset.name());
    let goal = args.lines.map_or(preset.goal(), Goal::Lines);
    preset.with_start_level(level).with_goal(goal).context("--lines")
}

fn agree(args: &Args, saved: Rules<'static>) -> Result<Rules<'static>> {
    let (name, level, goal) = (saved.name(), saved.start_level(), saved.goal());
    let agrees = args.rules.is_none_or(|rules| rules.name() == name)
        && args.level.is_none_or(|asked| asked == level)
        && args.lines.is_none_or(|lines| Goal::Lines(lines) == goal);
    let lines = if let Goal::Lines(lines) = goal { format!(" --lines {lines}") } else { "".into() };
    ensure!(
        agrees,
        "the saved game has --rules {name} --level {level}{lines}: \
         leave out the options that differ, or save to another file"
    );
    Ok(saved)
}
