//! One flood fill from start to finish.

use super::flood::{Flood, Grids, for_orientations};
use super::geometry::{GEOMETRIES, Geometry, geometry_index};
use super::layers::Layer;
use super::placements::{Legend, Placements};
use super::query::{Movement, Search};
use super::slots::Slots;
use crate::bits::columns::{ROWS, WIDTH};
use crate::bits::{Grid, Patch};
use crate::board::Board;
use crate::pieces::{Family, Piece, PieceSet, SpinRule};

/// A search for an SRS piece, with what follows from it worked out. In a caller's loop over
/// boards, that happens once.
pub(super) struct Question<'a> {
    pub set: &'a PieceSet<'a>,
    pub search: Search,
    /// The index into [`GEOMETRIES`].
    pub geometry: usize,
    /// The box of the piece starts on this row or above. Cheaper to know than the start itself.
    pub lowest_start: i32,
    pub half_turns: bool,
    /// Off unless spins are to be told apart.
    pub spin_rule: SpinRule,
}

impl<'a> Question<'a> {
    /// `None` if a flood fill cannot answer the search.
    #[inline(always)]
    pub fn new(set: &'a PieceSet<'a>, search: Search) -> Option<Self> {
        /// The box of I, after its first drop.
        const LOWEST_SPAWN: i32 = 17;
        let family = set.family.filter(|_| search.movement == Movement::Free)?;
        // A start above the stack is taken to fit, so it must not be beyond a wall.
        if search.piece.is_some_and(|piece| !set.patch(piece).is_some_and(Patch::is_on_board)) {
            return None;
        }
        Some(Self {
            set,
            search,
            geometry: geometry_index(family, search.kind)?,
            lowest_start: search.piece.map_or(LOWEST_SPAWN + i32::from(set.spawn_offset), Piece::y),
            half_turns: family == Family::SrsPlus,
            spin_rule: if search.spins { set.spin_rule } else { SpinRule::Off },
        })
    }
}

/// A flood that has run its course.
pub(super) struct Filled<'a, G> {
    flood: Flood<'a, G>,
    origin: Grids<G>,
    slots: Option<Slots<G>>,
}

/// Floods a board. Without a `start`, the piece is above the whole stack.
///
/// The result is exact if the grid has the geometry's headroom above the stack.
#[inline(always)]
pub(super) fn fill<'a, G: Grid>(
    empty: G,
    geometry: &'a Geometry,
    board: &Board,
    question: &Question<'_>,
    start: Option<Piece>,
) -> Filled<'a, G> {
    let board = empty.load(&board.columns);
    let mut flood = Flood::new(geometry, question.half_turns, empty, board);
    let origin = match start {
        None => flood.start_in_the_sky(),
        Some(piece) => flood.start_at(piece),
    };
    let rests = flood.rests();
    let slots = Slots::find(&flood, question.spin_rule, board, &rests);
    // A slot may be turned into from anywhere, so wanting the impossible runs the flood to its end.
    flood.spread(&if slots.is_some() { [empty.rectangle(0, 9, ROWS); 4] } else { rests });
    Filled { flood, origin, slots }
}

impl<G: Grid<Words: Layer>> Filled<'_, G> {
    /// Whether the piece's anchor gets into any of these rows.
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    #[inline(always)]
    pub fn reaches(&self, rows: u64) -> bool {
        !super::flood::union(self.flood.reach)
            .and(self.flood.empty.rectangle(0, 9, rows & ROWS))
            .is_empty()
    }

    #[inline(always)]
    pub fn finish(&self, question: &Question<'_>) -> Placements {
        let (flood, rests) = (&self.flood, self.flood.rests());
        let landings = for_orientations!(flood.empty, |o| rests[o].and(flood.reach[o]));
        let legend = Legend::new(question.search, flood.geometry.anchors);
        match self.slots {
            Some(slots) if slots.any_of(&landings) => {
                let [none, mini, full] = slots.sort(flood, &landings, &self.origin);
                Placements::from_spin_layers(
                    legend,
                    [self.layers(none), self.layers(mini), self.layers(full)],
                )
            }
            _ => Placements::from_layers(legend, self.layers(landings)),
        }
    }

    #[inline(always)]
    fn layers(&self, grids: Grids<G>) -> [G::Words; 4] {
        let [north, east, south, west] = self.flood.geometry.distinct(self.flood.empty, grids);
        [north.store(), east.store(), south.store(), west.store()]
    }
}

/// The flood fill without vector instructions. One copy serves every piece, to keep it small.
#[inline(never)]
pub(super) fn fill_portably(board: &Board, question: &Question<'_>) -> Placements {
    let start = question.search.start(question.set, board);
    let Some((geometry, start)) = const { &GEOMETRIES }.get(question.geometry).zip(start) else {
        return Placements::none(question.search);
    };
    let in_the_sky = board.height() <= question.lowest_start.min(Board::VISIBLE_HEIGHT);
    fill([0; WIDTH], geometry, board, question, Some(start).filter(|_| !in_the_sky))
        .finish(question)
}
