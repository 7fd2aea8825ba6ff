//! Rules, piece sets, input and edits made from any bytes. The `step` fuzz target and the test of the
//! idle tick share this file.

use tetris_core::*;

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
const DELAYS: [(u32, Delays); 3] = [
    (0, Delays::new(SPANS[4], SPANS[3], SPANS[0])),
    (2, Delays::new(SPANS[0], SPANS[4], SPANS[3])),
    (20, Delays::new(SPANS[7], SPANS[0], SPANS[4])),
];

/// Evaluates one of the arms, each as often as its weight says. The weights are added up here, so a
/// new arm cannot be left out.
macro_rules! one_of {
    ($dice:expr, { $($weight:literal => $arm:expr,)+ }) => {
        'drawn: {
            let (drawn, mut below) = ($dice.byte() % (0 $(+ $weight)+), 0);
            $(
                below += $weight;
                if drawn < below {
                    let value = $arm;
                    break 'drawn value;
                }
            )+
            unreachable!()
        }
    };
}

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

    fn well(&mut self) -> Well {
        Well::new((4 + self.byte() % 7).into(), (4 + self.byte() % 33).into()).unwrap()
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
            .with_nes_soft_drop_points(self.flag())
            .with_perfect_clear_keeps_chain(self.flag())
            .with_multiplier(self.pick(&multipliers))
            .with_limit(self.pick(&[u64::MAX, u64::MAX, 1000, 0]))
    }

    fn attack(&mut self) -> Attack<'static> {
        let rows = self.number();
        let surge = ChainAttack::Surge { after: self.number(), base: rows };
        let perfect = [PerfectClearAttack::Added(rows), PerfectClearAttack::Instead(rows)];
        SPINS
            .into_iter()
            .fold(Attack::GUIDELINE, |table, spin| table.with_lines(spin, self.pick(&TABLES)))
            .with_combos(self.pick(&TABLES))
            .with_back_to_back(self.number())
            .with_combo_multiplier(self.flag())
            .with_chain(self.pick(&[ChainAttack::Flat, ChainAttack::Growing, surge]))
            .with_perfect_clear(self.pick(&perfect))
            .with_scale(self.number(), self.number().max(1))
            .unwrap()
    }

    fn handling(&mut self) -> Handling {
        use SoftDrop::*;
        let (delay, interval, factor) = (self.span(), self.span(), self.number());
        let soft_drops = [
            Times(factor),
            Every(interval),
            Instant,
            Exclusive(interval),
            Repeat { delay, interval },
        ];
        let handling = Rules::GUIDELINE.handling().with_das(self.span()).with_arr(self.span());
        let handling = handling.with_das_cut(self.span()).with_misdrop_guard(self.span());
        handling.with_soft_drop(self.pick(&soft_drops)).unwrap_or(handling)
    }

    /// Mostly one that the well has.
    fn column(&mut self, game: &Game) -> i32 {
        let near = i32::from(self.byte()) % (game.board().width() + 2) - 1;
        self.pick(&[near, near, near, near, near, i32::MIN, 256])
    }

    /// The game's field, or an empty one, with some rows painted over. Half of those are full.
    fn field(&mut self, game: &Game) -> Field {
        let mut field = self.pick(&[*game.field(), Field::EMPTY]);
        for _ in 0..self.byte() % 6 {
            let (y, gaps) =
                (self.byte() % self.pick(&[6, 6, 40]), self.byte() * u8::from(self.flag()));
            let (width, block) =
                (game.board().width(), self.pick(&[Block::Garbage, Block::Piece(Kind::T)]));
            for x in 0..self.pick(&[width, width, width, 10]) {
                _ = field.set(x, y.into(), (gaps >> (x % 8) & 1 == 0).then_some(block));
            }
        }
        field
    }

    /// Any edit, which the game may well refuse.
    pub fn edit(&mut self, rules: &Rules<'_>, game: &Game) -> Edit {
        let (number, flag, kind) =
            (self.number(), self.flag(), Kind::new((self.byte() % 9).into()));
        one_of!(self, {
            2 => {
                let y = i32::from(self.byte() % self.pick(&[8, 24, 42])) - 1;
                Edit::Cell {
                    x: self.column(game),
                    y,
                    block: kind.map(Block::Piece).filter(|_| flag),
                }
            },
            2 => Edit::Field(self.field(game)),
            2 => Edit::ClearRows,
            1 => Edit::RaiseGarbage { rows: number, hole: self.column(game) },
            1 => Edit::QueueGarbage { rows: number, hole: self.column(game) },
            1 => Edit::Level(number),
            1 => Edit::Hold(kind.filter(|_| flag)),
            1 => Edit::Streak(
                Streak::NONE.with_combo(number.checked_sub(1)).with_chain(self.number()),
            ),
            1 => Edit::AddScore(self.pick(&[number.into(), u64::MAX])),
            1 => self.pick(&[Edit::Resume, Edit::Resume, Edit::End(GameOver::LinesCleared)]),
            1 => Edit::Handling(self.handling()),
            1 => Edit::Piece(kind.unwrap()),
            1 => Edit::ResumeWith(kind.unwrap()),
            1 => {
                let kinds = [kind.unwrap(), Kind::I, Kind::J].repeat(3);
                Edit::Queue(Sequence::new(&kinds[..usize::from(self.byte() % 9)]).unwrap())
            },
            1 => Edit::Command(self.byte()),
            2 => {
                let kind =
                    if flag { game.kind_after_hold(rules) } else { game.piece().map(Piece::kind) };
                let (facing, board) = (self.pick(&Orientation::ALL), game.board());
                let above =
                    Piece::new(kind.unwrap_or(Kind::T), facing, self.column(game), board.height());
                let rows = drop_distance(rules.pieces(), board, above).unwrap_or(0);
                Edit::Play { hold: flag, placement: Placement::new(above.moved(0, -rows)) }
            },
        })
    }

    /// Changes one setting. A value that is refused leaves the rules as they were.
    fn change<'a>(&mut self, rules: Rules<'a>) -> Rules<'a> {
        use {EarlyInput::*, Levels::*, LockDown::*};
        let (span, number, flag) = (self.span(), self.number(), self.flag());
        let changed = one_of!(self, {
            1 => rules.with_previews(usize::from(self.byte() % 8)),
            1 => rules.with_debris(number),
            1 => rules.with_tick(span),
            1 => Ok(rules.with_button(self.pick(Button::ALL), flag)),
            1 => Ok(rules.with_repeat(span, self.span())),
            1 => Ok(rules.with_wall_charge(flag)),
            1 => Ok(rules.with_charge_in_delays(flag)),
            1 => Ok(rules.with_handling(self.handling())),
            1 => Ok(rules.with_soft_drop_lock(flag)),
            1 => Ok(rules.with_early_input(self.pick(&[Ignored, Buffered, Held]))),
            1 => Ok(rules.with_gravity(Gravity::linear(span, self.span(), self.span()))),
            1 => Ok(rules.with_gravity(self.pick(&[Gravity::OFF, Gravity::GUIDELINE]))),
            1 => Ok(rules.with_opening_delay(span)),
            1 => {
                let modes = [Extended(number as u8), Infinite, Classic, OnBlockedFall, Never];
                Ok(rules.with_lock_down(self.pick(&modes)))
            },
            1 => Ok(rules.with_lock_delay(span)),
            1 => Ok(rules.with_clear_delay(span)),
            1 => Ok(rules.with_clear_at_lock(flag)),
            1 => Ok(rules.with_clear_beat(span)),
            1 => Ok(rules.with_entry_delay(span)),
            1 => Ok(rules.with_entry_delay_by_row(&SPANS[..usize::from(self.byte() % 9)])),
            1 => Ok(rules.with_scoring(self.scoring())),
            1 => rules.with_levels(self.pick(&[
                Fixed,
                EveryLines(number),
                EveryPiece,
                CatchUp,
                Sections,
                VariableGoal,
            ])),
            1 => Ok(rules.with_start_level(number)),
            1 => rules.with_goal(self.pick(&[Goal::Lines(number), Goal::Time(span)])),
            1 => Ok(rules.with_attack(self.attack())),
            1 => rules.with_garbage_cap(number),
            1 => Ok(rules.with_garbage_after_clears(flag)),
            1 => Ok(rules.with_ghost(flag)),
            2 => rules.with_well(self.well()),
            1 => rules.with_garbage_messiness(number),
            1 => rules.with_delays_by_level(&DELAYS[usize::from(self.byte() % 4)..]),
            1 => Ok(rules.with_turn_before_shift(flag)),
            1 => Ok(rules.with_button_priority(flag)),
            1 => Ok(rules.with_lock_out(flag)),
            1 => Ok(rules.with_clutch(flag)),
            1 => rules.with_garbage_travel(span),
            1 => Ok(rules.with_opener_phase(number as u16)),
            1 => {
                let bars = Deal::BagOf(&[Kind::I, Kind::I, Kind::O]);
                let history = Deal::History(number as u8);
                rules.with_deal(self.pick(&[Deal::Bag, bars, Deal::Uniform, history, Deal::Nes]))
            },
        });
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
            let spin_rule = self.pick(&[
                SpinRule::Off,
                SpinRule::TSpins,
                SpinRule::AllSpin,
                SpinRule::AllSpinPlus,
            ]);
            let set = set.with_spin_rule(spin_rule).with_first_drop(self.flag());
            let set = set.with_spawn_offset(self.pick(&[0, 1, -5])).unwrap_or(set);
            rules = rules.with_pieces(set).with_deal(Deal::Bag).unwrap();
        }
        play(&rules, self)
    }
}
