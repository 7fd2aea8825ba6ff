//! The size of the playfield.

use core::{fmt, str::FromStr};

use crate::bits::columns::{VISIBLE_HEIGHT, WIDTH};
use crate::blank::is_blank;
use crate::error::{RulesError, const_try, require};

/// The size of the playfield: 4 to 10 columns, and 4 to 36 visible rows.
///
/// A well is the bottom-left part of the same 10 x 40 bitboard, and the rows above it are its
/// hidden ones. It reads and prints as `8x16`.
///
/// ```
/// # use tetris_core::{Game, Rules, Well};
/// let well: Well = "8x16".parse()?;
/// assert_eq!(well, Well::new(8, 16)?);
/// let rules = Rules::GUIDELINE.with_well(well)?;
/// assert_eq!(Game::new(&rules, 7).view(&rules).tiles().count(), 8 * 16);
/// # Ok::<(), tetris_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("matrix", "playfield"))]
pub struct Well {
    width: u8,
    height: u8,
}

impl Well {
    /// 10 columns and 20 visible rows, as in every preset.
    pub const STANDARD: Self = Self { width: WIDTH as u8, height: VISIBLE_HEIGHT as u8 };

    /// A well of this many columns and visible rows.
    ///
    /// # Errors
    /// If it is smaller than 4 x 4, or larger than 10 x 36.
    pub const fn new(width: i32, height: i32) -> Result<Self, RulesError> {
        const_try!(require(matches!((width, height), (4..=10, 4..=36)), RulesError::WellSize));
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.width as i32
    }

    /// The number of visible rows. A piece that locks wholly above them is a lock out.
    pub const fn height(self) -> i32 {
        self.height as i32
    }
}

impl Default for Well {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// Reads the columns, then `x`, `×` or `*`, then the rows. Spaces do not matter.
impl FromStr for Well {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let number = |text: &str| text.trim_matches(is_blank).parse().ok();
        let sides = text.split_once(['x', 'X', '×', '*']);
        let sides = sides.and_then(|(width, height)| number(width).zip(number(height)));
        let (width, height) = sides.ok_or(RulesError::WellText)?;
        Self::new(width, height)
    }
}

impl fmt::Display for Well {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
