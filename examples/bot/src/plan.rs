//! Following a path, one key a tick, and noticing when the piece has left it.

use tetris_core::{
    Board, Button, Input, Movement, Path, Piece, PieceSet, Placement, Rules, Search, drop_distance,
    path, press,
};

/// The keys to a placement, and how far they have been pressed.
#[derive(Clone, Debug)]
pub struct Plan {
    board: Board,
    movement: Movement,
    path: Path,
    pressed: usize,
    /// Where the keys so far should have taken the piece.
    expected: Piece,
}

impl Plan {
    // Inlined, the 4 KB of the search would stay in the caller's frame, beneath other searches.
    #[inline(never)]
    pub fn new(
        rules: &Rules<'_>,
        board: &Board,
        piece: Piece,
        movement: Movement,
        target: Placement,
    ) -> Option<Self> {
        let path = path(rules.pieces(), board, by_keys(rules, piece, movement), target).ok()?;
        Some(Self { board: *board, movement, path, pressed: 0, expected: piece })
    }

    /// Whether the plan still holds. The piece may have fallen, as long as it would land as planned.
    pub fn is_on_course(&self, set: &PieceSet<'_>, board: &Board, piece: Piece) -> bool {
        *board == self.board && landing(set, board, piece) == landing(set, board, self.expected)
    }

    /// The input for the next tick, for a piece that is on course.
    pub fn next_input(&mut self, rules: &Rules<'_>, piece: Piece) -> Input {
        let (set, board) = (rules.pieces(), &self.board);
        let key = self.path.buttons().get(self.pressed).filter(|&&key| key != Button::HardDrop);
        let Some(&key) = key else { return lock(rules) };
        if self.movement == Movement::InstantGravity {
            self.expected = landing(set, board, piece);
            if piece != self.expected {
                // Gravity is fast but not instant: make it so, or else wait for it.
                let has_key = rules.allows(Button::SonicDrop);
                return if has_key { Button::SonicDrop.into() } else { Input::NONE };
            }
        }
        self.expected = press(set, board, self.expected, key).unwrap_or(self.expected);
        self.pressed += 1;
        key.into()
    }
}

/// A search by the buttons of the rules, whose paths never wait for gravity. They end in a hard drop,
/// which stands for [`lock`] even where the rules have none.
pub fn by_keys(rules: &Rules<'_>, start: impl Into<Search>, movement: Movement) -> Search {
    let search = rules.search(start);
    let buttons = search.buttons().chain([Button::HardDrop]);
    search.with_buttons(buttons).with_waiting(false).with_movement(movement)
}

/// The quickest way to get the piece down and locked.
pub fn lock(rules: &Rules<'_>) -> Input {
    if rules.allows(Button::HardDrop) {
        return Button::HardDrop.into();
    }
    let mut input = Input::NONE;
    for button in [Button::SonicDrop, Button::SoftDrop] {
        if rules.allows(button) {
            input.tap(button);
        }
    }
    input
}

/// Where the piece comes to rest if it falls straight down.
pub fn landing(set: &PieceSet<'_>, board: &Board, piece: Piece) -> Piece {
    piece.moved(0, -drop_distance(set, board, piece).unwrap_or(0))
}
