//! What the page says about a game.

use tetris_core::{GameOver, Span};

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
