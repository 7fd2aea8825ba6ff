//! What a player knows, and what they can do.

use alloc::vec::Vec;

use tetris_core::{
    Block, Board, Deal, Edit, Field, Game, Kind, Movement, Piece, Placement, Randomizer, Rules,
    Streak,
};

/// A whole move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Whether to hold first, and play the piece that comes in.
    pub hold: bool,
    /// Where the piece is to lock.
    pub placement: Placement,
}

impl From<Move> for Edit {
    fn from(Move { hold, placement }: Move) -> Self {
        Self::Play { hold, placement }
    }
}

/// What a search starts from. Take it [from a game](Self::of) or [make one](Self::new), and change what
/// you like.
///
/// ```
/// # use tetris_bot::Position;
/// # use tetris_core::{Game, Rules};
/// let position = Position::of(&Rules::GUIDELINE, &Game::new(&Rules::GUIDELINE, 7));
/// assert_eq!((position.queue.len(), position.unseen.len()), (6, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The locked blocks.
    pub board: Board,
    /// The piece in play, and those that are known to follow. A search looks at the first 128.
    pub queue: Vec<Kind>,
    /// The kinds that may come after the queue. There are none if the game ends with it.
    pub unseen: Vec<Kind>,
    /// The piece in hold.
    pub held: Option<Kind>,
    /// Whether the piece in play has come in by hold, and so cannot be held.
    pub has_held: bool,
    /// Where the piece in play is, unless it is at its spawn.
    pub piece: Option<Piece>,
    /// The combo and back-to-back.
    pub streak: Streak,
    /// The rows of garbage that wait.
    pub pending_garbage: u32,
    /// How many more locks are in the [opener phase](Rules::with_opener_phase).
    pub opener_locks: u32,
    /// The rows that were [sent in it](Game::sent_in_opener).
    pub sent_in_opener: u32,
    /// Bit `y` is set if row `y` has garbage, and the rules give a bonus for clearing that.
    pub garbage_rows: u64,
    /// How pieces may move. It starts as [`Movement::Free`], as whole moves are.
    pub movement: Movement,
}

impl Position {
    /// A board and a queue after which nothing comes.
    pub fn new(board: Board, queue: impl IntoIterator<Item = Kind>) -> Self {
        Self {
            board,
            queue: queue.into_iter().collect(),
            unseen: Vec::new(),
            held: None,
            has_held: false,
            piece: None,
            streak: Streak::NONE,
            pending_garbage: 0,
            opener_locks: 0,
            sent_in_opener: 0,
            garbage_rows: 0,
            movement: Movement::Free,
        }
    }

    /// What the player of a game can see, or work out by counting the bag. Between two pieces and after
    /// the end its queue is empty, and it has no move.
    pub fn of<R: Randomizer>(rules: &Rules<'_>, game: &Game<R>) -> Self {
        let mut position = Self::new(*game.board(), []);
        let Some(piece) = game.piece() else { return position };
        position.queue.push(piece.kind());
        position.queue.extend(game.previews());
        let may_come = |&kind: &Kind| game.randomizer().may_deal(kind);
        position.unseen.extend(rules.pieces().kinds().filter(may_come));
        position.held = game.held();
        position.has_held = !game.can_hold(rules);
        position.piece = Some(piece);
        position.streak = game.streak();
        position.pending_garbage = game.pending_garbage();
        position.opener_locks = u32::from(rules.opener_phase()).saturating_sub(game.pieces());
        position.sent_in_opener = game.sent_in_opener();
        if rules.attack().garbage_bonus() > 0 {
            position.garbage_rows = garbage_rows(game.field());
        }
        position
    }
}

fn garbage_rows(field: &Field) -> u64 {
    let board = field.board();
    let has_garbage =
        |&y: &i32| (0..board.width()).any(|x| field.get(x, y) == Some(Block::Garbage));
    (0..board.height()).filter(has_garbage).fold(0, |rows, y| rows | 1 << y)
}

/// The kinds that the rules ever deal.
pub fn dealt_kinds<'a>(rules: &'a Rules<'a>) -> impl Iterator<Item = Kind> {
    rules.pieces().kinds().filter(|kind| match rules.deal() {
        Deal::BagOf(kinds) => kinds.contains(kind),
        _ => true,
    })
}
