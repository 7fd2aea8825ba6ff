//! The opponent from one piece to the next: it thinks, perhaps errs, and then acts.

use alloc::{boxed::Box, vec::Vec};
use core::task::{Poll, ready};

use tetris_core::rand_core::Rng;
use tetris_core::{
    Board, Button, Edit, Game, Input, Kind, Movement, Placement, Rules, Search, Span, Xoshiro,
    path, placements,
};

use super::beam::{Beam, Move};
use super::hands::{Hands, movement};
use super::level::Level;
use super::weights::Weights;
use crate::plan::lock;

/// A piece that has had this many keys is going round in circles, and is dropped.
const MOST_KEYS: u32 = 60;
/// Enough to play at random, and too little to overflow a sum.
const MOST_MISJUDGEMENT: u32 = 1 << 20;

/// A player for any rules, who sees only what a person would: the board, the previews, hold, and the
/// garbage that waits.
///
/// It can take over a game at any tick. The same seed, level and weights play the same game on every
/// platform.
///
/// ```
/// use tetris_bot::{Level, Opponent, Style};
/// use tetris_core::{Game, Rules};
///
/// let rules = Rules::GUIDELINE;
/// let (mut game, mut opponent) = (Game::new(&rules, 7), Opponent::new(Level::ALL[4], Style::Attack, 1));
/// let mut sent = 0;
/// while game.pieces() < 50 {
///     let input = opponent.input(&rules, &game);
///     sent += game.advance(&rules, input).lock().map_or(0, |lock| lock.sent());
/// }
/// assert!(sent > 20);
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    weights: Weights,
    random: Xoshiro,
    /// What the present task was made for.
    seen: Option<Sight>,
    task: Task,
    /// The ticks until its next key.
    wait: u32,
    /// How many it has pressed for this piece.
    keys: u32,
}

/// When any of this changes, a plan is void.
#[derive(Clone, Debug, PartialEq)]
struct Sight {
    board: Board,
    pieces: u32,
    /// The piece in play and the previews.
    queue: Vec<Kind>,
    held: Option<Kind>,
    can_hold: bool,
    movement: Movement,
}

#[derive(Clone, Debug)]
enum Task {
    None,
    Thinking(Box<Beam>),
    /// The piece that comes from hold is to go here.
    Holding(Placement),
    Moving(Hands),
}

impl Opponent {
    /// A player of this level and [`Style`](crate::Style), or with weights of your own. The seed decides
    /// its mistakes.
    pub fn new(level: Level, style: impl Into<Weights>, seed: u64) -> Self {
        let (weights, random) = (style.into(), Xoshiro::new(seed));
        Self { level, weights, random, seen: None, task: Task::None, wait: 0, keys: 0 }
    }

    /// The keys for the next tick. Call it once for each tick. It thinks only a slice of each search in
    /// one call, so it can share a thread with a game.
    pub fn input<R>(&mut self, rules: &Rules<'_>, game: &Game<R>) -> Input {
        let is_same_piece = self.seen.as_ref().is_some_and(|seen| seen.pieces == game.pieces());
        let thinking = ticks(rules, self.level.thinking);
        if self.look(rules, game, movement(rules, game.level())) {
            self.task = match self.task {
                Task::Holding(target) if is_same_piece => Task::Moving(Hands::new(target)),
                _ => Task::None,
            };
            if !is_same_piece {
                (self.wait, self.keys) = (thinking, 0);
            }
        }
        let Some(piece) = game.piece() else { return Input::NONE };
        self.wait = self.wait.saturating_sub(1);
        // Without a preview no search can tell what an empty hold brings, and a full one is worth having.
        if game.can_hold(rules) && game.search_after_hold(rules).is_none() {
            return Button::Hold.into();
        }

        if let Task::None | Task::Thinking(_) = self.task {
            // A second plan for one piece is made at once, since the piece is falling.
            let slice = self.level.nodes.div_ceil(thinking);
            let nodes = if is_same_piece { slice } else { self.level.nodes };
            self.task = match self.think_on(rules, game, nodes, slice) {
                Poll::Pending => return Input::NONE,
                Poll::Ready(None) => return lock(rules),
                Poll::Ready(Some(Move { hold: true, placement })) => Task::Holding(placement),
                Poll::Ready(Some(Move { placement, .. })) => Task::Moving(Hands::new(placement)),
            };
        }
        if self.wait > 0 {
            return Input::NONE;
        }
        let key = match &mut self.task {
            _ if self.keys > MOST_KEYS => Some(lock(rules)),
            Task::Moving(hands) => hands.next_key(rules, game, piece),
            _ => Some(Button::Hold.into()),
        };
        match key {
            // A soft drop is a key that is held, so it is not as slow as tapping.
            Some(key) if key.is_pressed(Button::SoftDrop) => {}
            Some(_) => {
                (self.wait, self.keys) = (ticks(rules, self.level.between_keys), self.keys + 1)
            }
            None => self.task = Task::None,
        }
        key.unwrap_or_default()
    }

    /// Its whole move, as an [`Edit::Play`] for a game that is played by pieces. `None` if there is no
    /// piece, or every move loses.
    ///
    /// ```
    /// # use tetris_bot::{Level, Opponent, Style};
    /// # use tetris_core::{Game, Rules};
    /// let (rules, mut opponent) = (Rules::MODERN, Opponent::new(Level::ALL[4], Style::Score, 1));
    /// let mut game = Game::new(&rules, 7);
    /// game.edit(&rules, opponent.choose(&rules, &game).unwrap())?;
    /// assert_eq!(game.pieces(), 1);
    /// # Ok::<(), tetris_core::EditError>(())
    /// ```
    pub fn choose<R>(&mut self, rules: &Rules<'_>, game: &Game<R>) -> Option<Edit> {
        // A search that was begun in slices may be for a place that the piece has left.
        self.task = Task::None;
        match self.think(rules, game, u32::MAX) {
            Poll::Ready(choice) => choice,
            Poll::Pending => None,
        }
    }

    /// The same, a slice at a time: it looks at about this many boards, and is pending until it has
    /// looked at all that its level allows. If the board or the pieces change meanwhile, or the piece
    /// falls past its place, it starts over.
    pub fn think<R>(
        &mut self,
        rules: &Rules<'_>,
        game: &Game<R>,
        nodes: u32,
    ) -> Poll<Option<Edit>> {
        if self.look(rules, game, Movement::Free) {
            self.task = Task::None;
        }
        let choice = ready!(self.think_on(rules, game, self.level.nodes, nodes));
        match (choice, game.piece()) {
            (Some(Move { hold: false, placement }), Some(piece))
                if path(rules.pieces(), game.board(), piece, placement).is_err() =>
            {
                Poll::Pending
            }
            _ => Poll::Ready(choice.map(|Move { hold, placement }| Edit::Play { hold, placement })),
        }
    }

    /// Says whether the game has changed since the last look.
    fn look<R>(&mut self, rules: &Rules<'_>, game: &Game<R>, movement: Movement) -> bool {
        let sight = game.piece().map(|piece| Sight {
            board: *game.board(),
            pieces: game.pieces(),
            queue: [piece.kind()].into_iter().chain(game.previews()).collect(),
            held: game.held(),
            can_hold: game.can_hold(rules),
            movement,
        });
        core::mem::replace(&mut self.seen, sight) != self.seen
    }

    /// Thinks a slice of the search that is under way, or of a new one with this many nodes.
    fn think_on<R>(
        &mut self,
        rules: &Rules<'_>,
        game: &Game<R>,
        nodes: u32,
        slice: u32,
    ) -> Poll<Option<Move>> {
        let Some(Sight { movement, .. }) = self.seen else { return Poll::Ready(None) };
        if !matches!(self.task, Task::Thinking(_)) {
            let misjudgement = self.level.misjudgement.min(MOST_MISJUDGEMENT);
            let error = (misjudgement, Xoshiro::new(self.random.next_u64()));
            let beam = Beam::new((rules, game), movement, self.weights, nodes, error);
            self.task = beam.map_or(Task::None, |beam| Task::Thinking(beam.into()));
        }
        let Task::Thinking(beam) = &mut self.task else { return Poll::Ready(None) };
        if !beam.think(rules, slice) {
            return Poll::Pending;
        }
        let best = beam.best();
        self.task = Task::None;
        Poll::Ready(best.map(|best| self.misdropped(rules, game, best).unwrap_or(best)))
    }

    /// Now and then, the move with one shift too many or too few.
    fn misdropped<R>(&mut self, rules: &Rules<'_>, game: &Game<R>, meant: Move) -> Option<Move> {
        let (chance, side) = (self.random.next_u32() % 1000, self.random.next_u32() % 2);
        if chance >= self.level.misdrops {
            return None;
        }
        let search =
            if meant.hold { game.search_after_hold(rules)? } else { Search::from(game.piece()?) };
        let dropped =
            placements(rules.pieces(), game.board(), search.with_movement(Movement::HardDropOnly));
        let shifted = |columns: i32| {
            let off = meant.placement.piece().moved(columns, 0);
            let is_off = |at: &Placement| {
                (at.piece().x(), at.piece().orientation()) == (off.x(), off.orientation())
            };
            dropped.iter().find(is_off).map(|placement| Move { placement, ..meant })
        };
        // At a wall it can err to one side only.
        let side = 2 * side as i32 - 1;
        shifted(side).or_else(|| shifted(-side))
    }
}

/// At least one.
fn ticks(rules: &Rules<'_>, time: Span) -> u32 {
    let [time, tick] = [time, rules.tick()].map(|span| span.to_duration().as_nanos());
    u32::try_from((time + tick / 2) / tick).unwrap_or(u32::MAX).max(1)
}
