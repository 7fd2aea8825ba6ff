use rand_core::Rng;

use super::generator::Xoshiro;
use super::source::Randomizer;
use crate::pieces::Kind;

/// The pieces in the console's order, each with the number that the console knows it by.
const SPAWN_TABLE: [(Kind, u8); 7] = [
    (Kind::T, 2),
    (Kind::J, 7),
    (Kind::Z, 8),
    (Kind::O, 10),
    (Kind::S, 11),
    (Kind::L, 14),
    (Kind::I, 18),
];
const POWER_ON: u16 = 0x8988;
const PERIOD: u64 = 32_767;

/// The NES randomizer. Its shift register moves every tick, so the player's timing shapes the
/// sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NesRandomizer {
    pub(crate) register: u16,
    pub(crate) count: u8,
    pub(crate) previous_id: u8,
}

impl NesRandomizer {
    /// The console `seed` frames after power-on. Seeds that differ by 32,767 deal alike.
    ///
    /// ```
    /// # use tetris_core::NesRandomizer;
    /// # use tetris_core::Randomizer;
    /// let mut waited = NesRandomizer::new(0);
    /// (0..100).for_each(|_| waited.tick());
    /// assert_eq!(waited, NesRandomizer::new(100));
    /// ```
    pub fn new(seed: u64) -> Self {
        let mut console = Self { register: POWER_ON, count: 0, previous_id: 0 };
        (0..(seed % PERIOD) as u16).for_each(|_| console.tick());
        console
    }

    /// The register takes any state but zero. Its lowest bit is shifted out unread.
    pub(super) fn reseeded(self, mut generator: Xoshiro) -> Self {
        let state = generator.next_u32() % PERIOD as u32 + 1;
        Self { register: (state << 1) as u16, ..self }
    }

    fn high_byte(self) -> u8 {
        (self.register >> 8) as u8
    }
}

impl Randomizer for NesRandomizer {
    fn next_kind(&mut self) -> Option<Kind> {
        self.count = self.count.wrapping_add(1);
        let first = SPAWN_TABLE.get(usize::from(self.high_byte().wrapping_add(self.count) % 8));
        let &(kind, id) = first.filter(|&&(_, id)| id != self.previous_id).or_else(|| {
            self.tick();
            SPAWN_TABLE.get(usize::from((self.high_byte() % 8).wrapping_add(self.previous_id) % 7))
        })?;
        self.previous_id = id;
        Some(kind)
    }

    fn tick(&mut self) {
        let feedback = (self.register >> 1 ^ self.register >> 9) & 1;
        self.register = feedback << 15 | self.register >> 1;
    }
}
