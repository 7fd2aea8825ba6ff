//! Where an episode is played. A call that acts takes a value for two seats, and ignores the second
//! unless a learner has that.

use tetris_binding::features::Situation;
use tetris_bot::Move;
use tetris_core::{AnyPlaythrough, Edit, Events, Game, GameOver, Input, Outcome, Playthrough};

use super::contest::Contest;
use super::task::{Reward, Task};

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "the large one is the usual one, and must be quick")]
pub enum Arena {
    /// Recording a whole move takes several times as long as making it, so this records nothing.
    Bare {
        game: Game,
        attack: u64,
    },
    /// A mode acts only in a playthrough.
    Recorded(Box<AnyPlaythrough>),
    Match(Box<Contest>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl Arena {
    /// The quickest that can play the task.
    pub fn new(task: &Task, seed: u64) -> Self {
        if task.opponent.is_some() || task.learners > 1 {
            Self::Match(Box::new(Contest::new(task, seed)))
        } else if task.given_rules.mode().is_some() {
            Self::recorded(task, seed)
        } else {
            Self::Bare { game: Game::new(task.rules.get(), seed), attack: 0 }
        }
    }

    pub fn recorded(task: &Task, seed: u64) -> Self {
        let play = Playthrough::new(task.given_rules.clone(), seed).with_mode(None);
        Self::Recorded(Box::new(play.expect("rules name only a mode that suits them")))
    }

    #[inline]
    pub fn game(&self, seat: usize) -> &Game {
        match self {
            Self::Bare { game, .. } => game,
            Self::Recorded(play) => play.game(),
            Self::Match(contest) => contest.versus.seats()[seat].game(),
        }
    }

    pub fn playthrough(&self, seat: usize) -> Option<&AnyPlaythrough> {
        match self {
            Self::Bare { .. } => None,
            Self::Recorded(play) => Some(play),
            Self::Match(contest) => Some(&contest.versus.seats()[seat]),
        }
    }

    pub fn situation<'a>(&'a self, task: &'a Task, seat: usize) -> Situation<'a> {
        match self.playthrough(seat) {
            Some(play) => Situation::of(play),
            None => Situation::new(task.rules.get(), self.game(seat)),
        }
    }

    /// The rows of attack so far, before cancelling.
    pub fn attack(&self, seat: usize) -> u64 {
        match self {
            Self::Bare { attack, .. } => *attack,
            Self::Recorded(play) => play.stats().attack().into(),
            Self::Match(contest) => contest.versus.seats()[seat].stats().attack().into(),
        }
    }

    /// How it has ended for a seat, if it has.
    #[inline]
    pub fn verdict(&self, seat: usize) -> Option<Verdict> {
        if let Self::Match(contest) = self {
            return contest.versus.outcome().map(|outcome| match outcome {
                Outcome::Winner(winner) if winner == seat => Verdict::Won,
                Outcome::Winner(_) => Verdict::Lost,
                Outcome::Draw => Verdict::Drawn,
            });
        }
        let game = self.game(seat);
        game.is_over().then(|| if game.has_lost() { Verdict::Lost } else { Verdict::Won })
    }

    #[inline]
    pub fn tick(&mut self, task: &Task, inputs: [Input; 2]) {
        match self {
            Self::Bare { game, attack } => {
                *attack += attack_of(&game.advance(task.rules.get(), inputs[0]));
            }
            Self::Recorded(play) => _ = play.tick(inputs[0]),
            Self::Match(contest) => contest.tick(inputs),
        }
    }

    pub fn play(&mut self, task: &Task, moves: [Option<Move>; 2]) {
        let rules = task.rules.get();
        match (self, moves[0]) {
            (Self::Bare { game, attack }, Some(chosen)) => {
                // Only the points for drops need the path of a piece, which is slow to find.
                let events = match (task.reward, chosen.hold) {
                    (Reward::Score, _) => game.edit(rules, chosen.into()).ok(),
                    (_, true) => game.hold_and_lock_at(rules, chosen.placement).ok(),
                    (_, false) => game.lock_at(rules, chosen.placement).ok(),
                };
                *attack += events.as_ref().map_or(0, attack_of);
            }
            (Self::Recorded(play), Some(chosen)) => _ = play.edit(chosen.into()),
            (Self::Match(contest), _) => contest.play(moves),
            (_, None) => {}
        }
    }

    /// Ends the games of those who have no move. There is at least one.
    pub fn top_out(&mut self, task: &Task, is_stuck: [bool; 2]) {
        let end = Edit::End(GameOver::TopOut);
        match self {
            Self::Bare { game, .. } => _ = game.edit(task.rules.get(), end),
            Self::Recorded(play) => _ = play.edit(end),
            Self::Match(contest) => contest.top_out(is_stuck),
        }
    }

    pub fn add_garbage(&mut self, seat: usize, rows: u32) {
        match self {
            Self::Bare { game, .. } => game.receive_garbage(rows),
            Self::Recorded(play) => play.receive_garbage(rows),
            Self::Match(contest) => contest.add_garbage(seat, rows),
        }
    }
}

#[inline]
fn attack_of(events: &Events) -> u64 {
    events.lock().map_or(0, |lock| lock.attack().into())
}
