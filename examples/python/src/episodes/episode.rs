//! One game or match, from its seed to its end.

use tetris_core::rand_core::Rng;
use tetris_core::{AnyPlaythrough, Button, Input, Xoshiro};

use super::arena::{Arena, Verdict};
use super::candidates::Candidates;
use super::task::{Control, Reward, Task};

/// A seed and the actions since, learner by learner in each step. All else about an episode follows from these.
pub type History = (u64, Vec<u16>);

#[derive(Clone, Default)]
pub struct Learner {
    pub candidates: Candidates,
    /// Of the last step.
    pub reward: f64,
    /// Whether the mask ruled out its last action.
    pub was_illegal: bool,
    /// The sum of its rewards.
    earned: i64,
    /// The rows of the task's garbage that it has had.
    garbage: u64,
}

#[derive(Clone)]
pub struct Episode {
    pub arena: Arena,
    /// By seat. The second is in use only if the task has two.
    pub learners: [Learner; 2],
    pub terminated: bool,
    pub truncated: bool,
    seed: u64,
    actions: Vec<u16>,
    /// A recorded twin of a bare game, which catches up when its playthrough is asked for.
    twin: Option<Box<Episode>>,
}

impl Episode {
    pub fn new(task: &Task, seed: u64) -> Self {
        Self::in_arena(task, seed, Arena::new(task, seed))
    }

    fn in_arena(task: &Task, seed: u64, arena: Arena) -> Self {
        let mut episode = Self {
            arena,
            learners: Default::default(),
            terminated: false,
            truncated: false,
            seed,
            actions: Vec::new(),
            twin: None,
        };
        episode.find_candidates(task);
        episode
    }

    /// Begins anew in the same memory, from this seed or else from one that follows from the last.
    pub fn restart(&mut self, task: &Task, seed: Option<u64>) {
        // The seed itself deals the pieces, and the next one should not follow those.
        self.seed = seed.unwrap_or_else(|| Xoshiro::new(!self.seed).next_u64());
        self.arena = Arena::new(task, self.seed);
        self.terminated = false;
        self.truncated = false;
        self.actions.clear();
        self.twin = None;
        for learner in &mut self.learners {
            learner.reward = 0.0;
            learner.was_illegal = false;
            learner.earned = 0;
            learner.garbage = 0;
        }
        self.find_candidates(task);
    }

    pub fn history(&self) -> History {
        (self.seed, self.actions.clone())
    }

    /// Takes the actions of any number of steps.
    pub fn replay(&mut self, task: &Task, actions: &[u16]) {
        for step in actions.chunks_exact(task.learners) {
            self.step(task, step);
        }
    }

    /// Takes an action for each learner. Once the episode is over, that does nothing.
    #[inline]
    pub fn step(&mut self, task: &Task, actions: &[u16]) {
        if self.terminated {
            for learner in &mut self.learners {
                learner.reward = 0.0;
                learner.was_illegal = !task.is_by_keys();
            }
            return;
        }
        for &action in actions {
            self.actions.push(action);
        }
        if task.is_by_keys() {
            self.arena.tick(task, [0, 1].map(|seat| input(actions.get(seat))));
        } else {
            self.make_moves(task, actions);
        }
        if task.garbage > 0.0 {
            self.add_garbage(task);
        }
        self.find_candidates(task);
        self.pay_rewards(task);
        self.terminated = self.arena.verdict(0).is_some();
        self.truncated = self.actions.len() >= task.max_steps.saturating_mul(task.learners);
    }

    /// A copy of a learner's game so far, with its replay.
    pub fn playthrough(&mut self, task: &Task, seat: usize) -> AnyPlaythrough {
        if let Some(play) = self.arena.playthrough(seat) {
            return play.clone();
        }
        let twin = self.twin.get_or_insert_with(|| {
            Box::new(Self::in_arena(task, self.seed, Arena::recorded(task, self.seed)))
        });
        twin.replay(task, &self.actions[twin.actions.len()..]);
        twin.playthrough(task, seat)
    }

    fn make_moves(&mut self, task: &Task, actions: &[u16]) {
        let mut moves = [None; 2];
        for (seat, (learner, &action)) in self.learners.iter_mut().zip(actions).enumerate() {
            let chosen = learner.candidates.get(action.into());
            learner.was_illegal = chosen.is_none();
            moves[seat] = chosen.or_else(|| learner.candidates.substitute(action.into()));
        }
        self.arena.play(task, moves);
    }

    fn add_garbage(&mut self, task: &Task) {
        for (seat, learner) in self.learners[..task.learners].iter_mut().enumerate() {
            let due = (f64::from(self.arena.game(seat).pieces()) * task.garbage) as u64;
            if due > learner.garbage {
                self.arena.add_garbage(seat, (due - learner.garbage) as u32);
                learner.garbage = due;
            }
        }
    }

    #[inline]
    fn find_candidates(&mut self, task: &Task) {
        match task.control {
            Control::Keys => {}
            Control::Placements => self.search(task),
            Control::Classic(_) => {
                self.search(task);
                self.top_out_if_stuck(task);
            }
        }
    }

    fn search(&mut self, task: &Task) {
        for (seat, learner) in self.learners[..task.learners].iter_mut().enumerate() {
            match self.arena.verdict(seat) {
                Some(_) => learner.candidates.clear(),
                None => learner.candidates.find(task, &self.arena.situation(task, seat)),
            }
        }
    }

    fn top_out_if_stuck(&mut self, task: &Task) {
        let is_stuck =
            [0, 1].map(|seat| seat < task.learners && self.learners[seat].candidates.is_empty());
        if is_stuck.contains(&true) && self.arena.verdict(0).is_none() {
            self.arena.top_out(task, is_stuck);
            // A mode may let the game go on.
            self.search(task);
        }
    }

    #[inline]
    fn pay_rewards(&mut self, task: &Task) {
        for (seat, learner) in self.learners[..task.learners].iter_mut().enumerate() {
            let earned = match task.reward {
                Reward::Lines => self.arena.game(seat).lines().into(),
                Reward::Score => self.arena.game(seat).score() as i64,
                Reward::Attack => self.arena.attack(seat) as i64,
                Reward::Win => match self.arena.verdict(seat) {
                    Some(Verdict::Won) => 1,
                    Some(Verdict::Lost) => -1,
                    Some(Verdict::Drawn) | None => 0,
                },
            };
            learner.reward = earned.wrapping_sub(learner.earned) as f64;
            learner.earned = earned;
        }
    }
}

/// Action 0 is no key, and the others tap one button each.
#[inline]
fn input(action: Option<&u16>) -> Input {
    let index = action.and_then(|&action| usize::from(action).checked_sub(1));
    index.and_then(|index| Button::ALL.get(index)).map_or(Input::NONE, |&button| button.into())
}
