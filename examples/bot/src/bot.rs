//! Deciding what to do with each piece.

use tetris_core::{
    Board, Button, Game, Input, Movement, PieceSet, Placement, Rules, Search, visit_placements,
};

use crate::evaluate::evaluate;
use crate::plan::{Plan, by_keys, lock};

/// A player. It sees what a person would see, and taps one key a tick.
///
/// It can take over a game at any tick, and plays the same way on every platform.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    plan: Option<Plan>,
}

impl Bot {
    /// A player that has no plan yet.
    pub const fn new() -> Self {
        Self { plan: None }
    }

    /// The keys for the next tick. Call it once for each tick.
    pub fn input<R>(&mut self, rules: &Rules<'_>, game: &Game<R>) -> Input {
        let (set, board) = (rules.pieces(), game.board());
        let Some(piece) = game.piece() else {
            self.plan = None;
            return Input::NONE;
        };
        self.plan.take_if(|plan| !plan.is_on_course(set, board, piece));
        if self.plan.is_none() {
            let movement = movement(rules, game.level());
            let best = |search: Search| best_choice(set, board, by_keys(rules, search, movement));
            let own = best(piece.into());
            let other = game.search_after_hold(rules).and_then(best);
            if other.map(|choice| choice.value) > own.map(|choice| choice.value) {
                return Button::Hold.into();
            }
            self.plan = own.and_then(|own| Plan::new(rules, board, piece, movement, own.placement));
        }
        self.plan.as_mut().map_or_else(|| lock(rules), |plan| plan.next_input(rules, piece))
    }
}

/// Above a row a tick the piece lands before the keys are through, so it must move along the stack.
/// Below that it is steered from above, since a tuck needs a lock delay that not all rules have.
fn movement(rules: &Rules<'_>, level: u32) -> Movement {
    match rules.gravity().time_per_row(level) {
        Some(per_row) if per_row < rules.tick() => Movement::InstantGravity,
        _ => Movement::HardDropOnly,
    }
}

#[derive(Clone, Copy)]
struct Choice {
    placement: Placement,
    value: i32,
}

fn best_choice(set: &PieceSet<'_>, board: &Board, search: Search) -> Option<Choice> {
    let mut best: Option<Choice> = None;
    visit_placements(set, board, search, |placement, after, cleared| {
        let value = evaluate(set, placement, after, cleared);
        if best.is_none_or(|best| value > best.value) {
            best = Some(Choice { placement, value });
        }
    });
    best
}
