//! How the frozen formats grow: fields with an id and a length.
//!
//! They follow the bytes of version 1 in a section, in rising order of id, and each is left out at
//! its default. So a game that uses nothing new keeps its bytes and its digest. An extended record
//! of a replay holds one too.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, UNKNOWN_ID, ensure};
use super::value::Value;

impl Encoder<'_> {
    /// Writes a field, unless it has its default.
    pub(super) fn later_field<T: Value + Default + PartialEq>(&mut self, id: u32, value: &T) {
        if *value != T::default() {
            self.field(id, value);
        }
    }

    pub(super) fn field(&mut self, id: u32, value: &impl Value) {
        id.write(self);
        self.with_length(&|to| value.write(to));
    }
}

/// Reads the fields at the end of a section. Ask for each in rising order of id, then finish.
pub(super) struct LaterFields<'a, 'b> {
    from: &'a mut Decoder<'b>,
    next_id: Option<u32>,
}

impl<'a, 'b> LaterFields<'a, 'b> {
    pub fn new(from: &'a mut Decoder<'b>) -> Result<Self, FormatError> {
        Ok(Self { next_id: next_id(from)?, from })
    }

    /// The field with this id, or its default if it was left out.
    pub fn take<T: Value + Default + PartialEq>(&mut self, id: u32) -> Result<T, FormatError> {
        let value = self.take_with(id, T::read)?;
        ensure(value != Some(T::default()), "a field is written at its default")?;
        Ok(value.unwrap_or_default())
    }

    /// What `read` makes of the field with this id, if it is there.
    pub fn take_with<T>(
        &mut self,
        id: u32,
        read: impl FnOnce(&mut Decoder<'_>) -> Result<T, FormatError>,
    ) -> Result<Option<T>, FormatError> {
        if self.next_id != Some(id) {
            return Ok(None);
        }
        let value = self.from.with_length(|from| read(from))?;
        self.next_id = next_id(self.from)?;
        ensure(self.next_id.is_none_or(|next| next > id), "fields are out of order")?;
        Ok(Some(value))
    }

    /// A field that nobody asked for is a later release's. The game would not be whole without it.
    pub fn finish(self) -> Result<(), FormatError> {
        if self.next_id.is_none() {
            return Ok(());
        }
        // What lacks even a length is no field of any release.
        self.from.with_length(Decoder::skip_rest)?;
        Err(UNKNOWN_ID)
    }
}

fn next_id(from: &mut Decoder<'_>) -> Result<Option<u32>, FormatError> {
    from.has_more().then(|| u32::read(from)).transpose()
}

#[cfg(test)]
mod tests {
    use super::super::crc::Crc;
    use super::*;

    /// A state as a later release might have it: a byte of version 1, and the fields 3 and 200.
    type State = (u8, u16, bool);

    fn section(content: &dyn Fn(&mut Encoder<'_>)) -> Vec<u8> {
        let mut bytes = Vec::new();
        Encoder::new(Crc::START, &mut |part| bytes.extend(part)).section(content);
        bytes
    }

    fn written((old, third, last): State) -> Vec<u8> {
        section(&|to| {
            old.write(to);
            to.later_field(3, &third);
            to.later_field(200, &last);
        })
    }

    fn read(content: &[u8]) -> Result<State, FormatError> {
        Decoder::over(&section(&|to| to.bytes(content)), |from| {
            from.section(|from| {
                let (old, mut later) = (u8::read(from)?, LaterFields::new(from)?);
                let state = (old, later.take(3)?, later.take(200)?);
                later.finish().map(|()| state)
            })
        })
    }

    #[test]
    fn a_field_is_an_id_a_length_and_its_value_and_is_left_out_at_its_default() {
        let states: [(State, &[u8]); 4] = [
            ((9, 0, false), &[9]),
            ((9, 300, false), &[9, 3, 2, 0xAC, 2]),
            ((9, 0, true), &[9, 0xC8, 1, 1, 1]),
            ((9, 5, true), &[9, 3, 1, 5, 0xC8, 1, 1, 1]),
        ];
        for (state, content) in states {
            assert_eq!(written(state), section(&|to| to.bytes(content)));
            assert_eq!(read(content), Ok(state));
        }
    }

    #[test]
    fn an_unknown_id_anywhere_among_the_fields_needs_a_newer_release() {
        for content in [&[9, 2, 0, 3, 1, 5][..], &[9, 3, 1, 5, 4, 2, 7, 7], &[9, 0xC9, 1, 0]] {
            assert_eq!(read(content), Err(FormatError::NewerVersion(1)), "{content:?}");
        }
    }

    #[test]
    fn a_state_has_only_one_form() {
        let faults: [(&[u8], &str); 6] = [
            (&[9, 3, 1, 0], "a field is written at its default"),
            (&[9, 3, 1, 5, 3, 1, 6], "fields are out of order"),
            (&[9, 0xC8, 1, 1, 1, 3, 1, 5], "fields are out of order"),
            (&[9, 3, 2, 5, 0], "a section is too long"),
            (&[9, 3, 1, 0xAC, 2], "a section is too short"),
            (&[9, 3, 2, 5], "a section is too short"),
        ];
        for (content, cause) in faults {
            assert_eq!(read(content), Err(FormatError::Invalid(cause)), "{content:?}");
        }
    }
}
