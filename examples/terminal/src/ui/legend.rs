//! What is being played, by whom, and with which keys.

use ratatui::prelude::*;

use super::palette::{ACCENT, FIRE, LABEL};
use crate::app::{App, Source};
use crate::keys::Action;
use crate::playback::REAL_SPEED;

pub fn draw_title(app: &App, area: Rect, buffer: &mut Buffer) {
    let versus = match app.versus().map(|versus| versus.seats().len()) {
        Some(2) => "versus".into(),
        Some(_) => format!("seat {}", app.seat()),
        None => String::new(),
    };
    let words = [
        &tetris_common::escape(app.rules().name()),
        app.playthrough().mode_name().unwrap_or_default(),
        &versus,
    ];
    let rules = format!(
        "  {}",
        Vec::from_iter(words.into_iter().filter(|word| !word.is_empty())).join(" ")
    );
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
            let paused = if app.paused { "PAUSED  " } else { "" };
            format!("{paused}REPLAY  {speed}x").fg(ACCENT).into()
        }
    };
    status.bold().right_aligned().render(area, buffer);
}

/// Says so if `--das` and `--arr` turn out to do nothing on this terminal.
pub fn draw_warning(app: &App, area: Rect, buffer: &mut Buffer) {
    if app
        .play()
        .is_some_and(|play| play.setup.sets_repeat && play.keyboard.is_repeated_by_system())
    {
        Line::from("no key releases, so no DAS").fg(FIRE).right_aligned().render(area, buffer);
    }
}

/// How the match stands, which a narrow window shows in no other way.
pub fn draw_opponent(app: &App, area: Rect, buffer: &mut Buffer) {
    if let Some((seat, game)) = app.rival() {
        let name = if app.play().is_some() { "Bot".into() } else { format!("Seat {seat}") };
        let (stack, due) = (game.board().height(), game.pending_garbage());
        let text = format!("{name}: {stack} high, {due} coming");
        Line::from(text).fg(LABEL).right_aligned().render(area, buffer);
    }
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
    if let Some(seed) = app.play().and_then(|play| play.round.seed) {
        let seed = seed.to_string();
        let (first, rest) = seed.split_at(seed.len().min(area.width.into()));
        text.extend(["".into(), "Seed".fg(LABEL), first.to_owned().into(), rest.to_owned().into()]);
    }
    text.render(area, buffer);
}
