//! A match of four in which each attacks the next, and a spectator who gets bytes as they are played.

use tetris_core::*;

#[test]
fn the_spectator_sees_every_well_as_it_is_and_a_server_accepts_each_file() {
    let rules = OwnedRules::from(super::bars(Rules::LEAGUE));
    let mut players = [0, 1, 2, 3].map(|seed| Playthrough::new(rules.clone(), seed));
    let open = |play: &mut Playthrough| Playback::open(&play.stream().unwrap()).unwrap();
    let (mut views, mut received): ([Playback; 4], _) = (players.each_mut().map(open), [0; 4]);
    for tick in 1..=100 {
        for seat in 0..4 {
            let drops = tick % (10 + 7 * seat) == 0;
            let events =
                players[seat].tick(if drops { Button::HardDrop.into() } else { Input::NONE });
            let sent = events.iter().filter_map(Events::lock).map(|lock| lock.sent()).sum();
            players[(seat + 1) % 4].receive_garbage(sent);
            received[(seat + 1) % 4] += u64::from(sent);
        }
        for (play, view) in players.iter_mut().zip(&mut views) {
            view.extend(&play.stream().unwrap()).unwrap();
            let caught_up = std::iter::repeat_with(|| view.advance()).find_map(Result::err);
            assert_eq!(caught_up, Some(FormatError::Incomplete.into()));
            assert_eq!(view.playthrough().game(), play.game());
        }
    }
    assert!(received[1] > 0 && players[1].game().pending_garbage() > 0);
    for ((play, seed), rows) in players.into_iter().zip(0..).zip(received) {
        let verifier = Verifier::new(rules.clone(), seed).with_garbage(rows);
        super::assert_resumes_and_verifies(play, verifier);
    }
}
