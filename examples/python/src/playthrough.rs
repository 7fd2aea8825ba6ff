//! A game: starting it, playing it, looking at it and saving it.

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::{Value, event_list, handling, moves, playthrough, read_input};
use tetris_core::AnyPlaythrough;

use crate::convert::{Data, NONE, Result, members};
use crate::rules::Rules;

/// In a box, since a game needs a stricter alignment than Python gives.
#[pyclass(module = "tetris_core")]
#[derive(Clone)]
pub struct Playthrough(pub Box<AnyPlaythrough>);

#[pymethods]
impl Playthrough {
    #[new]
    #[pyo3(signature = (rules, seed, mode = NONE))]
    fn new(rules: &Rules, seed: u64, mode: Data) -> Result<Self> {
        Ok(Self(playthrough::new(&rules.0, seed, &mode.0)?.into()))
    }

    #[staticmethod]
    fn from_board(rules: &Rules, seed: u64, board: Data) -> Result<Self> {
        Ok(Self(playthrough::from_board(&rules.0, seed, board.0.text("board")?)?.into()))
    }

    #[staticmethod]
    #[pyo3(signature = (file, rules = None))]
    fn load(py: Python<'_>, file: PyBackedBytes, rules: Option<Rules>) -> Result<Self> {
        let loaded = py.detach(|| match rules {
            Some(rules) => AnyPlaythrough::load_under(rules.0.get(), &file),
            None => AnyPlaythrough::load(&file),
        });
        Ok(Self(loaded?.into()))
    }

    fn restarted(&self, seed: u64) -> Result<Self> {
        Ok(Self(self.0.restarted(seed)?.into()))
    }

    fn save(&self, py: Python<'_>) -> Result<Vec<u8>> {
        Ok(py.detach(|| self.0.save())?)
    }

    #[pyo3(signature = (input = NONE))]
    fn tick(&mut self, input: Data) -> Result<Data> {
        let (input, rules) = (read_input(&input.0)?, self.0.given_rules().clone());
        Ok(Data(Value::List(event_list(rules.get().pieces(), self.0.tick(input)))))
    }

    fn placements(&self) -> Data {
        Data(moves::placements(&self.0))
    }

    fn path(&self, placement: Data) -> Result<Data> {
        Ok(Data(moves::path(&self.0, &placement.0)?))
    }

    fn play(&mut self, placement: Data) -> Result<Data> {
        Ok(Data(moves::play(&mut self.0, &placement.0)?))
    }

    #[pyo3(signature = (**choices))]
    fn set_handling(&mut self, choices: Option<Data>) -> Result<()> {
        Ok(handling::set(&mut self.0, &choices.map_or(Value::Map(Vec::new()), |it| it.0))?)
    }

    fn receive_garbage(&mut self, rows: u32) {
        self.0.receive_garbage(rows);
    }

    fn well<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let (tiles, columns) = (playthrough::well(&self.0), self.0.rules().well().width() as usize);
        PyArray1::from_slice(py, &tiles).reshape([tiles.len() / columns, columns])
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules().into())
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

    fn __str__(&self) -> String {
        self.0.game().view(self.0.rules()).to_string()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py>> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(py)?,)))
    }
}

members! { Playthrough, |it|
    board = it.game().field().to_string(),
    mode = it.mode_name().map(String::from),
    progress = playthrough::progress(it),
    piece = playthrough::piece(it),
    previews = Value::list(it.game().previews()),
    held = it.game().held(),
    can_hold = it.game().can_hold(it.rules()),
    score = it.game().score(),
    level = it.game().level(),
    lines = it.game().lines(),
    pieces = it.game().pieces(),
    elapsed = it.game().elapsed(),
    stats = playthrough::stats(it),
    lock_percent = it.game().lock_percent(it.rules()),
    clear_percent = playthrough::clear_percent(it),
    pending_garbage = it.game().pending_garbage(),
    ready_garbage = it.game().ready_garbage(it.rules()),
    game_over = playthrough::game_over(it),
}
