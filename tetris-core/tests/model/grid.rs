//! A board as an array of booleans.

use std::{array, fmt};

use tetris_core::{Board, Well};

pub type Cell = (i32, i32);

#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    /// From the bottom up. Cells to the right of the well are false.
    rows: [[bool; 10]; 40],
    pub width: i32,
}

pub fn all_cells() -> impl Iterator<Item = Cell> {
    (0..40).flat_map(|y| (0..10).map(move |x| (x, y)))
}

pub fn is_inside((x, y): Cell) -> bool {
    (0..10).contains(&x) && (0..40).contains(&y)
}

pub fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.into_iter().collect();
    cells.sort_unstable();
    cells
}

impl Grid {
    pub fn from_fn(mut filled: impl FnMut(i32, i32) -> bool) -> Self {
        Self { rows: array::from_fn(|y| array::from_fn(|x| filled(x as i32, y as i32))), width: 10 }
    }

    /// Just the first columns.
    pub fn narrowed(&self, width: i32) -> Self {
        Self { width, ..Self::from_fn(|x, y| x < width && self.is_filled((x, y))) }
    }

    pub fn has(&self, cell: Cell) -> bool {
        is_inside(cell) && cell.0 < self.width
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        all_cells().filter(|&cell| self.has(cell))
    }

    pub fn board(&self) -> Board {
        let mut board = Board::EMPTY.in_well(Well::new(self.width, 20).unwrap()).unwrap();
        for (x, y) in self.cells() {
            board.set(x, y, self.is_filled((x, y))).unwrap();
        }
        board
    }

    pub fn is_filled(&self, (x, y): Cell) -> bool {
        !self.has((x, y)) || self.rows[y as usize][x as usize]
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, (x, y): Cell, filled: bool) {
        if self.has((x, y)) {
            self.rows[y as usize][x as usize] = filled;
        }
    }

    pub fn full_rows(&self) -> Vec<i32> {
        (0..40).filter(|&y| (0..10).all(|x| self.is_filled((x, y)))).collect()
    }

    pub fn without_full_rows(&self) -> Self {
        let mut kept =
            self.rows.into_iter().filter(|row| row[..self.width as usize].contains(&false));
        Self { rows: array::from_fn(|_| kept.next().unwrap_or_default()), ..*self }
    }

    pub fn column_height(&self, x: i32) -> i32 {
        (0..40).rfind(|&y| self.is_filled((x, y))).map_or(0, |y| y + 1)
    }

    pub fn height(&self) -> i32 {
        (0..self.width).map(|x| self.column_height(x)).max().unwrap()
    }

    pub fn holes(&self) -> usize {
        all_cells().filter(|&(x, y)| !self.is_filled((x, y)) && y < self.column_height(x)).count()
    }

    pub fn rows_with_holes(&self) -> Vec<i32> {
        let is_hole = |x, y| !self.is_filled((x, y)) && y < self.column_height(x);
        (0..40).filter(|&y| (0..self.width).any(|x| is_hole(x, y))).collect()
    }

    pub fn covered_cells(&self) -> usize {
        let covers = |&(x, y): &Cell| (0..y).any(|below| !self.is_filled((x, below)));
        self.cells().filter(|&cell| self.is_filled(cell)).filter(covers).count()
    }

    pub fn bumpiness(&self) -> i32 {
        (1..self.width).map(|x| (self.column_height(x) - self.column_height(x - 1)).abs()).sum()
    }

    /// The walls are filled, and so count as columns of full height.
    pub fn wells(&self) -> i32 {
        let rim = |x| self.column_height(x - 1).min(self.column_height(x + 1));
        (0..self.width).flat_map(|x| 1..=rim(x) - self.column_height(x)).sum()
    }

    pub fn row_transitions(&self) -> usize {
        let pairs = (0..self.height()).flat_map(|y| (0..=10).map(move |x| (x, y)));
        pairs.filter(|&(x, y)| self.is_filled((x - 1, y)) != self.is_filled((x, y))).count()
    }

    pub fn column_transitions(&self) -> usize {
        all_cells().filter(|&(x, y)| self.is_filled((x, y - 1)) != self.is_filled((x, y))).count()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows[..self.height() as usize].iter().rev() {
            write!(
                f,
                "\n{}",
                &String::from_iter(row.map(|filled| if filled { '#' } else { '.' }))
                    [..self.width as usize]
            )?;
        }
        writeln!(f)
    }
}
