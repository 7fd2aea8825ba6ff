//! Makes pause, self-play and restart act once for a held key, where repeats look like presses.
//!
//! The first repeat cannot be told from a second press until the next repeat follows it, or does
//! not. So a second press waits for that long. Buttons cannot afford the wait, but these keys can.

use std::time::{Duration, Instant};

use crate::keys::Action;

/// Systems start to repeat a held key within this time,
const LONGEST_DELAY: Duration = Duration::from_millis(1100);
/// and then go on quicker than this.
const LONGEST_INTERVAL: Duration = Duration::from_millis(130);

#[derive(Default)]
pub struct Commands {
    last: Option<Command>,
}

struct Command {
    action: Action,
    time: Instant,
    verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Press,
    InDoubt,
    Repeat,
}

impl Commands {
    /// What to do, in order, now that a key has come. `None` is a release or a key without a
    /// meaning, either of which ends a run of repeats.
    pub fn sift(&mut self, action: Option<Action>, time: Instant) -> [Option<Action>; 2] {
        let last = self.last.take();
        let same = last.as_ref().filter(|last| Some(last.action) == action);
        let verdict = match same.map(|last| (last.verdict, time - last.time)) {
            Some((Verdict::InDoubt | Verdict::Repeat, gap)) if gap < LONGEST_INTERVAL => {
                Verdict::Repeat
            }
            Some((_, gap)) if gap < LONGEST_DELAY => Verdict::InDoubt,
            _ => Verdict::Press,
        };
        if let Some(action @ (Action::Pause | Action::SelfPlay | Action::Restart)) = action {
            self.last = Some(Command { action, time, verdict });
        }
        let cleared =
            last.filter(|last| last.verdict == Verdict::InDoubt && verdict != Verdict::Repeat);
        [cleared.map(|last| last.action), action.filter(|_| verdict == Verdict::Press)]
    }

    /// The press that was in doubt, once no repeat has followed it.
    pub fn take_due(&mut self, now: Instant) -> Option<Action> {
        let last = self.last.as_mut().filter(|last| last.verdict == Verdict::InDoubt)?;
        (now - last.time >= LONGEST_INTERVAL).then(|| {
            last.verdict = Verdict::Press;
            last.action
        })
    }
}
