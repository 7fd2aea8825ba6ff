//! Telling spins apart in a flood fill.

use super::flood::{Flood, Grids, Turned, for_orientations, union};
use crate::bits::Grid;
use crate::bits::columns::ROWS;
use crate::moves::CORNERS;
use crate::pieces::SpinRule;

/// The resting places at which a turn counts as a spin.
#[derive(Clone, Copy)]
pub(super) struct Slots<G> {
    all: Grids<G>,
    /// Where the spin is a full one, whichever the kick.
    full: Grids<G>,
}

impl<G: Grid> Slots<G> {
    #[inline(always)]
    pub fn find(flood: &Flood<'_, G>, rule: SpinRule, board: G, rests: &Grids<G>) -> Option<Self> {
        let empty = flood.empty;
        let slots = match rule {
            SpinRule::TSpins | SpinRule::AllSpin if flood.geometry.corner_spins => {
                let open = for_orientations!(empty, |corner| {
                    let (dx, dy) = (CORNERS[corner].0 - 1, CORNERS[corner].1 - 1);
                    empty
                        .rectangle((-dx).max(0), 9 - dx.max(0), ROWS & ROWS.rotate_left(dy as u32))
                        .without(board.moved(-dx, -dy))
                });
                let [a, b, c, d] = open;
                let two_open = a.and(b).or(c.and(d)).or(a.or(b).and(c.or(d)));
                let all = for_orientations!(empty, |o| rests[o].without(two_open));
                let full =
                    for_orientations!(empty, |o| all[o].without(open[o].or(open[(o + 1) % 4])));
                Self { all, full }
            }
            SpinRule::AllSpin => {
                let all = for_orientations!(empty, |o| rests[o].without(entered(flood.fits[o])));
                Self { all, full: [empty; 4] }
            }
            _ => return None,
        };
        if union(slots.all).is_empty() { None } else { Some(slots) }
    }

    #[inline(always)]
    pub fn any_of(&self, landings: &Grids<G>) -> bool {
        !union(for_orientations!(landings[0], |o| self.all[o].and(landings[o]))).is_empty()
    }

    /// The landings that can lock with no spin, with a mini and with a full spin.
    #[inline(always)]
    pub fn sort(
        &self,
        flood: &Flood<'_, G>,
        landings: &Grids<G>,
        origin: &Grids<G>,
    ) -> [Grids<G>; 3] {
        let (mut mini, mut full) = ([flood.empty; 4], [flood.empty; 4]);
        let none = for_orientations!(flood.empty, |o| {
            let Turned { plain, upgraded } = flood.turned[o];
            mini[o] = plain.and(self.all[o]).without(self.full[o]);
            full[o] = plain.and(self.full[o]).or(upgraded.and(self.all[o]));
            landings[o].without(self.all[o].without(entered(flood.reach[o]).or(origin[o])))
        });
        [none, mini, full]
    }
}

/// Where a shift or a fall from these positions leads.
#[inline(always)]
fn entered<G: Grid>(positions: G) -> G {
    positions.moved(-1, 0).or(positions.moved(1, 0)).or(positions.moved(0, -1))
}
