//! The modes as one type, so that a program can choose among them at run time.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tetris_core::{Edit, Events, Game, Mode, Playthrough, Progress, Rules, RulesError, Stats};

use crate::dig::{GOAL, IN_THE_WELL};
use crate::{cascade, dig, four_wide, master, matrix, survival, zen};

/// The name of each mode, and what it is about.
pub const MODES: [(&str, &str); 7] = [
    ("dig", "clear 100 rows of garbage, 10 at a time, as fast as you can"),
    ("survival", "last as long as you can while rows of garbage rise, ever sooner"),
    ("four-wide", "clear a line with every piece, in a well of 4 columns"),
    ("matrix", "a small well of 8 x 16, as on an LED matrix"),
    ("master", "pieces land at once, and each level leaves less time to move them"),
    ("cascade", "after a clear, loose blocks fall and may clear again"),
    ("zen", "you cannot lose: a full well is emptied, and play goes on"),
];

/// A playthrough in any of the [`MODES`], or in none.
pub type AnyPlaythrough = Playthrough<Option<NamedMode>>;

/// One of the [`MODES`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NamedMode(Choice);

// Files hold the names of these variants and of their fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Choice {
    Dig(dig::Dig),
    Survival(survival::Survival),
    FourWide(four_wide::FourWide),
    Matrix(matrix::Matrix),
    Master(master::Master),
    Cascade(cascade::Cascade),
    Zen(zen::Zen),
}

/// The mode with one of the names in [`MODES`].
pub fn named(name: &str) -> Option<NamedMode> {
    Some(NamedMode(match name {
        "dig" => Choice::Dig(Default::default()),
        "survival" => Choice::Survival(Default::default()),
        "four-wide" => Choice::FourWide(Default::default()),
        "matrix" => Choice::Matrix(matrix::Matrix),
        "master" => Choice::Master(master::Master),
        "cascade" => Choice::Cascade(Default::default()),
        "zen" => Choice::Zen(Default::default()),
        _ => return None,
    }))
}

/// Reads a name as people type it: in either case, and `four wide` is `four-wide`.
impl FromStr for NamedMode {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
        let name = name.to_ascii_lowercase().replace([' ', '_', '\u{a0}', '\u{2011}', '–'], "-");
        named(&name).ok_or_else(|| format!("the modes are {}", MODES.map(|mode| mode.0).join(", ")))
    }
}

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
        }
    };
}

impl Mode for NamedMode {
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
}

impl NamedMode {
    /// The state that goes with a game that version 0.2.0 saved. Of a mode, that version kept only the
    /// seed and the rows that were dug.
    #[must_use]
    pub fn caught_up(mut self, seed: u64, dug: u32, game: &Game, stats: &Stats) -> Self {
        self.start(seed);
        match &mut self.0 {
            Choice::Dig(dig::Dig(cheese)) => {
                cheese.look(game);
                cheese.dug = dug.min(GOAL);
                (0..GOAL.min(cheese.dug + IN_THE_WELL)).for_each(|_| _ = cheese.next_row(game));
            }
            Choice::Survival(mode) => {
                while mode.next_edit(&Rules::GUIDELINE, game, &Events::default()).is_some() {}
            }
            Choice::FourWide(mode) => {
                (mode.is_set_up, mode.best_combo) = (true, stats.longest_combo())
            }
            _ => {}
        }
        self
    }
}
