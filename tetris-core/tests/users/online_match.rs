//! Three rounds online: a server, two clients that roll back, and a spectator who joins late.

use std::collections::VecDeque;
use std::error::Error;

use tetris_core::rand_core::Rng;
use tetris_core::{Button, Input, Match, Outcome, Playback, Rules, Verifier, Xoshiro};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What is sent arrives in order, a number of frames later.
struct Channel<T>(VecDeque<Option<T>>);

impl<T> Channel<T> {
    fn new(delay: usize) -> Self {
        Self((0..delay).map(|_| None).collect())
    }

    /// One frame: takes what is sent, and gives what arrives.
    fn pass(&mut self, sent: Option<T>) -> Option<T> {
        self.0.push_back(sent);
        self.0.pop_front().flatten()
    }
}

struct Client {
    seat: usize,
    /// As far as the server has told.
    confirmed: Match,
    /// The player's own inputs since then.
    unconfirmed: VecDeque<Input>,
    up: Channel<Input>,
    down: Channel<[Input; 2]>,
}

impl Client {
    /// One frame. It gives what reaches the server.
    fn exchange(&mut self, own: Input, from_server: Option<[Input; 2]>) -> Result<Option<Input>> {
        if let Some(inputs) = self.down.pass(from_server) {
            self.confirmed.tick(&inputs)?;
            self.unconfirmed.pop_front();
        }
        self.unconfirmed.push_back(own);
        Ok(self.up.pass(Some(own)))
    }

    /// What to draw. It rolls back to what is confirmed, and guesses that the other presses nothing.
    fn predicted(&self) -> Result<Match> {
        let mut guess = self.confirmed.clone();
        for &own in &self.unconfirmed {
            let mut inputs = [Input::NONE; 2];
            inputs[self.seat] = own;
            guess.tick(&inputs)?;
        }
        Ok(guess)
    }
}

fn play_round(server: &mut Match, players: &mut Xoshiro) -> Result<()> {
    let mut clients = [(0, 2), (1, 6)].map(|(seat, delay)| Client {
        seat,
        confirmed: server.clone(),
        unconfirmed: VecDeque::new(),
        up: Channel::new(delay),
        down: Channel::new(delay),
    });
    let mut arrived = [VecDeque::new(), VecDeque::new()];
    let mut spectator: Option<Playback> = None;

    while clients.iter().any(|client| client.confirmed.outcome().is_none()) {
        // The server plays a tick once it has the input of both.
        let mut inputs = None;
        if arrived.iter().all(|queue| !queue.is_empty()) {
            let both = arrived.each_mut().map(|queue| queue.pop_front().unwrap_or_default());
            server.tick(&both)?;
            inputs = Some(both);
        }
        for client in &mut clients {
            let key = Button::ALL.get(players.next_u32() as usize % 40);
            let own = key.map_or(Input::NONE, |&key| key.into());
            arrived[client.seat].extend(client.exchange(own, inputs)?);
            assert!(client.predicted()?.ticks() >= client.confirmed.ticks());
        }

        let news = server.stream()?;
        match &mut spectator {
            Some(spectator) => spectator.extend(&news)?,
            None if server.ticks() >= 100 => spectator = Some(Playback::open(&server.save()?)?),
            None => {}
        }
    }

    let mut spectator = spectator.ok_or("the round was too short")?;
    spectator.seek(spectator.length())?;
    assert_eq!(spectator.versus().map(Match::digest), Some(server.digest()));
    for client in &clients {
        assert_eq!(client.predicted()?.digest(), server.digest());
    }
    Ok(())
}

#[test]
fn all_agree_on_three_rounds() -> Result<()> {
    let mut server = Match::new(Rules::LEAGUE, 0, 2)?;
    let mut players = Xoshiro::new(1);
    let mut wins = [0; 2];
    for seed in 1..=3 {
        server = server.restarted(seed)?;
        play_round(&mut server, &mut players)?;
        let archived = Verifier::new(Rules::LEAGUE, seed).verify_match(&server.save()?, 2)?;
        if let Some(Outcome::Winner(seat)) = archived.outcome() {
            wins[seat] += 1;
        }
    }
    assert_eq!(wins[0] + wins[1], 3);
    Ok(())
}
