//! A beam search through the pieces that a player knows, which can stop and go on at any node.

use alloc::{vec, vec::Vec};

use tetris_core::{Board, Button, Rules, clear_lines, place};

use super::children::{Children, Counted, Parent, Sink};
use super::judge::{Judge, share};
use super::layer::{Layer, Node};
use super::weights::Weights;
use crate::lookahead::Lookahead;
use crate::position::{Move, Position};

/// Fewer children than a board usually has, so that a layer has enough boards for its share of nodes.
const CHILDREN: u32 = 45;
/// More first moves than any position has.
const FIRST_MOVES: usize = 256;
const WIDEST: u32 = 1 << 16;
const DEEPEST: usize = 16;
/// What it costs to have no move, for each move that is then missing.
const DEATH: i32 = -1 << 16;

#[derive(Clone, Debug)]
pub struct Beam {
    children: Children,
    /// The nodes of each depth, the best first. The children of the last are being made.
    layers: Vec<Vec<Node>>,
    /// The board of each node whose children have been made, in the last layer and in the one before.
    boards: Vec<Board>,
    boards_before: Vec<Board>,
    /// How many layers there are to be. If more pieces come, the last is judged by those.
    depth: usize,
    /// How many choices each node of that last layer has had.
    choice_counts: Vec<usize>,
    is_finished: bool,
    /// Nodes that may still be made in all, and how many of those are for the later layers.
    nodes_left: u32,
    nodes_for_later: u32,
}

/// What a search is asked.
pub struct Question<'a> {
    pub position: &'a Position,
    pub weights: Weights,
    pub nodes: u32,
    /// So many lines or rows of attack are worth more than all else.
    pub goal: Option<(Counted, u32)>,
}

impl Beam {
    /// Makes the first moves. `bias` adds to the value of one, or refuses it.
    pub fn new(
        rules: &Rules<'_>,
        question: &Question<'_>,
        bias: &mut dyn FnMut(Move) -> Option<i32>,
    ) -> Self {
        let position = question.position;
        let ahead = Lookahead::new(rules, position);
        let root = Parent {
            index: 0,
            board: position.board,
            standing: ahead.start(),
            to_go: question.goal.map_or(0, |(_, count)| count.min(u16::MAX.into()) as u16),
            earned: 0,
            depth: 0,
        };
        let choices = ahead.choices(rules, &root.board, root.standing);
        let judge = Judge::new(rules, position, question.weights);
        let mut children = Children::new(judge, ahead, question.goal.map(|(counted, _)| counted));
        children.sink = Sink::Layer(Layer::keeping_all(FIRST_MOVES));
        let made = children.add(rules, &root, &choices);

        let mut beam = Self {
            children,
            layers: Vec::new(),
            boards: vec![position.board],
            boards_before: Vec::new(),
            depth: depth_of(rules, position),
            choice_counts: Vec::new(),
            is_finished: false,
            nodes_left: question.nodes.saturating_sub(made),
            nodes_for_later: 0,
        };
        let Sink::Layer(all) = beam.children.finish() else { return beam };
        let mut allowed = Layer::keeping_all(FIRST_MOVES);
        for mut node in all.into_best() {
            let Some(bias) = bias(node.made) else { continue };
            node.earned = node.earned.saturating_add(bias);
            node.value = node.value.saturating_add(bias);
            allowed.offer(node, 0);
        }
        beam.go_on_from(allowed.into_best());
        beam
    }

    /// The same, thought to its end.
    pub fn finished(
        rules: &Rules<'_>,
        question: &Question<'_>,
        bias: &mut dyn FnMut(Move) -> Option<i32>,
    ) -> Self {
        let mut beam = Self::new(rules, question, bias);
        beam.think(rules, u32::MAX);
        beam
    }

    pub fn nodes_left(&self) -> u32 {
        self.nodes_left
    }

    /// Makes about this many more nodes, and says whether the search has ended.
    pub fn think(&mut self, rules: &Rules<'_>, nodes: u32) -> bool {
        let pause_at = self.nodes_left.saturating_sub(nodes);
        while !self.is_finished {
            let has_time = self.boards.is_empty() || self.nodes_left > self.nodes_for_later;
            match self.next_parent(rules).filter(|_| has_time) {
                Some(parent) => self.expand(rules, &parent),
                None => self.end_layer(),
            }
            if pause_at > 0 && self.nodes_left <= pause_at {
                break;
            }
        }
        self.is_finished
    }

    /// The moves to the best position so far.
    pub fn line(&self) -> Vec<Move> {
        self.line_to(self.layers.len(), 0)
    }

    /// The value of that position, less a penalty if every line of play loses.
    pub fn value(&self) -> Option<i32> {
        let best = self.layers.last()?.first()?;
        let has_lost = self.nodes_left > 0 && self.layers.len() < self.depth && !self.has_won();
        let missing = if has_lost { self.depth - self.layers.len() } else { 0 };
        Some(best.value.saturating_add(DEATH * missing as i32))
    }

    /// Up to so many first moves, by how long they have stayed in the beam, and how high in it.
    pub fn first_moves(&self, count: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        for depth in (1..=self.layers.len()).rev() {
            for index in 0..self.layers[depth - 1].len() {
                let first = self.line_to(depth, index)[0];
                if moves.len() == count {
                    return moves;
                } else if !moves.contains(&first) {
                    moves.push(first);
                }
            }
        }
        moves
    }

    fn line_to(&self, depth: usize, mut index: usize) -> Vec<Move> {
        let mut line = Vec::new();
        for layer in self.layers[..depth].iter().rev() {
            line.push(layer[index].made);
            index = layer[index].parent as usize;
        }
        line.reverse();
        line
    }

    /// Whether it has looked as far as the last known piece, and has not met its goal.
    #[cfg(feature = "analysis")]
    pub fn has_failed(&self) -> bool {
        !self.has_won() && self.layers.len() < DEEPEST
    }

    fn has_won(&self) -> bool {
        let best = self.layers.last().and_then(|layer| layer.first());
        self.children.has_goal() && best.is_some_and(|best| best.to_go == 0)
    }

    fn is_guessing(&self) -> bool {
        self.layers.len() == self.depth
    }

    /// Takes these as the next layer, and gets ready for their children.
    fn go_on_from(&mut self, nodes: Vec<Node>) {
        // If every line of play ends here, the best of the layer before has to do.
        self.is_finished = nodes.is_empty();
        if self.is_finished {
            return;
        }
        self.layers.push(nodes);
        self.boards_before = core::mem::take(&mut self.boards);

        let guesses = !self.children.ahead.position.unseen.is_empty();
        let layers_left = (self.depth + usize::from(guesses) - self.layers.len()) as u32;
        self.is_finished = layers_left == 0 || self.nodes_left == 0 || self.has_won();
        if self.is_finished {
            return;
        }
        self.nodes_for_later = self.nodes_left - self.nodes_left / layers_left;
        if !self.is_guessing() {
            let next_share = self.nodes_left / layers_left;
            let width = if layers_left > 1 { next_share / CHILDREN } else { 1 };
            self.children.sink = Sink::Layer(Layer::new(width.clamp(1, WIDEST) as usize));
        }
    }

    fn next_parent(&self, rules: &Rules<'_>) -> Option<Parent> {
        let index = self.boards.len();
        let node = self.layers.last()?.get(index)?;
        let before = &self.boards_before[node.parent as usize];
        let placed = place(rules.pieces(), before, node.made.placement.piece()).ok()?;
        // A good board on the way counts too, since garbage may come at any time.
        let kept = share(node.value - node.earned, self.children.judge.weights.on_the_way.into());
        Some(Parent {
            index: index as u32,
            board: clear_lines(&placed).0,
            standing: node.standing,
            to_go: node.to_go,
            earned: node.earned.saturating_add(kept),
            depth: self.layers.len(),
        })
    }

    fn expand(&mut self, rules: &Rules<'_>, parent: &Parent) {
        self.boards.push(parent.board);
        let known = self.children.ahead.choices(rules, &parent.board, parent.standing);
        let mut made = self.children.add(rules, parent, &known);
        if self.is_guessing() {
            self.choice_counts.push(known.iter().flatten().count());
            for index in 0..self.children.ahead.position.unseen.len() {
                let guess = self.children.ahead.guess(rules, parent.standing, index);
                made += self.children.add(rules, parent, &[Some(guess)]);
            }
        }
        self.nodes_left = self.nodes_left.saturating_sub(made.max(1));
    }

    fn end_layer(&mut self) {
        match self.children.finish() {
            Sink::Layer(layer) => self.go_on_from(layer.into_best()),
            Sink::Bests(bests) => self.end_guessing(&bests),
        }
    }

    /// Judges each node of the last layer by the mean, over the kinds that may come, of the best that
    /// the player can then do. Only the best node stays.
    fn end_guessing(&mut self, mut bests: &[i32]) {
        self.is_finished = true;
        let guesses = self.children.ahead.position.unseen.len();
        let Some(layer) = self.layers.last_mut() else { return };
        let mut best: Option<(usize, i32)> = None;
        for (index, &known) in self.choice_counts.iter().enumerate() {
            let (own, rest) = bests.split_at(known + guesses);
            bests = rest;
            let mut at_least = layer[index].earned.saturating_add(DEATH);
            for &value in &own[..known] {
                at_least = at_least.max(value);
            }
            let sum: i64 = own[known..].iter().map(|&value| i64::from(value.max(at_least))).sum();
            let mean = (sum / guesses as i64) as i32;
            if best.is_none_or(|(_, best)| mean > best) {
                best = Some((index, mean));
            }
        }
        if let Some((index, value)) = best {
            layer[index].value = value;
            layer[..=index].rotate_right(1);
        }
    }
}

/// How many moves can be made with a full choice of known pieces.
fn depth_of(rules: &Rules<'_>, position: &Position) -> usize {
    let known = position.queue.len() + usize::from(position.held.is_some());
    let depth = if position.unseen.is_empty() {
        known
    } else if rules.allows(Button::Hold) {
        known.saturating_sub(1)
    } else {
        position.queue.len()
    };
    depth.clamp(1, DEEPEST)
}
