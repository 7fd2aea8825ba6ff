//! The general search: breadth first, one key at a time, for any piece set and movement.

use heapless::Vec;

use super::query::Movement;
use crate::bits::columns::{Columns, HEIGHT, WIDTH, row_bit};
use crate::board::Board;
use crate::input::Button;
use crate::moves::{Moved, Spin, drop_distance, pressed};
use crate::pieces::{Kind, Orientation, Piece, PieceDef, PieceSet};

/// In the order in which equally short paths are preferred. Turning first keeps clear of the stack.
const KEYS: [Button; 7] = [
    Button::Clockwise,
    Button::CounterClockwise,
    Button::HalfTurn,
    Button::Left,
    Button::Right,
    Button::SonicDrop,
    Button::SoftDrop,
];

/// A position that fits, and the key that first led there, in 15 bits to spare a small stack.
#[derive(Clone, Copy)]
struct Node(u16);

impl Node {
    fn new(orientation: Orientation, left: i32, top: i32, key: usize) -> Self {
        Self((key as u16) << 12 | (top as u16) << 6 | (left as u16) << 2 | orientation as u16)
    }

    fn piece(self, def: &PieceDef<'_>, kind: Kind) -> Piece {
        let orientation = Orientation::wrapping(self.0.into());
        let in_box = def.shape.patch(orientation);
        let (left, top) = (i32::from(self.0 >> 2 & 15), i32::from(self.0 >> 6 & 63));
        Piece::new(kind, orientation, left - in_box.left(), top - in_box.top())
    }

    fn key(self) -> Option<Button> {
        KEYS.get(usize::from(self.0 >> 12)).copied()
    }
}

/// One way to get somewhere, and what a hard drop from there does.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub landing: Piece,
    pub spin: Spin,
    /// The position that it came from, and the key. The start has none.
    pub step: Option<(Piece, Button)>,
}

pub(super) struct Walk<'a> {
    set: &'a PieceSet<'a>,
    def: &'a PieceDef<'a>,
    board: &'a Board,
    kind: Kind,
    movement: Movement,
    seen: [Columns; 4],
    nodes: Vec<Node, { 4 * WIDTH * HEIGHT as usize }>,
}

impl<'a> Walk<'a> {
    pub fn new(
        set: &'a PieceSet<'a>,
        def: &'a PieceDef<'a>,
        board: &'a Board,
        kind: Kind,
        movement: Movement,
    ) -> Self {
        Self { set, def, board, kind, movement, seen: [[0; WIDTH]; 4], nodes: Vec::new() }
    }

    /// Shows `is_goal` every arrival, those with the fewest keys first, until it accepts one.
    pub fn find(
        &mut self,
        start: Piece,
        is_goal: &mut dyn FnMut(Arrival) -> bool,
    ) -> Option<Arrival> {
        let (start, landing, spin) =
            self.settle(Moved::without_spin(start, drop_distance(self.set, self.board, start)?));
        let arrival = Arrival { landing, spin, step: None };
        if is_goal(arrival) {
            return Some(arrival);
        }
        self.remember(start, KEYS.len());

        let mut next = 0;
        while let Some(node) = self.nodes.get(next) {
            let from = node.piece(self.def, self.kind);
            for (index, key) in KEYS.into_iter().enumerate() {
                let Some((piece, landing, spin)) = self.press(from, key) else { continue };
                let arrival = Arrival { landing, spin, step: Some((from, key)) };
                // A known position still matters, for it may be reached with another spin.
                if is_goal(arrival) {
                    return Some(arrival);
                }
                self.remember(piece, index);
            }
            next += 1;
        }
        None
    }

    /// The step by which a position was first reached. Searching for it again saves storing it.
    pub fn step_to(&self, piece: Piece) -> Option<(Piece, Button)> {
        let position = |node: &Node| node.piece(self.def, self.kind);
        let key = self.nodes.iter().find(|node| position(node) == piece)?.key()?;
        let leads_here = |&from: &Piece| self.press(from, key).is_some_and(|(to, ..)| to == piece);
        Some((self.nodes.iter().map(position).find(leads_here)?, key))
    }

    fn remember(&mut self, piece: Piece, key: usize) {
        let patch = self.def.patch(piece);
        let seen = self.seen[piece.orientation() as usize].get_mut(patch.left() as usize);
        if let Some(seen) = seen.filter(|seen| **seen & row_bit(patch.top()) == 0) {
            *seen |= row_bit(patch.top());
            // There is room for every position.
            _ = self.nodes.push(Node::new(piece.orientation(), patch.left(), patch.top(), key));
        }
    }

    /// Where a key takes the piece, where it would then land, and with which spin.
    fn press(&self, piece: Piece, key: Button) -> Option<(Piece, Piece, Spin)> {
        let is_drop = matches!(key, Button::SoftDrop | Button::SonicDrop);
        if is_drop && self.movement != Movement::Free {
            return None;
        }
        pressed(self.set, self.board, piece, key).map(|moved| self.settle(moved))
    }

    fn settle(&self, Moved { piece, spin, room }: Moved) -> (Piece, Piece, Spin) {
        let landing = piece.moved(0, -i32::from(room));
        let piece = if self.movement == Movement::InstantGravity { landing } else { piece };
        (piece, landing, if room == 0 { spin } else { Spin::None })
    }
}
