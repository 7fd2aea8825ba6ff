//! A set of a user's own, and whether it is a built-in one after all.

use super::definition::PieceDef;
use super::kicks::same_tests;
use super::kind::Kind;
use super::position::{Orientation, Turn};
use super::set::{Family, PieceSet};
use crate::error::{RulesError, const_try, require};

impl<'a> PieceSet<'a> {
    /// A set in which `defs[n]` is the kind with index `n`. It has T-spins and the first drop.
    ///
    /// # Errors
    /// If there are no definitions, or more than 32.
    pub const fn new(defs: &'a [PieceDef<'a>]) -> Result<Self, RulesError> {
        const_try!(require(!defs.is_empty() && defs.len() <= Kind::LIMIT, RulesError::PieceCount));
        Ok(Self::of(defs, Family::of(defs)))
    }
}

impl Family {
    pub(crate) const fn of(defs: &[PieceDef<'_>]) -> Option<Self> {
        if starts_with(defs, PieceSet::SRS.defs) {
            Some(Self::Srs)
        } else if starts_with(defs, PieceSet::SRS_PLUS.defs) {
            Some(Self::SrsPlus)
        } else {
            None
        }
    }
}

const fn starts_with(defs: &[PieceDef<'_>], built_in: &[PieceDef<'_>]) -> bool {
    match (defs, built_in) {
        ([a, a_rest @ ..], [b, b_rest @ ..]) => move_alike(a, b) && starts_with(a_rest, b_rest),
        _ => built_in.is_empty(),
    }
}

/// A `const fn` cannot use `==` on these.
const fn move_alike(a: &PieceDef<'_>, b: &PieceDef<'_>) -> bool {
    let mut are_alike = a.spawn.0 == b.spawn.0
        && a.spawn.1 == b.spawn.1
        && a.corner_spins == b.corner_spins
        && a.shape.turns() == b.shape.turns()
        && a.kicks.centre_column_rule() == b.kicks.centre_column_rule();
    let mut index = 0;
    while are_alike && index < Orientation::ALL.len() * Turn::ALL.len() {
        let from = Orientation::wrapping(index);
        let turn = Turn::ALL[index / Orientation::ALL.len()];
        are_alike = a.shape.signature(from) == b.shape.signature(from)
            && a.kicks.upgrades(from, turn) == b.kicks.upgrades(from, turn)
            && same_tests(a.kicks.tests(from, turn), b.kicks.tests(from, turn));
        index += 1;
    }
    are_alike
}
