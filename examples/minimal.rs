//! A whole game. The arrows move and turn, space drops, and Q, Esc or Ctrl-C quits.

use crossterm::{cursor::MoveTo, event, event::KeyCode, execute, style::Print, terminal};
use std::time::{Instant, UNIX_EPOCH};
use tetris_core::{Button, Clock, Input, Playthrough, Rules};

fn main() -> anyhow::Result<()> {
    let seed = UNIX_EPOCH.elapsed()?.as_secs();
    terminal::enable_raw_mode()?;
    let result = run(Playthrough::new(Rules::GUIDELINE, seed));
    terminal::disable_raw_mode()?;
    result
}

fn run(mut play: Playthrough) -> anyhow::Result<()> {
    let (mut clock, mut now) = (Clock::new(play.rules().tick()), Instant::now());
    let mut keys = Input::NONE;
    execute!(std::io::stdout(), terminal::Clear(terminal::ClearType::All))?;
    while !play.game().is_over() {
        let picture = play.game().view(play.rules()).to_string().replace('\n', "\r\n");
        let text = format!("{picture}\r\nscore {}\r\n", play.game().score());
        execute!(std::io::stdout(), MoveTo(0, 0), Print(text))?;
        if event::poll(clock.until_next_tick())? {
            match event::read()?.as_key_press_event().map(|key| key.code) {
                Some(KeyCode::Left) => keys.tap(Button::Left),
                Some(KeyCode::Right) => keys.tap(Button::Right),
                Some(KeyCode::Down) => keys.tap(Button::SoftDrop),
                Some(KeyCode::Up) => keys.tap(Button::Clockwise),
                Some(KeyCode::Char(' ')) => keys.tap(Button::HardDrop),
                Some(KeyCode::Char('q' | 'c') | KeyCode::Esc) => break,
                _ => {}
            }
        }
        let before = std::mem::replace(&mut now, Instant::now());
        for _ in 0..clock.advance(now - before) {
            play.tick(keys.take());
        }
    }
    Ok(())
}
