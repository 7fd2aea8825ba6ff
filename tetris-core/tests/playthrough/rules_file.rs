//! Rules as a file.

use tetris_core::rand_core::Rng;
use tetris_core::{
    Attack, Button, ChainAttack, Deal, Delays, Goal, Gravity, Kicks, Kind, LockDown, Orientation,
    OwnedRules, PieceDef, PieceSet, Rules, RulesError, RulesFileCause, Shape, SoftDrop, Span, Spin,
    SpinRule, Turn, Xoshiro,
};

use crate::dice::Dice;

#[track_caller]
fn read(text: &str) -> OwnedRules {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

#[test]
fn any_rules_keep_their_fingerprint_through_a_file_and_through_serde() {
    let (mut generator, mut bytes) = (Xoshiro::new(1), [0; 1500]);
    for _ in 0..1000 {
        generator.fill_bytes(&mut bytes);
        Dice(&bytes).with_rules(|rules, dice| {
            let names = [rules.name(), "nes", "", "a \"b\"\n```\\ 'ü'"];
            let owned = OwnedRules::from(rules.with_name(dice.pick(&names)).unwrap());
            let json = serde_json::from_str(&serde_json::to_string(&owned).unwrap()).unwrap();
            for again in [read(&owned.to_string()), read(&format!("{owned:#}")), json] {
                let facts = |rules: &Rules<'_>| {
                    (rules.fingerprint(), rules.name().to_owned(), rules.ghost())
                };
                assert_eq!(facts(again.get()), facts(owned.get()), "{owned}");
                assert_eq!(again.get().fingerprint(), rules.fingerprint());
            }
        });
    }
}

#[test]
fn a_preset_is_one_line_and_with_every_setting_it_is_the_very_same_rules() {
    for preset in Rules::PRESETS {
        let owned = OwnedRules::from(preset);
        assert_eq!(owned.to_string(), format!("preset = \"{}\"\n", preset.name()));
        // Equal sets have the same kernels.
        assert_eq!(read(&format!("{owned:#}")).get(), preset);

        let on_another = format!("{owned:#}").replacen(preset.name(), "basic", 1);
        assert_eq!(read(&on_another).get().fingerprint(), preset.fingerprint());
    }
}

#[test]
fn a_named_set_keeps_its_kernels_and_the_rest_of_the_preset() {
    let rules = read("preset = 'modern'\npieces = 'SRS'");
    assert_eq!(rules.get().pieces(), &PieceSet::SRS.with_spin_rule(SpinRule::AllSpin));
}

#[test]
fn renamed_rules_are_written_from_the_nearest_preset() {
    let rules = OwnedRules::from(Rules::NES.with_name("mine").unwrap().with_start_level(18));
    assert_eq!(rules.to_string(), "preset = \"nes\"\nname = \"mine\"\nstart_level = 18\n");
}

#[test]
fn each_value_means_what_its_builder_does() -> Result<(), RulesError> {
    let (base, ms, f) = (Rules::GUIDELINE, Span::millis, Span::frames);
    let constant = |time| base.with_gravity(Gravity::linear(time, Span::ZERO, time));
    let (steps, delays) = ([(1, f(48)), (10, f(5))], [(3, Delays::new(f(1), f(2), f(3)))]);
    let surge = Attack::GUIDELINE.with_chain(ChainAttack::Surge { after: 4, base: 3 });
    for (text, expected) in [
        ("", base),
        ("\u{feff}# mine\r\npreset = \" NES \"\r\n", Rules::NES),
        ("```toml\npreset = 'nes'\n```", Rules::NES),
        ("well = '8 × 16'", base.with_well("8x16".parse()?)?),
        ("das = '0,1 s'\narr = 0", base.with_repeat(ms(100), Span::ZERO)),
        ("tick = '240Hz'", base.with_tick(Span::hertz(240))?),
        ("soft_drop = 40", base.with_soft_drop(SoftDrop::Times(40))?),
        ("soft_drop = inf", base.with_soft_drop(SoftDrop::Instant)?),
        ("soft_drop.every = '2f'", base.with_soft_drop(SoftDrop::Every(f(2)))?),
        ("[button]\nhard_drop = false", base.with_button(Button::HardDrop, false)),
        ("deal = { bag_of = 'ii o' }", base.with_deal(Deal::BagOf(&[Kind::I, Kind::I, Kind::O]))?),
        ("deal = { bag_of = [0, 3] }", base.with_deal(Deal::BagOf(&[Kind::I, Kind::O]))?),
        ("gravity = '500ms'", constant(ms(500))),
        ("gravity = '0.02G'", constant(f(50))),
        ("gravity = '20G'", constant(Span::hertz(1200))),
        ("gravity.steps = [[1, '48f'], [10, '5f']]", base.with_gravity(Gravity::steps(&steps)?)),
        ("lock_down = 'On Blocked Fall'", base.with_lock_down(LockDown::OnBlockedFall)),
        (
            "delays_by_level = [[3, { entry = '3f', lock = '1f', clear = '2f' }]]",
            base.with_delays_by_level(&delays)?,
        ),
        ("goal = { time = '120s' }", base.with_goal(Goal::Time(Span::seconds(120)))?),
        (
            "[scoring]\nlines.mini = [1, 2]",
            base.with_scoring(base.scoring().with_lines(Spin::Mini, &[1, 2])),
        ),
        ("scoring.limit = 999_999", base.with_scoring(base.scoring().with_limit(999_999))),
        ("attack.chain.surge = { base = 3, after = 4 }", base.with_attack(surge)),
        ("attack.scale = [3, 2]", base.with_attack(base.attack().with_scale(3, 2)?)),
    ] {
        assert_eq!(read(text).get(), &expected, "{text}");
    }
    Ok(())
}

#[test]
fn a_piece_has_the_keys_of_its_builders() -> Result<(), RulesError> {
    let text = "
        [[pieces]]
        picture = '.#. / ###'
        kicks = 'srs'
        corner_spins = true
        tests.north.half = [[0, 0], [0, 1, 'upgrade']]

        [[pieces]]
        states = '#'
        spawn = [0, 10]
        kicks = [[0, 0], [1, 0]]
        blast = 2";
    let half = Kicks::SRS.with_tests(Orientation::North, Turn::Half, &[(0, 0), (0, 1)])?;
    let kicks =
        [half.with_upgrade(Orientation::North, Turn::Half, 1)?, Kicks::new(&[(0, 0), (1, 0)])?];
    let defs = [
        PieceDef::new(Shape::from_picture(".#./###")?).with_kicks(&kicks[0]).with_corner_spins()?,
        PieceDef::new(Shape::from_states("#")?)
            .with_kicks(&kicks[1])
            .with_spawn(0, 10)?
            .with_blast(2)?,
    ];
    assert_eq!(read(text).get(), &Rules::GUIDELINE.with_pieces(PieceSet::new(&defs)?));
    Ok(())
}

#[test]
fn an_error_names_the_line_the_key_and_the_cause() {
    for (text, start, words) in [
        ("preset = 'tetris'", "line 2, preset:", "\"guideline\", \"modern\""),
        ("lock_dealy = '1s'", "line 2, lock_dealy:", "but there is lock_delay"),
        ("with_ghost = true", "line 2, with_ghost:", "but there is ghost"),
        ("Lock-Delay = '1s'", "line 2, Lock-Delay:", "but there is lock_delay"),
        ("[scoring]\ncombo = 1\nprevious = 2", "line 4, scoring.previous:", "no such setting"),
        ("[scoring]\ndas = '1f'", "line 3, scoring.das:", "here, but there is das"),
        ("hold = false", "line 2, hold:", "but there is button.hold"),
        ("'scoring.combo' = 1", "line 2, \\'scoring.combo\\':", "no such setting"),
        ("scoring = 'nes'", "line 2, scoring:", "a table, with keys such as scoring.lines.none"),
        ("gravity = 0", "line 2, gravity:", "one of \"off\""),
        ("das = 10", "line 2, das:", "a time with its unit"),
        ("lock_delay = 0.5", "line 2, lock_delay:", "a time with its unit"),
        ("opening_delay = '10,000ms'", "line 2, opening_delay:", "decimals or thousands"),
        ("opening_delay = '12.500 ms'", "line 2, opening_delay:", "decimals or thousands"),
        ("das = '-1f'", "line 2, das:", "cannot be negative"),
        ("tick = 0", "line 2, tick:", "no length"),
        ("previews = 8", "line 2, previews:", "at most 7"),
        ("previews = -1", "line 2, previews:", "a whole number from 0"),
        ("ghost = 'yes'", "line 2, ghost:", "true or false"),
        ("soft_drop = 0", "line 2, soft_drop:", "an SDF such as 20"),
        ("lock_down = 'extended'", "line 2, lock_down:", "{ extended = ... }"),
        ("goal = { lines = 40, time = '1s' }", "line 2, goal:", "one of \"endless\""),
        ("gravity.steps = [[2, '1f'], [1, '1f']]", "line 2, gravity:", "rising levels"),
        ("gravity.linear = { first = '1s' }", "line 2, gravity.linear:", "first, step, fastest"),
        ("attack.combos = [\n1,\n'x']", "line 4, attack.combos:", "a whole number"),
        ("preset = 'pentomino'\nwell = '4x20'", "line 3, well:", "outside the board"),
        ("pieces = []", "line 2, pieces:", "1 to 32 pieces"),
        (
            "[[pieces]]\npicture = '#'\n[[pieces]]\npicture = '#/##'",
            "line 5, pieces.picture:",
            "differ in length",
        ),
        ("[[pieces]]\nkicks = 'srs'", "line 2, pieces:", "either a picture or states"),
        ("[[pieces]]\npicture = '#'\nkick = 'srs'", "line 4, pieces.kick:", "but there is kicks"),
        (
            "preset = 'league'\n[[pieces]]\nstates = '#'\nspawn = [0, 39]",
            "line 3, pieces:",
            "outside the board",
        ),
        ("ghost = true\nghost = false", "line 3, ghost:", "duplicate key"),
        ("das = 100ms", "line 2, das:", "this is not TOML"),
        ("well = “8x16”", "line 2, well:", "the character '“'"),
        ("\u{a0}ghost = true", "line 2, ghost:", "the character '\\u{a0}'"),
        ("\"\\u001b[2J\" = 1", "line 2, \\u{1b}[2J:", "no such setting"),
    ] {
        let message = format!("# mine\n{text}").parse::<OwnedRules>().unwrap_err().to_string();
        assert!(message.starts_with(start) && message.contains(words), "{text}\n{message}");
    }
}

#[test]
fn an_error_through_serde_names_the_key_and_the_cause() {
    let error = serde_json::from_str::<OwnedRules>(r#"{"attack": {"scale": [1, 0]}}"#).unwrap_err();
    assert!(error.to_string().starts_with("attack.scale: a fraction cannot"), "{error}");
}

#[test]
fn a_file_may_have_256_kib_and_no_nesting_overflows_the_stack() {
    let mut text = "#".repeat(256 << 10);
    assert_eq!(read(&text).get(), &Rules::GUIDELINE);
    text.push('#');
    assert_eq!(text.parse::<OwnedRules>().unwrap_err().cause, RulesFileCause::TooLarge);
    let both =
        format!("a = {}1{}", format!("{{{}a = ", "a.".repeat(78)).repeat(78), "}".repeat(78));
    for text in
        [format!("das = {}", "[".repeat(99_999)), format!("{}a = 1", "a.".repeat(99_999)), both]
    {
        assert!(text.parse::<OwnedRules>().is_err());
    }
}

#[test]
fn a_long_table_by_level_is_read_as_a_short_one_is() {
    let steps = Vec::from_iter((1..=99).map(|n| (10 * n, Span::millis(n))));
    let gravity = Gravity::steps(&steps).unwrap();
    let expected = [1, 1, 2, 50, 99].map(|n| Some(Span::millis(n)));
    assert_eq!([0, 19, 20, 509, u32::MAX].map(|level| gravity.time_per_row(level)), expected);
}
