//! `--versus`.

use std::fs;

use tetris_core::{Game, Kind, Replay, Rules};

use crate::folder::Folder;
use crate::terminal::Terminal;

/// Options for a match in which both sides can make a tetris with their first piece.
fn ready_for_a_tetris(folder: &Folder) -> String {
    fs::write(folder.join("board"), "#########.\n".repeat(5)).unwrap();
    let first = |seed| Game::new(&Rules::GUIDELINE, seed).piece().unwrap().kind();
    format!("--versus --board board --seed {}", (0..).find(|&seed| first(seed) == Kind::I).unwrap())
}

#[test]
fn the_bots_attack_fills_the_meter_and_is_in_the_replay() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, &(ready_for_a_tetris(&folder) + " --record r"));
    let has_meter = |screen: &vt100::Screen| screen.contents().matches('▓').count() == 4;
    game.wait_for("GET READY").wait_until("the meter", has_meter).press(" ").wait_for_no("▓");
    game.press(&" ".repeat(20)).wait_for("THE BOT WINS").quit();
    let mut replay = Replay::open_preset(fs::read(folder.join("r")).unwrap()).unwrap();
    assert!(replay.verify().unwrap().is_over() && replay.garbage_received() >= 4);
    Terminal::plain(&folder, "--replay r")
        .wait_for("REPLAY")
        .press("+++")
        .wait_for("GAME OVER")
        .quit();
}

#[test]
fn attacks_reach_the_bot_and_win_the_match() {
    let folder = Folder::new();
    // Every second piece is a perfect clear, and self-play is far quicker than the opponent.
    let mut game = Terminal::plain(
        &folder,
        "--versus --auto --seed 1 --rules modern --well 4x4 --shapes '11|11'",
    );
    game.wait_for("YOU WIN").quit();
}

#[test]
fn the_bots_well_is_in_view_if_there_is_room() {
    let folder = Folder::new();
    for (columns, wells) in [(103, 1), (104, 2)] {
        let mut game = Terminal::sized(&folder, "--versus", (columns, 24));
        // The floors are the last that a frame draws.
        game.wait_for("Bot: 0 high")
            .wait_until("floors", |s| s.contents().matches('▘').count() == wells);
        game.quit();
    }
}

#[test]
fn self_play_beats_the_lowest_level_and_loses_to_the_highest() {
    let folder = Folder::new();
    for (level, verdict) in [(1, "YOU WIN"), (7, "THE BOT WINS")] {
        let options = format!("--versus {level} --auto --seed 1 --well 10x8");
        Terminal::plain(&folder, &options).wait_for(verdict).quit();
    }
}
