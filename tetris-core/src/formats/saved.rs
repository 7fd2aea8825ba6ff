//! Saving a game to a slice, and loading it.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{BufferTooSmall, FormatError};
use super::header::{Header, SAVED_GAME, write_start};
use super::persist::Persist;
use super::state::read_game;
use crate::game::Game;
use crate::rules::Rules;

impl<R: Persist> Game<R> {
    /// How many bytes [`save`](Self::save) needs now. With a built-in randomizer and generator
    /// that is never more than 1,024, but for a [`Sequence`](crate::Sequence) of over 50 pieces in a
    /// game with [later fields](crate::manual::specification#later-fields). That may need 200 more.
    pub fn saved_len(&self, rules: &Rules<'_>) -> usize {
        Encoder::measure(&|to| write_start(SAVED_GAME, rules, self, to)).0
    }

    /// Saves the game into the start of a buffer, and gives that part.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let game = Game::new(&Rules::GUIDELINE, 7);
    /// let mut buffer = [0; 1024];
    /// let saved = game.save(&Rules::GUIDELINE, &mut buffer)?;
    /// assert_eq!(Game::load(&Rules::GUIDELINE, saved), Ok(game));
    /// # Ok::<(), tetris_core::BufferTooSmall>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is shorter than [`saved_len`](Self::saved_len). It is then unchanged.
    pub fn save<'b>(
        &self,
        rules: &Rules<'_>,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], BufferTooSmall> {
        Encoder::fill(buffer, &|to| write_start(SAVED_GAME, rules, self, to))
    }

    /// Loads a saved game. Bytes after its end are ignored, so a whole page of flash will do.
    ///
    /// [`Rules::from_header`] finds the rules, if they are a preset's. A game that was saved
    /// before a correction to its rules goes on under the corrected ones.
    ///
    /// ```
    /// # use tetris_core::{FormatError, Game, Rules};
    /// let game = Game::new(&Rules::NES, 7);
    /// let mut flash = [0xFF; 4096];
    /// game.save(&Rules::NES, &mut flash)?;
    /// assert_eq!(Game::load(&Rules::NES, &flash), Ok(game));
    /// assert_eq!(<Game>::load(&Rules::MODERN, &flash), Err(FormatError::WrongRules));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the bytes are not a whole and sound saved game, of these rules and this randomizer.
    pub fn load(rules: &Rules<'_>, bytes: &[u8]) -> Result<Self, FormatError> {
        Decoder::over(bytes, |from| {
            Header::read(&[SAVED_GAME], from)?.played_under(rules)?;
            read_game(rules, from)
        })
    }
}
