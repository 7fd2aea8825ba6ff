//! What the fuzz targets share: the tests' naive model, and its values from a fuzzer's bytes.

pub mod inputs;
#[path = "../../tetris-core/tests/model/mod.rs"]
pub mod model;
