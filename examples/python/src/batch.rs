//! The games of an environment.

use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::{intern, prelude::*, types::PyDict};
use tetris_binding::Argument;

use crate::convert::{Data, Result, members};
use crate::episodes::{self, History, Observation};
use crate::playthrough::Playthrough;
use crate::rules::Rules;

#[pyclass(name = "_Batch", module = "tetris_core._native")]
#[derive(Clone)]
pub struct Batch(episodes::Batch, Rules, Argument);
members!(Batch, |it| actions = it.actions(),);

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, rules: Rules, settings: Data, games: Vec<History>) -> Result<Self> {
        let batch = py.detach(|| episodes::Batch::new(rules.0.clone(), &settings.0, &games));
        Ok(Self(batch?, rules, settings.0))
    }

    fn __getnewargs__(&self) -> (Rules, Data, Vec<History>) {
        (self.1.clone(), Data(self.2.clone()), self.0.histories())
    }

    fn reset(&mut self, py: Python<'_>, seeds: Vec<(usize, Option<u64>)>) -> Result<Py<PyAny>> {
        arrays(py, py.detach(|| self.0.reset(&seeds))?)
    }

    fn step(&mut self, actions: PyReadonlyArray1<'_, i64>, autoreset: bool) -> Result<Py<PyAny>> {
        let (py, actions) = (actions.py(), actions.as_array().to_vec());
        arrays(py, py.detach(|| self.0.step(&actions, autoreset))?)
    }

    fn playthrough(&mut self, py: Python<'_>, index: usize) -> Result<Playthrough> {
        Ok(Playthrough(py.detach(|| self.0.playthrough(index))?.into()))
    }
}

/// The arrays that are not empty, by name.
fn arrays(py: Python<'_>, all: Observation) -> Result<Py<PyAny>> {
    let dict = PyDict::new(py);
    macro_rules! add {
        ($($name:ident)+) => {$(if !all.$name.is_empty() {
            dict.set_item(intern!(py, stringify!($name)), all.$name.into_pyarray(py))?;
        })+};
    }
    add!(reward terminated truncated won draw lines pieces board queue status action_mask features);
    Ok(dict.into())
}
