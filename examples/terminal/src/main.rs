//! A falling-block game for the terminal. It reads keys and draws; the rules are the library's.

// Each group imports only from the groups above it.
mod args;
mod keys;
mod scoreboard;
mod screen;

mod commands;
mod keyboard;
mod variant;

mod save_file;

mod saver;
mod setup;

mod round;

mod play;
mod playback;

mod app;

mod ui;

use std::io::{self, Write};
use std::mem;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;

use app::{App, Source};
use args::Args;
use play::Play;
use playback::Playback;
use screen::Screen;

fn main() -> ExitCode {
    tetris_common::run(|args: Args| {
        let mut source = match &args.replay {
            Some(path) => Source::Playback(Box::new(Playback::open(path)?)),
            None => Source::Play(Box::new(Play::new(&args)?)),
        };
        let screen = Screen::open()?;
        if let Source::Play(play) = &mut source {
            play.begin()?;
        }
        let mut app = App::new(source);

        // Whatever ends the game, the files are completed before any failure is reported.
        let outcome = run(&mut app, screen);
        let ending = app.ending.take().unwrap_or_else(|| app.finish());
        _ = writeln!(io::stdout(), "{}", tetris_common::totals(app.game()));
        ending.and(outcome)
    })
}

/// Draws, waits for a key or the next tick, and lets the time that has passed act on the game.
fn run(app: &mut App, mut screen: Screen) -> Result<()> {
    let mut before = Instant::now();
    while app.ending.is_none() && !screen.is_told_to_stop() {
        let area = screen.draw(|frame| ui::draw(frame, app))?;
        app.paused |= !ui::fits(app, area);
        let asked = Instant::now();
        let events = screen.events(app.time_to_wait().saturating_sub(asked - before))?;
        if screen.recover_from_stop()? {
            app.step_away();
        }
        let now = Instant::now();
        app.advance(now - before);
        before = now;
        events.into_iter().for_each(|(event, time)| app.handle(&event, time));
        app.settle_keys(asked);
        if mem::take(&mut app.wants_to_suspend) {
            screen.suspend()?;
        }
    }
    Ok(())
}
