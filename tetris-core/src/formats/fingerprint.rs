//! One number that stands for everything in the rules that can change a game.
//!
//! Each setting has an id of its own and is a list of numbers, of which the zeros are left out.
//! A new setting takes a new id and writes its default as zeros, so no fingerprint changes.
//! Numbers are written in rising order of group, id and position, and a test holds them to it, so
//! no two can collide.

use super::encoder::Encoder;
use super::setting_codes::*;
use super::value::{Coded, goal_numbers};
use crate::board::Well;
use crate::input::Button;
use crate::pieces::{Orientation, PieceDef, PieceSet, Turn};
use crate::randomizer::Deal;
use crate::rules::{Curve, Delays, Gravity, Handling, Rules};
use crate::scoring::{Attack, PerfectClearAttack, Scoring};

impl Rules<'_> {
    /// A number that tells apart rules that play differently, on every platform. The name and
    /// the ghost don't count. It changes between releases only if these rules were corrected.
    ///
    /// ```
    /// # use tetris_core::Rules;
    /// let rules = Rules::GUIDELINE;
    /// assert_eq!(rules.with_ghost(false).fingerprint(), rules.fingerprint());
    /// assert_ne!(rules.with_start_level(5).fingerprint(), rules.fingerprint());
    /// ```
    pub fn fingerprint(&self) -> u64 {
        let write = |to: &mut Encoder<'_>| {
            let mut unless_zero = |entry @ [.., number]: Entry| {
                if number != 0 {
                    entry.into_iter().for_each(|part| to.number(part));
                }
            };
            Settings { to: &mut unless_zero, group: GENERAL }.rules(self);
        };
        Encoder::measure(&write).1
    }

    /// Compares all that the fingerprint stands for. The fingerprint itself is a CRC, so anyone can make
    /// other rules that have it.
    #[cfg(feature = "playthrough")]
    pub(crate) fn plays_like(&self, other: &Rules<'_>) -> bool {
        let entries = |rules: &Rules<'_>| {
            let mut entries = alloc::vec::Vec::new();
            Settings { to: &mut |entry| entries.push(entry), group: GENERAL }.rules(rules);
            entries.retain(|&[.., number]| number != 0);
            entries
        };
        entries(self) == entries(other)
    }
}

const GENERAL: u64 = 0;
const POINTS: u64 = 1;
const ATTACK: u64 = 2;
const PIECE_SET: u64 = 3;
/// In these four, the id is the code of a correction, a button or a spin, so each may grow freely.
const CORRECTIONS: u64 = 4;
const LATER_BUTTONS: u64 = 5;
const LATER_SPIN_POINTS: u64 = 6;
const LATER_SPIN_ATTACK: u64 = 7;
const FIRST_KIND: u64 = 16;

/// How many buttons and spins version 0.1.0 has.
const FIRST_BUTTONS: usize = 9;
const FIRST_SPINS: usize = 3;

/// A group, an id, a position in the setting's list, and the number there.
type Entry = [u64; 4];

/// Writes the settings of one group.
struct Settings<'a> {
    to: &'a mut dyn FnMut(Entry),
    group: u64,
}

impl Settings<'_> {
    fn group(&mut self, group: u64) -> Settings<'_> {
        Settings { to: self.to, group }
    }

    fn number(&mut self, id: u8, position: u64, number: u64) {
        (self.to)([self.group, id.into(), position, number]);
    }

    fn one(&mut self, id: u8, number: impl Into<u64>) {
        self.number(id, 0, number.into());
    }

    fn many(&mut self, id: u8, numbers: impl IntoIterator<Item = u64>) {
        (0..u64::MAX).zip(numbers).for_each(|(position, n)| self.number(id, position, n));
    }

    /// The length goes first, since zeros at the end of a table matter.
    fn table(&mut self, id: u8, entries: &[u32]) {
        self.many(id, [entries.len() as u64].into_iter().chain(entries.iter().map(|&n| n.into())));
    }

    fn rules(&mut self, rules: &Rules<'_>) {
        let Rules {
            name: _,
            well,
            pieces,
            deal,
            previews,
            ghost: _,
            debris,
            tick,
            buttons,
            handling: Handling { das, arr, soft_drop, das_cut, misdrop_guard },
            turn_before_shift,
            button_priority,
            wall_charge,
            charge_in_delays,
            soft_drop_locks,
            early_input,
            gravity,
            opening_delay,
            lock_down,
            delays,
            delays_by_level,
            clear_at_lock,
            clear_beat,
            are_by_row,
            scoring,
            levels,
            start_level,
            goal,
            lock_out,
            clutch,
            attack,
            garbage_cap,
            garbage_after_clears,
            garbage_messiness,
            garbage_travel,
            opener_phase,
            revision: _,
            has_corrected_input: _,
        } = rules;
        self.deal(0, *deal);
        self.one(1, *previews);
        self.one(2, *debris);
        self.one(3, tick.units());
        for &button in Button::ALL.iter().take(FIRST_BUTTONS) {
            self.number(4, button.code().into(), (!buttons.contains(button)).into());
        }
        self.one(5, das.units());
        self.one(6, arr.units());
        self.one(7, *wall_charge);
        self.one(8, *charge_in_delays);
        self.many(9, soft_drop_numbers(*soft_drop));
        self.one(10, *soft_drop_locks);
        self.one(11, early_input_code(*early_input));
        self.gravity(12, gravity);
        self.one(13, opening_delay.units());
        self.many(14, lock_down_numbers(*lock_down));
        self.one(15, delays.lock.units());
        self.one(16, delays.clear.units());
        self.one(17, clear_beat.units());
        self.one(18, delays.entry.units());
        let by_row = are_by_row.iter().map(|delay| delay.units());
        self.many(19, [are_by_row.len() as u64].into_iter().chain(by_row));
        self.many(20, levels_numbers(*levels));
        self.one(21, *start_level);
        self.many(22, goal_numbers(*goal));
        self.one(23, *garbage_cap);
        self.one(24, *garbage_after_clears);
        if *well != Well::STANDARD {
            self.many(25, [well.width(), well.height()].map(|side| side as u64));
        }
        self.many(26, [das_cut.units(), misdrop_guard.units()]);
        let by_level =
            delays_by_level.iter().flat_map(|&(level, Delays { lock, clear, entry })| {
                [level.into(), lock.units(), clear.units(), entry.units()]
            });
        self.many(27, [delays_by_level.len() as u64].into_iter().chain(by_level));
        self.one(28, *garbage_messiness);
        self.one(29, garbage_travel.units());
        self.one(30, *turn_before_shift);
        self.one(31, *button_priority);
        self.one(32, !lock_out);
        self.one(33, *clutch);
        self.one(34, !clear_at_lock);
        self.one(35, *opener_phase);
        self.group(POINTS).scoring(scoring);
        self.group(ATTACK).attack(attack);
        self.group(PIECE_SET).piece_set(pieces);
        for correction in rules.corrections() {
            self.group(CORRECTIONS).one(correction as u8, true);
        }
        // Rules from before a button existed have it off, so here it is "on" that is written.
        for &button in Button::ALL.iter().skip(FIRST_BUTTONS) {
            self.group(LATER_BUTTONS).one(button.code(), buttons.contains(button));
        }
        self.group(LATER_SPIN_POINTS).later_spins(&scoring.lines.0);
        self.group(LATER_SPIN_ATTACK).later_spins(&attack.lines.0);
        for (group, def) in (FIRST_KIND..u64::MAX).zip(pieces.defs) {
            self.group(group).piece(def, pieces.spawn_offset);
        }
    }

    fn first_spins(&mut self, tables: &[&[u32]]) {
        (0..u8::MAX).zip(tables).take(FIRST_SPINS).for_each(|(id, table)| self.table(id, table));
    }

    fn later_spins(&mut self, tables: &[&[u32]]) {
        (0..u8::MAX).zip(tables).skip(FIRST_SPINS).for_each(|(id, table)| self.table(id, table));
    }

    fn deal(&mut self, id: u8, deal: Deal<'_>) {
        let (numbers, kinds): (_, &[_]) = match deal {
            Deal::Bag => ([0, 0], &[]),
            Deal::BagOf(kinds) => ([1, kinds.len() as u64], kinds),
            Deal::Uniform => ([2, 0], &[]),
            Deal::History(tries) => ([3, tries.into()], &[]),
            Deal::Nes => ([4, 0], &[]),
        };
        self.many(id, numbers.into_iter().chain(kinds.iter().map(|kind| kind.code().into())));
    }

    fn gravity(&mut self, id: u8, Gravity(curve): &Gravity<'_>) {
        match *curve {
            Curve::Off => {}
            Curve::Steps(steps) => {
                let pairs = steps.iter().flat_map(|&(level, time)| [level.into(), time.units()]);
                self.many(id, [1, steps.len() as u64].into_iter().chain(pairs));
            }
            Curve::Linear { first, step, fastest } => {
                self.many(id, [2, first.units(), step.units(), fastest.units()]);
            }
        }
    }

    fn scoring(&mut self, scoring: &Scoring<'_>) {
        let Scoring {
            lines,
            perfect,
            perfect_back_to_back,
            back_to_back_percent,
            perfect_clear_keeps_chain,
            perfect_clear_is_difficult,
            combo,
            piece,
            soft_drop,
            hard_drop,
            soft_drop_paid_at_lock,
            nes_soft_drop_points,
            multiplier,
            limit,
        } = *scoring;
        self.first_spins(&lines.0);
        self.table(3, perfect);
        self.table(4, perfect_back_to_back);
        self.many(5, back_to_back_percent.map_or([0, 0], |percent| [1, percent.into()]));
        self.one(6, combo);
        self.one(7, piece);
        self.one(8, soft_drop);
        self.one(9, hard_drop);
        self.one(10, soft_drop_paid_at_lock);
        self.one(11, multiplier_code(multiplier));
        self.one(12, limit);
        self.one(13, perfect_clear_keeps_chain);
        self.one(14, nes_soft_drop_points);
        self.one(15, perfect_clear_is_difficult);
    }

    fn attack(&mut self, attack: &Attack<'_>) {
        let Attack {
            lines,
            combos,
            combo_multiplier,
            back_to_back,
            garbage_bonus,
            chain,
            perfect,
            scale,
        } = *attack;
        self.first_spins(&lines.0);
        self.table(3, combos);
        self.one(4, back_to_back);
        match perfect {
            PerfectClearAttack::Instead(rows) => self.many(5, [0, rows.into()]),
            PerfectClearAttack::Added(rows) => self.many(5, [1, rows.into()]),
        }
        self.one(6, combo_multiplier);
        self.many(7, chain_numbers(chain));
        if scale.0 != scale.1 {
            self.many(8, [scale.0.into(), scale.1.into()]);
        }
        self.one(9, garbage_bonus);
    }

    fn piece_set(&mut self, set: &PieceSet<'_>) {
        let PieceSet { defs, spin_rule, first_drop, spawn_offset: _, well_offset: _, family: _ } =
            *set;
        self.one(0, defs.len() as u64);
        self.one(1, spin_rule_code(spin_rule));
        self.one(2, first_drop);
    }

    fn piece(&mut self, def: &PieceDef<'_>, spawn_offset: i8) {
        let PieceDef { ref shape, kicks, spawn: (x, y), corner_spins, blast, leap: _ } = *def;
        let cell_bit = |(x, y): (i32, i32)| {
            1_u64.wrapping_shl(x.wrapping_add(y.wrapping_mul(8)).cast_unsigned())
        };
        let cells = |facing| shape.cells(facing).fold(0, |mask, cell| mask | cell_bit(cell));
        self.one(0, shape.side().cast_unsigned());
        self.many(1, Orientation::ALL.map(cells));
        self.one(2, shape.turns());
        self.many(3, [x, y.wrapping_add(spawn_offset)].map(signed_byte));
        self.one(4, corner_spins);
        self.many(5, blast.map_or([0, 0], |radius| [1, radius.into()]));
        self.one(6, kicks.centre_column_rule());
        let turns = Orientation::ALL.into_iter().flat_map(|from| Turn::ALL.map(|to| (from, to)));
        for (id, (from, turn)) in (7..u8::MAX).zip(turns) {
            let tests = kicks.tests(from, turn);
            let offsets = tests.iter().flat_map(|&(dx, dy)| [dx, dy].map(signed_byte));
            let upgrades = kicks.upgrades(from, turn).into();
            self.many(id, [tests.len() as u64, upgrades].into_iter().chain(offsets));
        }
    }
}

fn signed_byte(value: i8) -> u64 {
    value.cast_unsigned().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::Span;

    fn entries(write: impl FnOnce(&mut Settings<'_>)) -> Vec<Entry> {
        let mut entries = Vec::new();
        write(&mut Settings { to: &mut |entry| entries.push(entry), group: GENERAL });
        entries
    }

    #[test]
    fn no_two_numbers_share_a_group_an_id_and_a_position() {
        for preset in Rules::PRESETS {
            let entries = entries(|to| to.rules(&preset.with_repeat(Span::ZERO, Span::ZERO)));
            assert!(entries.is_sorted_by(|a, b| a[..3] < b[..3]), "{}", preset.name);
        }
    }

    #[test]
    fn a_fourth_spin_leaves_the_id_of_perfect_clears_alone() {
        let tables: [&[u32]; 4] = [&[], &[], &[], &[7]];
        let ids = entries(|to| to.first_spins(&tables)).into_iter().map(|[_, id, ..]| id);
        assert!(ids.eq([0, 1, 2]));
        let later = entries(|to| to.group(LATER_SPIN_POINTS).later_spins(&tables));
        assert_eq!(later, [[6, 3, 0, 1], [6, 3, 1, 7]]);
    }

    #[test]
    fn a_spin_has_its_table_at_its_code() {
        assert!(crate::Spin::ALL.iter().all(|&spin| usize::from(spin.code()) == spin as usize));
    }
}
