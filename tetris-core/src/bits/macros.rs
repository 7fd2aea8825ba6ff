//! What it takes to make code on vectors fast in every profile, and quick to compile.

/// Repeats a block with a constant for each number. A loop would stay one in a build for size, and
/// could not read tables at compile time.
macro_rules! unroll {
    ($name:ident in [$($number:literal),+] $body:block) => {
        $({
            const $name: usize = $number;
            $body
        })+
    };
}
pub(crate) use unroll;

/// Runs a statement for the index of each of `N` vectors. Only a board in plain words has more than
/// five, and where that is used, size matters more than speed.
macro_rules! for_each_vector {
    (|$index:ident| $body:expr) => {
        if const { N > 5 } {
            for $index in 0..N {
                $body;
            }
        } else {
            $crate::bits::unroll!(INDEX in [0, 1, 2, 3, 4] {
                if const { INDEX < N } {
                    let $index = INDEX;
                    $body;
                }
            });
        }
    };
}
pub(super) use for_each_vector;

/// Evaluates an expression in a small function of its own that has the instructions of `lanes`.
///
/// The compiler simplifies that function once, and then inlines it. To flatten it into each of a
/// kernel's thousand uses first would take several times as long.
macro_rules! compiled_once {
    ($lanes:expr, $body:expr) => {
        $crate::bits::Bits::enable(
            $lanes,
            #[inline(always)]
            || $body,
        )
    };
}
pub(super) use compiled_once;

/// Replaces each vector by an expression of it.
macro_rules! each {
    ($lanes:ident, |$vector:ident, $index:ident| $value:expr) => {
        $crate::bits::macros::compiled_once!($lanes, {
            let mut lanes = $lanes;
            $crate::bits::macros::for_each_vector!(|$index| {
                let $vector = lanes.0[$index];
                lanes.0[$index] = $value;
            });
            lanes
        })
    };
}
pub(super) use each;
