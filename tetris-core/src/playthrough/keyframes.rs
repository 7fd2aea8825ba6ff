//! The places that a playback has kept, from which it plays on to seek.

use alloc::sync::Arc;
use alloc::{vec, vec::Vec};

use super::rerun::Rerun;
use crate::modes::Mode;

/// A seek plays at most this many steps, until a file is so long that its keyframes are thinned out.
const FIRST_INTERVAL: u64 = 512;
/// A seat takes about 4 KB in a keyframe.
const MOST_SEATS_KEPT: usize = 2048;

/// The first is the very start, and each other stands right before a step. A clone shares them.
#[derive(Clone, Debug)]
pub(super) struct Keyframes<M: Mode> {
    frames: Arc<Vec<Arc<Rerun<M>>>>,
    interval: u64,
    /// The position at which the next one is due.
    next: u64,
}

pub(super) fn position_of(rerun: &Rerun<impl Mode>) -> u64 {
    rerun.count.ticks + rerun.count.moves
}

impl<M: Mode> Keyframes<M> {
    pub fn new(start: &Rerun<M>) -> Self {
        Self {
            frames: Arc::new(vec![Arc::new(start.clone())]),
            interval: FIRST_INTERVAL,
            next: FIRST_INTERVAL,
        }
    }

    /// Keeps this place, right before a step, if one is due.
    #[inline]
    pub fn offer(&mut self, rerun: &Rerun<M>) {
        if position_of(rerun) >= self.next {
            self.keep(rerun);
        }
    }

    /// The last one that is not past this position.
    pub fn before(&self, position: u64) -> &Rerun<M> {
        let later = self.frames.partition_point(|frame| position_of(frame) <= position);
        &self.frames[later - 1]
    }

    /// The last one that is not further in the file than this, even by an edit.
    pub fn behind(&self, rerun: &Rerun<M>) -> &Rerun<M> {
        let passed = rerun.script.cues_passed();
        let later = self.frames.partition_point(|frame| frame.script.cues_passed() <= passed);
        &self.frames[later - 1]
    }

    /// Forgets those that have read more than this many bytes.
    pub fn keep_within(&mut self, bytes: usize) {
        let within = self.frames.partition_point(|frame| frame.script.tape().bytes_read() <= bytes);
        Arc::make_mut(&mut self.frames).truncate(within.max(1));
        self.next = position_of(self.before(u64::MAX)) + self.interval;
    }

    fn keep(&mut self, rerun: &Rerun<M>) {
        let frames = Arc::make_mut(&mut self.frames);
        frames.push(Arc::new(rerun.clone()));
        if frames.len() * rerun.seats().len() > MOST_SEATS_KEPT {
            *frames = frames.iter().step_by(2).cloned().collect();
            self.interval *= 2;
        }
        self.next = position_of(rerun) + self.interval;
    }
}
