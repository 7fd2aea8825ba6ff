//! What the player does in one tick.

use core::{fmt, str::FromStr};

use crate::blank::is_same_name;
use crate::error::RulesError;
use crate::pieces::Turn;

/// Something a player can press. Only the first three do more while they are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Shift left.
    Left,
    /// Shift right.
    Right,
    /// Fall faster.
    SoftDrop,
    /// Fall all the way, without locking.
    #[doc(alias = "firm_drop")]
    SonicDrop,
    /// Fall all the way and lock.
    HardDrop,
    /// Turn to the right.
    Clockwise,
    /// Turn to the left.
    CounterClockwise,
    /// Turn twice at once, if the piece set has half turns.
    #[doc(alias = "180")]
    HalfTurn,
    /// Swap with the held piece.
    Hold,
}

impl Button {
    /// Every button. Later versions may add more at the end.
    pub const ALL: &'static [Self] = &[
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::SonicDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::CounterClockwise,
        Self::HalfTurn,
        Self::Hold,
    ];

    /// The buttons that turn, in the order in which they act within a tick.
    pub(crate) const TURNS: [(Self, Turn); 3] = [
        (Self::Clockwise, Turn::Clockwise),
        (Self::CounterClockwise, Turn::CounterClockwise),
        (Self::HalfTurn, Turn::Half),
    ];

    /// Its name, and another that players use, or else the same again.
    const fn names(self) -> [&'static str; 2] {
        match self {
            Self::Left => ["left"; 2],
            Self::Right => ["right"; 2],
            Self::SoftDrop => ["soft drop"; 2],
            Self::SonicDrop => ["sonic drop", "firm drop"],
            Self::HardDrop => ["hard drop"; 2],
            Self::Clockwise => ["clockwise", "cw"],
            Self::CounterClockwise => ["counter-clockwise", "ccw"],
            Self::HalfTurn => ["half turn", "180"],
            Self::Hold => ["hold"; 2],
        }
    }

    pub(crate) const fn for_turn(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::CounterClockwise => Self::CounterClockwise,
            Turn::Half => Self::HalfTurn,
        }
    }

    pub(crate) fn turn(self) -> Option<Turn> {
        Self::TURNS.into_iter().find(|&(button, _)| button == self).map(|(_, turn)| turn)
    }
}

/// Prints its name, such as `hard drop`, which never changes.
impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

/// Reads a button's name, for a file of key bindings. Case does not matter, nor do spaces, `-` and
/// `_`. It also knows `cw`, `ccw`, `180` and `firm drop`.
///
/// ```
/// # use tetris_core::Button;
/// assert_eq!("Hard_Drop".parse(), Ok(Button::HardDrop));
/// assert_eq!(Button::HardDrop.to_string(), "hard drop");
/// ```
impl FromStr for Button {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let is_named = |button: &Self| button.names().iter().any(|name| is_same_name(name, text));
        Self::ALL.iter().copied().find(is_named).ok_or(RulesError::UnknownButton)
    }
}

/// A set of buttons: bit `n` stands for `Button::ALL[n]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Buttons(pub u16);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Button::ALL.len()) - 1);

    pub const fn contains(self, button: Button) -> bool {
        self.0 & 1 << button as u16 != 0
    }

    pub const fn contains_all(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub fn iter(self) -> impl Iterator<Item = Button> + Clone {
        Button::ALL.iter().copied().filter(move |&button| self.contains(button))
    }

    pub const fn with(self, button: Button, present: bool) -> Self {
        Self(self.0 & !(1 << button as u16) | (present as u16) << button as u16)
    }
}

impl fmt::Debug for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The buttons that are held, and those pressed since the last tick.
///
/// Keep one `Input`, tell it what the keys do, and [`take`](Self::take) from it for every tick.
/// A key that goes down and up between two ticks still acts once. The engine does the repeating.
/// An [`InputQueue`](crate::InputQueue) also keeps the order of presses within a tick.
///
/// ```
/// # use tetris_core::{Button, Input};
/// let mut keys = Input::NONE;
/// keys.set(Button::Left, true);
/// assert!(keys.take().is_pressed(Button::Left));
/// let next = keys.take();
/// assert!(next.is_held(Button::Left) && !next.is_pressed(Button::Left));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input(u32);

impl Input {
    /// Nothing is held or pressed.
    pub const NONE: Self = Self(0);

    /// Says whether a button is down. Going down counts as a press; staying down does not, so
    /// this suits key events, the system's own key repeat and polled pins alike.
    ///
    /// ```
    /// # use tetris_core::{Button, Input};
    /// let mut keys = Input::NONE;
    /// keys.set(Button::Hold, true);
    /// assert!(keys.take().is_pressed(Button::Hold));
    /// keys.set(Button::Hold, true); // The system's key repeat.
    /// assert!(!keys.take().is_pressed(Button::Hold));
    /// ```
    pub const fn set(&mut self, button: Button, down: bool) {
        if down && !self.is_held(button) {
            self.tap(button);
        }
        *self = Self::new(self.held().with(button, down), self.pressed());
    }

    /// Presses a button without holding it, for a device that reports no releases.
    ///
    /// ```
    /// # use tetris_core::{Button, Input};
    /// let mut keys = Input::NONE;
    /// keys.tap(Button::Left);
    /// assert!(keys.take().is_pressed(Button::Left));
    /// assert_eq!(keys.take(), Input::NONE);
    /// ```
    pub const fn tap(&mut self, button: Button) {
        *self = Self::new(self.held(), self.pressed().with(button, true));
    }

    /// The input for one tick. Held buttons stay held; presses are used up.
    #[must_use = "the presses are gone unless the result is stepped"]
    pub const fn take(&mut self) -> Self {
        let input = *self;
        *self = Self::new(self.held(), Buttons::NONE);
        input
    }

    /// Whether the button is down.
    pub const fn is_held(self, button: Button) -> bool {
        self.held().contains(button)
    }

    /// Whether the button went down since the last tick.
    pub const fn is_pressed(self, button: Button) -> bool {
        self.pressed().contains(button)
    }

    /// The input as a number for the network, the same on every platform and in every release.
    ///
    /// Bit `n` says that `Button::ALL[n]` is held, and bit `16 + n` that it is pressed.
    ///
    /// ```
    /// # use tetris_core::{Button, Input};
    /// let input = Input::from(Button::Right);
    /// assert_eq!(input.to_bits(), 0x2_0000);
    /// assert_eq!(Input::from_bits(0x2_0000), Some(input));
    /// ```
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// Reads what [`to_bits`](Self::to_bits) gave, or `None` if a bit stands for no button.
    pub const fn from_bits(bits: u32) -> Option<Self> {
        if Self(bits).only(Buttons::ALL).0 == bits { Some(Self(bits)) } else { None }
    }

    pub(crate) const fn uses(self, button: Button) -> bool {
        self.is_held(button) | self.is_pressed(button)
    }

    /// Whether nothing is pressed, and nothing that repeats is held.
    #[inline]
    pub(crate) const fn is_idle(self) -> bool {
        const REPEATING: Buttons = Buttons::NONE
            .with(Button::Left, true)
            .with(Button::Right, true)
            .with(Button::SoftDrop, true);
        self.0 & Self::new(REPEATING, Buttons::ALL).0 == 0
    }

    /// With right in place of left, and clockwise in place of counter-clockwise, where both are used.
    pub(crate) fn by_priority(mut self) -> Self {
        let without = |button| Buttons::ALL.with(button, false);
        if self.uses(Button::Right) {
            if self.is_pressed(Button::Left) {
                self.tap(Button::Right);
            }
            self = self.only(without(Button::Left));
        }
        if self.is_pressed(Button::Clockwise) {
            self.only(without(Button::CounterClockwise))
        } else {
            self
        }
    }

    pub(crate) const fn only(self, allowed: Buttons) -> Self {
        Self(self.0 & Self::new(allowed, allowed).0)
    }

    pub(crate) const fn new(held: Buttons, pressed: Buttons) -> Self {
        Self((pressed.0 as u32) << 16 | held.0 as u32)
    }

    pub(crate) const fn held(self) -> Buttons {
        Buttons(self.0 as u16)
    }

    pub(crate) const fn pressed(self) -> Buttons {
        Buttons((self.0 >> 16) as u16)
    }
}

/// One tap of the button.
impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Self::new(Buttons::NONE, Buttons::NONE.with(button, true))
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input")
            .field("held", &self.held())
            .field("pressed", &self.pressed())
            .finish()
    }
}
