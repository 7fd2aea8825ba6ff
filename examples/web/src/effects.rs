//! The light that follows a lock or a clear. It runs on real time, and the game knows nothing of it.

use std::time::Duration;

use tetris_core::{Events, Rules};

use crate::brush::{Brush, Rect, WHITE};

const GLOW: Duration = Duration::from_millis(160);
const FLASH: Duration = Duration::from_millis(260);
const BLAST: Duration = Duration::from_millis(500);

/// The latest locks and clears, each with its age.
#[derive(Default)]
pub struct Effects(Vec<(Events, Duration)>);

impl Effects {
    pub fn start(&mut self, events: Events) {
        if events.lock().is_some() || events.line_clear().is_some() {
            self.0.push((events, Duration::ZERO));
        }
    }

    pub fn age(&mut self, elapsed: Duration) {
        self.0.retain_mut(|(_, age)| {
            *age = age.saturating_add(elapsed);
            *age < BLAST
        });
    }

    /// `cell` says where a cell of the board is on the canvas.
    pub fn draw(&self, brush: Brush<'_>, rules: &Rules<'_>, cell: impl Fn(i32, i32) -> Rect) {
        let set = rules.pieces();
        for &(events, age) in &self.0 {
            // Falls from 1 to 0.
            let strength = |life| (1.0 - age.div_duration_f64(life)).max(0.0);
            for y in events.line_clear().into_iter().flat_map(|clear| clear.rows) {
                let start = cell(0, y);
                let row = Rect { width: start.width * rules.well().width(), ..start };
                brush.fill(row, WHITE, 0.85 * strength(FLASH));
            }
            let Some(lock) = events.lock() else { continue };
            for (x, y) in lock.destroyed() {
                brush.fill(cell(x, y), "#ffd166", strength(BLAST));
            }
            let radius = set.get(lock.piece().kind()).and_then(|def| def.blast());
            for (x, y) in set.cells(lock.piece()) {
                if let Some(radius) = radius {
                    fireball(brush, cell(x, y), radius, strength(BLAST));
                } else if lock.rows().is_empty() {
                    brush.fill(cell(x, y), WHITE, 0.5 * strength(GLOW));
                }
            }
        }
    }
}

fn fireball(brush: Brush<'_>, bomb: Rect, radius: u8, strength: f64) {
    let reach = f64::from(bomb.width) * (f64::from(radius) + 0.8) * (1.0 - strength.powi(4));
    for (colour, share) in [("#ff5d3b", 1.0), ("#ffb347", 0.6), ("#fff6d6", 0.2)] {
        brush.disc(bomb.inset(-(reach * share) as i32), colour, 0.8 * strength);
    }
}
