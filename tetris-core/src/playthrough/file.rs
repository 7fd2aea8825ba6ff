//! The file of a playthrough. `docs/specification.md` specifies it.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::error::PlaythroughError;
use super::play::Playthrough;
use super::saved_mode::{read_running, save_running};
use super::start::{Start, State, rules_of};
use crate::error::require;
use crate::formats::{Ending, FormatError, Head, Opening, Tape, Transcript};
use crate::modes::Mode;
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
        let mut file = Vec::new();
        begin_file(&self.start, 0, &mut file)?.finish(&self.log, self.game().digest(), &mut file);
        write_ending(&self.now, self.user_data(), streamed_len(self.streamed), &mut file)?;
        check_len(file.len())?;
        Ok(file)
    }

    /// The bytes of the file that are new since the last call, for a spectator or for a recording that
    /// survives a crash. Together they are the start of what [`save`](Self::save) gives, and the rest of
    /// that completes them. A spectator who joins late opens what `save` gives, and goes on with the next
    /// of these.
    ///
    /// A clone remembers what had been given when it was made. Under undo or rollback, stream only a
    /// playthrough that will not be taken back. One that was [loaded](Self::load) streams from the start
    /// of the file again, so its spectators have to open that anew.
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
        let transcript = match &mut self.streamed {
            Some(transcript) => transcript,
            none => none.insert(begin_file(&self.start, 0, &mut bytes)?),
        };
        transcript.stream(&mut self.log, &mut bytes);
        Ok(bytes)
    }

    /// Goes on from the file of a playthrough, whose head has been read.
    pub(super) fn read(head: Head, mut opening: Opening) -> Result<Self, PlaythroughError> {
        let start = read_start(head, &mut opening)?;
        let (log, digest, mut rest) = opening.log()?;
        let ending = read_ending(&mut rest, &start.rules)?;
        require(ending.state.game.digest() == digest, FormatError::WrongResult)?;
        let mut play = Self::at(ending.state, start)?;
        play.log = log;
        play.set_user_data(&ending.user_data);
        Ok(play)
    }
}

pub(super) fn check_len(len: usize) -> Result<(), PlaythroughError> {
    if len <= MAX_FILE_LEN { Ok(()) } else { Err(PlaythroughError::TooLarge) }
}

pub(super) fn open(file: &[u8]) -> Result<Opening, PlaythroughError> {
    check_len(file.len())?;
    Ok(Opening::read(file)?)
}

/// Refuses a file that has not just this many seats.
pub(super) fn expect_seats(opening: &Opening, seats: usize) -> Result<(), PlaythroughError> {
    let found = opening.seats.unwrap_or(1);
    if found == seats {
        Ok(())
    } else {
        Err(PlaythroughError::WrongSeats { found, expected: Some(seats) })
    }
}

/// `seats` is zero for a game alone.
pub(super) fn begin_file<M: Mode>(
    start: &Start<M>,
    seats: usize,
    file: &mut Vec<u8>,
) -> Result<Transcript, PlaythroughError> {
    let State { game, stats, mode } = &start.state;
    let head = Head {
        revision: start.rules.get().revision(),
        rules: start.rules.to_string(),
        seed: start.seed,
        mode: save_running(mode)?,
        stats: stats.clone(),
        seats,
    };
    rules_file::check_len(&head.rules).map_err(PlaythroughError::Rules)?;
    Ok(head.begin(&rules_of(mode, &start.rules)?, game, file))
}

pub(super) fn read_start<M: Mode>(
    Head { revision, rules, seed, mode, stats, .. }: Head,
    opening: &mut Opening,
) -> Result<Start<M>, PlaythroughError> {
    require(revision <= Rules::GUIDELINE.revision(), FormatError::NewerVersion(1))?;
    let rules = rules_file::read(&rules, revision).map_err(PlaythroughError::Rules)?;
    let mode = read_running(mode, &rules)?;
    let game = opening.game(&rules_of(&mode, &rules)?)?;
    Ok(Start { rules, seed, state: State { game, stats, mode } })
}

pub(super) fn streamed_len(streamed: Option<Transcript>) -> u32 {
    streamed.map_or(0, |transcript| transcript.file_len() as u32)
}

pub(super) fn write_ending<M: Mode>(
    State { game, stats, mode }: &State<M>,
    user_data: &[u8],
    streamed: u32,
    file: &mut Vec<u8>,
) -> Result<(), PlaythroughError> {
    let user_data = user_data.into();
    Ending { mode: save_running(mode)?, user_data, stats: stats.clone(), streamed }
        .write(game, file);
    Ok(())
}

/// What a file says of its game at the end.
pub(super) struct Saved<M> {
    pub state: State<M>,
    pub user_data: Vec<u8>,
    pub streamed: u32,
}

pub(super) fn read_ending<M: Mode>(
    bytes: &mut Tape,
    given: &OwnedRules,
) -> Result<Saved<M>, PlaythroughError> {
    Ending::read(bytes, |Ending { mode, user_data, stats, streamed }, read_game| {
        let mode = read_running(mode, given)?;
        let game = read_game(&rules_of(&mode, given)?)?;
        Ok(Saved { state: State { game, stats, mode }, user_data, streamed })
    })
}
