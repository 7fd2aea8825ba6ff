//! `--das`, `--arr` and `--sdf`.

use tetris_core::{Rules, SoftDrop, Span};

use crate::folder::Folder;
use crate::terminal::Terminal;

#[test]
fn a_save_resumes_with_another_das_and_keeps_the_rest_of_its_handling() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--save s --das 0,1s --arr 1f --sdf inf").drop_pieces(1).quit();
    let mut game = Terminal::plain(&folder, "--save s --record r --das 80");
    game.wait_for("PAUSED").press("p ").wait_for_pieces(2).quit();

    let own = folder.saved("s").handling(&Rules::GUIDELINE);
    let expected = (Span::millis(80), Span::frames(1), SoftDrop::Instant);
    assert_eq!((own.das(), own.arr(), own.soft_drop()), expected);
    assert_eq!(folder.replayed("r"), folder.saved("s"));
    Terminal::plain(&folder, "--replay r").wait_for("END OF REPLAY").wait_for_pieces(2).quit();
}

#[test]
fn a_replay_with_a_handling_and_no_play_is_not_kept() {
    let folder = Folder::new();
    for seed in 1..=2 {
        Terminal::plain(&folder, &format!("--record r --das 80 --seed {seed}"))
            .wait_for("REC")
            .quit();
    }
    assert_eq!(folder.names(), ["r"]);
}
