//! The one-file examples, as commands. `cargo test` builds them, unless `--test` narrows it.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::{env, fs, process::Command};

use tempfile::TempDir;
use tetris_core::{Button, Game, Goal, Kind, Recorder, Rules};

/// A folder to run commands in.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Runs a script with the examples on its path, and gives all that it prints.
    #[track_caller]
    fn run(&self, script: &str, status: i32) -> String {
        let examples = env::current_exe().unwrap().with_file_name("../examples");
        let output = Command::new("timeout")
            .args(["30", "bash", "-ec", script])
            .env("PATH", format!("{}:{}", examples.display(), env::var("PATH").unwrap()))
            .current_dir(&self.0)
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{script}: {text}");
        text
    }

    #[track_caller]
    fn assert_prints(&self, script: &str, status: i32, words: &str) {
        let text = self.run(script, status);
        assert!(text.contains(words), "{script}: {words:?} is not in\n{text}");
    }

    /// Writes the replay `r`, in which this game receives garbage and drops a piece.
    fn record(&self, rules: &Rules<'_>, mut game: Game, garbage: u32) {
        let mut file = fs::File::create(self.0.path().join("r")).unwrap();
        let mut recorder = Recorder::new(rules, &game, |bytes| file.write_all(bytes)).unwrap();
        recorder.record_garbage(garbage).unwrap();
        game.receive_garbage(garbage);
        recorder.record(Button::HardDrop.into()).unwrap();
        game.advance(rules, Button::HardDrop.into());
        recorder.finish(&game).unwrap();
    }
}

#[test]
fn selfplay_records_the_newest_game_and_keeps_each_earlier_one_once() {
    let shell = Shell::new();
    shell.run("for n in 3 4 4 5; do selfplay --pieces $n --record g.replay; done", 0);
    assert_eq!(shell.run("ls -A", 0), "g.1.replay\ng.2.replay\ng.replay\n");
    for (name, totals) in [("g.1", "pieces 3 "), ("g.2", "pieces 4 "), ("g", "pieces 5 ")] {
        shell.assert_prints(&format!("verify {name}.replay | tail -n 1"), 0, totals);
    }
}

#[test]
fn a_replay_of_custom_rules_is_kept_too() {
    let (shell, rules) = (Shell::new(), Rules::GUIDELINE.with_scoring(tetris_core::Scoring::NONE));
    shell.record(&rules, Game::new(&rules, 1), 0);
    shell.run("cp r copy; selfplay --pieces 1 --record r; cmp copy r.1", 0);
}

#[test]
fn recording_keeps_links_and_permissions() {
    let script = "umask 022; ln -s r link; selfplay --pieces 1 --record link; stat -c =%a r
        chmod 640 r; selfplay --pieces 2 --record link; stat -c =%a r; test -L link";
    let text = Shell::new().run(script, 0);
    assert_eq!(Vec::from_iter(text.lines().filter(|line| line.starts_with('='))), ["=644", "=640"]);
}

#[test]
fn selfplay_leaves_what_is_no_replay_as_it_is() {
    let shell = Shell::new();
    shell.run("echo my notes >notes.txt; mkfifo pipe", 0);
    shell.assert_prints("selfplay --pieces 1 --record notes.txt", 1, "not a replay");
    shell.assert_prints("selfplay --pieces 1 --record pipe", 1, "not a regular file");
    shell.assert_prints("selfplay --pieces 1 --record missing/", 1, "No such file");
    assert_eq!(shell.run("cat notes.txt; ls -A", 0), "my notes\nnotes.txt\npipe\n");
}

#[test]
fn a_pipe_is_read_only_if_something_writes_to_it() {
    let shell = Shell::new();
    shell.run("mkfifo pipe; selfplay --pieces 2 --record r", 0);
    shell.assert_prints("verify pipe", 1, "nothing writes");
    shell.assert_prints("perft I --board pipe", 1, "nothing writes");
    shell.assert_prints("cat r | verify /dev/stdin", 0, "pieces 2 ");
    shell.assert_prints("perft O --board <(echo '####..####')", 0, "9\n");
}

#[test]
fn output_that_cannot_be_written_is_an_error_and_no_panic() {
    let shell = Shell::new();
    shell.run("selfplay --pieces 1 --record r", 0);
    for command in
        ["verify r", "selfplay --pieces 1", "perft I", "rollback --frames 9", "custom_pieces"]
    {
        shell.assert_prints(&format!("{command} >/dev/full"), 1, "No space left");
        shell.run(&format!("{command} 2>/dev/full"), 0);
    }
}

#[test]
fn verify_prints_what_a_replay_chose_and_strict_refuses_it() {
    let (shell, usual) = (Shell::new(), Rules::GUIDELINE);
    let (high, sprint) =
        (usual.with_start_level(4_000_000_000), usual.with_goal(Goal::Lines(40)).unwrap());
    let new = |rules| Game::new(rules, 1);
    let on_board = Game::from_position(&usual, "#########.".parse().unwrap(), usual.randomizer(1));
    let (mut under_way, mut attacked) = (new(&usual), new(&usual));
    under_way.advance(&usual, Button::HardDrop.into());
    attacked.receive_garbage(3);

    for (rules, game, garbage, shown, cause) in [
        (&usual, new(&high), 0, "from level 4000000000", "not the new game"),
        (&high, new(&high), 0, "from level 4000000000", "from level 4000000000"),
        (&sprint, new(&sprint), 0, "to 40 lines", "to 40 lines"),
        (&Rules::MODERN, new(&Rules::MODERN), 0, "modern rules", "modern rules"),
        (&usual, on_board, 0, "#########.", "not the new game"),
        (&usual, new(&usual).with_held(Kind::T), 0, "T in hold", "not the new game"),
        (&usual, under_way, 0, "under way, at pieces 1", "not the new game"),
        (&usual, attacked, 0, "3 rows of garbage pending", "not the new game"),
        (&usual, new(&usual), 4, "receives 4 rows of garbage", "receives garbage"),
    ] {
        shell.record(rules, game, garbage);
        shell.assert_prints("verify r", 0, shown);
        shell.assert_prints("verify r --strict --seed 1 >/dev/null", 1, cause);
    }
}

#[test]
fn strict_accepts_just_the_game_that_its_options_describe() {
    let (shell, rules) = (Shell::new(), Rules::MODERN.with_start_level(5));
    let rules = rules.with_goal(Goal::Lines(40)).unwrap();
    shell.record(&rules, Game::new(&rules, 7), 0);
    let options = "--strict --rules modern --level 5 --lines 40";
    shell.assert_prints(&format!("verify r {options} --seed 7"), 0, "pieces 1 ");
    shell.assert_prints(&format!("verify r {options} --seed 8"), 1, "not the new game");
    shell.assert_prints(&format!("verify r {options}"), 2, "--seed");
    shell.assert_prints("verify r --seed 7 --level 5", 2, "--strict");
    shell.run("verify r --seed 7; selfplay --pieces 2 --record r; verify r --strict --seed 1", 0);
}
