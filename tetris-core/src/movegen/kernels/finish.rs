//! From the positions that were reached on one board to its placements.

use super::geometry::{Geometry, distinct, union};
use super::reach::Reach;
use crate::bits::columns::{Columns, ROWS, row_bit};
use crate::bits::{Grid, Vector, unroll};
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::spins::{Slots, Turned};
use crate::moves::CORNERS;

#[inline(always)]
pub(super) fn finish<G: Grid>(
    geometry: &Geometry,
    empty: G,
    reach: &Reach<G>,
    legend: Legend,
) -> Placements {
    let landings = distinct(geometry, empty, reach.landings());
    let len = ones(geometry, landings).total();
    Placements { layers: Layers::new(G::ROWS, stored(landings)), len, legend }
}

/// The places where a turn would be a spin by these tests. `walled` has the blocks, and the wall of
/// a narrow well.
#[inline(always)]
pub(super) fn slots<G: Grid>(
    empty: G,
    walled: G,
    fits: &[G; 4],
    (corners, immobility): (bool, bool),
) -> [Slots<G>; 4] {
    let mut slots = for_orientations!(|_O| Slots::none(empty));
    if corners {
        let open = for_orientations!(|CORNER| {
            let (dx, dy) = const { (CORNERS[CORNER].0 - 1, CORNERS[CORNER].1 - 1) };
            let rows = if dy < 0 { const { ROWS & !row_bit(0) } } else { ROWS };
            let (left, right) = if dx < 0 { (1, 9) } else { (0, 8) };
            empty.rectangle(left, right, rows) & !walled.shifted(-dx).lifted(-dy)
        });
        slots = for_orientations!(|O| Slots::by_corners(fits[O].resting(), open, O));
    }
    if immobility {
        slots = for_orientations!(|O| {
            slots[O].and_immobile(fits[O].resting(), fits[O].beside() | fits[O].lowered(1))
        });
    }
    slots
}

/// Whether any of the positions is a slot.
#[inline(always)]
pub(super) fn has_slot<G: Grid>(slots: &[Slots<G>; 4], positions: &[G; 4]) -> bool {
    !union(for_orientations!(|O| slots[O].all & positions[O])).is_empty()
}

/// `unturned` has the positions that the piece starts at, or that a shift or a fall leads to.
#[inline(always)]
pub(super) fn finish_by_spin<G: Grid>(
    geometry: &Geometry,
    empty: G,
    (reach, slots): (&Reach<G>, &[Slots<G>; 4]),
    (unturned, turned): ([G; 4], &[Turned<G>; 4]),
    legend: Legend,
) -> Placements {
    let landings = reach.landings();
    let by_spin = for_orientations!(|O| slots[O].sort(landings[O], unturned[O], turned[O]));
    let none = distinct(geometry, empty, for_orientations!(|O| by_spin[O][0]));
    let mini = distinct(geometry, empty, for_orientations!(|O| by_spin[O][1]));
    let full = distinct(geometry, empty, for_orientations!(|O| by_spin[O][2]));
    // No resting place is just above another, so one grid has room to count both kinds of spin.
    let spins = for_orientations!(|O| mini[O] | full[O].raised(1));
    let len = ones(geometry, none).plus::<64>(ones(geometry, spins)).total();
    let layers = Layers::with_spins(G::ROWS, [stored(none), stored(mini), stored(full)]);
    Placements { layers, len, legend }
}

#[inline(always)]
fn ones<G: Grid>(geometry: &Geometry, layers: [G; 4]) -> G::Vector {
    let mut ones = layers[0].ones();
    unroll!(O in [1, 2, 3] {
        if O < geometry.shapes {
            ones = ones.plus::<64>(layers[O].ones());
        }
    });
    ones
}

#[inline(always)]
fn stored<G: Grid>(layers: [G; 4]) -> [Columns; 4] {
    for_orientations!(|O| layers[O].store())
}
