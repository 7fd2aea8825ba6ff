//! Rules together with the tables that they borrow.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use self_cell::self_cell;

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
pub struct OwnedRules(Arc<Cell>);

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
    /// The rules, to pass to any function that takes them.
    pub fn get(&self) -> &Rules<'_> {
        self.0.borrow_dependent()
    }
}

/// Copies the tables.
impl From<&Rules<'_>> for OwnedRules {
    fn from(rules: &Rules<'_>) -> Self {
        Self(Arc::new(Cell::new(Tables::of(rules), |tables| tables.put_into(rules))))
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
        self.get() == other.get()
    }
}

impl Eq for OwnedRules {}

impl fmt::Debug for OwnedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
