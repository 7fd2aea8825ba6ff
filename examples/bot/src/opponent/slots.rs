//! Finding the T-spins that boards have ready.

use tetris_core::Orientation::{East, South, West};
use tetris_core::{Board, Kind, Movement, Orientation, Piece, Placement, Rules, Spin, placements};

use super::lanes::{Boards, LANES, Lanes, WALL, WIDTH, and_below, highest, over, sky, under};
use super::weights::Weights;

/// Which shapes of slot the T of some rules can spin into.
#[derive(Clone, Copy, Debug)]
pub struct Slots {
    /// Each is all ones or none.
    downwards: u32,
    sideways: u32,
}

impl Slots {
    /// Tries the plainest slot of each shape, and its mirror image, so that this holds under any kicks.
    pub fn of(rules: &Rules<'_>, t: Kind, movement: Movement) -> Self {
        let can_spin = |rows: &[u16], facing: Orientation, x: i32| {
            let Ok(board) = Board::from_rows(rows) else { return false };
            let search = rules.search(t).with_movement(movement).with_spins(true);
            let spin = Placement::new(Piece::new(t, facing, x, 0)).with_spin(Spin::Full);
            placements(rules.pieces(), &board, search).contains(spin)
        };
        let downwards = can_spin(&[0b11_1110_1111, 0b11_1100_0111, 0b00_0000_1111], South, 3)
            && can_spin(&[0b11_1101_1111, 0b11_1000_1111, 0b11_1100_0000], South, 4);
        let facing_right = [0b11_1111_1101, 0b11_1111_1001, 0b11_1111_1101, 0b01, 0b11];
        let facing_left = facing_right.map(|row: u16| row.reverse_bits() >> 6);
        let sideways = can_spin(&facing_right, East, 0) && can_spin(&facing_left, West, 7);
        Self {
            downwards: u32::from(downwards).wrapping_neg(),
            sideways: u32::from(sideways).wrapping_neg(),
        }
    }

    pub fn are_any(self) -> bool {
        self.downwards | self.sideways != 0
    }

    /// Gives the worth of each board's best slot. A slot looks like a hole, so if it is a whole double or
    /// triple, this also makes the spin. The second result has the lanes in which it did.
    #[inline(always)]
    pub fn spin(self, boards: &mut Boards, weights: &Weights) -> (Lanes<i32>, Lanes<u32>) {
        let found = Found::on(boards);
        let mut worths = [0; LANES];
        let mut doubles = [0; LANES];
        let mut triples = [0; LANES];
        for lane in 0..LANES {
            let triple = found.triples[lane] & self.sideways;
            let double = found.doubles[lane] & self.downwards;
            let mut worth = 0;
            for (centres, weight) in [
                (found.slots[lane] & self.downwards, weights.slot),
                (found.roofless[lane] & self.sideways, weights.roofless_triple),
                (found.side_singles[lane] & self.sideways, weights.side_single),
                (found.side_doubles[lane] & self.sideways, weights.side_double),
                (found.singles[lane] & self.downwards, weights.single_slot),
            ] {
                worth = worth.max(if centres != 0 { i32::from(weight) } else { 0 });
            }
            worth = if triple != 0 { weights.triple_slot.into() } else { worth };
            worths[lane] = if double != 0 { weights.double_slot.into() } else { worth };
            doubles[lane] = highest(double);
            triples[lane] = if double == 0 { highest(triple) } else { 0 };
        }

        // The cells of such a T are all in the rows that it clears, so only those rows need to go.
        let mut has_spun = [0; LANES];
        let mut kept = [0; LANES];
        for lane in 0..LANES {
            let centre = doubles[lane] | triples[lane];
            has_spun[lane] = centre;
            kept[lane] = if centre == 0 { WALL } else { and_below(centre) << 2 };
        }
        for columns in &mut boards.columns[1..=WIDTH] {
            for lane in 0..LANES {
                let column = columns[lane];
                let fallen = if triples[lane] != 0 { column << 3 } else { column << 2 };
                let after = column & kept[lane] | fallen & !kept[lane];
                columns[lane] = if column == WALL { WALL } else { after };
            }
        }
        (worths, has_spun)
    }
}

/// The rows in which a T could have its centre, by what would come of it.
#[repr(align(64))]
struct Found {
    /// It faces down, whatever it clears.
    slots: Lanes<u32>,
    singles: Lanes<u32>,
    doubles: Lanes<u32>,
    /// It faces sideways, and has kicked in from under a roof.
    side_singles: Lanes<u32>,
    side_doubles: Lanes<u32>,
    triples: Lanes<u32>,
    /// A triple that lacks only that roof.
    roofless: Lanes<u32>,
}

impl Found {
    #[inline(always)]
    fn on(boards: &Boards) -> Self {
        let columns = &boards.columns;
        let mut full_from = [[WALL; LANES]; WIDTH + 2];
        for x in (4..=WIDTH).rev() {
            for lane in 0..LANES {
                full_from[x][lane] = full_from[x + 1][lane] & columns[x][lane];
            }
        }
        let mut found = Self {
            slots: [0; LANES],
            singles: [0; LANES],
            doubles: [0; LANES],
            side_singles: [0; LANES],
            side_doubles: [0; LANES],
            triples: [0; LANES],
            roofless: [0; LANES],
        };
        let mut full_before = [WALL; LANES];
        for x in 2..WIDTH {
            for lane in 0..LANES {
                let left = columns[x - 1][lane];
                let middle = columns[x][lane];
                let right = columns[x + 1][lane];
                let full_beside = full_before[lane] & full_from[x + 2][lane];
                full_before[lane] &= left;
                found.add_downwards(lane, [left, middle, right], full_beside);
                found.add_sideways(lane, [columns[x - 2][lane], left, middle, right], full_beside);
                found.add_sideways(lane, [columns[x + 2][lane], right, middle, left], full_beside);
            }
        }
        found
    }

    #[inline(always)]
    fn add_downwards(&mut self, lane: usize, [left, middle, right]: [u32; 3], full_beside: u32) {
        let base = !left & !right & over(left & right) & sky(middle) >> 1;
        let roof = under(left) & sky(right) | under(right) & sky(left);
        let slot = base & roof;
        self.slots[lane] |= slot;
        self.singles[lane] |= slot & (full_beside | full_beside >> 1);
        self.doubles[lane] |= slot & full_beside & full_beside >> 1;
    }

    /// The T stands in the second column, with its nub in the third. It comes from over the fourth.
    #[inline(always)]
    fn add_sideways(&mut self, lane: usize, columns: [u32; 4], full_beside: u32) {
        let [back, stem, nub, entry] = columns;
        let notch = !nub & nub >> 1 & under(nub) & (sky(nub) & sky(entry)) << 2;
        let shaft = !(stem | stem >> 1 | stem << 1 | stem << 2) & back >> 1 & under(back);
        let slot = notch & shaft & stem << 3;

        let middle = full_beside & entry;
        let (lower, upper) = (middle >> 1, under(middle));
        self.side_singles[lane] |= slot & (lower | middle | upper);
        self.side_doubles[lane] |= slot & (lower & middle | (lower | middle) & upper);
        self.triples[lane] |= slot & lower & middle & upper;
        self.roofless[lane] |= notch & shaft & sky(stem) & lower & middle & upper;
    }
}
