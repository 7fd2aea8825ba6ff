use crate::time::Span;

/// The three delays that set the pace of a game, for [`Rules::with_delays_by_level`].
///
/// [`Rules::with_delays_by_level`]: crate::Rules::with_delays_by_level
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Delays {
    /// How long a piece may rest before it locks.
    pub lock: Span,
    /// How long full rows stay before they go.
    pub clear: Span,
    /// How long the next piece waits before it spawns (ARE).
    pub entry: Span,
}

impl Delays {
    /// The delays in the order in which they pass.
    pub const fn new(lock: Span, clear: Span, entry: Span) -> Self {
        Self { lock, clear, entry }
    }
}
