//! What can go wrong with a saved game or a replay.

use core::{convert::Infallible, fmt};

use crate::game::EditError;

/// Why a saved game or a replay was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FormatError {
    /// The magic number is not that of the format that was asked for.
    WrongFormat,
    /// Only a later release can read the data. It has this version, or is of version 1 with a
    /// field or a record that was added later.
    NewerVersion(u8),
    /// The data stops before its end. A [`Replay`](crate::Replay) has then played up to the cut.
    Incomplete,
    /// A checksum does not match.
    Damaged,
    /// The game was played under other rules.
    WrongRules,
    /// The rules are not those of a preset, so the reader must supply them.
    CustomRules,
    /// The game has another type of randomizer or generator.
    WrongRandomizer,
    /// A value is one that no game has. The text says which, and is for people only.
    Invalid(&'static str),
    /// The replay is longer than the limit, which is this many ticks.
    TooLong(u64),
    /// The replay has more edits than the limit, which is this many.
    TooManyEdits(u64),
    /// The inputs of the replay do not lead to the state that it claims.
    WrongResult,
    /// The replay does not start as the new game of the seed that was dealt.
    WrongStart,
    /// The replay of a game for one player receives garbage.
    OutsideGarbage,
    /// The replay has an edit that the reader does not [allow](crate::Replay::with_edits), with this
    /// [name](crate::Edit::name).
    EditNotAllowed(&'static str),
    /// The replay has an edit that the game refuses.
    BadEdit(EditError),
    /// It is the file of a playthrough, and does not play as recorded without its mode.
    NeedsMode,
    /// The game was played before a correction to the server's rules, under this
    /// [revision](crate::Rules::revision).
    EarlierRevision(u32),
    /// The game is lost, or stops, before its goal.
    UnmetGoal,
    /// This part of the player's handling is outside the server's
    /// [limits](crate::Policy::with_handling_limits).
    HandlingTooFast(&'static str),
    /// The replay goes on after the game is over.
    AfterTheEnd,
    /// The file has bytes after its end, or records that add nothing to the game.
    ExtraBytes,
}

pub(super) const VERSION: u8 = 1;
/// The error for a field or an extended record that this release does not know.
pub(super) const UNKNOWN_ID: FormatError = FormatError::NewerVersion(VERSION);

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongFormat => f.write_str("it is another kind of file"),
            Self::NewerVersion(VERSION) => f.write_str("a part of the data needs a newer release"),
            Self::NewerVersion(version) => {
                write!(f, "format version {version} needs a newer release")
            }
            Self::Incomplete => f.write_str("incomplete: the data is cut short"),
            Self::Damaged => f.write_str("damaged: a checksum does not match"),
            Self::WrongRules => f.write_str("the game was played under other rules"),
            Self::CustomRules => f.write_str("the game's rules are not those of a preset"),
            Self::WrongRandomizer => f.write_str("the game has another type of randomizer"),
            Self::Invalid(what) => write!(f, "invalid: {what}"),
            Self::TooLong(limit) => write!(f, "the replay is over the limit of {limit} ticks"),
            Self::TooManyEdits(limit) => write!(f, "the replay is over the limit of {limit} edits"),
            Self::WrongResult => f.write_str("the inputs do not lead to the recorded result"),
            Self::WrongStart => f.write_str("not the new game of that seed"),
            Self::OutsideGarbage => f.write_str("the replay of a solo game receives garbage"),
            Self::EditNotAllowed(name) => {
                write!(f, "the replay has an edit that is not allowed: {name}")
            }
            Self::NeedsMode => f.write_str("the game has a mode, which this reader cannot run"),
            Self::BadEdit(error) => write!(f, "the replay has an impossible edit: {error}"),
            Self::EarlierRevision(revision) => write!(
                f,
                "the game was played under revision {revision} of rules that were corrected since"
            ),
            Self::UnmetGoal => f.write_str("the game has not met its goal"),
            Self::HandlingTooFast(part) => write!(f, "the player's {part} is outside the limits"),
            Self::AfterTheEnd => f.write_str("the replay goes on after the game is over"),
            Self::ExtraBytes => f.write_str("the file has bytes that are no part of the game"),
        }
    }
}

impl core::error::Error for FormatError {}

/// `Ok` if the condition holds.
pub(super) const fn ensure(condition: bool, otherwise: &'static str) -> Result<(), FormatError> {
    if condition { Ok(()) } else { Err(FormatError::Invalid(otherwise)) }
}

/// Why a replay could not be opened, or could not go on.
///
/// `E` is the error of the source. The default suits bytes in memory, which cannot fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReplayError<E = Infallible> {
    /// Its bytes were refused.
    Format(FormatError),
    /// Its source failed.
    Source(E),
}

#[cfg(feature = "playthrough")]
impl ReplayError {
    /// Bytes in memory cannot fail as a source.
    pub(crate) fn into_cause(self) -> FormatError {
        let Self::Format(cause) = self;
        cause
    }
}

impl<E> From<FormatError> for ReplayError<E> {
    fn from(error: FormatError) -> Self {
        Self::Format(error)
    }
}

impl<E: fmt::Display> fmt::Display for ReplayError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(error) => error.fmt(f),
            Self::Source(error) => write!(f, "cannot read the replay: {error}"),
        }
    }
}

impl<E: fmt::Debug + fmt::Display> core::error::Error for ReplayError<E> {}

/// What is to be saved does not fit into its buffer. [`Game::saved_len`](crate::Game::saved_len) tells
/// how much room a game needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferTooSmall {
    pub(super) needed: usize,
}

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the buffer is too small: it needs {} bytes", self.needed)
    }
}

impl core::error::Error for BufferTooSmall {}
