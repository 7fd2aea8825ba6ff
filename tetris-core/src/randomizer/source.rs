use crate::pieces::Kind;

/// A source of pieces. Keep all state inside the value, so that copies of a game play alike.
///
/// ```
/// use tetris_core::{Field, Game, Kind, Randomizer, Rules};
///
/// #[derive(Clone)]
/// struct OnlyBars;
///
/// impl Randomizer for OnlyBars {
///     fn next_kind(&mut self) -> Option<Kind> {
///         Some(Kind::I)
///     }
/// }
///
/// let game = Game::from_position(&Rules::GUIDELINE, Field::EMPTY, OnlyBars);
/// assert!(game.previews().eq([Kind::I; 5]));
/// ```
pub trait Randomizer {
    /// The next piece, or `None` when a puzzle's queue has run out.
    fn next_kind(&mut self) -> Option<Kind>;

    /// For a randomizer that depends on time. A game calls this at the start of every tick,
    /// once between drawing its first piece and its previews, and some dozens of times in
    /// [`Game::play`](crate::Game::play), by where the piece locks.
    fn tick(&mut self) {}

    /// Whether a player who has counted the pieces must reckon with this kind next. Bots ask. A bag
    /// rules out what it has dealt, and a queue that has run out rules out every kind.
    ///
    /// ```
    /// # use tetris_core::{Kind, Randomizer, SevenBag};
    /// let mut bag = SevenBag::new(7);
    /// let first = bag.next_kind().unwrap();
    /// assert!(Kind::TETROMINOES.iter().all(|&kind| bag.may_deal(kind) == (kind != first)));
    /// ```
    fn may_deal(&self, kind: Kind) -> bool {
        _ = kind;
        true
    }
}
