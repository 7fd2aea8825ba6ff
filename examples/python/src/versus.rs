//! A match: starting it, playing it, looking at it and saving it.

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::{Argument, events::Event, versus};
use tetris_core::AnyMatch;

use crate::convert::{self, Data, Keys, NONE, Plain, Result, members};
use crate::playthrough::Playthrough;
use crate::rules::Rules;

/// 2 to 100 games that send each other garbage. Seats count from 0, and get the same pieces.
#[pyclass(module = "tetris_core")]
#[derive(Clone)]
// In a box, since it needs a stricter alignment than Python gives.
pub struct Match(pub Box<AnyMatch>);

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (rules, seed, seats, mode = NONE))]
    fn new(rules: &Rules, seed: u64, seats: Data, mode: Data) -> Result<Self> {
        Ok(Self(versus::new(&rules.0, seed, &seats.0, &mode.0)?.into()))
    }

    /// Goes on from the file of a match. Only a `Verifier` can tell whether it is true.
    #[staticmethod]
    fn load(py: Python<'_>, file: PyBackedBytes) -> Result<Self> {
        Ok(Self(py.detach(|| AnyMatch::load(&file))?.into()))
    }

    /// The next round: the new match of this seed, with the same rules, mode and handlings.
    fn restarted(&self, seed: u64) -> Result<Self> {
        Ok(Self(self.0.restarted(seed)?.into()))
    }

    /// The file of the whole match, which is a saved game and a replay in one.
    fn save(&self, py: Python<'_>) -> Result<Vec<u8>> {
        Ok(py.detach(|| self.0.save())?)
    }

    /// What the file has gained since the last call, for each spectator's `Playback.extend`.
    fn stream(&mut self) -> Result<Vec<u8>> {
        Ok(self.0.stream()?)
    }

    /// A copy of the game of a seat as it is now.
    fn seat(&self, seat: Data) -> Result<Playthrough> {
        let seat = versus::read_seat(&self.0, "seat", &seat.0)?;
        Ok(Playthrough(self.0.seats()[seat].clone().into()))
    }

    /// Plays one tick of each seat, lets the attacks cross, and gives the events of each.
    fn tick(&mut self, inputs: Vec<Keys>) -> Result<Plain<Vec<Vec<Event>>>> {
        versus::tick(&mut self.0, &convert::inputs(inputs))?;
        Ok(Plain(versus::events(&self.0)))
    }

    /// The same with a whole move for each seat. A seat that has none does not move.
    fn play(&mut self, placements: Data) -> Result<Plain<Vec<Vec<Event>>>> {
        versus::play(&mut self.0, &placements.0)?;
        Ok(Plain(versus::events(&self.0)))
    }

    /// Makes an edit in a seat that is in play, and gives that seat's events.
    fn edit(&mut self, seat: Data, edit: Data) -> Result<Plain<Vec<Event>>> {
        Ok(Plain(versus::edit(&mut self.0, &seat.0, &edit.0)?))
    }

    /// Sends its attacks to the target, until that is out. At first each aims at the next.
    fn aim(&mut self, seat: Data, target: Data) -> Result<()> {
        Ok(versus::aim(&mut self.0, &seat.0, &target.0)?)
    }

    /// Takes a seat out, such as when its player has left.
    fn forfeit(&mut self, seat: Data) -> Result<()> {
        Ok(versus::forfeit(&mut self.0, &seat.0)?)
    }

    /// Gives a seat that is in play a handling, as in a `Playthrough`.
    #[pyo3(signature = (seat, **choices))]
    fn set_handling(&mut self, seat: Data, choices: Option<Data>) -> Result<()> {
        let choices = choices.map_or(Argument::Map(Vec::new()), |choices| choices.0);
        Ok(versus::set_handling(&mut self.0, &seat.0, &choices)?)
    }

    /// Your own bytes, such as the players' names. They are saved, and do not affect play.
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
    /// How many seats it has.
    seats = it.seats().len(),
    /// The seed, unless the match began from a position.
    seed = it.seed(),
    /// How many ticks have been played.
    ticks = it.ticks(),
    /// Whether it has ended. Without a `winner`, it is then a draw.
    is_over = it.outcome().is_some(),
    /// The last seat standing, or the first to have met the goal.
    winner = versus::winner(it),
    /// How each seat stands.
    standings = versus::standings(it),
    /// A hash of every game and standing, which is the same in every language.
    digest = versus::digest(it),
}
