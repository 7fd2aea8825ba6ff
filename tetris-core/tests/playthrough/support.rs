//! A mode and a player that several topics use.

use serde::{Deserialize, Serialize};
use tetris_core::rand_core::Rng;
use tetris_core::{
    AnyMatch, Button, Deal, Edit, Events, Field, Game, Input, Kind, Match, Mode, Playback,
    Playthrough, PlaythroughError, Progress, ReadyMode, Rules, RulesError, Span, Well, Xoshiro,
};

/// Each lock raises a row and shortens the lock delay. After the end, the well is emptied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flood {
    pub holes: Option<Xoshiro>,
    pub rows: u32,
}

impl Mode for Flood {
    fn name(&self) -> &str {
        "flood"
    }

    fn start(&mut self, seed: u64) {
        self.holes = Some(Xoshiro::new(!seed));
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        Ok(given.with_lock_delay(Span::frames(30_u32.saturating_sub(self.rows))))
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        if game.is_over() {
            return Some(if game.board().is_empty() {
                Edit::Resume
            } else {
                Edit::Field(Field::EMPTY)
            });
        }
        events.lock()?;
        self.rows = self.rows.saturating_add(1);
        let hole = self.holes.as_mut()?.next_u32() % game.board().width() as u32;
        Some(Edit::RaiseGarbage { rows: 1, hole: hole as i32 })
    }

    fn progress(&self, _: &Game) -> Option<Progress> {
        Some(Progress::new("rows", self.rows, None))
    }
}

pub fn named(name: &str) -> ReadyMode {
    name.parse().unwrap()
}

/// A button goes down or up in every third tick.
pub fn keys(seed: u64) -> impl Iterator<Item = Input> {
    let (mut generator, mut keys) = (Xoshiro::new(seed), Input::NONE);
    std::iter::repeat_with(move || {
        if let Some(&button) = Button::ALL.get(generator.next_u32() as usize % 27) {
            keys.set(button, !keys.is_held(button));
        }
        keys.take()
    })
}

/// The game of seed 7 under `modern`, after this many ticks.
pub fn flood(ticks: usize) -> Playthrough<Flood> {
    let mut play = Playthrough::new(Rules::MODERN, 7).with_mode(Flood::default()).unwrap();
    keys(1).take(ticks).for_each(|input| _ = play.tick(input));
    play
}

/// In this well even random keys clear lines, and attack often.
pub fn narrow(preset: Rules<'static>) -> Rules<'static> {
    let deal = Deal::BagOf(&[Kind::I, Kind::O]);
    preset.with_well(Well::new(4, 30).unwrap()).unwrap().with_deal(deal).unwrap()
}

/// A match in that well, in which each seat has its own random keys.
pub fn brawl(seats: usize, mode: Option<ReadyMode>, ticks: usize) -> AnyMatch {
    let mut versus = Match::new(narrow(Rules::LEAGUE), 7, seats).unwrap().with_mode(mode).unwrap();
    all_keys(1, seats).take(ticks).for_each(|inputs| versus.tick(&inputs).unwrap());
    versus
}

pub fn all_keys(seed: u64, seats: usize) -> impl Iterator<Item = Vec<Input>> {
    let mut players = Vec::from_iter((0..seats as u64).map(|seat| keys(1000 * seed + seat)));
    std::iter::repeat_with(move || players.iter_mut().map(|keys| keys.next().unwrap()).collect())
}

pub fn play_out<M: Mode>(playback: &mut Playback<M>) -> Result<(), PlaythroughError> {
    while playback.advance()?.is_some() {}
    Ok(())
}

pub fn played_back<M: Mode>(file: &[u8]) -> Result<Playthrough<M>, PlaythroughError> {
    let mut playback = Playback::open(file)?;
    play_out(&mut playback).map(|()| playback.playthrough().clone())
}
