//! A beam search through the pieces that a player can see, which can stop and go on at any node.

use alloc::{vec, vec::Vec};
use core::mem;

use tetris_core::rand_core::Rng;
use tetris_core::{
    Board, Button, Game, Kind, Movement, Placement, Rules, Search, SpinRule, Xoshiro,
    visit_placements,
};

use super::hands::Move;
use super::judge::{Judge, Standing};
use super::weights::Weights;

/// With fewer known pieces than this, the search ends by trying every kind of the set.
const ENOUGH_PIECES: usize = 4;
/// Fewer children than a board usually has, so that a layer has enough boards for its share of nodes.
const CHILDREN: u32 = 30;
/// How much better than it looks at a glance a board may be. A row of attack is worth about this much.
const GLANCE_ERROR: i32 = 400;
/// What it costs to have no move.
const DEATH: i32 = -1 << 20;

#[derive(Clone, Copy, Debug)]
struct Node {
    board: Board,
    standing: Standing,
    /// The move from the real game that leads here.
    first: Option<Move>,
    /// Where in the queue the piece in play is.
    next: u8,
    /// What the moves so far have earned, and that with the value of the board.
    earned: i32,
    value: i32,
    /// Breaks ties, so that no sorting algorithm has a say.
    serial: u32,
}

impl Node {
    fn rank(&self) -> (i32, u32) {
        (-self.value, self.serial)
    }
}

/// The best nodes of one depth.
#[derive(Clone, Debug, Default)]
struct Layer {
    nodes: Vec<Node>,
    width: usize,
    /// No node of this value or less can be among the best.
    bar: i32,
    /// The hash and the value of a recent node, by a part of that hash.
    seen: Vec<(u32, i32)>,
}

impl Layer {
    fn new(width: usize) -> Self {
        let seen = vec![(0, i32::MIN); (width * 8).next_power_of_two()];
        Self { nodes: Vec::with_capacity(2 * width), width, bar: i32::MIN / 2, seen }
    }

    /// Many orders of moves lead to the same position, and would crowd the others out.
    fn offer(&mut self, node: Node) {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let Standing { held, streak, .. } = node.standing;
        let rest = [held.map_or(32, Kind::index) as u64, streak.chain().into(), node.next.into()];
        let words = node.board.columns().into_iter().chain(rest);
        let hash = words.fold(0, |hash: u64, word| (hash.rotate_left(23) ^ word).wrapping_mul(ODD));
        let (check, slots) = ((hash >> 16) as u32, self.seen.len());
        let seen = &mut self.seen[(hash >> 44) as usize & (slots - 1)];
        if seen.0 == check && seen.1 >= node.value {
            return;
        }
        *seen = (check, node.value);
        self.nodes.push(node);
        if self.nodes.len() == 2 * self.width {
            self.bar = self.nodes.select_nth_unstable_by_key(self.width - 1, Node::rank).1.value;
            self.nodes.truncate(self.width);
        }
    }
}

#[derive(Clone, Debug)]
pub struct Beam {
    judge: Judge,
    movement: Movement,
    /// The piece in play and the previews.
    queue: Vec<Kind>,
    /// The searches for the first move: of the piece where it is, and of the one that hold would bring.
    openings: [Option<Search>; 2],
    /// The nodes whose children are being made, the best first, and how many of them are done.
    parents: Vec<Node>,
    done: usize,
    children: Layer,
    layers_left: u32,
    /// Nodes that may still be made in all, and how many of those are for the later layers.
    nodes_left: u32,
    nodes_for_later: u32,
    made: u32,
    /// Misjudges each first move by up to this much.
    error: (u32, Xoshiro),
}

impl Beam {
    /// Makes the first moves, of which it keeps only those that `can_make` accepts. `None` if there is
    /// no piece to play.
    pub fn new<R>(
        (rules, game): (&Rules<'_>, &Game<R>),
        movement: Movement,
        weights: Weights,
        nodes: u32,
        error: (u32, Xoshiro),
        can_make: &dyn Fn(Move) -> bool,
    ) -> Option<Self> {
        let piece = game.piece()?;
        let queue = Vec::from_iter([piece.kind()].into_iter().chain(game.previews()));
        let pending = game.pending_garbage().min(Board::HEIGHT as u32) as u8;
        let standing = Standing { held: game.held(), streak: game.streak(), pending, risen: 0 };
        let root = Node {
            board: *game.board(),
            standing,
            first: None,
            next: 0,
            earned: 0,
            value: 0,
            serial: 0,
        };
        let mut beam = Self {
            judge: Judge::new(rules, game.board(), movement, weights),
            movement,
            openings: [Some(piece.into()), game.search_after_hold(rules)],
            parents: vec![root],
            done: 0,
            children: Layer::default(),
            layers_left: (queue.len() + usize::from(queue.len() < ENOUGH_PIECES)) as u32,
            queue,
            nodes_left: nodes,
            nodes_for_later: 0,
            made: 0,
            error,
        };
        beam.begin_layer();
        beam.expand(rules, &root, can_make);
        beam.done = 1;
        Some(beam)
    }

    pub fn nodes_left(&self) -> u32 {
        self.nodes_left
    }

    /// Makes about this many more nodes, and says whether the search has ended.
    pub fn think(&mut self, rules: &Rules<'_>, nodes: u32) -> bool {
        let pause_at = self.nodes_left.saturating_sub(nodes);
        while self.layers_left > 0 {
            match self.parents.get(self.done).copied() {
                Some(parent) if self.done == 0 || self.nodes_left > self.nodes_for_later => {
                    self.done += 1;
                    self.expand(rules, &parent, &|_| true);
                    if pause_at > 0 && self.nodes_left <= pause_at {
                        return false;
                    }
                }
                _ => self.end_layer(),
            }
        }
        true
    }

    /// The first move towards the best board so far.
    pub fn best(&self) -> Option<Move> {
        self.parents.first()?.first
    }

    fn begin_layer(&mut self) {
        self.nodes_for_later = self.nodes_left - self.nodes_left / self.layers_left;
        let next_share = self.nodes_left / (self.layers_left - 1).max(1);
        let width = if self.layers_left > 1 { next_share / CHILDREN } else { 1 };
        (self.children, self.done) = (Layer::new(width.clamp(1, 1 << 16) as usize), 0);
    }

    fn end_layer(&mut self) {
        let mut nodes = mem::take(&mut self.children.nodes);
        if nodes.is_empty() {
            // Every line of play ends here, so the best of the layer before has to do.
            self.layers_left = 0;
            return;
        }
        nodes.sort_unstable_by_key(Node::rank);
        nodes.truncate(self.children.width);
        self.parents = nodes;
        self.layers_left = if self.nodes_left == 0 { 0 } else { self.layers_left - 1 };
        if self.layers_left > 0 {
            self.begin_layer();
        }
    }

    fn expand(&mut self, rules: &Rules<'_>, parent: &Node, can_make: &dyn Fn(Move) -> bool) {
        if self.layers_left == 1 && self.queue.len() < ENOUGH_PIECES {
            return self.expect_any_piece(rules, parent);
        }
        let [in_play, behind] =
            [0, 1].map(|n| self.queue.get(usize::from(parent.next) + n).copied());
        let from_hold = parent.standing.held.or(behind).filter(|_| rules.allows(Button::Hold));
        let searches = match parent.first {
            None => self.openings,
            Some(_) => [in_play, from_hold.filter(|&kind| Some(kind) != in_play)].map(|kind| {
                Some(
                    Search::from(kind?)
                        .with_clutch(rules.clutch() && parent.standing.streak.combo().is_some()),
                )
            }),
        };
        let (judge, mut layer, mut error) = (self.judge, mem::take(&mut self.children), self.error);
        let (before, made_before) = (judge.glance(&parent.board), self.made);
        for (hold, search) in [false, true].into_iter().zip(searches) {
            let Some(search) = search else { continue };
            // A piece that has no room to spawn ends the game before it can be held.
            if hold && in_play.is_some() && parent.first.is_some() && self.made == made_before {
                break;
            }
            let held = if hold { in_play } else { parent.standing.held };
            let next = parent.next + 1 + u8::from(hold && parent.standing.held.is_none());
            let standing = Standing { held, ..parent.standing };
            self.each_child(
                rules,
                (&parent.board, standing),
                search,
                #[inline(always)]
                |placement, board, standing, earned, serial| {
                    let mut earned = parent.earned + earned;
                    if parent.first.is_none() && error.0 > 0 {
                        earned += (error.1.next_u32() % error.0) as i32;
                    }
                    // Most moves spoil the board, and a glance shows that.
                    let is_quiet = parent.first.is_some() && standing.streak.combo().is_none();
                    if is_quiet {
                        let after = judge.glance(board);
                        let guess =
                            earned + parent.value - parent.earned + after.value - before.value;
                        if after.slots & !before.slots == 0 && guess + GLANCE_ERROR <= layer.bar {
                            return;
                        }
                    }
                    let value = earned + judge.value(rules, board, &standing, layer.bar - earned);
                    let this_move = Move { hold, placement };
                    if value > layer.bar && can_make(this_move) {
                        let first = parent.first.or(Some(this_move));
                        layer.offer(Node {
                            board: *board,
                            standing,
                            first,
                            next,
                            earned,
                            value,
                            serial,
                        });
                    }
                },
            );
        }
        (self.children, self.error) = (layer, error);
    }

    /// Judges a board by the mean of the best that each kind of piece can do on it.
    fn expect_any_piece(&mut self, rules: &Rules<'_>, parent: &Node) {
        let (judge, kinds) = (self.judge, rules.pieces().kinds());
        let (count, mut sum) = (kinds.len() as i64, 0);
        for kind in kinds {
            let mut best = DEATH;
            self.each_child(
                rules,
                (&parent.board, parent.standing),
                kind.into(),
                #[inline(always)]
                |_, board, standing, earned, _| {
                    best = best.max(earned + judge.value(rules, board, &standing, best - earned));
                },
            );
            sum += i64::from(best);
        }
        let value = parent.earned + (sum / count) as i32;
        self.children.offer(Node { value, ..*parent });
    }

    /// Visits each move that does not lose at once, with what it leaves and earns, and a serial number.
    #[inline(always)]
    fn each_child(
        &mut self,
        rules: &Rules<'_>,
        (board, standing): (&Board, Standing),
        search: Search,
        mut visit: impl FnMut(Placement, &Board, Standing, i32, u32),
    ) {
        let set = rules.pieces();
        let has_spins = set.spin_rule() != SpinRule::Off;
        let search = rules.search(search).with_movement(self.movement).with_spins(has_spins);
        let (judge, nodes_left) = (&self.judge, &mut self.nodes_left);
        let made = &mut self.made;
        visit_placements(
            set,
            board,
            search,
            #[inline(always)]
            |placement, after, cleared| {
                let mut standing = standing;
                (*nodes_left, *made) = (nodes_left.saturating_sub(1), made.wrapping_add(1));
                let skyline = rules.well().height() - i32::from(standing.risen);
                let piece = placement.piece();
                if rules.lock_out()
                    && piece.y() + 4 >= skyline
                    && set.cells(piece).all(|(_, y)| y >= skyline)
                    && (!rules.clutch() || cleared.is_empty())
                {
                    return;
                }
                let earned = judge.earned(rules, (placement, after, cleared), &mut standing);
                visit(placement, after, standing, earned, *made);
            },
        );
    }
}
