//! What each candidate move would do.

use tetris_binding::moves::searches;
use tetris_core::{Board, Game, Placement, spawn, visit_placements};

use super::episode::{has_lost, make_move};
use super::task::{Reward, Task};

/// The names of a candidate's features, in their order.
pub const FEATURES: [&str; 15] = [
    "loses",
    "hold",
    "spin",
    "lines",
    "attack",
    "twice_landing_height",
    "eroded_cells",
    "height",
    "holes",
    "rows_with_holes",
    "covered_cells",
    "row_transitions",
    "column_transitions",
    "wells",
    "bumpiness",
];

/// Fills as many of the rows as there are candidates.
pub fn describe(task: &Task, game: &Game, rows: &mut [[i16; FEATURES.len()]]) {
    let (rules, mut rows) = (task.rules.get(), rows.iter_mut());
    let set = rules.pieces();
    for (hold, search) in searches(rules, game) {
        visit_placements(set, game.board(), search, |placement, after, cleared| {
            let Some(row) = rows.next() else { return };
            let (measures, landing) = (after.measures(), placement.twice_landing_height(set));
            let is_near_the_top = measures.height.max(landing / 2 + 1) > task.safe_height;
            let is_at_risk = is_near_the_top || game.pending_garbage() > 0;
            let (clear, _) = game.streak().judge(rules, placement.spin(), cleared, after);
            let features = [
                (is_at_risk && loses(task, game, hold, placement, after)).into(),
                hold.into(),
                placement.spin() as i32,
                cleared.len() as i32,
                rules.attack().rows(clear).min(i16::MAX as u32) as i32,
                landing,
                placement.eroded_cells(set, cleared),
                measures.height,
                measures.holes,
                after.rows_with_holes().len() as i32,
                measures.covered_cells,
                measures.row_transitions,
                measures.column_transitions,
                measures.wells,
                measures.bumpiness,
            ];
            *row = features.map(|feature| feature as i16);
        });
    }
}

/// The game itself is the judge. Trying a move is slow, so those that are plainly safe are not tried.
fn loses(task: &Task, game: &Game, hold: bool, placement: Placement, after: &Board) -> bool {
    let rules = task.rules.get();
    let (set, pending) = (rules.pieces(), game.pending_garbage().min(40) as i32);
    let next = game.previews().nth((hold && game.held().is_none()).into());
    let is_blocked = |kind| spawn(set, after, kind).is_none();
    let could_lose = placement.twice_landing_height(set) >= 2 * rules.well().height()
        || pending > 0 && after.height() + pending > task.safe_height
        || next.map_or_else(|| set.kinds().any(is_blocked), is_blocked);
    could_lose && {
        let mut game = *game;
        make_move(rules, &mut game, hold, placement, Reward::Lines);
        has_lost(&game)
    }
}
