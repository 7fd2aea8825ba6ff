//! Turning and sliding every position on one board at once.

use core::mem::take;

use super::geometry::{EAST, GEOMETRIES, NORTH, SOUTH, WEST, turning, union};
use super::question::Question;
use super::reach::Reach;
use crate::bits::{Backend, Grid, unroll};
use crate::movegen::query::Movement;
use crate::movegen::spins::Turned;

/// When a flood may stop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    /// Once it has every resting place.
    EveryRest,
    /// Only when it finds nothing more. A slot may be turned into from anywhere.
    Complete,
}

/// Adds what slides and turns lead to.
#[inline(always)]
pub(super) fn spread<B: Backend, G: Grid<Vector = B::Vector>>(
    backend: B,
    question: Question<'_>,
    reach: &mut Reach<G>,
    until: Until,
) {
    if question.search.movement == Movement::InstantGravity {
        return spread_at_20g(backend, question, reach);
    }
    with_kernel!(question.piece(), |PIECE| Moves::<PIECE>::spread(
        backend,
        reach,
        question.half_turns(),
        until
    ));
}

/// Where one turn from any of the `sources` is tried. Of that, just what fits is reached.
#[inline(always)]
pub(super) fn turn<B: Backend, G: Grid<Vector = B::Vector>>(
    backend: B,
    question: Question<'_>,
    sources: &[G; 4],
    fits: &[G; 4],
) -> [Turned<G>; 4] {
    with_kernel!(question.piece(), |PIECE| Moves::<PIECE>::turn(
        backend,
        sources,
        fits,
        question.half_turns()
    ))
}

/// At 20G the piece takes keys only where it rests.
#[inline(never)]
fn spread_at_20g<B: Backend, G: Grid<Vector = B::Vector>>(
    backend: B,
    question: Question<'_>,
    reach: &mut Reach<G>,
) {
    backend.run(
        (question, reach, ()),
        #[inline(always)]
        |backend, question, Reach { fits, seen }, ()| loop {
            let before = *seen;
            let mut slid = before;
            for _ in 0..2 {
                slid = for_orientations!(
                    |O| (slid[O] | slid[O].resting().beside() & fits[O]).fallen(fits[O])
                );
            }
            let turned = turn(backend, question, &for_orientations!(|O| slid[O].resting()), fits);
            *seen = for_orientations!(|O| {
                (slid[O] | (turned[O].plain | turned[O].upgraded) & fits[O]).fallen(fits[O])
            });
            if union(for_orientations!(|O| seen[O] ^ before[O])).is_empty() {
                return;
            }
        },
    );
}

/// The moves of the pieces that turn as `PIECE` does.
struct Moves<const PIECE: usize>;

impl<const PIECE: usize> Moves<PIECE> {
    /// Slides and turns, with gravity off.
    #[inline(never)]
    fn spread<B: Backend, G: Grid<Vector = B::Vector>>(
        backend: B,
        reach: &mut Reach<G>,
        half_turns: bool,
        until: Until,
    ) {
        backend.run(
            (reach, half_turns, until),
            #[inline(always)]
            |backend, result, half_turns, until| {
                let (empty, mut reach) = (backend.empty(), *result);
                if const { !GEOMETRIES[PIECE].turns } {
                    while reach.slides_further(NORTH) {}
                    result.seen[NORTH] = reach.seen[NORTH];
                    return;
                }
                // Whether each pair of orientations has gained positions since it was turned from.
                let (mut flat, mut upright, mut is_first) = (true, true, true);
                loop {
                    let may_turn = flat || (half_turns && upright);
                    upright =
                        Self::half_round::<G, EAST, WEST>(empty, &mut reach, may_turn, half_turns);
                    if !flat && !upright {
                        break;
                    }
                    let may_turn = take(&mut is_first) || upright || (half_turns && flat);
                    flat = Self::half_round::<G, NORTH, SOUTH>(
                        empty, &mut reach, may_turn, half_turns,
                    );
                    if (!flat && !upright)
                        || (until == Until::EveryRest
                            && reach.has_every_rest(const { &GEOMETRIES[PIECE] }, empty))
                    {
                        break;
                    }
                }
                result.seen = reach.seen;
            },
        );
    }

    /// Turns to `A` and `B` if that may find something, and slides those. Says if anything is new.
    #[inline(always)]
    fn half_round<G: Grid, const A: usize, const B: usize>(
        empty: G,
        reach: &mut Reach<G>,
        may_turn: bool,
        half_turns: bool,
    ) -> bool {
        let Reach { fits, seen: before } = *reach;
        if may_turn {
            let a = Self::turn_to::<G, A, false>(empty, &before, fits[A], half_turns);
            let b = Self::turn_to::<G, B, false>(empty, &before, fits[B], half_turns);
            reach.seen[A] |= a.plain & fits[A];
            reach.seen[B] |= b.plain & fits[B];
        }
        reach.slide(A);
        reach.slide(B);
        !(reach.seen[A] ^ before[A] | reach.seen[B] ^ before[B]).is_empty()
    }

    #[inline(never)]
    fn turn<B: Backend, G: Grid<Vector = B::Vector>>(
        backend: B,
        sources: &[G; 4],
        fits: &[G; 4],
        half_turns: bool,
    ) -> [Turned<G>; 4] {
        backend.run(
            (sources, fits, half_turns),
            #[inline(always)]
            |backend, sources, fits, half_turns| {
                let empty = backend.empty();
                if const { !GEOMETRIES[PIECE].turns } {
                    return for_orientations!(|_O| Turned {
                        plain: union(*sources),
                        upgraded: empty
                    });
                }
                for_orientations!(|O| Self::turn_to::<G, O, true>(
                    empty, sources, fits[O], half_turns
                ))
            },
        )
    }

    /// Tries each source at each test, up to the first that fits: there it drops out of the sources.
    /// Unless kicks are `SORTED`, all count as plain.
    #[inline(always)]
    fn turn_to<G: Grid, const TO: usize, const SORTED: bool>(
        empty: G,
        sources: &[G; 4],
        fits: G,
        half_turns: bool,
    ) -> Turned<G> {
        #![allow(unused_assignments, reason = "no test follows the sixth")]
        // Sideways moves are the dear ones, so the tests that share a `dx` make it together.
        let (mut by_dx, mut upgraded) = ([empty, empty, empty, empty, empty], empty);
        unroll!(TURN in [0, 2, 1] {
            if const { turning(PIECE, TO, TURN).len > 0 }
                && (const { !turning(PIECE, TO, TURN).is_half } || half_turns)
            {
                let mut untaken = sources[const { turning(PIECE, TO, TURN).from }];
                if let Some(rows) = const { turning(PIECE, TO, TURN).with_south } {
                    untaken |= sources[SOUTH].raised(rows);
                }
                unroll!(TEST in [0, 1, 2, 3, 4, 5] {
                    if const { TEST < turning(PIECE, TO, TURN).len } {
                        let dx = const { turning(PIECE, TO, TURN).tests[TEST].dx };
                        let dy = const { turning(PIECE, TO, TURN).tests[TEST].dy };
                        if const { SORTED && turning(PIECE, TO, TURN).tests[TEST].upgrades } {
                            upgraded |= untaken.lifted(dy).shifted(dx);
                        } else {
                            by_dx[(dx + 2) as usize] |= untaken.lifted(dy);
                        }
                        untaken &= !fits.shifted(-dx).lifted(-dy);
                    }
                });
            }
        });
        let mut plain = empty;
        unroll!(INDEX in [0, 1, 2, 3, 4] {
            if const { GEOMETRIES[PIECE].has_test(TO, INDEX as i32 - 2, false) }
                || (const { GEOMETRIES[PIECE].has_test(TO, INDEX as i32 - 2, true) } && half_turns)
            {
                plain |= by_dx[INDEX].shifted(INDEX as i32 - 2);
            }
        });
        Turned { plain, upgraded }
    }
}
