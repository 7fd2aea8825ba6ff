//! Rules, the names of the presets and the modes, and fumen.

use pyo3::exceptions::PyUnicodeDecodeError;
use pyo3::prelude::*;
use tetris_binding::{bad, fumen, handling, rules};
use tetris_core::{OwnedRules, Playthrough};

use crate::convert::{Data, Result, members};

#[pyclass(module = "tetris_core", frozen, eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Rules(pub OwnedRules);

#[pymethods]
impl Rules {
    #[new]
    fn new(source: &Bound<'_, PyAny>) -> Result<Self> {
        if source.hasattr("__fspath__")? {
            // This much is past the limit of a rules file, so a longer one is refused.
            let file = source.call_method1("open", ("r", -1, "utf-8"))?;
            let text = file.call_method1("read", (1 << 19,));
            file.call_method0("close")?;
            if text
                .as_ref()
                .is_err_and(|error| error.is_instance_of::<PyUnicodeDecodeError>(file.py()))
            {
                let cause = "the file is UTF-16, or otherwise not UTF-8 text: save it as UTF-8";
                return Err(bad("rules", cause).into());
            }
            return Ok(Self(rules::read(&text?.extract::<Data>()?.0)?));
        }
        Ok(Self(rules::read(&source.extract::<Data>()?.0)?))
    }

    fn with_shapes(&self, shapes: Data) -> Result<Self> {
        Ok(Self(rules::with_shapes(&self.0, &shapes.0)?))
    }

    fn allows(&self, button: Data) -> Result<bool> {
        Ok(self.0.get().allows(button.0.parsed("button")?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    /// As a new game's file, which unlike a rules file holds the revision.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py>> {
        let file = Playthrough::new(self.0.clone(), 0).save()?;
        Ok((py.get_type::<Self>().getattr("_of_file")?, (file,)))
    }

    /// Rules that no later correction affects come back as today's, and so are equal to those.
    #[staticmethod]
    fn _of_file(file: &[u8]) -> Result<Self> {
        let stored = <Playthrough>::load(file)?.given_rules().clone();
        Ok(Self(match stored.to_string().parse::<OwnedRules>() {
            Ok(todays) if todays.get().fingerprint() == stored.get().fingerprint() => todays,
            _ => stored,
        }))
    }
}

members! { Rules, |it|
    name = it.get().name().to_string(),
    columns = it.in_mode().well().width(),
    rows = rules::rows(&it.in_mode()),
    headroom = it.in_mode().headroom(),
    previews = it.get().previews(),
    tick = it.get().tick(),
    handling = handling::parts(it.get().handling()),
    kinds = rules::kinds(it.get()),
}

#[pyfunction]
pub fn presets() -> Vec<String> {
    rules::presets()
}

#[pyfunction]
pub fn modes() -> Data {
    Data(rules::modes())
}

#[pyfunction]
pub fn read_fumen(text: Data) -> Result<Data> {
    Ok(Data(fumen::read(text.0.text("fumen")?)?))
}

#[pyfunction]
pub fn write_fumen(pages: Data) -> Result<String> {
    Ok(fumen::write(&pages.0)?)
}
