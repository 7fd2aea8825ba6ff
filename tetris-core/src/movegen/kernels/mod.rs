//! The searches in narrow lanes. All but `any_set` are compiled for the SRS pieces, with their shapes and
//! kicks as constants.
//!
//! Pieces that turn alike share a kernel: J, L and T have one, and S and Z another.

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

/// Evaluates an expression with a constant that equals a number. The number has to be one of those
/// that are listed.
macro_rules! with_constant {
    ($constant:ident = $number:expr, one of [$first:expr $(, $other:expr)+], $body:expr) => {
        match $number {
            $(number if number == $other => {
                const $constant: usize = $other;
                $body
            })+
            _ => {
                const $constant: usize = $first;
                $body
            }
        }
    };
}

/// With a constant for the index of a tetromino's geometry.
macro_rules! with_piece {
    ($kind:expr, |$piece:ident| $body:expr) => {
        with_constant!($piece = $kind.index(), one of [0, 1, 2, 3, 4, 5, 6], $body)
    };
}

/// With a constant for the geometry whose kernel this one takes.
macro_rules! with_kernel {
    ($piece:expr, |$kernel:ident| $body:expr) => {{
        use $crate::movegen::kernels::geometry::{KERNEL_OF, O, PLUS_I, S, SRS_I, T};
        with_constant!($kernel = KERNEL_OF[$piece % 8], one of [SRS_I, PLUS_I, O, S, T], $body)
    }};
}

// Each group imports only from the groups above it.
mod geometry;

mod question;
mod reach;

mod any_set;
mod backwards;
mod batch;
mod finish;
mod spread;

mod single;

pub(super) use backwards::{FirstKeys, first_keys};
pub(crate) use batch::{VisitBatch, search_in_batches};
pub(super) use single::search_one;
