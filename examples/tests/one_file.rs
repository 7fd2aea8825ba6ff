//! The one-file examples, as commands. `cargo test` builds them, unless `--test` narrows it.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::{env, fs, process::Command};

use tempfile::TempDir;
use tetris_core::{
    Button, Edit, Field, Game, Goal, Input, Kind, Mode, Playthrough, ReadyMode, Recorder, Replay,
    Rules, Span, Stats, placements,
};

fn named(mode: &str) -> ReadyMode {
    mode.parse().unwrap()
}

/// A client that claims to play a mode, and makes none of its edits.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
struct Calm(ReadyMode);

impl Mode for Calm {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn start(&mut self, seed: u64) {
        self.0.start(seed);
    }
}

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

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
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
fn verify_describes_what_a_replay_chose_and_refuses_it() {
    let (shell, usual) = (Shell::new(), Rules::GUIDELINE);
    let (high, sprint) =
        (usual.with_start_level(4_000_000_000), usual.with_goal(Goal::Lines(40)).unwrap());
    let new = |rules| Game::new(rules, 1);
    let on_board = Game::from_position(&usual, "#########.".parse().unwrap(), usual.randomizer(1));
    let (mut under_way, mut attacked) = (new(&usual), new(&usual));
    under_way.advance(&usual, Button::HardDrop.into());
    attacked.receive_garbage(3);
    let narrow = usual.with_well("4x20".parse().unwrap()).unwrap();
    let (narrow, mut moved) =
        (Game::from_position(&narrow, Field::EMPTY, usual.randomizer(1)), new(&usual));
    moved.advance(&usual, Button::Clockwise.into());
    let bars = usual.with_deal(tetris_core::Deal::BagOf(&[Kind::I])).unwrap().randomizer(1);

    for (rules, game, garbage, shown, cause) in [
        (&usual, new(&high), 0, "from level 4000000000", "not the new game"),
        (&high, new(&high), 0, "from level 4000000000", "from level 4000000000"),
        (&sprint, new(&sprint), 0, "to 40 lines", "to 40 lines"),
        (&Rules::MODERN, new(&Rules::MODERN), 0, "modern rules", "modern rules"),
        (&usual, on_board, 0, "#########.", "not the new game"),
        (&usual, new(&usual).with_held(Kind::T), 0, "T in hold", "not the new game"),
        (&usual, under_way, 0, "under way, at pieces 1", "not the new game"),
        (&usual, attacked, 0, "3 rows of garbage pending", "not the new game"),
        (&usual, narrow, 0, "on a board of 4 columns", "not the new game"),
        (&usual, moved, 0, "facing East", "not the new game"),
        (&usual, new(&usual).with_randomizer(bars), 0, "then deals I I I I", "not the new game"),
        (&usual, new(&usual), 4, "receives 4 rows of garbage", "receives garbage"),
    ] {
        shell.record(rules, game, garbage);
        shell.assert_prints("verify r --describe", 0, shown);
        shell.assert_prints("verify r", 1, "names no seed");
        shell.assert_prints("verify r --strict --seed 1 >/dev/null", 1, cause);
    }
}

#[test]
fn verify_accepts_just_the_game_that_its_options_describe() {
    let (shell, rules) = (Shell::new(), Rules::MODERN.with_start_level(5));
    let rules = rules.with_goal(Goal::Lines(40)).unwrap();
    shell.record(&rules, Game::new(&rules, 7), 0);
    let options = "--rules modern --level 5 --lines 40 --unmet-goal";
    shell.assert_prints(&format!("verify r {options} --seed 7"), 0, "pieces 1 ");
    shell.assert_prints(&format!("verify r {options} --seed 8"), 1, "not the new game");
    shell.assert_prints(&format!("verify r {options}"), 1, "--seed");
    shell.assert_prints(
        "verify r --seed 7 --rules modern --level 5 --lines 40",
        1,
        "not met its goal",
    );
    shell.assert_prints("verify r --seed 7", 1, "see --rules, --level and --lines");
    shell.run("selfplay --pieces 2 --record r; verify r --strict --seed 1", 0);
}

#[test]
fn with_no_flag_verify_holds_a_file_to_the_preset_the_mode_and_the_seed_that_it_names() {
    let shell = Shell::new();
    shell.run("modes zen --rules modern --seed 9 --pieces 5 --record r", 0);
    shell.assert_prints("verify r", 0, "verified: modern rules, from level 1; mode zen; seed 9\n");
    shell.assert_prints("echo >>r; verify r", 1, "no part of the game");

    let usual = Rules::GUIDELINE;
    let rich = Playthrough::new(usual.with_scoring(usual.scoring().with_piece(1_000_000)), 1);
    let on_board = Game::from_position(&usual, "#########.".parse().unwrap(), usual.randomizer(1));
    let on_board = Playthrough::from_game(usual, on_board, Stats::new(), ()).unwrap();
    let mut attacked = Playthrough::new(usual, 1);
    attacked.receive_garbage(4);
    let mut calm = Playthrough::new(usual, 1).with_mode(Calm(named("survival"))).unwrap();
    (0..600).for_each(|_| _ = calm.tick(Input::NONE));
    for (file, cause) in [
        (rich.save(), "other rules"),
        (on_board.save(), "names no seed"),
        (attacked.save(), "receives garbage"),
        (calm.save(), "lacks an edit of its mode"),
    ] {
        shell.write("r", file.unwrap());
        shell.assert_prints("verify r", 1, cause);
        shell.assert_prints("verify r --describe", 0, "not verified");
    }
}

#[test]
fn verify_prints_the_revision() {
    let (shell, released) =
        (Shell::new(), include_bytes!("../../tetris-core/tests/data/formats-v1/nes.replay"));
    let earlier = *Replay::open_preset(released).unwrap().rules();
    for (rules, words) in
        [(earlier, "revision 2 of 9, which lacks corrections"), (Rules::NES, "revision 9 of 9\n")]
    {
        shell.record(&rules, Game::new(&rules, 1), 0);
        shell.assert_prints("verify r --describe", 0, words);
        shell.assert_prints("verify r --seed 1 --earlier-revisions", 0, words);
    }
    shell.record(&earlier, Game::new(&earlier, 1), 0);
    shell.assert_prints("verify r --strict --seed 1 --rules nes", 1, "--earlier-revisions");
}

#[test]
fn verify_prints_the_extremes_of_a_handling_that_was_put_back() {
    let (shell, mut play, usual) =
        (Shell::new(), Playthrough::new(Rules::NES, 1), Rules::NES.handling());
    for handling in [usual.with_arr(Span::ZERO), usual] {
        play.edit(Edit::Handling(handling)).unwrap();
    }
    shell.write("r", play.save().unwrap());
    shell.assert_prints("verify r --min-arr 0", 0, "DAS 16f, ARR 0s to 100ms");
    shell.assert_prints("verify r --min-arr 1f", 1, "ARR is outside the limits");
    shell.assert_prints("verify r --strict --seed 1 --rules nes", 1, "not allowed: handling");
}

#[test]
fn edits_count_against_the_limit_of_verify() {
    let (shell, mut play) = (Shell::new(), Playthrough::new(Rules::GUIDELINE, 1));
    for _ in 0..3 {
        let found =
            placements(play.rules().pieces(), play.game().board(), play.game().piece().unwrap());
        play.edit(Edit::Play { hold: false, placement: found.into_iter().next().unwrap() })
            .unwrap();
    }
    shell.write("r", play.save().unwrap());
    for command in ["verify r --allow play", "verify r --allow play --strict --seed 1"] {
        shell.assert_prints(&format!("{command} --max-ticks 2"), 1, "the limit of 2 edits");
        shell.assert_prints(&format!("{command} --max-ticks 3"), 0, "has the edits 3 play");
    }
}

#[test]
fn verify_runs_the_mode_that_it_is_told() {
    let shell = Shell::new();
    let play = Playthrough::new(Rules::GUIDELINE, 1).with_mode(named("dig"));
    shell.write("r", play.unwrap().save().unwrap());
    for command in ["verify r", "verify r --strict --seed 1 --mode dig"] {
        shell.assert_prints(command, 1, "has not met its goal");
        shell.assert_prints(&format!("{command} --unmet-goal"), 0, "plays the mode dig");
    }
    for command in ["verify r --strict", "verify r --mode zen"] {
        shell.assert_prints(command, 1, "ask for that with --mode");
    }
}

#[test]
fn versus_and_verify_name_the_same_winner() {
    let shell = Shell::new();
    shell.assert_prints(
        "versus 1 5 2 --rules league --seed 3 --record r | tail -n 1",
        0,
        "winner 1\n",
    );
    shell.assert_prints(
        "verify r | head -n 1",
        0,
        "verified: league rules, from level 1; mode none; seed 3",
    );
    assert_eq!(shell.run("verify r | tail -n 1", 0), "winner 1\n");
    shell.assert_prints("head -c -1 r >cut; verify cut", 1, "cut short");

    shell.write("timed", "goal = { time = '3s' }");
    shell.assert_prints("versus 1 1 --rules timed --record r | tail -n 1", 0, "draw\n");
    // A leaderboard for that goal must not take a match for a game.
    shell.assert_prints("verify r --rules timed", 1, "no game alone: ask for that with --seats 2");
    shell.assert_prints("verify r --rules timed --seats 3", 1, "2 seats, where 3 are expected");
    assert_eq!(shell.run("verify r --rules timed --seats 2 | tail -n 1", 0), "draw\n");

    shell.assert_prints("versus 1 1 --max-ticks 9 --record r", 1, "no outcome after 9 ticks");
    shell.assert_prints("verify r", 1, "--unmet-goal");
    assert_eq!(shell.run("verify r --unmet-goal | tail -n 1", 0), "undecided\n");
    for levels in ["1", "1 8"] {
        shell.assert_prints(&format!("versus {levels}"), 2, "LEVEL");
    }
}

#[test]
fn printed_rules_can_be_edited_played_and_verified() {
    let shell = Shell::new();
    shell.run(
        "selfplay --rules nes --print-rules | sed 's/^previews = 1/previews = 4/' >mine.toml",
        0,
    );
    shell.assert_prints("selfplay --rules mine.toml --pieces 3 --record r", 0, "pieces 3 ");
    shell.assert_prints("verify r", 1, "under other rules");
    shell.assert_prints(
        "verify r --describe",
        0,
        "has rules of its own:\n    preset = \"nes\"\n    previews = 4\n",
    );
    shell.assert_prints("verify r --strict --seed 1 --rules mine.toml", 0, "pieces 3 ");
    shell.assert_prints("verify r --strict --seed 1 --rules nes", 1, "under other rules");
}

#[test]
fn selfplay_gives_up_on_rules_under_which_nothing_locks() {
    let shell = Shell::new();
    shell.write("endless", "strict = false\nlock_down = 'never'\nbutton.hard_drop = false");
    shell.assert_prints("selfplay --rules endless", 1, "no piece locks");
}

#[test]
fn a_rules_file_that_is_refused_gives_the_cause() {
    let shell = Shell::new();
    shell.write("typo", "preset = 'nes'\npreview = 3");
    shell.write("empty", "");
    for (source, words) in [
        ("typo", "line 2, preview: there is no such setting here, but there is previews"),
        ("empty", "the file is empty"),
        ("missing", "no such file, and the presets are guideline"),
        ("/dev/zero", "too large"),
    ] {
        shell.assert_prints(&format!("selfplay --rules {source}"), 2, words);
    }
}

const OPENER: &str = "######..../#######.../########../#######...";

#[test]
fn perfect_clear_prints_a_fumen_that_clears_the_board_or_a_count_of_queues() {
    let shell = Shell::new();
    shell.write("board", OPENER.replace('/', "\r\n"));
    for board in ["board", OPENER] {
        assert_eq!(
            shell.run(&format!("perfect_clear --board '{board}' --any 4"), 0),
            "514 of 840\n"
        );
    }
    let text = shell.run("perfect_clear --board board --hold i --queue 'T, S, J'", 0);
    let last = tetris_core::fumen::read(&text).unwrap().last().unwrap();
    let set = Rules::GUIDELINE.pieces();
    let full = tetris_core::place(set, last.field().board(), last.piece().unwrap()).unwrap();
    assert!(tetris_core::clear_lines(&full).0.is_empty(), "{text}");

    for (options, words) in [
        ("--board board --queue OOOO", "no perfect clear"),
        ("--queue SZTOLJISZTO --nodes 9", "--nodes ran out"),
        ("--board board", "give --queue or --any"),
        ("--any 8", "from 1 to 7"),
        ("--rules pentomino --queue T", "lack such a tetromino"),
        ("--rules nes --hold T --queue T", "no hold"),
    ] {
        shell.assert_prints(&format!("perfect_clear {options}"), 1, words);
    }
}

#[test]
fn a_rules_file_with_a_mode_is_played_verified_and_reviewed() {
    let shell = Shell::new();
    shell.write("dig.toml", "[mode.dig]\nrows = 3");
    shell.assert_prints("selfplay --rules dig.toml --record r", 0, "game over: lines cleared");
    shell.assert_prints("verify --rules dig.toml r", 0, "mode dig");
    shell.assert_prints("verify r", 1, "--rules");
    shell.assert_prints("verify --mode dig r", 1, "--rules");

    let text = shell.run("review r --top 1", 0);
    for words in [
        "worst moves of",
        "\n  better: ",
        "\n  v115@",
        "missed perfect clears: ",
        "finesse faults: ",
    ] {
        assert!(text.contains(words), "{words:?} is not in\n{text}");
    }
    shell.assert_prints("review r --seat 1", 1, "--seat is for a match");
}
