//! From one placement back to the start, a key at a time, for the SRS pieces in 32-bit lanes.

use super::geometry::{GEOMETRIES, Geometry, NORTH, SOUTH, turning, union};
use super::question::Question;
use super::reach::{fits, origin};
use crate::bits::{Backend, Bits, Grid, Whole, unroll};
use crate::board::Board;
use crate::input::Button;
use crate::movegen::layers::Layers;
use crate::movegen::placement::Placement;
use crate::movegen::query::{Movement, Search};
use crate::movegen::spins::Turned;
use crate::moves::Spin;
use crate::pieces::{Orientation, Piece, PieceSet, Turn};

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
    /// Three layers for each orientation, with the bits of an index into [`KEYS`].
    bits: Layers,
    geometry: &'static Geometry,
}

impl FirstKeys {
    pub fn at(&self, piece: Piece) -> Option<Button> {
        let facing = if self.geometry.turns { piece.orientation() as usize } else { NORTH };
        let (x, y) = self.geometry.anchors[facing];
        let (x, y) = (piece.x() + i32::from(x), piece.y() + i32::from(y));
        let bit = |bit: usize| usize::from(self.bits.has(4 * bit + facing, x, y)) << bit;
        KEYS.get(bit(0) | bit(1) | bit(2)).copied()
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
    let def = set.get(search.kind)?;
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
            let rest = union(origin(empty, geometry, &fits, target.piece, false)?);

            // The last key either ends above the target, or on it, and then decides the spin.
            let cells = def.patch(target.piece);
            let mut goals = Goals::all([empty, empty, empty, empty]);
            for facing in Orientation::ALL {
                let patch = def.shape.patch(facing);
                if patch.mask != cells.mask {
                    continue;
                }
                let (x, y) = (cells.left() - patch.left(), cells.top() - patch.top());
                let piece = Piece::new(search.kind, facing, x, y);
                let index = facing as usize;
                if target.suits(Spin::None) {
                    goals.slid[index] = rest.falling_through(fits[index], B::Middle::ROWS);
                }
                let above = goals.slid[index] & !rest;
                let suits = |upgrades| {
                    target
                        .spin
                        .is_none_or(|it| it == set.spin_rule.judge(def, board, piece, upgrades))
                };
                goals.turned[index] = Turned {
                    plain: if suits(false) { above | rest } else { above },
                    upgraded: if suits(true) { above | rest } else { above },
                };
            }

            let mut unseen = fits;
            let mut bits = [[empty; 4]; 3];
            for distance in 1..u32::MAX {
                let turns = with_kernel!(question.piece(), |PIECE| {
                    turning_to::<_, _, PIECE>(backend, &goals.turned, &fits, question.half_turns())
                });
                let found = for_orientations!(|O| {
                    let slid = goals.slid[O];
                    let mut sonic = empty;
                    if search.buttons.contains(Button::SonicDrop) {
                        let rests = slid & fits[O].resting();
                        sonic =
                            (rests.raised(1) & fits[O]).falling_through(fits[O], B::Middle::ROWS);
                    }
                    let [clockwise, half, counter] = turns[O];
                    let (left, right) = (slid.shifted(1), slid.shifted(-1));
                    let by_key = [clockwise, counter, half, left, right, sonic, slid.raised(1)];
                    let before = unseen[O];
                    unroll!(KEY in [0, 1, 2, 3, 4, 5, 6] {
                        unroll!(BIT in [0, 1, 2] {
                            if const { KEY >> BIT & 1 != 0 } {
                                bits[BIT][O] |= by_key[KEY] & unseen[O];
                            }
                        });
                        unseen[O] &= !by_key[KEY];
                    });
                    before ^ unseen[O]
                });
                if !union(for_orientations!(|O| found[O] & start[O])).is_empty() {
                    let [ones, twos, fours] = bits;
                    let stored = [
                        for_orientations!(|O| ones[O].store()),
                        for_orientations!(|O| twos[O].store()),
                        for_orientations!(|O| fours[O].store()),
                    ];
                    let bits = Layers::with_spins(B::Middle::ROWS, stored);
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
}

/// For each orientation and [`Turn`], the positions from which that turn ends on a goal, if they fit.
#[inline(never)]
fn turning_to<B: Backend, G: Grid<Vector = B::Vector>, const PIECE: usize>(
    backend: B,
    goals: &[Turned<G>; 4],
    fits: &[G; 4],
    half_turns: bool,
) -> [[G; Turn::ALL.len()]; 4] {
    backend.run(
        (goals, fits, half_turns),
        #[inline(always)]
        |backend, goals, fits, half_turns| {
            let empty = backend.empty::<G>();
            let mut sources = for_orientations!(|_O| [empty, empty, empty]);
            unroll!(TO in [0, 1, 2, 3] {
                unroll!(TURN in [0, 1, 2] {
                    if const { GEOMETRIES[PIECE].turns && turning(PIECE, TO, TURN).len > 0 }
                        && (const { !turning(PIECE, TO, TURN).is_half } || half_turns)
                    {
                        // Going backwards, each test that fits overrules those that come after it.
                        let mut found = empty;
                        unroll!(TEST in [5, 4, 3, 2, 1, 0] {
                            if const { TEST < turning(PIECE, TO, TURN).len } {
                                let test = const { turning(PIECE, TO, TURN).tests[TEST] };
                                let goals =
                                    if test.upgrades { goals[TO].upgraded } else { goals[TO].plain };
                                found &= !fits[TO].shifted(-test.dx).lifted(-test.dy);
                                found |= goals.shifted(-test.dx).lifted(-test.dy);
                            }
                        });
                        sources[const { turning(PIECE, TO, TURN).from }][TURN] = found;
                        if let Some(rows) = const { turning(PIECE, TO, TURN).with_south } {
                            sources[SOUTH][2 - TURN] = found.lowered(rows);
                        }
                    }
                });
            });
            sources
        },
    )
}
