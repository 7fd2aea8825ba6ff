use super::by_level::{reached, rises};
use crate::error::{RulesError, const_try, require};
use crate::time::Span;

/// The rows in one tick at which gravity is at its fastest.
pub(crate) const TWENTY_G: u32 = 20;

/// How long a piece takes to fall one row, at each level. The fastest is 20 rows a tick (20G),
/// which takes a piece through a well of any height.
///
/// ```
/// # use tetris_core::{Gravity, Span};
/// assert_eq!(Gravity::GUIDELINE.time_per_row(2), Some(Span::millis(793)));
/// assert_eq!(Gravity::OFF.time_per_row(2), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "20G")]
pub struct Gravity<'a>(pub(crate) Curve<'a>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Curve<'a> {
    Off,
    Steps(&'a [(u32, Span)]),
    Linear { first: Span, step: Span, fastest: Span },
}

impl Gravity<'static> {
    /// Pieces fall only when they are dropped.
    pub const OFF: Self = Self(Curve::Off);

    /// `(0.8 - 0.007 (level - 1)) ^ (level - 1)` seconds a row, up to level 20.
    pub const GUIDELINE: Self = Self(Curve::Steps(&[
        (1, Span::micros(1_000_000)),
        (2, Span::micros(793_000)),
        (3, Span::micros(617_796)),
        (4, Span::micros(472_729)),
        (5, Span::micros(355_197)),
        (6, Span::micros(262_004)),
        (7, Span::micros(189_677)),
        (8, Span::micros(134_735)),
        (9, Span::micros(93_882)),
        (10, Span::micros(64_152)),
        (11, Span::micros(42_976)),
        (12, Span::micros(28_218)),
        (13, Span::micros(18_153)),
        (14, Span::micros(11_439)),
        (15, Span::micros(7_059)),
        (16, Span::micros(4_264)),
        (17, Span::micros(2_520)),
        (18, Span::micros(1_457)),
        (19, Span::micros(824)),
        (20, Span::micros(455)),
    ]));

    /// `first` at level 1, and `step` less with each level, down to `fastest`.
    ///
    /// ```
    /// # use tetris_core::{Gravity, Span};
    /// let gravity = Gravity::linear(Span::millis(800), Span::millis(100), Span::millis(50));
    /// assert_eq!(gravity.time_per_row(3), Some(Span::millis(600)));
    /// assert_eq!(gravity.time_per_row(99), Some(Span::millis(50)));
    /// ```
    pub const fn linear(first: Span, step: Span, fastest: Span) -> Self {
        Self(Curve::Linear { first, step, fastest })
    }
}

impl<'a> Gravity<'a> {
    /// Pairs of a level and the time for a row from that level on. The first pair also serves the
    /// levels below its own.
    ///
    /// ```
    /// # use tetris_core::{Gravity, Span};
    /// let steps = [(1, Span::frames(48)), (10, Span::frames(5))];
    /// let gravity = Gravity::steps(&steps)?;
    /// assert_eq!(gravity.time_per_row(9), Some(Span::frames(48)));
    /// assert_eq!(gravity.time_per_row(10), Some(Span::frames(5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are no pairs, or their levels do not rise.
    pub const fn steps(steps: &'a [(u32, Span)]) -> Result<Self, RulesError> {
        const_try!(require(!steps.is_empty() && rises(steps), RulesError::GravityCurve));
        Ok(Self(Curve::Steps(steps)))
    }

    /// The time for one row at this level, or `None` if gravity is off.
    #[cfg_attr(target_pointer_width = "64", inline)] // Firmware would get two copies.
    pub fn time_per_row(&self, level: u32) -> Option<Span> {
        match self.0 {
            Curve::Off => None,
            Curve::Steps(steps) => {
                let ((_, first), later) = steps.split_first()?;
                Some(*reached(later, level).unwrap_or(first))
            }
            Curve::Linear { first, step, fastest } => {
                Some(first.minus(step.times(level.saturating_sub(1))).max(fastest))
            }
        }
    }

    /// Whether any level has 20G, with ticks of this length.
    pub(super) fn reaches_twenty_g(&self, tick: Span) -> bool {
        let is_twenty_g = |per_row: Span| per_row.times(TWENTY_G) <= tick;
        match self.0 {
            Curve::Steps(steps) => steps.iter().any(|&(_, per_row)| is_twenty_g(per_row)),
            _ => self.time_per_row(u32::MAX).is_some_and(is_twenty_g),
        }
    }
}
