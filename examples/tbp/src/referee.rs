//! Which rules a bot can be asked to play, and which of its moves are legal.

use anyhow::{Result, bail};
use tetris_core::{
    Button, Edit, EditError, Game, PieceSet, Placement, PlayError, Rules, Spin, Well,
};

use crate::protocol::{Claim, Move};

/// The protocol has no words for pieces, kicks, hold or the well: a bot takes those of the Guideline
/// for granted. SRS+ is near enough to them.
pub fn check_rules(rules: &Rules<'_>) -> Result<()> {
    let Some(obstacle) = obstacle(rules) else { return Ok(()) };
    let playable = Rules::PRESETS.iter().filter(|rules| self::obstacle(rules).is_none());
    bail!(
        "the Tetris Bot Protocol cannot describe the {} rules, which have {obstacle}; choose from {}",
        rules.name(),
        playable.map(Rules::name).collect::<Vec<_>>().join(", ")
    )
}

fn obstacle(rules: &Rules<'_>) -> Option<&'static str> {
    let defs = rules.pieces().defs();
    if defs.len() != PieceSet::SRS.defs().len() {
        Some("pieces other than the seven tetrominoes")
    } else if defs != PieceSet::SRS.defs() && defs != PieceSet::SRS_PLUS.defs() {
        Some("a rotation system other than SRS")
    } else if !rules.allows(Button::Hold) {
        Some("no hold")
    } else if !rules.clear_at_lock() {
        Some("full rows that stay")
    } else if rules.well() != Well::STANDARD {
        Some("a well of another size")
    } else {
        None
    }
}

/// A move as the game would take it.
pub struct Legal {
    pub hold: bool,
    pub placement: Placement,
    /// Whether it locks with the very spin that the bot asked for.
    pub as_claimed: bool,
}

/// Tries a move on a copy of the game.
pub fn judge(rules: &Rules<'_>, game: &Game, wanted: Move) -> Result<Legal, EditError> {
    const UNREACHABLE: EditError = EditError::Play(PlayError::Unreachable);
    let piece = wanted.location.to_piece(rules.pieces()).ok_or(UNREACHABLE)?;
    let hold = game.piece().is_some_and(|in_play| in_play.kind() != piece.kind());
    let mut copy = *game;
    for (rank, &spin) in spins_for(wanted.spin).iter().enumerate() {
        let placement = Placement::new(piece).with_spin(spin);
        let outcome = copy.edit(rules, Edit::Play { hold, placement });
        if outcome != Err(UNREACHABLE) {
            return outcome.map(|_| Legal { hold, placement, as_claimed: rank == 0 });
        }
    }
    Err(UNREACHABLE)
}

/// The spins that will do for a move, the nearest first. A bot cannot be told how spins are judged,
/// so it may overlook one, as under all-spin, or grade it otherwise. It may not make one up.
fn spins_for(claimed: Claim) -> &'static [Spin] {
    match claimed {
        Claim::None => &[Spin::None, Spin::Mini, Spin::Full],
        Claim::Mini => &[Spin::Mini, Spin::Full],
        Claim::Full => &[Spin::Full, Spin::Mini],
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::{Kind, Orientation, SevenBag, TrueCentre};

    use super::*;

    /// The spin with which a piece locks facing south at (4, 1), and whether that is the claim.
    fn judge(rules: Rules<'_>, field: &str, kind: Kind, spin: Claim) -> Option<(Spin, bool)> {
        let bag = SevenBag::new(1).with_remaining(&[kind]).unwrap();
        let game = Game::from_position(&rules, field.parse().unwrap(), bag.into());
        let location = TrueCentre { kind, orientation: Orientation::South, x: 4, y: 1 };
        let legal = super::judge(&rules, &game, Move { location, spin }).ok()?;
        Some((legal.placement.spin(), legal.as_claimed))
    }

    #[test]
    fn the_game_grades_a_spin_whatever_the_bot_calls_it() {
        let slot = "####......\n###...####\n####.#####";
        let t_spin = |claim| judge(Rules::GUIDELINE, slot, Kind::T, claim);
        assert_eq!(t_spin(Claim::Full), Some((Spin::Full, true)));
        assert_eq!(t_spin(Claim::Mini), Some((Spin::Full, false)));

        let slot = "####..####\n###..#####";
        assert_eq!(judge(Rules::GUIDELINE, slot, Kind::S, Claim::None), Some((Spin::None, true)));
        for claim in [Claim::None, Claim::Full] {
            assert_eq!(judge(Rules::MODERN, slot, Kind::S, claim), Some((Spin::Mini, false)));
        }
    }

    #[test]
    fn a_spin_cannot_be_made_up() {
        let open = |claim| judge(Rules::GUIDELINE, "####.#####", Kind::T, claim);
        assert_eq!(open(Claim::None), Some((Spin::None, true)));
        assert_eq!((open(Claim::Mini), open(Claim::Full)), (None, None));
    }

    #[test]
    fn rules_without_hold_or_with_another_well_cannot_be_described() {
        assert_eq!(obstacle(&Rules::GUIDELINE.with_button(Button::Hold, false)), Some("no hold"));
        let four_wide = Rules::GUIDELINE.with_well(Well::new(4, 20).unwrap()).unwrap();
        assert_eq!(obstacle(&four_wide), Some("a well of another size"));
    }

    #[test]
    fn a_higher_spawn_is_no_obstacle() {
        let pieces = PieceSet::SRS_PLUS.with_spawn_offset(1).unwrap().with_first_drop(false);
        assert_eq!(obstacle(&Rules::MODERN.with_pieces(pieces)), None);
    }
}
