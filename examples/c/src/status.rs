//! Errors as a code, and a message beside it.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;

use tetris_core::PlaythroughError;

/// Whether a call worked.
#[repr(C)]
pub enum Status {
    Ok,
    NullPointer,
    /// The result needs more room than the buffer has.
    ShortBuffer,
    /// A number is out of range, or a text cannot be read.
    BadArgument,
    /// A file is damaged or of another kind, or the verifier refuses it.
    BadFile,
}

pub struct Refusal(Status, String);
pub type Result<T> = std::result::Result<T, Refusal>;

impl Status {
    pub fn because(self, cause: impl Display) -> Refusal {
        Refusal(self, cause.to_string())
    }
}

impl From<tetris_binding::Error> for Refusal {
    fn from(error: tetris_binding::Error) -> Self {
        Status::BadArgument.because(error)
    }
}

impl From<PlaythroughError> for Refusal {
    fn from(error: PlaythroughError) -> Self {
        Status::BadFile.because(error)
    }
}

thread_local!(static MESSAGE: RefCell<CString> = RefCell::default());

/// Runs the body of a function, and keeps its message if it fails.
pub fn status(body: impl FnOnce() -> Result<()>) -> Status {
    let Err(Refusal(status, message)) = body() else { return Status::Ok };
    let message = CString::new(message.replace('\0', "\\0")).unwrap_or_default();
    // The message is gone already when a function runs at a program's exit.
    _ = MESSAGE.try_with(|kept| kept.replace(message));
    status
}

/// Why the last failed call on this thread failed. The text lasts until the next one fails.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_error_message() -> *const c_char {
    MESSAGE.try_with(|kept| kept.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
