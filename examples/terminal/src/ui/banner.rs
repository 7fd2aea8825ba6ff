//! The notice over a game that stands still.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph};
use tetris_core::{FormatError, GameOver, Phase, ReplayError};

use super::palette::{ACCENT, BACKGROUND, LABEL, TEXT};
use crate::app::{App, Source};

const AGAIN: &str = "R restart  Q quit";

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let Some((title, reason, keys)) = notice(app) else { return };
    let mut text = Text::from(title.fg(ACCENT).bold());
    text.extend(reason);
    text.extend(["".into(), keys.fg(LABEL)]);

    let area = Rect { height: text.height() as u16 + 2, ..area };
    let frame = Block::bordered().border_type(BorderType::Rounded).border_style(ACCENT);
    Clear.render(area, buffer);
    Paragraph::new(text).centered().block(frame).fg(TEXT).bg(BACKGROUND).render(area, buffer);
}

/// The title, the reason and the keys that lead on.
fn notice(app: &App) -> Option<(&'static str, Option<String>, &'static str)> {
    let ending = match &app.source {
        Source::Playback(playback) => playback.ending.as_ref(),
        Source::Play(_) => None,
    };
    Some(match (ending, app.game().phase()) {
        (Some(Err(ReplayError::Format(FormatError::Incomplete))), _) => {
            ("INCOMPLETE REPLAY", Some("it is cut short".into()), AGAIN)
        }
        (Some(Err(_)), _) => ("FAULTY REPLAY", Some("quit to see why".into()), AGAIN),
        (_, Phase::Over(reason @ (GameOver::LinesCleared | GameOver::TimeUp))) => {
            ("FINISHED", Some(reason.to_string()), AGAIN)
        }
        (_, Phase::Over(reason)) => ("GAME OVER", Some(reason.to_string()), AGAIN),
        (Some(Ok(())), _) => ("END OF REPLAY", None, AGAIN),
        _ if app.paused => ("PAUSED", None, "P to go on"),
        _ => return None,
    })
}
