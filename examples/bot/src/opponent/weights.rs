//! What the opponent cares about, and how much.

/// A weight that is a share has this many parts.
pub const WHOLE: i32 = 1024;

/// The sum of each named weight times its feature.
macro_rules! weigh {
    ($weights:expr, { $($name:ident: $feature:expr),+ $(,)? }) => {
        0 $(+ i32::from($weights.$name) * ($feature) as i32)+
    };
}
pub(super) use weigh;

macro_rules! weights {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        /// What each feature of a move or a board is worth to the opponent. They are whole numbers, so that
        /// it plays alike on every processor. Those that are shares count in parts of 1,024.
        ///
        /// Each [`Style`](crate::Style) has a set, which the example `tune` made.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Weights {
            $($(#[$doc])+ pub $name: i16,)+
        }

        impl Weights {
            /// Each weight with its name, for a program that tunes them.
            pub fn each_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut i16)> {
                [$((stringify!($name), &mut self.$name)),+].into_iter()
            }
        }
    };
}

weights! {
    /// A row of attack, from the rules' table.
    attack,
    /// A quarter of the points that four lines are worth, from the rules' table.
    points,
    /// The share by which those two are worth more for each move that they come earlier.
    haste,
    /// The share of its value that a board adds when it is only passed through.
    on_the_way,
    /// A clear of one line without a spin.
    single,
    /// Of two lines.
    double,
    /// Of three lines.
    triple,
    /// Of four lines or more.
    quad,
    /// A clear by a mini spin.
    mini,
    /// A clear of one line by a full spin.
    spin_single,
    /// Of two lines.
    spin_double,
    /// Of three lines or more.
    spin_triple,
    /// Each clear before this one in its combo, up to four.
    combo_clear,
    /// A clear that leaves the board empty.
    perfect_clear,
    /// A T that is played without a clear by a full spin.
    wasted_t,
    /// Each half row of the height at which the piece locks.
    landing_height,
    /// Each [eroded cell](tetris_core::Placement::eroded_cells).
    eroded_cells,
    /// The next difficult clear would be back-to-back.
    back_to_back,
    /// Each difficult clear of a chain after its first, up to four, where the rules count them.
    chain,
    /// Each row that the chain would release if it were broken.
    surge,
    /// Each row of garbage that has entered, and was not cancelled.
    risen,
    /// Each clear of a combo that is still running, up to six.
    combo,
    /// A T is in hold.
    held_t,
    /// The longest piece is in hold.
    held_bar,
    /// A full spin of a T can be made, and clears nothing.
    slot,
    /// It clears one line.
    single_slot,
    /// It clears two lines.
    double_slot,
    /// It clears three lines.
    triple_slot,
    /// The slot of a triple is there, but would clear one line.
    side_single,
    /// It would clear two lines.
    side_double,
    /// It would clear three, and lacks only the roof that the T needs to get in.
    roofless_triple,
    /// The share of its worth that a slot loses for each piece that comes before the next T.
    slot_fading,
    /// The share of its worth that a slot has if it opens after another spin.
    second_slot,
    /// The lowest column has level sides, as the slot of a double has before its roof.
    notch,
    /// Each row of the stack, with the garbage that waits.
    height,
    /// Each such row above the middle of the well.
    high,
    /// The square of such rows above three quarters of the well.
    very_high,
    /// The square of such rows above two fifths, in the columns where pieces appear.
    high_centre,
    /// Each cell under the surface.
    volume,
    /// Each hole.
    holes,
    /// Each row that has a hole.
    rows_with_holes,
    /// The board has any hole.
    has_holes,
    /// Each row with a hole that is open to one side.
    overhangs,
    /// Each block that has a hole below it.
    covered_cells,
    /// Each row of the stack over the highest hole.
    over_top_hole,
    /// The same for a hole in the next row that has one.
    over_second_hole,
    /// Each transition along a row.
    row_transitions,
    /// Each transition along a column.
    column_transitions,
    /// The [wells](tetris_core::Measures::wells), apart from the lowest column.
    wells,
    /// The steps of the surface, passing over the lowest column.
    bumpiness,
    /// Their squares, up to that of six.
    steepness,
    /// No two columns side by side are level.
    no_level_pair,
    /// The difference between dark and light cells under the surface, as on a chessboard.
    parity,
    /// Each row that a bar in the lowest column would clear, up to four.
    ready_rows,
    /// There are four such rows.
    quad_ready,
    /// Each such row past the fourth, up to four more.
    spare_ready_rows,
    /// The lowest column is at a wall.
    well_at_wall,
    /// It is next to the column at a wall.
    well_near_wall,
    /// Three columns or more are between it and each wall.
    well_in_centre,
    /// Each row by which the middle of the surface stands above its edges.
    dome,
    /// The stack is clean, and whole pieces would make it four full rows.
    near_perfect_clear,
}
