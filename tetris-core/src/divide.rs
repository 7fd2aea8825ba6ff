//! Division of 64-bit numbers, in little code.

/// The quotient and the remainder, or `None` if the divisor is zero.
///
/// On a Cortex-M0 the compiler's own routine takes 1 KB of flash. A step divides only when it
/// clears lines, so long division is quick enough.
pub(crate) fn divide(dividend: u64, divisor: u64) -> Option<(u64, u64)> {
    let (mut quotient, mut remainder) = (0, dividend);
    for shift in (0..u64::BITS - divisor.checked_ilog2()?).rev() {
        let rest = remainder.checked_sub(divisor << shift);
        quotient = quotient << 1 | u64::from(rest.is_some());
        remainder = rest.unwrap_or(remainder);
    }
    Some((quotient, remainder))
}

#[cfg(test)]
mod tests {
    use super::divide;

    #[test]
    fn long_division_agrees_with_the_operators() {
        let edges = (0..64).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (u64::MAX / 7) >> bit]);
        let numbers = edges.chain([100, 200_000, u64::MAX]);
        for a in numbers.clone() {
            for b in numbers.clone() {
                assert_eq!(divide(a, b), a.checked_div(b).zip(a.checked_rem(b)), "{a} / {b}");
            }
        }
    }
}
