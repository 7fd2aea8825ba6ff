use super::picture::{Picture, split};
use super::position::{Orientation, Turn};
use crate::bits::{Cells, Patch};
use crate::error::{RulesError, const_try, require};

/// The cells of a piece in each orientation, within a square box of up to 5 x 5.
///
/// Shapes are drawn as pictures, top row first. `#`, `X` and `1` are filled cells; `.`, `_` and
/// `0` are empty; `|`, `/` or a line break ends a row. A space is never an empty cell, and is
/// refused where it looks like one, as in `## ##`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    states: [Patch; 4],
    /// For each orientation, the first that covers the same cells, if moved.
    alike: [Orientation; 4],
    side: u8,
    turns: bool,
}

impl Shape {
    /// A shape from one picture, which is centred in a square box and turns with that box.
    ///
    /// ```
    /// # use tetris_core::{Orientation, Shape};
    /// let t = Shape::from_picture(".#. / ###")?;
    /// assert!(t.cells(Orientation::East).eq([(1, 2), (1, 1), (1, 0), (2, 1)]));
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If the picture is empty, ragged or too large, or has an unknown character.
    pub const fn from_picture(picture: &str) -> Result<Self, RulesError> {
        let north = const_try!(Picture::parse(picture.as_bytes())).squared();
        let east = north.turned_clockwise();
        let south = east.turned_clockwise();
        Ok(Self::boxed([north, east, south, south.turned_clockwise()], north.width, true))
    }

    /// A shape from the pictures of its 1, 2 or 4 states, in clockwise order with `:` between them.
    ///
    /// The pictures share their top-left corner. A shape with one state does not turn.
    ///
    /// ```
    /// # use tetris_core::{Orientation, Shape};
    /// let s = Shape::from_states("011|110 : 010|011|001")?;
    /// assert!(s.cells(Orientation::South).eq(s.cells(Orientation::North)));
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If a picture is refused, or there is another number of them.
    pub const fn from_states(states: &str) -> Result<Self, RulesError> {
        Self::parse_states(states.as_bytes())
    }

    /// Several shapes in the form of [`from_states`](Self::from_states), with `*` between them.
    ///
    /// ```
    /// # use tetris_core::Shape;
    /// let text = "1111:01|01|01|01*011|110:010|011|001";
    /// let shapes: Vec<Shape> = Shape::list(text).collect::<Result<_, _>>()?;
    /// assert_eq!(shapes.len(), 2);
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    pub fn list(text: &str) -> impl Iterator<Item = Result<Self, RulesError>> {
        text.split('*').map(Self::from_states)
    }

    /// [`list`](Self::list) for a number of shapes that is known at compile time.
    ///
    /// ```
    /// # use tetris_core::{Orientation, Shape};
    /// const SHAPES: [Shape; 2] =
    ///     tetris_core::constant!(Shape::array("11|11 * 111 : 010|010|010"));
    /// assert_eq!(SHAPES.map(|shape| shape.cells(Orientation::North).count()), [4, 3]);
    /// ```
    ///
    /// # Errors
    /// If a shape is refused, or there are not exactly `N`.
    pub const fn array<const N: usize>(text: &str) -> Result<[Self; N], RulesError> {
        let mut shapes =
            [Self { states: [Patch::EMPTY; 4], alike: Orientation::ALL, side: 0, turns: false }; N];
        let (mut rest, mut count) = (Some(text.as_bytes()), 0);
        while let Some(text) = rest {
            const_try!(require(count < N, RulesError::ShapeCount));
            let (states, tail) = split(text, b'*');
            shapes[count] = const_try!(Self::parse_states(states));
            (rest, count) = (tail, count + 1);
        }
        const_try!(require(count == N, RulesError::ShapeCount));
        Ok(shapes)
    }

    const fn parse_states(text: &[u8]) -> Result<Self, RulesError> {
        let mut pictures = [Picture::BLANK; 4];
        let (mut rest, mut count, mut side) = (Some(text), 0, 0);
        while let Some(text) = rest {
            const_try!(require(count < 4, RulesError::StateCount));
            let (state, tail) = split(text, b':');
            pictures[count] = const_try!(Picture::parse(state));
            if pictures[count].longer_side() > side {
                side = pictures[count].longer_side();
            }
            (rest, count) = (tail, count + 1);
        }
        let [first, second, ..] = pictures;
        match count {
            1 => Ok(Self::boxed([first; 4], side, false)),
            2 => Ok(Self::boxed([first, second, first, second], side, true)),
            4 => Ok(Self::boxed(pictures, side, true)),
            _ => Err(RulesError::StateCount),
        }
    }

    const fn boxed(pictures: [Picture; 4], side: usize, turns: bool) -> Self {
        let (mut states, mut alike) = ([Patch::EMPTY; 4], [Orientation::North; 4]);
        let mut index = 0;
        while index < 4 {
            states[index] = Patch::around(pictures[index].mask, 0, side as i32 - 1);
            while states[alike[index] as usize].mask != states[index].mask {
                alike[index] = alike[index].turned(Turn::Clockwise);
            }
            index += 1;
        }
        Self { states, alike, side: side as u8, turns }
    }

    /// The filled cells, measured from the bottom-left corner of the box.
    pub const fn cells(&self, orientation: Orientation) -> Cells {
        self.patch(orientation).cells()
    }

    /// The width and height of the box.
    pub const fn side(&self) -> i32 {
        self.side as i32
    }

    pub(crate) const fn turns(&self) -> bool {
        self.turns
    }

    #[inline]
    pub(crate) const fn patch(&self, orientation: Orientation) -> Patch {
        self.states[orientation as usize]
    }

    /// How far a turn in place moves the bottom-left corner of the cells.
    #[inline]
    pub(crate) const fn corner_step(&self, from: Orientation, turn: Turn) -> (i32, i32) {
        let before = self.patch(from);
        let after = self.patch(from.turned(turn));
        (after.left() - before.left(), after.bottom() - before.bottom())
    }

    /// A number that differs for any other cells, and for the same cells elsewhere in a box.
    #[inline]
    pub(crate) const fn signature(&self, orientation: Orientation) -> u64 {
        let patch = self.patch(orientation);
        // Five columns leave the top three bytes of the mask free for the corner.
        patch.mask | (patch.left as u16 as u64 | (patch.top as u16 as u64) << 16) << 40
    }

    /// The first orientation that covers the same cells as this one, if moved.
    #[inline]
    pub(crate) const fn first_alike(&self, orientation: Orientation) -> Orientation {
        self.alike[orientation as usize]
    }
}
