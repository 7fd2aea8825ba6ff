//! Taking a piece to its place with real keys, while gravity and the lock delay run.

use tetris_core::{
    Board, Button, Game, Input, LockDown, Movement, Path, Piece, Rules, Span, path, press,
};

use crate::plan::{by_keys, landing, lock};
use crate::position::Move;

/// A piece that has had this many keys is going round in circles.
const MOST_KEYS: u32 = 60;

/// What kind of moves to look for, when keys are `pace` ticks apart. For the pieces to come it is the
/// only guide, since only a move of the piece in play can be rehearsed.
pub fn movement(rules: &Rules<'_>, level: u32, pace: u32) -> Movement {
    let can_move_on_the_stack = match rules.lock_down() {
        LockDown::OnBlockedFall | LockDown::Extended(0) => false,
        LockDown::Never => true,
        _ => {
            let lock_delay = rules.delays_at(level).lock;
            lock_delay >= rules.tick() && ticks(rules, lock_delay) >= pace
        }
    };
    match rules.gravity().time_per_row(level) {
        _ if !can_move_on_the_stack => Movement::HardDropOnly,
        Some(per_row) if per_row < rules.tick() => Movement::InstantGravity,
        _ if way_down(rules).is_some() => Movement::Free,
        _ => Movement::HardDropOnly,
    }
}

/// The quickest button that takes a piece down without locking it.
fn way_down(rules: &Rules<'_>) -> Option<Button> {
    if rules.allows(Button::SonicDrop) {
        Some(Button::SonicDrop)
    } else if rules.allows(Button::SoftDrop) && !rules.soft_drop_lock() {
        Some(Button::SoftDrop)
    } else {
        None
    }
}

/// A time in whole ticks, and at least one.
pub fn ticks(rules: &Rules<'_>, time: Span) -> u32 {
    let time = time.to_duration().as_nanos();
    let tick = rules.tick().to_duration().as_nanos();
    u32::try_from((time + tick / 2) / tick).unwrap_or(u32::MAX).max(1)
}

/// One move, as far as its keys have been pressed.
#[derive(Clone, Debug)]
pub struct Hands {
    pub goal: Move,
    movement: Movement,
    /// The ticks from one key to the next.
    pace: u32,
    keys: u32,
    route: Option<Route>,
}

/// A key, and how many ticks then pass without one.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub input: Input,
    pub pause: u32,
}

#[derive(Clone, Debug)]
struct Route {
    path: Path,
    pressed: usize,
    /// Where the keys so far should have taken the piece.
    expected: Piece,
}

impl Route {
    /// `None` once only the lock is left.
    fn next_button(&self) -> Option<Button> {
        self.path.buttons().get(self.pressed).copied().filter(|&key| key != Button::HardDrop)
    }
}

impl Hands {
    pub fn new(goal: Move, movement: Movement, pace: u32) -> Self {
        Self { goal, movement, pace, keys: 0, route: None }
    }

    pub fn has_just_held(&self) -> bool {
        self.goal.hold && self.keys == 1
    }

    /// Whether the piece needs no more than to fall and lock. Only the route can tell, since a path
    /// from the place of a spin would spin the piece once more.
    pub fn has_arrived<R>(&self, rules: &Rules<'_>, game: &Game<R>) -> bool {
        let (Some(route), Some(piece)) = (&self.route, game.piece()) else { return false };
        let landed = |piece| landing(rules.pieces(), game.board(), piece);
        route.next_button().is_none() && landed(piece) == landed(route.expected)
    }

    /// `None` if the piece can no longer get there.
    pub fn next_stroke<R>(&mut self, rules: &Rules<'_>, game: &Game<R>) -> Option<Stroke> {
        let input = if self.goal.hold && self.keys == 0 {
            Button::Hold.into()
        } else if self.has_arrived(rules, game) {
            lock(rules)
        } else if self.keys < MOST_KEYS {
            self.steer(rules, game.board(), game.piece()?)?
        } else {
            return None;
        };
        // A soft drop is a key that is held, so it is not as slow as tapping.
        if input == Input::NONE || input.is_pressed(Button::SoftDrop) {
            return Some(Stroke { input, pause: 0 });
        }
        self.keys = self.keys.saturating_add(1);
        Some(Stroke { input, pause: self.pace - 1 })
    }

    fn steer(&mut self, rules: &Rules<'_>, board: &Board, piece: Piece) -> Option<Input> {
        let set = rules.pieces();
        let settled = |piece| match self.movement {
            Movement::InstantGravity => landing(set, board, piece),
            _ => piece,
        };
        let start = settled(piece);
        // Gravity may have taken the piece off its route.
        if self.route.as_ref().is_none_or(|route| route.expected != start) {
            let search = by_keys(rules, start, self.movement);
            let path = path(set, board, search, self.goal.placement).ok()?;
            self.route = Some(Route { path, pressed: 0, expected: start });
        }
        let route = self.route.as_mut()?;
        let Some(button) = route.next_button() else { return Some(lock(rules)) };
        if piece != start {
            // Gravity is fast but not instant: make it so, or else wait for it.
            return Some(way_down(rules).map_or(Input::NONE, Input::from));
        }
        route.expected = settled(press(set, board, piece, button)?);
        route.pressed += 1;
        Some(button.into())
    }
}
