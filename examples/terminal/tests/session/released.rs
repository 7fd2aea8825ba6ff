//! The files that the game of version 0.2.0 wrote. If a test here fails, the files stay.

use std::fs;

use crate::folder::Folder;
use crate::terminal::Terminal;

const RELEASED: &str = "../../tetris-core/tests/data/formats-v1/0.2.0-terminal";

fn folder_with(name: &str) -> Folder {
    let folder = Folder::new();
    let released = format!("{}/{RELEASED}/{name}", env!("CARGO_MANIFEST_DIR"));
    fs::copy(released, folder.join("file")).unwrap();
    folder
}

#[test]
fn a_saved_game_resumes_with_its_mode_and_statistics_and_again_once_it_is_saved_anew() {
    for (name, title, pieces, score, options) in [
        ("dig.save", "guideline dig", 10, 760, "--rules guideline --mode dig"),
        (
            "shapes.save",
            "modern survival",
            28,
            3906,
            "--rules modern --shapes '111:01|01|01*11|11'",
        ),
        ("plain.save", "nes", 2, 25, "--rules nes --level 9"),
    ] {
        let folder = folder_with(name);
        for _ in 0..2 {
            let mut game = Terminal::plain(&folder, &format!("--save file {options}"));
            game.wait_for(title).wait_for("PAUSED").wait_for_pieces(pieces).quit();
            assert_eq!(folder.saved("file").score(), score);
        }
    }
}

#[test]
fn a_dig_race_goes_on_from_the_rows_that_were_dug() {
    let folder = folder_with("dig.save");
    Terminal::plain(&folder, "--save file").wait_for("2/100").quit();
    let play = folder.loaded("file");
    assert_eq!(play.game().handling(play.rules()).das().to_string(), "80ms");
}

#[test]
fn a_replay_plays_to_its_end() {
    for (name, title, pieces) in [
        ("dig.replay", "guideline dig", 10),
        ("shapes.replay", "modern survival", 28),
        ("plain.replay", "nes", 2),
        // `examples/modes` wrote this one, without a line of options.
        ("four-wide.replay", "casual four-wide", 5),
    ] {
        let folder = folder_with(name);
        let mut replay = Terminal::plain(&folder, "--replay file");
        replay
            .wait_for(title)
            .press("\x1b[C")
            .wait_for("END OF REPLAY")
            .wait_for_pieces(pieces)
            .quit();
    }
}
