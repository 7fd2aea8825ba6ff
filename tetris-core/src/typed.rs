//! Times and soft drops as players type them.

use core::{fmt, str::FromStr};

use crate::blank::is_blank;
use crate::error::{RulesError, require};
use crate::rules::{Handling, SoftDrop};
use crate::time::Span;

const BILLION: u128 = 1_000_000_000;
const MILLISECOND: Span = Span::millis(1);

/// Each unit with its names. A time prints in the first that makes it whole, by the first name.
const UNITS: [(Span, &[&str]); 4] = [
    (Span::seconds(1), &["s", "sec", "second", "seconds"]),
    (MILLISECOND, &["ms", "", "msec", "millisecond", "milliseconds"]),
    (Span::frames(1), &["f", "frame", "frames"]),
    (Span::micros(1), &["us", "µs", "μs", "microsecond", "microseconds"]),
];

fn is_among(names: &[&str], text: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(text))
}

/// Reads a number and a unit: `100ms`, `6f`, `0.1s`, `0,1 s`, `250us`, or `240Hz` for one cycle. A bare
/// number is milliseconds.
///
/// ```
/// # use tetris_core::Span;
/// assert_eq!("6 frames".parse(), Ok(Span::millis(100)));
/// assert_eq!(Span::frames(7).to_string(), "7f");
/// ```
impl FromStr for Span {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.trim_matches(is_blank);
        require(!text.starts_with(['-', '\u{2212}']), RulesError::NegativeTime)?;
        let name = text.trim_start_matches(|c| matches!(c, '0'..='9' | '.' | ','));
        let number = text.strip_suffix(name).unwrap_or_default();
        let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let is_number = whole.len() + decimals.len() > 0 && !decimals.contains(['.', ',']);
        require(is_number, RulesError::TimeText)?;

        let name = name.trim_start_matches(is_blank);
        let unit = UNITS.iter().find(|(_, names)| is_among(names, name)).map(|&(unit, _)| unit);
        require(unit.is_some() || is_among(&["hz"], name), RulesError::TimeText)?;
        // Nobody waits 16 seconds for a key to repeat, so `16.667` has one meaning.
        let may_be_thousands = matches!(whole.as_bytes(), [b'1'..=b'5']) && decimals.len() == 3;
        require(unit != Some(MILLISECOND) || !may_be_thousands, RulesError::AmbiguousTime)?;

        let mut digits = whole.bytes().chain(decimals.bytes().chain([b'0'; 9]).take(9));
        let billionths = digits
            .try_fold(0_u128, |n, digit| n.checked_mul(10)?.checked_add((digit - b'0').into()));
        let units = billionths.and_then(|billionths| match unit {
            Some(unit) => Some(
                billionths.checked_mul(unit.units().into())?.checked_add(BILLION / 2)? / BILLION,
            ),
            None => (u128::from(Self::seconds(1).units()) * BILLION).checked_div(billionths),
        });
        let units = units.and_then(|units| units.try_into().ok());
        units.map(Self::from_units).ok_or(RulesError::TimeTooLong)
    }
}

/// Prints a text that reads as exactly this span, such as `500ms` or `10f`.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = self.units();
        match UNITS.iter().find(|(unit, _)| units.is_multiple_of(unit.units())) {
            Some((unit, [name, ..])) => write!(f, "{}{name}", units / unit.units()),
            _ => write!(f, "{}.{}us", units / 3, if units % 3 == 1 { 333 } else { 667 }),
        }
    }
}

/// Reads an SDF, which is how many times as fast as gravity a soft drop is: `20`, `20x`, `inf` or
/// `instant`. A soft drop with a pace of its own reads as it prints.
///
/// ```
/// # use tetris_core::SoftDrop;
/// assert_eq!(["20x", "inf"].map(str::parse), [Ok(SoftDrop::Times(20)), Ok(SoftDrop::Instant)]);
/// ```
impl FromStr for SoftDrop {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        const TIMES: [char; 3] = ['x', 'X', '×'];
        let text = text.trim_matches(is_blank);
        if let Some(row) = text.strip_prefix("every ") {
            return row.parse().map(Self::Every);
        } else if let Some(row) = text.strip_prefix("exclusive ") {
            return row.parse().map(Self::Exclusive);
        } else if let Some(times) = text.strip_prefix("repeat ") {
            let (delay, interval) = times.split_once(' ').ok_or(RulesError::SdfText)?;
            return Ok(Self::Repeat { delay: delay.parse()?, interval: interval.parse()? });
        }
        let factor = text.strip_suffix(TIMES).or(text.strip_prefix(TIMES)).unwrap_or(text);
        let factor = factor.trim_matches(is_blank);
        if is_among(&["inf", "infinite", "infinity", "∞", "instant"], factor) {
            return Ok(Self::Instant);
        }
        factor.parse().ok().filter(|&times| times > 0).map(Self::Times).ok_or(RulesError::SdfText)
    }
}

/// Prints a text that reads as exactly this soft drop.
///
/// ```
/// # use tetris_core::{SoftDrop, Span};
/// assert_eq!(SoftDrop::Every(Span::millis(50)).to_string(), "every 50ms");
/// assert_eq!("exclusive 2f".parse(), Ok(SoftDrop::Exclusive(Span::frames(2))));
/// ```
impl fmt::Display for SoftDrop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Times(factor) => write!(f, "{factor}"),
            Self::Instant => f.write_str("inf"),
            Self::Every(row) => write!(f, "every {row}"),
            Self::Exclusive(row) => write!(f, "exclusive {row}"),
            Self::Repeat { delay, interval } => write!(f, "repeat {delay} {interval}"),
        }
    }
}

impl Handling {
    /// Reads a DAS or an ARR that a player has typed, as a [`Span`] is read.
    ///
    /// ```
    /// # use tetris_core::{Handling, RulesError, Span};
    /// assert_eq!(Handling::parse_time("6f"), Ok(Span::millis(100)));
    /// assert_eq!(Handling::parse_time("100s"), Err(RulesError::HandlingTooSlow));
    /// ```
    ///
    /// # Errors
    /// If it is no time, or is longer than 5 seconds and so a slip.
    pub fn parse_time(text: &str) -> Result<Span, RulesError> {
        match text.parse() {
            Ok(time) if time <= Span::seconds(5) => Ok(time),
            Ok(_) | Err(RulesError::TimeTooLong) => Err(RulesError::HandlingTooSlow),
            Err(cause) => Err(cause),
        }
    }
}
