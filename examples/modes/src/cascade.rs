//! After a clear, each group of blocks that touch falls as one, and may clear again.

use tetris_core::{Edit, Events, Game, Rules, RulesError, Span};

use crate::groups::landed;

#[derive(Default)]
pub struct Cascade(Vec<Edit>);

impl crate::mode::Mode for Cascade {
    /// With an entry delay, blocks fall while there is no piece in their way.
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        Ok(preset.with_entry_delay(preset.entry_delay().max(Span::frames(6))))
    }

    fn next_edit(&mut self, game: &Game, events: &Events) -> Option<Edit> {
        if !events.collapsed().is_empty() && !game.is_over() {
            let landed = landed(game.field());
            self.0.extend(landed.into_iter().flat_map(|to| [Edit::ClearRows, Edit::Field(to)]));
        }
        self.0.pop()
    }
}
