use super::kind::Kind;

/// Which way a piece faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// As it spawns.
    #[default]
    North,
    /// After one clockwise turn.
    East,
    /// After two.
    South,
    /// After three.
    West,
}

impl Orientation {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn wrapping(quarter_turns: usize) -> Self {
        Self::ALL[quarter_turns % 4]
    }

    /// The orientation after a turn.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self::wrapping(self as usize + turn as usize + 1)
    }
}

/// A turn of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A quarter turn to the right.
    Clockwise,
    /// A half turn.
    Half,
    /// A quarter turn to the left.
    CounterClockwise,
}

impl Turn {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::CounterClockwise];
}

/// A piece at a position: that of the bottom-left corner of its [`Shape`](crate::Shape)'s box.
///
/// x grows to the right and y upwards. A piece may be anywhere, on the board or off it;
/// coordinates are clamped to -128..=127.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    kind: Kind,
    orientation: Orientation,
    x: i8,
    y: i8,
}

impl Piece {
    /// A piece whose box has its bottom-left corner at `(x, y)`.
    #[inline]
    pub const fn new(kind: Kind, orientation: Orientation, x: i32, y: i32) -> Self {
        Self { kind, orientation, x: clamp(x), y: clamp(y) }
    }

    /// Which piece it is.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Which way it faces.
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// The left column of its box.
    pub const fn x(self) -> i32 {
        self.x as i32
    }

    /// The bottom row of its box.
    pub const fn y(self) -> i32 {
        self.y as i32
    }

    /// The piece moved right by `dx` and up by `dy`, whatever is in the way.
    #[must_use]
    #[inline]
    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        let (x, y) = (self.x().saturating_add(dx), self.y().saturating_add(dy));
        Self::new(self.kind, self.orientation, x, y)
    }

    /// The piece turned in its box, whatever is in the way.
    pub(crate) const fn turned(self, turn: Turn) -> Self {
        Self { orientation: self.orientation.turned(turn), ..self }
    }
}

#[inline]
const fn clamp(coordinate: i32) -> i8 {
    match coordinate {
        ..-128 => i8::MIN,
        128.. => i8::MAX,
        _ => coordinate as i8,
    }
}
