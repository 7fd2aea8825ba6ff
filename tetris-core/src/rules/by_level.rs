//! Tables whose entries each hold from a level on.

/// Whether the levels rise.
pub(super) const fn rises<T>(mut table: &[(u32, T)]) -> bool {
    while let [(level, _), rest @ ..] = table {
        if matches!(rest, [(next, _), ..] if *next <= *level) {
            return false;
        }
        table = rest;
    }
    true
}

/// The last entry that this level has reached.
#[inline]
pub(super) fn reached<T>(table: &[(u32, T)], level: u32) -> Option<&T> {
    // A rules file may have thousands of entries, and this is asked in every tick.
    if table.len() > 32 {
        let reached = table.partition_point(|&(from, _)| from <= level);
        return table.get(reached.checked_sub(1)?).map(|(_, entry)| entry);
    }
    table.iter().take_while(|&&(from, _)| from <= level).last().map(|(_, entry)| entry)
}
