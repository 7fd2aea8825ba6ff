//! `--rules FILE`.

use std::fs;

use crate::folder::Folder;
use crate::terminal::Terminal;

#[test]
fn a_game_under_a_rules_file_resumes_and_replays_without_that_file() {
    let (folder, rules) = (Folder::new(), "preset = 'modern'\nname = 'mine'\nlock_delay = '310ms'");
    fs::write(folder.join("mine.toml"), rules).unwrap();
    let options = "--rules mine.toml --mode zen --save s --record r";
    Terminal::plain(&folder, options).wait_for("mine zen").drop_pieces(2).quit();
    Terminal::plain(&folder, "--rules mine.toml --save s").wait_for("PAUSED").quit();

    fs::write(folder.join("mine.toml"), rules.replace("310", "320")).unwrap();
    Terminal::plain(&folder, "--rules mine.toml --save s")
        .assert_fails_with("rules or shapes of its own");
    for options in ["--save s", "--replay r", "--replay s"] {
        Terminal::plain(&folder, options).wait_for("mine zen").wait_for_pieces(2).quit();
    }
}

#[test]
fn a_saved_game_and_a_replay_are_not_taken_for_each_other() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--save s --record r").drop_pieces(1).quit();
    Terminal::plain(&folder, "--record s").assert_fails_with("it is a saved game");
    Terminal::plain(&folder, "--save r").assert_fails_with("it is a replay");
}
