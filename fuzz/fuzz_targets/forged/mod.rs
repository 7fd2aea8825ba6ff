//! Takes a sound saved game or replay apart, alters it, and gives it correct checksums again.

#![allow(dead_code, reason = "each target uses a part")]

use arbitrary::Arbitrary;
use crc::{CRC_64_XZ, Crc};
use tetris_core::{Button, Game, Input, Rules};

pub const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
const MAGIC_AND_VERSION: usize = 5;
const CHECKSUM: usize = 8;

#[derive(Arbitrary, Debug)]
pub struct Start {
    preset: u8,
    pub seed: u8,
}

impl Start {
    pub fn new_game(&self) -> (&'static Rules<'static>, Game) {
        let rules = &Rules::PRESETS[usize::from(self.preset) % Rules::PRESETS.len()];
        (rules, Game::new(rules, self.seed.into()))
    }
}

/// Turns each byte into one tick in which a button goes down or up, or nothing happens.
pub fn inputs(keys: &[u8]) -> impl Iterator<Item = Input> {
    let mut input = Input::NONE;
    keys.iter().map(move |&key| {
        if let Some(&button) = Button::ALL.get(usize::from(key % 16)) {
            input.set(button, !input.is_held(button));
        }
        input.take()
    })
}

#[derive(Arbitrary, Debug)]
pub struct Forgery {
    part: u8,
    /// Counted from the end, since a state has its counters there.
    position: u16,
    change: Change,
}

#[derive(Arbitrary, Debug)]
enum Change {
    Set(u8),
    Insert(u8),
    Remove,
    /// Makes a one-byte number the largest of 8, 32 or 64 bits.
    Largest(u8),
}

pub struct Parts {
    start: Vec<u8>,
    pub rules: Vec<u8>,
    pub state: Vec<u8>,
    /// Empty for a saved game. Only the last record may hold a checksum.
    pub records: Vec<u8>,
    has_state: bool,
}

impl Parts {
    pub fn of(file: &[u8]) -> Self {
        Self::after(MAGIC_AND_VERSION, file)
    }

    /// The ending of a playthrough is two sections too, with nothing before them.
    pub fn after(start: usize, file: &[u8]) -> Self {
        let (start, rest) = file.split_at(start);
        let (rules, rest) = split_section(rest);
        let (state, rest) = split_section(rest);
        let records = rest[..rest.len().saturating_sub(CHECKSUM)].to_vec();
        Self { start: start.to_vec(), rules, state, records, has_state: true }
    }

    /// The one or two sections that these bytes start with, and what follows them.
    pub fn take(bytes: &[u8], sections: usize) -> (Self, &[u8]) {
        let (rules, rest) = split_section(bytes);
        let (state, rest) = if sections == 2 { split_section(rest) } else { (Vec::new(), rest) };
        (
            Self { start: Vec::new(), rules, state, records: Vec::new(), has_state: sections == 2 },
            rest,
        )
    }

    pub fn apply(&mut self, forgery: &Forgery) {
        let part = match forgery.part % 8 {
            0 => &mut self.rules,
            _ if !self.has_state => &mut self.rules,
            1..4 if !self.records.is_empty() => &mut self.records,
            _ => &mut self.state,
        };
        let Some(from_end) = usize::from(forgery.position).checked_rem(part.len()) else { return };
        let at = part.len() - 1 - from_end;
        let replacement = match forgery.change {
            Change::Set(byte) => vec![byte],
            Change::Insert(byte) => vec![byte, part[at]],
            Change::Remove => vec![],
            Change::Largest(width) => number([0xFF, u32::MAX.into(), u64::MAX][width as usize % 3]),
        };
        part.splice(at..=at, replacement);
    }

    pub fn sealed(&self) -> Vec<u8> {
        let section = |content: &[u8]| [&number(content.len() as u64), content].concat();
        let first = [self.start.clone(), section(&self.rules)].concat();
        let (mut file, mut crc) = (Vec::new(), CRC.digest());
        let second = if self.has_state { section(&self.state) } else { Vec::new() };
        for part in [&first, &second, &self.records] {
            if !part.is_empty() {
                crc.update(part);
                file.extend(part);
                file.extend(crc.clone().finalize().to_le_bytes());
            }
        }
        file
    }
}

fn number(value: u64) -> Vec<u8> {
    match value {
        ..0x80 => vec![value as u8],
        _ => [vec![value as u8 | 0x80], number(value >> 7)].concat(),
    }
}

fn split_section(bytes: &[u8]) -> (Vec<u8>, &[u8]) {
    let (len, rest) = match bytes {
        [short @ ..0x80, rest @ ..] => (usize::from(*short), rest),
        [low, high, rest @ ..] => (usize::from(low & 0x7F) | usize::from(*high) << 7, rest),
        _ => unreachable!("a sound file has its sections"),
    };
    (rest[..len].to_vec(), &rest[len + CHECKSUM..])
}
