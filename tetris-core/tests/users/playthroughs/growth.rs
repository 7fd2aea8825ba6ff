//! Late in a league match: from frame 7,200 gravity grows from 0.02 rows a frame by 0.0035 each
//! second, and from frame 10,800 attacks grow by 0.8% each second.

use tetris_core::*;

/// The frames so far.
#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Growth(u32);

impl Mode for Growth {
    fn name(&self) -> &str {
        "growth"
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        let nanos = 2_000_000_000_000 / (2400 + 7 * u64::from(self.0.saturating_sub(7200)));
        let row = Span::from_duration(std::time::Duration::from_nanos(nanos));
        let attack = given.attack().with_scale(7500 + self.0.saturating_sub(10_800), 7500)?;
        Ok(given.with_gravity(Gravity::linear(row, Span::ZERO, row)).with_attack(attack))
    }

    fn next_edit(&mut self, _: &Rules, _: &Game, events: &Events) -> Option<Edit> {
        self.0 += u32::from(events.elapsed() > Span::ZERO);
        None
    }
}

#[test]
fn after_305_seconds_pieces_fall_33_times_as_fast_and_attacks_are_doubled() {
    let rules = super::bars(Rules::LEAGUE);
    let mut play = Playthrough::new(rules, 7).with_mode(Growth(0)).unwrap();
    assert_eq!(play.rules().gravity().time_per_row(1), Some(Span::frames(50)));
    (0..305 * 60).for_each(|_| _ = play.tick(Input::NONE));
    assert_eq!(play.rules().gravity().time_per_row(1), "24.96878ms".parse().ok());
    play.edit(Edit::Streak(Streak::NONE)).unwrap();
    assert_eq!(play.tick(Button::HardDrop.into())[0].lock().unwrap().sent(), 2 * 10);
    let verifier = Verifier::new(rules, 7).with_mode(Growth(0));
    super::assert_resumes_and_verifies(play, verifier.with_edits(|edit| edit.name() == "streak"));
}
