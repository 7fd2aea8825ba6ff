//! Where ticks come from: keys and real time, or the opponent.

use pyo3::prelude::*;
use tetris_binding::{analysis, moves};

use crate::convert::{Data, NONE, Result, members};
use crate::playthrough::Playthrough;
use crate::rules::Rules;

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

    fn set(&mut self, button: Data, down: bool) -> Result<()> {
        Ok(button.0.parsed("button").map(|button| self.0.set(button, down))?)
    }

    fn tap(&mut self, button: Data) -> Result<()> {
        Ok(button.0.parsed("button").map(|button| self.0.tap(button))?)
    }

    fn take(&mut self, play: &Playthrough) -> u32 {
        self.0.take(play.0.rules()).to_bits()
    }
}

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

    fn advance(&mut self, milliseconds: f64) -> Result<u32> {
        Ok(self.0.advance(tetris_binding::real_time(milliseconds)?))
    }
}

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

    fn input(&mut self, py: Python<'_>, play: &Playthrough) -> u32 {
        py.detach(|| self.0.input(play.0.rules(), play.0.game()).to_bits())
    }

    fn choose(&mut self, py: Python<'_>, play: &Playthrough) -> Data {
        Data(py.detach(|| moves::choose(&mut self.0, &play.0)))
    }

    fn rank(&self, py: Python<'_>, play: &Playthrough, count: Data) -> Result<Data> {
        Ok(Data(py.detach(|| analysis::rank(&self.0, &play.0, &count.0))?))
    }

    fn evaluate(&self, py: Python<'_>, play: &Playthrough, placement: Data) -> Result<Data> {
        Ok(Data(py.detach(|| analysis::evaluate(&self.0, &play.0, &placement.0))?))
    }
}
