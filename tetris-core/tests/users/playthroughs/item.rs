//! An item: every third piece earns one, and a key spends it to swap the piece in play for an I.

use tetris_core::*;

#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Items {
    used: u32,
}

impl Mode for Items {
    fn name(&self) -> &str {
        "items"
    }

    fn next_edit(&mut self, _: &Rules, game: &Game, events: &Events) -> Option<Edit> {
        let has_one = self.used < game.pieces() / 3;
        let swaps = events.command().is_some() && has_one && game.piece().is_some();
        self.used += u32::from(swaps);
        swaps.then_some(Edit::Piece(Kind::I))
    }
}

#[test]
fn the_key_swaps_the_piece_once_an_item_is_earned() {
    let rules = Rules::MODERN.with_deal(Deal::BagOf(&[Kind::O])).unwrap();
    let mut play = Playthrough::new(rules, 7).with_mode(Items::default()).unwrap();
    let played = [(); 5].map(|()| {
        play.edit(Edit::Command(0)).unwrap();
        play.tick(Button::HardDrop.into())[0].lock().unwrap().piece().kind()
    });
    assert_eq!(played, [Kind::O, Kind::O, Kind::O, Kind::I, Kind::O]);
    super::assert_resumes_and_verifies(play, Verifier::new(rules, 7).with_mode(Items::default()));
}
