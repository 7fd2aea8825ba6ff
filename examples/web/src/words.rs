//! What the page says about a game.

use tetris_core::{GameOver, Handling, SoftDrop, Span};

pub fn ending(reason: GameOver) -> String {
    match reason {
        GameOver::BlockOut => format!("{reason}: there was no room for the next piece"),
        GameOver::LockOut => format!("{reason}: a piece locked above the well"),
        GameOver::LinesCleared => format!("{reason}: the goal is met"),
        _ => reason.to_string(),
    }
}

/// DAS, ARR and SDF. Some soft drops have a pace of their own, which is no SDF.
pub fn handling(handling: Handling) -> [String; 3] {
    let millis = |span: Span| format!("{}ms", (span.to_duration().as_micros() + 500) / 1000);
    let sdf = match handling.soft_drop() {
        SoftDrop::Times(factor) => factor.to_string(),
        SoftDrop::Instant => "inf".into(),
        _ => "Fixed".into(),
    };
    [millis(handling.das()), millis(handling.arr()), sdf]
}

pub fn time(span: Span) -> String {
    let seconds = span.to_duration().as_secs();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
