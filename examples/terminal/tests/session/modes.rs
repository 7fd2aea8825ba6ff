//! `--mode`, and the countdown.

use std::fs;

use rustix::process::Signal;
use tetris_core::{Handling, Mode, Policy, ReadyMode, Rules, Verifier};

use crate::folder::Folder;
use crate::terminal::Terminal;

#[test]
fn every_mode_is_saved_resumed_and_replayed_without_its_options() {
    for mode in ReadyMode::all() {
        let name = mode.name();
        let (folder, title) = (Folder::new(), format!("modern {name}"));
        let options = format!("--rules modern --mode {name} --lines 99 --auto --save s --record r");
        Terminal::plain(&folder, &options).wait_for("Score").wait_for_no("Pieces         0").quit();
        Terminal::plain(&folder, "--save s").wait_for(&title).wait_for("/99").quit();
        let mut replay = Terminal::plain(&folder, "--replay r");
        replay.wait_for(&title).wait_for("END OF REPLAY").quit();
    }
}

#[test]
fn a_dig_race_counts_down_and_its_replay_satisfies_a_server() {
    let folder = Folder::new();
    let mut game = Terminal::plain(&folder, "--mode dig --seed 1 --das 80 --record r");
    game.wait_for("GET READY").wait_for("0/100").wait_for_no("GET READY");
    game.drop_pieces(1).quit();

    let server = Verifier::new(Rules::GUIDELINE, 1).with_mode("dig".parse::<ReadyMode>().unwrap());
    let policy = Policy::STRICT.with_handling_limits(Handling::FASTEST).with_unmet_goal(true);
    let server = server.with_policy(policy);
    assert_eq!(server.verify(&fs::read(folder.join("r")).unwrap()).unwrap().game().pieces(), 1);
}

#[test]
fn the_replay_of_a_mode_plays_up_to_a_crash() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--mode zen --level 3 --record r").drop_pieces(2).signal(Signal::KILL);
    Terminal::plain(&folder, "--replay r").wait_for("INCOMPLETE").wait_for_pieces(2);
    Terminal::plain(&folder, "--save r").assert_fails_with("it is a replay");
}
