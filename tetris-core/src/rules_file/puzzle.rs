//! The keys of a puzzle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use bumpalo::Bump;
use toml::de::DeTable;

use super::error::{Fault, RulesFileCause};
use super::form::check_keys;
use super::value::{Node, Value, accepted, expected, fault};
use crate::error::{RulesError, require};
use crate::modes::{Puzzle, PuzzleGoal};
use crate::pieces::Kind;
use crate::randomizer::{FixedQueue, Sequence};
use crate::rules::Rules;

pub(super) fn read(table: &DeTable<'_>, rules: &Rules<'_>) -> Result<Puzzle, Fault> {
    check_keys(table, "", &["board", "queue", "hold", "goal"].map(String::from))?;
    let mut puzzle = Puzzle::default();
    // These come after the board, so that they replace what its quiz says.
    for key in ["board", "queue", "hold", "goal"] {
        if let Some(node) = table.get(key) {
            read_key(&mut puzzle, key, node, rules).map_err(|fault| fault.under(key))?;
        }
    }

    let Err(cause) = puzzle.check(rules) else { return Ok(puzzle) };
    let key = match cause {
        RulesError::PuzzleQueueLength | RulesError::PuzzleQueueKind => "queue",
        RulesError::PuzzleHoldKind | RulesError::PuzzleWithoutHold => "hold",
        _ => "board",
    };
    let key = if table.contains_key(key) { key } else { "board" };
    let at = table.get(key).map_or(0, |node| node.span().start);
    Err(Fault::new(at, key, RulesFileCause::Refused(cause)))
}

fn read_key(
    puzzle: &mut Puzzle,
    key: &str,
    node: &Node<'_>,
    rules: &Rules<'_>,
) -> Result<(), Fault> {
    let arena = Bump::new();
    match key {
        "board" => {
            let read = Puzzle::read(rules, <&str>::read(node, &arena)?);
            *puzzle = read.map_err(|error| fault(node, RulesFileCause::Puzzle(error)))?;
        }
        "queue" => {
            let kinds = read_kinds(node, rules, RulesError::PuzzleQueueKind)?;
            let queue = kinds.map(|kinds| accepted(node, FixedQueue::new(&kinds)));
            puzzle.queue = queue.transpose()?;
        }
        "hold" => {
            let kinds = read_kinds(node, rules, RulesError::PuzzleHoldKind)?.unwrap_or_default();
            if kinds.len() > 1 {
                return Err(expected(node, "one piece, or \"none\""));
            }
            puzzle.hold = kinds.first().copied();
        }
        _ => {
            puzzle.goal = Value::read(node, &arena)?;
            let is_empty =
                matches!(puzzle.goal, Some(PuzzleGoal::Lines(0) | PuzzleGoal::Attack(0)));
            if is_empty {
                return Err(expected(node, "at least one line, or one row of attack"));
            }
            if puzzle.goal.is_some() && !rules.clear_at_lock() {
                return Err(fault(node, RulesFileCause::Conflict("it needs clear_at_lock")));
            }
        }
    }
    Ok(())
}

/// Letters, which name tetrominoes, or else an index or a list of them. `None` for the word `none`.
fn read_kinds(
    node: &Node<'_>,
    rules: &Rules<'_>,
    not_in_set: RulesError,
) -> Result<Option<Vec<Kind>>, Fault> {
    let arena = Bump::new();
    let indices = match node.get_ref().as_str() {
        Some(word) if word.trim().eq_ignore_ascii_case("none") => return Ok(None),
        Some(letters) => {
            let too_long = |cause| match cause {
                RulesError::SequenceTooLong => RulesError::PuzzleQueueLength,
                other => other,
            };
            let queue = accepted(node, letters.parse::<Sequence>().map_err(too_long))?;
            accepted(node, require(rules.pieces.has_tetrominoes(queue.remaining()), not_in_set))?;
            return Ok(Some(queue.remaining().into()));
        }
        None if node.get_ref().is_integer() => &[u32::read(node, &arena)?],
        None => <&[u32]>::read(node, &arena)
            .map_err(|_| expected(node, "letters such as \"TIO\", or indices such as [0, 2]"))?,
    };
    let kinds = indices.iter().map(|&index| Kind::new(index as usize).ok_or(not_in_set));
    accepted(node, kinds.collect()).map(Some)
}

pub(super) fn write(puzzle: &Puzzle, rules: &Rules<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(field) = puzzle.field {
        lines.push(format!("board = \"\"\"\n{field}\n\"\"\""));
    }
    if let Some(queue) = puzzle.queue() {
        lines.push(format!("queue = {}", write_kinds(&queue, rules)));
    }
    if let Some(kind) = puzzle.hold {
        lines.push(format!("hold = {}", write_kinds(&[kind], rules)));
    }
    if let Some(goal) = puzzle.goal {
        lines.push(format!("goal = {}", goal.write()));
    }
    lines
}

fn write_kinds(kinds: &[Kind], rules: &Rules<'_>) -> String {
    if rules.pieces.has_tetrominoes(kinds) {
        String::from_iter(kinds.iter().filter_map(|kind| kind.letter())).as_str().write()
    } else {
        Vec::from_iter(kinds.iter().map(|kind| kind.index() as u32)).as_slice().write()
    }
}
