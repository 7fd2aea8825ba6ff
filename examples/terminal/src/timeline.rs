//! Moving through a replay, forwards and backwards.
//!
//! A place in it counts ticks. A move, which locks a whole piece by one edit, takes no time, but
//! counts as one stride, so that seeking steps through a replay of moves piece by piece.

use tetris_common::AnyPlayback;
use tetris_core::{AnyPlaythrough, Edit, Events, PlaythroughError};

use crate::scoreboard::Scoreboard;

/// How far one key seeks: five seconds in every preset.
const STRIDE: u64 = 300;
/// Seeking backwards plays on from the last copy, and one is kept this often.
const BETWEEN_COPIES: u64 = 20 * STRIDE;
/// For how many ticks the well is shown before a move.
const TICKS_FOR_A_MOVE: u32 = 10;
/// A file of nothing but edits must not keep the keys from being read.
const MOST_EDITS_AT_ONCE: usize = 10_000;

pub struct Timeline {
    now: Moment,
    copies: Vec<Moment>,
    waited: u32,
}

#[derive(Clone)]
struct Moment {
    place: u64,
    shown: AnyPlaythrough,
    scoreboard: Scoreboard,
    /// It is one step ahead, so that the edits after a tick are shown with that tick.
    replay: AnyPlayback,
    /// What that step gave.
    next: Result<Option<Events>, PlaythroughError>,
}

impl Timeline {
    pub fn new(mut replay: AnyPlayback) -> Self {
        let (shown, next) = (replay.playthrough().clone(), replay.advance());
        let now = Moment { place: 0, shown, scoreboard: Scoreboard::default(), replay, next };
        let mut timeline = Self { copies: vec![now.clone()], now, waited: 0 };
        timeline.seek(0);
        timeline
    }

    pub fn playthrough(&self) -> &AnyPlaythrough {
        &self.now.shown
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        &self.now.scoreboard
    }

    /// How the replay has ended, if it is at its end.
    pub fn ending(&self) -> Option<Result<(), PlaythroughError>> {
        self.now.next.clone().map(|next| next.is_none().then_some(())).transpose()
    }

    pub fn is_before_a_move(&self) -> bool {
        matches!(self.now.replay.last_edit(), Some(Edit::Play { .. }))
    }

    /// Plays one tick, or a move if its time has come, and the edits after that.
    pub fn tick(&mut self) {
        self.waited = (self.waited + 1) % TICKS_FOR_A_MOVE;
        if self.waited == 0 || !self.is_before_a_move() {
            self.step();
        }
        self.make_edits();
    }

    pub fn back(&mut self) {
        self.seek(self.now.place.saturating_sub(STRIDE));
    }

    pub fn forward(&mut self) {
        self.seek(self.now.place + STRIDE);
    }

    pub fn seek(&mut self, place: u64) {
        if place < self.now.place {
            let later = self.copies.partition_point(|copy| copy.place <= place);
            self.now = self.copies[later - 1].clone();
        }
        while self.now.place < place && self.ending().is_none() {
            self.step();
        }
        self.make_edits();
    }

    fn make_edits(&mut self) {
        for _ in 0..MOST_EDITS_AT_ONCE {
            if self.now.replay.last_edit().is_none() || self.is_before_a_move() {
                break;
            }
            self.step();
        }
    }

    /// One tick or one edit.
    fn step(&mut self) {
        let now = &mut self.now;
        let Ok(Some(events)) = now.next else { return };
        now.place += match now.replay.last_edit() {
            None => 1,
            Some(Edit::Play { .. }) => STRIDE,
            Some(_) => 0,
        };
        now.scoreboard.note(&events);
        (now.shown, now.next) = (now.replay.playthrough().clone(), now.replay.advance());
        if self.copies.last().is_some_and(|last| now.place >= last.place + BETWEEN_COPIES) {
            self.copies.push(now.clone());
        }
    }
}
