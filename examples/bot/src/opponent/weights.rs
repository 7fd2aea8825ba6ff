//! What the opponent cares about, and how much.

macro_rules! weights {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        /// What each feature of a move or a board is worth to the opponent. They are whole numbers, so that
        /// it plays alike on every processor.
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
    /// Each clear of a combo that is still running, up to four.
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
    /// The T faces sideways in such a slot, which may thus come to clear three lines.
    side_slot,
    /// Such a slot is open to the sky, and still lacks the roof that the T needs to get in.
    no_roof,
    /// Each row of the stack, with the garbage that waits.
    height,
    /// Each such row above the middle of the well.
    high,
    /// The square of such rows above three quarters of the well.
    very_high,
    /// The square of such rows above the middle, in the columns where pieces appear.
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
    /// Their squares.
    steepness,
    /// No two columns side by side are level.
    no_level_pair,
    /// The difference between dark and light cells under the surface, as on a chessboard.
    parity,
    /// Each row that a bar in the lowest column would clear, up to four.
    ready_rows,
    /// There are four such rows.
    quad_ready,
    /// The lowest column is at a wall.
    well_at_wall,
    /// It is next to the column at a wall.
    well_near_wall,
    /// Each row by which the middle of the surface stands above its edges.
    dome,
    /// The stack is clean, and whole pieces would make it four full rows.
    near_perfect_clear,
}
