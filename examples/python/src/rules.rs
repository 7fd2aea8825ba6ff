//! Rules, the names of the presets and the modes, and fumen.

use pyo3::exceptions::PyUnicodeDecodeError;
use pyo3::prelude::*;
use tetris_binding::{Millis, bad, fumen, handling::Handling, rules};
use tetris_core::{OwnedRules, Playthrough};

use crate::convert::{Data, Plain, Result, members};

/// The pieces, the well, the timing and the scoring. They never change.
///
/// It takes the name of a preset, or the text, the `Path` or the keys of a rules file. `str` gives
/// such a text.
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

    /// The same rules with up to 32 pieces of your own, such as `111:1|1|1 * 11|11`.
    fn with_shapes(&self, shapes: Data) -> Result<Self> {
        Ok(Self(rules::with_shapes(&self.0, &shapes.0)?))
    }

    /// Whether the rules have a use for this button.
    fn allows(&self, button: Data) -> Result<bool> {
        Ok(self.0.get().allows(button.0.parsed("button")?))
    }

    fn __repr__(&self) -> String {
        format!("<Rules {:?}>", self.0.get().name())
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
    /// The name, which is that of the preset unless the rules give another.
    name = it.get().name(),
    /// How many columns the well has.
    columns = it.in_mode().well().width(),
    /// How many rows are on show: those of the well, and the headroom.
    rows = rules::rows(&it.in_mode()),
    /// How many of the `rows` are above the well, where pieces appear.
    headroom = it.in_mode().headroom(),
    /// How many coming pieces are shown.
    previews = it.get().previews(),
    /// The length of a tick, in milliseconds.
    tick = Millis::from(it.get().tick()),
    /// The handling of a player who has chosen none.
    handling = Handling::from(it.get().handling()),
    /// A picture of each kind. The tetrominoes are in the order I, J, L, O, S, T, Z.
    kinds = rules::kinds(it.get()),
}

/// The names of the presets.
#[pyfunction]
pub fn presets() -> Vec<String> {
    rules::presets()
}

/// The modes, each with what it is about.
#[pyfunction]
pub fn modes() -> Plain<Vec<rules::Mode>> {
    Plain(rules::modes())
}

/// The pages of the fumen in a text or a link, of which there may be 10,000.
#[pyfunction]
pub fn read_fumen(text: Data) -> Result<Plain<Vec<fumen::Page>>> {
    Ok(Plain(fumen::read(text.0.text("fumen")?)?))
}

/// The fumen of these pages.
#[pyfunction]
pub fn write_fumen(pages: Data) -> Result<String> {
    Ok(fumen::write(&pages.0)?)
}
