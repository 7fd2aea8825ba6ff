//! A position to start from, and what to do there.

use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use crate::board::Field;
use crate::error::{RulesError, require};
use crate::fumen::{self, ParseFieldError};
use crate::game::Game;
use crate::input::Button;
use crate::moves::spawn;
use crate::pieces::Kind;
use crate::randomizer::{AnyRandomizer, BuiltIn, FixedQueue};
use crate::rules::Rules;

/// A board, a queue, a piece in hold and a goal, each of which may be left out. A rules file sets one
/// under `[mode.puzzle]`: see [the manual](crate::manual::trainers).
///
/// ```
/// use tetris_core::{Kind, Puzzle, Rules};
///
/// // An empty board with the quiz `#Q=[](J)Z`.
/// let puzzle = Puzzle::read(&Rules::MODERN, "v115@vhCWSYVAFLDmClcJSAVDEHBEooRBKoAVB6AAAAUoBTpB")?;
/// let game = puzzle.game(&Rules::MODERN, 7);
/// assert!(game.previews().eq([Kind::Z]));
/// # Ok::<(), tetris_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) field: Option<Field>,
    pub(crate) queue: Option<FixedQueue>,
    pub(crate) hold: Option<Kind>,
    pub(crate) goal: Option<PuzzleGoal>,
}

/// What solves a [`Puzzle`].
// Files hold the names of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleGoal {
    /// A clear that leaves the board empty.
    PerfectClear,
    /// This many lines.
    Lines(u32),
    /// This many rows of attack, before cancelling.
    Attack(u32),
}

impl Puzzle {
    /// The position in a pasted text: a picture of a board, or the first page of a fumen. A quiz there
    /// brings its queue and hold.
    ///
    /// # Errors
    /// If the text cannot be read, is wider than the well, or has a quiz that these rules cannot play.
    pub fn read(rules: &Rules<'_>, text: &str) -> Result<Self, PuzzleError> {
        let field = Some(fumen::parse_field_in(rules.well(), text).map_err(PuzzleError::Board)?);
        let page = fumen::read(text).ok().and_then(|mut pages| pages.next());
        require(!page.is_some_and(|page| page.has_broken_quiz()), PuzzleError::BrokenQuiz)?;
        let queue = Vec::from_iter(page.iter().flat_map(fumen::Page::queue));
        let hold = page.and_then(|page| page.hold());
        if queue.is_empty() {
            return Ok(Self { field, ..Self::default() });
        }
        let quiz = || {
            require(rules.pieces.has_tetrominoes(&queue), RulesError::PuzzleQueueKind)?;
            require(rules.pieces.has_tetrominoes(hold.as_slice()), RulesError::PuzzleHoldKind)?;
            Ok(Self { field, queue: Some(FixedQueue::new(&queue)?), hold, goal: None })
        };
        quiz().map_err(PuzzleError::Quiz)
    }

    /// The blocks, unless it leaves the well as the rules have it.
    pub fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    /// All the pieces that come, unless the deal goes on as usual.
    pub fn queue(&self) -> Option<Vec<Kind>> {
        Some(self.queue?.kinds().collect())
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// What solves it.
    pub fn goal(&self) -> Option<PuzzleGoal> {
        self.goal
    }

    /// The new game in this position. The seed decides whatever the puzzle leaves open. A bare game knows
    /// nothing of the goal.
    pub fn game(&self, rules: &Rules<'_>, seed: u64) -> Game {
        let debris = || Field::debris_in(rules.well, rules.debris.into(), seed);
        let randomizer = match self.queue {
            Some(queue) => AnyRandomizer(BuiltIn::Fixed(queue)),
            None => rules.randomizer(seed),
        };
        let mut game = Game::from_position(rules, self.field.unwrap_or_else(debris), randomizer);
        game.hold.kind = self.hold;
        game.with_garbage_seed(seed)
    }

    /// Whether it can be played as it says.
    pub(crate) fn check(&self, rules: &Rules<'_>) -> Result<(), RulesError> {
        let set = &rules.pieces;
        let queue = self.queue().unwrap_or_default();
        let is_known = |&kind: &Kind| set.get(kind).is_some();
        require(self.queue.is_none() || !queue.is_empty(), RulesError::PuzzleQueueLength)?;
        require(queue.iter().all(is_known), RulesError::PuzzleQueueKind)?;
        require(self.hold.iter().all(is_known), RulesError::PuzzleHoldKind)?;
        require(self.hold.is_none() || rules.allows(Button::Hold), RulesError::PuzzleWithoutHold)?;

        let Some(field) = self.field else { return Ok(()) };
        let board = field.board().in_well(rules.well).or(Err(RulesError::PuzzleOutsideWell))?;
        require(board.height() <= rules.well.height(), RulesError::PuzzleOutsideWell)?;
        let may_be_first = |&kind: &Kind| queue.first().is_none_or(|&first| first == kind);
        let has_room = |kind| spawn(set, &board, kind).is_some();
        require(set.kinds().filter(may_be_first).all(has_room), RulesError::PuzzleBlocksOut)
    }
}

/// Why a text is no [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Its board cannot be read, or is wider than the well.
    Board(ParseFieldError),
    /// Its quiz is too long, or has tetrominoes where the rules have other pieces.
    Quiz(RulesError),
    /// Its comment starts as a quiz does, but is none.
    BrokenQuiz,
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(error) => error.fmt(f),
            Self::Quiz(error) => write!(f, "in the quiz, {error}"),
            Self::BrokenQuiz => {
                f.write_str("a quiz must read as #Q=[S](T)IO does, with a ; before any other words")
            }
        }
    }
}

impl core::error::Error for PuzzleError {}
