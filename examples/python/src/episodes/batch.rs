//! Many episodes of one task, in step.

use tetris_binding::{Result, Argument, bad};
use tetris_core::{AnyPlaythrough, OwnedRules};

use super::episode::{Episode, History};
use super::observation::Observation;
use super::task::Task;

/// Many episodes of one task. A call that is refused changes none of them.
#[derive(Clone)]
pub struct Batch {
    task: Task,
    episodes: Vec<Episode>,
}

impl Batch {
    /// An episode for each history, at the end of that.
    pub fn new(rules: OwnedRules, settings: &Argument, histories: &[History]) -> Result<Self> {
        let task = Task::read(rules, settings)?;
        let play = |(seed, actions): &History| {
            let mut episode = Episode::new(&task, *seed);
            actions.iter().for_each(|&action| episode.step(&task, action));
            episode
        };
        Ok(Self { episodes: histories.iter().map(play).collect(), task })
    }

    /// What makes the same batch again.
    pub fn histories(&self) -> Vec<History> {
        self.episodes.iter().map(Episode::history).collect()
    }

    /// How many actions there are.
    pub fn actions(&self) -> usize {
        self.task.actions
    }

    /// Begins a new episode at each of these indices, from a seed or else from the one before.
    pub fn reset(&mut self, seeds: &[(usize, Option<u64>)]) -> Result<Observation> {
        seeds.iter().try_for_each(|&(index, _)| self.check(index))?;
        for &(index, seed) in seeds {
            let episode = &mut self.episodes[index];
            *episode = Episode::new(&self.task, seed.unwrap_or(episode.next_seed()));
        }
        Ok(Observation::after(&self.task, &mut self.episodes, |_, _| {}))
    }

    /// Takes an action in each episode. With `autoreset`, one that has ended begins anew instead.
    pub fn step(&mut self, actions: &[i64], autoreset: bool) -> Result<Observation> {
        let (count, last) = (self.episodes.len(), self.task.actions as i64 - 1);
        if actions.len() != count {
            return Err(bad("actions", format_args!("there must be {count}, one for each game")));
        }
        if let Some(wrong) = actions.iter().find(|action| !(0..=last).contains(action)) {
            return Err(bad("action", format_args!("it must be from 0 to {last}, not {wrong}")));
        }
        Ok(Observation::after(&self.task, &mut self.episodes, |index, episode| {
            if autoreset && (episode.terminated || episode.truncated) {
                *episode = Episode::new(&self.task, episode.next_seed());
            } else {
                episode.step(&self.task, actions[index] as u16);
            }
        }))
    }

    /// A copy of one episode so far, with its replay.
    pub fn playthrough(&mut self, index: usize) -> Result<AnyPlaythrough> {
        self.check(index)?;
        self.episodes[index].playthrough(&self.task).map_err(|cause| bad("episode", cause))
    }

    fn check(&self, index: usize) -> Result<()> {
        let count = self.episodes.len();
        if index < count {
            Ok(())
        } else {
            Err(bad("index", format_args!("there are {count} games")))
        }
    }
}
