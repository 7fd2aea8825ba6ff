//! DAS, ARR and SDF as players write them.

use std::time::Duration;

use tetris_core::{Handling, SoftDrop, Span};

use crate::error::OptionError;
use crate::text::{is_blank, tidy};

const LONGEST: Duration = Duration::from_secs(5);

/// The parts of a handling that a player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OwnHandling {
    /// How long left or right is held before it repeats.
    pub das: Option<Span>,
    /// The time between two repeats.
    pub arr: Option<Span>,
    /// What the soft drop button does.
    pub soft_drop: Option<SoftDrop>,
}

impl OwnHandling {
    /// The chosen parts with the rest of `base`, for an [edit](tetris_core::Edit::Handling).
    pub fn over(self, base: Handling) -> Result<Handling, OptionError> {
        let handling = base.with_das(self.das.unwrap_or(base.das()));
        let handling = handling.with_arr(self.arr.unwrap_or(base.arr()));
        Ok(handling.with_soft_drop(self.soft_drop.unwrap_or(base.soft_drop()))?)
    }
}

/// Reads a DAS or an ARR of up to 5 seconds: `100`, `100ms`, `6f`, `0.1s` or `0,1 s`. A bare number
/// is milliseconds.
pub fn parse_time(text: &str) -> Result<Span, OptionError> {
    let text = tidy(text);
    if text.starts_with(['-', '\u{2212}']) {
        return Err(OptionError::NegativeTime);
    }
    let unit = text.trim_start_matches(|c| matches!(c, '0'..='9' | '.' | ','));
    let number = &text[..text.len() - unit.len()];
    let per_second = match unit.trim_start_matches(is_blank) {
        "" | "ms" | "msec" | "millisecond" | "milliseconds" => 1000,
        "f" | "frame" | "frames" => 60,
        "s" | "sec" | "second" | "seconds" => 1,
        _ => return Err(OptionError::NotATime),
    };
    let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    if whole.len() + decimals.len() == 0 || decimals.contains(['.', ',']) {
        return Err(OptionError::NotATime);
    }
    // As thousands, any other such number is too long, so `16.667` has one meaning.
    if per_second == 1000 && matches!(whole.as_bytes(), [b'1'..=b'5']) && decimals.len() == 3 {
        return Err(OptionError::AmbiguousTime);
    }
    let billionths = format!("{whole}{decimals:0<9.9}").parse::<u64>().ok();
    let time = billionths.map(|count| Duration::from_nanos(count / per_second));
    time.filter(|&time| time <= LONGEST).map(Span::from_duration).ok_or(OptionError::TimeTooLong)
}

/// Reads an SDF, which is how many times gravity a soft drop is: `20`, `20x`, `inf` or `instant`.
pub fn parse_soft_drop(text: &str) -> Result<SoftDrop, OptionError> {
    let text = tidy(text);
    let factor = text.strip_suffix(['x', '×']).or(text.strip_prefix(['x', '×'])).unwrap_or(&text);
    match factor.trim_matches(is_blank) {
        "inf" | "infinite" | "infinity" | "∞" | "instant" => Ok(SoftDrop::Instant),
        number => {
            let times = number.parse().ok().filter(|&times| times > 0);
            times.map(SoftDrop::Times).ok_or(OptionError::NotAnSdf)
        }
    }
}
