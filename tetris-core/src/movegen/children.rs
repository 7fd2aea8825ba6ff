//! The boards that some placements leave.
//!
//! They are made here, a handful at a time, so that a caller's crate compiles only a plain loop.

use core::mem::take;
use core::ops::ControlFlow;

use heapless::Vec;

use super::placement::Placement;
use super::placements::Placements;
use crate::bits::{Backend, Baseline, Detected, HAS_DETECTION, Whole, fastest};
use crate::board::{Board, Rows, clear_lines};
use crate::moves::place;
use crate::pieces::PieceSet;

/// Enough for most searches, unless the stack is short of memory.
const HANDFUL: usize = if Baseline::FAVOURS_SPEED { 40 } else { 1 };

/// The board that a placement leaves once lines are cleared, and those lines.
#[repr(C, align(32))]
pub(crate) struct Child {
    after: Board,
    cleared: Rows,
    /// The placement's layer, and its bit there. A visitor that does not look never decodes them.
    layer: u32,
    bit: u32,
}

impl Child {
    #[inline(always)]
    fn placement(&self, found: &Placements) -> Placement {
        let (x, y) = found.layers.layout().cell(self.bit);
        found.legend.placement((self.layer as usize, x, y))
    }
}

pub(crate) type VisitChildren<'a> = &'a mut dyn FnMut(&[Child]) -> ControlFlow<()>;

/// Calls `visit` with each child that `make` gives. If it is inlined, the visitor too gets the
/// processor's best instructions.
#[inline]
pub(crate) fn visit_children<T>(
    found: &Placements,
    make: impl FnOnce(VisitChildren<'_>),
    mut visit: impl FnMut(Placement, &Board, Rows) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let mut result = ControlFlow::Continue(());
    make(&mut |children| {
        result = match Detected::detect() {
            Some(backend) if HAS_DETECTION => backend.run(
                (found, children, &mut visit),
                #[inline(always)]
                |_, found, children, visit| visit_each(found, children, visit),
            ),
            _ => visit_each(found, children, &mut visit),
        };
        if result.is_break() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    result
}

#[inline(always)]
fn visit_each<T>(
    found: &Placements,
    children: &[Child],
    visit: &mut impl FnMut(Placement, &Board, Rows) -> ControlFlow<T>,
) -> ControlFlow<T> {
    for child in children {
        visit(child.placement(found), &child.after, child.cleared)?;
    }
    ControlFlow::Continue(())
}

/// Makes the children of the placements that were found for this set and board, in their order.
#[inline]
pub(crate) fn children(
    set: &PieceSet<'_>,
    board: &Board,
    found: &Placements,
    visit: VisitChildren<'_>,
) {
    fastest!(children_on(
        set: &PieceSet<'_>, board: &Board, found: &Placements, visit: VisitChildren<'_>
    ) -> ());
}

#[inline(always)]
pub(crate) fn children_on<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    found: &Placements,
    visit: VisitChildren<'_>,
) {
    let Some(def) = set.get(found.legend.kind) else { return };
    let (legend, layout) = (found.legend, found.layers.layout());
    let (mut handful, mut remaining) = (Vec::<Child, HANDFUL>::new(), found.len);
    // Few children clear lines or explode. They are made again, to keep the loop below simple.
    let mut hand_over = |handful: &mut [Child], any_full_rows: u64| {
        if any_full_rows != 0 || def.blast.is_some() {
            make_again(set, board, found, handful, def.blast.is_some());
        }
        visit(handful)
    };
    let mut any_full_rows = 0;
    let layers = found.layers.words().chunks(layout.words_per_layer());
    for (layer, words) in layers.enumerate() {
        if remaining == 0 {
            break;
        }
        let cells = def.patch(legend.placement((layer, 0, 0)).piece);
        for (index, mut word) in (0..).zip(words.iter().copied()) {
            remaining = remaining.wrapping_sub(word.count_ones());
            while word != 0 {
                if handful.is_full() {
                    if hand_over(&mut handful, take(&mut any_full_rows)).is_break() {
                        return;
                    }
                    handful.clear();
                }
                // This copy stays in registers.
                let parent = *board;
                while word != 0 && handful.len() < HANDFUL {
                    let bit = 64 * index + word.trailing_zeros();
                    word &= word - 1;
                    let (x, y) = layout.cell(bit);
                    let (after, _) = parent.stamped(backend, cells.moved(x, y));
                    let cleared = Rows(backend.whole(&after.columns).full_rows());
                    any_full_rows |= cleared.0;
                    _ = handful.push(Child { after, cleared, layer: layer as u32, bit });
                }
            }
        }
    }
    _ = hand_over(&mut handful, any_full_rows);
}

#[inline(never)]
fn make_again(
    set: &PieceSet<'_>,
    board: &Board,
    found: &Placements,
    children: &mut [Child],
    is_bomb: bool,
) {
    for child in children {
        if is_bomb {
            child.after = place(set, board, child.placement(found).piece).unwrap_or(*board);
        }
        if is_bomb || !child.cleared.is_empty() {
            (child.after, child.cleared) = clear_lines(&child.after);
        }
    }
}
