use tetris_core::{Goal, Handling, Policy, ReadyMode, Rules, Span, Verifier};

enum Event {
    Sprint,
    Ultra,
    DigRace,
}

/// The score of an ultra, or else the milliseconds. `seed` is the one that this attempt was dealt.
fn result(event: Event, seed: u64, upload: &[u8]) -> Result<u64, Box<dyn std::error::Error>> {
    let (goal, mode) = match event {
        Event::Sprint => (Goal::Lines(40), None),
        Event::Ultra => (Goal::Time(Span::seconds(120)), None),
        Event::DigRace => (Goal::Endless, Some("dig".parse::<ReadyMode>()?)),
    };
    let fastest = Handling::FASTEST.with_das(Span::millis(50));
    let verifier = Verifier::new(Rules::MODERN.with_goal(goal)?, seed)
        .with_mode(mode)
        .with_policy(Policy::STRICT.with_handling_limits(fastest))
        .with_limit(60 * 60 * 60); // An hour of ticks.
    let play = verifier.verify(upload)?;
    Ok(match event {
        Event::Ultra => play.game().score(),
        Event::Sprint | Event::DigRace => play.game().elapsed().to_duration().as_millis() as u64,
    })
}
