//! A game: starting it, playing it, looking at it and saving it.

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::events::Event;
use tetris_binding::features::{self, Candidate};
use tetris_binding::pieces::{Placement, index_of, read_placement};
use tetris_binding::{Argument, Millis, edits, handling, moves, playthrough};
use tetris_core::{AnyPlaythrough, Input};

use crate::convert::{Data, Keys, NONE, Plain, Result, members};
use crate::rules::Rules;

/// A whole game: its rules, its mode, its state and its replay.
///
/// It is in one of the `modes()`, or else in the mode or the puzzle that the rules name. The seed
/// decides the pieces. `copy.copy` gives a snapshot, for undo or for looking ahead.
#[pyclass(module = "tetris_core")]
#[derive(Clone)]
// In a box, since a game needs a stricter alignment than Python gives.
pub struct Playthrough(pub Box<AnyPlaythrough>);

#[pymethods]
impl Playthrough {
    #[new]
    #[pyo3(signature = (rules, seed, mode = NONE))]
    fn new(rules: &Rules, seed: u64, mode: Data) -> Result<Self> {
        Ok(Self(playthrough::new(&rules.0, seed, &mode.0)?.into()))
    }

    /// A game that starts from a text board, a fumen or a quiz. No `Verifier` accepts it.
    #[staticmethod]
    fn from_board(rules: &Rules, seed: u64, board: Data) -> Result<Self> {
        Ok(Self(playthrough::from_board(&rules.0, seed, board.0.text("board")?)?.into()))
    }

    /// Goes on from a file of any release.
    ///
    /// Only one of 0.1.0 or 0.2.0 under custom rules needs `rules`.
    #[staticmethod]
    #[pyo3(signature = (file, rules = None))]
    fn load(py: Python<'_>, file: PyBackedBytes, rules: Option<Rules>) -> Result<Self> {
        let loaded = py.detach(|| match rules {
            Some(rules) => AnyPlaythrough::load_under(rules.0.get(), &file),
            None => AnyPlaythrough::load(&file),
        });
        Ok(Self(loaded?.into()))
    }

    /// The new game of this seed, with the same rules, mode and handling. It keeps a board
    /// only if the rules set that as a puzzle.
    fn restarted(&self, seed: u64) -> Result<Self> {
        Ok(Self(self.0.restarted(seed)?.into()))
    }

    /// A copy in which this seed deals the unseen pieces and the holes of garbage.
    ///
    /// A search that plays on in it knows only what a player can. Its replay starts here.
    fn reseeded(&self, seed: u64) -> Self {
        Self(self.0.reseeded(seed).into())
    }

    /// The file of the game, which is a saved game and a replay in one.
    fn save(&self, py: Python<'_>) -> Result<Vec<u8>> {
        Ok(py.detach(|| self.0.save())?)
    }

    /// What the file has gained since the last call, for each spectator's `Playback.extend`.
    fn stream(&mut self) -> Result<Vec<u8>> {
        Ok(self.0.stream()?)
    }

    /// Plays one tick with the input of a queue or an opponent, a tap, or no keys.
    #[pyo3(signature = (input = Keys(Input::NONE)))]
    fn tick(&mut self, input: Keys) -> Plain<Vec<Event>> {
        Plain(playthrough::tick(&mut self.0, input.0))
    }

    /// Every place where the piece, or the one that hold would bring, can lock.
    fn placements(&self) -> Plain<Vec<Placement>> {
        Plain(moves::placements(&self.0))
    }

    /// The `placements`, each with its `FEATURES` and the board that it leaves.
    fn candidates(&self) -> Plain<Vec<Candidate>> {
        Plain(features::candidates(&self.0))
    }

    /// Where among the `placements` the event of a lock is. Call it on a copy from before.
    fn placement_index(&self, lock: Data) -> Result<Option<u32>> {
        Ok(moves::index_of(&self.0, read_placement(&lock.0)?))
    }

    /// The fewest taps of the rules' buttons that take it there, if gravity does not interfere.
    ///
    /// The last is a hard drop, if the rules have one. `None` means to wait until the piece has
    /// fallen a row, which only rules without soft drop need.
    fn path(&self, placement: Data) -> Result<Vec<Option<String>>> {
        Ok(moves::path(&self.0, read_placement(&placement.0)?)?)
    }

    /// Locks the piece there at once. The replay holds that as the edit `play`.
    fn play(&mut self, placement: Data) -> Result<Plain<Vec<Event>>> {
        Ok(Plain(playthrough::edit(&mut self.0, read_placement(&placement.0)?.into())?))
    }

    /// Changes the game in a way that no key can. `data.GameEdit` has all the ways.
    ///
    /// The replay holds the edit, and a `Verifier` accepts it only if it is told to.
    fn edit(&mut self, edit: Data) -> Result<Plain<Vec<Event>>> {
        let edit = edits::read(&edit.0, self.0.rules())?;
        Ok(Plain(playthrough::edit(&mut self.0, edit)?))
    }

    /// Sets any parts of the `handling`, as numbers or as typed. The rest are the rules'.
    #[pyo3(signature = (**choices))]
    fn set_handling(&mut self, choices: Option<Data>) -> Result<()> {
        Ok(handling::set(&mut self.0, &choices.map_or(Argument::Map(Vec::new()), |it| it.0))?)
    }

    /// Queues an attack from outside. Between players, a `Match` does that.
    fn receive_garbage(&mut self, rows: u32) {
        self.0.receive_garbage(rows);
    }

    /// The tile of each cell at `[y, x]`, with row 0 at the bottom. An empty cell is 0.
    fn well<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let tiles = playthrough::well(&self.0);
        let columns = self.0.rules().well().width() as usize;
        PyArray1::from_slice(py, &tiles).reshape([tiles.len() / columns, columns])
    }

    /// The rules in force, with any changes by the mode, and any mode or puzzle that they name.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(tetris_binding::rules::of(&self.0))
    }

    /// Your own bytes, such as a player's name. They are saved, and do not affect play.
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

    fn __repr__(&self) -> String {
        let game = self.0.game();
        let totals =
            format!("{} pieces, {} lines, score {}", game.pieces(), game.lines(), game.score());
        format!("<Playthrough under {:?}: {totals}>", self.0.rules().name())
    }

    /// What a notebook shows.
    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("tetris_core._picture")?.call_method1("svg", (this,))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py>> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(py)?,)))
    }
}

members! { Playthrough, |it|
    /// The seed, unless the game began from a position.
    seed = it.seed(),
    /// The locked blocks as a text board, such as `write_fumen` takes.
    board = it.game().field().to_string(),
    /// The name of the mode, if there is one.
    mode = it.mode_name(),
    /// How far the player has got, in a mode that counts something.
    progress = playthrough::progress(it),
    /// The piece that the player has. There is none in a delay.
    piece = playthrough::piece(it),
    /// The kinds that come next, as indices into `rules.kinds`.
    previews = playthrough::previews(it),
    /// What is left in the bag after those, in no order of dealing, if there is a bag.
    bag = playthrough::bag(it),
    /// The kind in hold.
    held = it.game().held().map(index_of),
    /// Whether the piece may go into hold now.
    can_hold = it.game().can_hold(it.rules()),
    /// The score.
    score = it.game().score(),
    /// The level.
    level = it.game().level(),
    /// How many lines have been cleared.
    lines = it.game().lines(),
    /// How many pieces have locked.
    pieces = it.game().pieces(),
    /// The game time, in milliseconds.
    elapsed = Millis::from(it.game().elapsed()),
    /// The combo and back-to-back.
    streak = playthrough::streak(it),
    /// The handling in force. `set_handling(**handling)` takes it as it is.
    handling = handling::in_force(it),
    /// What has been counted since the start.
    stats = playthrough::stats(it),
    /// How much of the lock delay has run out, from 0 to 99.
    lock_percent = it.game().lock_percent(it.rules()),
    /// How far the clearing of full rows has got, from 0 to 99.
    clear_percent = playthrough::clear_percent(it),
    /// The rows of garbage that have been received, and have not entered yet.
    pending_garbage = it.game().pending_garbage(),
    /// How many of those have arrived. The rest are still on their way.
    ready_garbage = it.game().ready_garbage(it.rules()),
    /// Why the game is over, if it is.
    game_over = playthrough::game_over(it),
}
