//! CRC-64/XZ, behind every checksum, digest and fingerprint.

const REFLECTED_POLYNOMIAL: u64 = 0xC96C_5795_D787_0F42;

/// The CRC of the bytes so far. It goes bit by bit, which spares firmware a 2 KB table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crc(u64);

impl Crc {
    pub const START: Self = Self(u64::MAX);

    pub fn add(&mut self, byte: u8) {
        self.0 ^= u64::from(byte);
        for _ in 0..u8::BITS {
            self.0 = self.0 >> 1 ^ (self.0 & 1).wrapping_neg() & REFLECTED_POLYNOMIAL;
        }
    }

    pub const fn value(self) -> u64 {
        !self.0
    }
}
