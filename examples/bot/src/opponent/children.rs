//! Making and judging the positions that one more piece leads to, a batch at a time.

use alloc::vec::Vec;

use tetris_core::{
    Board, Kind, Orientation, Piece, Placement, Rows, Rules, Spin, accelerated, clear_lines, place,
    placements,
};

use super::judge::{Judge, Outlook};
use super::lanes::{Boards, Ground, LANES, Lanes, Stamp};
use super::layer::{Layer, Node};
use crate::lookahead::{Choice, Lookahead, Standing, locks_out, skyline};
use crate::position::Move;

/// What it is worth to meet the goal.
const SUCCESS: i32 = 1 << 24;

/// What a search counts towards its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "analysis"), expect(dead_code, reason = "only a hint has a goal"))]
pub enum Counted {
    Lines,
    Attack,
}

/// A position whose children are to be made.
#[derive(Clone, Copy, Debug)]
pub struct Parent {
    pub index: u32,
    pub board: Board,
    pub standing: Standing,
    pub to_go: u16,
    pub earned: i32,
    pub depth: usize,
}

/// Where the children go once they are judged.
#[derive(Clone, Debug)]
pub enum Sink {
    Layer(Layer),
    /// Only the value of the best child of each choice, in the order in which they were added.
    Bests(Vec<i32>),
}

/// What children have in common. All of one choice that clear nothing are one family.
#[derive(Clone, Copy, Debug)]
struct Family {
    parent: u32,
    hold: bool,
    standing: Standing,
    to_go: u16,
    earned: i32,
    outlook: Outlook,
    /// Its place in [`Sink::Bests`].
    choice: usize,
}

#[derive(Clone, Debug)]
pub struct Children {
    pub judge: Judge,
    pub ahead: Lookahead,
    pub sink: Sink,
    counted: Option<Counted>,
    /// By kind and orientation, each made when it is first needed.
    stamps: Vec<Option<[Stamp; 4]>>,
    families: Vec<Family>,
    batch: Batch,
}

/// The children that have yet to be judged.
#[derive(Clone, Debug)]
struct Batch {
    len: usize,
    boards: Boards,
    placements: Lanes<Placement>,
    families: Lanes<usize>,
    earned: Lanes<i32>,
    /// The three parts of each [`Outlook`].
    outlooks: Lanes<i32>,
    raised: Lanes<i32>,
    slot_shares: Lanes<i32>,
}

impl Children {
    pub fn new(judge: Judge, ahead: Lookahead, counted: Option<Counted>) -> Self {
        let batch = Batch {
            len: 0,
            boards: Boards::WALLS,
            placements: [Placement::new(Piece::new(Kind::I, Orientation::North, 0, 0)); LANES],
            families: [0; LANES],
            earned: [0; LANES],
            outlooks: [0; LANES],
            raised: [0; LANES],
            slot_shares: [0; LANES],
        };
        let sink = Sink::Bests(Vec::new());
        Self { judge, ahead, sink, counted, stamps: Vec::new(), families: Vec::new(), batch }
    }

    pub fn has_goal(&self) -> bool {
        self.counted.is_some()
    }

    /// Adds each move of these pieces that does not lose at once, and gives how many there are.
    #[inline(never)]
    pub fn add(&mut self, rules: &Rules<'_>, parent: &Parent, choices: &[Option<Choice>]) -> u32 {
        accelerated(
            #[inline(always)]
            || {
                let ground = Ground::new(self.judge.window, &parent.board);
                let mut made = 0;
                for choice in choices.iter().flatten() {
                    made += self.add_choice(rules, parent, &ground, choice);
                }
                made
            },
        )
    }

    #[inline(always)]
    fn add_choice(
        &mut self,
        rules: &Rules<'_>,
        parent: &Parent,
        ground: &Ground,
        choice: &Choice,
    ) -> u32 {
        let set = rules.pieces();
        let stamps = self.stamps_of(rules, choice.kind);
        let is_bomb = set.get(choice.kind).is_some_and(|def| def.blast().is_some());
        let skyline = skyline(rules, parent.standing);
        let landing_weight = i32::from(self.judge.weights.landing_height);
        let quiet_index = self.families.len();
        let quiet = self.quiet_family(rules, parent, choice);
        self.families.push(quiet);

        let found = placements(set, &parent.board, choice.search);
        for placement in &found {
            if self.batch.len == LANES {
                self.flush();
            }
            let piece = placement.piece();
            let stamp = &stamps[piece.orientation() as usize];
            let bottom = stamp.bottom_of(piece);
            let landing = landing_weight * (2 * bottom + stamp.height - 1);
            let is_plain = !is_bomb && bottom < skyline;
            if is_plain && self.batch.boards.stamp(self.batch.len, ground, stamp, piece) {
                self.batch.push(placement, quiet_index, &quiet, landing);
            } else {
                self.add_in_full(rules, parent, (choice, quiet.choice), placement, landing);
            }
        }
        found.len() as u32
    }

    fn stamps_of(&mut self, rules: &Rules<'_>, kind: Kind) -> [Stamp; 4] {
        if self.stamps.len() <= kind.index() {
            self.stamps.resize(kind.index() + 1, None);
        }
        let make = || Orientation::ALL.map(|facing| Stamp::new(rules.pieces(), kind, facing));
        *self.stamps[kind.index()].get_or_insert_with(make)
    }

    fn quiet_family(&mut self, rules: &Rules<'_>, parent: &Parent, choice: &Choice) -> Family {
        let mut standing = choice.standing;
        standing.lock(rules, Spin::None, Rows::default(), &parent.board);
        let mut place_in_sink = 0;
        if let Sink::Bests(bests) = &mut self.sink {
            place_in_sink = bests.len();
            bests.push(i32::MIN);
        }
        Family {
            parent: parent.index,
            hold: choice.hold,
            standing,
            to_go: parent.to_go,
            earned: parent.earned.saturating_add(self.judge.quiet_move(choice.kind)),
            outlook: self.judge.outlook(rules, &self.ahead, standing),
            choice: place_in_sink,
        }
    }

    /// Lets the library make the board, for the few moves that do more than add a piece.
    #[inline(never)]
    fn add_in_full(
        &mut self,
        rules: &Rules<'_>,
        parent: &Parent,
        (choice, place_in_sink): (&Choice, usize),
        placement: Placement,
        landing: i32,
    ) {
        let Ok(placed) = place(rules.pieces(), &parent.board, placement.piece()) else { return };
        let (after, cleared) = clear_lines(&placed);
        if locks_out(rules, parent.standing, placement.piece(), cleared) {
            return;
        }
        let mut standing = choice.standing;
        let (clear, attack) = standing.lock(rules, placement.spin(), cleared, &after);
        let done = match self.counted {
            Some(Counted::Lines) => clear.lines(),
            Some(Counted::Attack) => attack,
            None => 0,
        };
        let to_go = parent.to_go.saturating_sub(done.try_into().unwrap_or(u16::MAX));
        let mut earned =
            self.judge.any_move(rules, (placement, cleared), (clear, attack), parent.depth);
        if parent.to_go > 0 && to_go == 0 {
            earned += SUCCESS;
        }
        let family = Family {
            parent: parent.index,
            hold: choice.hold,
            standing,
            to_go,
            earned: parent.earned.saturating_add(earned),
            outlook: self.judge.outlook(rules, &self.ahead, standing),
            choice: place_in_sink,
        };
        self.batch.boards.set(self.batch.len, self.judge.window, &after);
        self.batch.push(placement, self.families.len(), &family, landing);
        self.families.push(family);
    }

    /// Judges the children that are left, and gives all.
    pub fn finish(&mut self) -> Sink {
        self.flush();
        self.families.clear();
        core::mem::replace(&mut self.sink, Sink::Bests(Vec::new()))
    }

    #[inline(never)]
    fn flush(&mut self) {
        let batch = &mut self.batch;
        let len = core::mem::take(&mut batch.len).min(LANES);
        let (values, hashes) =
            self.judge.boards(&mut batch.boards, &batch.raised, &batch.slot_shares);
        for lane in 0..len {
            let earned = batch.earned[lane];
            let value = earned.saturating_add(batch.outlooks[lane] + values[lane]);
            match &mut self.sink {
                Sink::Layer(layer) if value <= layer.bar => {}
                Sink::Layer(layer) => {
                    let Family { parent, hold, standing, to_go, .. } =
                        self.families[batch.families[lane]];
                    let made = Move { hold, placement: batch.placements[lane] };
                    layer
                        .offer(Node { parent, made, standing, to_go, earned, value }, hashes[lane]);
                }
                Sink::Bests(bests) => {
                    let best = &mut bests[self.families[batch.families[lane]].choice];
                    *best = value.max(*best);
                }
            }
        }
    }
}

impl Batch {
    /// Completes the lane whose board has been made.
    #[inline(always)]
    fn push(&mut self, placement: Placement, family_index: usize, family: &Family, landing: i32) {
        let lane = self.len % LANES;
        self.placements[lane] = placement;
        self.families[lane] = family_index;
        self.earned[lane] = family.earned.saturating_add(landing);
        self.outlooks[lane] = family.outlook.value;
        self.raised[lane] = family.outlook.raised;
        self.slot_shares[lane] = family.outlook.slot_share;
        self.len += 1;
    }
}
