//! Any text, and the files of any rules with a part replaced. What is read must play, and must be
//! written as a file that reads the same.

#![no_main]

#[path = "../../tetris-core/tests/game/dice.rs"]
#[expect(dead_code, reason = "only rules and input are drawn here")]
mod dice;

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use tetris_core::{Input, OwnedRules, Playthrough};

#[derive(Arbitrary, Debug)]
struct Case<'a> {
    /// Where a part starts, how long it is, and what takes its place.
    changes: Vec<(u16, u8, &'a str)>,
    text: &'a str,
    dice: &'a [u8],
}

fn check(text: &str, dice: &[u8]) {
    let rules: OwnedRules = match text.parse() {
        Ok(rules) => rules,
        Err(error) => {
            assert!((1..=text.split('\n').count()).contains(&error.line), "{error}");
            return assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    };
    for file in [rules.to_string(), format!("{rules:#}")] {
        assert_eq!(file.parse().as_ref(), Ok(&rules), "{file}");
    }
    let (mut play, mut dice, mut keys) =
        (Playthrough::new(rules, 1), dice::Dice(dice), Input::NONE);
    for _ in 0..50 {
        play.receive_garbage(dice.work(&mut keys));
        play.tick(keys.take());
    }
}

fuzz_target!(|case: Case<'_>| {
    check(case.text, case.dice);
    let mut text =
        dice::Dice(case.dice).with_rules(|rules, _| format!("{:#}", OwnedRules::from(rules)));
    for &(start, len, part) in case.changes.iter().take(4) {
        let start = usize::from(start) % (text.len() + 1);
        let end = text.len().min(start + usize::from(len % 8));
        if text.is_char_boundary(start) && text.is_char_boundary(end) {
            text.replace_range(start..end, part);
            check(&text, case.dice);
        }
    }
});
