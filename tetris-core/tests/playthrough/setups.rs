//! Modes and puzzles that a rules file names.

use tetris_core::{
    AnyPlaythrough, Button, Edit, Events, Field, FormatError, Game, GameOver, Input, Kind, Match,
    ModeError, Outcome, OwnedRules, Phase, Playback, Playthrough, Policy, Puzzle, ReadyMode, Rules,
    RulesError, Sequence, Verifier, fumen,
};

fn rules(text: &str) -> OwnedRules {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(text: &str) -> String {
    text.parse::<OwnedRules>().unwrap_err().to_string()
}

fn puzzle(keys: &str) -> OwnedRules {
    rules(&format!("preset = 'modern'\n[mode.puzzle]\n{keys}"))
}

fn quiz(comment: &str) -> String {
    let mut text = String::new();
    fumen::write(&mut text, [fumen::Page::new(Field::EMPTY).with_comment(comment)]).unwrap();
    text
}

/// As `[hold](piece)previews`.
fn pieces_of(game: &Game) -> String {
    let letters =
        |kinds: &mut dyn Iterator<Item = Kind>| String::from_iter(kinds.filter_map(Kind::letter));
    let held = letters(&mut game.held().into_iter());
    let piece = letters(&mut game.piece().map(|piece| piece.kind()).into_iter());
    format!("[{held}]({piece}){}", letters(&mut game.previews()))
}

#[test]
fn a_fixed_queue_shows_only_its_own_pieces_and_skips_none_at_a_hold() {
    use Button::{HardDrop, Hold};
    let mut play = Playthrough::new(puzzle("queue = 'TIOLJSZ'"), 1);
    let mut seen = vec![pieces_of(play.game())];
    for key in [Hold, HardDrop, HardDrop, HardDrop, HardDrop, HardDrop, HardDrop, Hold, HardDrop] {
        play.tick(key.into());
        seen.push(pieces_of(play.game()));
    }
    let expected =
        "[](T)IOLJS [T](I)OLJSZ [T](O)LJSZ [T](L)JSZ [T](J)SZ [T](S)Z [T](Z) [](T) [](T) []()";
    assert_eq!(seen.join(" "), expected);
    assert_eq!(play.game().phase(), Phase::Over(GameOver::OutOfPieces));
}

#[test]
fn the_longest_queue_of_any_kinds_is_dealt_in_order_and_saved_on_the_way() {
    let indices = Vec::from_iter((0..104).map(|place| place * 7 % 18));
    let text = format!("preset = 'pentomino'\nmode.puzzle.queue = {indices:?}");
    let mut play = Playthrough::new(rules(&text), 1);
    for &index in &indices {
        assert_eq!(play.game().piece().unwrap().kind().index(), index);
        play.tick(Button::HardDrop.into());
        play.edit(Edit::Field(Field::EMPTY)).unwrap();
        let resumed: Playthrough = Playthrough::load(&play.save().unwrap()).unwrap();
        assert_eq!(resumed.game(), play.game());
    }
    assert!(play.game().is_over());
}

#[test]
fn a_quiz_brings_its_queue_and_hold_and_the_keys_replace_them() {
    let board = format!("board = 'https://harddrop.com/fumen/?{}'", quiz("#Q=[S](T)IO"));
    for (keys, pieces) in
        [("", "[S](T)IO"), ("hold = 'none'", "[](T)IO"), ("queue = 'l, j'\nhold = 'z'", "[Z](L)J")]
    {
        let play = Playthrough::new(puzzle(&format!("{board}\n{keys}")), 1);
        assert_eq!(pieces_of(play.game()), pieces);
    }
    let read = Puzzle::read(&Rules::GUIDELINE, &quiz("#Q=[S](T)IO")).unwrap();
    assert_eq!(pieces_of(&read.game(&Rules::GUIDELINE, 1)), "[S](T)IO");
}

#[test]
fn the_last_piece_can_meet_the_goal_and_the_game_ends_only_once() {
    for preset in ["modern", "guideline"] {
        for goal in ["'perfect-clear'", "{ lines = 1 }", "{ attack = 10 }"] {
            let keys = format!("board = '###....###'\nqueue = 'I'\ngoal = {goal}");
            let given = rules(&format!("preset = '{preset}'\n[mode.puzzle]\n{keys}"));
            let mut play = Playthrough::new(given.clone(), 1);
            let endings = |all: &[Events]| Vec::from_iter(all.iter().filter_map(Events::game_over));
            assert_eq!(endings(play.tick(Button::HardDrop.into())), [GameOver::LinesCleared]);

            let file = play.save().unwrap();
            let mut playback: Playback = Playback::open(&file).unwrap();
            playback.step().unwrap();
            assert_eq!(endings(playback.events(0)), [GameOver::LinesCleared]);
            assert_eq!(Verifier::new(given, 1).verify(&file).unwrap().mode_name(), Some("puzzle"));
        }
    }
}

#[test]
fn a_verifier_demands_the_goal_and_the_very_same_setup() {
    let keys = "board = '###....###'\nqueue = 'IO'\ngoal = 'perfect-clear'";
    let mut play = Playthrough::new(puzzle(keys), 1);
    let mut failed = play.clone();
    play.tick(Button::HardDrop.into());
    failed.tick(Button::Left.into());
    failed.tick(Button::HardDrop.into());
    let verdict = |keys: &str, play: &Playthrough| {
        Verifier::new(puzzle(keys), 1).verify(&play.save().unwrap()).err()
    };
    assert_eq!(verdict(keys, &play), None);
    assert_eq!(verdict(keys, &failed), Some(FormatError::UnmetGoal.into()));
    for (own, other) in
        [("'IO'", "'IT'"), ("###....###", "##....####"), ("'perfect-clear'", "'none'")]
    {
        assert_eq!(verdict(&keys.replace(own, other), &play), Some(FormatError::WrongRules.into()));
    }
    assert!(Verifier::new(Rules::MODERN, 1).verify(&play.save().unwrap()).is_err());
}

#[test]
fn to_outlast_a_time_limit_is_not_to_solve_a_puzzle() {
    let timed = rules("goal.time = '1s'\n[mode.puzzle]\nqueue = 'OO'\ngoal = 'perfect-clear'");
    let mut play = Playthrough::new(timed.clone(), 1);
    while !play.game().is_over() {
        play.tick(Input::NONE);
    }
    let verdict = Verifier::new(timed, 1).verify(&play.save().unwrap());
    assert_eq!(verdict.err(), Some(FormatError::UnmetGoal.into()));
}

#[test]
fn a_puzzle_is_solved_though_the_next_piece_has_no_room() {
    let board = format!("####.#####{}", "/.#########".repeat(19));
    let given = puzzle(&format!("board = '{board}'\nqueue = 'IO'\ngoal.lines = 1"));
    let mut play = Playthrough::new(given.clone(), 1);
    // The turn kicks the I up, beside the gap.
    play.tick(Button::CounterClockwise.into());
    play.tick(Button::Right.into());
    let events = play.tick(Button::HardDrop.into());
    let endings = Vec::from_iter(events.iter().filter_map(Events::game_over));
    assert_eq!(endings, [GameOver::LinesCleared]);
    assert!(!play.game().has_lost() && play.game().board().height() == 22);
    Verifier::new(given, 1).verify(&play.save().unwrap()).unwrap();
}

#[test]
fn a_quiz_that_cannot_be_read_is_not_passed_over() {
    for comment in ["#Q=[](S)ITJ good luck", "#Q=[T](S)I,J", "#Q=(S)ITJ"] {
        let message = refusal(&format!("mode.puzzle.board = '{}'", quiz(comment)));
        assert!(message.contains("mode.puzzle.board: a quiz must read as"), "{message}");
    }
    let with_words = Puzzle::read(&Rules::GUIDELINE, &quiz("#Q=[](S)I; good luck")).unwrap();
    assert_eq!(with_words.queue(), Some(vec![Kind::S, Kind::I]));
}

#[test]
fn the_first_seat_to_solve_a_puzzle_wins_a_match() {
    let given = puzzle("board = '###....###'\nqueue = 'I'\ngoal.lines = 1");
    let mut versus = Match::new(given.clone(), 1, 2).unwrap();
    versus.tick(&[Input::NONE, Button::HardDrop.into()]).unwrap();
    assert_eq!(versus.outcome(), Some(Outcome::Winner(1)));
    let file = versus.save().unwrap();
    assert_eq!(<Match>::load(&file).unwrap().digest(), versus.digest());
    Verifier::new(given, 1).verify_match(&file, 2).unwrap();
}

#[test]
fn a_puzzle_without_a_queue_or_a_goal_starts_any_mode_from_its_board() {
    let named = |name: &str| name.parse::<ReadyMode>().ok();
    let position = puzzle("board = '#########.'");
    let play = Playthrough::new(position.clone(), 7).with_mode(named("zen")).unwrap();
    assert!(play.game().previews().eq(Game::new(&Rules::MODERN, 7).previews()));
    let again = AnyPlaythrough::load(&play.restarted(8).unwrap().save().unwrap()).unwrap();
    assert_eq!((again.game().board().height(), again.mode_name()), (1, Some("zen")));
    Verifier::new(position.clone(), 7)
        .with_mode(named("zen"))
        .verify(&play.save().unwrap())
        .unwrap();

    let refused = |given: OwnedRules, name| Playthrough::new(given, 7).with_mode(named(name)).err();
    assert_eq!(refused(position, "matrix"), Some(ModeError::Rules(RulesError::PuzzleOutsideWell)));
    for given in [puzzle("goal.lines = 1"), rules("mode = 'dig'")] {
        assert_eq!(refused(given, "zen"), Some(ModeError::Rules(RulesError::SecondMode)));
    }
}

#[test]
fn a_named_mode_plays_as_it_does_when_it_is_given() {
    for mode in ReadyMode::all() {
        let name = tetris_core::Mode::name(&mode);
        let mut named = Playthrough::new(rules(&format!("mode = '{name}'")), 3);
        let mut given = Playthrough::new(Rules::GUIDELINE, 3).with_mode(mode.clone()).unwrap();
        for tick in 0..600 {
            let input = if tick % 40 == 0 { Button::HardDrop.into() } else { Input::NONE };
            assert_eq!(named.tick(input), given.tick(input), "{name}");
        }
        assert_eq!((named.game(), named.progress()), (given.game(), given.progress()));
        let verifier = Verifier::new(named.given_rules().clone(), 3);
        let verifier = verifier.with_policy(Policy::STRICT.with_unmet_goal(true));
        assert_eq!(verifier.verify(&named.save().unwrap()).unwrap().game(), given.game());
    }
}

#[test]
fn the_settings_of_the_ready_modes_act_and_last_through_a_save_and_a_restart() {
    let start = |text: &str| {
        let file = Playthrough::new(rules(text), 1).save().unwrap();
        AnyPlaythrough::load(&file).unwrap().restarted(2).unwrap()
    };
    let dig = start("[mode.dig]\nrows = 18\nheight = 4");
    assert_eq!((dig.game().board().height(), dig.progress().unwrap().goal), (4, Some(18)));
    assert_eq!(start("mode.dig.rows = 3").game().board().height(), 3);
    assert_eq!(start("mode.four-wide.residue = 6").game().board().to_string(), "###.\n###.");

    let mut survival =
        start("mode.survival = { first_wait = '1s', wait_percent = 50, shortest_wait = '0.4s' }");
    let rises = (1..=140).filter(|_| survival.tick(Input::NONE).len() > 1);
    assert_eq!(Vec::from_iter(rises), [60, 90, 114, 138]);
}

#[test]
fn a_race_of_its_own_length_ends_there() {
    let mut play = Playthrough::new(rules("preset = 'modern'\nmode.dig.rows = 2"), 1);
    for y in 0..2 {
        let x = (0..10).find(|&x| !play.game().board().is_filled(x, y)).unwrap();
        play.edit(Edit::Cell { x, y, block: Some(tetris_core::Block::Garbage) }).unwrap();
    }
    play.tick(Button::HardDrop.into());
    assert_eq!(play.game().phase(), Phase::Over(GameOver::LinesCleared));
}

#[test]
fn every_setup_prints_as_a_text_that_reads_as_it() {
    let quiz = format!("mode.puzzle.board = '{}'", quiz("#Q=[S](T)IO"));
    for text in [
        "mode = 'Four Wide'",
        "mode = 'puzzle'",
        "[mode.zen]",
        "lock_delay = '1s'\nmode.dig = { rows = 18, height = 18 }",
        "mode.survival.first_wait = '17f'",
        "preset = 'basic'\nmode.puzzle.board = ''",
        "well = '5x12'\nmode.puzzle = { board = 'IIII./#.###', goal.attack = 2 }",
        "preset = 'bomb'\nmode.puzzle.queue = [7, 0]",
        "preset = 'pentomino'\nmode.puzzle = { queue = [0], hold = 17, goal = 'Perfect Clear' }",
        &quiz,
    ] {
        let given = rules(text);
        assert!(given.mode().is_some() && given != OwnedRules::from(given.get()), "{text}");
        assert_eq!(rules(&given.to_string()), given);
        assert_eq!(rules(&format!("{given:#}")), given);
        let json = serde_json::to_string(&given).unwrap();
        assert_eq!(serde_json::from_str::<OwnedRules>(&json).unwrap(), given);
    }
    assert_eq!(rules("mode = 'none'"), Rules::GUIDELINE.into());
}

#[test]
fn a_setup_that_cannot_be_played_gets_an_error_that_names_the_key() {
    let tower = ["....##...."; 20].join("/");
    let long = "T".repeat(105);
    let quiz = quiz("#Q=[S](T)IO");
    let cases = [
        ("well = '4x20'\nmode.puzzle.board = '#########.'", "mode.puzzle.board", "4"),
        (
            "well = '10x4'\nmode.puzzle.board = '#........./#........./#........./#........./#.........'",
            "mode.puzzle.board",
            "higher",
        ),
        (
            &format!("spawn_offset = -1\nmode.puzzle.board = '{tower}'"),
            "mode.puzzle.board",
            "no room",
        ),
        ("\nmode.puzzle.board = 'v115@!'", "mode.puzzle.board", "part of a fumen"),
        (
            &format!("preset = 'pentomino'\nmode.puzzle.board = '{quiz}'"),
            "mode.puzzle.board",
            "lacks",
        ),
        (
            &format!("preset = 'nes'\nmode.puzzle.board = '{quiz}'"),
            "mode.puzzle.board",
            "button.hold",
        ),
        ("\nmode.puzzle.queue = 'TIX'", "mode.puzzle.queue", "'X'"),
        ("\nmode.puzzle.queue = [7]", "mode.puzzle.queue", "lacks"),
        ("preset = 'pentomino'\nmode.puzzle.queue = 'I'", "mode.puzzle.queue", "lacks"),
        ("\nmode.puzzle.queue = ''", "mode.puzzle.queue", "1 to 104"),
        (&format!("\nmode.puzzle.queue = '{long}'"), "mode.puzzle.queue", "1 to 104"),
        ("\nmode.puzzle.hold = 'TI'", "mode.puzzle.hold", "one piece"),
        ("\nmode.puzzle.hold = 40", "mode.puzzle.hold", "lacks"),
        ("\nmode.puzzle.goal = 'tsd'", "mode.puzzle.goal", "perfect-clear"),
        ("\nmode.puzzle.goal = 4", "mode.puzzle.goal", "{ lines = ... }"),
        ("\nmode.puzzle.goal.lines = 0", "mode.puzzle.goal", "at least one"),
        ("\nmode.puzzle.queu = 'T'", "mode.puzzle.queu", "there is queue"),
        ("\nmode.dig.rows = 0", "mode.dig.rows", "at least 1"),
        ("\nmode.dig.height = 19", "mode.dig", "too low"),
        ("\nmode.zen.rows = 3", "mode.zen.rows", "no such setting"),
        ("\nmode.survival.first_wait = '1ms'", "mode.survival.first_wait", "shortest_wait"),
        ("\nmode.survival.shortest_wait = '9s'", "mode.survival.shortest_wait", "first_wait"),
        ("\nmode.four-wide.residue = 7", "mode.four-wide.residue", "3 to 6"),
        ("well = '8x20'\nmode = 'four-wide'", "mode", "well of its own"),
        ("\nmode = 'sprint'", "mode", "dig, survival"),
        ("\nmode = { dig = {}, zen = {} }", "mode", "just one"),
    ];
    for (text, key, cause) in cases {
        let message = refusal(text);
        assert!(
            message.starts_with(&format!("line 2, {key}: ")) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_saved_puzzle_loads_as_a_game_of_a_sequence() {
    let play = Playthrough::new(puzzle("queue = 'TIOLJSZT'"), 1);
    let mut buffer = [0; 1024];
    let bytes = play.game().save(play.rules(), &mut buffer).unwrap();
    let game = Game::<Sequence>::load(play.rules(), bytes).unwrap();
    assert_eq!(game.randomizer().remaining(), [Kind::Z, Kind::T]);
}
