//! The state of a mode as CBOR, in which fields have names.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::convert::Infallible;

use cbor4ii::core::dec::{Read, Reference};
use cbor4ii::core::utils::SliceReader;
use cbor4ii::serde::Deserializer;
use serde::de::value::{Error as ValueError, UnitDeserializer};

use super::error::PlaythroughError;
use super::running::Running;
use crate::formats::SavedMode;
use crate::modes::Mode;
use crate::owned_rules::OwnedRules;

/// What a struct without fields is written as, and what one with fields is if all are left out.
const EMPTY_ARRAY: u8 = 0x80;
const EMPTY_MAP: u8 = 0xA0;
/// Each unit struct that has gained fields costs one more reading of the state.
const MOST_GROWN_UNITS: usize = 32;

pub(super) fn save_running<M: Mode>(mode: &Running<M>) -> Result<SavedMode, PlaythroughError> {
    if mode.named.is_some() { saved(&mode.named) } else { saved(&mode.own) }
}

/// The state is that of the mode which the rules name, if it has that name.
pub(super) fn read_running<M: Mode>(
    saved: SavedMode,
    rules: &OwnedRules,
) -> Result<Running<M>, PlaythroughError> {
    if rules.mode().is_none_or(|named| named.name() != saved.name) {
        return Ok(Running { named: None, own: read_mode(saved)? });
    }
    let own = read_mode(SavedMode::default());
    let own = own.map_err(|_| PlaythroughError::OtherMode(saved.name.clone()))?;
    Ok(Running { named: read_mode(saved)?, own })
}

pub(super) fn saved<M: Mode>(mode: &M) -> Result<SavedMode, PlaythroughError> {
    if mode.name().is_empty() {
        return Ok(SavedMode::default());
    }
    let state = cbor4ii::serde::to_vec(Vec::new(), mode);
    let state = state.map_err(|error| PlaythroughError::UnsavedMode(error.to_string()))?;
    let saved = SavedMode { name: mode.name().into(), state };
    if read_mode::<M>(saved.clone()).as_ref() != Ok(mode) {
        return Err(PlaythroughError::UnsavedMode(
            "its state would not be read back as it is".into(),
        ));
    }
    Ok(saved)
}

pub(super) fn read_mode<M: Mode>(
    SavedMode { name, state }: SavedMode,
) -> Result<M, PlaythroughError> {
    // Both `()` and `None` are read from a unit.
    let mode = match name.as_str() {
        "" => M::deserialize(UnitDeserializer::<ValueError>::new()).ok(),
        _ => read_state(state),
    };
    mode.filter(|mode: &M| mode.name() == name).ok_or(PlaythroughError::OtherMode(name))
}

/// Where the reader stumbles over a unit struct that has since gained fields, it tries again with a
/// struct whose fields are all left out.
fn read_state<M: Mode>(mut state: Vec<u8>) -> Option<M> {
    for _ in 0..=MOST_GROWN_UNITS {
        let mut from = Deserializer::new(Counted { bytes: SliceReader::new(&state), read: 0 });
        if let Ok(mode) = M::deserialize(&mut from) {
            return Some(mode);
        }
        let last_read = from.into_inner().read.checked_sub(1)?;
        *state.get_mut(last_read).filter(|byte| **byte == EMPTY_ARRAY)? = EMPTY_MAP;
    }
    None
}

/// A reader that tells how far it has got.
struct Counted<'a> {
    bytes: SliceReader<'a>,
    read: usize,
}

impl<'a> Read<'a> for Counted<'a> {
    type Error = Infallible;

    fn fill<'b>(&'b mut self, want: usize) -> Result<Reference<'a, 'b>, Infallible> {
        self.bytes.fill(want).map_err(|never| match never {})
    }

    fn advance(&mut self, bytes: usize) {
        self.read = self.read.saturating_add(bytes);
        self.bytes.advance(bytes);
    }

    fn step_in(&mut self) -> bool {
        self.bytes.step_in()
    }

    fn step_out(&mut self) {
        self.bytes.step_out();
    }
}
