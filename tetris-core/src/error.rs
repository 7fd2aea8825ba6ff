//! The error for rules that make no sense, and its compile-time form.

use core::fmt;

/// Why a shape, table or setting was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesError {
    /// A picture has no filled cell.
    EmptyShape,
    /// The rows of a picture differ in length.
    RaggedPicture,
    /// A picture is wider or taller than 5 cells.
    ShapeTooLarge,
    /// A picture holds this character, which is neither a cell nor a separator.
    UnknownPictureCharacter(char),
    /// A shape lists a number of states other than 1, 2 or 4.
    StateCount,
    /// The text lists more or fewer shapes than the array holds.
    ShapeCount,
    /// A turn has more than 12 tests.
    TooManyKicks,
    /// A kick moves the piece more than 8 cells.
    KickTooFar,
    /// The upgrade flag was put on a test that the turn does not have.
    NoSuchKick,
    /// A piece would spawn outside the board.
    SpawnOutsideBoard,
    /// The corner rule was given to a shape whose box is not 3 x 3.
    CornersNeedThreeByThree,
    /// A blast was given to a shape of several cells, or a radius above 3.
    UnsupportedBlast,
    /// A piece set has no pieces, or more than 32.
    PieceCount,
    /// A randomizer has no kinds to deal.
    EmptyBag,
    /// A bag has more than 48 pieces, or a uniform deal more than 32 kinds.
    BagTooLarge,
    /// A sequence has more than 256 pieces.
    SequenceTooLong,
    /// A queue holds this character, which names no piece.
    UnknownPieceLetter(char),
    /// A gravity curve has no steps, or its levels do not rise.
    GravityCurve,
    /// The tick has no length.
    ZeroTick,
    /// More than 7 previews were asked for.
    TooManyPreviews,
    /// Debris was asked for above the visible rows.
    TooMuchDebris,
    /// The garbage cap is zero, so garbage could never enter.
    ZeroGarbageCap,
    /// A level lasts zero lines.
    ZeroLinesPerLevel,
    /// Soft drop is zero times as fast as gravity.
    ZeroSoftDrop,
    /// A goal of no lines or no time would be met before the game began.
    EmptyGoal,
    /// A name is longer than 32 bytes.
    NameTooLong,
    /// A bag was to have a piece left that it does not hold, or not that often.
    NotInBag,
    /// A well has fewer than 4 or more than 10 columns, or fewer than 4 or more than 36 rows.
    WellSize,
    /// The text is not two numbers with an `x` between them.
    WellText,
    /// The levels in a table of delays do not rise.
    DelayLevels,
    /// A chance is above 100 percent.
    ChanceTooHigh,
    /// The text names no button.
    UnknownButton,
    /// Garbage was to travel for more than a minute.
    TravelTooLong,
    /// A fraction has the denominator zero.
    ZeroDenominator,
    /// The text is not a number with a unit of time.
    TimeText,
    /// A time has a minus sign.
    NegativeTime,
    /// A time such as `1,000` may have decimals or thousands.
    AmbiguousTime,
    /// A time is longer than a [`Span`](crate::Span) can be.
    TimeTooLong,
    /// The text is neither a whole number from 1 nor a word for an instant soft drop.
    SdfText,
    /// A space in a picture may have been meant as an empty cell.
    SpaceInPicture,
    /// The rules have a well that a mode would replace with its own.
    WellOfMode,
    /// A time of a player's handling is longer than 5 seconds.
    HandlingTooSlow,
    /// The rules name a mode, and another is given too.
    SecondMode,
    /// The board of a puzzle is wider or higher than the well.
    PuzzleOutsideWell,
    /// The board of a puzzle is in the way of a piece that may come first.
    PuzzleBlocksOut,
    /// The queue of a puzzle has no pieces, or more than 104.
    PuzzleQueueLength,
    /// The queue of a puzzle has a kind that the piece set lacks.
    PuzzleQueueKind,
    /// The hold of a puzzle has such a kind.
    PuzzleHoldKind,
    /// A puzzle has a piece in hold, and the rules have no hold.
    PuzzleWithoutHold,
}

impl RulesError {
    /// The cause in words. Unlike `Display`, this works at compile time, and quotes no character.
    pub const fn message(self) -> &'static str {
        match self {
            Self::EmptyShape => "the picture has no filled cell",
            Self::RaggedPicture => "the rows of the picture differ in length",
            Self::ShapeTooLarge => "the picture is larger than 5 x 5",
            Self::UnknownPictureCharacter(_) => {
                "a picture takes # X 1 for filled cells, . _ 0 for empty ones, and | / between rows"
            }
            Self::StateCount => "a shape has 1, 2 or 4 states",
            Self::ShapeCount => "the number of shapes differs from the length of the array",
            Self::TooManyKicks => "a turn has at most 12 tests",
            Self::KickTooFar => "a kick moves at most 8 cells",
            Self::NoSuchKick => "the turn has no test with that index",
            Self::SpawnOutsideBoard => "the piece would spawn outside the board",
            Self::CornersNeedThreeByThree => "the corner rule needs a 3 x 3 box",
            Self::UnsupportedBlast => "a blast needs a one-cell shape and a radius of at most 3",
            Self::PieceCount => "a piece set has 1 to 32 pieces",
            Self::EmptyBag => "the randomizer has no kinds to deal",
            Self::BagTooLarge => "a bag holds at most 48 pieces, of at most 32 kinds",
            Self::SequenceTooLong => "a sequence holds at most 256 pieces",
            Self::UnknownPieceLetter(_) => "a queue takes only the letters I J L O S T Z",
            Self::GravityCurve => "a gravity curve needs at least one step, and rising levels",
            Self::ZeroTick => "the tick has no length",
            Self::TooManyPreviews => "there are at most 7 previews",
            Self::TooMuchDebris => "debris fills at most the visible rows, which are usually 20",
            Self::ZeroGarbageCap => "with a garbage cap of zero, garbage could never enter",
            Self::ZeroLinesPerLevel => "a level lasts at least one line",
            Self::ZeroSoftDrop => "a soft drop of zero times gravity would never move",
            Self::EmptyGoal => "a goal needs at least one line, or some time",
            Self::NameTooLong => "a name has at most 32 bytes",
            Self::NotInBag => "a full bag does not hold all of those pieces",
            Self::WellSize => "a well has 4 to 10 columns and 4 to 36 rows",
            Self::WellText => "a well is written as its columns and rows, such as 8x16",
            Self::DelayLevels => "the levels in a table of delays must rise",
            Self::ChanceTooHigh => "a chance is at most 100 percent",
            Self::TravelTooLong => "garbage travels for at most a minute",
            Self::ZeroDenominator => "a fraction cannot have the denominator zero",
            Self::TimeText => {
                "a time is one number of milliseconds, frames or seconds: 100ms, 6f or 0.1s"
            }
            Self::NegativeTime => "a time cannot be negative",
            Self::AmbiguousTime => {
                "the last three digits may be decimals or thousands: write them as in 1500ms or 1.5s"
            }
            Self::TimeTooLong => "the time is too long to count",
            Self::SdfText => {
                "an SDF is a whole number from 1 to 4294967295, as in 20 or 20x, or inf or instant"
            }
            Self::SpaceInPicture => {
                "a space is no empty cell: draw that as a dot, or take the space out"
            }
            Self::HandlingTooSlow => "a time is at most 5 seconds",
            Self::SecondMode => "the rules name a mode already",
            Self::PuzzleOutsideWell => "the board is wider or higher than the well",
            Self::PuzzleBlocksOut => "the board leaves no room for the first piece",
            Self::PuzzleQueueLength => "the queue of a puzzle has 1 to 104 pieces",
            Self::PuzzleQueueKind => "the queue has a piece that the piece set lacks",
            Self::PuzzleHoldKind => "hold has a piece that the piece set lacks",
            Self::PuzzleWithoutHold => "there is a piece in hold, but button.hold is false",
            Self::WellOfMode => "it has a well of its own, so leave the key well out",
            Self::UnknownButton => {
                "the buttons are left, right, soft drop, sonic drop, hard drop, clockwise, \
                 counter-clockwise, half turn and hold"
            }
        }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::UnknownPictureCharacter(character) | Self::UnknownPieceLetter(character) = self
        {
            write!(f, "{character:?} is not allowed: ")?;
        }
        f.write_str(self.message())
    }
}

impl core::error::Error for RulesError {}

/// Unwraps a `Result<_, RulesError>` at compile time. An error stops the build, and names its cause.
///
/// ```
/// use tetris_core::{Shape, constant};
///
/// const CORNER: Shape = constant!(Shape::from_picture("#. / ##"));
/// ```
///
/// ```compile_fail,E0080
/// use tetris_core::{Shape, constant};
///
/// // error: the rows of the picture differ in length
/// const RAGGED: Shape = constant!(Shape::from_picture("# / ##"));
/// ```
#[macro_export]
macro_rules! constant {
    ($result:expr $(,)?) => {
        const {
            match $result {
                ::core::result::Result::Ok(value) => value,
                ::core::result::Result::Err(error) => {
                    ::core::panic!("{}", $crate::RulesError::message(error))
                }
            }
        }
    };
}

/// The `?` operator, which a `const fn` cannot use.
macro_rules! const_try {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use const_try;

/// `Ok` if the condition holds.
pub(crate) const fn require<E: Copy>(condition: bool, otherwise: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(otherwise) }
}
