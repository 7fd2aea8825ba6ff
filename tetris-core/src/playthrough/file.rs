//! Saving a playthrough, and loading it. `docs/formats.md` specifies the file.

use alloc::string::ToString;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::de::value::{Error as ValueError, UnitDeserializer};

use super::error::PlaythroughError;
use super::mode::Mode;
use super::play::Playthrough;
use super::start::{Start, State, rules_of};
use crate::formats::{Ending, FormatError, Head, Opening, SavedMode, Transcript};
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;
use crate::rules_file;

const MAX_LEN: usize = 64 << 20;

impl<M: Mode> Playthrough<M> {
    /// The file: the rules, the mode, the replay, the game, the statistics and your own bytes, all
    /// under checksums. It can be [loaded](Self::load), [played back](crate::Playback) and
    /// [verified](crate::Verifier).
    ///
    /// # Errors
    /// If the file would have more than 64 MiB or its rules more than 256 KiB, or the mode's state
    /// would not come back from it as it is.
    pub fn save(&self) -> Result<Vec<u8>, PlaythroughError> {
        let (State { game, stats, mode }, mut file) = (&self.now, Vec::new());
        self.begin_file(&mut file)?.finish(&self.log, game, &mut file);
        let (mode, user_data) = (saved(mode)?, self.user_data().into());
        Ending { mode, user_data, stats: stats.clone() }.write(game, &mut file);
        check_len(file.len()).map(|()| file)
    }

    /// The bytes of the file that are new since the last call, for a spectator or for a recording that
    /// survives a crash. Together they are the start of what [`save`](Self::save) gives, and the rest of
    /// that completes them.
    ///
    /// A clone remembers what had been given when it was made. Under undo or rollback, stream only a
    /// playthrough that will not be taken back.
    ///
    /// ```
    /// # use tetris_core::{Button, Playthrough, Rules};
    /// let mut play = Playthrough::new(Rules::MODERN, 7);
    /// let mut sent = play.stream()?;
    /// play.tick(Button::HardDrop.into());
    /// sent.extend(play.stream()?);
    /// assert!(play.save()?.starts_with(&sent));
    /// # Ok::<(), tetris_core::PlaythroughError>(())
    /// ```
    ///
    /// # Errors
    /// Only the first call can fail, for its rules or its mode as `save` would.
    pub fn stream(&mut self) -> Result<Vec<u8>, PlaythroughError> {
        let mut bytes = Vec::new();
        let mut transcript = self.streamed.map_or_else(|| self.begin_file(&mut bytes), Ok)?;
        self.log.flush();
        transcript.catch_up(&self.log, &mut bytes);
        self.streamed = Some(transcript);
        Ok(bytes)
    }

    /// Goes on from a file, whose replay then grows further. The type says which mode you expect.
    ///
    /// It checks every checksum, but plays nothing, so only a [`Verifier`](crate::Verifier) can tell
    /// whether the game is true. The game keeps the [revision](Rules::revision) of the rules that it
    /// began with, since its replay depends on that. Bytes after the end are ignored.
    ///
    /// # Errors
    /// If the file has more than 64 MiB, is not whole and sound, or is of another mode.
    pub fn load(file: &[u8]) -> Result<Self, PlaythroughError> {
        check_len(file.len())?;
        let mut opening = Opening::read(file.iter().copied())?;
        let head = opening.head.take().ok_or(PlaythroughError::PlainReplay)?;
        let start = read_start(head, &mut opening)?;
        let (log, digest, rest) = opening.log()?;
        let rest = file.get(file.len() - rest.len()..).unwrap_or_default();
        let (now, user_data) = read_ending(rest, &start.rules)?;
        if now.game.digest() != digest {
            return Err(FormatError::WrongResult.into());
        }
        let mut play = Self::at(now, start)?;
        play.log = log;
        play.set_user_data(&user_data);
        Ok(play)
    }

    fn begin_file(&self, file: &mut Vec<u8>) -> Result<Transcript, PlaythroughError> {
        let Start { rules, seed, state: State { game, stats, mode } } = Arc::as_ref(&self.start);
        let (revision, text) = (rules.get().revision(), rules.to_string());
        rules_file::check_len(&text).map_err(PlaythroughError::Rules)?;
        let head =
            Head { revision, rules: text, seed: *seed, mode: saved(mode)?, stats: stats.clone() };
        Ok(head.begin(&rules_of(mode, rules)?, game, file))
    }
}

pub(super) fn check_len(len: usize) -> Result<(), PlaythroughError> {
    if len <= MAX_LEN { Ok(()) } else { Err(PlaythroughError::TooLarge) }
}

fn saved<M: Mode>(mode: &M) -> Result<SavedMode, PlaythroughError> {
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
        _ => cbor4ii::serde::from_slice(&state).ok(),
    };
    mode.filter(|mode: &M| mode.name() == name).ok_or(PlaythroughError::OtherMode(name))
}

pub(super) fn read_start<M: Mode>(
    Head { revision, rules, seed, mode, stats }: Head,
    opening: &mut Opening<impl Iterator<Item = u8>>,
) -> Result<Start<M>, PlaythroughError> {
    if revision > Rules::GUIDELINE.revision() {
        return Err(FormatError::NewerVersion(1).into());
    }
    let mode = read_mode(mode)?;
    let rules = rules_file::read(&rules, revision).map_err(PlaythroughError::Rules)?;
    let game = opening.game(&rules_of(&mode, &rules)?)?;
    Ok(Start { rules, seed, state: State { game, stats, mode } })
}

/// The state as it was saved, and the user's own bytes.
pub(super) fn read_ending<M: Mode>(
    bytes: &[u8],
    given: &OwnedRules,
) -> Result<(State<M>, Vec<u8>), PlaythroughError> {
    Ending::read(bytes, |Ending { mode, user_data, stats }, read_game| {
        let mode = read_mode(mode)?;
        Ok((State { game: read_game(&rules_of(&mode, given)?)?, stats, mode }, user_data))
    })
}
