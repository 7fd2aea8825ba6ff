//! A naive model of the engine below `Game`, one cell at a time, and the checks that hold the
//! engine to it. The property tests and the fuzz targets share it.

pub mod check;
pub mod form;
pub mod grid;
pub mod presets;
pub mod question;
pub mod search;
pub mod set;
