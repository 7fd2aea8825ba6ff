//! Where a playthrough begins, and what of it changes as it goes.

use alloc::string::ToString;
use core::fmt;

use self_cell::self_cell;

use super::error::ModeError;
use super::running::Running;
use crate::game::{EditError, Game, parts::Stage};
use crate::modes::Mode;
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;
use crate::rules_file;
use crate::stats::Stats;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct State<M> {
    pub game: Game,
    pub stats: Stats,
    pub mode: Running<M>,
}

/// The state before the mode is first asked for an edit.
#[derive(Clone, Debug)]
pub(super) struct Start<M> {
    pub rules: OwnedRules,
    pub seed: Option<u64>,
    pub state: State<M>,
}

impl<M: Mode> Start<M> {
    /// The new game of a seed.
    pub fn new(rules: OwnedRules, seed: u64, own: M) -> Result<Self, ModeError> {
        let mut mode = Running::new(&rules, own).map_err(ModeError::Rules)?;
        mode.start(seed);
        let in_force = rules_of(&mode, &rules)?;
        if let (Some(puzzle), None) = (rules.puzzle(), &mode.named) {
            puzzle.check(&in_force).map_err(ModeError::Rules)?;
        }
        let game = rules.new_game(&in_force, seed);
        Ok(Self { rules, seed: Some(seed), state: State { game, stats: Stats::new(), mode } })
    }

    /// A game of the user's making. Their mode is taken as it is.
    pub fn at(rules: OwnedRules, game: Game, stats: Stats, own: M) -> Result<Self, ModeError> {
        let mut mode = Running::new(&rules, own).map_err(ModeError::Rules)?;
        mode.named.start(0);
        Ok(Self { rules, seed: None, state: State { game, stats, mode } })
    }

    /// The new game of another seed, with every correction.
    pub fn again(&self, seed: u64) -> Result<Self, ModeError> {
        Self::new(corrected(&self.rules), seed, self.state.mode.own.clone())
    }
}

impl Start<()> {
    /// [`new`](Start::new), which cannot fail here: rules name only a mode that suits them.
    pub fn of_rules(rules: OwnedRules, seed: u64) -> Self {
        let mut mode = Running { named: rules.mode().cloned(), own: () };
        mode.start(seed);
        let game = rules.new_game(&rules.in_mode(), seed);
        Self { rules, seed: Some(seed), state: State { game, stats: Stats::new(), mode } }
    }

    /// The new game of the same seed in this mode, or else the same game with a seed of zero for the mode.
    pub fn with_mode<M: Mode>(&self, mut mode: M) -> Result<Start<M>, ModeError> {
        mode.check(self.rules.get()).map_err(ModeError::Rules)?;
        let Self { rules, seed, state } = self.clone();
        if let Some(seed) = seed {
            return Start::new(rules, seed, mode);
        }
        mode.start(0);
        Start::at(rules, state.game, state.stats, mode)
    }
}

pub(super) fn rules_of<'a>(
    mode: &Running<impl Mode>,
    given: &'a OwnedRules,
) -> Result<Rules<'a>, ModeError> {
    mode.rules(*given.get()).map_err(ModeError::Rules)
}

/// The same rules with every correction. A rules file tells only what differs from its preset, so it
/// reads as the preset is today.
fn corrected(rules: &OwnedRules) -> OwnedRules {
    let today = Rules::GUIDELINE.revision();
    if rules.get().revision() == today {
        return rules.clone();
    }
    rules_file::read(&rules.to_string(), today).unwrap_or_else(|_| rules.clone())
}

self_cell!(
    struct Lent {
        owner: OwnedRules,
        #[covariant]
        dependent: Rules,
    }
);

/// The rules as a mode has changed them. Making them takes longer than a tick does, so they are kept
/// until the mode changes.
pub(super) struct InForce<M> {
    rules: Lent,
    made_by: Running<M>,
}

impl<M: Mode> InForce<M> {
    pub fn new(given: &OwnedRules, mode: &Running<M>) -> Result<Self, ModeError> {
        let rules = Lent::try_new(given.clone(), |given| rules_of(mode, given))?;
        Ok(Self { rules, made_by: mode.clone() })
    }

    #[inline]
    pub fn is_made_by(&self, mode: &Running<M>) -> bool {
        *mode == self.made_by
    }

    /// If the mode gives an error, or pieces that have no room, it goes back to its last state that gave
    /// good rules. A file with any other state would not open.
    pub fn follow(&mut self, State { game, mode, .. }: &mut State<M>) -> Result<(), ModeError> {
        if self.is_made_by(mode) {
            return Ok(());
        }
        let made = self.rules.with_dependent_mut(|given, rules| {
            let new = rules_of(mode, given)?;
            if let Stage::Falling(active) = &mut game.stage
                && !active.is_measured(&new.pieces)
            {
                let fits = active.measure(&new.pieces, game.field.board());
                fits.or(Err(ModeError::Edit(EditError::Overlap)))?;
            }
            *rules = new;
            Ok(())
        });
        match made {
            Ok(()) => self.made_by.clone_from(mode),
            Err(_) => mode.clone_from(&self.made_by),
        }
        made
    }
}

impl InForce<()> {
    pub fn at(start: &Start<()>) -> Self {
        let rules = Lent::new(start.rules.clone(), |given| given.in_mode());
        Self { rules, made_by: start.state.mode.clone() }
    }
}

impl<M> InForce<M> {
    #[inline]
    pub fn get(&self) -> &Rules<'_> {
        self.rules.borrow_dependent()
    }
}

impl<M: Mode> Clone for InForce<M> {
    fn clone(&self) -> Self {
        // The borrowed tables cannot be moved to a new cell, so the mode makes the rules again. It has
        // done so before from this very state.
        let rules = Lent::new(self.rules.borrow_owner().clone(), |given| {
            rules_of(&self.made_by, given).unwrap_or(*given.get())
        });
        Self { rules, made_by: self.made_by.clone() }
    }
}

impl<M> fmt::Debug for InForce<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
