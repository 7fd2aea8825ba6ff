//! Garbage that travels for a while before it may enter.

use crate::rules::{Correction, Rules};

/// How many attacks can have an arrival time of their own. Those of one tick count as one. To make
/// room for another, one of them waits for the next.
pub(crate) const FLIGHTS: usize = 12;
/// How many there were in version 0.2.0. Any more set out when one had arrived.
pub(crate) const FIRST_FLIGHTS: usize = 4;

/// Where the waiting rows are, oldest first: arrived, in flight, and then those that have yet to set
/// out. It stays all zeros under rules without travel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Travel {
    pub arrived: u32,
    /// The rows of each flight, and its time to go in the units of a `Span`. Unused ones are last.
    pub flights: [(u32, u32); FLIGHTS],
}

impl Travel {
    /// How many of the waiting rows may enter.
    #[inline]
    pub fn ready(&self, rules: &Rules<'_>, pending: u32) -> u32 {
        if rules.garbage_travel.is_zero() { pending } else { self.arrived.min(pending) }
    }

    /// Sends off the rows that have come since the last tick, and lets a tick pass.
    pub fn pass_tick(&mut self, rules: &Rules<'_>, pending: u32) {
        let mut new_rows = pending.saturating_sub(self.arrived);
        let tick = u32::try_from(rules.tick.units()).unwrap_or(u32::MAX);
        let whole_time = rules.garbage_travel.units() as u32;
        let never_waits = rules.has(Correction::NoWaitToTravel);
        let flights = if never_waits { FLIGHTS } else { FIRST_FLIGHTS };
        for (rows, to_go) in self.flights.iter_mut().take(flights) {
            if *rows == 0 {
                if new_rows == 0 {
                    break;
                }
                *rows = new_rows;
                *to_go = whole_time;
            }
            new_rows = new_rows.saturating_sub(*rows);
            *to_go = to_go.saturating_sub(tick);
        }
        // Any rows that are still new have found every place taken.
        if new_rows > 0 && rules.has(Correction::NoEarlyArrival) {
            self.land();
            self.add_flight(new_rows, whole_time.saturating_sub(tick));
        } else if never_waits {
            let [.., (last, _)] = &mut self.flights;
            *last = last.saturating_add(new_rows);
        }
        self.land();
    }

    /// Adds the newest flight. If no place is free, an older one joins the one after it.
    fn add_flight(&mut self, rows: u32, to_go: u32) {
        if let Some(unused) = self.flights.iter_mut().find(|(rows, _)| *rows == 0) {
            *unused = (rows, to_go);
            return;
        }
        let mut crowd = [(rows, to_go); FLIGHTS + 1];
        crowd[..FLIGHTS].copy_from_slice(&self.flights);

        // No row of a flight was due before the flight ahead arrives, however often it has joined
        // another. So the time between its two neighbours bounds its delay, and the least of those
        // times is at most a sixth of the whole.
        let mut joining = 1;
        let mut least_gap = u32::MAX;
        for index in 1..FLIGHTS {
            let gap = crowd[index + 1].1.saturating_sub(crowd[index - 1].1);
            if gap < least_gap {
                joining = index;
                least_gap = gap;
            }
        }
        for index in joining..FLIGHTS {
            let (rows, to_go) = crowd[index + 1];
            let joined = if index == joining { crowd[index].0 } else { 0 };
            self.flights[index] = (rows.saturating_add(joined), to_go);
        }
    }

    /// Under `play`, where no time passes, garbage does not travel.
    pub fn skip(&mut self, rules: &Rules<'_>, pending: u32) {
        if !rules.garbage_travel.is_zero() {
            *self = Self { arrived: pending, ..Self::default() };
        }
    }

    /// The oldest rows have entered, or are cancelled.
    pub fn remove(&mut self, mut gone: u32) {
        for rows in
            [&mut self.arrived].into_iter().chain(self.flights.iter_mut().map(|(rows, _)| rows))
        {
            (*rows, gone) = (rows.saturating_sub(gone), gone.saturating_sub(*rows));
        }
        self.land();
    }

    /// Frees the place of each first flight that has arrived, or is cancelled.
    fn land(&mut self) {
        while self.flights != [(0, 0); FLIGHTS] {
            let [(rows, 0) | (rows @ 0, _), later @ ..] = self.flights else { return };
            self.arrived = self.arrived.saturating_add(rows);
            self.flights = core::array::from_fn(|index| *later.get(index).unwrap_or(&(0, 0)));
        }
    }
}
