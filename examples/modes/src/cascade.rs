//! After a clear, blocks that no longer reach the floor through others fall, and may clear again.

use tetris_core::{Edit, Events, Field, Game, Rules, RulesError, Span};

#[derive(Default)]
pub struct Cascade(Vec<Edit>);

impl crate::mode::Mode for Cascade {
    /// With an entry delay, blocks fall while there is no piece in their way.
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        Ok(preset.with_entry_delay(preset.entry_delay().max(Span::frames(6))))
    }

    fn next_edit(&mut self, game: &Game, events: &Events) -> Option<Edit> {
        if !events.collapsed().is_empty() && !game.is_over() {
            let landed = std::iter::successors(fallen(game.field()), fallen).last();
            self.0.extend(landed.into_iter().flat_map(|to| [Edit::ClearRows, Edit::Field(to)]));
        }
        self.0.pop()
    }
}

/// The field with its loose blocks one row lower, if it has any.
fn fallen(field: &Field) -> Option<Field> {
    let (mut loose, mut fallen) = (*field, *field);
    let mut firm = Vec::from_iter((0..10).map(|x| (x, 0)));
    while let Some((x, y)) = firm.pop() {
        if loose.get(x, y).is_some() && loose.set(x, y, None).is_ok() {
            firm.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    for (x, y) in (1..40).flat_map(|y| (0..10).map(move |x| (x, y))) {
        if let Some(block) = loose.get(x, y) {
            fallen.set(x, y, None).and(fallen.set(x, y - 1, Some(block))).ok()?;
        }
    }
    (fallen != *field).then_some(fallen)
}
