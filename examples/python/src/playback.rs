//! Watching a file.

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::playback::{self, AnyPlayback};
use tetris_binding::{Value, event_list};

use crate::convert::{Data, Result, members};
use crate::playthrough::Playthrough;
use crate::rules::Rules;
use crate::versus::Match;

#[pyclass(module = "tetris_core")]
#[derive(Clone)]
pub struct Playback(Box<AnyPlayback>);

#[pymethods]
impl Playback {
    #[new]
    #[pyo3(signature = (file, rules = None))]
    fn new(file: PyBackedBytes, rules: Option<Rules>) -> Result<Self> {
        let playback = match rules {
            Some(rules) => AnyPlayback::open_under(rules.0.get(), &file),
            None => AnyPlayback::open(&file),
        };
        Ok(Self(playback?.into()))
    }

    fn advance(&mut self) -> Result<Option<Data>> {
        let Some(events) = self.0.advance()? else { return Ok(None) };
        Ok(Some(Data(Value::List(event_list(self.0.playthrough().rules().pieces(), &[events])))))
    }

    fn step(&mut self) -> Result<Option<Data>> {
        Ok(self.0.step()?.then(|| Data(playback::events(&self.0))))
    }

    fn seek(&mut self, py: Python<'_>, position: u64) -> Result<()> {
        Ok(py.detach(|| self.0.seek(position))?)
    }

    fn playthrough(&self) -> Playthrough {
        Playthrough(self.0.playthrough().clone().into())
    }

    fn versus(&self) -> Option<Match> {
        self.0.versus().map(|versus| Match(versus.clone().into()))
    }
}

members! { Playback, |it|
    length = it.length(),
    position = it.position(),
    ticks = it.ticks(),
    is_before_move = it.is_before_a_move(),
}
