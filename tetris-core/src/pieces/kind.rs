use core::fmt;

const LETTERS: [u8; 7] = *b"IJLOSTZ";

/// Which piece: an index into a [`PieceSet`](crate::PieceSet), from 0 to 31.
///
/// Every built-in set of tetrominoes has the seven in the order of their letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// The bar, index 0.
    pub const I: Self = Self(0);
    /// Index 1.
    pub const J: Self = Self(1);
    /// Index 2.
    pub const L: Self = Self(2);
    /// The square, index 3.
    pub const O: Self = Self(3);
    /// Index 4.
    pub const S: Self = Self(4);
    /// Index 5.
    pub const T: Self = Self(5);
    /// Index 6.
    pub const Z: Self = Self(6);
    /// The seven tetrominoes, in index order.
    pub const TETROMINOES: [Self; 7] =
        [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub(crate) const LIMIT: usize = 32;

    /// The kind with this index, if a set has room for it.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::LIMIT { Some(Self(index as u8)) } else { None }
    }

    /// For an index that is known to be in range.
    pub(crate) const fn wrapping(index: usize) -> Self {
        Self((index % Self::LIMIT) as u8)
    }

    /// The position in the set, for looking up a colour or a name.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The tetromino with this letter, in either case.
    ///
    /// ```
    /// # use tetris_core::Kind;
    /// assert_eq!(Kind::from_letter('t'), Some(Kind::T));
    /// ```
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = Some(letter.to_ascii_uppercase());
        Self::TETROMINOES.into_iter().find(|kind| kind.letter() == letter)
    }

    /// The capital letter of one of the first seven kinds.
    pub fn letter(self) -> Option<char> {
        LETTERS.get(self.index()).copied().map(char::from)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.letter() {
            Some(letter) => write!(f, "{letter}"),
            None => write!(f, "Kind({})", self.0),
        }
    }
}
