//! `--save`.

use std::fs;
use std::os::unix::fs::symlink;

use rustix::process::Signal;
use tetris_core::{Game, Rules};

use crate::folder::Folder;
use crate::terminal::Terminal;

/// A folder in which `s` is a saved game of two pieces.
fn folder_with_save() -> Folder {
    let folder = Folder::new();
    Terminal::plain(&folder, "--save s").drop_pieces(2).quit();
    folder
}

#[test]
fn statistics_survive_a_resume() {
    let folder = folder_with_save();
    let mut game = Terminal::plain(&folder, "--save s");
    game.wait_for("PAUSED").wait_for_pieces(2).press("p ").wait_for_pieces(3);
    assert!(!game.text().contains("since resuming"));
}

#[test]
fn a_save_without_statistics_resumes() {
    let folder = Folder::new();
    let released = "/../../tetris-core/tests/data/formats-v1/guideline.save";
    fs::copy(env!("CARGO_MANIFEST_DIR").to_owned() + released, folder.join("s")).unwrap();
    let before = Game::load(&Rules::GUIDELINE, &fs::read(folder.join("s")).unwrap()).unwrap();
    Terminal::plain(&folder, "--save s").wait_for("since resuming").wait_for_pieces(0).quit();
    assert_eq!(folder.saved("s"), before);
}

#[test]
fn a_restart_that_would_lose_a_saved_game_asks_first() {
    let folder = folder_with_save();
    let saved = folder.saved("s");
    let resume = || Terminal::plain(&folder, "--save s");
    resume().wait_for("PAUSED").press("rq").assert_succeeds();
    assert_eq!(folder.saved("s"), saved);
    resume()
        .wait_for("PAUSED")
        .press("r")
        .wait_for("RESTART?")
        .press("n")
        .wait_for("PAUSED")
        .quit();
    assert_eq!(folder.saved("s"), saved);
    resume().wait_for("PAUSED").press("r").wait_for("RESTART?").press("y").wait_for("Seed").quit();
    assert_eq!(folder.saved("s").pieces(), 0);
}

#[test]
fn a_second_game_on_one_save_is_refused() {
    for folder in [Folder::new(), folder_with_save()] {
        let mut first = Terminal::plain(&folder, "--save s");
        first.wait_for("Score");
        symlink("s", folder.join("link")).unwrap();
        Terminal::plain(&folder, "--save s").assert_fails_with("in use");
        Terminal::plain(&folder, "--save link").assert_fails_with("in use");
        first.signal(Signal::KILL);
        drop(first);
        Terminal::plain(&folder, "--save s").wait_for("PAUSED").quit();
        assert_eq!(folder.names(), ["link", "s"]);
    }
}

#[test]
fn one_file_under_two_names_cannot_be_both_save_and_replay() {
    let folder = Folder::new();
    fs::create_dir(folder.join("d")).unwrap();
    symlink(".", folder.join("here")).unwrap();
    symlink("y", folder.join("link")).unwrap();
    for other in ["d/../y", "here/y", "link"] {
        let options = format!("--save y --record {other}");
        Terminal::plain(&folder, &options).assert_fails_with("two different files");
    }
    assert_eq!(folder.names(), ["d", "here", "link"]);
}

#[test]
fn a_full_disk_is_noticed_at_the_start_and_costs_no_file() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--save s --record r").drop_pieces(1).quit();
    for options in ["--record r", "--record new", "--save s", "--save new"] {
        let script = format!(r#"ulimit -f 0; exec "$TETRIS" {options}"#);
        Terminal::shell(&folder, &script).assert_fails_with("too large");
        assert_eq!(folder.names(), ["r", "s"]);
        assert_eq!(folder.replayed("r"), folder.saved("s"));
    }
}

#[test]
fn a_failed_save_can_be_tried_again() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "--save s");
    game.drop_pieces(2).set_disk_full(true).press("q").wait_for("CANNOT WRITE");
    game.wait_for("too large").set_disk_full(false).quit();
    assert_eq!(folder.saved("s").pieces(), 2);
}

#[test]
fn a_failed_save_can_be_given_up() {
    let folder = folder_with_save();
    for key in ["y", "\x03"] {
        let mut game = Terminal::plain(&folder, "--save s");
        game.wait_for("PAUSED").set_disk_full(true).press("q").wait_for("CANNOT WRITE");
        game.press(key).assert_fails_with("cannot save to s");
        assert_eq!(folder.saved("s").pieces(), 2);
    }
}

#[test]
fn a_save_that_has_taken_the_place_of_ours_is_not_overwritten() {
    let folder = Folder::new();
    let mut first = Terminal::plain(&folder, "--save s");
    first.drop_pieces(1);
    folder.wait_for_saved("s", 1);
    _ = fs::remove_file(folder.join("s"));
    Terminal::plain(&folder, "--save s").drop_pieces(2).quit();
    first.press("q").wait_for("CANNOT WRITE");
    fs::rename(folder.join("s"), folder.join("other")).unwrap();
    first.quit();
    assert_eq!(["s", "other"].map(|name| folder.saved(name).pieces()), [1, 2]);
}

#[test]
fn a_game_that_is_killed_has_saved_its_pieces() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "--save s");
    game.drop_pieces(6);
    folder.wait_for_saved("s", 6);
    game.signal(Signal::KILL);
    drop(game);
    Terminal::plain(&folder, "--save s").wait_for("PAUSED").wait_for_pieces(6).quit();
}

#[test]
fn a_released_game_whose_mode_replaced_its_well_resumes_and_restarts() {
    let folder = Folder::new();
    let released = "/../../tetris-core/tests/data/formats-v1/0.3.0-modes/matrix-over-well.replay";
    fs::copy(env!("CARGO_MANIFEST_DIR").to_owned() + released, folder.join("s")).unwrap();
    let mut play = folder.loaded("s");
    play.set_user_data(tetris_common::SAVED_GAME);
    fs::write(folder.join("s"), play.save().unwrap()).unwrap();

    let mut game = Terminal::plain(&folder, "--save s");
    game.wait_for_pieces(14).press("r").wait_for("RESTART?").press("y").wait_for_pieces(0).quit();

    fs::write(folder.join("mine.toml"), "well = '6x12'").unwrap();
    Terminal::plain(&folder, "--rules mine.toml --mode matrix")
        .assert_fails_with("well of its own");
}

#[test]
fn a_signal_to_end_completes_both_files() {
    for signal in [Signal::TERM, Signal::HUP] {
        let folder = Folder::new();
        let mut game = Terminal::plain(&folder, "--save s --record r");
        game.drop_pieces(1).signal(signal).assert_succeeds();
        assert_eq!(folder.replayed("r"), folder.saved("s"));
    }
}
