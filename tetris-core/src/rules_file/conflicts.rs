//! Settings that together leave no game to play, or not the one that they describe.

use alloc::vec::Vec;

use super::error::{Fault, RulesFileCause};
use super::form::Reading;
use super::needs::locks_without_hard_drop;
use crate::board::Field;
use crate::input::Button;
use crate::moves::{entry, fits};
use crate::pieces::Kind;
use crate::randomizer::Deal;
use crate::rules::Rules;

type File<'t, 'a> = Reading<'t, Rules<'a>>;

pub(super) fn check(file: &File<'_, '_>) -> Result<(), Fault> {
    check_deal(file)?;
    check_spawns(file)?;
    check_locking(file)
}

fn check_deal(file: &File<'_, '_>) -> Result<(), Fault> {
    let Rules { pieces, deal, .. } = file.subject;
    let has_letters = file.node("deal.bag_of").is_some_and(|node| node.get_ref().is_str());
    let cause = match deal {
        Deal::Nes | Deal::History(_) if pieces.defs.len() != Kind::TETROMINOES.len() => {
            r#""nes" and a history are for sets of seven pieces: set deal = "bag" or "uniform""#
        }
        Deal::BagOf(kinds) if has_letters && !pieces.has_tetrominoes(kinds) => {
            "the letters name tetrominoes, which these pieces are not: list indices, such as [0, 2]"
        }
        Deal::BagOf(kinds) if kinds.iter().any(|&kind| pieces.get(kind).is_none()) => {
            "bag_of has an index that no piece has: the first piece is 0"
        }
        _ => return Ok(()),
    };
    // A deal that is the preset's has no line of its own.
    let fault = conflict(file, &["deal", "pieces"], cause);
    Err(fault.with_key("deal"))
}

fn check_spawns(file: &File<'_, '_>) -> Result<(), Fault> {
    let rules = &file.subject;
    let empty = Field::debris_in(rules.well, 0, 0);
    let dealt: Vec<_> = match rules.deal {
        Deal::BagOf(kinds) => kinds.into(),
        _ => rules.pieces.kinds().collect(),
    };
    for piece in dealt.into_iter().filter_map(|kind| entry(&rules.pieces, empty.board(), kind)) {
        if !fits(&rules.pieces, empty.board(), piece) {
            let cause = "a piece is wider than the well, so the game would end when it is dealt";
            return Err(conflict(file, &["well", "pieces"], cause));
        }
        if rules.pieces.cells(piece).any(|(_, y)| y < rules.debris.into()) {
            let cause = "the debris reaches up to where a piece spawns";
            return Err(conflict(file, &["debris", "spawn_offset", "well", "pieces"], cause));
        }
    }
    Ok(())
}

fn check_locking(file: &File<'_, '_>) -> Result<(), Fault> {
    let rules = &file.subject;
    if rules.allows(Button::HardDrop) || locks_without_hard_drop(rules) {
        return Ok(());
    }
    let keys = ["lock_down", "gravity", "button.hard_drop"];
    let cause = "no piece could ever lock: that takes button.hard_drop, or else a lock_down other \
                 than \"never\" with gravity or button.soft_drop";
    Err(conflict(file, &keys, cause))
}

/// Blames the first of these keys that the file has changed.
fn conflict(file: &File<'_, '_>, keys: &[&str], cause: &'static str) -> Fault {
    let key = keys.iter().find(|key| file.has_changed(key)).copied().unwrap_or_default();
    file.fault(key, RulesFileCause::Conflict(cause))
}
