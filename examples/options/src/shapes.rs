//! A player's own pieces.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use tetris_core::{Button, Deal, Kicks, Orientation, PieceDef, PieceSet, Rules, Shape, Turn};

use crate::error::OptionError;

/// Nearest first. The states of a shape share their top-left corner, so a bar of five that is drawn
/// without margins turns about its end: it needs four cells to leave the right wall or the floor.
#[rustfmt::skip]
const TESTS: [(i8, i8); 12] = [
    (0, 0), (-1, 0), (1, 0), (0, 1), (-2, 0), (2, 0), (0, 2), (-3, 0), (3, 0), (0, 3), (-4, 0), (0, 4),
];

/// For each size of box, the tests that move it by less than that size.
static KICKS: LazyLock<[Kicks; 6]> = LazyLock::new(|| {
    std::array::from_fn(|side| {
        let is_near = |&(x, y): &(i8, i8)| usize::from(x.unsigned_abs() + y.unsigned_abs()) < side;
        let tests = Vec::from_iter(TESTS.into_iter().filter(is_near));
        let half_turn = |kicks: Kicks, from| kicks.with_tests(from, Turn::Half, &tests);
        let kicks = Kicks::new(&tests);
        let kicks = kicks.and_then(|kicks| Orientation::ALL.into_iter().try_fold(kicks, half_turn));
        kicks.expect("the tests are few and near enough")
    })
});

/// 1 to 32 pieces in the compact form of [`Shape::list`], which kick off the walls and the floor.
///
/// They print in that form, with `1`, `0` and `|` and no spaces, however they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shapes {
    defs: Vec<PieceDef<'static>>,
    text: String,
}

impl Shapes {
    /// The preset with these pieces. It keeps its spin rule, and has half turns if it had them.
    pub(crate) fn put_into<'a>(&'a self, preset: Rules<'a>) -> Result<Rules<'a>, OptionError> {
        let set = PieceSet::new(&self.defs)?.with_spin_rule(preset.pieces().spin_rule());
        // The other randomizers deal particular kinds, which the set may lack or outnumber.
        let deal = if preset.deal() == Deal::Bag { Deal::Bag } else { Deal::Uniform };
        let rules = preset.with_button(Button::HalfTurn, preset.allows(Button::HalfTurn));
        Ok(rules.with_pieces(set).with_deal(deal)?)
    }
}

impl FromStr for Shapes {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let mut defs = Vec::new();
        for (number, shape) in (1..).zip(Shape::list(text)) {
            let shape = shape.map_err(|cause| OptionError::Shape(number, cause))?;
            defs.push(PieceDef::new(shape).with_kicks(&KICKS[shape.side() as usize]));
            PieceSet::new(&defs)?;
        }
        let states = |shape: &str| Vec::from_iter(shape.split(':').map(compact)).join(":");
        Ok(Self { defs, text: Vec::from_iter(text.split('*').map(states)).join("*") })
    }
}

impl fmt::Display for Shapes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// One spelling for a picture that the library has accepted.
fn compact(picture: &str) -> String {
    let mut cells = picture.replace(['#', 'X', 'x'], "1").replace(['.', '_'], "0");
    cells.retain(|c| "01|/\n\r".contains(c));
    Vec::from_iter(cells.split(['|', '/', '\n', '\r']).filter(|row| !row.is_empty())).join("|")
}
