//! How well the opponent plays.

use tetris_core::Span;

/// How far the opponent looks, how fast it plays, and how often it errs. Take one of [`ALL`](Self::ALL),
/// and change what you like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// About how many boards it looks at for each piece.
    pub nodes: u32,
    /// How long it looks at a piece before it presses a key. Its search is spread over these ticks.
    /// It takes less long when the piece would lock meanwhile.
    pub thinking: Span,
    /// The time from one key to the next. It presses at most one in a tick.
    pub between_keys: Span,
    /// By up to how much it misjudges each move, in the units of [`Weights`](crate::Weights).
    pub misjudgement: u32,
    /// How many pieces in a thousand it drops one column off.
    pub misdrops: u32,
}

impl Level {
    /// From one that a beginner beats to full strength.
    pub const ALL: [Self; 7] = [
        Self::new(30, 70, 14, 3600, 60),
        Self::new(100, 50, 10, 2200, 25),
        Self::new(300, 36, 7, 1100, 10),
        Self::new(1000, 24, 5, 450, 4),
        Self::new(3000, 16, 4, 0, 0),
        Self::new(10_000, 10, 2, 0, 0),
        Self::TOP,
    ];

    /// Full strength.
    pub const TOP: Self = Self::new(30_000, 4, 1, 0, 0);

    const fn new(
        nodes: u32,
        thinking: u32,
        between_keys: u32,
        misjudgement: u32,
        misdrops: u32,
    ) -> Self {
        let (thinking, between_keys) = (Span::frames(thinking), Span::frames(between_keys));
        Self { nodes, thinking, between_keys, misjudgement, misdrops }
    }

    /// The same level with another number of nodes.
    #[must_use]
    pub const fn with_nodes(self, nodes: u32) -> Self {
        Self { nodes, ..self }
    }
}
