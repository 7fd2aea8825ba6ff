//! `--versus`.

use std::fs;

use tetris_core::{AnyMatch, Game, Input, Kind, Match, Outcome, Rules};

use crate::folder::Folder;
use crate::terminal::Terminal;

fn loaded(folder: &Folder, name: &str) -> AnyMatch {
    AnyMatch::load(&fs::read(folder.join(name)).unwrap()).unwrap()
}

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
    let versus = loaded(&folder, "r");
    assert!(versus.outcome() == Some(Outcome::Winner(1)) && versus.standings()[0].received >= 4);

    let mut replay = Terminal::sized(&folder, "--replay r", (104, 24));
    replay.wait_until("two floors", |screen| screen.contents().matches('▘').count() == 2);
    replay.press("+++").wait_for("seat 1 wins").quit();
}

#[test]
fn a_replay_follows_the_seats_that_are_in_play() {
    let folder = Folder::new();
    let mut versus = Match::new(Rules::GUIDELINE, 1, 4).unwrap();
    for seat in [0, 1, 2] {
        versus.tick(&[Input::NONE; 4]).unwrap();
        versus.forfeit(seat).unwrap();
    }
    fs::write(folder.join("r"), versus.save().unwrap()).unwrap();
    let mut replay = Terminal::plain(&folder, "--replay r");
    replay.wait_for("seat 3 wins").wait_for("guideline seat 2").wait_for("Seat 3: 0 high").quit();
}

#[test]
fn the_bot_wins_by_meeting_the_goal_first() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "--versus 7 --lines 4 --seed 1");
    game.wait_for("THE BOT WINS").wait_for("lines cleared").quit();
}

#[test]
fn a_match_in_a_mode_is_saved_and_resumed_with_its_opponent() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "--versus 5 --mode dig --seed 1 --save s");
    game.wait_for("GET READY").wait_for_no("GET READY").drop_pieces(1).quit();
    let before = loaded(&folder, "s");

    Terminal::plain(&folder, "--save s --versus 2").assert_fails_with("has --versus 5");
    Terminal::plain(&folder, "--record s").assert_fails_with("it is a saved game");
    let mut game = Terminal::plain(&folder, "--save s");
    game.wait_for("dig versus").wait_for("PAUSED").wait_for_pieces(1).quit();
    assert_eq!(loaded(&folder, "s").digest(), before.digest());

    let mut game = Terminal::plain(&folder, "--save s");
    game.wait_for("PAUSED").press("p").wait_for("GET READY").wait_for_no("Bot: 10 high").quit();
    assert!(loaded(&folder, "s").ticks() > before.ticks());

    Terminal::plain(&folder, "--save alone").wait_for("Score").quit();
    Terminal::plain(&folder, "--save alone --versus").assert_fails_with("has no opponent");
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
