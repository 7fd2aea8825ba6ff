//! The measures that bots judge a board by.

use super::bitboard::Board;
use super::rows::Rows;
use crate::bits::columns::{self, Columns, ROWS, WIDTH, rows_below};
use crate::bits::{Backend, Bits, Counts, Grid, Lanes, Vector, Whole, fastest, unroll};

/// What [`Board::measures`] finds. All are `i32`, so that they can be weighted and added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Measures {
    /// As [`Board::height`].
    pub height: i32,
    /// As [`Board::column_heights`].
    pub column_heights: [i32; WIDTH],
    /// As [`Board::holes`].
    pub holes: i32,
    /// As [`Board::row_transitions`].
    pub row_transitions: i32,
    /// As [`Board::column_transitions`].
    pub column_transitions: i32,
    /// The sum of the differences in height between neighbouring columns.
    pub bumpiness: i32,
    /// 1 + 2 + ... + depth, for each column that is lower than both of its neighbours or walls.
    pub wells: i32,
    /// The number of blocks that have a hole somewhere below them.
    pub covered_cells: i32,
}

/// Takes one measure. The others are left out when this is compiled.
macro_rules! only {
    ($board:expr, $measure:ident) => {{
        #[inline(always)]
        fn measure(backend: impl Backend<Low: Counts, Middle: Counts>, board: &Board) -> i32 {
            measures_on(backend, board).$measure
        }
        let board = $board;
        fastest!(measure(board: &Board) -> i32)
    }};
}

/// Measures for bots. All are `i32`, so that they can be weighted and added without a cast.
impl Board {
    /// Every measure at once, which is much quicker than one by one.
    ///
    /// ```
    /// # use tetris_core::Board;
    /// let board: Board = "
    ///     |##........|
    ///     |##.#......|
    ///     |#..#......|"
    ///     .parse()?;
    /// let measures = board.measures();
    /// assert_eq!((measures.holes, measures.covered_cells), (1, 2));
    /// assert_eq!((measures.wells, measures.bumpiness), (1 + 2, 3 + 2 + 2));
    /// # Ok::<(), tetris_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn measures(&self) -> Measures {
        let board = self;
        fastest!(measures_on(board: &Board) -> Measures)
    }

    /// The number of rows up to and including the highest filled cell.
    #[inline]
    pub fn height(&self) -> i32 {
        columns::height(self.occupied_rows())
    }

    /// The height of each column, from the left. To the right of a narrow well it is 0.
    #[inline]
    pub fn column_heights(&self) -> [i32; Self::WIDTH as usize] {
        self.stack().map(columns::height)
    }

    /// The number of empty cells that have a filled one somewhere above them.
    ///
    /// ```
    /// # use tetris_core::Board;
    /// let board: Board = "
    ///     |##........|
    ///     |.#........|
    ///     |..#.......|"
    ///     .parse()?;
    /// assert_eq!(board.holes(), 2 + 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn holes(&self) -> i32 {
        only!(self, holes)
    }

    /// The rows that have a [hole](Self::holes).
    ///
    /// ```
    /// # use tetris_core::Board;
    /// let board: Board = "
    ///     |##........|
    ///     |.##.......|
    ///     |###.......|
    ///     |..#.......|"
    ///     .parse()?;
    /// assert!(board.rows_with_holes().into_iter().eq([0, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn rows_with_holes(&self) -> Rows {
        // Negating a column flips the bits below its top block. A wall has no empty cell.
        let holes = |&column: &u64| !column & column.wrapping_neg();
        Rows(self.columns.iter().map(holes).fold(0, |rows, holes| rows | holes) & ROWS)
    }

    /// How often a filled cell and an empty one lie side by side, in the rows of the stack.
    /// The walls count as filled.
    ///
    /// ```
    /// # use tetris_core::Board;
    /// assert_eq!("###..####.".parse::<Board>()?.row_transitions(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn row_transitions(&self) -> i32 {
        only!(self, row_transitions)
    }

    /// How often a filled cell and an empty one lie one above the other.
    /// The floor counts as filled, so an empty board has one in each column.
    ///
    /// ```
    /// # use tetris_core::Board;
    /// let board: Board = "
    ///     |#.........|
    ///     |.#........|"
    ///     .parse()?;
    /// assert_eq!(board.column_transitions(), 3 + 1 + 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn column_transitions(&self) -> i32 {
        only!(self, column_transitions)
    }
}

/// Picks the smallest grid that has an empty row above the stack. A wall is higher than any.
#[inline(always)]
pub(crate) fn measures_on<B: Backend<Low: Counts, Middle: Counts>>(
    backend: B,
    board: &Board,
) -> Measures {
    let height = backend.whole(&board.columns).height();
    if B::FAVOURS_SPEED && height < B::Low::ROWS {
        measure_in(backend.empty::<B::Low>(), &board.columns, Board::WIDTH, height)
    } else if B::FAVOURS_SPEED && height < B::Middle::ROWS {
        measure_in(backend.empty::<B::Middle>(), &board.columns, Board::WIDTH, height)
    } else {
        measure_any_board(board)
    }
}

#[inline(never)]
fn measure_any_board(board: &Board) -> Measures {
    measure_in(Lanes::<u64, 64, WIDTH>::repeat(0), &board.stack(), board.width(), board.height())
}

#[inline(always)]
fn measure_in<G: Counts>(any: G, stack: &Columns, width: i32, height: i32) -> Measures {
    let (all, filled) = (any.left_of(width) & any.rows(ROWS), any.load(stack));
    let empty = all & !filled;

    // Adding ones takes 1 away, which sets just the bits above a column's top block.
    let sky = filled.plus(any.rows(u64::MAX)) & empty;
    let holes = empty ^ sky;
    let roofs = filled & holes.raised(1);
    let mut over_holes = roofs;
    unroll!(STEP in [1, 2, 4, 8, 16, 32] {
        if const { (STEP as i32) < G::ROWS } {
            over_holes |= over_holes.raised(STEP as u32);
        }
    });

    // Along a row, each run of empty cells has a transition at both ends.
    let runs = empty & !empty.shifted(1) & any.rows(rows_below(height));
    let steps = (sky ^ sky.shifted(1)) & all & !any.left_of(1);
    let in_wells = sky & !sky.beside();
    Measures {
        height,
        column_heights: (all ^ sky).counted().numbers(),
        holes: count(holes),
        row_transitions: 2 * count(runs),
        // A column has one under the sky, and one at both ends of each run of holes.
        column_transitions: 2 * count(roofs) + width - full_columns::<G>(stack),
        bumpiness: count(steps),
        wells: (in_wells.counted().sum_of_squares() + count(in_wells)) >> 1,
        covered_cells: count(filled & over_holes),
    }
}

/// The columns that reach the top of the board have no sky. No narrower grid has such a column.
#[inline]
fn full_columns<G: Grid>(stack: &Columns) -> i32 {
    let is_full =
        |&&column: &&u64| G::ROWS > Board::HEIGHT && columns::height(column) == Board::HEIGHT;
    stack.iter().filter(is_full).count() as i32
}

#[inline(always)]
fn count(cells: impl Bits) -> i32 {
    cells.ones().total() as i32
}
