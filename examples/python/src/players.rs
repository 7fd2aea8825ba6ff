//! Where ticks come from: keys and real time, or the opponent.

use pyo3::prelude::*;
use tetris_binding::analysis::{self, Line};
use tetris_binding::input::{Buttons, real_time};
use tetris_binding::moves;
use tetris_binding::pieces::{Placement, read_placement};

use crate::convert::{Data, Keys, NONE, Plain, Result, members};
use crate::playthrough::Playthrough;
use crate::rules::Rules;

/// The buttons that are down in an input, and those that went down in its tick.
#[pyfunction]
pub fn buttons(input: Keys) -> Plain<Buttons> {
    Plain(input.0.into())
}

/// The keys between two ticks. It loses no tap and keeps their order.
#[pyclass(module = "tetris_core")]
#[derive(Clone)]
pub struct InputQueue(tetris_core::InputQueue);
members!(InputQueue);

#[pymethods]
impl InputQueue {
    #[new]
    fn new() -> Self {
        Self(tetris_core::InputQueue::new())
    }

    /// Says that a button is down, or up. The game does the repeating.
    fn set(&mut self, button: Data, down: bool) -> Result<()> {
        Ok(button.0.parsed("button").map(|button| self.0.set(button, down))?)
    }

    /// Presses a button and lets go of it.
    fn tap(&mut self, button: Data) -> Result<()> {
        Ok(button.0.parsed("button").map(|button| self.0.tap(button))?)
    }

    /// The input for the next tick of this game.
    fn take(&mut self, play: &Playthrough) -> Keys {
        Keys(self.0.take(play.0.rules()))
    }
}

/// Turns real time into the ticks of these rules.
#[pyclass(module = "tetris_core")]
#[derive(Clone)]
pub struct Clock(tetris_core::Clock);
members!(Clock);

#[pymethods]
impl Clock {
    #[new]
    fn new(rules: &Rules) -> Self {
        Self(tetris_core::Clock::new(rules.0.get().tick()))
    }

    /// Lets real time pass, and gives the number of ticks that are due.
    fn advance(&mut self, milliseconds: f64) -> Result<u32> {
        Ok(self.0.advance(real_time(milliseconds)?))
    }
}

/// A player for any rules, who sees only what a person would.
///
/// Levels go from 1, which a beginner beats, to 7. The seed decides its mistakes. Unless told
/// otherwise it plays for attack.
#[pyclass(module = "tetris_core")]
#[derive(Clone)]
pub struct Opponent(tetris_bot::Opponent);
members!(Opponent);

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (level, seed, style = NONE))]
    fn new(level: Data, seed: u64, style: Data) -> Result<Self> {
        Ok(Self(moves::opponent(&level.0, seed, &style.0)?))
    }

    /// Its keys for the next tick. Call it once for each tick.
    fn input(&mut self, py: Python<'_>, play: &Playthrough) -> Keys {
        Keys(py.detach(|| self.0.input(play.0.rules(), play.0.game())))
    }

    /// Its whole move. There is none without a piece, or if every move loses.
    fn choose(&mut self, py: Python<'_>, play: &Playthrough) -> Plain<Option<Placement>> {
        let chosen = py.detach(|| moves::choose(&mut self.0, &play.0));
        Plain(chosen.map(|chosen| Placement::of(play.0.rules().pieces(), chosen)))
    }

    /// Up to so many of the best moves, each with its value and the play that follows.
    fn rank(&self, py: Python<'_>, play: &Playthrough, count: Data) -> Result<Plain<Vec<Line>>> {
        Ok(Plain(py.detach(|| analysis::rank(&self.0, &play.0, &count.0))?))
    }

    /// The same for any one move, unless that cannot be made or loses at once.
    fn evaluate(
        &self,
        py: Python<'_>,
        play: &Playthrough,
        placement: Data,
    ) -> Result<Plain<Option<Line>>> {
        let first = read_placement(&placement.0)?;
        Ok(Plain(py.detach(|| analysis::evaluate(&self.0, &play.0, first))))
    }
}
