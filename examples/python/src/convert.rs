//! Python's values and exceptions, to and from those of the library.

use std::error::Error;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use serde::Serialize;
use tetris_binding::{Argument, bad, input};
use tetris_core::Input;

/// An exception stays as it is, and any other error becomes a `ValueError`.
pub struct Refusal(Box<dyn Error + Send + Sync>);
pub type Result<T> = std::result::Result<T, Refusal>;

impl<E: Error + Send + Sync + 'static> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Refusal> for PyErr {
    fn from(Refusal(error): Refusal) -> Self {
        error.downcast().map_or_else(|own| PyValueError::new_err(own.to_string()), |error| *error)
    }
}

/// An argument of plain data: `None`, numbers and strings, in lists and dicts.
pub struct Data(pub Argument);
pub const NONE: Data = Data(Argument::Nothing);

impl FromPyObject<'_, '_> for Data {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(read(&given, Argument::DEPTH, &mut (1 << 24))?))
    }
}

/// A list may hold one long text many times, so all items and characters share one allowance.
fn read(given: &Bound<'_, PyAny>, depth: u32, allowance: &mut usize) -> Result<Argument> {
    let cost = 16 + given.cast::<PyString>().map_or(Ok(0), |text| text.len())?;
    let left = allowance.checked_sub(cost).filter(|_| depth > 0);
    *allowance = left.ok_or_else(|| bad("argument", "it is too large, or nested too deeply"))?;
    let mut inner = |item| read(&item, depth - 1, allowance);
    Ok(if given.is_none() {
        Argument::Nothing
    } else if let Ok(text) = given.cast::<PyString>() {
        Argument::Text(text.to_str()?.into())
    } else if let Ok(dict) = given.cast::<PyDict>() {
        let entry = |(key, item)| Ok((inner(key)?.text("key")?.into(), inner(item)?));
        // A copy, since reading an item can run code that changes the dict.
        Argument::Map(dict.copy()?.iter().map(entry).collect::<Result<_>>()?)
    } else if given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>() {
        Argument::List(given.try_iter()?.map(|item| inner(item?)).collect::<Result<_>>()?)
    } else if let Ok(is) = given.extract() {
        Argument::Bool(is)
    } else {
        let number =
            given.extract().map(Argument::Whole).or_else(|_| given.extract().map(Argument::Number));
        let refusal = |_| format!("{} is not a number, string, list or dict", given.get_type());
        number.map_err(refusal).map_err(PyTypeError::new_err)?
    })
}

/// A result, which Python gets as dicts and lists.
pub struct Plain<T>(pub T);

impl<'py, T: Serialize> IntoPyObject<'py> for Plain<T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(pythonize::pythonize(py, &self.0)?)
    }
}

/// The keys of a tick. A bare number is refused, since it may be meant as an action of an environment.
pub struct Keys(pub Input);

fn input_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "tetris_core.data", "Input")
}

impl FromPyObject<'_, '_> for Keys {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let is_tap = given.is_none() || given.is_instance_of::<PyString>();
        if !is_tap && !given.is_instance(input_class(given.py())?)? {
            return Err(PyTypeError::new_err(
                "bad input: it must be the name of a button, such as \"hard-drop\", or the Input \
                 that an InputQueue or an Opponent gave",
            ));
        }
        Ok(Self(input::read(&given.extract::<Data>()?.0).map_err(Refusal::from)?))
    }
}

impl<'py> IntoPyObject<'py> for Keys {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        input_class(py)?.call1((self.0.to_bits(),))
    }
}

pub fn inputs(keys: Vec<Keys>) -> Vec<Input> {
    keys.into_iter().map(|Keys(input)| input).collect()
}

/// Gives a class exact copies, and read-only properties, each with its value for `$it`.
macro_rules! members {
    ($class:ident $(, |$it:ident| $($(#[$doc:meta])+ $name:ident = $value:expr,)+)?) => {
        #[pymethods]
        impl $class {
            fn __copy__(&self) -> Self {
                self.clone()
            }
            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
                self.clone()
            }
            $($(
                $(#[$doc])+
                #[getter]
                fn $name<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                    let $it = &self.0;
                    $crate::convert::Plain($value).into_pyobject(py)
                }
            )+)?
        }
    };
}
pub(crate) use members;
