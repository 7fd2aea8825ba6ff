//! Going through a replay, lock by lock.

use alloc::vec::Vec;

use tetris_core::{
    Events, Game, GameOver, Input, Lock, Mode, Phase, Placement, Playback, Playthrough,
    PlaythroughError, Rules,
};

use super::finesse::Finesse;
use super::hint::open_position;
use crate::opponent::{Level, Line, Opponent, Style, Weights};
use crate::position::{Move, Position};
use crate::solver::{PerfectClear, perfect_clear};

const NODES: u32 = 6000;
/// The solver gets this many times the opponent's nodes.
const SOLVER_SHARE: u32 = 20;
/// The opponent can often repair a bad move within the previews, where a person would not. So the boards
/// on the way count for more than in its own play, and the very next one for this many times more.
const ON_THE_WAY: i16 = 200;
const AT_ONCE: i64 = 4;
/// That harm is measured from the move of this rank at a glance. To overlook one clever move does none.
const ORDINARY_RANK: usize = 5;
/// What a move costs that loses the game at once.
const DEFEAT: u32 = 1 << 20;

/// What a [`Review`] says of one lock.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MoveReview {
    /// Which piece it is, from 1.
    pub number: u32,
    /// Where to [seek](Playback::seek) to see the piece come in.
    pub step: u64,
    /// The game at that moment.
    pub game: Game,
    /// What the player did.
    pub played: Move,
    /// How much worse that is than the better line. It serves to compare moves.
    pub loss: u32,
    /// A better line of play, if there is one.
    pub better: Option<Line>,
    /// A perfect clear that the known pieces had before this move, and have no longer.
    pub missed_perfect_clear: Option<Vec<Move>>,
    /// `None` for a whole move, which has no keys.
    pub finesse: Option<Finesse>,
}

/// Plays a replay, and gives a [`MoveReview`] for each lock of one seat.
///
/// It cannot know what the player was after. So it judges each move for attack and for survival, and
/// takes the kinder verdict.
///
/// ```
/// use tetris_bot::Review;
/// use tetris_core::{Button, Playback, Playthrough, Rules};
///
/// let mut play = Playthrough::new(Rules::MODERN, 7);
/// for _ in 0..3 {
///     play.tick(Button::HardDrop.into());
/// }
/// let playback: Playback = Playback::open(&play.save()?)?;
/// let moves = Review::new(playback, 0).collect::<Result<Vec<_>, _>>()?;
/// assert!(moves.len() == 3 && moves[2].better.is_some());
/// # Ok::<(), tetris_core::PlaythroughError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review<M: Mode> {
    playback: Playback<M>,
    seat: usize,
    styles: Vec<Style>,
    nodes: u32,
    turn: Turn,
    has_failed: bool,
}

/// What has happened since the last lock.
#[derive(Clone, Debug, Default)]
struct Turn {
    /// The game and the step at which the player first had a piece.
    start: Option<(Game, u64)>,
    inputs: Vec<Input>,
    has_held: bool,
}

/// What a move has done with the chance of a perfect clear.
enum Chance {
    /// There was none, or the budget does not tell.
    Unknown,
    /// It is on the way to one, or has made one or met the goal. No such move is at fault.
    Kept,
    Missed(Vec<Move>),
}

impl<M: Mode> Review<M> {
    /// Goes on from where the playback stands. A game alone has seat 0, and a seat that does not exist
    /// has no locks.
    pub fn new(playback: Playback<M>, seat: usize) -> Self {
        let styles = [Style::Attack, Style::Survival].into();
        Self { playback, seat, styles, nodes: NODES, turn: Turn::default(), has_failed: false }
    }

    /// Judges by this style alone.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { styles: [style].into(), ..self }
    }

    /// Sets the nodes of each search, in place of 6,000. A lock takes up to six.
    #[must_use]
    pub fn with_nodes(self, nodes: u32) -> Self {
        Self { nodes, ..self }
    }

    /// The playback, as far as it has been reviewed.
    pub fn playback(&self) -> &Playback<M> {
        &self.playback
    }

    fn play(&self) -> Option<&Playthrough<M>> {
        match self.playback.versus() {
            Some(versus) => versus.seats().get(self.seat),
            None => (self.seat == 0).then(|| self.playback.playthrough()),
        }
    }

    fn next_lock(&mut self) -> Result<Option<MoveReview>, PlaythroughError> {
        while let Some(game) = self.play().map(|play| *play.game()) {
            // Garbage or a mode may change the board under a piece, which is then a new question.
            let is_new = self.turn.start.is_none_or(|(start, _)| start.board() != game.board());
            if is_new && game.piece().is_some() {
                self.turn.start = Some((game, self.playback.position()));
                self.turn.has_held = false;
            }
            if !self.playback.step()? {
                break;
            }
            self.turn.inputs.extend(self.playback.input(self.seat));
            let events = self.playback.events(self.seat);
            self.turn.has_held |= events.iter().any(Events::held);
            if let Some(lock) = events.iter().find_map(Events::lock) {
                let is_by_keys = self.playback.input(self.seat).is_some();
                let turn = core::mem::take(&mut self.turn);
                if let Some(review) = self.judge(&turn, lock, is_by_keys) {
                    return Ok(Some(review));
                }
            }
        }
        Ok(None)
    }

    fn judge(&self, turn: &Turn, lock: Lock, is_by_keys: bool) -> Option<MoveReview> {
        let (game, step) = turn.start?;
        let play = self.play()?;
        let rules = play.rules();
        let placement = Placement::new(lock.piece()).with_spin(lock.clear().spin());
        // A hold in the tick of a lock may be that of the next piece, as it comes in.
        let hold = turn.has_held && game.kind_after_hold(rules) == Some(lock.piece().kind());
        let played = Move { hold, placement };
        let position = open_position(rules, &game);
        let has_met_goal = play.game().phase() == Phase::Over(GameOver::LinesCleared);
        let has_succeeded = has_met_goal || lock.clear().is_perfect();
        let chance = if has_succeeded { Chance::Kept } else { self.chance(rules, &game, played) };
        let (loss, better) = match chance {
            Chance::Kept => (0, None),
            _ => self.kindest_verdict(rules, &position, played, play.game()),
        };
        let finesse = || Finesse::of(rules, &game, placement, &turn.inputs);
        Some(MoveReview {
            number: game.pieces().saturating_add(1),
            step,
            game,
            played,
            loss,
            better,
            missed_perfect_clear: if let Chance::Missed(moves) = chance {
                Some(moves)
            } else {
                None
            },
            finesse: is_by_keys.then(finesse).flatten(),
        })
    }

    fn kindest_verdict(
        &self,
        rules: &Rules<'_>,
        position: &Position,
        played: Move,
        after: &Game,
    ) -> (u32, Option<Line>) {
        let mut kindest: Option<(u32, Line)> = None;
        for &style in &self.styles {
            let weights = Weights { on_the_way: ON_THE_WAY, ..style.into() };
            let coach = |nodes| Opponent::new(Level::TOP.with_nodes(nodes), weights, 0);
            let value =
                |nodes, made| Some(i64::from(coach(nodes).evaluate(rules, position, made)?.value));
            let Some(best) = coach(self.nodes).rank(rules, position, 1).pop() else {
                return (0, None);
            };
            let loss = match value(self.nodes, played).map(|own| i64::from(best.value) - own) {
                Some(in_the_end @ 1..) => {
                    let ordinary = coach(0).rank(rules, position, ORDINARY_RANK).pop();
                    let ordinary = ordinary.map_or(0, |line| i64::from(line.value));
                    let at_once = ordinary - value(0, played).unwrap_or(0);
                    (in_the_end + AT_ONCE * at_once.max(0)).min(DEFEAT.into()) as u32
                }
                None if after.has_lost() => DEFEAT,
                _ => return (0, None),
            };
            if kindest.as_ref().is_none_or(|(least, _)| loss < *least) {
                kindest = Some((loss, best));
            }
        }
        kindest.map_or((0, None), |(loss, better)| (loss, Some(better)))
    }

    fn chance(&self, rules: &Rules<'_>, game: &Game, played: Move) -> Chance {
        let nodes = self.nodes.saturating_mul(SOLVER_SHARE);
        let solve = |game: &Game| perfect_clear(rules, &open_position(rules, game), nodes);
        let PerfectClear::Found(moves) = solve(game) else { return Chance::Unknown };
        // A piece that comes into view may keep it alive, so the game itself makes the move.
        let mut after = *game;
        match after.edit(rules, played.into()).map(|_| solve(&after)) {
            Ok(PerfectClear::Found(_)) => Chance::Kept,
            Ok(PerfectClear::Impossible) => Chance::Missed(moves),
            _ => Chance::Unknown,
        }
    }
}

impl<M: Mode> Iterator for Review<M> {
    type Item = Result<MoveReview, PlaythroughError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let next = self.next_lock();
        self.has_failed = next.is_err();
        next.transpose()
    }
}
