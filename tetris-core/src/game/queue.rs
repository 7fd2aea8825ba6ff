use crate::pieces::Kind;
use crate::randomizer::Randomizer;
use crate::rules::Rules;

/// The previews. It draws no further ahead than it shows, since a randomizer may depend on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Queue {
    /// The next piece is first. Entries from `len` on are `Kind::I`, so equal queues are equal.
    pub kinds: [Kind; Rules::MAX_PREVIEWS],
    pub len: u8,
}

impl Queue {
    pub const EMPTY: Self = Self { kinds: [Kind::I; Rules::MAX_PREVIEWS], len: 0 };

    pub fn as_slice(&self) -> &[Kind] {
        self.kinds.get(..usize::from(self.len)).unwrap_or_default()
    }

    pub fn fill(&mut self, previews: u8, randomizer: &mut impl Randomizer) {
        for slot in self.kinds.iter_mut().take(previews.into()).skip(self.len.into()) {
            let Some(kind) = randomizer.next_kind() else { return };
            *slot = kind;
            self.len += 1;
        }
    }

    pub fn next(&mut self, previews: u8, randomizer: &mut impl Randomizer) -> Option<Kind> {
        let next = if let Some(len) = self.len.checked_sub(1) {
            let [next, a, b, c, d, e, f] = self.kinds;
            *self = Self { kinds: [a, b, c, d, e, f, Kind::I], len };
            next
        } else {
            randomizer.next_kind()?
        };
        self.fill(previews, randomizer);
        Some(next)
    }
}
