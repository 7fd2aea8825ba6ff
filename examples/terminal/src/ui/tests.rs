//! The whole program but the terminal: options, keys and time go in, and a screen comes out.

use std::time::{Duration, Instant};

use clap::Parser;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{Event, KeyCode};
use tetris_core::{Button, Edit, Playthrough, Rules, placements};

use crate::app::{App, Source};
use crate::args::Args;
use crate::play::Play;
use crate::playback::Playback;

/// A row with a gap for a flat I, and one block on top of it.
const GAP_FOR_I: &str = "v115@RhA8IeC8DeC8JeAgH";

fn start(options: &[&str]) -> App {
    let args = Args::parse_from(["tetris"].iter().chain(options));
    let mut play = Play::new(&args).unwrap();
    play.begin().unwrap();
    App::new(Source::Play(Box::new(play)))
}

/// A game under these rules whose first piece has this index.
fn start_with(index: usize, options: &[&str]) -> App {
    let mut games = (0..100).map(|seed| start(&[options, &["--seed", &seed.to_string()]].concat()));
    games.find(|app| app.game().piece().unwrap().kind().index() == index).unwrap()
}

fn wait(app: &mut App, ticks: u32) {
    (0..ticks).for_each(|_| app.advance(Duration::from_micros(16_667)));
}

fn type_keys(app: &mut App, keys: &str) {
    for key in keys.chars() {
        app.handle(&Event::Key(KeyCode::Char(key).into()), Instant::now());
        wait(app, 1);
    }
}

fn screen_of_size(app: &App, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| super::draw(frame, app)).unwrap();
    terminal.backend().to_string()
}

fn screen(app: &App) -> String {
    screen_of_size(app, 80, 24)
}

#[track_caller]
fn assert_shows(app: &App, text: &str) {
    assert!(screen(app).contains(text), "{text:?} is not in\n{}", screen(app));
}

#[test]
fn every_preset_shows_its_whole_piece_all_previews_and_only_its_own_keys() {
    for rules in Rules::PRESETS {
        let app = start(&["--rules", rules.name(), "--seed", "1"]);
        let (screen, game, set) = (screen(&app), app.game(), rules.pieces());
        let columns = |from: usize, width| -> String {
            screen.lines().flat_map(|line| line.chars().skip(1 + from).take(width)).collect()
        };
        let cells = |text: String| text.matches(['█', '(', ')']).count() / 2;
        let blocks = game.board().to_string().matches('#').count();
        assert_eq!(cells(columns(30, 22)), blocks + set.cells(game.piece().unwrap()).len());
        assert_eq!(cells(columns(52, 12)), game.previews().map(|k| set.preview(k).len()).sum());
        app.bindings.iter().for_each(|binding| assert_shows(&app, binding.meaning));
        for (text, button) in
            [("Hold", Button::Hold), ("half turn", Button::HalfTurn), ("hard", Button::HardDrop)]
        {
            assert_eq!(screen.contains(text), rules.allows(button), "{screen}");
        }
    }
}

#[test]
fn a_small_window_is_named_as_such() {
    let app = start(&[]);
    assert!(screen_of_size(&app, 79, 24).contains("too small: 79 x 24"));
    assert!(screen_of_size(&app, 80, 23).contains("needs 80 x 24"));
    assert!(screen_of_size(&app, 3, 1).contains("The"));
}

#[test]
fn a_clear_flashes_and_is_named_with_or_without_a_delay() {
    for (rules, flash) in [("guideline", "██"), ("modern", "▒▒")] {
        let mut app = start_with(0, &["--rules", rules, "--board", GAP_FOR_I]);
        type_keys(&mut app, " ");
        assert_shows(&app, &flash.repeat(10));
        assert_shows(&app, "SINGLE");
        wait(&mut app, 121);
        assert!(!screen(&app).contains("SINGLE") && !screen(&app).contains(&flash.repeat(10)));
    }
}

#[test]
fn a_bomb_leaves_a_blast_that_fades() {
    let mut app = start_with(7, &["--rules", "bomb", "--board", "v115@bhI8KeAgH"]);
    assert_shows(&app, "()");
    type_keys(&mut app, " ");
    assert_shows(&app, "██▓▓▓▓▓▓██");
    wait(&mut app, 30);
    assert!(!screen(&app).contains(['▓', '▒']));
    assert_shows(&app, "▐██████ ·");
}

#[test]
fn a_pause_stops_time_and_keys() {
    let mut app = start(&[]);
    type_keys(&mut app, "P");
    let before = *app.game();
    type_keys(&mut app, " ");
    assert_shows(&app, "PAUSED");
    assert_eq!(*app.game(), before);
    type_keys(&mut app, "p");
    assert!(app.game().elapsed() > before.elapsed() && app.game().pieces() == 0);
}

#[test]
fn the_end_gives_its_reason_and_a_restart_deals_the_same_seed() {
    let mut app = start(&["--seed", "1"]);
    let first = app.game().piece();
    type_keys(&mut app, &" ".repeat(25));
    assert_shows(&app, "GAME OVER");
    assert_shows(&app, " out");
    type_keys(&mut app, "r");
    assert_eq!((app.game().piece(), app.playthrough().stats().clears(0)), (first, 0));
}

#[test]
fn a_recorded_sprint_replays_to_the_same_game_and_a_cut_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay");
    let mut played = start(&["--seed", "1", "--lines", "4", "--record", path.to_str().unwrap()]);
    type_keys(&mut played, "  rb");
    wait(&mut played, 600);
    assert_shows(&played, "lines cleared");

    let watch = || {
        let mut app = App::new(Source::Playback(Box::new(Playback::open(&path).unwrap())));
        type_keys(&mut app, "+++");
        assert_shows(&app, "REPLAY  8x");
        wait(&mut app, 75);
        app
    };
    let mut watched = watch();
    assert_eq!(watched.game(), played.game());
    assert!(watched.finish().is_ok());

    let bytes = std::fs::read(&path).unwrap();
    std::fs::write(&path, &bytes[..bytes.len() - 30]).unwrap();
    let mut watched = watch();
    assert_shows(&watched, "INCOMPLETE REPLAY");
    assert!(watched.game().pieces() > 0 && watched.finish().is_err());
}

#[test]
fn a_replay_of_whole_moves_shows_six_in_a_second() {
    let (rules, folder) = (Rules::MODERN, tempfile::tempdir().unwrap());
    let (mut play, path) = (Playthrough::new(rules, 1), folder.path().join("moves"));
    for _ in 0..8 {
        let places = placements(rules.pieces(), play.game().board(), play.game().piece().unwrap());
        play.edit(Edit::Play { hold: false, placement: places.iter().next().unwrap() }).unwrap();
    }
    std::fs::write(&path, play.save().unwrap()).unwrap();
    let mut app = App::new(Source::Playback(Box::new(Playback::open(&path).unwrap())));
    wait(&mut app, 60);
    assert_eq!(app.game().pieces(), 6);
}

/// Sends P, B or R at these milliseconds, as a terminal without releases does, and lets it settle.
fn send_at(app: &mut App, key: char, times: impl IntoIterator<Item = u64>) {
    let (start, mut last) = (Instant::now(), 0);
    for time in times {
        last = time;
        let event = Event::Key(KeyCode::Char(key).into());
        app.handle(&event, start + Duration::from_millis(time));
    }
    app.settle_keys(start + Duration::from_millis(last + 200));
}

#[test]
fn a_command_key_that_is_held_acts_once() {
    for (delay, interval) in [(250, 30), (500, 90), (660, 40), (30, 30)] {
        let held = |repeats| [0].into_iter().chain((0..repeats).map(move |n| delay + n * interval));
        for (key, sign) in [('p', "PAUSED"), ('b', "SELF-PLAY")] {
            for repeats in 2..6 {
                let mut app = start(&[]);
                send_at(&mut app, key, held(repeats));
                assert_shows(&app, sign);
            }
        }
    }
}

#[test]
fn a_restart_key_that_is_held_deals_one_game() {
    let (mut app, start) = (start(&[]), Instant::now());
    let mut screens = Vec::from_iter([0, 400, 430, 460, 490].map(|time| {
        let event = Event::Key(KeyCode::Char('r').into());
        app.handle(&event, start + Duration::from_millis(time));
        screen(&app)
    }));
    screens.dedup();
    assert_eq!(screens.len(), 1);
}

#[test]
fn a_command_key_that_is_pressed_twice_acts_twice() {
    for gap in [150, 400, 2000] {
        let mut app = start(&[]);
        send_at(&mut app, 'p', [0, gap]);
        assert!(!app.paused);
    }
}

#[test]
fn a_das_that_the_terminal_overrules_gets_a_warning() {
    for (options, is_warned) in [(&["--das", "80"][..], true), (&[], false)] {
        let mut app = start(options);
        assert!(!screen(&app).contains("no DAS"));
        send_at(&mut app, 'x', [0, 400, 430]);
        assert_eq!(screen(&app).contains("no key releases, so no DAS"), is_warned);
    }
}

#[test]
fn only_a_timed_game_counts_down_and_neither_time_nor_taps_act_meanwhile() {
    for options in [&["--lines", "40"][..], &["--mode", "dig"], &["--versus"]] {
        let mut app = start(options);
        let dealt = *app.game();
        for seconds in ["3", "2", "1"] {
            assert_shows(&app, &format!("│          {seconds}         │"));
            type_keys(&mut app, " ");
            wait(&mut app, 59);
        }
        assert_eq!(*app.game(), dealt);
        wait(&mut app, 1);
        assert!(app.game().elapsed() > dealt.elapsed() && app.game().pieces() == 0);
    }
    assert!(!screen(&start(&["--mode", "zen"])).contains("GET READY"));
}

#[test]
fn a_mode_goes_on_after_a_resume_as_it_would_have_without() {
    for mode in tetris_core::ReadyMode::all() {
        let name = tetris_core::Mode::name(&mode);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let file = ["--auto", "--save", path.to_str().unwrap()];
        let mut unbroken = start(&[&file[..], &["--mode", name, "--seed", "1"]].concat());
        wait(&mut unbroken, 500);
        // The bot forgets its plan in a resume, so both games get a new one.
        let Source::Play(play) = &mut unbroken.source else { unreachable!() };
        play.toggle_self_play();
        play.toggle_self_play();
        unbroken.finish().unwrap();
        let halfway = std::fs::read(&path).unwrap();
        wait(&mut unbroken, 500);
        let expected = (*unbroken.game(), unbroken.playthrough().stats().clone());
        drop(unbroken);

        std::fs::write(&path, halfway).unwrap();
        let mut resumed = start(&file);
        wait(&mut resumed, 500);
        assert_eq!((*resumed.game(), resumed.playthrough().stats().clone()), expected, "{name}");
    }
}

#[test]
fn every_well_that_fits_is_drawn_whole() {
    for (columns, rows) in [4, 7, 10].into_iter().flat_map(|x| (4..=36).map(move |y| (x, y))) {
        let app = start(&["--well", &format!("{columns}x{rows}")]);
        let screen = screen_of_size(&app, 80, 24.max(rows + 1));
        assert!(screen.contains(&format!("▝{}▘", "▀▀".repeat(columns))), "{screen}");
        assert_eq!(screen.matches('▌').count(), rows.into(), "{screen}");
    }
}

#[test]
fn the_meter_tells_garbage_that_travels_from_garbage_that_has_arrived() {
    let mut app = start(&["--rules", "league"]);
    for (rows, ticks, expected) in [(3, 1, [0, 3]), (0, 20, [3, 0]), (2, 1, [3, 2])] {
        let Source::Play(play) = &mut app.source else { unreachable!() };
        let tetris_common::Table::Alone(alone) = &mut play.round.table else { unreachable!() };
        alone.receive_garbage(rows);
        wait(&mut app, ticks);
        assert_eq!(['▓', '▒'].map(|sign| screen(&app).matches(sign).count()), expected);
    }
}
