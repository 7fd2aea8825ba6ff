//! What the program says before it has a screen.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use tetris_core::{Game, Recorder, Rules};

#[track_caller]
fn assert_refused(folder: &Path, options: &str, words: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tetris"));
    let output = command.current_dir(folder).args(options.split(' ')).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty(), "{options}");
    assert!(message.contains(words), "{options}: {message}");
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

#[test]
fn a_start_that_cannot_work_names_the_cause_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (options, words) in [
        ("--rules NES --level 0 --record a --save b", "needs a terminal"),
        ("--board #........./#########.", "needs a terminal"),
        ("--board #........./####.", "row"),
        ("--rules tetris", "guideline, modern, casual, basic, bomb, pentomino, nes, arcade"),
        ("--level 0", "start at level 1"),
        ("--lines 0", "at least one line"),
        ("--mode sprint", "the modes are dig, survival"),
        ("--mode matrix --well 6x12", "--well: the mode has a well of its own, 8x16"),
        ("--mode four-wide --level 9", "--level: the mode always starts at level 1"),
        ("--mode four-wide --rules pentomino", "--mode: a piece is too wide"),
        ("--mode four-wide --board v115@vhAAgH", "--board: the mode would replace it"),
        ("--mode dig --well 10x11", "--mode: the well is too low"),
        ("--well 11x20", "4 to 10"),
        ("--well 4x20 --shapes 11111", "--well: a piece is 5 columns wide"),
        ("--well 8x16 --board v115@bhI8KeAgH", "wider than the well of 8x16"),
        ("--shapes 11*12", "shape 2"),
        ("--das -1", "cannot be negative"),
        ("--arr 2min", "100ms, 6f or 0.1s"),
        ("--sdf 0", "a whole number from 1"),
        ("--replay a --das 100", "cannot be used with"),
        ("--replay a --auto", "cannot be used with"),
        ("--replay a", "cannot replay a"),
        ("--save a --record ./a", "two different files"),
        ("--save missing/a", "cannot save to missing/a"),
        ("--board missing", "cannot read missing"),
        ("--board v110@7eAA4G", "older fumen"),
        ("--board https://tinyurl.com/abc", "the link has no fumen in it"),
    ] {
        assert_refused(folder.path(), options, words);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_file_of_another_kind_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    for content in ["my notes", "a"] {
        fs::write(folder.path().join("notes"), content).unwrap();
        assert_refused(folder.path(), "--save notes", "not a usable saved game");
        assert_refused(folder.path(), "--record notes", "not a replay");
        assert_refused(folder.path(), "--replay notes", "cannot replay notes");
        assert_refused(folder.path(), "--board notes", "line 1, column 1");
        assert_eq!(fs::read_to_string(folder.path().join("notes")).unwrap(), content);
    }
}

#[test]
fn options_must_agree_with_a_saved_game() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::NES.with_start_level(9));
    let mut buffer = [0; 1024];
    let saved = Game::new(&rules, 7).save(&rules, &mut buffer).unwrap();
    fs::write(folder.path().join("game"), saved).unwrap();
    for option in
        ["--rules modern", "--level 8", "--lines 40", "--well 8x16", "--mode zen", "--shapes 11"]
    {
        assert_refused(folder.path(), &format!("--save game {option}"), "--rules nes --level 9");
    }
    assert_refused(folder.path(), "--save game --rules nes --level 9", "needs a terminal");
}

#[test]
fn a_board_file_that_holds_no_text_says_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (content, words) in [
        (vec![], "board is empty"),
        ("\u{feff} \r\n".into(), "board is empty"),
        (utf16("\u{feff}#########."), "UTF-16"),
        (utf16("v115@vhAAgH"), "UTF-16"),
        (vec![b'\n'; 2 << 20], "too large"),
    ] {
        fs::write(folder.path().join("board"), content).unwrap();
        assert_refused(folder.path(), "--board board", words);
    }
    #[cfg(unix)]
    assert_refused(folder.path(), "--board /dev/zero", "too large");
}

#[test]
fn a_saved_game_and_a_replay_are_told_apart() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::GUIDELINE);
    let game = Game::new(&rules, 7);
    fs::write(folder.path().join("game"), game.save(&rules, &mut [0; 1024]).unwrap()).unwrap();
    let mut file = fs::File::create(folder.path().join("replay")).unwrap();
    Recorder::new(&rules, &game, |bytes| file.write_all(bytes)).unwrap().finish(&game).unwrap();
    assert_refused(folder.path(), "--replay game", "it is a saved game");
    assert_refused(folder.path(), "--record game", "it is a saved game");
    assert_refused(folder.path(), "--save replay", "it is a replay");
}

#[test]
fn control_characters_in_an_argument_are_shown_as_escapes() {
    let folder = tempfile::tempdir().unwrap();
    for option in [
        "--board ",
        "--replay ",
        "--save ",
        "--rules ",
        "--seed ",
        "--shapes ",
        "--mode ",
        "--das ",
        "--auto=",
        "--",
        "",
    ] {
        let options = format!("{option}a\u{1b}]0;b\u{7}\r\n\u{9b}/c");
        assert_refused(folder.path(), &options, r"a\u{1b}]0;b\u{7}\r\n\u{9b}/c");
    }
}
