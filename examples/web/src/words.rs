//! What the page says about a game.

use tetris_core::{GameOver, Lock, Span};

/// The name of a clear, with a line for each bonus. A lock that achieved nothing has none.
pub fn clear(lock: Lock) -> Option<String> {
    let clear = lock.clear();
    let lines = [
        lock.name().map(|name| name.to_string()),
        clear.is_perfect().then(|| "perfect clear".into()),
        clear.is_back_to_back().then(|| "back-to-back".into()),
        clear.combo().filter(|&combo| combo > 0).map(|combo| format!("combo {combo}")),
    ];
    lines.into_iter().flatten().reduce(|text, line| text + "\n" + &line)
}

pub fn ending(reason: GameOver) -> String {
    match reason {
        GameOver::BlockOut => format!("{reason}: there was no room for the next piece"),
        GameOver::LockOut => format!("{reason}: a piece locked above the well"),
        _ => reason.to_string(),
    }
}

pub fn time(span: Span) -> String {
    let seconds = span.to_duration().as_secs();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
