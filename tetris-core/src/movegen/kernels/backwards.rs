//! From one placement back to the start, a key at a time, for the SRS pieces in 32-bit lanes.

use super::geometry::{Geometry, NORTH, SOUTH, Test, Turning, turning, union};
use super::question::Question;
use super::reach::{fits, origin};
use crate::bits::columns::WIDTH;
use crate::bits::{Backend, Bits, Grid, Whole, unroll};
use crate::board::Board;
use crate::input::Button;
use crate::movegen::placement::Placement;
use crate::movegen::query::{Movement, Search};
use crate::movegen::spins::Turned;
use crate::moves::Spin;
use crate::pieces::{Orientation, Piece, PieceSet};

/// In the order in which equally short paths are preferred.
const KEYS: [Button; 7] = [
    Button::Clockwise,
    Button::CounterClockwise,
    Button::HalfTurn,
    Button::Left,
    Button::Right,
    Button::SonicDrop,
    Button::SoftDrop,
];

/// For each position that is no further from a target than the start, the key to press there.
pub(in crate::movegen) struct FirstKeys {
    /// How many keys the start needs, before its last fall.
    pub distance: u32,
    /// For each orientation and each bit of an index into [`KEYS`], two columns in a word.
    bits: [[[u64; WIDTH / 2]; 3]; 4],
    geometry: &'static Geometry,
}

impl FirstKeys {
    #[inline]
    pub fn at(&self, piece: Piece) -> Option<Button> {
        let facing = if self.geometry.turns { piece.orientation() as usize } else { NORTH };
        let (x, y) = self.geometry.anchors[facing];
        let (x, y) = (piece.x() + i32::from(x), piece.y() + i32::from(y));
        let place = (32 * (x % 2) + 31 - y) as u32;
        let mut index = 0;
        for (bit, words) in self.bits[facing].iter().enumerate() {
            index |= (words.get(x as usize / 2)?.wrapping_shr(place) & 1) << bit;
        }
        KEYS.get(index as usize).copied()
    }
}

/// `None` if there is no kernel for the search, or it finds no way. The target must be a resting place
/// that takes at least one key.
#[inline(never)]
pub(in crate::movegen) fn first_keys<B: Backend>(
    backend: B,
    (set, board, search): (&PieceSet<'_>, &Board, &Search),
    start: Piece,
    target: Placement,
) -> Option<FirstKeys> {
    let question = Question::new(set, search)?;
    if search.movement != Movement::Free || search.das || board.is_narrow() {
        return None;
    }
    backend.run(
        ((), (), ()),
        #[inline(always)]
        |backend, (), (), ()| {
            let geometry = question.geometry();
            let highest = B::Middle::ROWS - geometry.headroom - geometry.lookahead;
            if backend.whole(&board.columns).height().max(start.y()) > highest {
                return None;
            }
            let empty = backend.empty::<B::Middle>();
            let blocks = empty.load(&board.columns);
            let fits = with_piece!(search.kind, |PIECE| fits::<_, PIECE>(blocks));
            let start = origin(empty, geometry, &fits, start, false)?;
            let mut goals = Goals::of_the_last_key(empty, question, board, &fits, target)?;

            let has_sonic_drop = search.buttons.contains(Button::SonicDrop);
            let mut keys = for_orientations!(|O| Keys::new(empty, fits[O], has_sonic_drop));
            for distance in 1..u32::MAX {
                let turns = with_kernel!(question.piece(), |PIECE| {
                    turning_to::<_, _, PIECE>(backend, &goals.turned, &fits, question.half_turns())
                });
                let found = for_orientations!(|O| keys[O].step_back(turns[O], goals.slid[O]));
                if !union(for_orientations!(|O| found[O] & start[O])).is_empty() {
                    let bits = for_orientations!(|O| keys[O].stored());
                    return Some(FirstKeys { distance, bits, geometry });
                }
                if union(found).is_empty() {
                    break;
                }
                goals = Goals::all(found);
            }
            None
        },
    )
}

/// Where the key in hand has to take the piece: if it is a shift or a drop, and if it is a turn.
struct Goals<G> {
    slid: [G; 4],
    turned: [Turned<G>; 4],
}

impl<G: Grid> Goals<G> {
    #[inline(always)]
    fn all(goals: [G; 4]) -> Self {
        let turned = for_orientations!(|O| Turned { plain: goals[O], upgraded: goals[O] });
        Self { slid: goals, turned }
    }

    /// The last key either ends above the target, or on it, and then decides the spin.
    #[inline(always)]
    fn of_the_last_key(
        empty: G,
        question: Question<'_>,
        board: &Board,
        fits: &[G; 4],
        target: Placement,
    ) -> Option<Self> {
        let Question { set, search } = question;
        let def = set.get(search.kind)?;
        let rest = union(origin(empty, question.geometry(), fits, target.piece, false)?);
        let mut goals = Self::all([empty, empty, empty, empty]);
        for piece in Orientation::ALL.into_iter().filter_map(|to| def.facing(target.piece, to)) {
            let index = piece.orientation() as usize;
            if target.suits(Spin::None) {
                goals.slid[index] = rest.falling_through(fits[index], G::ROWS);
            }
            let above = goals.slid[index] & !rest;
            let suits = |upgrades| {
                target
                    .spin
                    .is_none_or(|spin| spin == set.spin_rule.judge(def, board, piece, upgrades))
            };
            goals.turned[index] = Turned {
                plain: if suits(false) { above | rest } else { above },
                upgraded: if suits(true) { above | rest } else { above },
            };
        }
        Some(goals)
    }
}

/// The keys that have been chosen in one orientation.
struct Keys<G> {
    fits: G,
    /// The positions that have no key yet.
    unseen: G,
    /// For the others, the bits of an index into [`KEYS`].
    bits: [G; 3],
    has_sonic_drop: bool,
}

impl<G: Grid> Keys<G> {
    #[inline(always)]
    fn new(empty: G, fits: G, has_sonic_drop: bool) -> Self {
        Self { fits, unseen: fits, bits: [empty, empty, empty], has_sonic_drop }
    }

    /// Chooses a key for each position from which one leads to a goal, and gives those positions.
    #[inline(always)]
    fn step_back(&mut self, [clockwise, half, counter]: [G; 3], goals: G) -> G {
        let before = self.unseen;
        self.choose::<0>(clockwise);
        self.choose::<1>(counter);
        self.choose::<2>(half);
        self.choose::<3>(goals.shifted(1));
        self.choose::<4>(goals.shifted(-1));
        if self.has_sonic_drop {
            let above_a_rest = (goals & self.fits.resting()).raised(1) & self.fits;
            self.choose::<5>(above_a_rest.falling_through(self.fits, G::ROWS));
        }
        self.choose::<6>(goals.raised(1));
        before ^ self.unseen
    }

    #[inline(always)]
    fn stored(&self) -> [[u64; WIDTH / 2]; 3] {
        let mut stored = [[0; WIDTH / 2]; 3];
        unroll!(BIT in [0, 1, 2] {
            let [a, b, c, d, e, ..] = self.bits[BIT].store();
            stored[BIT] = [a, b, c, d, e];
        });
        stored
    }

    #[inline(always)]
    fn choose<const KEY: usize>(&mut self, positions: G) {
        unroll!(BIT in [0, 1, 2] {
            if KEY >> BIT & 1 != 0 {
                self.bits[BIT] |= positions & self.unseen;
            }
        });
        self.unseen &= !positions;
    }
}

/// For each orientation and [`Turn`](crate::Turn), the positions from which that turn ends on a goal.
#[inline(never)]
fn turning_to<B: Backend, G: Grid<Vector = B::Vector>, const PIECE: usize>(
    backend: B,
    goals: &[Turned<G>; 4],
    fits: &[G; 4],
    half_turns: bool,
) -> [[G; 3]; 4] {
    backend.run(
        (goals, fits, half_turns),
        #[inline(always)]
        |backend, goals, fits, half_turns| {
            let empty = backend.empty::<G>();
            let mut sources = for_orientations!(|_O| [empty, empty, empty]);
            unroll!(TO in [0, 1, 2, 3] {
                let ends = (empty, goals[TO], fits[TO]);
                one_turn::<G, PIECE, TO, 0>(&mut sources, ends);
                one_turn::<G, PIECE, TO, 2>(&mut sources, ends);
                if half_turns {
                    one_turn::<G, PIECE, TO, 1>(&mut sources, ends);
                }
            });
            sources
        },
    )
}

#[inline(always)]
fn one_turn<G: Grid, const PIECE: usize, const TO: usize, const TURN: usize>(
    sources: &mut [[G; 3]; 4],
    (empty, goals, fits): (G, Turned<G>, G),
) {
    if const { turning(PIECE, TO, TURN).len == 0 } {
        return;
    }
    // Going backwards, each test that fits overrules those that come after it.
    let mut found = empty;
    unroll!(TEST in [5, 4, 3, 2, 1, 0] {
        if const { TEST < turning(PIECE, TO, TURN).len } {
            let Test { dx, dy, upgrades } = const { turning(PIECE, TO, TURN).tests[TEST] };
            let goals = if upgrades { goals.upgraded } else { goals.plain };
            found = found & !fits.shifted(-dx).lifted(-dy) | goals.shifted(-dx).lifted(-dy);
        }
    });
    let &Turning { from, with_south, .. } = const { turning(PIECE, TO, TURN) };
    sources[from % 4][TURN] = found;
    if let Some(rows) = with_south {
        sources[SOUTH][2 - TURN] = found.lowered(rows);
    }
}
