//! Hints, perfect clears, finesse and reviews.

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::analysis::{self, Finesse, MoveReview, PerfectClear, Share};
use tetris_binding::pieces::{Placement, read_placement};

use crate::convert::{self, Data, Keys, NONE, Plain, Result};
use crate::playthrough::Playthrough;

#[pymethods]
impl Playthrough {
    /// The next move towards the goal of a puzzle, or else a good one.
    fn hint(&self, py: Python<'_>) -> Plain<Option<Placement>> {
        Plain(py.detach(|| analysis::hint(&self.0)))
    }

    /// Looks for one by the known pieces, at up to ten million boards unless told otherwise.
    #[pyo3(signature = (nodes = NONE))]
    fn perfect_clear(&self, py: Python<'_>, nodes: Data) -> Result<Plain<PerfectClear>> {
        Ok(Plain(py.detach(|| analysis::perfect_clear(&self.0, &nodes.0))?))
    }

    /// Tries every queue of so many different pieces, on this board and with this hold.
    #[pyo3(signature = (pieces, nodes = NONE))]
    fn perfect_clear_share(
        &self,
        py: Python<'_>,
        pieces: Data,
        nodes: Data,
    ) -> Result<Plain<Share>> {
        Ok(Plain(py.detach(|| analysis::perfect_clear_share(&self.0, &pieces.0, &nodes.0))?))
    }

    /// The faults of a lock, on a copy from before it, by the inputs since the lock before.
    fn finesse(&self, lock: Data, inputs: Vec<Keys>) -> Result<Plain<Option<Finesse>>> {
        Ok(Plain(analysis::finesse(&self.0, read_placement(&lock.0)?, &convert::inputs(inputs))))
    }

    /// A fumen with a page for each of these moves, from the board as it is.
    fn diagram(&self, placements: Data) -> Result<String> {
        Ok(analysis::diagram(&self.0, &placements.0)?)
    }
}

/// Judges each lock in a file. Without a style, a move gets the kinder of two verdicts.
#[pyfunction]
#[pyo3(signature = (file, seat = NONE, style = NONE))]
pub fn review(
    py: Python<'_>,
    file: PyBackedBytes,
    seat: Data,
    style: Data,
) -> Result<Plain<Vec<MoveReview>>> {
    Ok(Plain(py.detach(|| analysis::review(&file, &seat.0, &style.0))?))
}
