/// When the level rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Levels {
    /// Never.
    Fixed,
    /// Each time this many lines have been cleared.
    EveryLines(u32),
    /// With every piece.
    EveryPiece,
    /// Every 10 lines, once the lines have caught up with the start level, as on the NES: the tens
    /// of the line count, their digits read as hexadecimal, must exceed the level.
    CatchUp,
    /// With every piece and every line, up to 999. From a level that ends in 99, and from 998,
    /// only a line leads on.
    Sections,
    /// The Guideline's variable goal: level `L` lasts for `5 L` awarded lines. A lock is awarded one
    /// for each 100 points that its lines, spin and back-to-back are worth at level 1, so a tetris
    /// counts as 8.
    VariableGoal,
}

/// What a lock, or a clear without one, counts for.
pub(crate) struct Counted {
    pub has_piece: bool,
    /// The lines of the game, before and after.
    pub lines: (u32, u32),
    /// Its points for lines, spin and back-to-back at level 1.
    pub action_points: u64,
}

impl Levels {
    /// The level afterwards. `awarded` has the lines towards a variable goal.
    pub(crate) fn next(self, level: u32, awarded: &mut u32, counted: Counted) -> u32 {
        const LAST_SECTION_LEVEL: u32 = 999;
        let Counted { has_piece, lines: (before, after), action_points } = counted;
        let crossed = |lines: u32| {
            after.checked_div(lines).unwrap_or(0) - before.checked_div(lines).unwrap_or(0)
        };
        level.saturating_add(match self {
            Self::Fixed => 0,
            Self::EveryLines(lines) => crossed(lines),
            Self::EveryPiece => has_piece.into(),
            Self::CatchUp => u32::from(crossed(10) > 0 && read_as_hexadecimal(after / 10) > level),
            Self::Sections => {
                let to_go = LAST_SECTION_LEVEL.saturating_sub(level);
                let lines = (after - before).min(to_go);
                lines + u32::from(has_piece && (level + lines) % 100 != 99 && to_go - lines > 1)
            }
            Self::VariableGoal => {
                let points = u32::try_from(action_points).unwrap_or(u32::MAX);
                *awarded = awarded.saturating_add(points / 100);
                let mut gained = 0;
                while let Some(rest) =
                    awarded.checked_sub(variable_goal(level.saturating_add(gained)))
                {
                    (*awarded, gained) = (rest, gained + 1);
                }
                gained
            }
        })
    }

    pub(crate) fn lines_to_go(self, level: u32, cleared: u32, awarded: u32) -> Option<u32> {
        match self {
            Self::EveryLines(lines) => Some(lines - cleared.checked_rem(lines)?),
            Self::VariableGoal => Some(variable_goal(level).saturating_sub(awarded)),
            _ => None,
        }
    }
}

fn variable_goal(level: u32) -> u32 {
    level.max(1).saturating_mul(5)
}

fn read_as_hexadecimal(mut decimal: u32) -> u32 {
    let (mut value, mut weight) = (0_u32, 1_u32);
    while decimal > 0 {
        value = value.saturating_add(weight.saturating_mul(decimal % 10));
        (decimal, weight) = (decimal / 10, weight.saturating_mul(16));
    }
    value
}
