//! The boards that some placements leave.

use core::ops::ControlFlow;

use super::placement::Placement;
use super::placements::Placements;
use crate::bits::{Backend, Whole};
use crate::board::{Board, Rows, clear_lines};
use crate::moves::place;
use crate::pieces::{Orientation, PieceSet};

/// Calls `visit` with each placement that was found for this set and board, the board that it
/// leaves once lines are cleared, and those lines.
#[inline(always)]
pub(crate) fn visit_children<T>(
    backend: impl Backend,
    set: &PieceSet<'_>,
    board: &Board,
    found: &Placements,
    mut visit: impl FnMut(Placement, &Board, Rows) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let Some(def) = set.get(found.legend.kind) else { return ControlFlow::Continue(()) };
    backend.run(
        (found, board, &mut visit),
        #[inline(always)]
        |backend, found, board, visit| {
            let around_anchor = |orientation: Orientation| {
                let (x, y) = found.legend.anchors[orientation as usize];
                def.shape.patch(orientation).moved(-i32::from(x), -i32::from(y))
            };
            let (patches, is_bomb) = (Orientation::ALL.map(around_anchor), def.blast.is_some());
            let (words, mut cursor) = (found.layers.words(), found.layers.cursor(found.len));
            while let Some(bit @ (layer, x, y)) = cursor.next(words) {
                let (after, _) = board.stamped(backend, patches[layer % 4].moved(x, y));
                let placement = found.legend.placement(bit);
                if backend.whole(&after.columns).full_rows() == 0 && !is_bomb {
                    visit(placement, &after, Rows::default())?;
                } else {
                    let (after, cleared) = place_and_clear(set, board, placement);
                    visit(placement, &after, cleared)?;
                }
            }
            ControlFlow::Continue(())
        },
    )
}

/// The rare child that clears lines or explodes starts over, so that the others stay in registers.
#[inline(never)]
fn place_and_clear(set: &PieceSet<'_>, board: &Board, placement: Placement) -> (Board, Rows) {
    clear_lines(place(set, board, placement.piece).as_ref().unwrap_or(board))
}
