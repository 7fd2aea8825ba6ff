//! What counting cells says about whether some pieces can fill the lowest rows of a board.

use alloc::{vec, vec::Vec};

use tetris_core::{Board, Kind, Orientation, Piece, PieceSet};

/// How far the cells in even columns can outnumber those in odd ones, or the other way round, as a set:
/// bit `n` stands for a lead of `n`, and the count wraps around.
type Leads = u64;
const BALANCED: Leads = 1;

/// What counts of one kind.
#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    cells: u32,
    /// Its lead in each orientation. One column further on, it is the opposite.
    leads: [u32; 4],
}

impl Tile {
    /// `None` unless each orientation has as many cells, joined across each of its rows and columns.
    fn of(set: &PieceSet<'_>, kind: Kind) -> Option<Self> {
        let cells = |facing| set.cells(Piece::new(kind, facing, 0, 0));
        let mut tile = Self { cells: cells(Orientation::North).len() as u32, leads: [0; 4] };
        for facing in Orientation::ALL {
            let mut columns = [0_u64; 6];
            cells(facing).for_each(|(x, y)| columns[x as usize] |= 1 << y);
            let rows = columns.iter().fold(0, |rows, column| rows | column);
            let width = columns.iter().filter(|&&column| column != 0).count();
            let joints = columns.windows(2).filter(|pair| pair[0] & pair[1] != 0).count();
            let is_whole = joints + 1 == width && (rows & !(rows << 1)).count_ones() == 1;
            if !is_whole || cells(facing).len() as u32 != tile.cells {
                return None;
            }
            tile.leads[facing as usize] = lead_of(&columns);
        }
        set.get(kind)?.blast().is_none().then_some(tile)
    }

    fn added_to(self, others: Leads) -> Leads {
        let either_way = |lead| others.rotate_left(lead) | others.rotate_right(lead);
        self.leads.into_iter().map(either_way).fold(0, |all, leads| all | leads)
    }
}

/// It wraps around, as [`Leads`] do.
#[inline]
fn lead_of(columns: &[u64]) -> u32 {
    columns.iter().rev().fold(0, |lead, column| column.count_ones().wrapping_sub(lead))
}

#[derive(Clone, Debug)]
pub struct Tiling {
    /// By kind.
    tiles: Vec<Tile>,
    /// The greatest number that divides the cells of each.
    unit: u32,
}

impl Tiling {
    /// `None` if counting proves nothing: a piece is a bomb, is in several parts, or changes its size as
    /// it turns, or the board has blocks over an empty row.
    pub fn of(set: &PieceSet<'_>, board: &Board, kinds: &[Kind]) -> Option<Self> {
        let rows_with_blocks = board.columns().iter().fold(0, |rows, column| rows | column);
        if rows_with_blocks & (rows_with_blocks + 1) != 0 {
            return None;
        }
        let mut tiling = Self { tiles: vec![Tile::default(); 32], unit: 0 };
        for kind in set.kinds().filter(|kind| kinds.contains(kind)) {
            let tile = Tile::of(set, kind)?;
            tiling.tiles[kind.index()] = tile;
            tiling.unit = greatest_common_divisor(tiling.unit, tile.cells);
        }
        Some(tiling).filter(|tiling| tiling.unit > 0)
    }

    /// How many lines the blocks of a board and these pieces could fill together.
    pub fn most_lines(&self, board: &Board, kinds: &[Kind]) -> i32 {
        let blocks: u32 = board.columns().iter().map(|column| column.count_ones()).sum();
        let cells: u32 = kinds.iter().map(|kind| self.tiles[kind.index()].cells).sum();
        (blocks + cells) as i32 / board.width()
    }

    /// `false` if these pieces surely cannot fill so many lines. A clear moves no cell to another column,
    /// so all that is counted here is columns.
    #[inline]
    pub fn can_fill(&self, board: &Board, lines: i32, held: Option<Kind>, queue: &[Kind]) -> bool {
        // A column has no bits for the lines that are higher still. They are empty, so they part nothing.
        let higher = (lines - Board::HEIGHT - 1).max(0) as u32;
        let lines = lines as u32 - higher;
        let gaps = board.columns().map(|column| !column & !(u64::MAX << lines));
        let gaps = &gaps[..board.width() as usize];
        let mut cells = higher * board.width() as u32;
        let lead = lead_of(gaps).wrapping_add(higher * (board.width() as u32 % 2));
        for (x, column) in gaps.iter().enumerate() {
            cells += column.count_ones();
            // No piece can lie across two columns that have no gaps side by side.
            let is_walled_off = gaps.get(x + 1).is_none_or(|right| column & right == 0);
            if is_walled_off && !cells.is_multiple_of(self.unit) {
                return false;
            }
        }
        cells > 0 && self.leads(cells, held, queue).rotate_right(lead) & BALANCED != 0
    }

    /// The leads that pieces with just so many cells can have. They are the first of the queue, after
    /// the held one, but hold can leave out any one of them.
    #[inline]
    fn leads(&self, cells: u32, held: Option<Kind>, queue: &[Kind]) -> Leads {
        let mut found = 0;
        let mut all = (0, BALANCED);
        // By the cells of the piece that is left out.
        let mut all_but_one = [0; 26];
        let mut sizes = 0_u32;
        for kind in held.iter().chain(queue) {
            let tile = self.tiles[kind.index()];
            let mut rest = sizes;
            while rest != 0 {
                let size = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                all_but_one[size] = tile.added_to(all_but_one[size]);
            }
            all_but_one[tile.cells as usize] |= all.1;
            sizes |= 1 << tile.cells;
            all = (all.0 + tile.cells, tile.added_to(all.1));
            match all.0.checked_sub(cells) {
                Some(0) => found |= all.1,
                Some(size) if sizes.unbounded_shr(size) == 0 => break,
                Some(size) => found |= all_but_one[size as usize],
                None => {}
            }
        }
        found
    }
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
