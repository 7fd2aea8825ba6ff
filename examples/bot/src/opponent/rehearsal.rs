//! Trying keys on a copy of the game. The engine itself then says what gravity, the lock delay, its
//! resets and the handling allow.

use tetris_core::{Game, GameOver, Input, Lock, Phase, Placement, Randomizer, Rules};

use super::hands::Hands;

/// A rehearsal looks this many ticks ahead, and trusts what lies beyond.
const HORIZON: u32 = 4096;

#[derive(Clone, Copy)]
pub struct Rehearsal<'a> {
    rules: &'a Rules<'a>,
    game: Game,
    ticks: u32,
    /// How the piece has locked, which ends the rehearsal.
    lock: Option<Lock>,
}

impl<'a> Rehearsal<'a> {
    pub fn new<R: Randomizer + Clone>(rules: &'a Rules<'a>, game: &Game<R>) -> Self {
        // The pieces after the previews are hidden from a player, so these are of another seed.
        let game = game.clone().with_randomizer(rules.randomizer(0));
        Self { rules, game, ticks: 0, lock: None }
    }

    /// The same, this many ticks without a key later.
    #[must_use]
    pub fn after(mut self, ticks: u32) -> Self {
        self.wait(ticks);
        self
    }

    /// How many ticks it took until the piece locked, if it has.
    pub fn ticks_to_lock(&self) -> Option<u32> {
        self.lock.map(|_| self.ticks)
    }

    /// Whether these hands, with their next key now, lock the piece where they mean to.
    pub fn succeeds(mut self, mut hands: Hands) -> bool {
        while self.goes_on() {
            if hands.has_arrived(self.rules, &self.game) {
                return true;
            }
            let Some(stroke) = hands.next_stroke(self.rules, &self.game) else { return false };
            self.tick(stroke.input);
            self.wait(stroke.pause);
        }
        match (self.lock, self.game.phase()) {
            (Some(lock), _) => self.is_at(lock, hands.goal.placement),
            // That the time runs out is no fault of the move.
            (None, Phase::Over(reason)) => reason == GameOver::TimeUp,
            (None, _) => true,
        }
    }

    fn goes_on(&self) -> bool {
        self.lock.is_none() && !self.game.is_over() && self.ticks < HORIZON
    }

    fn wait(&mut self, ticks: u32) {
        let end = self.ticks.saturating_add(ticks);
        while self.ticks < end && self.goes_on() {
            self.tick(Input::NONE);
        }
    }

    fn tick(&mut self, input: Input) {
        self.lock = self.game.advance(self.rules, input).lock();
        self.ticks += 1;
    }

    fn is_at(&self, lock: Lock, placement: Placement) -> bool {
        let set = self.rules.pieces();
        lock.piece().kind() == placement.piece().kind()
            && set.cells(lock.piece()).eq(set.cells(placement.piece()))
            && lock.clear().spin() == placement.spin()
    }
}
