//! The key `mode`: a ready mode with its settings, or a puzzle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use bumpalo::Bump;
use toml::de::DeTable;

use super::error::{Fault, RulesFileCause};
use super::form::{Form, Settings};
use super::puzzle;
use super::value::{Node, Value, expected, fault, typed};
use crate::blank::is_same_name;
use crate::error::RulesError;
use crate::modes::{Choice, Mode, Pace, Race, ReadyMode, Setup};
use crate::rules::Rules;
use crate::time::Span;

/// A name alone, or a table with that name and the settings in it.
pub(super) fn read(node: &Node<'_>, rules: &Rules<'_>) -> Result<Option<Setup>, Fault> {
    let no_settings = DeTable::new();
    let only_entry = node.get_ref().as_table().filter(|table| table.len() == 1);
    let (name, settings) = match only_entry.and_then(|table| table.iter().next()) {
        Some((name, settings)) => (name.get_ref().clone(), Some(settings)),
        None => (typed(node).unwrap_or_default(), None),
    };
    let under_name = |fault: Fault| if settings.is_some() { fault.under(&name) } else { fault };
    let table = match settings {
        Some(node) => node.get_ref().as_table().ok_or_else(|| expected(node, "a table")),
        None => Ok(&no_settings),
    };

    if settings.is_none() && is_same_name(&name, "none") {
        Ok(None)
    } else if is_same_name(&name, "puzzle") {
        let puzzle = table.and_then(|table| puzzle::read(table, rules)).map_err(under_name)?;
        Ok(Some(Setup::of_puzzle(puzzle)))
    } else if let Ok(mut mode) = name.parse::<ReadyMode>() {
        table.and_then(|table| read_settings(&mut mode, table)).map_err(under_name)?;
        let setup = Setup { mode, puzzle: None };
        let unsuited = |cause| match cause {
            RulesError::TooMuchDebris => {
                RulesFileCause::Conflict("the well is too low for its garbage")
            }
            RulesError::SpawnOutsideBoard => {
                RulesFileCause::Conflict("a piece is too wide for its well")
            }
            other => RulesFileCause::Refused(other),
        };
        setup.check(rules).map_err(|cause| under_name(fault(node, unsuited(cause))))?;
        Ok(Some(setup))
    } else {
        let names = Vec::from_iter(ReadyMode::all().map(|mode| String::from(mode.name())));
        Err(expected(node, &format!("just one mode of {}, puzzle", names.join(", "))))
    }
}

fn read_settings(mode: &mut ReadyMode, table: &DeTable<'_>) -> Result<(), Fault> {
    let arena = Bump::new();
    let numbers = Form::read(Numbers::of(mode), table, &arena, settings_of(mode))?;
    let Numbers { race, first_wait, shortest_wait, wait_percent, residue } = numbers.subject;
    let limits = [
        ("rows", race.rows > 0, "at least 1"),
        ("height", race.height > 0, "at least 1"),
        ("shortest_wait", shortest_wait >= Span::frames(1), "at least one frame"),
        ("first_wait", first_wait >= shortest_wait, "no less than shortest_wait"),
        ("shortest_wait", first_wait >= shortest_wait, "no more than first_wait"),
        ("wait_percent", (1..=100).contains(&wait_percent), "a number from 1 to 100"),
        ("residue", (3..=6).contains(&residue), "a number from 3 to 6"),
    ];
    if let Some((key, _, form)) =
        limits.into_iter().find(|&(key, holds, _)| !holds && numbers.has(key))
    {
        return Err(numbers.fault(key, RulesFileCause::Expected(form.into())));
    }
    match &mut mode.0 {
        Choice::Dig(dig) => dig.0.race = race,
        Choice::Survival(survival) => {
            let [first_wait, shortest_wait] = [first_wait, shortest_wait].map(Span::to_duration);
            survival.pace = Pace { first_wait, shortest_wait, wait_percent };
        }
        Choice::FourWide(four_wide) => four_wide.extra_residue = residue - 3,
        _ => {}
    }
    Ok(())
}

/// The lines that end a file.
pub(super) fn write(setup: &Setup, rules: &Rules<'_>, writes_all: bool) -> Vec<String> {
    let mode = &setup.mode;
    let settings = match &setup.puzzle {
        Some(puzzle) => puzzle::write(puzzle, rules),
        None => {
            let target = Numbers::of(mode);
            Form::write(Numbers::usual(), target, writes_all, &Bump::new(), settings_of(mode))
        }
    };
    if settings.is_empty() {
        return [format!("mode = {}", mode.name().write())].into();
    }
    [format!("\n[mode.{}]", mode.name())].into_iter().chain(settings).collect()
}

/// The settings of all the ready modes. Each has the keys of its own.
#[derive(Clone, Copy)]
struct Numbers {
    race: Race,
    first_wait: Span,
    shortest_wait: Span,
    wait_percent: u32,
    residue: u32,
}

impl Numbers {
    fn new(race: Race, pace: Pace, extra_residue: u32) -> Self {
        Self {
            race,
            first_wait: Span::from_duration(pace.first_wait),
            shortest_wait: Span::from_duration(pace.shortest_wait),
            wait_percent: pace.wait_percent,
            residue: 3 + extra_residue,
        }
    }

    fn usual() -> Self {
        Self::new(Race::default(), Pace::default(), 0)
    }

    fn of(mode: &ReadyMode) -> Self {
        match &mode.0 {
            Choice::Dig(dig) => Self::new(dig.0.race, Pace::default(), 0),
            Choice::Survival(survival) => Self::new(Race::default(), survival.pace, 0),
            Choice::FourWide(own) => Self::new(Race::default(), Pace::default(), own.extra_residue),
            _ => Self::usual(),
        }
    }
}

fn settings_of<'a>(mode: &ReadyMode) -> Settings<'a, Numbers> {
    match mode.0 {
        Choice::Dig(_) => |form| {
            form.field("rows", &|it| &mut it.race.rows)?;
            form.field("height", &|it| &mut it.race.height)
        },
        Choice::Survival(_) => |form| {
            form.field("first_wait", &|it| &mut it.first_wait)?;
            form.field("shortest_wait", &|it| &mut it.shortest_wait)?;
            form.field("wait_percent", &|it| &mut it.wait_percent)
        },
        Choice::FourWide(_) => |form| form.field("residue", &|it| &mut it.residue),
        _ => |_| Ok(()),
    }
}
