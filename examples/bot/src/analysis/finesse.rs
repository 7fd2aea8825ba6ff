//! Whether a piece has taken more presses than it needs.

use alloc::vec::Vec;

use tetris_core::{
    Board, Button, Game, Input, Movement, Placement, Press, Randomizer, Rules, Spin, path,
};

/// The buttons whose presses count. Drops and hold are free.
const STEERING: [Button; 5] =
    [Button::Left, Button::Right, Button::Clockwise, Button::CounterClockwise, Button::HalfTurn];

/// The keys of one lock, beside the fewest that lead there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finesse {
    /// How often the player pressed left, right or a turn. A key that is held counts once.
    pub presses: u32,
    /// How many of those were not needed.
    pub faults: u32,
    /// A shortest way there, with its drops.
    pub best: Vec<Press>,
}

impl Finesse {
    /// Judges a lock. `before` is the game as the piece came in, and `inputs` are those of the ticks since the lock
    /// before. Presses up to a hold were for another piece. `None` if the piece has no way there.
    ///
    /// ```
    /// use tetris_bot::Finesse;
    /// use tetris_core::{Button, Game, Kind, Orientation, Piece, Placement, Rules};
    ///
    /// // Holding left takes an O to the wall in one press.
    /// let corner = Placement::new(Piece::new(Kind::O, Orientation::North, 0, 0));
    /// let taps = [Button::Left.into(); 4];
    /// let before = Game::new(&Rules::GUIDELINE, 7);
    /// let finesse = Finesse::of(&Rules::GUIDELINE, &before, corner, &taps).unwrap();
    /// assert_eq!((finesse.presses, finesse.faults), (4, 3));
    /// ```
    pub fn of<R: Randomizer>(
        rules: &Rules<'_>,
        before: &Game<R>,
        locked: Placement,
        inputs: &[Input],
    ) -> Option<Self> {
        // Only the first press of hold does anything, and only if there is a piece to bring in.
        let has_hold = before.held().is_some() || before.can_hold(rules);
        let holds = |input: &Input| has_hold && input.is_pressed(Button::Hold);
        let mut presses = 0;
        for input in &inputs[inputs.iter().position(holds).unwrap_or(0)..] {
            let is_pressed = |&&button: &&Button| rules.allows(button) && input.is_pressed(button);
            presses += STEERING.iter().filter(is_pressed).count() as u32;
        }

        let best = shortest_way(rules, before.board(), locked)?;
        Some(Self { presses, faults: presses.saturating_sub(steering(&best)), best })
    }
}

/// From above if that will do, and else with a tuck or a spin.
fn shortest_way(rules: &Rules<'_>, board: &Board, locked: Placement) -> Option<Vec<Press>> {
    let piece = locked.piece();
    let target = if locked.spin() == Spin::None { Placement::new(piece) } else { locked };
    // After a clear, the piece may have spawned higher than usual.
    let search = rules.search(piece.kind()).with_das(true).with_clutch(rules.clutch());
    [Movement::HardDropOnly, Movement::Free].into_iter().find_map(|movement| {
        let found = path(rules.pieces(), board, search.with_movement(movement), target).ok()?;
        Some(found.presses().collect())
    })
}

fn steering(presses: &[Press]) -> u32 {
    let counts = |press: &&Press| match press {
        Press::Tap(button) | Press::ToWall(button) => STEERING.contains(button),
        _ => false,
    };
    presses.iter().filter(counts).count() as u32
}
