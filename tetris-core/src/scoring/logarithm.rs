//! Natural logarithms in whole numbers, for attacks that grow slowly.

/// A number `n` stands for `n / ONE`.
pub(super) const ONE: u64 = 1 << 24;

/// `ln(1 + count * above / below)`, to about six decimal places. `below` is not zero.
pub(super) fn ln_1p(count: u32, above: u32, below: u32) -> u64 {
    const LN_2: u64 = 11_629_080;
    let sum = count.saturating_mul(above).saturating_add(below);
    (u64::from(log2(sum).saturating_sub(log2(below))) * LN_2) >> 24
}

/// Squaring a number doubles its logarithm, so each round brings one more bit of that before the point.
fn log2(number: u32) -> u32 {
    let mut log = number.checked_ilog2().unwrap_or(0);
    // From 1 up to 2, with 31 bits after the point.
    let mut rest = number << (31 - log);
    for _ in 0..ONE.ilog2() {
        let square = u64::from(rest) * u64::from(rest);
        let reaches_two = square >> 63 != 0;
        rest = if reaches_two { square >> 32 } else { square >> 31 } as u32;
        log = log << 1 | u32::from(reaches_two);
    }
    log
}
