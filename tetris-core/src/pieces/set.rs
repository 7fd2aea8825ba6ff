use super::definition::PieceDef;
use super::kind::Kind;
use super::position::{Orientation, Piece, Turn};
use crate::bits::{Cells, Patch};
use crate::error::{RulesError, const_try};

/// The pieces of a game and how they move: one [`PieceDef`] for each [`Kind`].
///
/// ```
/// use tetris_core::{Kind, PieceDef, PieceSet, Shape};
///
/// let mut defs = PieceSet::SRS.defs().to_vec();
/// defs.push(PieceDef::new(Shape::from_picture("#. / ##")?));
/// let set = PieceSet::new(&defs)?;
/// assert_eq!(set.kinds().last(), Kind::new(7));
/// # Ok::<(), tetris_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceSet<'a> {
    pub(crate) defs: &'a [PieceDef<'a>],
    pub(crate) spin_rule: SpinRule,
    pub(crate) first_drop: bool,
    pub(crate) spawn_offset: i8,
    /// How many more visible rows than 20 there are in the rules that hold this set.
    pub(crate) well_offset: i8,
    pub(crate) family: Option<Family>,
}

/// Which turns count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpinRule {
    /// None do.
    Off,
    /// A T with three corners of its box filled. The spin is full if both front corners are among
    /// them or the kick upgrades it, and a mini otherwise.
    TSpins,
    /// T-spins, and a mini for any other piece that cannot move left, right or up.
    AllSpin,
    /// The same, and a mini for an immobile T too, if it lacks the three corners.
    #[doc(alias = "all-mini+")]
    AllSpinPlus,
}

/// Marks a set whose first seven pieces are ones that the move generator has been compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Srs,
    SrsPlus,
}

impl<'a> PieceSet<'a> {
    pub(super) const fn of(defs: &'a [PieceDef<'a>], family: Option<Family>) -> Self {
        let spin_rule = SpinRule::TSpins;
        Self { defs, spin_rule, first_drop: true, spawn_offset: 0, well_offset: 0, family }
    }

    /// Which turns count as spins.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, Orientation, Piece, PieceSet, Spin, SpinRule, Turn};
    /// # use tetris_core::rotate;
    /// let board: Board = "
    ///     |####......|
    ///     |###...####|
    ///     |####.#####|"
    ///     .parse()?;
    /// let t = Piece::new(Kind::T, Orientation::East, 3, 0);
    /// let spin = |rule| {
    ///     rotate(&PieceSet::SRS.with_spin_rule(rule), &board, t, Turn::Clockwise).unwrap().spin()
    /// };
    /// assert_eq!([SpinRule::TSpins, SpinRule::Off].map(spin), [Spin::Full, Spin::None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_spin_rule(mut self, spin_rule: SpinRule) -> Self {
        self.spin_rule = spin_rule;
        self
    }

    /// Whether a new piece moves down one row at once, if that row is free.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceSet, spawn};
    /// let row =
    ///     |on| spawn(&PieceSet::SRS.with_first_drop(on), &Board::EMPTY, Kind::O).unwrap().y();
    /// assert_eq!([false, true].map(row), [20, 19]);
    /// ```
    #[must_use]
    pub const fn with_first_drop(mut self, first_drop: bool) -> Self {
        self.first_drop = first_drop;
        self
    }

    /// Spawns every piece this many rows higher than its definition says, or lower if negative.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceSet, spawn};
    /// let usual = spawn(&PieceSet::SRS, &Board::EMPTY, Kind::T).unwrap();
    /// let higher = spawn(&PieceSet::SRS.with_spawn_offset(2)?, &Board::EMPTY, Kind::T);
    /// assert_eq!(higher, Some(usual.moved(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a piece would spawn outside the board.
    pub const fn with_spawn_offset(mut self, rows: i32) -> Result<Self, RulesError> {
        let mut defs = self.defs;
        while let [def, rest @ ..] = defs {
            let (x, y) = def.spawn;
            const_try!(def.with_spawn(x as i32, rows.saturating_add(y as i32)));
            defs = rest;
        }
        self.spawn_offset = rows as i8;
        Ok(self)
    }

    /// Which turns count as spins.
    pub const fn spin_rule(&self) -> SpinRule {
        self.spin_rule
    }

    /// Whether a new piece moves down one row at once.
    pub const fn first_drop(&self) -> bool {
        self.first_drop
    }

    /// How many rows higher than their definitions say the pieces spawn.
    pub const fn spawn_offset(&self) -> i32 {
        self.spawn_offset as i32
    }

    /// All definitions, in the order of their kinds.
    pub const fn defs(&self) -> &'a [PieceDef<'a>] {
        self.defs
    }

    /// The definition of a kind, if the set has it.
    #[inline]
    pub fn get(&self, kind: Kind) -> Option<&'a PieceDef<'a>> {
        self.defs.get(kind.index())
    }

    /// The kinds that the set has.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = Kind> + use<> {
        (0..self.defs.len()).map(Kind::wrapping)
    }

    /// The cells that a piece covers. A kind that the set lacks has none.
    ///
    /// ```
    /// # use tetris_core::{Kind, Orientation, Piece, PieceSet};
    /// // A T that faces north leaves the bottom row of its box empty.
    /// let t = Piece::new(Kind::T, Orientation::North, 3, -1);
    /// assert!(PieceSet::SRS.cells(t).eq([(3, 0), (4, 1), (4, 0), (5, 0)]));
    /// ```
    #[inline]
    pub fn cells(&self, piece: Piece) -> Cells {
        self.patch(piece).unwrap_or(Patch::EMPTY).cells()
    }

    /// The cells of a kind as it spawns, for drawing a preview. The leftmost are at x = 0 and the
    /// lowest at y = 0.
    ///
    /// ```
    /// # use tetris_core::{Kind, PieceSet};
    /// assert!(PieceSet::SRS.preview(Kind::I).eq([(0, 0), (1, 0), (2, 0), (3, 0)]));
    /// ```
    pub fn preview(&self, kind: Kind) -> Cells {
        let north = self.upright(kind);
        north.moved(-north.left(), -north.bottom()).cells()
    }

    /// The width and height of a [`preview`](Self::preview), for centring it.
    ///
    /// ```
    /// # use tetris_core::{Kind, PieceSet};
    /// assert_eq!(PieceSet::SRS.preview_size(Kind::T), (3, 2));
    /// ```
    pub fn preview_size(&self, kind: Kind) -> (i32, i32) {
        let north = self.upright(kind);
        (north.width.into(), north.height.into())
    }

    /// The width of the widest [`preview`](Self::preview) and the height of the tallest: a box that
    /// holds any of them.
    ///
    /// ```
    /// # use tetris_core::PieceSet;
    /// assert_eq!(PieceSet::SRS.largest_preview(), (4, 2));
    /// ```
    pub const fn largest_preview(&self) -> (i32, i32) {
        let (mut defs, mut width, mut height) = (self.defs, 0, 0);
        while let [def, rest @ ..] = defs {
            let north = def.shape.patch(Orientation::North);
            width = if north.width > width { north.width } else { width };
            height = if north.height > height { north.height } else { height };
            defs = rest;
        }
        (width as i32, height as i32)
    }

    fn upright(&self, kind: Kind) -> Patch {
        self.get(kind).map_or(Patch::EMPTY, |def| def.shape.patch(Orientation::North))
    }

    #[inline]
    pub(crate) fn patch(&self, piece: Piece) -> Option<Patch> {
        Some(self.get(piece.kind())?.patch(piece))
    }

    pub(crate) fn has_half_turns(&self) -> bool {
        self.defs.iter().any(|def| {
            Orientation::ALL.iter().any(|&from| !def.kicks.tests(from, Turn::Half).is_empty())
        })
    }

    /// Whether each of these kinds has the shape that its letter names.
    ///
    /// ```
    /// # use tetris_core::{Kind, PieceSet};
    /// assert!(PieceSet::NES.has_tetrominoes(&[Kind::T]));
    /// assert!(!PieceSet::PENTOMINOES.has_tetrominoes(&[Kind::T]));
    /// ```
    pub fn has_tetrominoes(&self, kinds: &[Kind]) -> bool {
        kinds.iter().all(|&kind| {
            let Some((def, usual)) = self.get(kind).zip(PieceSet::SRS.get(kind)) else {
                return false;
            };
            let cells = def.shape.patch(Orientation::North).mask;
            Orientation::ALL.iter().any(|&facing| usual.shape.patch(facing).mask == cells)
        })
    }
}
