use super::gravity::Fall;
use super::lock_down::LockTimer;
use super::soft_drop::SoftDropPoints;
use crate::board::Board;
use crate::game::phase::GameOver;
use crate::moves::Spin;
use crate::pieces::{Piece, PieceSet};

/// The piece that the player has, with what each rule remembers of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Active {
    pub piece: Piece,
    /// How many rows it can fall. This follows from the board, and spares most ticks the look.
    pub room: u8,
    /// The signature of the shape that `room` was measured for. A caller may pass other rules at any
    /// tick, and this is how it shows.
    pub shape: u64,
    /// What its last move earned.
    pub spin: Spin,
    pub fall: Fall,
    pub lock_timer: LockTimer,
    pub soft_drop: SoftDropPoints,
}

impl Active {
    /// Whether `room` holds for this set.
    #[inline]
    pub fn is_measured(&self, set: &PieceSet<'_>) -> bool {
        let def = set.get(self.piece.kind());
        def.is_some_and(|def| def.shape.signature(self.piece.orientation()) == self.shape)
    }

    /// Works out `room` afresh, or why the game cannot go on with this piece.
    pub fn measure(&mut self, set: &PieceSet<'_>, board: &Board) -> Result<(), GameOver> {
        let def = set.get(self.piece.kind()).ok_or(GameOver::UnknownKind)?;
        self.room = board.room_below(def.patch(self.piece)).ok_or(GameOver::BlockOut)? as u8;
        self.shape = def.shape.signature(self.piece.orientation());
        Ok(())
    }

    /// Moves the piece up with a stack that has moved, or down, and says whether it fits there. If
    /// not, nothing changes. It keeps its spin and its place in lock down.
    pub fn carry(&mut self, set: &PieceSet<'_>, board: &Board, rows: i32) -> bool {
        let mut carried = Self { piece: self.piece.moved(0, rows), ..*self };
        carried.lock_timer.lowest = self.lock_timer.lowest.saturating_add(rows as i8);
        carried.measure(set, board).map(|()| *self = carried).is_ok()
    }
}
