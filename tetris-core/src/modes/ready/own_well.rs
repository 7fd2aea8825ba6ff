//! What the modes with a well of their own share.

use crate::board::Well;
use crate::error::RulesError;
use crate::rules::Rules;

/// Every preset has the standard well, so any other is the player's choice, and must not be lost.
pub fn check_well(given: &Rules<'_>, own: Well) -> Result<(), RulesError> {
    if [Well::STANDARD, own].contains(&given.well()) { Ok(()) } else { Err(RulesError::WellOfMode) }
}
