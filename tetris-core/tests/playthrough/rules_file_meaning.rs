//! A rules file means what it says, or is refused with the key and the cause.

use tetris_core::rand_core::Rng;
use tetris_core::{Button, Deal, Kind, OwnedRules, Playthrough, Rules, Xoshiro};

use crate::dice::Dice;

const TWO_PIECES: &str = "[[pieces]]\npicture = '###'\n[[pieces]]\npicture = '#./##'";
const NO_SHIFTS: &str = "button = { left = false, right = false }";
const NO_TURNS: &str = "button = { clockwise = false, counter_clockwise = false, hold = false }";
const NO_DROPS: &str = "button = { soft_drop = false, sonic_drop = false }";
const TABLE: &str = "delays_by_level = [[5, { lock = '9f', clear = '1f', entry = '1f' }]]";

/// Reads rules, which must print as files that read back the same and need no `strict = false`.
#[track_caller]
fn read(text: &str) -> OwnedRules {
    let rules: OwnedRules = text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"));
    for file in [rules.to_string(), format!("{rules:#}")] {
        assert_eq!(file.parse().as_ref(), Ok(&rules), "{file}");
        assert!(!file.contains("strict = false"), "{file}");
    }
    rules
}

#[track_caller]
fn assert_refused(text: &str, start: &str, words: &str) {
    let Err(error) = text.parse::<OwnedRules>() else { panic!("accepted:\n{text}") };
    let message = error.to_string();
    assert!(message.starts_with(start) && message.contains(words), "{text}\n{message}");
}

#[test]
fn a_setting_on_the_opening_line_of_a_code_fence_counts() {
    for text in [
        "```preset = \"nes\"\n```",
        "```preset = \"nes\"```",
        "``` preset = 'nes'\r\nghost = false\r\n```",
        "```toml preset = 'nes'\n```",
        "````toml\npreset = 'nes'\n````",
        "```\npreset = 'nes'\n```",
    ] {
        assert_eq!(read(text).get(), &Rules::NES, "{text}");
    }
    for text in ["```nes```", "```nes\nstart_level = 18\n```", "```preset: nes\n```"] {
        assert_refused(text, "line 1", "not TOML");
    }
    assert_refused("\n```toml\nghost = 1\n```", "line 3, ghost:", "true or false");
}

#[test]
fn a_deal_must_suit_the_pieces() {
    for (text, words) in [
        (&*format!("preset = 'nes'\n{TWO_PIECES}"), "set deal = \"bag\""),
        ("preset = 'nes'\npieces = 'pentominoes'", "seven pieces"),
        ("preset = 'arcade'\npieces = 'bomb'", "seven pieces"),
        ("preset = 'bomb'\ndeal = 'nes'", "seven pieces"),
        ("\ndeal = { bag_of = [1, 2, 3, 4, 5, 6, 7] }", "the first piece is 0"),
        ("preset = 'pentomino'\ndeal = { bag_of = 'I' }", "list indices"),
        (&format!("\ndeal.bag_of = 'IJ'\n{TWO_PIECES}"), "list indices"),
    ] {
        assert_refused(text, "line 2, deal:", words);
    }
    read(&format!("preset = 'nes'\ndeal = 'uniform'\n{TWO_PIECES}"));
    for set in ["srs", "srs-plus", "nes", "ars", "casual", "basic", "bomb"] {
        read(&format!("pieces = '{set}'\ndeal.bag_of = 'IJLOSTZ'"));
    }
    let bars = read("preset = 'pentomino'\ndeal.bag_of = [2]");
    assert_eq!(bars.get().deal(), Deal::BagOf(&[Kind::new(2).unwrap()]));
    assert_eq!(bars.to_string(), "preset = \"pentomino\"\ndeal = { bag_of = [2] }\n");
}

#[test]
fn a_setting_that_would_do_nothing_names_what_it_needs() {
    let in_table = format!("start_level = 5\n{TABLE}");
    let sideways = "button = { left = false, clockwise = false }";
    let afloat = format!("gravity = 'off'\n{NO_DROPS}");
    for (setting, others, need) in [
        ("button.half_turn = true", "", "srs-plus"),
        ("button.half_turn = true", "preset = 'nes'", "srs-plus"),
        ("lock_delay = '300ms'", "preset = 'nes'", "lock_down"),
        ("lock_delay = '300ms'", "preset = 'casual'", "lock_down"),
        ("lock_delay = '300ms'", "lock_down = 'never'", "lock_down"),
        ("lock_delay = '300ms'", "lock_down.extended = 0", "lock_down"),
        ("lock_delay = '300ms'", &afloat, "gravity"),
        ("lock_down = 'classic'", &afloat, "gravity"),
        ("lock_delay = '300ms'", &in_table, "delays_by_level"),
        ("clear_delay = '300ms'", &in_table, "delays_by_level"),
        ("entry_delay = '300ms'", &in_table, "delays_by_level"),
        (TABLE, "preset = 'league'", "levels"),
        (TABLE, "preset = 'nes'", "lock_down"),
        ("das = '5f'", NO_SHIFTS, "button.left"),
        ("arr = 0", NO_SHIFTS, "button.left"),
        ("das_cut = '5f'", NO_SHIFTS, "button.left"),
        ("wall_charge = true", NO_SHIFTS, "button.left"),
        ("turn_before_shift = true", NO_SHIFTS, "button.left"),
        ("turn_before_shift = true", NO_TURNS, "button.clockwise"),
        ("early_input = 'held'", NO_TURNS, "button.hold"),
        (
            "early_input = 'buffered'",
            "preset = 'arcade'\nclear_delay = 0\nentry_delay = 0",
            "delay",
        ),
        ("button_priority = true", sideways, "button.left"),
        ("soft_drop = 40", NO_DROPS, "button.soft_drop"),
        ("soft_drop_lock = true", NO_DROPS, "button.soft_drop"),
        ("misdrop_guard = '5f'", "preset = 'arcade'", "button.hard_drop"),
        ("misdrop_guard = '5f'", "lock_down = 'never'", "lock_down"),
        ("opening_delay = '1s'", "gravity = 'off'", "gravity"),
        ("gravity = { linear = { first = '1f', step = '1f', fastest = '1s' } }", "", "fastest"),
        ("levels = 'variable-goal'", "preset = 'basic'", "scoring.lines"),
        ("spin_rule = 't-spins'", "preset = 'nes'", "corner_spins"),
        ("scoring.lines.mini = [1]", "preset = 'casual'", "spin_rule"),
        ("scoring.lines.mini = [1]", "pieces = 'nes'", "corner_spins"),
        ("scoring.lines.full = [1]", "pieces = 'nes'\nspin_rule = 'all-spin'", "corner_spins"),
        ("attack.lines.mini = [1]", "preset = 'pentomino'", "spin_rule"),
        ("attack.lines.full = [1]", "spin_rule = 'off'", "spin_rule"),
        ("scoring.hard_drop = 2", "preset = 'nes'", "button.hard_drop"),
        ("scoring.soft_drop = 2", NO_DROPS, "button.soft_drop"),
        ("scoring.soft_drop_paid_at_lock = true", "preset = 'basic'", "scoring.soft_drop is"),
        ("scoring.nes_soft_drop_points = true", "", "soft_drop_paid_at_lock"),
        ("scoring.perfect_clears.back_to_back = [1]", "preset = 'nes'", "back_to_back_percent"),
        ("scoring.perfect_clear_keeps_chain = true", "preset = 'nes'", "back_to_back_percent"),
        ("attack.back_to_back = 2", "preset = 'casual'", "back_to_back_percent"),
        ("attack.chain = 'growing'", "preset = 'casual'", "back_to_back_percent"),
    ] {
        read(others);
        let key = setting.split(' ').next().unwrap();
        let start = format!("line 1, {key}: it does nothing unless");
        assert_refused(&format!("{setting}\n{others}"), &start, need);
    }
    let own_t = "preset = 'casual'\n[[pieces]]\npicture = '.#./###'\ncorner_spins = true";
    assert_refused(own_t, "line 2, pieces.corner_spins:", "spin_rule");
}

#[test]
fn a_setting_is_read_once_it_has_what_it_needs() {
    assert!(read("button.half_turn = true\npieces = 'srs-plus'").get().allows(Button::HalfTurn));
    read("preset = 'nes'\nlock_delay = '300ms'\nlock_down = 'classic'");
    read("preset = 'nes'\nscoring.hard_drop = 2\nbutton.hard_drop = true");
    read("preset = 'nes'\nspin_rule = 't-spins'\npieces = 'srs'\nscoring.lines.full = [400]");
    read("preset = 'casual'\nspin_rule = 'all-spin'\nscoring.lines.mini = [100]");
    read(&format!("entry_delay = '9f'\n{TABLE}"));
}

#[test]
fn a_key_that_repeats_the_preset_or_switches_a_thing_off_needs_nothing() {
    assert_eq!(read("preset = 'nes'\nlock_delay = '500ms'").get(), &Rules::NES);
    read("preset = 'modern'\npieces = 'srs'\nbutton.half_turn = true");
    read("button.half_turn = false\nbutton.hard_drop = false\nscoring.hard_drop = 0");
    read("spin_rule = 'off'\nscoring.lines.full = []");
}

#[test]
fn a_printed_preset_is_checked_when_it_is_edited() {
    let file = format!("{:#}", OwnedRules::from(Rules::NES));
    let edited = file.replace("lock_delay = \"500ms\"", "lock_delay = \"300ms\"");
    assert_refused(&edited, "line ", "lock_delay: it does nothing");
}

#[test]
fn rules_that_cannot_be_played_are_refused() {
    for (text, key, words) in [
        ("well = '4x20'\npieces = 'pentominoes'", "well", "wider than the well"),
        ("debris = 19\npreset = 'nes'", "debris", "where a piece spawns"),
        ("spawn_offset = -17\npreset = 'basic'", "spawn_offset", "where a piece spawns"),
        ("lock_down = 'never'\nbutton.hard_drop = false", "lock_down", "button.hard_drop"),
        ("lock_down = 'never'\npreset = 'nes'", "lock_down", "button.hard_drop"),
        ("gravity = 'off'\npreset = 'nes'\nbutton.soft_drop = false", "gravity", "ever lock"),
    ] {
        assert_refused(text, &format!("line 1, {key}:"), words);
    }
    read("lock_down = 'never'\npreset = 'arcade'");
    read("well = '4x20'\npieces = 'pentominoes'\ndeal.bag_of = [0, 1]");
    read("debris = 20");
}

#[test]
fn a_space_in_a_picture_is_not_dropped_silently() {
    assert_refused("[[pieces]]\npicture = '## ##'", "line 2, pieces.picture:", "a space");
}

#[test]
fn every_spelling_of_a_number_in_toml_is_read() {
    for (text, plain) in [
        ("previews = 0x3", "previews = 3"),
        ("previews = 0o3", "previews = 3"),
        ("previews = 0b11", "previews = 3"),
        ("previews = +3.0", "previews = 3"),
        ("previews = -0", "previews = 0"),
        ("scoring.limit = 1e6", "scoring.limit = 1_000_000"),
        ("scoring.limit = 1_2.50E+1", "scoring.limit = 125"),
        ("soft_drop = +inf", "soft_drop = 'instant'"),
        ("soft_drop = 0x28", "soft_drop = 40"),
        ("soft_drop = 40.0", "soft_drop = 40"),
        ("das = 0e-6", "das = 0"),
        ("das = +0", "das = 0"),
        ("das = -0.0", "das = 0"),
    ] {
        assert_eq!(read(text), read(plain), "{text}");
    }
    for text in ["previews = 2.5", "previews = 1e99", "previews = nan", "previews = inf"] {
        assert_refused(text, "line 1, previews:", "a whole number");
    }
    assert_refused("soft_drop = -inf", "line 1, soft_drop:", "an SDF");
    assert_refused("das = 5e-1", "line 1, das:", "with its unit");
}

#[test]
fn text_that_is_not_toml_is_told_what_it_is() {
    for (text, start, words) in [
        ("preset = nes", "line 1, preset:", "needs quotes, as in \"nes\""),
        ("pieces = srs-plus # mine", "line 1, pieces:", "as in \"srs-plus\""),
        ("well = 8x16", "line 1, well:", "as in \"8x16\""),
        ("goal = { time = 120s }", "line 1, goal:", "as in \"120s\""),
        ("entry_delay_by_row = ['1f', 2f]", "line 1, entry_delay_by_row:", "as in \"2f\""),
        ("ghost = False", "line 1, ghost:", "lower case"),
        ("{\n  \"preset\": \"nes\"\n}", "line 1:", "JSON"),
        ("# mine\npreset: nes", "line 2:", "YAML"),
        ("---\npreset: nes", "line 1:", "YAML"),
        ("g\0h\0o\0s\0t\0=\0", "line 1:", "UTF-16"),
    ] {
        assert_refused(text, start, words);
    }
}

#[test]
fn serde_reads_and_refuses_as_the_file_does() {
    let json = |text| serde_json::from_str::<OwnedRules>(text).map_err(|error| error.to_string());
    assert_eq!(json(r#"{"das": 0.0, "previews": 3.0}"#), Ok(read("das = 0\npreviews = 3")));
    let yaml: OwnedRules = serde_norway::from_str("soft_drop: .inf").unwrap();
    assert_eq!(yaml, read("soft_drop = inf"));
    for (text, start) in [
        (r#"{"preset": "nes", "lock_delay": "1s"}"#, "lock_delay: it does nothing unless"),
        (r#"{"preset": "nes", "pieces": "pentominoes"}"#, "deal: "),
        (r#"{"ghost": null}"#, "ghost: "),
        (r#"{"ghost": true, "ghost": false}"#, "ghost: it is given twice"),
    ] {
        let message = json(text).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn rules_from_the_builders_are_printed_and_saved_whatever_sense_they_make() {
    let idle = OwnedRules::from(Rules::NES.with_lock_delay("1s".parse().unwrap()));
    assert_eq!(idle.to_string(), "preset = \"nes\"\nstrict = false\nlock_delay = \"1s\"\n");

    let (mut generator, mut bytes) = (Xoshiro::new(2), [0; 1500]);
    for _ in 0..200 {
        generator.fill_bytes(&mut bytes);
        let play = Dice(&bytes).with_rules(|rules, _| Playthrough::new(rules, 7));
        let loaded: Playthrough = Playthrough::load(&play.save().unwrap()).unwrap();
        assert_eq!(loaded.rules().fingerprint(), play.rules().fingerprint());
    }
}
