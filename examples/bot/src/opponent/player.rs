//! The opponent from one piece to the next: it thinks, perhaps errs, and then acts.

use alloc::{boxed::Box, vec::Vec};
use core::task::{Poll, ready};

use tetris_core::rand_core::Rng;
use tetris_core::{
    Board, Button, Edit, Game, Input, Kind, Movement, Placement, Randomizer, Rules, Span, Xoshiro,
    path, placements,
};

use super::beam::{Beam, Question};
use super::hands::{Hands, movement, ticks};
use super::level::Level;
use super::rehearsal::Rehearsal;
use super::weights::Weights;
use crate::plan::lock;
use crate::position::{Move, Position};

/// In a hurry it thinks up to this many times as much in one tick, and no more, to spare the frame.
const MOST_HASTE: u32 = 2;
/// Enough to play at random, and too little to overflow a sum.
const MOST_MISJUDGEMENT: u32 = 1 << 20;

/// A player for any rules, who sees only what a person would: the board, the previews, hold, what is
/// left in the bag, and the garbage that waits.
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
    seed: u64,
    random: Xoshiro,
    /// What the present task was made for.
    seen: Option<Sight>,
    task: Task,
    /// The game's time when it was last asked for keys.
    last_tick: Option<Span>,
    /// The ticks until it has looked at the piece for as long as its level does.
    thinking_left: u32,
    /// The ticks until its next key.
    pause: u32,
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
    Moving(Box<Hands>),
}

impl Opponent {
    /// A player of this level and [`Style`](crate::Style), or with weights of your own. The seed decides
    /// its mistakes.
    pub fn new(level: Level, style: impl Into<Weights>, seed: u64) -> Self {
        Self {
            level,
            weights: style.into(),
            seed,
            random: Xoshiro::new(seed),
            seen: None,
            task: Task::None,
            last_tick: None,
            thinking_left: 0,
            pause: 0,
        }
    }

    /// The keys for the next tick. Call it once for each tick. It thinks only a slice of each search in
    /// one call, so it can share a thread with a game.
    ///
    /// It tries each move on a copy of the game, and plans only those that it can make in time. If the
    /// game's time has not gone on since the last call, as after an undo, it starts as a new opponent.
    pub fn input<R: Randomizer + Clone>(&mut self, rules: &Rules<'_>, game: &Game<R>) -> Input {
        if self.last_tick.is_some_and(|last_tick| game.elapsed() <= last_tick) {
            *self = Self::new(self.level, self.weights, self.seed);
        }
        self.last_tick = Some(game.elapsed());
        self.thinking_left = self.thinking_left.saturating_sub(1);
        self.pause = self.pause.saturating_sub(1);

        let pace = ticks(rules, self.level.between_keys);
        let movement = movement(rules, game.level(), pace);
        let is_new_piece = self.seen.as_ref().is_none_or(|seen| seen.pieces != game.pieces());
        let has_just_held = matches!(&self.task, Task::Moving(hands) if hands.has_just_held());
        if self.look(rules, game, movement) && (is_new_piece || !has_just_held) {
            self.task = Task::None;
        }
        if game.piece().is_none() {
            return Input::NONE;
        }
        if is_new_piece {
            self.thinking_left = ticks(rules, self.level.thinking) - 1;
            self.pause = 0;
            // Without a preview no search can tell what an empty hold brings, and a full one is worth having.
            if game.can_hold(rules) && game.search_after_hold(rules).is_none() {
                return Button::Hold.into();
            }
        }

        // Someone else may have moved the piece, or changed the handling.
        if let Task::Moving(hands) = &self.task
            && self.pause == 0
            && !Rehearsal::new(rules, game).succeeds(Hands::clone(hands))
        {
            self.task = Task::None;
        }
        if !matches!(self.task, Task::Moving(_)) {
            self.plan(rules, game, |goal| Hands::new(goal, movement, pace));
        }
        if self.pause > 0 {
            return Input::NONE;
        }
        // Without a plan, every move loses.
        let Task::Moving(hands) = &mut self.task else { return lock(rules) };
        let Some(stroke) = hands.next_stroke(rules, game) else { return Input::NONE };
        self.thinking_left = 0;
        self.pause = stroke.pause + 1;
        stroke.input
    }

    /// Thinks for one tick. It has made up its mind by the time that the pause is over.
    fn plan<R: Randomizer + Clone>(
        &mut self,
        rules: &Rules<'_>,
        game: &Game<R>,
        hands_for: impl Fn(Move) -> Hands,
    ) {
        let now = Rehearsal::new(rules, game);
        if let Task::None = self.task {
            if self.thinking_left > 0 {
                self.pause = time_to_think(now, self.thinking_left);
            }
            let at_first_key = now.after(self.pause);
            let can_make = |goal| at_first_key.succeeds(hands_for(goal));
            self.begin_search(rules, game, self.nodes_in(rules, self.pause + 1), &can_make);
        }
        let Task::Thinking(beam) = &self.task else { return };
        let slice = beam.nodes_left().div_ceil(self.pause + 1);
        let Poll::Ready(Some(meant)) = self.think_on(rules, slice) else { return };

        let works_after = |ticks, goal| now.after(ticks).succeeds(hands_for(goal));
        let misdrop = self.misdropped(rules, game, meant);
        let goal = misdrop.filter(|&goal| works_after(self.pause, goal)).unwrap_or(meant);
        // It hurries only if the move needs that.
        if self.thinking_left > self.pause && works_after(self.thinking_left, goal) {
            self.pause = self.thinking_left;
        }
        self.task = Task::Moving(hands_for(goal).into());
    }

    /// How many nodes it gets through in so many ticks.
    fn nodes_in(&self, rules: &Rules<'_>, ticks_at_hand: u32) -> u32 {
        let usual_slice = self.level.nodes.div_ceil(ticks(rules, self.level.thinking));
        let most = usual_slice.saturating_mul(MOST_HASTE).saturating_mul(ticks_at_hand);
        most.min(self.level.nodes)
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
    pub fn choose<R: Randomizer>(&mut self, rules: &Rules<'_>, game: &Game<R>) -> Option<Edit> {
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
    pub fn think<R: Randomizer>(
        &mut self,
        rules: &Rules<'_>,
        game: &Game<R>,
        nodes: u32,
    ) -> Poll<Option<Edit>> {
        if self.look(rules, game, Movement::Free) {
            self.task = Task::None;
        }
        if !matches!(self.task, Task::Thinking(_)) {
            self.begin_search(rules, game, self.level.nodes, &|_| true);
        }
        let best = ready!(self.think_on(rules, nodes));
        let choice = best.map(|meant| self.misdropped(rules, game, meant).unwrap_or(meant));
        match (choice, game.piece()) {
            (Some(Move { hold: false, placement }), Some(piece))
                if path(rules.pieces(), game.board(), rules.search(piece), placement).is_err() =>
            {
                Poll::Pending
            }
            _ => Poll::Ready(choice.map(Edit::from)),
        }
    }

    /// Its best move in a position, with no mistake.
    pub fn best_move(&self, rules: &Rules<'_>, position: &Position) -> Option<Move> {
        Beam::finished(rules, &self.question(position), &mut |_| Some(0)).line().first().copied()
    }

    pub(crate) fn question<'a>(&self, position: &'a Position) -> Question<'a> {
        Question { position, weights: self.weights, nodes: self.level.nodes, goal: None }
    }

    /// The move that its hands are making.
    #[cfg(test)]
    pub(super) fn goal(&self) -> Option<Move> {
        match &self.task {
            Task::Moving(hands) => Some(hands.goal),
            _ => None,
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

    /// Starts a search of this many nodes, unless there is no piece.
    fn begin_search<R: Randomizer>(
        &mut self,
        rules: &Rules<'_>,
        game: &Game<R>,
        nodes: u32,
        can_make: &dyn Fn(Move) -> bool,
    ) {
        let Some(Sight { movement, .. }) = self.seen else { return };
        let misjudgement = self.level.misjudgement.min(MOST_MISJUDGEMENT);
        let mut errors = Xoshiro::new(self.random.next_u64());
        let mut bias = |goal| {
            let error = errors.next_u32().checked_rem(misjudgement).unwrap_or(0);
            can_make(goal).then_some(error as i32)
        };
        let position = Position { movement, ..Position::of(rules, game) };
        let beam = Beam::new(rules, &Question { nodes, ..self.question(&position) }, &mut bias);
        self.task = Task::Thinking(beam.into());
    }

    /// Thinks a slice of the search that is under way.
    fn think_on(&mut self, rules: &Rules<'_>, slice: u32) -> Poll<Option<Move>> {
        let Task::Thinking(beam) = &mut self.task else { return Poll::Ready(None) };
        if !beam.think(rules, slice) {
            return Poll::Pending;
        }
        let best = beam.line().first().copied();
        self.task = Task::None;
        Poll::Ready(best)
    }

    /// Now and then, the move with one shift too many or too few.
    fn misdropped<R>(&mut self, rules: &Rules<'_>, game: &Game<R>, meant: Move) -> Option<Move> {
        let (chance, side) = (self.random.next_u32() % 1000, self.random.next_u32() % 2);
        if chance >= self.level.misdrops {
            return None;
        }
        let search =
            if meant.hold { game.search_after_hold(rules)? } else { rules.search(game.piece()?) };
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

/// The ticks after this one that it can spend on thinking: as many as it likes, but half of the time
/// until the piece would lock is left for the keys.
fn time_to_think(now: Rehearsal<'_>, wanted: u32) -> u32 {
    let untouched = now.after(wanted.saturating_add(1).saturating_mul(2));
    match untouched.ticks_to_lock() {
        Some(ticks) => (ticks / 2).saturating_sub(1),
        None => wanted,
    }
}
