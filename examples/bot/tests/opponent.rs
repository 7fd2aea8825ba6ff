//! The opponent as a game uses it.

#[path = "../examples/arena/mod.rs"]
mod arena;

use std::task::Poll;

use arena::{beginner_beats, dig, duel, under_fire, with_keys};
use tetris_bot::{Bot, Level, Opponent, Style};
use tetris_core::{Button, Deal, Edit, Game, Kind, Rules, Sequence, Spin, Well};

fn quick(style: Style) -> Opponent {
    Opponent::new(Level::TOP.with_nodes(1500), style, 1)
}

fn keys(rules: &Rules<'_>, mut opponent: Opponent, pieces: u32) -> Game {
    with_keys(rules, 1, |rules, game| opponent.input(rules, game), |game| game.pieces() == pieces)
}

#[test]
fn it_plays_every_preset_with_keys_in_every_style() {
    for rules in Rules::PRESETS {
        for style in [Style::Attack, Style::Survival, Style::Score] {
            let game = keys(rules, quick(style), 50);
            let view = game.view(rules);
            assert!(!game.is_over() && game.lines() >= 8, "{} {style:?}\n{view}", rules.name());
        }
    }
}

#[test]
fn it_keeps_to_the_well_and_the_buttons_of_the_rules() {
    let well =
        |width, height| Rules::GUIDELINE.with_well(Well::new(width, height).unwrap()).unwrap();
    let without = Button::ALL
        .iter()
        .copied()
        .filter(|&button| !matches!(button, Button::Left | Button::Right));
    let without = without.map(|button| Rules::MODERN.with_button(button, false));
    let others = [well(4, 36), well(5, 20), well(7, 12), Rules::MODERN.with_previews(0).unwrap()];
    for (index, rules) in without.chain(others).enumerate() {
        let game = keys(&rules, quick(Style::Survival), 60);
        assert!(!game.is_over() && game.lines() >= 18, "{index}\n{}", game.view(&rules));
    }
}

#[test]
fn it_beats_the_small_bot_in_a_short_match() {
    for seed in 1..=4 {
        let (mut opponent, mut bot) = (quick(Style::Attack), Bot::new());
        let winner = duel(&Rules::GUIDELINE, seed, |side, rules, game| match side {
            0 => opponent.input(rules, game),
            _ => bot.input(rules, game),
        });
        assert_eq!(winner, Some(0), "seed {seed}");
    }
}

#[test]
fn a_beginner_mostly_beats_level_1_but_not_level_3() {
    let wins = |level| (1..=20).filter(|&seed| beginner_beats(level, seed)).count();
    let wins = [wins(Level::ALL[0]), wins(Level::ALL[2])];
    assert!(wins[0] >= 14 && wins[1] <= 4, "{wins:?} of 20");
}

#[test]
fn each_style_is_the_better_one_at_what_it_plays_for() {
    let [attack, survival, score] = [Style::Attack, Style::Survival, Style::Score]
        .map(|style| under_fire(&Rules::GUIDELINE, quick(style), 1, 200, 0));
    let sent = [attack.attack, survival.attack];
    assert!(sent[0] > 100 && sent[0] > 4 * sent[1], "{sent:?}");
    assert!(2 * score.points > 3 * survival.points);

    let [attack, survival] = [Style::Attack, Style::Survival].map(|style| {
        let mut opponent = quick(style);
        dig(1, 100, |rules, game| opponent.input(rules, game)).1
    });
    assert!(survival > 35 && survival > attack, "{survival} against {attack}");
}

#[test]
fn it_saves_no_rows_for_pieces_that_the_deal_lacks() {
    let without_i_and_t = Deal::BagOf(&[Kind::J, Kind::L, Kind::O, Kind::S, Kind::Z]);
    let rules = Rules::GUIDELINE.with_deal(without_i_and_t).unwrap();
    let game = keys(&rules, quick(Style::Score), 100);
    assert!(game.board().height() <= 6, "{}", game.view(&rules));
}

#[test]
fn its_keys_make_the_spins_that_it_plans() {
    let (rules, mut opponent) = (Rules::MODERN, quick(Style::Attack));
    let (mut game, mut spins) = (Game::new(&rules, 1), [0; 2]);
    while game.pieces() < 300 && !game.is_over() {
        let lock = game.advance(&rules, opponent.input(&rules, &game)).lock();
        for lock in
            lock.iter().filter(|it| it.clear().lines() > 0 && it.clear().spin() != Spin::None)
        {
            spins[usize::from(lock.piece().kind() != Kind::T)] += 1;
        }
    }
    assert!(spins[0] >= 20 && spins[1] >= 3, "of T and of others: {spins:?}");
}

#[test]
fn slices_lead_to_the_same_move_and_the_hidden_future_does_not_matter() {
    let (rules, mut whole, mut sliced) =
        (Rules::LEAGUE, quick(Style::Attack), quick(Style::Attack));
    let mut game = Game::new(&rules, 1);
    for piece in 0..40 {
        game.receive_garbage(u32::from(piece % 8 == 0));
        let (choice, other_future) = (whole.choose(&rules, &game), game.reseeded(piece));
        let mut answers =
            std::iter::repeat_with(|| sliced.think(&rules, &other_future, 100)).enumerate();
        let (waits, answer) = answers.find(|(_, answer)| answer.is_ready()).unwrap();
        assert!(answer == Poll::Ready(choice) && waits >= 5, "piece {piece}, {waits} waits");
        game.edit(&rules, choice.unwrap()).unwrap();
    }
}

#[test]
fn it_gives_up_a_well_to_keep_out_garbage_that_would_kill_it() {
    let field = ["######....\n", &"#########.\n".repeat(4)].concat().parse().unwrap();
    let rules = Rules::GUIDELINE.with_button(Button::Hold, false);
    let lines_with = |garbage| {
        let mut game = Game::from_position(&rules, field, "LOISZT".parse::<Sequence>().unwrap());
        game.receive_garbage(garbage);
        game.edit(&rules, quick(Style::Attack).choose(&rules, &game).unwrap()).unwrap();
        game.lines()
    };
    assert!(lines_with(0) == 0 && lines_with(16) > 0);
}

#[test]
fn a_low_level_is_slow_and_its_seed_decides_its_mistakes() {
    let [one, again, other] = [1, 1, 2]
        .map(|seed| keys(&Rules::GUIDELINE, Opponent::new(Level::ALL[0], Style::Attack, seed), 20));
    assert!(one == again && one.board() != other.board());
    assert!(one.elapsed().to_duration().as_secs() >= 25);
}

#[test]
fn a_misdrop_is_one_column_off() {
    let (rules, mut clumsy) = (Rules::GUIDELINE, Level::TOP.with_nodes(1500));
    clumsy.misdrops = 1000;
    let columns_off = (1..20).map(|seed| {
        let choices = [quick(Style::Attack), Opponent::new(clumsy, Style::Attack, seed)]
            .map(|mut opponent| opponent.choose(&rules, &Game::new(&rules, seed)));
        let [Some(Edit::Play { placement: meant, .. }), Some(Edit::Play { placement: made, .. })] =
            choices
        else {
            panic!("{choices:?}");
        };
        made.piece().x().abs_diff(meant.piece().x())
    });
    assert_eq!(Vec::from_iter(columns_off), [1; 19]);
}

#[test]
fn a_move_that_was_thought_in_slices_suits_the_game_as_it_is_by_then() {
    let rules = Rules::GUIDELINE;
    let towers = "...#..#...\n".repeat(6).parse().unwrap();
    for seed in 1..10 {
        let start = Game::from_position(&rules, towers, *Game::new(&rules, seed).randomizer());
        let (mut fallen, mut other_queue) = (start, start);
        fallen.advance(&rules, Button::Clockwise.into());
        for _ in 0..70 {
            fallen.advance(&rules, Button::SoftDrop.into());
        }
        other_queue.edit(&rules, Edit::Queue("OOOOO".parse().unwrap())).unwrap();
        for mut game in [fallen, other_queue] {
            let mut opponent = quick(Style::Survival);
            assert!(opponent.think(&rules, &start, 100).is_pending());
            let answer =
                std::iter::repeat_with(|| opponent.think(&rules, &game, 100)).find(Poll::is_ready);
            let Some(Poll::Ready(Some(edit))) = answer else { panic!("seed {seed}") };
            game.edit(&rules, edit).unwrap();
        }
    }
}

#[test]
fn it_fills_hold_without_a_preview_and_plays_on_at_any_misjudgement() {
    let (rules, mut level) =
        (Rules::GUIDELINE.with_previews(0).unwrap(), Level::TOP.with_nodes(300));
    level.misjudgement = u32::MAX;
    let game = keys(&rules, Opponent::new(level, Style::Attack, 1), 5);
    assert!(game.held().is_some() && game.pieces() == 5);
}
