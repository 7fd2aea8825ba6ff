use core::fmt;

use crate::moves::Spin;
use crate::pieces::Kind;

/// What one locked piece achieved. It may have cleared no lines.
///
/// A game reports one with every lock. Build your own to ask a table what it would be worth.
///
/// ```
/// # use tetris_core::{Clear, Scoring, Spin};
/// let clear = Clear::new(2, Spin::Full).with_back_to_back(true);
/// assert_eq!(Scoring::GUIDELINE.points(clear, 1), 1800);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clear {
    lines: u32,
    combo: u32,
    chain: u32,
    spin: Spin,
    back_to_back: bool,
    perfect: bool,
    garbage: bool,
}

impl Clear {
    /// A clear without bonuses. Bonuses count only if it has lines.
    pub const fn new(lines: u32, spin: Spin) -> Self {
        Self {
            lines,
            combo: 0,
            chain: 0,
            spin,
            back_to_back: false,
            perfect: false,
            garbage: false,
        }
    }

    /// Sets how many pieces in a row cleared lines just before this one.
    #[must_use]
    pub const fn with_combo(self, combo: u32) -> Self {
        Self { combo, ..self }
    }

    /// Sets whether it earns the back-to-back bonus.
    #[must_use]
    pub const fn with_back_to_back(self, back_to_back: bool) -> Self {
        Self { back_to_back: back_to_back && self.lines > 0, ..self }
    }

    /// Sets how many difficult clears in a row came just before this one: its [chain](Self::chain).
    ///
    /// ```
    /// # use tetris_core::{Attack, ChainAttack, Clear, Spin};
    /// let attack = Attack::GUIDELINE.with_chain(ChainAttack::Growing);
    /// let tetris = Clear::new(4, Spin::None).with_back_to_back(true);
    /// assert_eq!([1, 3, 8].map(|chain| attack.rows(tetris.with_chain(chain))), [5, 6, 7]);
    /// ```
    #[must_use]
    pub const fn with_chain(self, chain: u32) -> Self {
        Self { chain: if self.lines > 0 { chain } else { 0 }, ..self }
    }

    /// Sets whether it leaves the board empty.
    #[must_use]
    pub const fn with_perfect(self, perfect: bool) -> Self {
        Self { perfect: perfect && self.lines > 0, ..self }
    }

    /// Says that one of its rows has garbage, for the [bonus](crate::Attack::with_garbage_bonus). A game
    /// does so only under rules that have one.
    #[must_use]
    pub const fn with_garbage(self, garbage: bool) -> Self {
        Self { garbage: garbage && self.lines > 0, ..self }
    }

    /// Whether it [is known](Self::with_garbage) to clear garbage.
    pub const fn has_garbage(self) -> bool {
        self.garbage
    }

    /// The number of lines.
    pub const fn lines(self) -> u32 {
        self.lines
    }

    /// The spin that the piece locked with.
    pub const fn spin(self) -> Spin {
        self.spin
    }

    /// 0 for the first clear in a row, 1 for the second, and `None` without lines.
    pub const fn combo(self) -> Option<u32> {
        if self.lines > 0 { Some(self.combo) } else { None }
    }

    /// Whether it earned the back-to-back bonus.
    #[doc(alias = "B2B")]
    pub const fn is_back_to_back(self) -> bool {
        self.back_to_back
    }

    /// How many difficult clears in a row came just before it. A game
    /// tells this only under an [attack that depends on it](crate::ChainAttack).
    pub const fn chain(self) -> u32 {
        self.chain
    }

    /// Whether it left the board empty.
    #[doc(alias("PC", "all_clear"))]
    pub const fn is_perfect(self) -> bool {
        self.perfect
    }

    /// Whether a clear that has lines starts or continues a back-to-back chain.
    pub(crate) fn is_difficult(self) -> bool {
        self.lines >= 4 || self.spin != Spin::None
    }

    /// What players call it when a piece of this kind made it, if any did.
    pub(crate) fn name(self, kind: Option<Kind>) -> Option<impl fmt::Display> {
        (self.lines > 0 || self.spin != Spin::None).then_some(Name(self, kind))
    }

    /// Its name, and then its bonuses.
    pub(crate) fn label(self, kind: Option<Kind>) -> Option<impl fmt::Display> {
        self.name(kind).map(|_| Label(Name(self, kind)))
    }
}

struct Name(Clear, Option<Kind>);

struct Label(Name);

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self(name @ Name(clear, _)), gap) = (self, if f.alternate() { "\n" } else { ", " });
        name.fmt(f)?;
        if clear.perfect {
            write!(f, "{gap}perfect clear")?;
        }
        if clear.is_back_to_back() {
            write!(f, "{gap}back-to-back")?;
        }
        match clear.combo() {
            Some(combo @ 1..) => write!(f, "{gap}combo {combo}"),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Clear { lines, spin, .. }, kind) = *self;
        if spin == Spin::Mini {
            f.write_str("mini ")?;
        }
        if spin != Spin::None {
            kind.and_then(Kind::letter).map_or(Ok(()), |letter| write!(f, "{letter}-"))?;
            f.write_str(if lines > 0 { "spin " } else { "spin" })?;
        }
        match ["", "single", "double", "triple", "tetris"].get(lines as usize) {
            Some(name) => f.write_str(name),
            None => write!(f, "{lines} lines"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_the_piece_that_spun_and_the_lines() {
        let eighth = Kind::new(7).unwrap();
        for (lines, spin, kind, name) in [
            (1, Spin::None, Kind::T, "single"),
            (3, Spin::None, Kind::L, "triple"),
            (4, Spin::None, Kind::I, "tetris"),
            (5, Spin::None, eighth, "5 lines"),
            (0, Spin::Full, Kind::T, "T-spin"),
            (0, Spin::Mini, Kind::T, "mini T-spin"),
            (2, Spin::Mini, Kind::S, "mini S-spin double"),
            (1, Spin::Full, eighth, "spin single"),
        ] {
            assert_eq!(Clear::new(lines, spin).name(Some(kind)).unwrap().to_string(), name);
        }
        assert!(Clear::new(0, Spin::None).name(Some(Kind::T)).is_none());
    }
}
