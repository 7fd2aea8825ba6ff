//! The plain values of a rules file: numbers, times, lists, and tables of fixed keys.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bumpalo::Bump;
use toml::Spanned;
use toml::de::DeValue;

use super::error::{Fault, RulesFileCause};
use crate::blank::is_blank;
use crate::board::Well;
use crate::error::RulesError;
use crate::time::Span;

/// A value in the text, with its place there.
pub(super) type Node<'t> = Spanned<DeValue<'t>>;

/// What a key can be set to. Lists and texts are kept in the arena until the rules have copied them.
pub(super) trait Value<'a>: Copy + PartialEq {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault>;
    fn write(self) -> String;
}

pub(super) fn fault(node: &Node<'_>, cause: RulesFileCause) -> Fault {
    Fault::new(node.span().start, "", cause)
}

#[inline(never)]
pub(super) fn expected(node: &Node<'_>, form: &str) -> Fault {
    fault(node, RulesFileCause::Expected(form.into()))
}

pub(super) fn accepted<T>(node: &Node<'_>, result: Result<T, RulesError>) -> Result<T, Fault> {
    result.map_err(|error| fault(node, RulesFileCause::Refused(error)))
}

/// A text, or a number in its plainest spelling. Players leave the quotes off `20` and `inf`.
pub(super) fn typed<'t>(node: &'t Node<'_>) -> Option<Cow<'t, str>> {
    match node.get_ref() {
        DeValue::String(text) => Some(text.trim_matches(is_blank).into()),
        DeValue::Integer(number) => {
            let number = i128::from_str_radix(number.as_str(), number.radix()).ok()?;
            Some(number.to_string().into())
        }
        DeValue::Float(number) => match whole_number(number.as_str()) {
            Some(whole) => Some(whole.to_string().into()),
            None => Some(number.as_str().trim_start_matches('+').into()),
        },
        _ => None,
    }
}

/// The value of a float such as `20.0` or `1e6`, if it is whole.
fn whole_number(float: &str) -> Option<i128> {
    let (mantissa, exponent) = float.split_once(['e', 'E']).unwrap_or((float, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits: i128 = format!("{whole}{decimals}").parse().ok()?;
    let exponent = exponent.parse::<i32>().ok()?.checked_sub(decimals.len().try_into().ok()?)?;
    let scale = 10_i128.checked_pow(exponent.unsigned_abs())?;
    if exponent >= 0 {
        digits.checked_mul(scale)
    } else {
        (digits % scale == 0).then_some(digits / scale)
    }
}

pub(super) fn items<'t, 'i>(node: &'t Node<'i>) -> Option<&'t [Node<'i>]> {
    node.get_ref().as_array().map(|items| &items[..])
}

/// The values of a table that has just these keys.
pub(super) fn fields<'a, T: Value<'a>, const N: usize>(
    node: &Node<'_>,
    keys: [&str; N],
    arena: &'a Bump,
) -> Result<[T; N], Fault> {
    let wrong = || expected(node, &format!("a table with the keys {}", keys.join(", ")));
    let table = node.get_ref().as_table().filter(|table| table.len() == N).ok_or_else(wrong)?;
    let mut values = Vec::new();
    for key in keys {
        let node = table.get(key).ok_or_else(wrong)?;
        values.push(T::read(node, arena).map_err(|fault| fault.under(key))?);
    }
    values.try_into().map_err(|_| wrong())
}

pub(super) fn write_fields<'a, T: Value<'a>, const N: usize>(
    keys: [&str; N],
    values: [T; N],
) -> String {
    let mut pairs = Vec::new();
    for (key, value) in keys.iter().zip(&values) {
        pairs.push(format!("{key} = {}", value.write()));
    }
    format!("{{ {} }}", pairs.join(", "))
}

/// A list that is too long for one line has a line for each item.
pub(super) fn write_list(items: Vec<String>) -> String {
    match items.join(", ") {
        line if line.len() <= 80 => format!("[{line}]"),
        _ => format!("[\n    {},\n]", items.join(",\n    ")),
    }
}

#[inline(never)]
fn read_number(node: &Node<'_>, least: i128, most: i128) -> Result<i128, Fault> {
    let number = typed(node).and_then(|digits| digits.parse().ok());
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| expected(node, &format!("a whole number from {least} to {most}")))
}

/// The numbers of TOML end at `i64::MAX`, so a larger one is a text.
#[inline(never)]
fn write_number(number: i128) -> String {
    if number > i64::MAX.into() { format!("\"{number}\"") } else { number.to_string() }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Value<'_> for $type {
            fn read(node: &Node<'_>, _: &Bump) -> Result<Self, Fault> {
                Ok(read_number(node, Self::MIN.into(), Self::MAX.into())? as Self)
            }

            fn write(self) -> String {
                write_number(self.into())
            }
        }
    )+};
}

numbers!(i8, u8, u16, i32, u32, u64);

impl Value<'_> for bool {
    fn read(node: &Node<'_>, _: &Bump) -> Result<Self, Fault> {
        node.get_ref().as_bool().ok_or_else(|| expected(node, "true or false, without quotes"))
    }

    fn write(self) -> String {
        self.to_string()
    }
}

impl<'a> Value<'a> for &'a str {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        let text = node.get_ref().as_str().ok_or_else(|| expected(node, "a text in quotes"))?;
        Ok(arena.alloc_str(text))
    }

    fn write(self) -> String {
        // On one line, where none of it can be taken for a code fence.
        let escaped = |c: char| match c {
            '"' | '\\' => format!("\\{c}"),
            c if c.is_control() => format!("\\u{:04X}", u32::from(c)),
            c => c.into(),
        };
        format!("\"{}\"", String::from_iter(self.chars().map(escaped)))
    }
}

/// A file holds times from microseconds to minutes, so it guesses less than a field for a DAS does.
impl Value<'_> for Span {
    fn read(node: &Node<'_>, _: &Bump) -> Result<Self, Fault> {
        let text = typed(node).unwrap_or_default();
        let lacks_unit =
            || expected(node, r#"a time with its unit, such as "100ms", "6f" or "0.1s""#);
        if !node.get_ref().is_str() && text != "0" {
            return Err(lacks_unit());
        }
        let time = accepted(node, text.parse())?;
        let number = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        if time != Self::ZERO && !text.ends_with(char::is_alphabetic) {
            return Err(lacks_unit());
        }
        let may_be_thousands = number.split_once(['.', ',']).is_some_and(|(whole, digits)| {
            let is_likely = number.contains(',') || digits.ends_with("00");
            matches!(whole.as_bytes(), [b'1'..=b'9', ..]) && digits.len() == 3 && is_likely
        });
        accepted(node, if may_be_thousands { Err(RulesError::AmbiguousTime) } else { Ok(time) })
    }

    fn write(self) -> String {
        format!("\"{self}\"")
    }
}

impl Value<'_> for Well {
    fn read(node: &Node<'_>, _: &Bump) -> Result<Self, Fault> {
        accepted(node, typed(node).unwrap_or_default().parse())
    }

    fn write(self) -> String {
        format!("\"{self}\"")
    }
}

impl<'a, T: Value<'a>> Value<'a> for Option<T> {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        if typed(node).is_some_and(|word| word.eq_ignore_ascii_case("none")) {
            return Ok(None);
        }
        T::read(node, arena).map(Some).map_err(|fault| fault.or_else_expecting("\"none\""))
    }

    fn write(self) -> String {
        self.map_or("\"none\"".into(), T::write)
    }
}

impl<'a, T: Value<'a>> Value<'a> for &'a [T] {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        let items = items(node).ok_or_else(|| expected(node, "a list in [ and ]"))?;
        arena
            .alloc_slice_try_fill_with(items.len(), |index| T::read(&items[index], arena))
            .map(|items| &*items)
    }

    fn write(self) -> String {
        let mut items = Vec::new();
        for item in self {
            items.push(item.write());
        }
        write_list(items)
    }
}

impl<'a, A: Value<'a>, B: Value<'a>> Value<'a> for (A, B) {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        let Some([a, b]) = items(node) else { return Err(expected(node, "a list of two values")) };
        Ok((A::read(a, arena)?, B::read(b, arena)?))
    }

    fn write(self) -> String {
        format!("[{}, {}]", self.0.write(), self.1.write())
    }
}
