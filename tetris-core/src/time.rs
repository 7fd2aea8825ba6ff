//! Game time, and turning real time into ticks.

use core::{fmt, time::Duration};

use crate::divide::divide;

/// Thirds of a microsecond: the largest unit in which a microsecond and a frame are both whole.
const UNITS_PER_MICROSECOND: u64 = 3;
const UNITS_PER_SECOND: u64 = UNITS_PER_MICROSECOND * 1_000_000;

/// A length of game time, in which both a microsecond and a 60 Hz frame are exact.
///
/// ```
/// # use tetris_core::Span;
/// assert_eq!(Span::frames(3), Span::millis(50));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span(Units);

/// A game holds a dozen spans, most beside a small tag. Less padding keeps it within 832 bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))]
struct Units(u64);

impl Span {
    /// No time at all.
    pub const ZERO: Self = Self::from_units(0);

    /// A number of microseconds.
    pub const fn micros(count: u32) -> Self {
        Self::from_units(count as u64 * UNITS_PER_MICROSECOND)
    }

    /// A number of milliseconds.
    pub const fn millis(count: u32) -> Self {
        Self::from_units(count as u64 * (UNITS_PER_SECOND / 1000))
    }

    /// A number of seconds.
    pub const fn seconds(count: u32) -> Self {
        Self::from_units(count as u64 * UNITS_PER_SECOND)
    }

    /// A number of sixtieths of a second.
    pub const fn frames(count: u32) -> Self {
        Self::from_units(count as u64 * (UNITS_PER_SECOND / 60))
    }

    /// One cycle at a frequency, rounded down: `Span::hertz(240)` is the tick of a 240 Hz game.
    /// Zero hertz gives no time.
    pub const fn hertz(frequency: u32) -> Self {
        match UNITS_PER_SECOND.checked_div(frequency as u64) {
            Some(units) => Self::from_units(units),
            None => Self::ZERO,
        }
    }

    /// The span that is nearest to a [`Duration`].
    ///
    /// ```
    /// # use core::time::Duration;
    /// # use tetris_core::Span;
    /// assert_eq!(Span::from_duration(Duration::from_secs_f64(7.0 / 60.0)), Span::frames(7));
    /// ```
    pub const fn from_duration(duration: Duration) -> Self {
        let part = (duration.subsec_nanos() * UNITS_PER_MICROSECOND as u32 + 500) / 1000;
        Self::from_units(
            duration.as_secs().saturating_mul(UNITS_PER_SECOND).saturating_add(part as u64),
        )
    }

    /// The same length as a [`Duration`], to the nanosecond.
    pub const fn to_duration(self) -> Duration {
        let nanos = self.units() % UNITS_PER_SECOND * 1000 / UNITS_PER_MICROSECOND;
        Duration::new(self.units() / UNITS_PER_SECOND, nanos as u32)
    }

    #[inline]
    pub(crate) const fn from_units(units: u64) -> Self {
        Self(Units(units))
    }

    #[inline]
    pub(crate) const fn units(self) -> u64 {
        self.0.0
    }

    pub(crate) const fn is_zero(self) -> bool {
        self.units() == 0
    }

    pub(crate) const fn plus(self, other: Self) -> Self {
        Self::from_units(self.units().saturating_add(other.units()))
    }

    pub(crate) const fn minus(self, other: Self) -> Self {
        Self::from_units(self.units().saturating_sub(other.units()))
    }

    pub(crate) const fn times(self, factor: u32) -> Self {
        Self::from_units(self.units().saturating_mul(factor as u64))
    }

    /// How much of `whole` this is, from 0 to 99.
    pub(crate) fn percent_of(self, whole: Self) -> u32 {
        self.units().saturating_mul(100).checked_div(whole.units()).unwrap_or(0).min(99) as u32
    }

    /// The time from this moment to the next multiple of `beat`.
    pub(crate) fn until_multiple_of(self, beat: Self) -> Self {
        match divide(self.units(), beat.units()) {
            None | Some((_, 0)) => Self::ZERO,
            Some((_, past)) => Self::from_units(beat.units() - past),
        }
    }

    /// Takes out as many whole `part`s as there are, up to `limit`. The remainder stays, unless
    /// the limit was reached. Counting is quicker than dividing for the usual answer, 0.
    #[inline]
    pub(crate) fn take_whole(&mut self, part: Self, limit: u32) -> u32 {
        for count in 0..limit {
            if *self < part {
                return count;
            }
            *self = self.minus(part);
        }
        *self = Self::ZERO;
        limit
    }
}

/// Prints as a [`Duration`] does, such as `500ms`.
impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_duration().fmt(f)
    }
}

/// Turns real time into a number of ticks, and carries the remainder.
///
/// After a stall it catches up by a quarter of a second at most (or one tick, if that is longer),
/// so that the player does not come back to a lost game. To pause, stop stepping.
///
/// ```
/// # use core::time::Duration;
/// # use tetris_core::{Clock, Rules};
/// let mut clock = Clock::new(Rules::GUIDELINE.tick());
/// assert_eq!(clock.advance(Duration::from_millis(40)), 2);
/// assert_eq!(clock.advance(Duration::from_millis(10)), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    // Thousandths of a span's unit, so that nanoseconds are whole too.
    tick: u64,
    owed: u64,
}

impl Clock {
    const LONGEST_CATCH_UP: u64 = Span::millis(250).units() * 1000;

    /// A clock for ticks of this length, usually [`Rules::tick`](crate::Rules::tick).
    pub const fn new(tick: Span) -> Self {
        Self { tick: tick.units().saturating_mul(1000), owed: 0 }
    }

    /// Lets `elapsed` pass, and gives the number of ticks that have become due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let nanos = u64::try_from(elapsed.as_nanos()).unwrap_or(u64::MAX);
        let longest = Self::LONGEST_CATCH_UP.max(self.tick);
        let passed = nanos.saturating_mul(UNITS_PER_MICROSECOND).min(longest);
        let owed = self.owed.saturating_add(passed);
        self.owed = owed.checked_rem(self.tick).unwrap_or(0);
        owed.checked_div(self.tick).unwrap_or(0) as u32
    }

    /// How much of the next tick has passed, from 0 to 99, for drawing between two ticks.
    ///
    /// ```
    /// # use core::time::Duration;
    /// # use tetris_core::{Clock, Span};
    /// let mut clock = Clock::new(Span::millis(20));
    /// assert_eq!(clock.advance(Duration::from_millis(45)), 2);
    /// assert_eq!((clock.percent(), clock.until_next_tick()), (25, Duration::from_millis(15)));
    /// ```
    pub fn percent(&self) -> u32 {
        Span::from_units(self.owed).percent_of(Span::from_units(self.tick))
    }

    /// How long a frontend may sleep before the next tick is due.
    pub const fn until_next_tick(&self) -> Duration {
        Duration::from_nanos((self.tick - self.owed).div_ceil(UNITS_PER_MICROSECOND))
    }
}
