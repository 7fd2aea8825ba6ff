//! Going on from a file of any kind and any release.

use super::bare_files::resume_saved_game;
use super::error::PlaythroughError;
use super::file::{check_len, expect_seats, open};
use super::play::Playthrough;
use super::playback::Playback;
use crate::formats::is_saved_game;
use crate::modes::Mode;
use crate::rules::Rules;

impl<M: Mode> Playthrough<M> {
    /// Goes on from a file, whose replay then grows further. The type says which mode you expect.
    ///
    /// It checks every checksum, but only a [`Verifier`](crate::Verifier) can tell whether the game is
    /// true. The game keeps the [revision](Rules::revision) of the rules that it began with, since its
    /// replay depends on that. Bytes after the end are ignored.
    ///
    /// It also opens a game that [`Game::save`](crate::Game::save) wrote, and plays a replay of a
    /// [`Recorder`](crate::Recorder) to its end, if their rules are a preset's.
    ///
    /// # Errors
    /// If the file has more than 64 MiB, is not whole and sound, or is of another mode or of a match.
    pub fn load(file: &[u8]) -> Result<Self, PlaythroughError> {
        Self::load_with(file, None)
    }

    /// The same, with the rules for a file of `Game::save` or of a `Recorder`, which holds only their
    /// fingerprint. The file of a playthrough has its own.
    ///
    /// # Errors
    /// Those of [`load`](Self::load), and [`FormatError::WrongRules`](crate::FormatError::WrongRules).
    pub fn load_under(rules: &Rules<'_>, file: &[u8]) -> Result<Self, PlaythroughError> {
        Self::load_with(file, Some(rules))
    }

    fn load_with(file: &[u8], rules: Option<&Rules<'_>>) -> Result<Self, PlaythroughError> {
        check_len(file.len())?;
        if is_saved_game(file) {
            return resume_saved_game(file, rules);
        }
        let mut opening = open(file)?;
        expect_seats(&opening, 1)?;
        if let Some(head) = opening.head.take() {
            return Self::read(head, opening);
        }
        let mut playback = Playback::open_with(file, rules)?;
        while playback.advance()?.is_some() {}
        Ok(playback.take_over())
    }
}
