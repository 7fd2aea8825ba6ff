use crate::board::Well;
use crate::error::{RulesError, const_try, require};
use crate::pieces::PieceSet;
use crate::randomizer::Deal;
use crate::rules::settings::Rules;
use crate::time::Span;

/// The pieces and the start of a game.
impl<'a> Rules<'a> {
    /// Names the rules. Saved games and replays carry the name; it does not affect play.
    ///
    /// ```
    /// # use tetris_core::{FormatError, Game, Rules};
    /// let rules = Rules::GUIDELINE.with_name("my sprint")?;
    /// let mut buffer = [0; 1024];
    /// let saved = Game::new(&rules, 7).save(&rules, &mut buffer)?;
    /// // It loads under the same rules by any name, but no preset has this one.
    /// assert_eq!(Game::load(&Rules::GUIDELINE, saved), Ok(Game::new(&rules, 7)));
    /// assert_eq!(Rules::from_header(saved), Err(FormatError::CustomRules));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is longer than 32 bytes.
    pub const fn with_name(self, name: &'a str) -> Result<Self, RulesError> {
        const_try!(require(name.len() <= Self::MAX_NAME, RulesError::NameTooLong));
        Ok(Self { name, ..self })
    }

    /// Sets the shapes, kicks, spawn positions and spin rule.
    ///
    /// Call this before [`with_well`](Self::with_well), which checks that they fit. A piece that is
    /// wider than the well is a block out.
    ///
    /// ```
    /// # use tetris_core::{Button, Field, Game, Kind, PieceSet, Rules, Sequence};
    /// let rules = Rules::GUIDELINE.with_pieces(PieceSet::NES);
    /// let mut game = Game::from_position(&rules, Field::EMPTY, Sequence::new(&[Kind::T])?);
    /// game.advance(&rules, Button::HardDrop.into());
    /// let expected = "
    ///     |....TTT...|
    ///     |.....T....|";
    /// assert_eq!(*game.field(), expected.parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_pieces(self, pieces: PieceSet<'a>) -> Self {
        let well_offset = (self.well.height() - Well::STANDARD.height()) as i8;
        Self { pieces: PieceSet { well_offset, ..pieces }, ..self }
    }

    /// Sets the size of the playfield. Pieces spawn as near to its middle, and as far above it, as
    /// they do in the standard well. Search with [`pieces`](Self::pieces), which knows that height.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules, Well};
    /// let four_wide = Rules::MODERN.with_well(Well::new(4, 20)?)?;
    /// assert_eq!(Game::new(&four_wide, 7).board().width(), 4);
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If a piece spawns wider than the well, or the debris is higher.
    pub const fn with_well(self, well: Well) -> Result<Self, RulesError> {
        const_try!(require(
            self.pieces.largest_preview().0 <= well.width(),
            RulesError::SpawnOutsideBoard
        ));
        Self { well, ..self }.with_pieces(self.pieces).with_debris(self.debris as u32)
    }

    /// Sets the randomizer of [`Game::new`](crate::Game::new).
    ///
    /// ```
    /// # use tetris_core::{Deal, Game, Kind, Rules};
    /// let rules = Rules::GUIDELINE.with_deal(Deal::BagOf(&[Kind::S, Kind::Z]))?;
    /// assert!(Game::new(&rules, 7).previews().all(|kind| kind == Kind::S || kind == Kind::Z));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is a bag of no pieces, or of more than 48.
    pub const fn with_deal(self, deal: Deal<'a>) -> Result<Self, RulesError> {
        const_try!(deal.check());
        Ok(Self { deal, ..self })
    }

    /// Sets how many coming pieces are shown.
    ///
    /// ```
    /// # use tetris_core::{Field, Game, Kind, Rules, Sequence};
    /// let rules = Rules::GUIDELINE.with_previews(2)?;
    /// let game = Game::from_position(&rules, Field::EMPTY, "TIOSZ".parse::<Sequence>()?);
    /// assert!(game.previews().eq([Kind::I, Kind::O]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that is more than 7.
    #[doc(alias = "next_queue")]
    pub const fn with_previews(self, count: usize) -> Result<Self, RulesError> {
        const_try!(require(count <= Self::MAX_PREVIEWS, RulesError::TooManyPreviews));
        Ok(Self { previews: count as u8, ..self })
    }

    /// Sets whether the place where the piece would land is shown.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let shows_ghost = |rules| Game::new(&rules, 7).view(&rules).to_string().contains(':');
    /// assert!(shows_ghost(Rules::NES.with_ghost(true)));
    /// assert!(!shows_ghost(Rules::NES));
    /// ```
    #[must_use]
    pub const fn with_ghost(self, ghost: bool) -> Self {
        Self { ghost, ..self }
    }

    /// Makes [`Game::new`](crate::Game::new) start on rows of [debris](crate::Field::debris).
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let rules = Rules::GUIDELINE.with_debris(9)?;
    /// assert_eq!(Game::new(&rules, 7).board().height(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that is more than the visible rows of the well.
    #[doc(alias = "cheese")]
    pub const fn with_debris(self, rows: u32) -> Result<Self, RulesError> {
        const_try!(require(rows <= self.well.height() as u32, RulesError::TooMuchDebris));
        Ok(Self { debris: rows as u8, ..self })
    }

    /// Sets the length of one step. All other times stay as they are, so the game feels the same.
    ///
    /// ```
    /// # use tetris_core::{Game, Input, Rules, Span};
    /// let rules = Rules::GUIDELINE.with_tick(Span::hertz(240))?;
    /// let mut game = Game::new(&rules, 7);
    /// // Level 1 is still one row a second.
    /// let first_fall = (1..999).find(|_| game.advance(&rules, Input::NONE).rows_fallen() > 0);
    /// assert_eq!(first_fall, Some(240));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is zero.
    pub const fn with_tick(self, tick: Span) -> Result<Self, RulesError> {
        const_try!(require(!tick.is_zero(), RulesError::ZeroTick));
        Ok(Self { tick, ..self })
    }
}
