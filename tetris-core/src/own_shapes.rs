//! A player's own pieces, typed as one line.

use alloc::vec::Vec;
use core::fmt;

use crate::error::RulesError;
use crate::input::Button;
use crate::owned_rules::OwnedRules;
use crate::pieces::{Kicks, Orientation, PieceDef, PieceSet, Shape, Turn};
use crate::randomizer::Deal;

/// Nearest first. The states of a shape share their top-left corner, so a bar of five that is drawn
/// without margins turns about its end: it needs four cells to leave the right wall or the floor.
#[rustfmt::skip]
const TESTS: [(i8, i8); 12] = [
    (0, 0), (-1, 0), (1, 0), (0, 1), (-2, 0), (2, 0), (0, 2), (-3, 0), (3, 0), (0, 3), (-4, 0), (0, 4),
];

const MOST_SHAPES: usize = 32;

/// Why [`OwnedRules::with_shapes`] refuses a text. It prints without any of that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ShapesError {
    /// The shape that is at fault, counted from 1, if it is one alone.
    pub shape: Option<usize>,
    /// What is wrong.
    pub cause: RulesError,
}

impl fmt::Display for ShapesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Some(number) => write!(f, "shape {number}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl core::error::Error for ShapesError {}

impl From<RulesError> for ShapesError {
    fn from(cause: RulesError) -> Self {
        Self { shape: None, cause }
    }
}

impl OwnedRules {
    /// The same rules with 1 to 32 pieces in the compact form of [`Shape::list`], which kick off the
    /// walls and the floor. They come from a bag if these rules have one, and else at random. The spin
    /// rule, the buttons and any mode stay.
    ///
    /// ```
    /// # use tetris_core::{OwnedRules, Rules};
    /// let rules = OwnedRules::from(Rules::MODERN).with_shapes("111:01|01|01 * 11|11")?;
    /// assert_eq!(rules.get().pieces().kinds().count(), 2);
    /// # Ok::<(), tetris_core::ShapesError>(())
    /// ```
    ///
    /// # Errors
    /// If a shape cannot be read or is too wide for the well, or there are too many.
    pub fn with_shapes(&self, text: &str) -> Result<Self, ShapesError> {
        let mut shapes = Vec::new();
        // One more than the most is enough for a refusal.
        for (number, shape) in (1..=MOST_SHAPES + 1).zip(Shape::list(text)) {
            let shape = shape.map_err(|cause| ShapesError { shape: Some(number), cause })?;
            shapes.push((shape, kicks_for(&shape)?));
        }
        let defs = shapes.iter().map(|(shape, kicks)| PieceDef::new(*shape).with_kicks(kicks));
        let defs = Vec::from_iter(defs);

        let rules = self.get();
        let set = PieceSet::new(&defs)?.with_spin_rule(rules.pieces().spin_rule());
        // The other randomizers deal particular kinds, which the set may lack or outnumber.
        let deal = if rules.deal() == Deal::Bag { Deal::Bag } else { Deal::Uniform };
        // Unless it is set, the half turn is on for any pieces that have kicks for it.
        let rules = rules.with_button(Button::HalfTurn, rules.allows(Button::HalfTurn));
        Ok(self.with_rules(&rules.with_pieces(set).with_deal(deal)?.with_well(rules.well())?)?)
    }
}

/// For every turn, the tests that move the shape by less than the side of its box.
fn kicks_for(shape: &Shape) -> Result<Kicks, RulesError> {
    let is_near = |&(x, y): &(i8, i8)| i32::from(x.abs() + y.abs()) < shape.side();
    let tests = Vec::from_iter(TESTS.into_iter().filter(is_near));
    let mut kicks = Kicks::new(&tests)?;
    for from in Orientation::ALL {
        kicks = kicks.with_tests(from, Turn::Half, &tests)?;
    }
    Ok(kicks)
}
