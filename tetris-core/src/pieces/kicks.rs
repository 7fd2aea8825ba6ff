use super::position::{Orientation, Turn};
use crate::error::{RulesError, const_try, require};

const MAX_TESTS: usize = 12;
const MAX_REACH: u8 = 8;

/// For each turn out of each orientation, the offsets at which the turned piece is tried.
///
/// Offsets move the box, with y pointing up. The first test that fits is taken, so a list usually
/// starts with `(0, 0)`. A turn without tests is refused.
///
/// ```
/// use tetris_core::{Kicks, Orientation, Turn};
///
/// let kicks = Kicks::new(&[(0, 0), (-1, 0), (1, 0)])?
///     .with_tests(Orientation::North, Turn::Half, &[(0, 0), (0, 1)])?;
/// assert_eq!(kicks.tests(Orientation::East, Turn::Clockwise).len(), 3);
/// assert!(kicks.tests(Orientation::East, Turn::Half).is_empty());
/// # Ok::<(), tetris_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kicks {
    lists: [[Tests; 3]; 4],
    centre_column: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Tests {
    offsets: [(i8, i8); MAX_TESTS],
    len: u8,
    /// One bit for each test.
    upgrades: u16,
}

impl Tests {
    const NONE: Self = Self { offsets: [(0, 0); MAX_TESTS], len: 0, upgrades: 0 };

    const fn new(offsets: &[(i8, i8)]) -> Result<Self, RulesError> {
        const_try!(require(offsets.len() <= MAX_TESTS, RulesError::TooManyKicks));
        let mut tests = Self { len: offsets.len() as u8, ..Self::NONE };
        let mut index = 0;
        while index < offsets.len() {
            let (dx, dy) = offsets[index];
            let near = dx.unsigned_abs() <= MAX_REACH && dy.unsigned_abs() <= MAX_REACH;
            const_try!(require(near, RulesError::KickTooFar));
            tests.offsets[index] = (dx, dy);
            index += 1;
        }
        Ok(tests)
    }
}

impl Kicks {
    /// Quarter turns in place: a blocked turn is refused.
    pub const NONE: Self = crate::constant!(Self::new(&[(0, 0)]));

    /// The same tests for every quarter turn, and no half turns.
    ///
    /// # Errors
    /// If there are more than 12 tests, or one moves more than 8 cells.
    pub const fn new(tests: &[(i8, i8)]) -> Result<Self, RulesError> {
        let tests = const_try!(Tests::new(tests));
        Ok(Self { lists: [[tests, Tests::NONE, tests]; 4], centre_column: false })
    }

    /// Replaces the tests of one turn, and forgets their upgrades.
    ///
    /// ```
    /// # use tetris_core::{Board, Kicks, Kind, Orientation, Piece, PieceSet, Turn, rotate};
    /// // A flat T on the floor has to rise to point down.
    /// let kicks = Kicks::NONE.with_tests(Orientation::North, Turn::Half, &[(0, 0), (0, 1)])?;
    /// let defs = [PieceSet::SRS.get(Kind::T).unwrap().with_kicks(&kicks)];
    /// let flat = Piece::new(Kind::new(0).unwrap(), Orientation::North, 3, -1);
    /// let turned = rotate(&PieceSet::new(&defs)?, &Board::EMPTY, flat, Turn::Half).unwrap();
    /// assert_eq!((turned.kick(), turned.piece().y()), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than 12 tests, or one moves more than 8 cells.
    pub const fn with_tests(
        mut self,
        from: Orientation,
        turn: Turn,
        tests: &[(i8, i8)],
    ) -> Result<Self, RulesError> {
        self.lists[from as usize][turn as usize] = const_try!(Tests::new(tests));
        Ok(self)
    }

    /// Makes a mini T-spin a full one when it is reached by test number `index`, counted from 0.
    ///
    /// ```
    /// # use tetris_core::{Board, Kicks, Kind, Orientation, Piece, PieceSet, Spin, Turn, rotate};
    /// let board: Board = ".#########".parse()?;
    /// let flat = Piece::new(Kind::new(0).unwrap(), Orientation::North, 0, 0);
    /// // Test 1 kicks this T against the left wall, which is a mini.
    /// let upgraded = Kicks::SRS.with_upgrade(Orientation::North, Turn::Clockwise, 1)?;
    /// for (kicks, spin) in [(Kicks::SRS, Spin::Mini), (upgraded, Spin::Full)] {
    ///     let defs = [PieceSet::SRS.get(Kind::T).unwrap().with_kicks(&kicks)];
    ///     let turned = rotate(&PieceSet::new(&defs)?, &board, flat, Turn::Clockwise);
    ///     assert_eq!(turned.unwrap().spin(), spin);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the turn has no such test.
    pub const fn with_upgrade(
        mut self,
        from: Orientation,
        turn: Turn,
        index: usize,
    ) -> Result<Self, RulesError> {
        let tests = &mut self.lists[from as usize][turn as usize];
        const_try!(require(index < tests.len as usize, RulesError::NoSuchKick));
        tests.upgrades |= 1 << index;
        Ok(self)
    }

    /// The arcade rule: there is no kick when, reading the turned piece from its top row and from
    /// the left, the first blocked cell is in the middle column of the box.
    ///
    /// ```
    /// # use tetris_core::{Board, Kicks, Kind, Orientation, Piece, PieceSet, Turn, rotate};
    /// // A flat T lies on this block, which is in the way of its turn.
    /// let board: Board = "....#.....".parse()?;
    /// let flat = Piece::new(Kind::new(0).unwrap(), Orientation::North, 3, 0);
    /// for on in [false, true] {
    ///     let kicks = Kicks::new(&[(0, 0), (1, 0)])?.with_centre_column_rule(on);
    ///     let defs = [PieceSet::SRS.get(Kind::T).unwrap().with_kicks(&kicks)];
    ///     assert_eq!(rotate(&PieceSet::new(&defs)?, &board, flat, Turn::Clockwise).is_none(), on);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_centre_column_rule(mut self, on: bool) -> Self {
        self.centre_column = on;
        self
    }

    /// The tests of one turn, in order.
    #[inline]
    pub const fn tests(&self, from: Orientation, turn: Turn) -> &[(i8, i8)] {
        let tests = &self.lists[from as usize][turn as usize];
        match tests.offsets.split_at_checked(tests.len as usize) {
            Some((offsets, _)) => offsets,
            None => &[],
        }
    }

    /// Whether test number `index` of a turn makes a mini T-spin a full one.
    pub const fn is_upgrade(&self, from: Orientation, turn: Turn, index: usize) -> bool {
        index < MAX_TESTS && self.upgrades(from, turn) >> index & 1 != 0
    }

    /// Whether the [centre column rule](Self::with_centre_column_rule) holds.
    pub const fn centre_column_rule(&self) -> bool {
        self.centre_column
    }

    /// One bit for each test of the turn that upgrades a mini.
    pub(crate) const fn upgrades(&self, from: Orientation, turn: Turn) -> u16 {
        self.lists[from as usize][turn as usize].upgrades
    }
}

pub(crate) const fn same_tests(a: &[(i8, i8)], b: &[(i8, i8)]) -> bool {
    match (a, b) {
        ([a, a_rest @ ..], [b, b_rest @ ..]) => {
            a.0 == b.0 && a.1 == b.1 && same_tests(a_rest, b_rest)
        }
        _ => a.is_empty() && b.is_empty(),
    }
}
