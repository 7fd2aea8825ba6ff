//! The files of a bare `Game` as playthroughs. They are all that versions 0.1.0 and 0.2.0 wrote.
//!
//! Such a file holds only a fingerprint of its rules. So in 0.2.0, the terminal game ended the file of a
//! mode or of own shapes with a line of its options.

use alloc::vec::Vec;

use super::error::{ModeError, PlaythroughError};
use super::play::Playthrough;
use super::saved_mode::{read_mode, saved};
use super::start::Start;
use crate::formats::{FormatError, Opening, SavedMode};
use crate::game::Game;
use crate::modes::Mode;
use crate::modes::ReadyMode;
use crate::owned_rules::OwnedRules;
use crate::rules::{Goal, Rules};
use crate::stats::Stats;

const LINE_START: &[u8] = b"\ntetris-options ";
/// Room for 32 shapes of four states of 5 x 5 cells.
const LONGEST_LINE: usize = 4096;

/// What a bare file does not say about itself.
struct Setup {
    rules: OwnedRules,
    mode: Option<ReadyMode>,
    seed: u64,
    /// The rows of a race that are done.
    dug: u32,
}

impl Setup {
    fn new(rules: impl Into<OwnedRules>, mode: Option<ReadyMode>) -> Self {
        Self { rules: rules.into(), mode, seed: 0, dug: 0 }
    }

    /// What the line at the end of the file says, if it has one.
    fn of_line(file: &[u8]) -> Result<Option<Self>, FormatError> {
        let mut tails = (0..file.len()).rev().take(LONGEST_LINE).filter_map(|at| file.get(at..));
        let Some(line) = tails.find_map(|tail| tail.strip_prefix(LINE_START)) else {
            return Ok(None);
        };
        let damaged = FormatError::Invalid("the options at its end are damaged or unknown");
        Self::read(line).map(Some).ok_or(damaged)
    }

    fn read(line: &[u8]) -> Option<Self> {
        let words = Vec::from_iter(str::from_utf8(line).ok()?.strip_suffix('\n')?.split(' '));
        let ["--rules", preset, options @ ..] = words.as_slice() else { return None };
        let mut setup = Self::new(Rules::preset(preset)?, None);
        let mut well = setup.rules.get().well();
        for option in options.chunks(2) {
            let rules = setup.rules.get();
            match *option {
                ["--level", level] => {
                    setup.rules = rules.with_start_level(level.parse().ok()?).into()
                }
                ["--lines", lines] => {
                    setup.rules = rules.with_goal(Goal::Lines(lines.parse().ok()?)).ok()?.into();
                }
                ["--shapes", text] => {
                    setup.rules = setup.rules.with_shapes(text.trim_matches('\'')).ok()?
                }
                ["--well", size] => well = size.parse().ok()?,
                ["--mode", name] => setup.mode = Some(name.parse().ok()?),
                ["--seed", seed] => setup.seed = seed.parse().ok()?,
                ["--done", rows] => setup.dug = rows.parse().ok()?,
                _ => return None,
            }
        }
        // Last, since it must hold the own shapes, and need not hold the preset's.
        setup.rules = setup.rules.get().with_well(well).ok()?.into();
        Some(setup)
    }

    fn in_mode(&self) -> Result<Rules<'_>, PlaythroughError> {
        Ok(self.mode.rules(*self.rules.get()).map_err(ModeError::Rules)?)
    }

    /// The mode as it goes with this game, in the reader's type.
    fn mode_at<M: Mode>(&self, game: &Game, stats: &Stats) -> Result<M, PlaythroughError> {
        let mode = self.mode.clone().map(|mode| mode.caught_up(self.seed, self.dug, game, stats));
        read_mode(saved(&mode)?)
    }
}

/// Goes on from a saved game, and from any statistics that follow it.
pub(super) fn resume_saved_game<M: Mode>(
    file: &[u8],
    rules: Option<&Rules<'_>>,
) -> Result<Playthrough<M>, PlaythroughError> {
    let setup = match (Setup::of_line(file)?, rules) {
        (Some(setup), _) => setup,
        (None, Some(rules)) => Setup::new(rules, None),
        (None, None) => Setup::new(Rules::from_header(file)?, None),
    };
    let rules = setup.in_mode()?;
    let game: Game = Game::load(&rules, file)?;
    // Statistics are optional, and a game is worth resuming without them.
    let rest = file.get(game.saved_len(&rules)..).unwrap_or_default();
    let stats = Stats::load(rest).unwrap_or_default();
    let mode = setup.mode_at(&game, &stats)?;
    Ok(Playthrough::from_game(setup.rules, game, stats, mode)?)
}

/// The start of a replay that has no head, under the revision that it was played under.
pub(super) fn start_of_replay<M: Mode>(
    file: &[u8],
    opening: &mut Opening,
    rules: Option<&Rules<'_>>,
) -> Result<Start<M>, PlaythroughError> {
    let setup = match (Setup::of_line(file)?, rules) {
        (Some(setup), _) => setup,
        (None, Some(rules)) => Setup::new(rules, None),
        (None, None) => guess_setup(opening)?,
    };
    let in_mode = opening.played_under(&setup.in_mode()?)?;
    let game = opening.game(&in_mode)?;
    let stats = Stats::new();
    let (rules, mode) = match setup.mode_at(&game, &stats) {
        Ok(mode) => (setup.rules.get().at_revision(in_mode.revision()), mode),
        // The mode's edits are in the file, so a reader that lacks the mode needs only its rules.
        Err(_) => (in_mode, read_mode(SavedMode::default())?),
    };
    Ok(Start::at(rules.into(), game, stats, mode)?)
}

/// The preset that the replay names. Or else a preset in a ready mode, which the example `modes` of 0.2.0
/// recorded without a line.
fn guess_setup(opening: &Opening) -> Result<Setup, FormatError> {
    if let Ok(preset) = opening.preset() {
        return Ok(Setup::new(preset, None));
    }
    for &preset in Rules::PRESETS {
        for mode in ReadyMode::all() {
            if mode.rules(preset).is_ok_and(|rules| opening.played_under(&rules).is_ok()) {
                return Ok(Setup::new(preset, Some(mode)));
            }
        }
    }
    Err(FormatError::CustomRules)
}
