//! A Zone: a key stops gravity, and full rows pile up. After two seconds they all go at once.

use tetris_core::*;

#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Zone {
    ticks_left: u32,
}

impl Mode for Zone {
    fn name(&self) -> &str {
        "zone"
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        let stopped = given.with_gravity(Gravity::OFF).with_clear_at_lock(false);
        Ok(if self.ticks_left > 0 { stopped } else { given })
    }

    fn next_edit(&mut self, _: &Rules, game: &Game, events: &Events) -> Option<Edit> {
        let (before, passed) = (self.ticks_left, u32::from(events.elapsed() > Span::ZERO));
        self.ticks_left = events.command().map_or(before.saturating_sub(passed), |_| 120);
        (before > 0 && self.ticks_left == 0 && !game.is_over()).then_some(Edit::ClearRows)
    }
}

#[test]
fn eight_rows_go_at_once() {
    let rules = super::bars(Rules::MODERN);
    let mut play = Playthrough::new(rules, 7).with_mode(Zone::default()).unwrap();
    play.edit(Edit::Command(0)).unwrap();
    (0..8).for_each(|_| _ = play.tick(Button::HardDrop.into()));
    (8..119).for_each(|_| assert_eq!(play.tick(Input::NONE)[0].rows_fallen(), 0));
    let in_the_zone = play.clone();
    assert_eq!(play.tick(Input::NONE)[1].line_clear().unwrap().clear.lines(), 8);
    let verifier = Verifier::new(rules, 7).with_mode(Zone::default());
    super::assert_resumes_and_verifies(in_the_zone, verifier);
}
