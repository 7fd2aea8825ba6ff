//! A bot that looks two pieces ahead, and uses hold.

use std::error::Error;

use tetris_core::{
    Board, Events, Game, Kind, Placement, PlayError, Randomizer, Rules, Search, Sequence,
    visit_placements,
};

fn cost(board: &Board) -> i32 {
    let heights: i32 = board.column_heights().iter().sum();
    heights + 8 * board.holes() + 3 * board.row_transitions() + 9 * board.column_transitions()
}

/// The cheapest way to place `first` and then `second`, as its cost and its first placement.
fn cheapest(
    rules: &Rules<'_>,
    board: &Board,
    first: impl Into<Search>,
    second: Option<Kind>,
) -> Option<(i32, Placement)> {
    let mut choices = Vec::new();
    let set = rules.pieces();
    visit_placements(set, board, rules.search(first), |placement, after, _| match second {
        Some(kind) => visit_placements(set, after, rules.search(kind), |_, last, _| {
            choices.push((cost(last), placement));
        }),
        None => choices.push((cost(after), placement)),
    });
    choices.into_iter().min_by_key(|&(cost, _)| cost)
}

fn play<R: Randomizer + Clone>(rules: &Rules<'_>, game: &mut Game<R>) -> Result<Events, PlayError> {
    let piece = game.piece().ok_or(PlayError::NoPiece)?;
    let mut previews = game.previews();
    let plain = cheapest(rules, game.board(), piece, game.previews().next());
    // An empty hold uses up the first preview.
    let second = previews.nth(if game.held().is_some() { 0 } else { 1 });
    let swap = game.search_after_hold(rules);
    let holding = swap.and_then(|search| cheapest(rules, game.board(), search, second));
    match (plain.ok_or(PlayError::Unreachable)?, holding) {
        ((plain, _), Some((cost, placement))) if cost < plain => {
            game.hold_and_play(rules, placement)
        }
        ((_, placement), _) => game.play(rules, placement),
    }
}

#[test]
fn the_bot_keeps_the_stack_low_and_holds_now_and_then() -> Result<(), PlayError> {
    let rules = Rules::GUIDELINE;
    let mut game = Game::new(&rules, 1);
    let mut holds = 0;
    for _ in 0..60 {
        holds += u32::from(play(&rules, &mut game)?.held());
        assert!(game.board().height() <= 8, "{}", game.field());
    }
    assert!((10..50).contains(&holds), "{holds} holds");
    assert!(game.lines() >= 20);
    Ok(())
}

#[test]
fn the_bot_holds_a_piece_that_would_spoil_a_perfect_clear() -> Result<(), Box<dyn Error>> {
    let field = "
        ###....###
        ###....###";
    let (rules, queue) = (Rules::GUIDELINE, Sequence::new(&[Kind::S, Kind::J, Kind::J])?);
    let mut game = Game::from_position(&rules, field.parse()?, queue);

    assert!(play(&rules, &mut game)?.held());
    assert_eq!(game.held(), Some(Kind::S));
    assert!(play(&rules, &mut game)?.lock().unwrap().clear().is_perfect());
    Ok(())
}
