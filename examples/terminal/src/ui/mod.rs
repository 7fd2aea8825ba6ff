//! Drawing: where everything goes on a screen of 80 x 24.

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

pub fn fits(area: Rect) -> bool {
    area.width >= WIDTH && area.height >= HEIGHT
}

pub fn draw(frame: &mut Frame<'_>, app: &App) {
    let (window, buffer) = (frame.area(), frame.buffer_mut());
    buffer.set_style(window, Style::new().fg(palette::TEXT).bg(palette::BACKGROUND));
    if !fits(window) {
        let keys = match app.question {
            Some(Question::GiveUp(_)) => format!("Cannot write a file. {}", banner::GIVE_UP),
            _ => "Q quits.".into(),
        };
        let text = format!(
            "The window is too small: {} x {}. The game needs {WIDTH} x {HEIGHT}. {keys}",
            window.width, window.height
        );
        return Paragraph::new(text).wrap(Wrap { trim: true }).render(window, buffer);
    }

    let (left, top) = ((window.width - WIDTH) / 2, (window.height - HEIGHT) / 2);
    let area = |x, y, width, height| Rect::new(left + x, top + y, width, height);
    legend::draw_title(app, area(1, 1, 28, 1), buffer);
    legend::draw_status(app, area(52, 1, 27, 1), buffer);
    statistics::draw(app, area(1, 3, 16, 21), buffer);
    queue::draw_hold(app, area(18, 3, 12, 5), buffer);
    score::draw(app, area(19, 8, 10, 16), buffer);
    well::draw(app, area(30, 0, 22, 24), buffer);
    queue::draw_previews(app, area(52, 3, 12, 21), buffer);
    legend::draw_keys(app, area(65, 3, 15, 21), buffer);
    banner::draw(app, area(30, 8, 22, 10), buffer);
}
