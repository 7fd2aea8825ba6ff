//! Drawing: where everything goes on a screen of 80 x 24, or more for a tall well or a match.

// Each group imports only from the groups above it.
mod palette;

mod banner;
mod legend;
mod queue;
mod score;
mod statistics;
mod well;

#[cfg(test)]
mod tests;

use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use crate::app::{App, Question};

const WIDTH: u16 = 80;
const HEIGHT: u16 = 24;
/// The columns that the rival's well adds.
const OPPONENT_WIDTH: u16 = 24;
/// The rows above a well, in which pieces appear, if the window has room for them.
const HEADROOM: u16 = 3;

/// The visible rows of the well, and its floor.
fn well_height(app: &App) -> u16 {
    app.rules().well().height() as u16 + 1
}

fn least_height(app: &App) -> u16 {
    HEIGHT.max(well_height(app))
}

pub fn fits(app: &App, area: Rect) -> bool {
    area.width >= WIDTH && area.height >= least_height(app)
}

pub fn draw(frame: &mut Frame<'_>, app: &App) {
    let (window, buffer) = (frame.area(), frame.buffer_mut());
    buffer.set_style(window, Style::new().fg(palette::TEXT).bg(palette::BACKGROUND));
    if !fits(app, window) {
        return draw_too_small(app, window, buffer);
    }

    let opponent = app.rival().filter(|_| window.width >= WIDTH + OPPONENT_WIDTH);
    let width = WIDTH + opponent.map_or(0, |_| OPPONENT_WIDTH);
    let well_rows = window.height.min(well_height(app) + HEADROOM);
    let (left, top) = ((window.width - width) / 2, (window.height - HEIGHT.max(well_rows)) / 2);
    let area = |x, y, width, height| Rect::new(left + x, top + y, width, height);
    let hold_rows = queue::box_height(app.rules().pieces(), 1).max(5);
    legend::draw_title(app, area(1, 1, 28, 1), buffer);
    legend::draw_status(app, area(52, 1, 27, 1), buffer);
    legend::draw_warning(app, area(52, 0, 27, 1), buffer);
    statistics::draw(app, area(1, 3, 16, 21), buffer);
    queue::draw_hold(app, area(18, 3, 12, hold_rows), buffer);
    score::draw(app, area(17, 3 + hold_rows, 12, 21 - hold_rows), buffer);
    let own =
        well::Well { rules: app.rules(), game: app.game(), scoreboard: app.scoreboard(app.seat()) };
    own.draw(area(30, 0, 22, well_rows), buffer);
    queue::draw_previews(app, area(52, 3, 12, 21), buffer);
    legend::draw_keys(app, area(65, 3, 15, 21), buffer);
    legend::draw_opponent(app, area(52, 2, 27, 1), buffer);
    if let Some((seat, game)) = opponent {
        let scoreboard = app.scoreboard(seat);
        well::Well { game, scoreboard, ..own }.draw(area(WIDTH + 1, 0, 22, well_rows), buffer);
    }
    banner::draw(app, area(30, 8, 22, 10), buffer);
}

fn draw_too_small(app: &App, window: Rect, buffer: &mut Buffer) {
    let keys = match app.question {
        Some(Question::GiveUp(_)) => format!("Cannot write a file. {}", banner::GIVE_UP),
        _ => "Q quits.".into(),
    };
    let (Rect { width, height, .. }, rows) = (window, least_height(app));
    let what =
        if rows > HEIGHT { &format!("A well of {}", app.rules().well()) } else { "The game" };
    let text = format!(
        "The window is too small: {width} x {height}. {what} needs {WIDTH} x {rows}. {keys}"
    );
    Paragraph::new(text).wrap(Wrap { trim: true }).render(window, buffer);
}
