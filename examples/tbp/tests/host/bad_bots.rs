//! Every run here also checks that no process is left, and that no control character is printed.

use std::io::Read;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use crate::support::{Outcome, run, start, start_command};

/// Runs the scripts side by side, and checks the error that each gets.
fn assert_errors(options: &str, cases: &[(&str, &str)]) {
    let hosts: Vec<_> = cases.iter().map(|(script, _)| start(options, script)).collect();
    for (host, (_, cause)) in hosts.into_iter().zip(cases) {
        Outcome::of(host).assert_error(cause);
    }
}

#[test]
fn a_bot_that_does_not_exist_is_named() {
    Outcome::of(start_command("", &["./no-such-bot"])).assert_error("cannot start ./no-such-bot");
}

#[test]
fn a_bot_that_leaves_is_reported_with_its_status() {
    let cases = [
        ("exit 0", "the bot exited (exit status: 0)"),
        ("greet; exit 3", "at piece 1: the bot exited (exit status: 3)"),
        ("info; kill -KILL $$", "the bot exited (signal: 9"),
        ("greet; exec >&-; linger", "the bot closed its output"),
    ];
    assert_errors("", &cases);
}

#[test]
fn a_bot_that_gives_no_answer_runs_out_of_time() {
    let no_move = "at piece 1: the bot sent no `suggestion` with a move within 2s";
    let cases = [
        ("linger", "the bot sent no `info` within 2s"),
        ("info; linger", "the bot sent no `ready` within 2s"),
        ("greet; linger", no_move),
        ("exec <&-; greet; linger", no_move),
        ("greet; printf '{\"type\":'; linger", no_move),
        (r#"greet; answer '{"type":"suggestion","moves":[]}'"#, no_move),
        (r#"greet; yes '{"type":"chatter"}'"#, no_move),
        ("greet; linger & exit 4", "the bot exited (exit status: 4)"),
    ];
    assert_errors("--timeout 2000", &cases);
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_host_even_with_legal_moves() {
    let answers = NamedTempFile::new().unwrap();
    let path = answers.path().display();
    run("--pieces 1000", &format!(r#""$BOT" | tee '{path}'"#)).report();
    run("--pieces 1000", &format!("cat '{path}'; linger")).assert_error("does not read its input");
}

#[test]
fn nonsense_is_quoted() {
    let cases = [
        ("echo hello; linger", "the bot printed `hello` in place of `info`"),
        (r"printf '\377\376\n'; linger", "in place of `info`"),
        ("info; info; linger", "in place of `ready`"),
        (r#"greet; answer '{"type":"suggestion"}'"#, "missing field `moves`"),
        (
            r#"greet; answer '{"type":"suggestion","moves":[{"location":{"type":"Q"}}]}'"#,
            "`Q` is no",
        ),
        (r#"printf '{"type":"suggestion","moves":"%09000d"}\n' 0; linger"#, "000...` in place of"),
        ("cat /dev/zero", "the bot printed a line of over 1 MiB"),
    ];
    assert_errors("", &cases);
}

#[test]
fn a_bot_that_refuses_the_rules_gives_its_reason() {
    run("", r#"info; echo '{"type":"error","reason":"unsupported_rules"}'"#)
        .assert_error("the bot cannot play: unsupported_rules");
}

#[test]
fn a_bot_with_only_illegal_moves_is_shown_the_first() {
    run("", r#""$BOT" | sed -u 's/"y":[0-9]*/"y":-1/g'"#)
        .assert_error("at piece 1: the bot offered only illegal moves, 3 in all; the first was ");
}

#[test]
fn a_bot_that_ignores_quit_and_signals_is_killed() {
    run("--pieces 3", r#"trap '' INT TERM HUP; "$BOT"; linger"#).report();
}

#[test]
fn what_a_bot_writes_stays_text() {
    let script = r#"
        printf '%s\n' '{"type":"info","name":"\u001b[2JEvil\u202e","version":"\r","author":"\u009b"}'
        printf '\033[31mlast words\n' >&2
        printf '\033]0;title\007\n'"#;
    let outcome = run("", script);
    outcome.assert_error("]0;title");
    assert!(outcome.stdout.starts_with(r"hosting \u{1b}[2JEvil\u{202e}"), "{}", outcome.stdout);
    assert!(outcome.stderr.starts_with(r"bot: \u{1b}[31mlast words"), "{}", outcome.stderr);
}

#[test]
fn a_signal_to_the_host_ends_the_bot_and_its_children() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        let mut host = start("--timeout 60000", "trap '' INT TERM HUP QUIT; greet; linger");
        // The host prints once the bot is running.
        host.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        kill_process(Pid::from_child(&host), signal).unwrap();
        Outcome::of(host).assert_error("stopped by a signal");
    }
}
