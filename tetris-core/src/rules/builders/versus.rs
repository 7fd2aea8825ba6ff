use crate::error::{RulesError, const_try, require};
use crate::rules::settings::Rules;
use crate::scoring::Attack;
use crate::time::Span;

/// Versus.
impl<'a> Rules<'a> {
    /// Sets the attack table.
    ///
    /// ```
    /// # use tetris_core::{Attack, Button, Game, Kind, Rules, Sequence, Spin};
    /// let rules = Rules::MODERN.with_attack(Attack::NONE.with_lines(Spin::None, &[0, 3]));
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, Sequence::new(&[Kind::I])?);
    /// assert_eq!(game.advance(&rules, Button::HardDrop.into()).lock().unwrap().sent(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_attack(self, attack: Attack<'a>) -> Self {
        Self { attack, ..self }
    }

    /// Sets how many rows of garbage enter after one lock. The rest waits.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let rules = Rules::MODERN.with_garbage_cap(2)?;
    /// let mut game = Game::new(&rules, 7);
    /// game.receive_garbage(5);
    /// assert_eq!(game.advance(&rules, Button::HardDrop.into()).garbage_entered(), 2);
    /// assert_eq!(game.pending_garbage(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that is zero.
    pub const fn with_garbage_cap(self, rows: u32) -> Result<Self, RulesError> {
        const_try!(require(rows > 0, RulesError::ZeroGarbageCap));
        Ok(Self { garbage_cap: rows, ..self })
    }

    /// Sets whether garbage enters after any lock, or only after one that clears nothing.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules, Sequence};
    /// let field = "
    ///     |#.........|
    ///     |###....###|";
    /// for (on, rows) in [(false, 0), (true, 3)] {
    ///     let rules = Rules::MODERN.with_garbage_after_clears(on);
    ///     let mut game = Game::from_position(&rules, field.parse()?, "IO".parse::<Sequence>()?);
    ///     game.receive_garbage(3);
    ///     assert_eq!(game.advance(&rules, Button::HardDrop.into()).garbage_entered(), rows);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_garbage_after_clears(self, on: bool) -> Self {
        Self { garbage_after_clears: on, ..self }
    }

    /// Sets the chance, in percent, that the hole moves to another column between two rows of an
    /// attack. At 100 the garbage is cheese. Each attack starts with a hole of its own in any case.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let rules = Rules::MODERN.with_garbage_messiness(100)?;
    /// let mut game = Game::new(&rules, 7);
    /// game.receive_garbage(8);
    /// game.advance(&rules, Button::HardDrop.into());
    /// assert!(game.board().rows()[..8].windows(2).all(|pair| pair[0] != pair[1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that is above 100.
    #[doc(alias = "cheese")]
    pub const fn with_garbage_messiness(self, percent: u32) -> Result<Self, RulesError> {
        const_try!(require(percent <= 100, RulesError::ChanceTooHigh));
        Ok(Self { garbage_messiness: percent as u8, ..self })
    }

    /// Sets how long an attack travels before it may enter. It can be cancelled meanwhile.
    /// [`Game::play`](crate::Game::play), in which no time passes, lets it enter at once.
    ///
    /// No attack arrives early. Twelve can be on their way with a time of their own, and those of one
    /// tick count as one. To make room for another, one of them waits for the attack after it, and is
    /// late by at most a sixth of the time.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let rules = Rules::MODERN.with_garbage_travel(Span::frames(20))?;
    /// let mut game = Game::new(&rules, 7);
    /// game.receive_garbage(4);
    /// assert_eq!(game.advance(&rules, Button::HardDrop.into()).garbage_entered(), 0);
    /// for _ in 0..20 {
    ///     game.advance(&rules, Input::NONE);
    /// }
    /// assert_eq!(game.advance(&rules, Button::HardDrop.into()).garbage_entered(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that is more than a minute.
    pub const fn with_garbage_travel(self, time: Span) -> Result<Self, RulesError> {
        const_try!(require(time.units() <= Span::seconds(60).units(), RulesError::TravelTooLong));
        Ok(Self { garbage_travel: time, ..self })
    }

    /// Lets the attacks of a player's first pieces cancel twice their rows, as long as at least as many
    /// rows wait as that player has sent. The extra rows are never sent.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules, Sequence};
    /// let rules = Rules::MODERN.with_opener_phase(14);
    /// let mut game = Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// game.receive_garbage(25);
    /// game.advance(&rules, Button::HardDrop.into()); // A perfect clear, of 10 rows.
    /// assert_eq!(game.pending_garbage(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_opener_phase(self, pieces: u16) -> Self {
        Self { opener_phase: pieces, ..self }
    }
}
