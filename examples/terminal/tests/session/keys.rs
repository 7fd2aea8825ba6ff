//! Keys as different terminals send them.

use rustix::process::Signal;

use crate::folder::Folder;
use crate::terminal::Terminal;

/// A key going down under the kitty protocol, with Ctrl held or not.
fn kitty_press(key: char, control: bool) -> String {
    format!("\x1b[{};{}u", u32::from(key), if control { 5 } else { 1 })
}

#[test]
fn keys_are_taps_on_a_terminal_that_promises_releases_and_sends_none() {
    let folder = Folder::new();
    let mut game = Terminal::kitty(&folder, "");
    game.wait_for("Score").press(&kitty_press(' ', false).repeat(5)).wait_for_pieces(5).quit();
}

#[test]
fn after_a_release_a_key_that_stays_down_is_held() {
    let folder = Folder::new();
    let mut game = Terminal::kitty(&folder, "--save s");
    game.wait_for("Score").press("\x1b[32u\x1b[32;1:3u").wait_for_pieces(1);
    game.press("\x1b[B").wait_for_pieces(2).quit();
    // A hard drop earns 40 points at most, and a soft drop one for each row.
    assert!(folder.saved("s").score() > 45);
}

#[test]
fn a_second_press_of_pause_acts_though_no_other_key_follows() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "");
    game.wait_for("Score").press("p").wait_for("PAUSED").press("p");
    game.wait_until("play", |screen| !screen.contents().contains("PAUSED")).quit();
}

#[test]
fn keys_work_under_a_layout_without_latin_letters() {
    let folder = Folder::new();
    // The key of C in Russian, Greek and Thai.
    for key in ['с', 'ψ', 'แ'] {
        let mut game = Terminal::kitty(&folder, "");
        game.wait_for("Score").press(&kitty_press(key, true)).assert_succeeds();
    }
    let mut game = Terminal::plain(&folder, "");
    game.wait_for("Score").press("з").wait_for("PAUSED").press("Й").assert_succeeds();
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_the_game_returns_paused() {
    let folder = Folder::new();
    let script = r#"set -m; "$TETRIS"; echo "in the shell"; read -r; fg"#;
    for key in ["\x1a".into(), kitty_press('я', true)] {
        let mut game = Terminal::shell(&folder, script);
        game.drop_pieces(1).press(&key).wait_for("in the shell");
        game.wait_until("the shell's screen", |s| !s.alternate_screen() && !s.hide_cursor());
        game.press("\n").wait_for("PAUSED").wait_for("hard drop");
        game.press("p ").wait_for_pieces(2).quit();
    }
}

#[test]
fn a_game_that_was_stopped_from_outside_returns_paused() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "");
    game.wait_for("Score").signal(Signal::STOP).signal(Signal::CONT).wait_for("PAUSED").quit();
}
