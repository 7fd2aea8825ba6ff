//! Moving through a replay.

use tetris_bot::Bot;
use tetris_core::{Button, Edit, Input, Rules, placements};

use crate::folder::Folder;
use crate::terminal::Terminal;

const BACK: &str = "\x1b[D";
const FORWARD: &str = "\x1b[C";
const RULES: Rules = Rules::MODERN;

#[test]
fn seeking_goes_five_seconds_either_way_and_takes_the_statistics_along() {
    let folder = Folder::new();
    // Two minutes, with a piece in every two seconds.
    folder.record("r", &RULES, |play| {
        let mut bot = Bot::new();
        for tick in 0..120 * 60 {
            let game = play.game();
            let input =
                if game.pieces() <= tick / 120 { bot.input(&RULES, game) } else { Input::NONE };
            play.tick(input);
        }
    });
    let mut replay = Terminal::plain(&folder, "--replay r");
    replay.wait_for("REPLAY").press("p0").press(&FORWARD.repeat(2)).wait_for("0:10.00");
    replay.wait_for_pieces(5).wait_for("Per second  0.50");
    replay.press(&FORWARD.repeat(30)).wait_for("END OF REPLAY").wait_for_pieces(60);
    replay.press(&BACK.repeat(2)).wait_for("1:50.00").wait_for_pieces(55).wait_for_no("END OF");
    replay.press(&BACK.repeat(10)).wait_for("1:00.00").wait_for_pieces(30);
    replay.press(&BACK.repeat(30)).wait_for("0:00.00").wait_for_pieces(0).quit();
}

#[test]
fn edits_take_no_time() {
    let folder = Folder::new();
    // At a tick each, they would outlast the patience of this test.
    folder.record("r", &RULES, |play| {
        for edit in vec![Edit::AddScore(1); 5000] {
            play.edit(edit).unwrap();
        }
        let input = Button::HardDrop.into();
        play.tick(input);
    });
    Terminal::plain(&folder, "--replay r").wait_for("END OF REPLAY").wait_for_pieces(1).quit();
}

#[test]
fn a_replay_of_moves_is_stepped_through_piece_by_piece() {
    let folder = Folder::new();
    folder.record("r", &RULES, |play| {
        for _ in 0..4 {
            let game = play.game();
            let places = placements(RULES.pieces(), game.board(), game.piece().unwrap());
            let edit = Edit::Play { hold: false, placement: places.into_iter().next().unwrap() };
            play.edit(edit).unwrap();
        }
    });
    let mut replay = Terminal::plain(&folder, "--replay r");
    replay.wait_for("END OF REPLAY").wait_for_pieces(4).press(BACK).wait_for_pieces(3);
    replay
        .wait_for("PAUSED")
        .press("0")
        .wait_for_pieces(0)
        .press(FORWARD)
        .wait_for_pieces(1)
        .quit();
}
