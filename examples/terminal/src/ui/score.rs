//! Score, level, lines and time, and the name of the last clear.

use std::time::Duration;

use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};
use tetris_core::{Events, Goal, Progress};

use super::palette::{ACCENT, LABEL};
use crate::app::App;

const NAME_TIME: Duration = Duration::from_secs(2);

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let game = app.game();
    let lines = match app.rules().goal() {
        Goal::Lines(goal) => format!("{}/{goal}", game.lines()),
        _ => game.lines().to_string(),
    };
    let progress = app.playthrough().progress().map(|Progress { label, count, goal, .. }| {
        let label = label[..1].to_uppercase() + &label[1..];
        (label, goal.map_or(count.to_string(), |goal| format!("{count}/{goal}")))
    });
    let figures = [
        Some(("Score", game.score().to_string())),
        Some(("Level", game.level().to_string())),
        Some(("Lines", lines)),
        progress.as_ref().map(|(label, figure)| (label.as_str(), figure.clone())),
        Some(("Time", clock_face(game.elapsed().to_duration()))),
    ];
    let mut text = Text::default();
    for (label, figure) in figures.into_iter().flatten() {
        text.extend([label.fg(LABEL), figure.bold()]);
    }
    text.push_line("");
    let names = app.scoreboard(app.seat()).feat_within(NAME_TIME).into_iter().flat_map(names);
    text.extend(names.map(|name| name.fg(ACCENT).bold()));
    Paragraph::new(text).right_aligned().wrap(Wrap { trim: true }).render(area, buffer);
}

fn clock_face(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    format!("{minutes}:{seconds:02}.{:02}", time.subsec_millis() / 10)
}

fn names(feat: &Events) -> Vec<String> {
    let (lock, clear) = (feat.lock(), feat.line_clear());
    let boom = lock.filter(|lock| lock.destroyed().len() > 0).map(|_| "BOOM".into());
    let label = feat.label().map(|label| format!("{label:#}").to_uppercase()).unwrap_or_default();
    let points = lock.map(|lock| lock.points()).or(clear.map(|clear| clear.points));
    let points = points.filter(|&points| points > 0).map(|points| format!("+{points}"));
    boom.into_iter().chain(label.lines().map(String::from)).chain(points).collect()
}
