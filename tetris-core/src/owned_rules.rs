//! Rules together with the tables that they borrow.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use self_cell::self_cell;

use crate::error::RulesError;
use crate::game::Game;
use crate::modes::{Mode, Puzzle, ReadyMode, Setup};
use crate::pieces::{Kicks, Kind, PieceDef, PieceSet};
use crate::randomizer::Deal;
use crate::rules::{Curve, Delays, Gravity, Rules};
use crate::scoring::{Attack, LineTable, Scoring};
use crate::time::Span;

/// [`Rules`] that own their tables, so that a struct can keep rules which were made at run time. A
/// clone shares the tables.
///
/// They are read from a [rules file](crate::manual::rules_file), and print as one. The format `{:#}`
/// writes every setting, and not only those that differ from the preset. With `serde` they are a map
/// with the keys of that file.
///
/// That file may also [name a mode or set a puzzle](crate::manual::trainers), which every playthrough,
/// match and verifier of these rules then plays.
///
/// ```
/// use tetris_core::{OwnedRules, Rules, Span};
///
/// let text = "preset = \"modern\"\nlock_delay = \"300ms\"\n";
/// let owned: OwnedRules = text.parse()?;
/// assert_eq!(*owned.get(), Rules::MODERN.with_lock_delay(Span::millis(300)));
/// assert_eq!(OwnedRules::from(owned.get()).to_string(), text);
/// # Ok::<(), tetris_core::RulesFileError>(())
/// ```
#[derive(Clone)]
pub struct OwnedRules {
    cell: Arc<Cell>,
    pub(crate) setup: Option<Arc<Setup>>,
}

self_cell!(
    struct Cell {
        owner: Tables,
        #[covariant]
        dependent: Rules,
    }
);

type PieceDefs<'a> = Vec<PieceDef<'a>>;

self_cell!(
    struct Pieces {
        owner: Vec<Kicks>,
        #[covariant]
        dependent: PieceDefs,
    }
);

struct Tables {
    name: String,
    pieces: Pieces,
    bag: Vec<Kind>,
    gravity: Vec<(u32, Span)>,
    delays_by_level: Vec<(u32, Delays)>,
    are_by_row: Vec<Span>,
    points: [Vec<u32>; 3],
    perfect_clears: [Vec<u32>; 2],
    attack: [Vec<u32>; 3],
    combos: Vec<u32>,
}

impl Tables {
    fn of(rules: &Rules<'_>) -> Self {
        let defs = rules.pieces.defs;
        Self {
            name: rules.name.into(),
            pieces: Pieces::new(defs.iter().map(|def| *def.kicks).collect(), |kicks| {
                defs.iter().zip(kicks).map(|(&def, kicks)| PieceDef { kicks, ..def }).collect()
            }),
            bag: if let Deal::BagOf(kinds) = rules.deal { kinds.into() } else { Vec::new() },
            gravity: if let Curve::Steps(steps) = rules.gravity.0 {
                steps.into()
            } else {
                Vec::new()
            },
            delays_by_level: rules.delays_by_level.into(),
            are_by_row: rules.are_by_row.into(),
            points: rules.scoring.lines.0.map(Vec::from),
            perfect_clears: [rules.scoring.perfect, rules.scoring.perfect_back_to_back]
                .map(Vec::from),
            attack: rules.attack.lines.0.map(Vec::from),
            combos: rules.attack.combos.into(),
        }
    }

    /// The rules that these tables were copied from, with the copies in them. A table that is left
    /// out here is a compile error, since it would still borrow from the original.
    fn put_into(&self, rules: &Rules<'_>) -> Rules<'_> {
        let [perfect, perfect_back_to_back] = &self.perfect_clears;
        let curve = match rules.gravity.0 {
            Curve::Off => Curve::Off,
            Curve::Steps(_) => Curve::Steps(&self.gravity),
            Curve::Linear { first, step, fastest } => Curve::Linear { first, step, fastest },
        };
        Rules {
            name: &self.name,
            pieces: PieceSet { defs: self.pieces.borrow_dependent(), ..rules.pieces },
            deal: match rules.deal {
                Deal::Bag => Deal::Bag,
                Deal::BagOf(_) => Deal::BagOf(&self.bag),
                Deal::Uniform => Deal::Uniform,
                Deal::History(tries) => Deal::History(tries),
                Deal::Nes => Deal::Nes,
            },
            gravity: Gravity(curve),
            delays_by_level: &self.delays_by_level,
            are_by_row: &self.are_by_row,
            scoring: Scoring {
                lines: LineTable(self.points.each_ref().map(Vec::as_slice)),
                perfect,
                perfect_back_to_back,
                ..rules.scoring
            },
            attack: Attack {
                lines: LineTable(self.attack.each_ref().map(Vec::as_slice)),
                combos: &self.combos,
                ..rules.attack
            },
            ..*rules
        }
    }
}

impl OwnedRules {
    /// The rules, to pass to any function that takes them. They know nothing of a mode or a puzzle.
    pub fn get(&self) -> &Rules<'_> {
        self.cell.borrow_dependent()
    }

    /// The same, as the mode that they name has changed them.
    pub fn in_mode(&self) -> Rules<'_> {
        let given = *self.get();
        self.mode().and_then(|mode| mode.rules(given).ok()).unwrap_or(given)
    }

    /// The mode that they name, with its settings. With a puzzle it is called `puzzle`.
    pub fn mode(&self) -> Option<&ReadyMode> {
        Some(&self.setup.as_ref()?.mode)
    }

    /// The puzzle that they set.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.setup.as_ref()?.puzzle.as_ref()
    }

    /// Other rules, with the same mode or puzzle.
    ///
    /// ```
    /// # use tetris_core::{OwnedRules, Playthrough};
    /// let dig: OwnedRules = "mode.dig.rows = 18".parse()?;
    /// let faster = dig.with_rules(&dig.get().with_start_level(10))?;
    /// assert_eq!(Playthrough::new(faster, 7).progress().unwrap().goal, Some(18));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the mode or the puzzle does not suit them.
    pub fn with_rules(&self, rules: &Rules<'_>) -> Result<Self, RulesError> {
        self.setup.iter().try_for_each(|setup| setup.check(rules))?;
        Ok(Self { setup: self.setup.clone(), ..rules.into() })
    }

    pub(crate) fn at_revision(&self, revision: u32) -> Self {
        Self { setup: self.setup.clone(), ..self.get().at_revision(revision).into() }
    }

    /// The new game of a seed, under the rules that are in force.
    pub(crate) fn new_game(&self, in_force: &Rules<'_>, seed: u64) -> Game {
        match self.puzzle() {
            Some(puzzle) => puzzle.game(in_force, seed),
            None => Game::new(in_force, seed),
        }
    }
}

/// Copies the tables.
impl From<&Rules<'_>> for OwnedRules {
    fn from(rules: &Rules<'_>) -> Self {
        let cell = Cell::new(Tables::of(rules), |tables| tables.put_into(rules));
        Self { cell: Arc::new(cell), setup: None }
    }
}

/// Copies the tables.
impl From<Rules<'_>> for OwnedRules {
    fn from(rules: Rules<'_>) -> Self {
        Self::from(&rules)
    }
}

impl PartialEq for OwnedRules {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get() && self.setup == other.setup
    }
}

impl Eq for OwnedRules {}

impl fmt::Debug for OwnedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)?;
        self.setup.iter().try_for_each(|setup| write!(f, " with {setup:?}"))
    }
}
