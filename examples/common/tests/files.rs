//! Saving and recording, in ways that differ between systems. CI runs these under Wine too.

use std::fs;
use std::path::Path;

use tetris_common::{OutputFile, Recording, Table, read_whole};
use tetris_core::{Button, Playthrough, Rules};

fn new_game(seed: u64) -> Table {
    Table::new(Playthrough::new(Rules::GUIDELINE, seed).with_mode(None).unwrap(), 1).unwrap()
}

/// Records a game of one piece, and gives the bytes that its file should have.
fn record(recording: &mut Recording, seed: u64) -> Vec<u8> {
    let mut play = new_game(seed);
    recording.start(&mut play).unwrap();
    play.tick(&[Button::HardDrop.into()]).unwrap();
    recording.catch_up(&mut play).unwrap();
    recording.finish(&play).unwrap();
    play.save().unwrap()
}

/// The content of each file, in the order of their names.
fn files_in(folder: &Path) -> Vec<Vec<u8>> {
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.into_iter().map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn a_file_is_replaced_again_and_again_and_stays_locked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let mut file = OutputFile::new(&path).unwrap();
    for content in [b"one", b"two", b"six"] {
        file.replace(content).unwrap();
        assert_eq!(read_whole(file.lock().unwrap().unwrap(), 1).unwrap(), content);
        let refusal = OutputFile::new(&path).unwrap().lock().unwrap_err();
        assert_eq!(refusal.to_string(), "it is in use by another running game");
    }
    drop(file);
    assert_eq!(files_in(folder.path()), [b"six"]);
}

#[test]
fn a_replay_without_play_is_replaced_and_one_with_play_is_kept_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut recording = Recording::claim(&folder.path().join("game.replay")).unwrap();
    let mut idle = new_game(1);
    recording.start(&mut idle).and_then(|()| recording.finish(&idle)).unwrap();
    let [first, second, _] = [2, 3, 3].map(|seed| record(&mut recording, seed));
    drop(recording);
    assert_eq!(files_in(folder.path()), [first, second]);
}
