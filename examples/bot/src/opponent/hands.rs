//! Taking a piece to its place with real keys, while gravity and the lock delay run.

use tetris_core::{
    Button, Game, Input, LockDown, Movement, Piece, Placement, Rules, Search, drop_distance, path,
};

use crate::plan::lock;

/// Which places the keys can be trusted to reach.
pub fn movement(rules: &Rules<'_>, level: u32) -> Movement {
    let per_row = rules.gravity().time_per_row(level);
    // A tuck needs time on the stack, and a way to get down there without locking.
    let can_tuck = rules.lock_down() != LockDown::OnBlockedFall
        && rules.delays_at(level).lock > rules.tick()
        && (rules.allows(Button::SonicDrop)
            || rules.allows(Button::SoftDrop) && !rules.soft_drop_lock());
    match per_row {
        Some(per_row) if per_row < rules.tick() => Movement::InstantGravity,
        _ if can_tuck => Movement::Free,
        _ => Movement::HardDropOnly,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hands {
    target: Placement,
    /// The last key has brought the piece to its place. A path from there would spin it once more.
    has_arrived: bool,
}

impl Hands {
    pub fn new(target: Placement) -> Self {
        Self { target, has_arrived: false }
    }

    /// The next key, or `None` if the piece can no longer get there. The path is found anew each time,
    /// so it does not matter how far the piece has fallen.
    pub fn next_key<R>(
        &mut self,
        rules: &Rules<'_>,
        game: &Game<R>,
        piece: Piece,
    ) -> Option<Input> {
        let (set, board, movement) = (rules.pieces(), game.board(), movement(rules, game.level()));
        if self.has_arrived {
            return Some(lock(rules));
        }
        let keys =
            path(set, board, Search::from(piece).with_movement(movement), self.target).ok()?;
        let is_aloft = drop_distance(set, board, piece) != Some(0);
        let key = match keys.buttons() {
            [] | [_] => return Some(lock(rules)),
            // Gravity is fast but not instant: make it so.
            _ if movement == Movement::InstantGravity && is_aloft => Button::SonicDrop,
            &[key, _] => {
                self.has_arrived = rules.allows(key);
                key
            }
            &[key, ..] => key,
        };
        Some(match key {
            Button::SonicDrop if !rules.allows(key) => Button::SoftDrop.into(),
            // A search knows the piece set, and not which buttons the rules switch off.
            Button::HalfTurn | Button::CounterClockwise if !rules.allows(key) => {
                Button::Clockwise.into()
            }
            Button::Clockwise if !rules.allows(key) => Button::CounterClockwise.into(),
            key => key.into(),
        })
    }
}
