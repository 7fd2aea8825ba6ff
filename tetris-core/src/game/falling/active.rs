use super::gravity::Fall;
use super::lock_down::LockTimer;
use super::soft_drop::SoftDropPoints;
use crate::moves::Spin;
use crate::pieces::Piece;

/// The piece that the player has, with what each rule remembers of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Active {
    pub piece: Piece,
    /// How many rows it can fall. This follows from the board, and spares most ticks the look.
    pub room: u8,
    /// What its last move earned.
    pub spin: Spin,
    pub fall: Fall,
    pub lock_timer: LockTimer,
    pub soft_drop: SoftDropPoints,
}
