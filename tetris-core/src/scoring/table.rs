use super::clear::Clear;
use crate::moves::Spin;

/// The entry at `index`. The last one stands for all beyond it, and an empty table gives zero.
pub(crate) fn entry<T: Copy + Default>(table: &[T], index: u32) -> T {
    table.get(index as usize).or(table.last()).copied().unwrap_or_default()
}

/// A value for each spin and number of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineTable<'a>(pub [&'a [u32]; Spin::ALL.len()]);

impl<'a> LineTable<'a> {
    pub const fn row(&self, spin: Spin) -> &'a [u32] {
        self.0[spin as usize]
    }

    pub fn value(&self, clear: Clear) -> u32 {
        entry(self.row(clear.spin()), clear.lines())
    }
}
