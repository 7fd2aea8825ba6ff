//! Finding the T-spin that a board has ready.

use core::array;

use tetris_core::Orientation::{East, South, West};
use tetris_core::{Board, Kind, Piece, PieceSet, clear_lines, place};

/// A board's columns with bit `y` for row `y`. There is a wall, all ones, on both sides of them.
pub type Columns = [u64; Board::WIDTH as usize + 2];

#[inline(always)]
pub fn walled(board: &Board, width: usize) -> Columns {
    let columns = board.columns();
    array::from_fn(|x| if (1..=width).contains(&x) { columns[x - 1] } else { u64::MAX })
}

/// A place between three corners for a T, and what comes of it.
#[derive(Clone, Copy)]
pub struct Slot {
    pub piece: Piece,
    pub lines: usize,
    pub is_sideways: bool,
    /// It lacks only the roof by which the T kicks in.
    pub needs_roof: bool,
    pub after: Board,
}

/// The slot that clears the most lines. Whether the T can get there is for a search to say.
#[inline(always)]
pub fn best_slot(set: &PieceSet<'_>, t: Kind, board: &Board, columns: &Columns) -> Option<Slot> {
    let (mut with_slots, mut best) = (columns_with_slots(columns), None::<Slot>);
    while let Some(x) = with_slots.checked_ilog2() {
        with_slots ^= 1 << x;
        for (rows, facing) in centres(columns, x as usize).into_iter().zip([South, West, East]) {
            let Some(y) = rows.checked_ilog2() else { continue };
            let piece = Piece::new(t, facing, x as i32 - 1, y as i32 - 1);
            let Ok(placed) = place(set, board, piece) else { continue };
            let (after, cleared) = clear_lines(&placed);
            if best.as_ref().is_none_or(|best| cleared.len() > best.lines) {
                let is_sideways = facing != South;
                let ahead = if facing == East { 1 } else { -1 };
                let over = |steps: i32| {
                    columns
                        .get((x as i32 + 1 + steps * ahead) as usize)
                        .map_or(u64::MAX, |column| column >> y)
                };
                let needs_roof = is_sideways
                    && over(0) == 0
                    && over(1) >> 2 == 0
                    && over(2) >> 1 == 1
                    && (2..16).contains(&over(-1));
                best = Some(Slot { piece, lines: cleared.len(), is_sideways, needs_roof, after });
            }
        }
    }
    best
}

/// A bit for each column.
#[inline(always)]
pub fn columns_with_slots(columns: &Columns) -> u32 {
    let mut found = 0;
    for x in 0..Board::WIDTH as usize {
        let [down, left, right] = centres(columns, x);
        found |= u32::from(down | left | right != 0) << x;
    }
    found
}

/// The rows of column `x` where the centre of a T could rest with both front corners filled and one of
/// the others: facing down, left and right.
#[inline(always)]
fn centres(columns: &Columns, x: usize) -> [u64; 3] {
    let (left, middle, right) = (columns[x], columns[x + 1], columns[x + 2]);
    let (below, above) = (|column: u64| column << 1 | 1, |column: u64| column >> 1);
    let stem = !middle & !below(middle);
    let sideways = |front: u64, back: u64| {
        stem & !above(middle) & !front & below(front) & above(front) & (below(back) | above(back))
    };
    let down = stem & !left & !right & below(left) & below(right) & (above(left) | above(right));
    [down, sideways(left, right), sideways(right, left)]
}
