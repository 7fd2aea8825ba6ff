//! Score, level, lines and time, and the name of the last clear.

use std::time::Duration;

use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};
use tetris_core::{Goal, Lock};

use super::palette::{ACCENT, LABEL};
use crate::app::App;

const NAME_TIME: Duration = Duration::from_secs(2);

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let game = app.game();
    let lines = match app.rules().goal() {
        Goal::Lines(goal) => format!("{}/{goal}", game.lines()),
        _ => game.lines().to_string(),
    };
    let figures = [
        ("Score", game.score().to_string()),
        ("Level", game.level().to_string()),
        ("Lines", lines),
        ("Time", clock_face(game.elapsed().to_duration())),
    ];
    let mut text = Text::default();
    for (label, figure) in figures {
        text.extend([label.fg(LABEL), figure.bold()]);
    }
    text.push_line("");
    let names = app.feat_within(NAME_TIME).into_iter().flat_map(names);
    text.extend(names.map(|name| name.fg(ACCENT).bold()));
    Paragraph::new(text).right_aligned().wrap(Wrap { trim: true }).render(area, buffer);
}

fn clock_face(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    format!("{minutes}:{seconds:02}.{:02}", time.subsec_millis() / 10)
}

fn names(lock: Lock) -> impl Iterator<Item = String> {
    let clear = lock.clear();
    let names = [
        (lock.destroyed().len() > 0).then(|| "BOOM".into()),
        clear.is_back_to_back().then(|| "B2B".into()),
        lock.name().map(|name| name.to_string().to_uppercase()),
        clear.combo().filter(|&combo| combo > 0).map(|combo| format!("COMBO {combo}")),
        clear.is_perfect().then(|| "ALL CLEAR".into()),
        (lock.points() > 0).then(|| format!("+{}", lock.points())),
    ];
    names.into_iter().flatten()
}
