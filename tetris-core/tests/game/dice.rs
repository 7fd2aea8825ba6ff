//! Rules, piece sets and input made from any bytes. The `step` fuzz target and the test of the
//! idle tick share this file.

use tetris_core::{
    Attack, Button, Deal, EarlyInput, Goal, Gravity, Input, Kicks, Kind, Levels, LockDown,
    Multiplier, Orientation, PerfectClearAttack, PieceDef, PieceSet, Rules, Scoring, Shape,
    SoftDrop, Span, Spin, SpinRule, Turn,
};

const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
const NUMBERS: [u32; 10] = [1, 0, 2, 3, 10, 20, 99, 998, u32::MAX - 1, u32::MAX];
const TABLES: [&[u32]; 4] = [&[], &[0, 1, 2, 3, 4, 5], &[7], &[u32::MAX]];
const SPANS: [Span; 8] = [
    Span::ZERO,
    Span::micros(1),
    Span::millis(1),
    Span::frames(1),
    Span::millis(75),
    Span::millis(500),
    Span::seconds(1),
    Span::seconds(u32::MAX),
];

/// Reads choices from bytes. Once they run out, every choice is the first.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.byte()) % choices.len()]
    }

    fn flag(&mut self) -> bool {
        self.byte() % 2 == 1
    }

    fn span(&mut self) -> Span {
        self.pick(&SPANS)
    }

    fn number(&mut self) -> u32 {
        self.pick(&NUMBERS)
    }

    /// Works the keys for one tick, and gives the rows of garbage that arrive in it.
    pub fn work(&mut self, keys: &mut Input) -> u32 {
        let (button, action) = (self.pick(Button::ALL), self.byte());
        match action {
            0..96 => {}
            96..160 => keys.tap(button),
            160..224 => keys.set(button, !keys.is_held(button)),
            224..254 => [button, self.pick(Button::ALL)].into_iter().for_each(|b| keys.tap(b)),
            254.. => return self.number(),
        }
        0
    }

    fn picture(&mut self) -> String {
        let (width, height) = (self.byte() % 5 + 1, self.byte() % 5 + 1);
        let row =
            |bits: u8| (0..width).map(|x| if bits >> x & 1 == 1 { '#' } else { '.' }).collect();
        (0..height).map(|y| row(self.byte() | u8::from(y == 0))).collect::<Vec<String>>().join("/")
    }

    fn shape(&mut self) -> Shape {
        match self.pick(&[0, 0, 1, 2, 4]) {
            0 => Shape::from_picture(&self.picture()),
            states => Shape::from_states(
                &(0..states).map(|_| self.picture()).collect::<Vec<_>>().join(":"),
            ),
        }
        .unwrap()
    }

    fn kicks(&mut self) -> Kicks {
        let mut kicks = Kicks::NONE.with_centre_column_rule(self.flag());
        let offsets = [0, 0, 1, -1, 2, -2, 8, -8];
        for (from, turn) in Orientation::ALL.into_iter().flat_map(|o| Turn::ALL.map(|t| (o, t))) {
            let count = self.byte() % 4;
            let tests: Vec<_> =
                (0..count).map(|_| (self.pick(&offsets), self.pick(&offsets))).collect();
            kicks = kicks.with_tests(from, turn, &tests).unwrap();
            kicks = kicks.with_upgrade(from, turn, 1).unwrap_or(kicks);
        }
        kicks
    }

    fn def<'a>(&mut self, kicks: &'a Kicks) -> PieceDef<'a> {
        let def = PieceDef::new(self.shape()).with_kicks(kicks);
        let def = def.with_corner_spins().unwrap_or(def);
        let def = def.with_blast(self.byte() % 6).unwrap_or(def);
        def.with_spawn(i32::from(self.byte() % 32) - 2, (self.byte() % 40).into()).unwrap_or(def)
    }

    fn scoring(&mut self) -> Scoring<'static> {
        let multipliers = [Multiplier::One, Multiplier::Level, Multiplier::NewLevelPlusOne];
        SPINS
            .into_iter()
            .fold(Scoring::NONE, |table, spin| table.with_lines(spin, self.pick(&TABLES)))
            .with_perfect_clears(self.pick(&TABLES), self.pick(&TABLES))
            .with_back_to_back_percent(Some(self.number()).filter(|_| self.flag()))
            .with_combo(self.number())
            .with_piece(self.number())
            .with_soft_drop(self.number())
            .with_hard_drop(self.number())
            .with_soft_drop_paid_at_lock(self.flag())
            .with_multiplier(self.pick(&multipliers))
            .with_limit(self.pick(&[u64::MAX, u64::MAX, 1000, 0]))
    }

    fn attack(&mut self) -> Attack<'static> {
        let rows = self.number();
        let perfect = [PerfectClearAttack::Added(rows), PerfectClearAttack::Instead(rows)];
        SPINS
            .into_iter()
            .fold(Attack::GUIDELINE, |table, spin| table.with_lines(spin, self.pick(&TABLES)))
            .with_combos(self.pick(&TABLES))
            .with_back_to_back(self.number())
            .with_perfect_clear(self.pick(&perfect))
    }

    /// Changes one setting. A value that is refused leaves the rules as they were.
    fn change<'a>(&mut self, rules: Rules<'a>) -> Rules<'a> {
        use {EarlyInput::*, Levels::*, LockDown::*, SoftDrop::*};
        let (span, number, flag) = (self.span(), self.number(), self.flag());
        let changed = match self.byte() % 28 {
            0 => rules.with_previews(usize::from(self.byte() % 8)),
            1 => rules.with_debris(number),
            2 => rules.with_tick(span),
            3 => Ok(rules.with_button(self.pick(Button::ALL), flag)),
            4 => Ok(rules.with_repeat(span, self.span())),
            5 => Ok(rules.with_wall_charge(flag)),
            6 => Ok(rules.with_charge_in_delays(flag)),
            7 => rules.with_soft_drop(self.pick(&[
                Times(number),
                Every(span),
                Instant,
                Exclusive(span),
                Repeat { delay: span, interval: SPANS[number as usize % SPANS.len()] },
            ])),
            8 => Ok(rules.with_soft_drop_lock(flag)),
            9 => Ok(rules.with_early_input(self.pick(&[Ignored, Buffered, Held]))),
            10 => Ok(rules.with_gravity(Gravity::linear(span, self.span(), self.span()))),
            11 => Ok(rules.with_gravity(self.pick(&[Gravity::OFF, Gravity::GUIDELINE]))),
            12 => Ok(rules.with_opening_delay(span)),
            13 => {
                let modes = [Extended(number as u8), Infinite, Classic, OnBlockedFall, Never];
                Ok(rules.with_lock_down(self.pick(&modes)))
            }
            14 => Ok(rules.with_lock_delay(span)),
            15 => Ok(rules.with_clear_delay(span)),
            16 => Ok(rules.with_clear_beat(span)),
            17 => Ok(rules.with_entry_delay(span)),
            18 => Ok(rules.with_entry_delay_by_row(&SPANS[..usize::from(self.byte() % 9)])),
            19 => Ok(rules.with_scoring(self.scoring())),
            20 => rules.with_levels(self.pick(&[
                Fixed,
                EveryLines(number),
                EveryPiece,
                CatchUp,
                Sections,
            ])),
            21 => Ok(rules.with_start_level(number)),
            22 => rules.with_goal(self.pick(&[Goal::Lines(number), Goal::Time(span)])),
            23 => Ok(rules.with_attack(self.attack())),
            24 => rules.with_garbage_cap(number),
            25 => Ok(rules.with_garbage_after_clears(flag)),
            26 => Ok(rules.with_ghost(flag)),
            _ => {
                let bars = Deal::BagOf(&[Kind::I, Kind::I, Kind::O]);
                let history = Deal::History(number as u8);
                rules.with_deal(self.pick(&[Deal::Bag, bars, Deal::Uniform, history, Deal::Nes]))
            }
        };
        changed.unwrap_or(rules)
    }

    /// Calls `play` with a preset, perhaps with other settings and with made-up pieces.
    pub fn with_rules<T>(&mut self, play: impl FnOnce(&Rules<'_>, &mut Self) -> T) -> T {
        let mut rules = self.pick(Rules::PRESETS);
        for _ in 0..self.pick(&[0, 2, 8, 24]) {
            rules = self.change(rules);
        }
        let kicks: Vec<_> = (0..self.pick(&[0, 0, 0, 1, 2, 4])).map(|_| self.kicks()).collect();
        let defs: Vec<_> = kicks.iter().map(|kicks| self.def(kicks)).collect();
        if let Ok(set) = PieceSet::new(&defs) {
            let spin_rule = self.pick(&[SpinRule::Off, SpinRule::TSpins, SpinRule::AllSpin]);
            let set = set.with_spin_rule(spin_rule).with_first_drop(self.flag());
            let set = set.with_spawn_offset(self.pick(&[0, 1, -5])).unwrap_or(set);
            rules = rules.with_pieces(set).with_deal(Deal::Bag).unwrap();
        }
        play(&rules, self)
    }
}
