//! What the command line says about new games.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, ensure};
use tetris_common::{handling_with, read_puzzle};
use tetris_core::{
    AnyPlaythrough, Edit, Events, Handling, Mode, ModeError, Playthrough, Puzzle, Stats,
};

use crate::args::Args;
use crate::save_file::Saved;
use crate::variant::Variant;

pub struct Setup {
    pub variant: Variant,
    pub handling: Handling,
    /// Whether the player has asked for a DAS or an ARR.
    pub sets_repeat: bool,
    /// The level of the opponent, from 1.
    pub versus: Option<u8>,
    board: Option<Puzzle>,
    seed: Option<u64>,
}

impl Setup {
    /// A saved game keeps its variant and its opponent, and those parts of its handling that no option replaces.
    pub fn new(args: &Args, saved: Option<&Saved>) -> Result<Self> {
        let versus = saved.map_or(args.versus, |saved| saved.versus);
        ensure!(
            args.versus.is_none() || args.versus == versus,
            "the saved game has {}: leave out --versus, or save to another file",
            versus.map_or("no opponent".into(), |level| format!("--versus {level}"))
        );
        let saved = saved.map(|saved| &saved.table.seats()[0]);
        let variant = match saved {
            Some(saved) => Variant::of(saved)?.agreeing_with(&args.variant)?,
            None => Variant::new(&args.variant)?,
        };
        let rules = &variant.in_mode();
        let usual = saved.map_or(rules.handling(), |saved| saved.game().handling(rules));
        let handling = handling_with(usual, args.das, args.arr, args.sdf)?;
        let sets_repeat = args.das.or(args.arr).is_some();
        let board = args.board.as_deref().map(|source| read_puzzle(rules, source));
        let board = board.transpose().context("--board")?;
        Ok(Self { variant, handling, sets_repeat, versus, board, seed: args.seed })
    }

    /// A new game, and its seed.
    pub fn deal(&self) -> Result<(AnyPlaythrough, u64)> {
        // Short enough to read off the screen and type again.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let (given, mut mode) = (self.variant.rules.clone(), self.variant.mode.clone());
        let Some(board) = &self.board else {
            return Ok((Playthrough::new(given, seed).with_mode(mode)?, seed));
        };
        mode.check(given.get()).map_err(ModeError::Rules)?;
        mode.start(seed);
        let rules = &self.variant.in_mode();
        let game = board.game(rules, seed);
        let mut running = mode.clone().or(given.mode().cloned());
        let first_edit = running.next_edit(rules, &game, &Events::default());
        ensure!(!matches!(first_edit, Some(Edit::Field(_))), "--board: the mode would replace it");
        Ok((Playthrough::from_game(given, game, Stats::new(), mode)?, seed))
    }
}
