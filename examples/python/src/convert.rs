//! Python's values and exceptions, to and from those of the library.

use std::error::Error;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, prelude::*};
use tetris_binding::{Value, bad};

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

/// Plain data: `None`, numbers and strings, in lists and dicts.
pub struct Data(pub Value);
pub const NONE: Data = Data(Value::Nothing);

impl FromPyObject<'_, '_> for Data {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(read(&given, Value::DEPTH, &mut (1 << 24))?))
    }
}

/// A list may hold one long text many times, so all items and characters share one allowance.
fn read(given: &Bound<'_, PyAny>, depth: u32, allowance: &mut usize) -> Result<Value> {
    let cost = 16 + given.cast::<PyString>().map_or(Ok(0), |text| text.len())?;
    let left = allowance.checked_sub(cost).filter(|_| depth > 0);
    *allowance = left.ok_or_else(|| bad("argument", "it is too large, or nested too deeply"))?;
    let mut inner = |item| read(&item, depth - 1, allowance);
    Ok(if given.is_none() {
        Value::Nothing
    } else if let Ok(text) = given.cast::<PyString>() {
        text.to_str()?.to_string().into()
    } else if let Ok(dict) = given.cast::<PyDict>() {
        let entry = |(key, item)| Ok((inner(key)?.text("key")?.to_string().into(), inner(item)?));
        // A copy, since reading an item can run code that changes the dict.
        Value::Map(dict.copy()?.iter().map(entry).collect::<Result<_>>()?)
    } else if given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>() {
        Value::List(given.try_iter()?.map(|item| inner(item?)).collect::<Result<_>>()?)
    } else if let Ok(is) = given.extract() {
        Value::Bool(is)
    } else {
        let number =
            given.extract().map(Value::Whole).or_else(|_| given.extract().map(Value::Number));
        let refusal = |_| format!("{} is not a number, string, list or dict", given.get_type());
        number.map_err(refusal).map_err(PyTypeError::new_err)?
    })
}

impl<'py> IntoPyObject<'py> for Data {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0 {
            Value::Nothing => Ok(py.None().into_bound(py)),
            Value::Bool(is) => is.into_bound_py_any(py),
            Value::Whole(number) => number.into_bound_py_any(py),
            Value::Number(number) => number.into_bound_py_any(py),
            Value::Text(text) => text.into_bound_py_any(py),
            Value::List(items) => Ok(PyList::new(py, items.into_iter().map(Data))?.into_any()),
            Value::Map(entries) => {
                let entries = entries.into_iter().map(|(key, item)| (key, Data(item)));
                Ok(pyo3::types::IntoPyDict::into_py_dict(entries, py)?.into_any())
            }
        }
    }
}

/// Gives a class exact copies, and read-only properties, each with its value for `$it`.
macro_rules! members {
    ($class:ident $(, |$it:ident| $($name:ident = $value:expr,)+)?) => {
        #[pymethods]
        impl $class {
            fn __copy__(&self) -> Self {
                self.clone()
            }
            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
                self.clone()
            }
            $($(#[getter] fn $name(&self) -> Data { let $it = &self.0; Data($value.into()) })+)?
        }
    };
}
pub(crate) use members;
