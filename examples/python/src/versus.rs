//! A match: starting it, playing it, looking at it and saving it.

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::{Value, versus};
use tetris_core::AnyMatch;

use crate::convert::{Data, NONE, Result, members};
use crate::playthrough::Playthrough;
use crate::rules::Rules;

/// In a box, since it needs a stricter alignment than Python gives.
#[pyclass(module = "tetris_core")]
#[derive(Clone)]
pub struct Match(pub Box<AnyMatch>);

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (rules, seed, seats, mode = NONE))]
    fn new(rules: &Rules, seed: u64, seats: Data, mode: Data) -> Result<Self> {
        Ok(Self(versus::new(&rules.0, seed, &seats.0, &mode.0)?.into()))
    }

    #[staticmethod]
    fn load(py: Python<'_>, file: PyBackedBytes) -> Result<Self> {
        Ok(Self(py.detach(|| AnyMatch::load(&file))?.into()))
    }

    fn restarted(&self, seed: u64) -> Result<Self> {
        Ok(Self(self.0.restarted(seed)?.into()))
    }

    fn save(&self, py: Python<'_>) -> Result<Vec<u8>> {
        Ok(py.detach(|| self.0.save())?)
    }

    fn seat(&self, seat: Data) -> Result<Playthrough> {
        let seat = versus::read_seat(&self.0, "seat", &seat.0)?;
        Ok(Playthrough(self.0.seats()[seat].clone().into()))
    }

    fn tick(&mut self, inputs: Data) -> Result<Data> {
        versus::tick(&mut self.0, &inputs.0)?;
        Ok(Data(versus::events(&self.0)))
    }

    fn play(&mut self, placements: Data) -> Result<Data> {
        versus::play(&mut self.0, &placements.0)?;
        Ok(Data(versus::events(&self.0)))
    }

    fn aim(&mut self, seat: Data, target: Data) -> Result<()> {
        Ok(versus::aim(&mut self.0, &seat.0, &target.0)?)
    }

    fn forfeit(&mut self, seat: Data) -> Result<()> {
        Ok(versus::forfeit(&mut self.0, &seat.0)?)
    }

    #[pyo3(signature = (seat, **choices))]
    fn set_handling(&mut self, seat: Data, choices: Option<Data>) -> Result<()> {
        let choices = choices.map_or(Value::Map(Vec::new()), |choices| choices.0);
        Ok(versus::set_handling(&mut self.0, &seat.0, &choices)?)
    }

    #[getter]
    fn seed(&self) -> Option<u64> {
        self.0.seed()
    }

    #[getter]
    fn user_data(&self) -> &[u8] {
        self.0.user_data()
    }

    #[setter]
    fn set_user_data(&mut self, data: PyBackedBytes) {
        self.0.set_user_data(&data);
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py>> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(py)?,)))
    }
}

members! { Match, |it|
    seats = it.seats().len(),
    ticks = it.ticks(),
    is_over = it.outcome().is_some(),
    winner = versus::winner(it),
    standings = versus::standings(it),
    digest = versus::digest(it),
}
