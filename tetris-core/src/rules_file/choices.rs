//! The settings that are a choice. Each is a word, or a table of one key if the choice has a value.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use bumpalo::Bump;

use super::error::Fault;
use super::value::{Node, Value, accepted, expected, fields, typed, write_fields};
use crate::blank::is_same_name;
use crate::modes::PuzzleGoal;
use crate::pieces::{Kind, SpinRule};
use crate::randomizer::{Deal, Sequence};
use crate::rules::{Curve, Delays, EarlyInput, Goal, Gravity, Levels, LockDown, Rules, SoftDrop};
use crate::scoring::{ChainAttack, Multiplier, PerfectClearAttack};
use crate::time::Span;

pub(super) fn is_word(node: &Node<'_>, word: &str) -> bool {
    typed(node).is_some_and(|text| is_same_name(&text, word))
}

/// The value of a table that has this key and no other.
fn only<'a, T: Value<'a>>(node: &Node<'_>, key: &str, arena: &'a Bump) -> Result<Option<T>, Fault> {
    let table = node.get_ref().as_table().filter(|table| table.len() == 1);
    let value = table.and_then(|table| table.get(key));
    value.map(|value| T::read(value, arena).map_err(|fault| fault.under(key))).transpose()
}

/// Makes a `Value` of an enum. Its `words` are the variants without a value. Each of its `tables` has
/// a key, a variant, and the value that the variant's fields make. `typed` reads any other text.
macro_rules! choice {
    (
        $type:ty,
        words { $($word:literal => $plain:path),* $(,)? }
        tables { $($key:literal => [$($variant:tt)+] as [$($value:tt)+]),* $(,)? }
        $(typed $example:literal $read:expr)?
    ) => {
        impl<'a> Value<'a> for $type {
            fn read(node: &Node<'_>, _arena: &'a Bump) -> Result<Self, Fault> {
                $(if is_word(node, $word) {
                    return Ok($plain);
                })*
                $(if let Some($($value)+) = only(node, $key, _arena)? {
                    return Ok($($variant)+);
                })*
                $(if let Some(choice) = $read(node, _arena)? {
                    return Ok(choice);
                })?
                let forms = [
                    $(concat!("\"", $word, "\""),)*
                    $($example,)?
                    $(concat!("{ ", $key, " = ... }"),)*
                ];
                Err(expected(node, &format!("one of {}", forms.join(", "))))
            }

            fn write(self) -> String {
                match self {
                    $($plain => concat!("\"", $word, "\"").into(),)*
                    $($($variant)+ => write_fields([$key], [$($value)+]),)*
                }
            }
        }
    };
}

/// Makes a `Value` that is a table with just these keys.
macro_rules! table {
    ($name:ident { $($key:ident),+ }: $type:ty) => {
        #[derive(Clone, Copy, PartialEq)]
        struct $name { $($key: $type),+ }

        impl Value<'_> for $name {
            fn read(node: &Node<'_>, arena: &Bump) -> Result<Self, Fault> {
                fields(node, [$(stringify!($key)),+], arena).map(|[$($key),+]| Self { $($key),+ })
            }

            fn write(self) -> String {
                write_fields([$(stringify!($key)),+], [$(self.$key),+])
            }
        }
    };
}

table!(Linear { first, step, fastest }: Span);
table!(Repeat { delay, interval }: Span);
table!(Surge { after, base }: u32);

choice!(
    SpinRule,
    words {
        "off" => Self::Off,
        "t-spins" => Self::TSpins,
        "all-spin" => Self::AllSpin,
        "all-spin-plus" => Self::AllSpinPlus,
    }
    tables {}
);

choice!(
    Deal<'a>,
    words { "bag" => Self::Bag, "uniform" => Self::Uniform, "nes" => Self::Nes }
    tables {
        "history" => [Self::History(tries)] as [tries],
        "bag_of" => [Self::BagOf(kinds)] as [Kinds(kinds)],
    }
);

choice!(
    EarlyInput,
    words { "ignored" => Self::Ignored, "buffered" => Self::Buffered, "held" => Self::Held }
    tables {}
);

choice!(
    SoftDrop,
    words { "instant" => Self::Instant }
    tables {
        "times" => [Self::Times(factor)] as [factor],
        "every" => [Self::Every(interval)] as [interval],
        "exclusive" => [Self::Exclusive(interval)] as [interval],
        "repeat" => [Self::Repeat { delay, interval }] as [Repeat { delay, interval }],
    }
    typed "an SDF such as 20" |node, _| Ok(typed(node).and_then(|text| text.parse().ok()))
);

choice!(
    Curve<'a>,
    words { "off" => Self::Off }
    tables {
        "steps" => [Self::Steps(steps)] as [steps],
        "linear" => [Self::Linear { first, step, fastest }] as [Linear { first, step, fastest }],
    }
    typed r#""guideline", a time for a row, a speed such as "20G""# typed_gravity
);

choice!(
    LockDown,
    words {
        "infinite" => Self::Infinite,
        "classic" => Self::Classic,
        "on-blocked-fall" => Self::OnBlockedFall,
        "never" => Self::Never,
    }
    tables { "extended" => [Self::Extended(resets)] as [resets] }
);

choice!(
    Levels,
    words {
        "fixed" => Self::Fixed,
        "every-piece" => Self::EveryPiece,
        "catch-up" => Self::CatchUp,
        "sections" => Self::Sections,
        "variable-goal" => Self::VariableGoal,
    }
    tables { "every_lines" => [Self::EveryLines(lines)] as [lines] }
);

choice!(
    Goal,
    words { "endless" => Self::Endless }
    tables { "lines" => [Self::Lines(lines)] as [lines], "time" => [Self::Time(time)] as [time] }
);

choice!(
    Multiplier,
    words {
        "one" => Self::One,
        "level" => Self::Level,
        "new-level-plus-one" => Self::NewLevelPlusOne,
    }
    tables {}
);

choice!(
    ChainAttack,
    words { "flat" => Self::Flat, "growing" => Self::Growing }
    tables { "surge" => [Self::Surge { after, base }] as [Surge { after, base }] }
);

choice!(
    PerfectClearAttack,
    words {}
    tables {
        "instead" => [Self::Instead(rows)] as [rows],
        "added" => [Self::Added(rows)] as [rows],
    }
);

/// The Guideline's curve, or one speed for every level: the time for a row, or rows in a frame.
fn typed_gravity(node: &Node<'_>, arena: &Bump) -> Result<Option<Curve<'static>>, Fault> {
    let Some(text) = typed(node).filter(|text| text.contains(|c: char| c.is_ascii_digit())) else {
        return Ok(is_word(node, "guideline").then_some(Gravity::GUIDELINE.0));
    };
    let per_row = match text.strip_suffix(['G', 'g']) {
        // As a frequency, the number gives the seconds for a row if frames were seconds.
        Some(rows) => match format!("{rows}Hz").parse::<Span>() {
            Ok(time) => Span::from_units(time.units() / 60),
            Err(_) => return Ok(None),
        },
        // A bare zero may mean no gravity, or no time for a row.
        None if !text.ends_with(char::is_alphabetic) => return Ok(None),
        None => Span::read(node, arena)?,
    };
    Ok(Some(Gravity::linear(per_row, Span::ZERO, per_row).0))
}

impl<'a> Value<'a> for Gravity<'a> {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        match Curve::read(node, arena)? {
            Curve::Steps(steps) => accepted(node, Self::steps(steps)),
            curve => Ok(Self(curve)),
        }
    }

    fn write(self) -> String {
        match self.0 {
            _ if self == Gravity::GUIDELINE => "\"guideline\"".into(),
            Curve::Linear { first, step: Span::ZERO, fastest } if first == fastest => first.write(),
            curve => curve.write(),
        }
    }
}

const DELAYS: [&str; 3] = ["lock", "clear", "entry"];

impl Value<'_> for Delays {
    fn read(node: &Node<'_>, arena: &Bump) -> Result<Self, Fault> {
        fields(node, DELAYS, arena).map(|[lock, clear, entry]| Self::new(lock, clear, entry))
    }

    fn write(self) -> String {
        write_fields(DELAYS, [self.lock, self.clear, self.entry])
    }
}

/// The letters of tetrominoes in a text, or a list of the indices of any kinds.
#[derive(Clone, Copy, PartialEq)]
struct Kinds<'a>(&'a [Kind]);

impl<'a> Value<'a> for Kinds<'a> {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        let kinds = match node.get_ref().as_str() {
            Some(letters) => accepted(node, letters.parse::<Sequence>())?.remaining().into(),
            None => {
                let kinds =
                    <&[u8]>::read(node, arena)?.iter().map(|&index| Kind::new(index.into()));
                let kinds: Option<Vec<_>> = kinds.collect();
                kinds.ok_or_else(|| expected(node, "indices of pieces, from 0 to 31"))?
            }
        };
        Ok(Self(arena.alloc_slice_copy(&kinds)))
    }

    fn write(self) -> String {
        match self.0.iter().map(|kind| kind.letter()).collect::<Option<String>>() {
            Some(letters) => letters.as_str().write(),
            None => indices(self.0).as_slice().write(),
        }
    }
}

fn indices(kinds: &[Kind]) -> Vec<u8> {
    kinds.iter().map(|kind| kind.index() as u8).collect()
}

/// A deal, which is written with letters only if those tell the truth about its pieces.
#[derive(Clone, Copy)]
pub(super) struct Dealing<'a> {
    pub deal: Deal<'a>,
    needs_indices: bool,
}

impl<'a> Dealing<'a> {
    pub fn of(rules: &Rules<'a>) -> Self {
        let needs_indices =
            matches!(rules.deal, Deal::BagOf(kinds) if !rules.pieces.has_tetrominoes(kinds));
        Self { deal: rules.deal, needs_indices }
    }
}

impl PartialEq for Dealing<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.deal == other.deal
    }
}

impl<'a> Value<'a> for Dealing<'a> {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        Ok(Self { deal: Deal::read(node, arena)?, needs_indices: false })
    }

    fn write(self) -> String {
        match self.deal {
            Deal::BagOf(kinds) if self.needs_indices => {
                write_fields(["bag_of"], [indices(kinds).as_slice()])
            }
            deal => deal.write(),
        }
    }
}

choice! {
    PuzzleGoal,
    words { "perfect-clear" => PuzzleGoal::PerfectClear }
    tables {
        "lines" => [PuzzleGoal::Lines(lines)] as [lines],
        "attack" => [PuzzleGoal::Attack(rows)] as [rows],
    }
}
