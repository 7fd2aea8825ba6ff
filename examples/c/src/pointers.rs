//! What C passes by pointer. Each reader takes the name of the argument, for its message.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::{ptr, slice};

use tetris_binding::{Argument, bad};

use crate::status::{Result, Status};

/// What a pointer that must not be null points to.
pub fn given<T>(name: &str, pointer: Option<T>) -> Result<T> {
    pointer.ok_or_else(|| Status::NullPointer.because(bad(name, "it is NULL")))
}

/// Writes a result.
pub fn give<T>(name: &str, place: Option<&mut MaybeUninit<T>>, result: T) -> Result<()> {
    given(name, place)?.write(result);
    Ok(())
}

/// A text, or nothing for a null pointer. Any other must point to a text that ends with a zero.
pub unsafe fn optional_text(name: &str, text: *const c_char) -> Result<Argument> {
    if text.is_null() {
        return Ok(Argument::Nothing);
    }
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(text) }.to_str();
    Ok(Argument::Text(text.map_err(|_| bad(name, "it is not UTF-8"))?.into()))
}

/// The same, for a text that must be there.
pub unsafe fn text(name: &str, text: *const c_char) -> Result<Argument> {
    given(name, (!text.is_null()).then_some(()))?;
    // SAFETY: the caller's promise.
    unsafe { optional_text(name, text) }
}

/// A file, which must be null or have this many bytes.
pub unsafe fn file<'a>(file: *const u8, size: usize) -> Result<&'a [u8]> {
    given("file", (!file.is_null()).then_some(()))?;
    if size > tetris_core::MAX_FILE_LEN {
        return Err(bad("size", "a file may have 64 MiB").into());
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts(file, size) })
}

/// Copies bytes to a buffer, which must be null or have this capacity.
pub unsafe fn fill(buffer: *mut u8, capacity: usize, bytes: &[u8]) -> Result<()> {
    given("buffer", (!buffer.is_null()).then_some(()))?;
    if capacity < bytes.len() {
        let cause = format_args!("it has {capacity} bytes, and needs {}", bytes.len());
        return Err(Status::ShortBuffer.because(bad("buffer", cause)));
    }
    // SAFETY: the caller's promise, and the check above.
    unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), buffer, bytes.len()) };
    Ok(())
}

/// The same for a file, with its size. A null buffer of no capacity asks for the size alone.
pub unsafe fn give_file(
    buffer: *mut u8,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
    file: &[u8],
) -> Result<()> {
    let is_a_question = buffer.is_null() && capacity == 0;
    given("buffer", (is_a_question || !buffer.is_null()).then_some(()))?;
    give("size", size, file.len())?;
    // SAFETY: the caller's promise.
    if is_a_question { Ok(()) } else { unsafe { fill(buffer, capacity, file) } }
}

/// One of the library's own words as an array that ends with a zero.
pub fn chars<const N: usize>(text: &str) -> [c_char; N] {
    let mut bytes = text.bytes().take(N - 1);
    std::array::from_fn(|_| bytes.next().unwrap_or(0) as c_char)
}
