//! What is being played, by whom, and with which keys.

use ratatui::prelude::*;

use super::palette::{ACCENT, FIRE, LABEL};
use crate::app::{App, Source};
use crate::keys::Action;
use crate::playback::REAL_SPEED;

pub fn draw_title(app: &App, area: Rect, buffer: &mut Buffer) {
    let rules = format!("  {}", app.rules().name());
    Line::from_iter(["TETRIS".fg(ACCENT).bold(), rules.fg(LABEL)]).render(area, buffer);
}

pub fn draw_status(app: &App, area: Rect, buffer: &mut Buffer) {
    let status = match &app.source {
        Source::Play(play) => {
            let recording = play.recording.as_ref().and_then(|recording| {
                let sign = if recording.is_behind() { "CANNOT RECORD" } else { "● REC" };
                (recording.is_behind() || recording.is_under_way()).then(|| sign.fg(FIRE))
            });
            let self_play = play.plays_itself().then(|| "  SELF-PLAY".fg(ACCENT));
            Line::from_iter(recording.into_iter().chain(self_play))
        }
        Source::Playback(playback) => {
            let speed = f64::from(playback.speed) / f64::from(REAL_SPEED);
            format!("REPLAY  {speed}x").fg(ACCENT).into()
        }
    };
    status.bold().right_aligned().render(area, buffer);
}

pub fn draw_keys(app: &App, area: Rect, buffer: &mut Buffer) {
    let mut text = Text::from_iter(["Keys".fg(LABEL), "".into()]);
    for binding in &app.bindings {
        if binding.action == Action::Pause {
            text.push_line("");
        }
        let label = format!("{:<6}", binding.label);
        text.push_line(Line::from_iter([label.bold(), binding.meaning.fg(LABEL)]));
    }
    if let Source::Play(play) = &app.source
        && let Some(seed) = play.seed.map(|seed| seed.to_string())
    {
        let (first, rest) = seed.split_at(seed.len().min(area.width.into()));
        text.extend(["".into(), "Seed".fg(LABEL), first.to_owned().into(), rest.to_owned().into()]);
    }
    text.render(area, buffer);
}
