//! IRS and IHS: a turn or a hold that applies to a piece as it spawns.

use crate::board::Board;
use crate::input::{Button, Input};
use crate::moves::fits;
use crate::pieces::{Piece, PieceSet, Turn};
use crate::rules::{EarlyInput, Rules};

/// What the player has asked of the next piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Early {
    pub turn: Option<Turn>,
    pub hold: bool,
}

impl Early {
    /// Remembers the presses of a tick between two pieces, under `EarlyInput::Buffered`.
    pub fn buffer(&mut self, rules: &Rules<'_>, input: Input) {
        if rules.early_input == EarlyInput::Buffered {
            self.hold |= input.is_pressed(Button::Hold);
            for (button, turn) in Button::TURNS {
                if input.is_pressed(button) && rules.allows(button) {
                    self.turn = Some(turn);
                }
            }
        }
    }

    /// The buttons that are down at the spawn, under `EarlyInput::Held`.
    pub fn held(rules: &Rules<'_>, input: Input) -> Self {
        if rules.early_input != EarlyInput::Held {
            return Self::default();
        }
        let turn = Button::TURNS.into_iter().find(|&(button, _)| input.is_held(button));
        Self { turn: turn.map(|(_, turn)| turn), hold: input.is_held(Button::Hold) }
    }
}

/// The arcade's IRS: a turn without kicks, made before the piece is tested for a block out.
pub(super) fn turn_in_place(
    set: &PieceSet<'_>,
    board: &Board,
    piece: Piece,
    turn: Turn,
) -> Option<Piece> {
    let def = set.get(piece.kind())?;
    let has_turn = def.shape.turns() && !def.kicks.tests(piece.orientation(), turn).is_empty();
    Some(piece.turned(turn)).filter(|&turned| has_turn && fits(set, board, turned))
}
