//! The start that both formats share: what this is, under which rules, and from which state.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, VERSION, ensure};
use super::persist::Persist;
use super::tagged::LaterFields;
use super::value::Value;
use crate::board::Well;
use crate::game::Game;
use crate::rules::{Goal, Rules};

pub(super) const SAVED_GAME: [u8; 4] = *b"TCSG";
pub(super) const REPLAY: [u8; 4] = *b"TCRP";
#[cfg(feature = "playthrough")]
pub(super) const MATCH: [u8; 4] = *b"TCMT";
pub(super) const STATS: [u8; 4] = *b"TCST";
/// The ids of the later fields.
const WELL: u32 = 0;
pub(super) const PLAYTHROUGH: u32 = 1;

/// Whether it starts as a file of [`Game::save`] does.
#[cfg(feature = "playthrough")]
pub(crate) fn is_saved_game(file: &[u8]) -> bool {
    file.starts_with(&SAVED_GAME)
}

/// Writes the magic number and the version.
pub(super) fn write_magic(magic: [u8; 4], to: &mut Encoder<'_>) {
    to.bytes(&magic);
    to.bytes(&[VERSION]);
}

/// Reads the magic number, which must be one of these, and the version.
pub(super) fn read_magic(magics: &[[u8; 4]], from: &mut Decoder<'_>) -> Result<(), FormatError> {
    if !magics.contains(&from.bytes()?) {
        return Err(FormatError::WrongFormat);
    }
    match from.byte()? {
        0 => Err(FormatError::Invalid("version 0")),
        VERSION => Ok(()),
        newer => Err(FormatError::NewerVersion(newer)),
    }
}

/// Writes the magic number, the version, the rules' section and the game's.
pub(super) fn write_start<R: Persist>(
    magic: [u8; 4],
    rules: &Rules<'_>,
    game: &Game<R>,
    to: &mut Encoder<'_>,
) {
    write_start_with(magic, rules, &|_| {}, game, to);
}

/// The same, with more fields at the end of the rules' section.
pub(super) fn write_start_with<R: Persist>(
    magic: [u8; 4],
    rules: &Rules<'_>,
    fields: &dyn Fn(&mut Encoder<'_>),
    game: &Game<R>,
    to: &mut Encoder<'_>,
) {
    let fingerprint = rules.fingerprint();
    write_magic(magic, to);
    to.section(&|to| {
        to.bytes(&fingerprint.to_le_bytes());
        to.number(rules.name.len() as u64);
        to.bytes(rules.name.as_bytes());
        rules.start_level.write(to);
        rules.goal.write(to);
        to.later_field(WELL, &rules.well);
        fields(to);
    });
    to.section(&|to| game.write(to));
}

/// What a saved game or replay says about its rules.
pub(super) struct Header {
    fingerprint: u64,
    name: heapless::Vec<u8, { Rules::MAX_NAME }>,
    start_level: u32,
    goal: Goal,
    well: Well,
    /// It is the file of a playthrough, so an ending follows its records.
    pub has_ending: bool,
    pub has_mode: bool,
}

impl Header {
    /// Reads up to the game's section, if the magic number is one of these.
    pub fn read(magics: &[[u8; 4]], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        // The field of a playthrough starts with the length of its mode's name.
        let (header, has_mode) = Self::read_with(magics, from, |from| {
            let has_mode = from.byte()? > 0;
            from.skip_rest().map(|()| has_mode)
        })?;
        Ok(Self { has_mode: has_mode == Some(true), ..header })
    }

    /// The same, and what `read` makes of the field of a playthrough if there is one.
    pub fn read_with<T>(
        magics: &[[u8; 4]],
        from: &mut Decoder<'_>,
        read: impl FnOnce(&mut Decoder<'_>) -> Result<T, FormatError>,
    ) -> Result<(Self, Option<T>), FormatError> {
        read_magic(magics, from)?;
        from.section(|from| Self::read_content(from, read))
    }

    fn read_content<T>(
        from: &mut Decoder<'_>,
        read: impl FnOnce(&mut Decoder<'_>) -> Result<T, FormatError>,
    ) -> Result<(Self, Option<T>), FormatError> {
        let (fingerprint, mut name) = (u64::from_le_bytes(from.bytes()?), heapless::Vec::new());
        for _ in 0..u8::read(from)? {
            ensure(name.push(from.byte()?).is_ok(), "the name of the rules is too long")?;
        }
        let (start_level, goal) = (Value::read(from)?, Value::read(from)?);
        let mut later = LaterFields::new(from)?;
        let (well, playthrough) = (later.take(WELL)?, later.take_with(PLAYTHROUGH, read)?);
        later.finish()?;
        let has_ending = playthrough.is_some();
        let header =
            Self { fingerprint, name, start_level, goal, well, has_ending, has_mode: false };
        Ok((header, playthrough))
    }

    /// The revision of these rules that the game was played under.
    pub fn played_under<'a>(&self, rules: &Rules<'a>) -> Result<Rules<'a>, FormatError> {
        let mut revision = *rules;
        while revision.fingerprint() != self.fingerprint {
            revision = revision.earlier().ok_or(FormatError::WrongRules)?;
        }
        Ok(revision)
    }

    /// Nothing else here refers to the presets, so firmware links them only if it calls this.
    pub fn preset(&self) -> Result<Rules<'static>, FormatError> {
        let Self { start_level, goal, well, .. } = *self;
        let named =
            Rules::PRESETS.iter().find(|preset| self.name.iter().eq(preset.name.as_bytes()));
        named
            .and_then(|&preset| Rules { start_level, goal, ..preset }.with_well(well).ok())
            .filter(|rules| self.played_under(rules).is_ok())
            .ok_or(FormatError::CustomRules)
    }
}

impl Rules<'static> {
    /// The preset that a saved game or a replay names, with the start level, the goal and the well
    /// that it was played with, and every correction made since. The first 128 bytes are enough,
    /// except for a playthrough whose rules or mode make its header longer.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let rules = Rules::NES.with_start_level(18);
    /// let mut buffer = [0; 1024];
    /// let saved = Game::new(&rules, 7).save(&rules, &mut buffer)?;
    /// assert_eq!(Rules::from_header(saved)?, rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`FormatError::CustomRules`] if the rules had a name of their own, or differed from a preset
    /// in any other way that affects play. Or what is wrong with the header.
    pub fn from_header(bytes: &[u8]) -> Result<Self, FormatError> {
        Decoder::over(bytes, |from| Header::read(&[SAVED_GAME, REPLAY], from))?.preset()
    }
}
