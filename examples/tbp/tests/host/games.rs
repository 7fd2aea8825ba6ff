use std::fs;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::{SMALL_BOT, json_lines, numbers, run};

/// The report of a game of the small bot, and what the host said to it.
fn overhear(options: &str) -> (String, Vec<Value>) {
    let file = NamedTempFile::new().unwrap();
    let path = file.path().display();
    // `tee` would wait for more after `quit`, and might pass it on before writing it down.
    let copy = format!(
        r#"while read -r line; do echo "$line" >>'{path}'; echo "$line"; case $line in *quit*) break; esac; done"#
    );
    let report = run(options, &format!("{copy} | {SMALL_BOT}")).report();
    (report, json_lines(&fs::read_to_string(&file).unwrap()))
}

fn types(messages: &[Value]) -> Vec<&str> {
    messages.iter().map(|message| message["type"].as_str().unwrap()).collect()
}

#[test]
fn a_good_bot_plays_all_its_pieces_and_the_totals_come_last() {
    for rules in ["guideline", "modern"] {
        let report = run(&format!("--rules {rules} --pieces 300"), SMALL_BOT).report();
        assert!(report.starts_with("hosting Small bot "), "{report}");
        let [pieces, lines, score] = numbers(&report, "pieces ")[..] else { panic!("{report}") };
        assert!(pieces == 300 && (110..=120).contains(&lines) && score > 100 * lines, "{report}");
        assert!(report.ends_with(&format!("refused 0\npieces 300 lines {lines} score {score}\n")));
    }
}

#[test]
fn the_seed_decides_the_game() {
    let game = |seed| run(&format!("--seed {seed} --pieces 30"), SMALL_BOT).report();
    assert_eq!(game(5), game(5));
    assert_ne!(game(5), game(6));
}

#[test]
fn messages_come_in_order_and_only_the_first_hold_deals_two_pieces() {
    let (_, said) = overhear("--pieces 40");
    assert_eq!(said[0], json!({"type": "rules", "randomizer": "seven_bag"}));
    let turn = " suggest play new_piece";
    let order = types(&said).join(" ").replacen("new_piece new_piece", "new_piece", 1);
    assert_eq!(order, format!("rules start{} stop quit", turn.repeat(40)));
    assert_eq!(types(&said).iter().filter(|&&name| name == "new_piece").count(), 41);
}

#[test]
fn only_the_bag_of_seven_is_announced_as_that() {
    for (bag, announced) in [
        ("IJLOSTZIJLOSTZ", "unknown"),
        ("IJLOSTT", "unknown"),
        ("IO", "unknown"),
        ("TOILSZJ", "seven_bag"),
    ] {
        let rules = NamedTempFile::new().unwrap();
        fs::write(&rules, format!("deal.bag_of = '{bag}'")).unwrap();
        let (_, said) = overhear(&format!("--pieces 1 --rules {}", rules.path().display()));
        assert_eq!(said[0], json!({"type": "rules", "randomizer": announced}), "{bag}");
        assert_eq!(said[1]["randomizer"]["type"], announced, "{bag}");
    }
}

#[test]
fn the_first_legal_move_is_played_and_those_before_it_are_counted() {
    let floating = r#"{"location":{"type":"T","orientation":"north","x":4,"y":30},"spin":"none"}"#;
    let far = floating.replace("30", "2147483647");
    let script = format!(r#"{SMALL_BOT} | sed -u 's/"moves":\[/&{floating},{far},/'"#);
    let report = run("--pieces 20", &script).report();
    assert_eq!(numbers(&report, "refused "), [40]);
    assert!(report.contains("first refusal at piece 1: T facing North at (4, 30)"), "{report}");
    let plain = run("--pieces 20", SMALL_BOT).report();
    assert_eq!(report.lines().last(), plain.lines().last());
}

#[test]
fn a_move_with_a_spin_or_a_piece_that_we_do_not_know_is_passed_over() {
    let twist = r#"{"location":{"type":"T","orientation":"north","x":4,"y":0},"spin":"twist"}"#;
    let other = twist.replace('T', "I5");
    let script = format!(r#"{SMALL_BOT} | sed -u 's/"moves":\[/&{twist},/; s/}}\]/}},{other}]/'"#);
    let report = run("--pieces 20", &script).report();
    assert!(report.contains("at piece 1: an unknown move: unknown variant `twist`"), "{report}");
    assert_eq!(numbers(&report, "refused "), [20]);
    assert_eq!(report.lines().last(), run("--pieces 20", SMALL_BOT).report().lines().last());
}

#[test]
fn a_bot_without_a_valid_move_forfeits_the_match_and_is_told_to_stop() {
    let script = r#"greet; while read -r line; do
        case $line in
            *suggest*) echo '{"type":"suggestion","moves":[{}]}' ;;
            *stop*) echo stopped >&2 ;;
            *quit*) echo left >&2; break ;;
        esac
    done"#;
    let outcome = run("--versus", script);
    assert_eq!(outcome.stderr, "bot: stopped\nbot: left\n");
    assert!(outcome.report().contains("winner: the example bot, by forfeit: "));
}

#[test]
fn a_bot_that_has_no_move_yet_is_asked_again() {
    let hesitate = r#"while read -r line; do
        case $line in *suggest*) echo '{"type":"suggestion","moves":[]}' >&4; read -r line; esac
        echo "$line"
    done"#;
    let report = run("--pieces 5", &format!("exec 4>&1; {hesitate} | {SMALL_BOT}")).report();
    assert_eq!(numbers(&report, "pieces ")[0], 5);
}

#[test]
fn unknown_messages_blank_lines_and_windows_line_ends_are_passed_over() {
    let noise = r#"printf '\357\273\277{"type":"news"}\n\n'"#;
    let script = format!(r#"{noise}; {SMALL_BOT} | sed -u 's/}}$/,"extra":1}}\r/'"#);
    assert_eq!(run("--pieces 5", &script).report(), run("--pieces 5", SMALL_BOT).report());
}

#[test]
fn garbage_flows_both_ways_and_the_bot_is_shown_it() {
    let (report, said) = overhear("--versus --pieces 300");
    assert_eq!(numbers(&report, "refused "), [0]);
    assert_eq!((numbers(&report, "opponent: ")[0], numbers(&report, "pieces ")[0]), (300, 300));
    assert!(report.contains("winner: none"), "{report}");

    // Each side has cleared more than its own pieces could fill.
    assert!(numbers(&report, "opponent: ")[1] > 120, "{report}");
    assert!(numbers(&report, "pieces ")[1] > 120, "{report}");
    assert!(numbers(&report, "garbage: ").iter().all(|&rows| rows > 0), "{report}");

    let restart = said.windows(2).find(|pair| types(pair) == ["stop", "start"]).unwrap();
    let floor = restart[1]["board"][0].as_array().unwrap();
    assert_eq!(floor.iter().filter(|&cell| cell == "G").count(), 9);
}

#[test]
fn a_spin_that_the_bot_overlooked_restarts_it() {
    // The small bot claims no spins, and with this seed all-spin gives it one.
    let (_, said) = overhear("--rules modern --seed 3 --pieces 150");
    let mut restarts = said.windows(2).filter(|pair| types(pair) == ["stop", "start"]);
    assert!(restarts.any(|pair| pair[1]["back_to_back"] == true));
}

#[test]
fn a_bot_that_tops_out_loses_the_match() {
    // Drops the piece in play where it spawns.
    let heights = r#"for kind in I J L O S T Z; do for y in $(seq 0 21); do
        printf '{"location":{"type":"%s","orientation":"north","x":4,"y":%s},"spin":"none"},' $kind $y
    done; done"#;
    let script = format!(
        r#"moves=$({heights}); greet; answer '{{"type":"suggestion","moves":['${{moves%,}}']}}'"#
    );
    let report = run("--versus", &script).report();
    assert!(
        report.contains("game over: ") && report.contains("winner: the example bot"),
        "{report}"
    );
    assert_eq!(numbers(&report, "opponent: ")[0], numbers(&report, "pieces ")[0]);
}

#[test]
fn rules_that_the_protocol_cannot_describe_are_refused_with_the_reason() {
    let reasons = [
        (["bomb", "pentomino"].as_slice(), "pieces other than the seven tetrominoes"),
        (&["nes", "arcade", "casual", "basic"], "a rotation system other than SRS"),
    ];
    for (presets, reason) in reasons {
        for name in presets {
            let cause =
                format!("the {name} rules, which have {reason}; choose from guideline, modern");
            run(&format!("--rules {name}"), SMALL_BOT).assert_error(&cause);
        }
    }
}
