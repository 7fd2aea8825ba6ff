//! The ready modes as one type, so that a program can choose among them at run time.

use core::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::cascade::Cascade;
use super::dig::Dig;
use super::four_wide::FourWide;
use super::master::Master;
use super::matrix::Matrix;
use super::solving::Solving;
use super::survival::Survival;
use super::zen::Zen;
use crate::blank::is_blank;
use crate::error::RulesError;
use crate::game::{Edit, Events, Game};
use crate::modes::mode::{Mode, Progress};
use crate::modes::puzzle::PuzzleGoal;
use crate::rules::Rules;

/// Any of [the seven modes](crate::manual::modes#the-ready-modes) that come with the library.
///
/// It is read from its name, and a [rules file](crate::manual::trainers) can name one with settings. An [`AnyPlaythrough`](crate::AnyPlaythrough) has one of them or none.
///
/// ```
/// use tetris_core::{Playthrough, ReadyMode, Rules};
///
/// let play = Playthrough::new(Rules::GUIDELINE, 7).with_mode("dig".parse::<ReadyMode>()?)?;
/// assert_eq!(play.game().board().height(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReadyMode(pub(crate) Choice);

// Files hold the names of these variants and of their fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Choice {
    Dig(Dig),
    Survival(Survival),
    FourWide(FourWide),
    Matrix(Matrix),
    Master(Master),
    Cascade(Cascade),
    Zen(Zen),
    Puzzle(Solving),
}

impl ReadyMode {
    /// Each of them, as it is before a game.
    pub fn all() -> impl Iterator<Item = Self> {
        let choices = [
            Choice::Dig(Dig::default()),
            Choice::Survival(Survival::default()),
            Choice::FourWide(FourWide::default()),
            Choice::Matrix(Matrix),
            Choice::Master(Master),
            Choice::Cascade(Cascade::default()),
            Choice::Zen(Zen::default()),
        ];
        choices.into_iter().map(Self)
    }

    pub(crate) fn of_puzzle(goal: Option<PuzzleGoal>) -> Self {
        Self(Choice::Puzzle(Solving { goal, count: 0 }))
    }

    /// What it is about, in a line for a menu.
    pub fn about(&self) -> &'static str {
        match self.0 {
            Choice::Dig(_) => "clear 100 rows of garbage, 10 at a time, as fast as you can",
            Choice::Survival(_) => {
                "last as long as you can while rows of garbage rise, ever sooner"
            }
            Choice::FourWide(_) => "clear a line with every piece, in a well of 4 columns",
            Choice::Matrix(_) => "a small well of 8 x 16, as on an LED matrix",
            Choice::Master(_) => {
                "pieces land at once, and each level leaves less time to move them"
            }
            Choice::Cascade(_) => "after a clear, loose blocks fall and may clear again",
            Choice::Zen(_) => "you cannot lose: a full well is emptied, and play goes on",
            Choice::Puzzle(_) => "play from a given position",
        }
    }
}

/// Reads a name as people type it: in either case, and `four wide` is `four-wide`.
impl FromStr for ReadyMode {
    type Err = UnknownMode;

    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        let name = text.trim_matches(is_blank).to_ascii_lowercase();
        let name = name.replace([' ', '_', '\u{a0}', '\u{2011}', '–'], "-");
        Self::all().find(|mode| mode.name() == name).ok_or(UnknownMode)
    }
}

/// A text is not the name of a [`ReadyMode`]. It prints the names that there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct UnknownMode;

impl fmt::Display for UnknownMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = "the modes are";
        for mode in ReadyMode::all() {
            write!(f, "{before} {}", mode.name())?;
            before = ",";
        }
        Ok(())
    }
}

impl core::error::Error for UnknownMode {}

macro_rules! whichever {
    ($choice:expr, $mode:ident => $call:expr) => {
        match $choice {
            Choice::Dig($mode) => $call,
            Choice::Survival($mode) => $call,
            Choice::FourWide($mode) => $call,
            Choice::Matrix($mode) => $call,
            Choice::Master($mode) => $call,
            Choice::Cascade($mode) => $call,
            Choice::Zen($mode) => $call,
            Choice::Puzzle($mode) => $call,
        }
    };
}

impl Mode for ReadyMode {
    fn name(&self) -> &str {
        whichever!(&self.0, mode => mode.name())
    }

    fn check(&self, given: &Rules<'_>) -> Result<(), RulesError> {
        whichever!(&self.0, mode => mode.check(given))
    }

    fn start(&mut self, seed: u64) {
        whichever!(&mut self.0, mode => mode.start(seed));
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        whichever!(&self.0, mode => mode.rules(given))
    }

    fn next_edit(&mut self, rules: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        whichever!(&mut self.0, mode => mode.next_edit(rules, game, events))
    }

    fn progress(&self, game: &Game) -> Option<Progress> {
        whichever!(&self.0, mode => mode.progress(game))
    }

    fn has_commands(&self) -> bool {
        false
    }
}
