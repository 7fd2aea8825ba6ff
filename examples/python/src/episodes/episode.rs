//! One game from its seed to its end.
//!
//! Without an opponent or a mode, it plays a bare `Game` and notes only its actions, since recording a whole move takes several times as
//! long as making it. The playthrough is made from those notes when it is asked for.

use tetris_binding::moves::searches;
use tetris_core::rand_core::Rng;
use tetris_core::{
    AnyPlaythrough, Button, Edit, Events, Game, Input, ModeError, Outcome, Phase, Placement,
    Playthrough, Rules, Xoshiro, placements,
};

use super::picture::Picture;
use super::rival::Rival;
use super::task::{Reward, Task};

/// A seed and the actions since. All else about an episode follows from these.
pub type History = (u64, Vec<u16>);

#[derive(Clone)]
pub struct Episode {
    /// In a match, a copy of the first seat's.
    pub game: Game,
    /// How many moves it has now, if it is played by whole moves.
    pub candidates: usize,
    /// These three are the results of the last step.
    pub reward: f64,
    pub terminated: bool,
    pub truncated: bool,
    pub picture: Picture,
    seed: u64,
    /// Each action, and the rows of garbage that came after it.
    steps: Vec<(u16, u16)>,
    rival: Option<Box<Rival>>,
    /// A mode acts only in a playthrough.
    in_mode: Option<Box<AnyPlaythrough>>,
    /// The playthrough after so many steps.
    recorded: Option<Box<(AnyPlaythrough, usize)>>,
}

impl Episode {
    pub fn new(task: &Task, seed: u64) -> Self {
        let given = &task.given_rules;
        let rival = task.opponent.map(|level| Box::new(Rival::new(given, level, seed)));
        let needs_playthrough = rival.is_none() && given.mode().is_some();
        let in_mode = needs_playthrough.then(|| Box::new(new_playthrough(task, seed)));
        let game = match (&rival, &in_mode) {
            (Some(rival), _) => rival.learner(),
            (_, Some(play)) => *play.game(),
            _ => Game::new(task.rules.get(), seed),
        };
        Self {
            game,
            candidates: count_candidates(task, &game),
            reward: 0.0,
            terminated: false,
            truncated: false,
            picture: Picture::EMPTY,
            seed,
            steps: Vec::with_capacity(128),
            rival,
            in_mode,
            recorded: None,
        }
    }

    /// The seed of the episode after this one, if none is given.
    pub fn next_seed(&self) -> u64 {
        // The seed itself deals the pieces, and the next one should not follow those.
        Xoshiro::new(!self.seed).next_u64()
    }

    pub fn history(&self) -> History {
        (self.seed, self.steps.iter().map(|&(action, _)| action).collect())
    }

    /// Takes an action. Once the episode is over, that does nothing.
    #[inline]
    pub fn step(&mut self, task: &Task, action: u16) {
        self.reward = 0.0;
        if self.terminated {
            return;
        }
        let score = self.game.score();
        let pieces = self.game.pieces();
        let lines = self.game.lines();
        let attack = self.act(task, action);
        self.reward = match task.reward {
            Reward::Lines => (self.game.lines() - lines).into(),
            Reward::Attack => attack.into(),
            Reward::Score => (self.game.score() - score) as f64,
        };

        let due = |pieces: u32| (f64::from(pieces) * task.garbage) as u64;
        let rows = (due(self.game.pieces()) - due(pieces)) as u16;
        self.steps.push((action, rows));
        if let Some(rival) = &mut self.rival {
            rival.add_garbage(rows.into());
            self.game = rival.learner();
            self.terminated = rival.versus.outcome().is_some();
        } else {
            if let Some(play) = &mut self.in_mode {
                play.receive_garbage(rows.into());
            }
            self.game.receive_garbage(rows.into());
            self.terminated = self.game.is_over();
        }
        self.truncated = self.steps.len() >= task.max_steps;
        self.candidates = if self.terminated { 0 } else { count_candidates(task, &self.game) };
    }

    /// Gives the rows of attack.
    #[inline]
    fn act(&mut self, task: &Task, action: u16) -> u32 {
        let rules = task.rules.get();
        let found = candidate(rules, &self.game, action, self.candidates);
        let edit = found.map(|(hold, placement)| Edit::Play { hold, placement });
        if let Some(rival) = &mut self.rival {
            if task.by_keys {
                rival.tick(input(action));
            } else {
                rival.play(edit);
            }
            self.game = rival.learner();
            attack_in(rival.versus.events(0))
        } else if let Some(play) = &mut self.in_mode {
            let attack = match edit {
                Some(edit) => play.edit(edit).map_or(0, attack_in),
                None if task.by_keys => attack_in(play.tick(input(action))),
                None => 0,
            };
            self.game = *play.game();
            attack
        } else if let Some((hold, placement)) = found {
            attack_in(make_move(rules, &mut self.game, hold, placement, task.reward).as_slice())
        } else if task.by_keys {
            attack_in(&[self.game.advance(rules, input(action))])
        } else {
            0
        }
    }

    /// Whether it has met the goal of its rules, or has won its match.
    pub fn is_won(&self) -> bool {
        match &self.rival {
            Some(rival) => rival.versus.outcome() == Some(Outcome::Winner(0)),
            None => self.game.is_over() && !has_lost(&self.game),
        }
    }

    pub fn is_a_draw(&self) -> bool {
        self.rival.as_ref().is_some_and(|rival| rival.versus.outcome() == Some(Outcome::Draw))
    }

    pub fn playthrough(&mut self, task: &Task) -> Result<AnyPlaythrough, ModeError> {
        if let Some(rival) = &self.rival {
            return Ok(rival.versus.seats()[0].clone());
        }
        if let Some(play) = &self.in_mode {
            return Ok((**play).clone());
        }
        let (mut play, done) = match self.recorded.take() {
            Some(recorded) => *recorded,
            None => (new_playthrough(task, self.seed), 0),
        };
        for &(action, garbage) in &self.steps[done..] {
            let count = count_candidates(task, play.game());
            if task.by_keys {
                play.tick(input(action));
            } else if let Some((hold, placement)) =
                candidate(play.rules(), play.game(), action, count)
            {
                play.edit(Edit::Play { hold, placement }).map_err(ModeError::Edit)?;
            }
            play.receive_garbage(garbage.into());
        }
        self.recorded = Some(Box::new((play.clone(), self.steps.len())));
        Ok(play)
    }
}

fn new_playthrough(task: &Task, seed: u64) -> AnyPlaythrough {
    let play = Playthrough::new(task.given_rules.clone(), seed);
    play.with_mode(None).expect("rules name only a mode that suits them")
}

/// By a lock, and by any rows that a mode has cleared after it.
fn attack_in(events: &[Events]) -> u32 {
    events.iter().filter_map(Events::line_clear).map(|clear| clear.attack).sum()
}

/// Action 0 is no key, and the others tap one button each.
fn input(action: u16) -> Input {
    let button = usize::from(action).checked_sub(1).and_then(|index| Button::ALL.get(index));
    button.map_or(Input::NONE, |&button| button.into())
}

#[inline]
fn count_candidates(task: &Task, game: &Game) -> usize {
    if task.by_keys {
        return 0;
    }
    let rules = task.rules.get();
    let counts =
        searches(rules, game).map(|it| placements(rules.pieces(), game.board(), it.1).len());
    counts.sum::<usize>().min(task.actions)
}

/// An action past the last candidate counts on from the first, since not every learner heeds a mask.
fn candidate(
    rules: &Rules<'_>,
    game: &Game,
    action: u16,
    count: usize,
) -> Option<(bool, Placement)> {
    let mut index = usize::from(action).checked_rem(count)?;
    searches(rules, game).find_map(|(hold, search)| {
        let found = placements(rules.pieces(), game.board(), search);
        let placement = (index < found.len()).then(|| found.iter().nth(index)).flatten();
        index = index.saturating_sub(found.len());
        placement.map(|placement| (hold, placement))
    })
}

/// Only the points for drops need the path of a piece, which is slow to find.
pub fn make_move(
    rules: &Rules<'_>,
    game: &mut Game,
    hold: bool,
    placement: Placement,
    reward: Reward,
) -> Option<Events> {
    match (reward, hold) {
        (Reward::Score, _) => game.edit(rules, Edit::Play { hold, placement }).ok(),
        (_, true) => game.hold_and_lock_at(rules, placement).ok(),
        (_, false) => game.lock_at(rules, placement).ok(),
    }
}

pub fn has_lost(game: &Game) -> bool {
    matches!(game.phase(), Phase::Over(reason) if !reason.meets_goal())
}
