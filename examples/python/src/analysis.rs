//! Hints, perfect clears, finesse and reviews.

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::analysis;

use crate::convert::{Data, NONE, Result};
use crate::playthrough::Playthrough;

#[pymethods]
impl Playthrough {
    fn hint(&self, py: Python<'_>) -> Data {
        Data(py.detach(|| analysis::hint(&self.0)))
    }

    #[pyo3(signature = (nodes = NONE))]
    fn perfect_clear(&self, py: Python<'_>, nodes: Data) -> Result<Data> {
        Ok(Data(py.detach(|| analysis::perfect_clear(&self.0, &nodes.0))?))
    }

    #[pyo3(signature = (pieces, nodes = NONE))]
    fn perfect_clear_share(&self, py: Python<'_>, pieces: Data, nodes: Data) -> Result<Data> {
        Ok(Data(py.detach(|| analysis::perfect_clear_share(&self.0, &pieces.0, &nodes.0))?))
    }

    fn finesse(&self, lock: Data, inputs: Data) -> Result<Data> {
        Ok(Data(analysis::finesse(&self.0, &lock.0, &inputs.0)?))
    }

    fn diagram(&self, placements: Data) -> Result<String> {
        Ok(analysis::diagram(&self.0, &placements.0)?)
    }
}

#[pyfunction]
#[pyo3(signature = (file, seat = NONE, style = NONE))]
pub fn review(py: Python<'_>, file: PyBackedBytes, seat: Data, style: Data) -> Result<Data> {
    Ok(Data(py.detach(|| analysis::review(&file, &seat.0, &style.0))?))
}
