//! An opener trainer: it deals a fixed queue, and takes back a piece that leaves a hole.

use tetris_core::{Button::*, Kind as K, *};

const OPENER: [K; 9] = [K::I, K::O, K::J, K::S, K::Z, K::L, K::T, K::O, K::I];

/// Whether the first piece has been dealt.
#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Opener(bool);

impl Mode for Opener {
    fn name(&self) -> &str {
        "opener"
    }

    fn next_edit(&mut self, rules: &Rules, game: &Game, events: &Events) -> Option<Edit> {
        if !std::mem::replace(&mut self.0, true) {
            return Some(Edit::Piece(OPENER[0]));
        }
        let dealt = 1 + game.pieces() as usize + usize::from(game.held().is_some());
        let previews = OPENER.get(dealt..dealt + rules.previews()).filter(|_| events.spawned())?;
        Sequence::new(previews).ok().map(Edit::Queue)
    }
}

#[test]
fn a_misdrop_is_undone_and_leaves_no_trace() {
    let mut play = Playthrough::new(Rules::MODERN, 7).with_mode(Opener(false)).unwrap();
    for keys in [&[Left, Left, Left][..], &[Left], &[]] {
        let before = play.clone();
        keys.iter().chain(&[HardDrop]).for_each(|&key| _ = play.tick(key.into()));
        if play.game().board().measures().holes > 0 {
            play = before;
        }
    }
    assert_eq!(play.game().field().to_string(), "....OO....\nIIIIOO....");
    assert!(play.game().previews().eq(OPENER[3..8].iter().copied()));
    let verifier = Verifier::new(Rules::MODERN, 7).with_mode(Opener(false));
    super::assert_resumes_and_verifies(play, verifier);
}
