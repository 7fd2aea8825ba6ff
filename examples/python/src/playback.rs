//! Watching a file.

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::events::{self, Event};
use tetris_binding::playback::{self, AnyPlayback};

use crate::convert::{Data, Keys, NONE, Plain, Result, members};
use crate::playthrough::Playthrough;
use crate::rules::Rules;
use crate::versus::Match;

/// The file of a game or a match while it is watched. To trust a result, use a `Verifier`.
///
/// It opens a file of any release. `rules` is as in `Playthrough.load`.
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

    /// Plays one tick or makes one edit, and gives the events. At the end it gives `None`.
    /// It raises where the file is cut short, damaged or untrue, or a stream has no more yet.
    fn advance(&mut self) -> Result<Option<Plain<Vec<Event>>>> {
        let Some(happened) = self.0.advance()? else { return Ok(None) };
        Ok(Some(Plain(events::list(self.0.playthrough().rules().pieces(), &[happened]))))
    }

    /// Plays a tick or a turn of whole moves, with the edits after it, for each seat.
    fn step(&mut self) -> Result<Option<Plain<Vec<Vec<Event>>>>> {
        Ok(self.0.step()?.then(|| Plain(playback::events(&self.0))))
    }

    /// Goes to where this many steps have been played, or as far as the file goes.
    fn seek(&mut self, py: Python<'_>, position: u64) -> Result<()> {
        Ok(py.detach(|| self.0.seek(position))?)
    }

    /// Adds what the game's `stream` has given since the file was saved. The `length` grows.
    fn extend(&mut self, streamed: PyBackedBytes) -> Result<()> {
        Ok(self.0.extend(&streamed)?)
    }

    /// The keys of the last step, if that was a tick: those of seat 0, unless told otherwise.
    #[pyo3(signature = (seat = NONE))]
    fn input(&self, seat: Data) -> Result<Option<Keys>> {
        Ok(playback::input(&self.0, &seat.0)?.map(Keys))
    }

    /// A copy of the game so far, or of that of the first seat.
    fn playthrough(&self) -> Playthrough {
        Playthrough(self.0.playthrough().clone().into())
    }

    /// A copy of the match so far, if the file is of one.
    fn versus(&self) -> Option<Match> {
        self.0.versus().map(|versus| Match(versus.clone().into()))
    }
}

members! { Playback, |it|
    /// How many steps the file has. Without whole moves, those are its ticks.
    length = it.length(),
    /// How many steps have been played.
    position = it.position(),
    /// How many ticks have been played.
    ticks = it.ticks(),
    /// Whether the next step is a whole move, which takes no time.
    is_before_move = it.is_before_a_move(),
}
