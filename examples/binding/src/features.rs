//! What each whole move would do: the board that it leaves, and its features.

use tetris_bot::Move;
use tetris_core::{
    AnyPlaythrough, Board, Clear, Edit, Game, GameOver, Kind, Orientation, Phase, Piece, PieceSet,
    Rows, Rules, Spin, Well, accelerated, clear_lines, place, placements, spawn,
};

use crate::moves::searches;

/// The names of a move's features, in their order. Those that the papers use have their definitions.
pub const FEATURES: [&str; 16] = [
    "loses",
    "hold",
    "spin",
    "lines",
    "attack",
    "twice_landing_height",
    "eroded_cells",
    "height",
    "holes",
    "rows_with_holes",
    "covered_cells",
    "row_transitions",
    "column_transitions",
    "wells",
    "bumpiness",
    "diversity",
];

/// A value for each of the [`FEATURES`].
pub type Features = [i16; FEATURES.len()];

/// Where `loses` is among the features.
pub const LOSES: usize = 0;
/// Where `height` is.
pub const HEIGHT: usize = 7;

/// A game in which a move is to be chosen.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The rules in force.
    pub rules: &'a Rules<'a>,
    /// The game.
    pub game: &'a Game,
    /// A mode has its say on whether a move loses.
    in_mode: Option<&'a AnyPlaythrough>,
}

impl<'a> Situation<'a> {
    /// That of a game without a mode.
    pub fn new(rules: &'a Rules<'a>, game: &'a Game) -> Self {
        Self { rules, game, in_mode: None }
    }

    /// That of a playthrough.
    pub fn of(play: &'a AnyPlaythrough) -> Self {
        Self { rules: play.rules(), game: play.game(), in_mode: play.mode_name().map(|_| play) }
    }

    /// Adds every whole move to the list, in the order of [`placements`](crate::moves::placements).
    pub fn list_moves(&self, moves: &mut Vec<Move>) {
        for (hold, search) in searches(self.rules, self.game) {
            let found = placements(self.rules.pieces(), self.game.board(), search);
            found.iter().for_each(|placement| moves.push(Move { hold, placement }));
        }
    }

    /// The board that a move leaves before garbage enters or a mode acts, and the rows that it clears.
    pub fn board_after(&self, candidate: Move) -> (Board, Rows) {
        let board = self.game.board();
        let locked = place(self.rules.pieces(), board, candidate.placement.piece());
        let locked = locked.unwrap_or(*board);
        if self.rules.clear_at_lock() { clear_lines(&locked) } else { (locked, Rows::default()) }
    }

    /// A copy of the game after an edit, such as a move, and after all that its mode does then.
    pub fn game_after(&self, edit: Edit) -> Game {
        if let Some(play) = self.in_mode {
            let mut play = play.clone();
            _ = play.edit(edit);
            return *play.game();
        }
        let mut game = *self.game;
        match edit {
            // These spare the search for a path, which matters only to the score.
            Edit::Play { hold: false, placement } => _ = game.lock_at(self.rules, placement),
            Edit::Play { hold: true, placement } => {
                _ = game.hold_and_lock_at(self.rules, placement)
            }
            other => _ = game.edit(self.rules, other),
        }
        game
    }
}

/// Works out the features of moves. Making one takes a few microseconds, so keep it for its rules.
#[derive(Clone)]
pub struct Describer {
    /// By kind.
    kinds: Vec<Outline>,
    /// By spin, the attack of a move that clears nothing.
    idle_attack: [i16; 3],
}

impl Describer {
    /// For the rules in force.
    pub fn new(rules: &Rules<'_>) -> Self {
        let spins = [Spin::None, Spin::Mini, Spin::Full];
        Self {
            kinds: rules.pieces().kinds().map(|kind| Outline::new(rules, kind)).collect(),
            idle_attack: spins.map(|spin| attack_of(rules, Clear::new(0, spin))),
        }
    }

    /// Gives `take` the index and the features of each move. They tell nothing of an unseen piece.
    ///
    /// # Panics
    /// It may, unless the moves are possible in the situation, and that is under the same rules.
    pub fn describe(
        &self,
        situation: &Situation<'_>,
        moves: &[Move],
        mut take: impl FnMut(usize, Features),
    ) {
        let turn = Turn {
            describer: self,
            situation,
            columns: situation.game.board().columns(),
            next: [self.next_piece(situation, false), self.next_piece(situation, true)],
        };
        accelerated(
            #[inline(always)]
            || {
                for (number, handful) in moves.chunks(LANES).enumerate() {
                    turn.describe(handful, |lane, features| take(number * LANES + lane, features));
                }
            },
        );
    }

    #[inline(always)]
    fn footprint(&self, piece: Piece) -> &Footprint {
        &self.kinds[piece.kind().index()].footprints[piece.orientation() as usize]
    }

    fn next_piece(&self, situation: &Situation<'_>, hold: bool) -> NextPiece<'_> {
        let Situation { rules, game, in_mode } = situation;
        // An empty hold takes a piece from the previews.
        let ahead = usize::from(hold && game.held().is_none());
        let kind = game.previews().nth(ahead);
        let is_hidden = ahead >= rules.previews();
        // A hidden piece counts as blocked only if every kind is, so any one rules out most moves.
        let outline = &self.kinds[kind.map_or(0, Kind::index)];
        NextPiece {
            is_hidden,
            may_run_out: kind.is_none() && (!is_hidden || in_mode.is_some()),
            entry: &outline.entry,
            safe_height: outline.entry_row - game.pending_garbage().min(40) as i32,
        }
    }
}

/// What all the moves of one situation share.
struct Turn<'a> {
    describer: &'a Describer,
    situation: &'a Situation<'a>,
    columns: [u64; COLUMNS],
    /// After a move without hold, and after one with it.
    next: [NextPiece<'a>; 2],
}

impl Turn<'_> {
    /// Takes up to [`LANES`] moves.
    #[inline(always)]
    fn describe(&self, moves: &[Move], mut take: impl FnMut(usize, Features)) {
        let well = self.situation.rules.well();
        let mut stacks = self.stamp(moves);
        let stacks = &mut stacks[..well.width() as usize];

        // Few moves clear lines or explode. The library makes those again.
        let mut clears = [None; LANES];
        let full_rows = full_rows(stacks);
        for (lane, candidate) in moves.iter().enumerate() {
            let kind = candidate.placement.piece().kind();
            if full_rows[lane] != 0 || self.describer.kinds[kind.index()].is_bomb {
                clears[lane] = Some(self.make_again(*candidate, stacks, lane));
            }
        }

        let measures = measure(stacks, well);
        for (lane, candidate) in moves.iter().enumerate() {
            let piece = candidate.placement.piece();
            let spin = candidate.placement.spin() as usize;
            let footprint = self.describer.footprint(piece);
            let twice_landing_height = 2 * piece.y() + footprint.bottom + footprint.top;
            let idle = Cleared { lines: 0, attack: self.describer.idle_attack[spin], eroded: 0 };
            let cleared = clears[lane].unwrap_or(idle);

            let next = &self.next[usize::from(candidate.hold)];
            let is_above = piece.y() + footprint.bottom >= well.height();
            let is_tall = measures.height[lane] as i32 > next.safe_height;
            let loses = (is_above || is_tall || next.may_run_out) && {
                let is_blocked = next.is_blocked_in(stacks, lane);
                self.loses(*candidate, cleared.lines > 0, is_above, is_blocked)
            };
            let features = [
                loses.into(),
                candidate.hold.into(),
                spin as i16,
                cleared.lines,
                cleared.attack,
                twice_landing_height as i16,
                cleared.eroded,
                measures.height[lane] as i16,
                measures.holes[lane] as i16,
                measures.rows_with_holes[lane] as i16,
                measures.covered_cells[lane] as i16,
                measures.row_transitions[lane] as i16,
                measures.column_transitions[lane] as i16,
                measures.wells[lane] as i16,
                measures.bumpiness[lane] as i16,
                measures.diversity[lane] as i16,
            ];
            take(lane, features);
        }
    }

    /// The board with the cells of each move added.
    #[inline(always)]
    fn stamp(&self, moves: &[Move]) -> [Lanes; COLUMNS] {
        let mut cells = [0; LANES];
        let mut lefts = [0; LANES];
        let mut bottoms = [0; LANES];
        for (lane, candidate) in moves.iter().enumerate() {
            let piece = candidate.placement.piece();
            let footprint = self.describer.footprint(piece);
            cells[lane] = footprint.cells;
            lefts[lane] = (piece.x() + footprint.left) as u64;
            bottoms[lane] = (piece.y() + footprint.bottom) as u64;
        }
        let mut stacks = [[0; LANES]; COLUMNS];
        for ((x, columns), before) in (0..).zip(&mut stacks).zip(self.columns) {
            for lane in 0..LANES {
                // From its leftmost column on, each column takes the next byte of the piece.
                let has_begun = lefts[lane] <= x;
                let own = if has_begun { cells[lane] & 0xFF } else { 0 };
                cells[lane] = if has_begun { cells[lane] >> 8 } else { cells[lane] };
                columns[lane] = before | own << (bottoms[lane] % 64);
            }
        }
        stacks
    }

    /// Puts the board that a move leaves into its lane.
    #[inline(never)]
    fn make_again(&self, candidate: Move, stacks: &mut [Lanes], lane: usize) -> Cleared {
        let Situation { rules, game, .. } = self.situation;
        let (after, rows) = self.situation.board_after(candidate);
        for (columns, column) in stacks.iter_mut().zip(after.columns()) {
            columns[lane] = column;
        }
        let (clear, _) = game.streak().judge(rules, candidate.placement.spin(), rows, &after);
        Cleared {
            lines: rows.len() as i16,
            attack: attack_of(rules, clear),
            eroded: candidate.placement.eroded_cells(rules.pieces(), rows) as i16,
        }
    }

    /// Trying a move is slow, so the plain cases are not tried. `is_above` tells whether the piece
    /// rests wholly above the well, and `is_blocked` whether the next one has a block in its way.
    #[inline(always)]
    fn loses(&self, candidate: Move, clears: bool, is_above: bool, is_blocked: bool) -> bool {
        let Situation { game, in_mode, .. } = self.situation;
        let next = &self.next[usize::from(candidate.hold)];
        if game.pending_garbage() == 0 && !next.may_run_out {
            if !is_blocked && !is_above {
                return false;
            }
            if is_blocked && !next.is_hidden && !clears && in_mode.is_none() {
                return true;
            }
        }
        self.loses_when_tried(candidate, next)
    }

    #[inline(never)]
    fn loses_when_tried(&self, candidate: Move, next: &NextPiece<'_>) -> bool {
        let set = self.situation.rules.pieces();
        let game = self.situation.game_after(candidate.into());
        match game.phase() {
            Phase::Over(GameOver::BlockOut) if next.is_hidden => {
                set.kinds().all(|kind| spawn(set, game.board(), kind).is_none())
            }
            _ => game.has_lost(),
        }
    }
}

#[derive(Clone, Copy)]
struct Cleared {
    lines: i16,
    attack: i16,
    eroded: i16,
}

fn attack_of(rules: &Rules<'_>, clear: Clear) -> i16 {
    rules.attack().rows(clear).try_into().unwrap_or(i16::MAX)
}

/// A kind of piece, in a form that is quick to lay over a board.
#[derive(Clone)]
struct Outline {
    /// By orientation.
    footprints: [Footprint; 4],
    is_bomb: bool,
    /// The cells where it appears, by column, and the lowest row of those.
    entry: [u64; COLUMNS],
    entry_row: i32,
}

impl Outline {
    fn new(rules: &Rules<'_>, kind: Kind) -> Self {
        let set = rules.pieces().with_first_drop(false);
        let empty = Board::EMPTY.in_well(rules.well()).unwrap_or(Board::EMPTY);
        let mut entry = [0; COLUMNS];
        let mut entry_row = Board::HEIGHT;
        for (x, y) in spawn(&set, &empty, kind).into_iter().flat_map(|piece| set.cells(piece)) {
            entry[x as usize] |= 1 << y;
            entry_row = entry_row.min(y);
        }
        Self {
            footprints: Orientation::ALL.map(|facing| Footprint::new(&set, kind, facing)),
            is_bomb: set.get(kind).is_some_and(|def| def.blast().is_some()),
            entry,
            entry_row,
        }
    }
}

/// The cells of a piece in one orientation, and their bounds within its box.
#[derive(Clone)]
struct Footprint {
    /// A byte for each column from `left` on, with a bit for each row from `bottom` on.
    cells: u64,
    left: i32,
    bottom: i32,
    top: i32,
}

impl Footprint {
    fn new(set: &PieceSet<'_>, kind: Kind, orientation: Orientation) -> Self {
        let cells = set.cells(Piece::new(kind, orientation, 0, 0));
        let cells = cells.fold(0_u64, |bits, (x, y)| bits | 1 << (8 * x + y));
        let rows = cells.to_le_bytes().into_iter().fold(0, |rows, column| rows | column);
        let left = cells.trailing_zeros() / 8;
        let bottom = rows.trailing_zeros();
        Self {
            cells: cells.unbounded_shr(8 * left + bottom),
            left: left as i32,
            bottom: bottom as i32,
            top: 7 - rows.leading_zeros() as i32,
        }
    }
}

/// What the player knows of the piece that comes after a move.
struct NextPiece<'a> {
    /// The previews do not reach that far.
    is_hidden: bool,
    /// The queue of a puzzle may have none.
    may_run_out: bool,
    /// As in its [`Outline`].
    entry: &'a [u64; COLUMNS],
    /// No stack of this height or less is in its way, even after the waiting garbage.
    safe_height: i32,
}

impl NextPiece<'_> {
    #[inline(always)]
    fn is_blocked_in(&self, stacks: &[Lanes], lane: usize) -> bool {
        let overlaps = stacks.iter().zip(self.entry).map(|(columns, entry)| columns[lane] & entry);
        overlaps.fold(0, |any, cells| any | cells) != 0
    }
}

const COLUMNS: usize = Board::WIDTH as usize;
/// So many boards are measured side by side, in loops that the compiler turns into vector code.
const LANES: usize = 16;
/// A value for each of those boards. In a column, bit `y` is row `y`.
type Lanes = [u64; LANES];
const WALL: Lanes = [u64::MAX; LANES];

/// The features of the boards themselves.
struct Measures {
    height: Lanes,
    holes: Lanes,
    rows_with_holes: Lanes,
    covered_cells: Lanes,
    row_transitions: Lanes,
    column_transitions: Lanes,
    wells: Lanes,
    bumpiness: Lanes,
    diversity: Lanes,
}

#[inline(always)]
fn full_rows(stacks: &[Lanes]) -> Lanes {
    let mut full = WALL;
    for columns in stacks {
        for lane in 0..LANES {
            full[lane] &= columns[lane];
        }
    }
    full
}

#[inline(always)]
fn measure(stacks: &[Lanes], well: Well) -> Measures {
    let mut heights = [[0; LANES]; COLUMNS];
    let mut stack_rows = [0; LANES];
    let mut holes = [0; LANES];
    let mut hole_rows = [0; LANES];
    let mut covered_cells = [0; LANES];
    let mut column_transitions = [0; LANES];
    for (columns, heights) in stacks.iter().zip(&mut heights) {
        for lane in 0..LANES {
            let column = columns[lane];
            let up_to_top = filled_down(column);
            heights[lane] = count(up_to_top);
            stack_rows[lane] |= up_to_top;
            holes[lane] += count(up_to_top ^ column);
            hole_rows[lane] |= up_to_top ^ column;
            // Adding 1 empties the blocks below the lowest empty cell.
            covered_cells[lane] += count(column & (column + 1));
            column_transitions[lane] += count(column ^ (column << 1 | 1));
        }
    }
    let (bumpiness, diversity) = steps(&heights[..stacks.len()]);
    Measures {
        height: counts(&stack_rows),
        holes,
        rows_with_holes: counts(&hole_rows),
        covered_cells,
        row_transitions: row_transitions(stacks, &stack_rows, well),
        column_transitions,
        wells: wells(stacks),
        bumpiness,
        diversity,
    }
}

/// The sum of the steps between neighbouring columns, and how many of the steps from -2 to 2 occur.
#[inline(always)]
fn steps(heights: &[Lanes]) -> (Lanes, Lanes) {
    let mut sum = [0; LANES];
    let mut seen = [0; LANES];
    for (left, right) in heights.iter().zip(&heights[1..]) {
        for lane in 0..LANES {
            sum[lane] += left[lane].abs_diff(right[lane]);
            // A step of -2 is bit 0. Those below it wrap round to bits that do not count.
            let bit = (left[lane] + 2).wrapping_sub(right[lane]) % 64;
            seen[lane] |= (1 << bit) & 0b11111;
        }
    }
    (sum, counts(&seen))
}

/// Over all rows of the well, and any of the stack above it. The walls count as filled.
#[inline(always)]
fn row_transitions(stacks: &[Lanes], stack_rows: &Lanes, well: Well) -> Lanes {
    let well_rows = (1 << well.height()) - 1;
    let mut sum = [0; LANES];
    let mut left = &WALL;
    for columns in stacks {
        for lane in 0..LANES {
            // Each run of empty cells has a transition at both ends.
            let run_starts = left[lane] & !columns[lane] & (well_rows | stack_rows[lane]);
            sum[lane] += 2 * count(run_starts);
        }
        left = columns;
    }
    sum
}

/// For each bit of a row's number, the rows that have it set.
const ROWS_WITH_BIT: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// For each empty cell between two blocks or walls: 1, plus the empty cells straight below it.
///
/// That is 1, plus its row, less the row where its run of empty cells begins. The rows are summed bit
/// by bit, which needs no branch.
#[inline(always)]
fn wells(stacks: &[Lanes]) -> Lanes {
    let mut sum = [0; LANES];
    for (x, columns) in stacks.iter().enumerate() {
        let left = stacks.get(x.wrapping_sub(1)).unwrap_or(&WALL);
        let right = stacks.get(x + 1).unwrap_or(&WALL);
        for lane in 0..LANES {
            let empty = !columns[lane];
            let in_well = left[lane] & right[lane] & empty;
            let run_starts = empty & !(empty << 1);
            let mut own_rows = 0;
            let mut start_rows = 0;
            for (bit, rows) in ROWS_WITH_BIT.into_iter().enumerate() {
                // Adding the start of a run sends a carry up all of it, which clears it.
                let runs = !empty.wrapping_add(run_starts & rows);
                own_rows += count(in_well & rows) << bit;
                start_rows += count(in_well & runs) << bit;
            }
            sum[lane] += count(in_well) + own_rows - start_rows;
        }
    }
    sum
}

/// A column with every cell below its top block filled.
#[inline(always)]
fn filled_down(mut column: u64) -> u64 {
    for rows in [1, 2, 4, 8, 16, 32] {
        column |= column >> rows;
    }
    column
}

#[inline(always)]
fn count(cells: u64) -> u64 {
    cells.count_ones().into()
}

#[inline(always)]
fn counts(cells: &Lanes) -> Lanes {
    let mut counts = *cells;
    for lane in &mut counts {
        *lane = count(*lane);
    }
    counts
}
