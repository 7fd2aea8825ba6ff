//! The notice or the question over a game that stands still.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph};
use tetris_common::escape;
use tetris_core::{AnyMatch, FormatError, Outcome, Phase, PlaythroughError};

use super::palette::{ACCENT, BACKGROUND, LABEL, TEXT};
use crate::app::{App, Question, Source};
use crate::play::Play;

const AGAIN: &str = "R restart  Q quit";
pub const GIVE_UP: &str = "Q try again  Y quit anyway";

/// Fills the width of `area`, and grows to both sides if the text needs more.
pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let Some((title, reasons, keys)) = notice(app) else { return };
    let mut text = Text::from(title.fg(ACCENT).bold());
    text.extend(reasons);
    text.extend(["".into(), keys.fg(LABEL)]);

    let width = text.width().min(super::WIDTH.into()) as u16 + 2;
    let area = Rect { height: text.height() as u16 + 2, ..area };
    let growth = Margin::new(width.saturating_sub(area.width).div_ceil(2), 0);
    let area = area.outer(growth).intersection(buffer.area);
    let frame = Block::bordered().border_type(BorderType::Rounded).border_style(ACCENT);
    Clear.render(area, buffer);
    Paragraph::new(text).centered().block(frame).fg(TEXT).bg(BACKGROUND).render(area, buffer);
}

/// The title, the reasons and the keys that lead on.
type Notice = (&'static str, Vec<String>, &'static str);

fn notice(app: &App) -> Option<Notice> {
    match &app.question {
        Some(Question::Restart) => {
            let reasons = ["The saved game", "will be lost."].map(String::from);
            return Some(("RESTART?", reasons.into(), "Y yes  N no"));
        }
        Some(Question::GiveUp(error)) => {
            let causes = error.chain().map(|cause| escape(&cause.to_string()));
            return Some(("CANNOT WRITE", causes.collect(), GIVE_UP));
        }
        None => {}
    }
    let ending = match &app.source {
        Source::Playback(playback) => playback.ending.clone(),
        Source::Play(_) => None,
    };
    let countdown = app.play().and_then(Play::countdown);
    let outcome = app.versus().and_then(|versus| outcome_notice(app, versus));
    // In a match, the end of one game is not yet the end.
    let phase = if app.versus().is_some() { Phase::Falling } else { app.game().phase() };
    Some(match (ending, phase) {
        (Some(Err(PlaythroughError::Format(FormatError::Incomplete))), _) => {
            ("INCOMPLETE REPLAY", vec!["it is cut short".into()], AGAIN)
        }
        (Some(Err(_)), _) => ("FAULTY REPLAY", vec!["quit to see why".into()], AGAIN),
        _ if outcome.is_some() => outcome?,
        (_, Phase::Over(reason)) if reason.meets_goal() => {
            ("FINISHED", vec![reason.to_string()], AGAIN)
        }
        (_, Phase::Over(reason)) => {
            let fault = app.playthrough().fault().map(|fault| fault.to_string());
            ("GAME OVER", vec![fault.unwrap_or(reason.to_string())], AGAIN)
        }
        (Some(Ok(())), _) => ("END OF REPLAY", vec![], AGAIN),
        // A replay is paused to be looked at, so only its status line says so.
        _ if app.paused && app.play().is_some() => ("PAUSED", vec![], "P to go on"),
        _ => ("GET READY", vec![countdown?.to_string()], "P pause"),
    })
}

fn outcome_notice(app: &App, versus: &AnyMatch) -> Option<Notice> {
    let ending_of = |seat: usize| match versus.seats()[seat].game().phase() {
        Phase::Over(reason) => Some(reason.to_string()),
        _ => None,
    };
    let Outcome::Winner(winner) = versus.outcome()? else {
        return Some(("A DRAW", Vec::new(), AGAIN));
    };
    let reason = Vec::from_iter(ending_of(winner).or(ending_of(0)));
    Some(match (app.play(), winner) {
        (Some(_), 0) => ("YOU WIN", reason, AGAIN),
        (Some(_), _) => ("THE BOT WINS", reason, AGAIN),
        (None, _) => ("END OF MATCH", vec![format!("seat {winner} wins")], AGAIN),
    })
}
