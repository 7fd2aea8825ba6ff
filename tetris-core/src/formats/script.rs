//! The records of a game or a match as what is to happen next, with every seat's part in it.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::acts::{Act, SeatAct};
use super::error::{FormatError, ReplayError, ensure};
use super::policy::Policy;
use super::rope::Tape;
use super::steps::{DEFAULT_LIMIT, Step, Steps};
use crate::error::require;
use crate::input::Input;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cue {
    /// [`Script::inputs`] has the keys.
    Tick,
    /// [`Script::acts`] has one act, or the edits of a turn.
    Turn,
    Garbage(u32),
    End {
        digest: u64,
    },
}

/// How much a file holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Count {
    pub ticks: u64,
    /// Edits, those of one turn as one, and aims and forfeits.
    pub turns: u64,
    /// The turns among them that have a whole move.
    pub moves: u64,
}

/// A game alone has one seat.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    /// In a match, each of its ticks is that of one seat.
    steps: Steps<Tape>,
    held: Vec<Input>,
    inputs: Vec<Input>,
    acts: Vec<SeatAct>,
    cue: Option<Cue>,
    cues_passed: u64,
    /// Cues that have been passed already, in bytes that were replaced since.
    cues_to_skip: u64,
    skimmed: Count,
    /// In the turn that a skim is in.
    has_skimmed_a_move: bool,
}

impl Script {
    pub(super) fn new(mut steps: Steps<Tape>, seats: usize) -> Self {
        steps.limit = u64::MAX;
        Self {
            steps,
            held: vec![Input::NONE; seats],
            inputs: Vec::new(),
            acts: Vec::new(),
            cue: None,
            cues_passed: 0,
            cues_to_skip: 0,
            skimmed: Count::default(),
            has_skimmed_a_move: false,
        }
    }

    /// What is next. After `Incomplete` it can be asked again.
    pub fn peek(&mut self) -> Result<Cue, FormatError> {
        loop {
            let cue = match self.cue {
                Some(cue) => cue,
                None => self.read()?,
            };
            self.cue = Some(cue);
            if self.cues_to_skip == 0 {
                return Ok(cue);
            }
            self.cues_to_skip -= 1;
            self.forget_cue();
        }
    }

    /// Goes on to the next cue.
    pub fn pass(&mut self) {
        self.cues_passed += 1;
        self.forget_cue();
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub fn acts(&self) -> &[SeatAct] {
        &self.acts
    }

    /// Whether the cue is a turn with a whole move in it.
    pub fn is_at_a_move(&self) -> bool {
        self.cue.is_some() && self.acts.iter().any(SeatAct::is_move)
    }

    pub fn cues_passed(&self) -> u64 {
        self.cues_passed
    }

    /// Makes the edits of this cue mean what the policy says.
    pub fn correct_edits(&mut self, policy: &Policy) {
        for act in &mut self.acts {
            if let Act::Edit(recorded) = &mut act.act {
                *recorded = policy.as_made(*recorded);
            }
        }
    }

    /// This script, which stands earlier, when it has caught up with the other.
    pub fn caught_up_with(&self, other: &Self) -> Self {
        let cues_to_skip = self.cues_to_skip + (other.cues_passed - self.cues_passed);
        Self { cues_to_skip, cues_passed: other.cues_passed, ..self.clone() }
    }

    /// Reads to the end of the records without giving cues, in a time that grows only with the bytes.
    pub fn skim(&mut self) -> Result<(), FormatError> {
        loop {
            self.steps.skip_run();
            match self.steps.next().map_err(ReplayError::into_cause)? {
                Step::Edit => {
                    let act = self.read_act()?;
                    self.has_skimmed_a_move |= act.is_move();
                    if act.ends_turn {
                        self.skimmed.turns += 1;
                        self.skimmed.moves += u64::from(mem::take(&mut self.has_skimmed_a_move));
                    }
                }
                Step::End { .. } => return Ok(()),
                Step::Tick(_) | Step::Garbage(_) => {}
            }
        }
    }

    /// What a skim from the start has found.
    pub fn count(&self) -> Count {
        Count { ticks: self.steps.ticks / self.held.len() as u64, ..self.skimmed }
    }

    /// A match of many seats gets as much work as one of two.
    pub fn default_limit(&self) -> u64 {
        2 * DEFAULT_LIMIT / self.held.len().max(2) as u64
    }

    /// Whether any record so far has added nothing to the game.
    pub fn is_padded(&self) -> bool {
        self.steps.is_padded()
    }

    pub fn tape(&self) -> &Tape {
        &self.steps.stream.bytes
    }

    pub fn tape_mut(&mut self) -> &mut Tape {
        &mut self.steps.stream.bytes
    }

    fn forget_cue(&mut self) {
        self.cue = None;
        self.inputs.clear();
        self.acts.clear();
    }

    fn read(&mut self) -> Result<Cue, FormatError> {
        loop {
            let step = self.next_step()?;
            let is_in_place = match step {
                Step::Tick(_) => self.acts.is_empty(),
                Step::Edit => self.inputs.is_empty(),
                Step::Garbage(_) | Step::End { .. } => {
                    self.acts.is_empty() && self.inputs.is_empty()
                }
            };
            ensure(is_in_place, "a tick or a turn is not whole")?;
            match step {
                Step::Tick(input) => {
                    self.inputs.push(input);
                    if self.inputs.len() == self.held.len() {
                        return Ok(Cue::Tick);
                    }
                }
                Step::Edit => {
                    let act = self.read_act()?;
                    if let Some(before) = self.acts.last() {
                        let is_in_order = before.seat < act.seat && act.edit().is_some();
                        ensure(is_in_order, "the edits of a turn are out of order")?;
                    }
                    self.acts.push(act);
                    if act.ends_turn {
                        return Ok(Cue::Turn);
                    }
                }
                Step::Garbage(rows) => return Ok(Cue::Garbage(rows)),
                Step::End { digest } => return Ok(Cue::End { digest }),
            }
        }
    }

    /// The buttons that change before a tick are those of the seat whose tick it is.
    fn next_step(&mut self) -> Result<Step, FormatError> {
        let mut nobody = Input::NONE;
        let held = self.held.get_mut(self.inputs.len()).unwrap_or(&mut nobody);
        mem::swap(held, &mut self.steps.input);
        let step = self.steps.next();
        mem::swap(held, &mut self.steps.input);
        step.map_err(ReplayError::into_cause)
    }

    fn read_act(&mut self) -> Result<SeatAct, FormatError> {
        let act = match self.held.len() {
            1 => self.steps.edit().map(|edit| SeatAct::alone(0, Act::Edit(edit))),
            _ => self.steps.edit(),
        };
        act.map_err(ReplayError::into_cause)
    }
}

impl Count {
    pub fn check(&self, limit: u64) -> Result<(), FormatError> {
        require(self.ticks <= limit, FormatError::TooLong(limit))?;
        require(self.turns <= limit, FormatError::TooManyEdits(limit))
    }
}
