//! Files of version 0.2.0 open for ever. If this test fails, the library is wrong: the files stay.
//!
//! They hold what that version added: its corrected presets, `league`, every kind of edit, every new
//! setting and every later field. Each saved game is that of its replay, part of the way through.

use tetris_core::{
    ChainAttack, Delays, Game, Goal, Levels, Replay, Rules, RulesError, Span, SpinRule, Well,
};

use crate::compatibility::read;
use crate::support::loaded;

const SAVED_AFTER_TICKS: u64 = 1000;
const BRISK: [(u32, Delays); 1] =
    [(2, Delays::new(Span::frames(20), Span::frames(3), Span::frames(2)))];

fn every_new_setting() -> Result<Rules<'static>, RulesError> {
    let base = Rules::LEAGUE;
    base.with_name("own")?
        .with_pieces(base.pieces().with_spin_rule(SpinRule::AllSpinPlus))
        .with_well(Well::new(9, 24)?)?
        .with_handling(base.handling().with_das_cut(Span::frames(1)))
        .with_turn_before_shift(true)
        .with_button_priority(true)
        .with_delays_by_level(&BRISK)?
        .with_levels(Levels::VariableGoal)?
        .with_goal(Goal::Lines(3))?
        .with_scoring(base.scoring().with_perfect_clear_keeps_chain(true))
        .with_attack(base.attack().with_chain(ChainAttack::Surge { after: 2, base: 1 }))
        .with_garbage_messiness(50)
}

#[test]
fn replays_verify_to_their_totals_and_saved_games_load_as_they_were() {
    for (rules, totals) in [
        (Rules::NES, (64, 32, 3887)),
        (Rules::ARCADE, (49, 28, 4902)),
        (Rules::LEAGUE, (598, 246, 55_774)),
        (every_new_setting().unwrap(), (368, 145, 140_578)),
    ] {
        let name = rules.name();
        let read = |extension| read(&format!("0.2.0/{name}"), extension);
        let mut replay = Replay::open(&rules, read("replay")).unwrap().with_edits(&|_| true);
        assert_eq!(replay.game(), &Game::new(&rules, 1), "{name}");
        while replay.ticks() < SAVED_AFTER_TICKS {
            replay.advance().unwrap().unwrap();
        }
        assert_eq!(loaded(&rules, &read("save")).as_ref(), Ok(replay.game()), "{name}");
        let end = replay.verify().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((end.pieces(), end.lines(), end.score()), totals, "{name}");
    }
}
