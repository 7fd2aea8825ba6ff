//! The file of a playthrough. `docs/formats.md` specifies it.

use alloc::string::ToString;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::error::PlaythroughError;
use super::mode::Mode;
use super::play::Playthrough;
use super::saved_mode::{read_mode, saved};
use super::start::{Start, State, rules_of};
use crate::formats::{Ending, FormatError, Head, Opening, Transcript};
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;
use crate::rules_file;

/// The most bytes that a file may have: 64 MiB. A day of fast play takes about 11 MiB.
pub const MAX_FILE_LEN: usize = 64 << 20;

impl<M: Mode> Playthrough<M> {
    /// The file: the rules, the mode, the replay, the game, the statistics and your own bytes, all
    /// under checksums. It can be [loaded](Self::load), [played back](crate::Playback) and
    /// [verified](crate::Verifier).
    ///
    /// # Errors
    /// If the file would have more than 64 MiB or its rules more than 256 KiB, or the mode's state
    /// would not come back from it as it is.
    pub fn save(&self) -> Result<Vec<u8>, PlaythroughError> {
        let State { game, stats, mode } = &self.now;
        let mut file = Vec::new();
        self.begin_file(&mut file)?.finish(&self.log, game, &mut file);
        let user_data = self.user_data().into();
        Ending { mode: saved(mode)?, user_data, stats: stats.clone() }.write(game, &mut file);
        check_len(file.len())?;
        Ok(file)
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

    /// Goes on from the file of a playthrough, whose head has been read.
    pub(super) fn read(
        head: Head,
        mut opening: Opening<impl Iterator<Item = u8>>,
    ) -> Result<Self, PlaythroughError> {
        let start = read_start(head, &mut opening)?;
        let (log, digest, mut rest) = opening.log()?;
        let (now, user_data) = read_ending(&mut rest, &start.rules)?;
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
    if len <= MAX_FILE_LEN { Ok(()) } else { Err(PlaythroughError::TooLarge) }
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
    bytes: &mut impl Iterator<Item = u8>,
    given: &OwnedRules,
) -> Result<(State<M>, Vec<u8>), PlaythroughError> {
    Ending::read(bytes, |Ending { mode, user_data, stats }, read_game| {
        let mode = read_mode(mode)?;
        Ok((State { game: read_game(&rules_of(&mode, given)?)?, stats, mode }, user_data))
    })
}
