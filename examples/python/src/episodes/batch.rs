//! Many episodes of one task, in step.

use tetris_binding::{Argument, Result, bad};
use tetris_core::{AnyMatch, AnyPlaythrough, Button, OwnedRules};

use super::arena::Arena;
use super::episode::{Episode, History};
use super::observation::Observation;
use super::picture::Pictures;
use super::task::Task;

/// Many episodes of one task. A call that is refused changes none of them.
#[derive(Clone)]
pub struct Batch {
    task: Task,
    episodes: Vec<Episode>,
    pictures: Pictures,
}

impl Batch {
    /// An episode for each history, at the end of that.
    pub fn new(rules: &OwnedRules, settings: &Argument, histories: &[History]) -> Result<Self> {
        let task = Task::read(rules, settings)?;
        let play = |(seed, actions): &History| {
            let mut episode = Episode::new(&task, *seed);
            episode.replay(&task, actions);
            episode
        };
        let episodes = histories.iter().map(play).collect();
        let pictures = Pictures::new(histories.len() * task.learners, task.columns(), task.rows);
        Ok(Self { task, episodes, pictures })
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    /// What makes the same batch again.
    pub fn histories(&self) -> Vec<History> {
        self.episodes.iter().map(Episode::history).collect()
    }

    /// Begins a new episode at each of these indices, from a seed or else from the one before.
    pub fn reset(&mut self, seeds: &[(usize, Option<u64>)]) -> Result<Observation> {
        for &(index, _) in seeds {
            check(index, self.episodes.len())?;
        }
        for &(index, seed) in seeds {
            self.episodes[index].restart(&self.task, seed);
        }
        Ok(self.observe())
    }

    /// Takes an action for each learner. With `autoreset`, an episode that has ended begins anew instead.
    pub fn step(&mut self, actions: &[i64], autoreset: bool) -> Result<Observation> {
        let actions = self.read_actions(actions)?;
        let task = &self.task;
        let order = if task.is_by_keys() && task.learners == 1 {
            grouped_by_key(&actions)
        } else {
            Vec::from_iter(0..self.episodes.len())
        };
        for index in order {
            let episode = &mut self.episodes[index];
            if autoreset && (episode.terminated || episode.truncated) {
                episode.restart(task, None);
            } else {
                episode.step(task, &actions[index * task.learners..][..task.learners]);
            }
        }
        Ok(self.observe())
    }

    /// A copy of one learner's game so far, with its replay.
    pub fn playthrough(&mut self, index: usize) -> Result<AnyPlaythrough> {
        check(index, self.games())?;
        let episode = &mut self.episodes[index / self.task.learners];
        Ok(episode.playthrough(&self.task, index % self.task.learners))
    }

    /// The match of one episode.
    pub fn versus(&self, index: usize) -> Result<&AnyMatch> {
        check(index, self.episodes.len())?;
        match &self.episodes[index].arena {
            Arena::Match(contest) => Ok(&contest.versus),
            _ => Err(bad("episode", "it is not a match")),
        }
    }

    fn observe(&mut self) -> Observation {
        Observation::of(&self.task, &self.episodes, &mut self.pictures)
    }

    /// One for each learner of each episode.
    fn games(&self) -> usize {
        self.episodes.len() * self.task.learners
    }

    fn read_actions(&self, actions: &[i64]) -> Result<Vec<u16>> {
        let count = self.games();
        if actions.len() != count {
            return Err(bad("actions", format_args!("there must be {count}, one for each game")));
        }
        let last = self.task.actions as i64 - 1;
        if let Some(wrong) = actions.iter().find(|action| !(0..=last).contains(action)) {
            return Err(bad("action", format_args!("it must be from 0 to {last}, not {wrong}")));
        }
        Ok(actions.iter().map(|&action| action as u16).collect())
    }
}

/// The indices of the actions, key by key. The processor foresees what a tick does better when the
/// one before had the same key.
fn grouped_by_key(actions: &[u16]) -> Vec<usize> {
    // A counting sort. `places` comes to hold where the next index of each key goes.
    let mut places = [0; Button::ALL.len() + 2];
    for &action in actions {
        places[usize::from(action) + 1] += 1;
    }
    for key in 1..places.len() {
        places[key] += places[key - 1];
    }
    let mut order = vec![0; actions.len()];
    for (index, &action) in actions.iter().enumerate() {
        let place = &mut places[usize::from(action)];
        order[*place] = index;
        *place += 1;
    }
    order
}

fn check(index: usize, count: usize) -> Result<()> {
    if index < count { Ok(()) } else { Err(bad("index", format_args!("there are {count} games"))) }
}
