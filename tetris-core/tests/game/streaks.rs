//! A search that judges locks with a `Streak` sees what a game does.

use tetris_core::{
    Bag, Board, Clear, Game, Kind, Rules, Scoring, Search, Spin, Streak, clear_lines,
    visit_placements,
};

use crate::scoring::well;
use crate::support::{field, rows};

/// Debris, which makes for spins and combos, and a well with bars to come, for back-to-back.
fn starts(rules: &Rules<'_>) -> [Game; 2] {
    let bars = Bag::new(&[Kind::I, Kind::I, Kind::I, Kind::T], 1).unwrap();
    [
        Game::new(&rules.with_debris(8).unwrap(), 1),
        Game::from_position(rules, field(&well(12)), bars.into()),
    ]
}

#[test]
fn a_streak_foretells_every_lock_of_a_game() {
    let mut clears = Vec::new();
    for (rules, mut game) in
        Rules::PRESETS.iter().flat_map(|rules| starts(rules).map(|game| (rules, game)))
    {
        let mut streak = Streak::NONE;
        for _ in 0..150 {
            let Some(piece) = game.piece() else { break };
            let (search, mut options) = (Search::from(piece).with_spins(true), Vec::new());
            visit_placements(rules.pieces(), game.board(), search, |to, after, cleared| {
                let (clear, next) = streak.judge(rules, to.spin(), cleared, after);
                let mess = 3 * after.holes() + after.row_transitions() + to.piece().y();
                let spun = to.spin() != Spin::None && clear.lines() > 0;
                options.push(((!spun, mess), to, clear, next));
            });
            let (_, to, clear, next) = options.into_iter().min_by_key(|option| option.0).unwrap();
            let scored = game.play(rules, to).unwrap().lock().unwrap().clear();
            // A board does not tell which of its blocks are garbage.
            assert_eq!(scored.with_garbage(false), clear);
            assert_eq!(game.streak(), next);
            assert_eq!(game.combo(), clear.combo());
            assert_eq!(game.has_back_to_back(), next.has_back_to_back());
            streak = next;
            clears.push(clear);
        }
    }
    assert!(clears.iter().any(|clear| clear.is_back_to_back()));
    assert!(clears.iter().any(|clear| clear.combo() > Some(1)));
}

/// Judges a lock that clears this many lines, and leaves a block behind.
fn judge(streak: Streak, scoring: &Scoring<'_>, lines: usize, spin: Spin) -> (Clear, Streak) {
    let board: Board = format!("#.........\n{}", rows("##########", lines)).parse().unwrap();
    let (after, cleared) = clear_lines(&board);
    streak.judge(&Rules::GUIDELINE.with_scoring(*scoring), spin, cleared, &after)
}

#[test]
fn a_miss_ends_the_combo_and_an_easy_clear_ends_back_to_back() {
    let mut streak = Streak::default();
    for (lines, spin, combo, was_back_to_back, has_back_to_back) in [
        (4, Spin::None, Some(0), false, true),
        (1, Spin::Mini, Some(1), true, true),
        (0, Spin::None, None, false, true),
        (2, Spin::Full, Some(0), true, true),
        (3, Spin::None, Some(1), false, false),
        (0, Spin::Full, None, false, false),
    ] {
        let (clear, next) = judge(streak, &Scoring::GUIDELINE, lines, spin);
        assert_eq!(
            (clear.lines() as usize, clear.spin(), clear.is_perfect()),
            (lines, spin, false)
        );
        assert_eq!((clear.combo(), clear.is_back_to_back()), (combo, was_back_to_back));
        assert_eq!(next, Streak::NONE.with_combo(combo).with_back_to_back(has_back_to_back));
        streak = next;
    }
}

#[test]
fn a_table_without_back_to_back_never_grants_it() {
    let scoring = Scoring::GUIDELINE.with_back_to_back_percent(None);
    let (clear, next) = judge(Streak::NONE.with_back_to_back(true), &scoring, 4, Spin::None);
    assert!(!clear.is_back_to_back() && !next.has_back_to_back());
}

#[test]
fn the_longest_combo_does_not_wrap_round() {
    let longest = Streak::NONE.with_combo(Some(u32::MAX));
    assert_eq!(longest.combo(), Some(u32::MAX - 1));
    assert_eq!(judge(longest, &Scoring::GUIDELINE, 1, Spin::None).1, longest);
}
