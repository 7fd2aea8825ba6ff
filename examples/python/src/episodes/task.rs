//! What is to be learned.

use tetris_binding::features::{Describer, FEATURES};
use tetris_binding::{Argument, Result, bad, moves, rules};
use tetris_bot::Level;
use tetris_core::{Button, OwnedRules};

use super::classic::{self, Drops};

/// What an action is.
#[derive(Clone)]
pub enum Control {
    /// A key for one tick.
    Keys,
    /// An index into the whole moves.
    Placements,
    /// An orientation and a column.
    Classic(Drops),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reward {
    Lines,
    Score,
    Attack,
    Win,
}

/// A part of an observation.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Board,
    Queue,
    Status,
    Mask,
    Features,
    Afterstates,
}

#[derive(Clone)]
pub struct Task {
    /// With any mode or puzzle that they name.
    pub given_rules: OwnedRules,
    /// As that mode has changed them.
    pub rules: OwnedRules,
    pub control: Control,
    pub actions: usize,
    pub describer: Describer,
    pub observe: Vec<Part>,
    pub reward: Reward,
    /// Rows for each piece.
    pub garbage: f64,
    /// How many play in each episode: one, or two against each other.
    pub learners: usize,
    pub opponent: Option<Level>,
    pub max_steps: usize,
    /// How many rows an observation of a board has.
    pub rows: usize,
}

const REWARDS: [(&str, Reward); 4] = [
    ("lines", Reward::Lines),
    ("score", Reward::Score),
    ("attack", Reward::Attack),
    ("win", Reward::Win),
];
/// In the order of [`Part`]. The last three are for whole moves only.
const PARTS: [(&str, Part); 6] = [
    ("board", Part::Board),
    ("queue", Part::Queue),
    ("status", Part::Status),
    ("action_mask", Part::Mask),
    ("features", Part::Features),
    ("afterstates", Part::Afterstates),
];

impl Part {
    pub fn name(self) -> &'static str {
        PARTS[self as usize].0
    }
}

impl Task {
    pub fn read(given_rules: &OwnedRules, settings: &Argument) -> Result<Self> {
        // Each is false unless it is given.
        let is_set = |key| settings.get(key).given().map_or(Ok(false), |it| it.boolean(key));
        let by_keys = is_set("by_keys")?;
        let is_classic = is_set("classic")?;
        let is_duel = is_set("duel")?;

        let given_rules =
            if is_classic { classic::adapt(given_rules)? } else { given_rules.clone() };
        let rules = OwnedRules::from(given_rules.in_mode());
        let candidates = read_candidates(settings.get("max_candidates"))?;
        let (control, actions) = if is_classic {
            let drops = Drops::new(rules.get());
            let actions = drops.actions();
            (Control::Classic(drops), actions)
        } else if by_keys {
            (Control::Keys, 1 + Button::ALL.len())
        } else {
            (Control::Placements, candidates)
        };
        let rows = if is_classic { rules.get().well().height() } else { rules::rows(rules.get()) };

        let level = settings.get("opponent").given();
        if is_duel && level.is_some() {
            return Err(bad("opponent", "two learners play each other"));
        }
        Ok(Self {
            observe: read_parts(settings.get("observe"), &control)?,
            reward: settings.get("reward").one_of("reward", &REWARDS)?,
            garbage: read_garbage(settings.get("garbage"))?,
            learners: if is_duel { 2 } else { 1 },
            opponent: level.map(|level| moves::read_level("opponent", level)).transpose()?,
            max_steps: read_max_steps(settings.get("max_episode_steps"))?,
            rows: rows as usize,
            describer: Describer::new(rules.get()),
            given_rules,
            rules,
            control,
            actions,
        })
    }

    pub fn is_by_keys(&self) -> bool {
        matches!(self.control, Control::Keys)
    }

    pub fn columns(&self) -> usize {
        self.rules.get().well().width() as usize
    }

    /// How many values a part has, for one learner.
    pub fn size(&self, part: Part) -> usize {
        self.shape(part).iter().product()
    }

    /// The shape of a part, for one learner.
    pub fn shape(&self, part: Part) -> Vec<usize> {
        let columns = self.columns();
        match part {
            Part::Board => vec![self.rows, columns],
            Part::Queue => vec![2 + self.rules.get().previews()],
            Part::Status => vec![4],
            Part::Mask => vec![self.actions],
            Part::Features => vec![self.actions, FEATURES.len()],
            Part::Afterstates => vec![self.actions, self.rows, columns],
        }
    }
}

fn read_candidates(count: &Argument) -> Result<usize> {
    match count {
        Argument::Nothing => Ok(256),
        _ => Ok(count.whole("max_candidates", 1, 1024)? as usize),
    }
}

fn read_parts(names: &Argument, control: &Control) -> Result<Vec<Part>> {
    let known = if matches!(control, Control::Keys) { &PARTS[..3] } else { &PARTS };
    let names = match names {
        Argument::List(names) if !names.is_empty() => names,
        _ => return Err(bad("observe", "it must be a list of at least one name")),
    };
    names.iter().map(|name| name.one_of("observe", known)).collect()
}

fn read_garbage(rows: &Argument) -> Result<f64> {
    match *rows {
        Argument::Whole(rows @ 0..=40) => Ok(rows as f64),
        Argument::Number(rows @ 0.0..=40.0) => Ok(rows),
        _ => Err(bad("garbage", "it must be from 0 to 40 rows for each piece")),
    }
}

fn read_max_steps(steps: &Argument) -> Result<usize> {
    match steps {
        // Gymnasium takes -1 for no limit.
        Argument::Nothing | Argument::Whole(-1) => Ok(usize::MAX),
        _ => Ok(steps.whole("max_episode_steps", 1, i64::MAX)?.try_into().unwrap_or(usize::MAX)),
    }
}
