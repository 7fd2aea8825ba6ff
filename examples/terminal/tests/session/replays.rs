//! `--record` and `--replay`.

use rustix::process::Signal;

use crate::folder::Folder;
use crate::terminal::Terminal;

#[test]
fn a_new_start_keeps_the_replay_of_play_and_says_where() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--record r").drop_pieces(5).quit();
    let mut game = Terminal::plain(&folder, "--record r");
    game.wait_for("REC").quit();
    assert!(game.text().contains("kept as r.1"), "{}", game.text());
    // This time, the replay that gives way is one in which nothing happened.
    Terminal::plain(&folder, "--record r").wait_for("REC").quit();
    assert_eq!(folder.names(), ["r", "r.1"]);
    assert_eq!(folder.replayed("r.1").pieces(), 5);
}

#[test]
fn the_replay_of_a_resumed_game_has_all_of_that_game() {
    let (folder, options) = (Folder::new(), "--save s --record r");
    Terminal::plain(&folder, options).drop_pieces(5).quit();
    Terminal::plain(&folder, options).wait_for("PAUSED").quit();
    assert_eq!(folder.names(), ["r", "s"], "the same replay is not kept twice");

    Terminal::plain(&folder, options).wait_for("PAUSED").press("p ").wait_for_pieces(6).quit();
    assert_eq!(["r.1", "r"].map(|name| folder.replayed(name).pieces()), [5, 6]);
    Terminal::plain(&folder, "--replay r").wait_for("REPLAY").press("p0").wait_for_pieces(0).quit();
}

#[test]
fn a_restart_completes_the_replay_and_keeps_it() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--record a.replay").drop_pieces(2).press("r").drop_pieces(1).quit();
    assert_eq!(["a.1.replay", "a.replay"].map(|name| folder.replayed(name).pieces()), [2, 1]);
}

#[test]
fn a_replay_that_a_crash_cut_short_is_kept() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--record r").drop_pieces(2).signal(Signal::KILL);
    Terminal::plain(&folder, "--record r").wait_for("REC").quit();
    Terminal::plain(&folder, "--replay r.1").wait_for("INCOMPLETE").wait_for_pieces(2);
}

#[test]
fn a_second_game_cannot_record_to_the_same_file() {
    let folder = Folder::new();
    let mut first = Terminal::plain(&folder, "--record r");
    first.wait_for("REC");
    Terminal::plain(&folder, "--record r").assert_fails_with("in use");
    first.drop_pieces(1).quit();
    assert_eq!(folder.replayed("r").pieces(), 1);
}

#[test]
fn a_disk_that_is_full_for_a_while_costs_neither_the_game_nor_its_replay() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "--record r");
    game.wait_for("REC").set_disk_full(true).drop_pieces(2).wait_for("CANNOT RECORD");
    game.press("r").wait_for("CANNOT WRITE").set_disk_full(false).quit();
    assert_eq!(folder.replayed("r").pieces(), 2);
}

#[test]
fn a_pipe_or_a_device_is_refused_at_once() {
    let folder = Folder::new();
    Terminal::shell(&folder, "mkfifo pipe").assert_succeeds();
    for (options, words) in [
        ("--record pipe", "not a regular file"),
        ("--record /dev/null", "not a regular file"),
        ("--save pipe", "not a regular file"),
        ("--save .", "not a regular file"),
        ("--replay pipe", "nothing writes"),
        ("--board pipe", "nothing writes"),
        ("--board /dev/zero", "too large"),
    ] {
        Terminal::plain(&folder, options).assert_fails_with(words);
    }
}

#[test]
fn a_replay_from_a_pipe_outlives_a_restart() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--record r").drop_pieces(1).quit();
    let mut game = Terminal::plain(&folder, "--replay <(cat r)");
    game.wait_for("END OF REPLAY").press("r+").wait_for("REPLAY  2x");
    game.wait_for("END OF REPLAY").wait_for_pieces(1).quit();
}
