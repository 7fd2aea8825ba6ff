//! The games of an environment.

use std::sync::Arc;

use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::{intern, prelude::*, types::PyDict};
use tetris_binding::Millis;

use crate::convert::{Data, Result, members};
use crate::episodes::{self, History, Observation, Part, Task};
use crate::playthrough::Playthrough;
use crate::rules::Rules;
use crate::versus::Match;

/// As Gymnasium has them: the observation, the reward, `terminated`, `truncated` and `info`.
type Results<'py> = (
    Bound<'py, PyDict>,
    Bound<'py, PyArray1<f64>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyDict>,
);

#[pyclass(name = "_Batch", module = "tetris_core._native")]
#[derive(Clone)]
pub struct Batch(episodes::Batch, Rules, Settings);

/// As Python gave them, for a pickle.
type Settings = Arc<Py<PyAny>>;

members! { Batch, |it|
    /// How many actions a learner has.
    actions = it.task().actions,
    /// How many kinds of piece there are.
    kinds = it.task().rules.get().pieces().kinds().len(),
    /// The length of a tick, in milliseconds.
    tick = Millis::from(it.task().rules.get().tick()),
}

#[pymethods]
impl Batch {
    #[new]
    fn new(rules: Rules, settings: Bound<'_, PyAny>, games: Vec<History>) -> Result<Self> {
        let Data(given) = settings.extract()?;
        let batch = settings.py().detach(|| episodes::Batch::new(&rules.0, &given, &games));
        Ok(Self(batch?, rules, Arc::new(settings.unbind())))
    }

    #[staticmethod]
    fn classic_rules(changes: Data) -> Result<Rules> {
        Ok(Rules(episodes::read_classic_rules(&changes.0)?))
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (Rules, Py<PyAny>, Vec<History>) {
        (self.1.clone(), self.2.clone_ref(py), self.0.histories())
    }

    fn shapes(&self) -> Vec<(&'static str, Vec<usize>)> {
        let task = self.0.task();
        task.observe.iter().map(|&part| (part.name(), task.shape(part))).collect()
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<(usize, Option<u64>)>,
    ) -> Result<Results<'py>> {
        let all = py.detach(|| self.0.reset(&seeds))?;
        results(py, self.0.task(), all)
    }

    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        autoreset: bool,
    ) -> Result<Results<'py>> {
        let py = actions.py();
        let actions = actions.as_array().to_vec();
        let all = py.detach(|| self.0.step(&actions, autoreset))?;
        results(py, self.0.task(), all)
    }

    fn playthrough(&mut self, py: Python<'_>, index: usize) -> Result<Playthrough> {
        Ok(Playthrough(py.detach(|| self.0.playthrough(index))?.into()))
    }

    fn versus(&self, index: usize) -> Result<Match> {
        Ok(Match(self.0.versus(index)?.clone().into()))
    }
}

fn results<'py>(py: Python<'py>, task: &Task, all: Observation) -> Result<Results<'py>> {
    let info = PyDict::new(py);
    info.set_item(intern!(py, "lines"), all.lines.into_pyarray(py))?;
    info.set_item(intern!(py, "pieces"), all.pieces.into_pyarray(py))?;
    info.set_item(intern!(py, "won"), all.won.into_pyarray(py))?;
    info.set_item(intern!(py, "draw"), all.draw.into_pyarray(py))?;

    let parts = Parts { dict: PyDict::new(py), task, games: all.reward.len() };
    parts.add(Part::Board, all.board)?;
    parts.add(Part::Queue, all.queue)?;
    parts.add(Part::Status, all.status)?;
    if !task.is_by_keys() {
        let mask = parts.array(Part::Mask, all.action_mask)?;
        if task.observe.contains(&Part::Mask) {
            parts.dict.set_item(Part::Mask.name(), &mask)?;
        }
        info.set_item(Part::Mask.name(), mask)?;
        info.set_item(intern!(py, "illegal_action"), all.illegal_action.into_pyarray(py))?;
    }
    parts.add(Part::Features, all.features)?;
    parts.add(Part::Afterstates, all.afterstates)?;

    let reward = all.reward.into_pyarray(py);
    let terminated = all.terminated.into_pyarray(py);
    Ok((parts.dict, reward, terminated, all.truncated.into_pyarray(py), info))
}

/// The dict of an observation, as it is filled.
struct Parts<'a, 'py> {
    dict: Bound<'py, PyDict>,
    task: &'a Task,
    games: usize,
}

impl<'py> Parts<'_, 'py> {
    fn add(&self, part: Part, values: Vec<impl Element>) -> Result<()> {
        if self.task.observe.contains(&part) {
            self.dict.set_item(part.name(), self.array(part, values)?)?;
        }
        Ok(())
    }

    fn array(&self, part: Part, values: Vec<impl Element>) -> Result<Bound<'py, PyAny>> {
        let mut shape = self.task.shape(part);
        shape.insert(0, self.games);
        Ok(ArrayD::from_shape_vec(shape, values)?.into_pyarray(self.dict.py()).into_any())
    }
}
