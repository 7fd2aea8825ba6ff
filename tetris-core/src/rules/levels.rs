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
}

impl Levels {
    /// The level after a piece has taken the line count from `before` to `after`.
    pub(crate) fn next(self, level: u32, before: u32, after: u32) -> u32 {
        const LAST_SECTION_LEVEL: u32 = 999;
        let crossed = |lines: u32| {
            after.checked_div(lines).unwrap_or(0) - before.checked_div(lines).unwrap_or(0)
        };
        level.saturating_add(match self {
            Self::Fixed => 0,
            Self::EveryLines(lines) => crossed(lines),
            Self::EveryPiece => 1,
            Self::CatchUp => u32::from(crossed(10) > 0 && read_as_hexadecimal(after / 10) > level),
            Self::Sections => {
                let to_go = LAST_SECTION_LEVEL.saturating_sub(level);
                let lines = (after - before).min(to_go);
                lines + u32::from((level + lines) % 100 != 99 && to_go - lines > 1)
            }
        })
    }
}

fn read_as_hexadecimal(mut decimal: u32) -> u32 {
    let (mut value, mut weight) = (0_u32, 1_u32);
    while decimal > 0 {
        value = value.saturating_add(weight.saturating_mul(decimal % 10));
        (decimal, weight) = (decimal / 10, weight.saturating_mul(16));
    }
    value
}
