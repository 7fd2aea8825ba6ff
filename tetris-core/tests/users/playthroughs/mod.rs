//! Features of shipped games, each as a game's developer would build it on a `Playthrough`.

mod growth;
mod item;
mod trainer;
mod zone;

use tetris_core::{Button, Deal, Kind, Mode, Playthrough, Rules, Verifier, Well};

/// In this well every piece is an I that fills a row, so a test needs no skill.
fn bars(preset: Rules<'static>) -> Rules<'static> {
    preset.with_well(Well::new(4, 20).unwrap()).unwrap().with_deal(Deal::BagOf(&[Kind::I])).unwrap()
}

/// The file goes on exactly as the playthrough does, and the file of that satisfies the verifier.
#[track_caller]
fn assert_resumes_and_verifies<M: Mode>(mut play: Playthrough<M>, verifier: Verifier<M>) {
    let mut resumed = Playthrough::<M>::load(&play.save().unwrap()).unwrap();
    for button in [Button::Left, Button::SoftDrop, Button::Clockwise, Button::HardDrop].repeat(3) {
        assert_eq!(resumed.tick(button.into()), play.tick(button.into()));
    }
    let verified = verifier.verify(&resumed.save().unwrap()).unwrap();
    assert!((verified.game(), verified.mode()) == (play.game(), play.mode()));
}
