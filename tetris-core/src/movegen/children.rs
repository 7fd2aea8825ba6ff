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
            let (legend, layout) = (found.legend, found.layers.layout());
            let (is_bomb, mut remaining) = (def.blast.is_some(), found.len);
            let layers = found.layers.words().chunks(layout.words_per_layer());
            for (layer, words) in layers.enumerate() {
                if remaining == 0 {
                    break;
                }
                let (x, y) = legend.anchors[layer % 4];
                let cells = def.shape.patch(Orientation::wrapping(layer));
                let around_anchor = cells.moved(-i32::from(x), -i32::from(y));
                for (index, mut word) in (0..).zip(words.iter().copied()) {
                    while word != 0 {
                        let (x, y) = layout.take_first(index, &mut word);
                        let (after, _) = board.stamped(backend, around_anchor.moved(x, y));
                        if backend.whole(&after.columns).full_rows() == 0 && !is_bomb {
                            visit(legend.placement((layer, x, y)), &after, Rows::default())?;
                        } else {
                            let placement = found.legend.placement((layer, x, y));
                            let (after, cleared) = place_and_clear(set, board, placement);
                            visit(placement, &after, cleared)?;
                        }
                        remaining = remaining.wrapping_sub(1);
                    }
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
