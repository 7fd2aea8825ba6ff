//! What a mode is, and how a frontend and a server run one.

use std::error::Error;
use std::fmt::{Debug, Display};

use tetris_core::{Edit, EditError, Events, Game, Replay, Rules, RulesError, StreamByte};

/// A way to play. Its edits must follow from its seed and the game alone, so that a server can make
/// them again.
pub trait Mode {
    /// Its rules, made from a preset's.
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        Ok(preset)
    }

    /// The edit that is due, if any. It is asked at the start, and after each tick and each of its
    /// own edits, with what came of that.
    fn next_edit(&mut self, _game: &Game, _events: &Events) -> Option<Edit> {
        None
    }

    /// In a race, how many rows are done, and how many there are.
    fn race(&self) -> Option<(u32, u32)> {
        None
    }

    /// Lets a new mode of the same seed catch up with a game that was saved with no edit due, and
    /// with this many rows of its [race](Self::race) done.
    fn resume(&mut self, _game: &Game, _done: u32) {}
}

impl dyn Mode {
    /// Makes the edit that is due after `events`, and leaves what came of it in their place. Call
    /// this at the start and after each tick, until it gives `None`.
    pub fn act(
        &mut self,
        rules: &Rules<'_>,
        game: &mut Game,
        events: &mut Events,
    ) -> Result<Option<Edit>, EditError> {
        let Some(edit) = self.next_edit(game, events) else { return Ok(None) };
        *events = game.edit(rules, edit)?;
        Ok(Some(edit))
    }

    /// Checks a replay as a server would, with a mode that has not been played yet. It must be the
    /// new game of this seed, with just the mode's edits, each in its place. A handling is welcome.
    pub fn verify<E: Debug + Display + Send + Sync + 'static>(
        &mut self,
        rules: &Rules<'_>,
        seed: u64,
        bytes: impl IntoIterator<Item: StreamByte<Error = E>>,
    ) -> Result<Game, Box<dyn Error + Send + Sync>> {
        let mut replay = Replay::open(rules, bytes)?.with_edits(&|_| true);
        let mut new = Game::new(replay.rules(), seed);
        new.edit(replay.rules(), Edit::Handling(replay.game().handling(replay.rules())))?;
        if replay.game() != &new {
            return Err("it does not start as the new game of that seed".into());
        }
        let mut due = self.next_edit(replay.game(), &Events::default());
        while let Some(events) = replay.advance()? {
            match replay.last_edit() {
                Some(Edit::Handling(_)) => {}
                edit if edit == due.as_ref() => due = self.next_edit(replay.game(), &events),
                _ => {
                    return Err(
                        format!("its edits leave the mode's at tick {}", replay.ticks()).into()
                    );
                }
            }
        }
        match due {
            None if replay.garbage_received() == 0 => Ok(*replay.game()),
            None => Err("it receives garbage from outside".into()),
            Some(edit) => Err(format!("it ends without the edit {}", edit.name()).into()),
        }
    }
}
