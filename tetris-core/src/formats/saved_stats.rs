//! Saving statistics, and loading them.

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{BufferTooSmall, FormatError};
use super::header::{STATS, read_magic, write_magic};
use super::tagged::LaterFields;
use super::value::{Value, fields};
use crate::stats::Stats;

fields! { Stats { pieces, clears, spins, perfect_clears, longest_combo, attack, elapsed } }

impl Stats {
    /// Saves the statistics into the start of a buffer, and gives that part. 512 bytes are enough.
    ///
    /// They can follow a saved game in the same file, and are found again by its length under the
    /// same rules:
    ///
    /// ```
    /// # use tetris_core::{Game, Rules, Stats};
    /// # let (rules, stats) = (Rules::GUIDELINE, Stats::new());
    /// # let game = Game::new(&rules, 7);
    /// let file = [game.save(&rules, &mut [0; 1024])?, stats.save(&mut [0; 512])?].concat();
    ///
    /// let resumed: Game = Game::load(&rules, &file)?;
    /// assert_eq!(Stats::load(&file[resumed.saved_len(&rules)..])?, stats);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is too short. It is then unchanged.
    pub fn save<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], BufferTooSmall> {
        Encoder::fill(buffer, &|to| {
            write_magic(STATS, to);
            to.section(&|to| self.write(to));
        })
    }

    /// Loads what [`save`](Self::save) wrote. Bytes after its end are ignored.
    ///
    /// # Errors
    /// If the bytes are not whole and sound statistics.
    pub fn load(bytes: &[u8]) -> Result<Self, FormatError> {
        Decoder::over(bytes, |from| {
            read_magic(&[STATS], from)?;
            from.section(|from| {
                let stats = Self::read(from)?;
                LaterFields::new(from)?.finish().map(|()| stats)
            })
        })
    }
}
