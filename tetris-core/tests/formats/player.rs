//! A player that is just good enough to clear lines under every preset.

use tetris_core::{
    Board, Button, Game, Input, Movement, Placement, Rules, Search, path, visit_placements,
};

/// The next key towards the best place. It keeps no plan, so garbage and gravity cannot upset one.
pub fn next_key(rules: &Rules<'_>, game: &Game) -> Input {
    let Some(piece) = game.piece() else { return Input::NONE };
    let fast = rules.gravity().time_per_row(game.level()).is_some_and(|row| row < rules.tick());
    let movement = if fast { Movement::InstantGravity } else { Movement::HardDropOnly };
    let search = Search::from(piece).with_movement(movement);

    let (own_cost, target) = best(rules, game, search).expect("a piece can always drop");
    let held = game.kind_after_hold(rules).map(|kind| Search::from(kind).with_movement(movement));
    if held.and_then(|held| best(rules, game, held)).is_some_and(|(cost, _)| cost < own_cost) {
        return Button::Hold.into();
    }
    match path(rules.pieces(), game.board(), search, target).unwrap().buttons()[0] {
        Button::HardDrop if !rules.allows(Button::HardDrop) => {
            let mut down = Input::from(Button::SonicDrop);
            down.tap(Button::SoftDrop);
            down
        }
        key => key.into(),
    }
}

/// The place that keeps the stack lowest and tidiest, with its cost.
fn best(rules: &Rules<'_>, game: &Game, search: Search) -> Option<(i32, Placement)> {
    let mut choices = Vec::new();
    visit_placements(rules.pieces(), game.board(), search, |placement, after, _| {
        let top = rules.pieces().cells(placement.piece()).map(|(_, y)| y).max().unwrap();
        let edges = after.row_transitions() - 2 * after.height() + after.column_transitions();
        let walled = [&[Board::HEIGHT][..], &after.column_heights(), &[Board::HEIGHT]].concat();
        let depths = walled.windows(3).map(|three| (three[0].min(three[2]) - three[1]).max(0));
        let wells: i32 = depths.map(|depth| depth * (depth + 1) / 2).sum();
        choices.push((top + edges + wells + 4 * after.holes(), placement));
    });
    choices.into_iter().min_by_key(|&(cost, _)| cost)
}
