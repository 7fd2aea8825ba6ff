//! The opponent's reasons: what each move is worth, and what it would go on to do.

use alloc::vec::Vec;

use tetris_core::{Placement, Rules};

use super::beam::{Beam, Question};
use super::player::Opponent;
use crate::position::{Move, Position};

/// A line of play, and the value of where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// More is better. Only values from one position and one opponent can be compared. A row of attack is
    /// worth about 400, and a hole about as much as three of those.
    pub value: i32,
    /// The move that was asked about, and the best that it found to follow.
    pub moves: Vec<Move>,
}

impl Opponent {
    /// Up to so many of the best moves, the best first. Each gets a search of the level's nodes, after
    /// one that picks them.
    ///
    /// ```
    /// # use tetris_bot::{Level, Opponent, Position, Style};
    /// # use tetris_core::{Game, Rules};
    /// let (rules, coach) = (Rules::GUIDELINE, Opponent::new(Level::ALL[4], Style::Attack, 0));
    /// let position = Position::of(&rules, &Game::new(&rules, 7));
    /// let best = coach.rank(&rules, &position, 3);
    /// assert!(best[0].value >= best[2].value);
    /// assert_eq!(coach.evaluate(&rules, &position, best[2].moves[0]).as_ref(), Some(&best[2]));
    /// ```
    pub fn rank(&self, rules: &Rules<'_>, position: &Position, count: usize) -> Vec<Line> {
        let question = self.question(position);
        let mut lines: Vec<Line> = Vec::new();
        for first in Beam::finished(rules, &question, &mut |_| Some(0)).first_moves(count) {
            if let Some(line) = line_after(rules, &question, first) {
                lines.insert(lines.partition_point(|other| other.value >= line.value), line);
            }
        }
        lines
    }

    /// The same for any one move. `None` if it cannot be made, or loses at once.
    pub fn evaluate(&self, rules: &Rules<'_>, position: &Position, made: Move) -> Option<Line> {
        line_after(rules, &self.question(position), made)
    }
}

fn line_after(rules: &Rules<'_>, question: &Question<'_>, first: Move) -> Option<Line> {
    let set = rules.pieces();
    let wanted = first.placement.piece();
    // A placement that names no spin has the least that it can, as in a game.
    let takes_any_spin = first.placement == Placement::new(wanted);
    let is_there = |other: Move| {
        let piece = other.placement.piece();
        other.hold == first.hold
            && piece.kind() == wanted.kind()
            && set.cells(piece).eq(set.cells(wanted))
            && (takes_any_spin || other.placement.spin() == first.placement.spin())
    };
    let mut least_spin = None;
    Beam::new(rules, question, &mut |other| {
        let spin = other.placement.spin();
        if is_there(other) && least_spin.is_none_or(|least| spin < least) {
            least_spin = Some(spin);
        }
        None
    });
    let is_it = |other: Move| is_there(other) && Some(other.placement.spin()) == least_spin;
    let beam = Beam::finished(rules, question, &mut |other| is_it(other).then_some(0));
    Some(Line { value: beam.value()?, moves: beam.line() })
}
