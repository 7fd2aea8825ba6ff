//! Any bytes, and forged saved games under a correct checksum. Whatever loads must play on.

#![no_main]

mod forged;

use arbitrary::Arbitrary;
use forged::{CRC, Forgery, Parts, Start, inputs};
use libfuzzer_sys::fuzz_target;
use tetris_core::{
    AnyRandomizer, Edit, FormatError, Game, Persist, Randomizer, Rules, Sequence, SevenBag, Span,
    placements,
};

#[derive(Arbitrary, Debug)]
struct Case<'a> {
    start: Start,
    puzzle: bool,
    later_fields: bool,
    forgeries: Vec<Forgery>,
    keys: &'a [u8],
    raw: &'a [u8],
}

fn saved<R: Persist>(rules: &Rules<'_>, game: &Game<R>) -> Vec<u8> {
    game.save(rules, &mut [0; 1024]).expect("1,024 bytes are always enough").to_vec()
}

fn check<R>(rules: &Rules<'_>, parts: &Parts, keys: &[u8])
where
    R: Randomizer + Persist + Copy + PartialEq,
{
    let mut game = match Game::<R>::load(rules, &parts.sealed()) {
        Ok(game) => game,
        Err(error) => return assert_ne!(error, FormatError::Damaged),
    };
    assert_eq!(Parts::of(&saved(rules, &game)).state, parts.state, "a game has one form");
    assert_eq!(game.digest(), CRC.checksum(&parts.state));
    assert_eq!(game.view(rules).tiles().count(), 20 * game.board().width() as usize);

    if let Some(piece) = game.piece() {
        let options = placements(rules.pieces(), game.board(), rules.search(piece));
        let placement = options.iter().next().expect("a piece that fits can land");
        _ = { game }.play(rules, placement);
        _ = { game }.hold_and_play(rules, placement);
    }
    inputs(keys).for_each(|input| _ = game.advance(rules, input));
    assert!(Game::load(rules, &saved(rules, &game)) == Ok(game));
}

fuzz_target!(|case: Case<'_>| {
    let (rules, mut game) = case.start.new_game();
    let raw = [b"TCSG\x01", case.raw].concat();
    _ = Game::<AnyRandomizer>::load(rules, &raw);
    _ = Rules::from_header(&raw);

    if case.later_fields {
        let own =
            rules.handling().with_das_cut(Span::frames(2)).with_misdrop_guard(Span::frames(7));
        for edit in [Edit::Handling(own), Edit::QueueGarbage { rows: 20, hole: 3 }] {
            game.edit(rules, edit).expect("a new game takes these");
        }
    }
    inputs(case.keys).for_each(|input| _ = game.advance(rules, input));
    let mut parts = Parts::of(&if case.puzzle {
        let queue: Sequence = "IOTSZJLIOT".parse().expect("these are piece letters");
        saved(rules, &Game::from_position(rules, *game.field(), queue))
    } else {
        saved(rules, &game)
    });
    // Each forgery is tried on top of those before it.
    for forgery in case.forgeries.iter().take(8) {
        parts.apply(forgery);
        if let Ok(named) = Rules::from_header(&parts.sealed()) {
            assert_eq!(named.fingerprint().to_le_bytes(), parts.rules[..8]);
        }
        check::<AnyRandomizer>(rules, &parts, case.keys);
        check::<SevenBag>(rules, &parts, case.keys);
        check::<Sequence>(rules, &parts, case.keys);
    }
});
