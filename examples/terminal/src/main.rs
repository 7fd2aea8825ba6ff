//! A falling-block game for the terminal. It reads keys and draws; the rules are the library's.

// Each group imports only from the groups above it.
mod args;
mod keys;
mod recording;
mod save_file;
mod screen;

mod keyboard;
mod setup;

mod play;
mod playback;

mod app;

mod ui;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};

use app::{App, Source};
use args::Args;
use play::Play;
use playback::Playback;
use recording::Recording;
use save_file::SaveFile;
use screen::Screen;
use setup::Setup;

fn main() -> ExitCode {
    tetris_common::run(|args: Args| match &args.replay {
        Some(path) => Playback::open(path).and_then(watch),
        None => play(&args),
    })
}

fn play(args: &Args) -> Result<()> {
    if let (Some(save), Some(record)) = (&args.save, &args.record) {
        let differ = std::path::absolute(save)? != std::path::absolute(record)?;
        ensure!(differ, "--save and --record need two different files");
    }
    let save_file = args.save.as_deref().map(SaveFile::new).transpose()?;
    let saved = save_file.as_ref().map(SaveFile::load).transpose()?.flatten();
    let setup = Setup::new(args, saved.map(|(rules, _)| rules))?;
    args.record.as_deref().map(Recording::check).transpose()?;

    let screen = Screen::open()?;
    let mut play = Play::new(setup, saved.map(|(_, game)| game), screen.reports_releases())?;
    if args.auto {
        play.toggle_self_play();
    }
    let mut app = App::new(Source::Play(Box::new(play)));
    app.paused = saved.is_some() && !args.auto;

    // Whatever ends the game, the files are completed before any failure is reported.
    let outcome = run(&mut app, screen);
    let stored = save_file.map_or(Ok(()), |file| file.store(app.rules(), app.game()));
    let finished = app.finish();
    print_totals(&app);
    stored.and(finished).and(outcome)
}

fn watch(playback: Playback) -> Result<()> {
    let mut app = App::new(Source::Playback(Box::new(playback)));
    run(&mut app, Screen::open()?)?;
    print_totals(&app);
    app.finish()
}

/// Draws, waits for a key or the next tick, and lets the time that has passed act on the game.
fn run(app: &mut App, mut screen: Screen) -> Result<()> {
    let mut before = Instant::now();
    while !app.has_quit && !screen.is_told_to_stop() {
        let area = screen.draw(|frame| ui::draw(frame, app))?;
        app.paused |= !ui::fits(area);
        let events = screen.events(app.time_to_wait().saturating_sub(before.elapsed()))?;
        let now = Instant::now();
        app.advance(now - before)?;
        before = now;
        events.into_iter().try_for_each(|(event, time)| app.handle(&event, time))?;
    }
    Ok(())
}

fn print_totals(app: &App) {
    let (pieces, lines, score) = (app.game().pieces(), app.game().lines(), app.game().score());
    _ = writeln!(io::stdout(), "pieces {pieces} lines {lines} score {score}");
}
