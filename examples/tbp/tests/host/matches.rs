use std::fs;
use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use crate::support::{SMALL_BOT, numbers, run};

const OPPONENT: &str = r#""$BOT" --nodes 3000"#;

/// The report of matches between two scripts.
fn series(options: &str, hosted: &str, second: &str) -> String {
    let folder = TempDir::new().unwrap();
    let script = folder.path().join("second");
    fs::write(&script, second).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o700)).unwrap();
    run(&format!("{options} --against {}", script.display()), hosted).report()
}

/// The figure that stands before these words on the line of a side.
fn figure(report: &str, side: &str, words: &str) -> f64 {
    let line = report.lines().find(|line| line.starts_with(side)).expect(report);
    line.split_once(words).unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_opponent_wins_a_series_from_either_seat_without_a_refused_move() {
    for rules in ["guideline", "league"] {
        let options = format!("--games 4 --seed 5 --rules {rules}");
        let [opponent, small] = [OPPONENT, SMALL_BOT].map(|bot| format!("{bot} --rules {rules}"));
        let report = series(&options, &opponent, &small);
        assert!(
            report.ends_with("51.0% to 100.0%\ngames 4 won 4 lost 0 undecided 0\n"),
            "{report}"
        );
        assert!(
            report.contains("game 2 of 4, seed 6, ") && report.contains("game 3 of 4, seed 7, ")
        );
        assert!(figure(&report, "the hosted bot", " rows of attack") > 0.5, "{report}");
        assert_eq!(figure(&report, "the hosted bot", " moves refused"), 0.0);

        let report = series(&options, &small, &opponent);
        assert_eq!(numbers(&report, "games "), [4, 0, 4, 0], "{report}");
    }
}

#[test]
fn neither_seat_has_an_edge() {
    let hopeless = format!(r#"{SMALL_BOT} | sed -u 's/"y":[0-9]*/"y":30/g'"#);
    let report = series("--games 3", &hopeless, &hopeless);
    assert_eq!(numbers(&report, "games "), [3, 0, 0, 3], "{report}");

    let report = series("--pieces 100", SMALL_BOT, SMALL_BOT);
    assert_eq!(numbers(&report, "opponent: "), numbers(&report, "pieces "), "{report}");
}

#[test]
fn a_bot_without_a_legal_move_forfeits_and_the_series_goes_on() {
    let floating = r#"{"location":{"type":"T","orientation":"north","x":4,"y":30},"spin":"none"}"#;
    for (moves, why) in [(floating, "offered only illegal moves"), ("", "sent no `suggestion`")] {
        let script = format!(r#"greet; answer '{{"type":"suggestion","moves":[{moves}]}}'"#);
        let report = run("--versus --games 2 --timeout 1500", &script).report();
        assert!(
            report.contains(&format!("the example bot, by forfeit: the bot {why}")),
            "{report}"
        );
        assert_eq!(figure(&report, "the hosted bot", " games forfeited"), 2.0);
        assert_eq!(numbers(&report, "games "), [2, 0, 2, 0]);
    }
}

#[test]
fn a_bot_is_paused_in_the_turn_of_the_other() {
    let folder = TempDir::new().unwrap();
    let [ticks, seen] =
        ["ticks", "seen"].map(|name| folder.path().join(name).display().to_string());
    // One bot's child writes without a pause. The other looks at that twice in each of its turns.
    // The first answers only once its child has written again.
    let hosted = format!(
        r#"while :; do echo >>{ticks}; sleep 0.005; done >/dev/null &
        while read -r line; do
            case $line in *suggest*) cp {ticks} {ticks}.old; while cmp -s {ticks} {ticks}.old; do :; done; esac
            echo "$line"; case $line in *quit*) break; esac
        done | {SMALL_BOT}"#
    );
    let second = format!(
        r#"while read -r line; do
            case $line in *suggest*) for _ in 1 2; do sleep 0.2; cat {ticks} | wc -l >>{seen}; done; esac
            echo "$line"; case $line in *quit*) break; esac
        done | {SMALL_BOT}"#
    );
    series("--pieces 2", &format!("echo >{ticks}; {hosted}"), &second);
    let seen = fs::read_to_string(seen).unwrap();
    let [a, b, c, d] = Vec::from_iter(seen.lines())[..] else { panic!("{seen}") };
    assert!(a == b && b != c && c == d, "{seen}");
}

#[test]
fn each_side_is_charged_its_own_processor_time_with_that_of_its_children() {
    // The system ends this child once it has had a second of processor time.
    let greedy = format!("(ulimit -t 1; while :; do :; done); {SMALL_BOT}");
    let report = series("--pieces 1 --timeout 60000", SMALL_BOT, &greedy);
    let [frugal, greedy] =
        ["the hosted bot", "the second bot"].map(|side| figure(&report, side, " ms of"));
    assert!(greedy >= 900.0 && frugal < greedy / 2.0, "{report}");
}
