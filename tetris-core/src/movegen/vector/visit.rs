use crate::bits::avx2::Avx2;
use crate::board::{Board, Rows, clear_lines};
use crate::movegen::{Placement, Placements};
use crate::pieces::{Orientation, Shape};

/// Calls `visit` with each placement of a shape that is no bomb, and the board that it leaves.
#[inline(always)]
pub(in crate::movegen) fn visit_boards(
    avx2: Avx2,
    found: &Placements,
    shape: &Shape,
    board: &Board,
    visit: impl FnMut(Placement, &Board, Rows),
) {
    avx2.run(
        (found, board, visit),
        #[inline(always)]
        |avx2, found, board, mut visit| {
            let around_anchor = |orientation: Orientation| {
                let (x, y) = found.legend.anchors[orientation as usize];
                shape.patch(orientation).moved(-i32::from(x), -i32::from(y))
            };
            let patches = Orientation::ALL.map(around_anchor);
            let (words, mut cursor) = (found.layers.words(), found.layers.cursor(found.len));
            while let Some(bit @ (layer, x, y)) = cursor.next(words) {
                let (after, _) = board.stamped_with(avx2, patches[layer % 4].moved(x, y));
                if avx2.full_rows(&after.columns) == 0 {
                    visit(found.legend.placement(bit), &after, Rows::default());
                } else {
                    // A copy, so that only this rare branch needs the board in memory.
                    let (after, cleared) = clear_lines(&{ after });
                    visit(found.legend.placement(bit), &after, cleared);
                }
            }
        },
    );
}
