//! The flood fill compiled for each SRS piece, with its shape and kicks as constants.
//!
//! Every kernel is generic, so only a program that searches spends the time to compile it.

/// Repeats a block with a constant for each number, so that tables are read at compile time.
macro_rules! unroll {
    ($name:ident in [$($number:literal),+] $body:block) => {
        $({
            const $name: usize = $number;
            $body
        })+
    };
}

/// An array with an entry for each orientation, from an expression for one.
macro_rules! for_orientations {
    (|$facing:ident| $entry:expr) => {
        [
            {
                const $facing: usize = 0;
                $entry
            },
            {
                const $facing: usize = 1;
                $entry
            },
            {
                const $facing: usize = 2;
                $entry
            },
            {
                const $facing: usize = 3;
                $entry
            },
        ]
    };
}

// Each group imports only from the groups above it.
mod geometry;

mod turns;

mod batch;
mod single;

mod choose;

pub(super) use choose::Question;
