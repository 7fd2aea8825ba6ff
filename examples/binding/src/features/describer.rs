//! The features of whole moves.

use tetris_bot::Move;
use tetris_core::{Clear, GameOver, Kind, Phase, Piece, Rules, Spin, accelerated, spawn};

use super::measures::{COLUMNS, LANES, Lanes, full_rows, measure};
use super::outline::{Footprint, Outline};
use super::situation::Situation;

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
