//! What the command line says about new games.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, ensure};
use tetris_common::{choose_rules, read_field};
use tetris_core::{Field, Game, Goal, Rules};

use crate::args::Args;

pub struct Setup {
    pub rules: Rules<'static>,
    seed: Option<u64>,
    field: Option<Field>,
}

impl Setup {
    /// A saved game keeps its rules. Options may repeat them, so that one command starts and resumes.
    pub fn new(args: &Args, saved: Option<Rules<'static>>) -> Result<Self> {
        let rules = match saved {
            Some(saved) => agree(args, saved)?,
            None => choose_rules(args.rules, args.level, args.lines)?,
        };
        let field = args.board.as_deref().map(read_field).transpose().context("--board")?;
        Ok(Self { rules, seed: args.seed, field })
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
