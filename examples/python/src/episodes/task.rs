//! What is to be learned.

use tetris_binding::{Result, Value, bad, moves, rules};
use tetris_bot::Level;
use tetris_core::{Board, Button, OwnedRules, spawn};

#[derive(Clone, Copy, PartialEq)]
pub enum Reward {
    Lines,
    Score,
    Attack,
}

/// A part of an observation.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Board,
    Queue,
    Status,
    Mask,
    Features,
}

#[derive(Clone)]
pub struct Task {
    /// With any mode or puzzle that they name.
    pub given_rules: OwnedRules,
    /// As that mode has changed them.
    pub rules: OwnedRules,
    /// Whether an action is a key for one tick, and not a whole move.
    pub by_keys: bool,
    pub actions: usize,
    pub observe: Vec<Part>,
    pub reward: Reward,
    /// Rows for each piece.
    pub garbage: f64,
    pub opponent: Option<Level>,
    pub max_steps: usize,
    /// How many rows an observation of the board has.
    pub rows: usize,
    /// No stack of this height or less is in the way of a new piece.
    pub safe_height: i32,
}

const REWARDS: [(&str, Reward); 3] =
    [("lines", Reward::Lines), ("score", Reward::Score), ("attack", Reward::Attack)];
/// The last two are for whole moves only.
const PARTS: [(&str, Part); 5] = [
    ("board", Part::Board),
    ("queue", Part::Queue),
    ("status", Part::Status),
    ("action_mask", Part::Mask),
    ("features", Part::Features),
];

impl Task {
    pub fn read(given_rules: OwnedRules, settings: &Value) -> Result<Self> {
        let rules = OwnedRules::from(given_rules.in_mode());
        let by_keys = settings.get("by_keys").boolean("by_keys")?;
        let whole = |key, most| settings.get(key).given().map(|it| it.whole(key, 1, most));
        let candidates = whole("max_candidates", 1024).unwrap_or(Ok(256))? as usize;
        let max_steps = whole("max_episode_steps", i64::MAX).unwrap_or(Ok(i64::MAX))?;
        let garbage = match *settings.get("garbage") {
            Value::Whole(rows @ 0..=40) => rows as f64,
            Value::Number(rows @ 0.0..=40.0) => rows,
            _ => return Err(bad("garbage", "it must be from 0 to 40 rows for each piece")),
        };
        let known = &PARTS[..if by_keys { 3 } else { 5 }];
        let observe = match settings.get("observe") {
            Value::List(parts) if !parts.is_empty() => parts.iter(),
            _ => return Err(bad("observe", "it must be a list of at least one name")),
        };
        let level = settings.get("opponent").given();
        let (set, well) = (rules.get().pieces(), rules.get().well());
        let new_pieces = set.kinds().filter_map(|kind| spawn(set, &Board::EMPTY, kind));
        let lowest = new_pieces.flat_map(|piece| set.cells(piece)).map(|(_, y)| y);
        Ok(Self {
            by_keys,
            actions: if by_keys { 1 + Button::ALL.len() } else { candidates },
            observe: observe.map(|it| it.one_of("observe", known)).collect::<Result<_>>()?,
            reward: settings.get("reward").one_of("reward", &REWARDS)?,
            garbage,
            opponent: level.map(|level| moves::read_level("opponent", level)).transpose()?,
            max_steps: max_steps.try_into().unwrap_or(usize::MAX),
            rows: rules::rows(rules.get()) as usize,
            safe_height: lowest.fold(well.height(), i32::min),
            given_rules,
            rules,
        })
    }
}
