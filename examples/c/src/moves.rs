//! Whole moves.

use std::mem::MaybeUninit;
use std::slice;

use tetris_binding::{Argument, bad, moves, pieces, playthrough};
use tetris_bot::Move;
use tetris_core::{Edit, Orientation, Piece, PieceSet, Spin};

use crate::events::Events;
use crate::players::Opponent;
use crate::playthrough::Playthrough;
use crate::pointers::{give, given};
use crate::status::{Result, Status, status};
use crate::versus::Match;

/// Columns count from the left and rows from the bottom, both from 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// A whole move.
#[repr(C)]
#[derive(Default)]
pub struct Placement {
    /// Whether to hold first, and place the piece that comes in.
    pub hold: bool,
    pub kind: i32,
    /// How many quarter turns clockwise from its spawn, from 0 to 3.
    pub orientation: u32,
    /// The lower left corner of the box in which it turns.
    pub x: i32,
    pub y: i32,
    /// 0 for none, 1 for a mini spin and 2 for a full one.
    pub spin: u32,
    /// The cells that it covers. They follow from the rest, and are ignored in an argument.
    pub cell_count: u32,
    pub cells: [Cell; 25],
}

impl Placement {
    fn of(set: &PieceSet<'_>, Move { hold, placement }: Move) -> Self {
        let piece = placement.piece();
        let mut cells = [Cell::default(); 25];
        for (cell, (x, y)) in cells.iter_mut().zip(set.cells(piece)) {
            *cell = Cell { x, y };
        }
        Self {
            hold,
            kind: piece.kind().index() as i32,
            orientation: piece.orientation() as u32,
            x: piece.x(),
            y: piece.y(),
            spin: placement.spin() as u32,
            cell_count: set.cells(piece).len() as u32,
            cells,
        }
    }

    fn read(&self) -> Result<Move> {
        const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
        let within =
            |name, number: i64, least, most| Argument::Whole(number).whole(name, least, most);
        let piece = Piece::new(
            pieces::read_kind(&Argument::Whole(self.kind.into()))?,
            Orientation::ALL[within("orientation", self.orientation.into(), 0, 3)? as usize],
            within("x", self.x.into(), -100, 100)? as i32,
            within("y", self.y.into(), -100, 100)? as i32,
        );
        let spin = SPINS[within("spin", self.spin.into(), 0, 2)? as usize];
        Ok(Move { hold: self.hold, placement: tetris_core::Placement::new(piece).with_spin(spin) })
    }
}

/// Writes a move that a search may not find. The search runs only if both pointers are sound.
fn give_move(
    play: &Playthrough,
    is_found: Option<&mut MaybeUninit<bool>>,
    placement: Option<&mut MaybeUninit<Placement>>,
    search: impl FnOnce() -> Option<Move>,
) -> Result<()> {
    let is_found = given("is_found", is_found)?;
    let placement = given("placement", placement)?;
    let found = search().map(|found| Placement::of(play.0.rules().pieces(), found));
    is_found.write(found.is_some());
    placement.write(found.unwrap_or_default());
    Ok(())
}

/// Writes every place where the piece, or the one that hold would bring, can lock, with tucks and spins.
/// It sets `count` even if the buffer is too short. To ask for the count alone, pass NULL with a capacity
/// of 0, which succeeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playthrough_placements(
    play: Option<&Playthrough>,
    placements: *mut Placement,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    status(|| {
        let Playthrough(play) = given("play", play)?;
        let is_a_question = placements.is_null() && capacity == 0;
        given("placements", (is_a_question || !placements.is_null()).then_some(()))?;
        let all = moves::all(play);
        give("count", count, all.len())?;
        if is_a_question {
            return Ok(());
        }
        if capacity < all.len() {
            let cause = format_args!("it has room for {capacity}, and needs {}", all.len());
            return Err(Status::ShortBuffer.because(bad("placements", cause)));
        }
        for (index, &found) in all.iter().enumerate() {
            // SAFETY: C passes a buffer of that capacity, which the check above has found enough.
            unsafe { placements.add(index).write(Placement::of(play.rules().pieces(), found)) };
        }
        Ok(())
    })
}

/// Locks the piece there at once. No time passes. The replay holds it as the edit `play`.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_play(
    play: Option<&mut Playthrough>,
    placement: Option<&Placement>,
    events: Option<&mut MaybeUninit<Events>>,
) -> Status {
    status(|| {
        let Playthrough(play) = given("play", play)?;
        let made = given("placement", placement)?.read()?;
        let events = given("events", events)?;
        events.write(Events::of(&playthrough::edit(play, made.into())?));
        Ok(())
    })
}

/// Plays a turn with a whole move for each seat, and then lets the attacks cross. A seat whose pointer is
/// NULL does not move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_match_play(
    versus: Option<&mut Match>,
    placements: *const *const Placement,
    count: usize,
) -> Status {
    status(|| {
        let Match(versus) = given("versus", versus)?;
        given("placements", (!placements.is_null()).then_some(()))?;
        if count != versus.seats().len() {
            return Err(bad("count", "there must be a pointer for each seat").into());
        }
        let mut edits = Vec::new();
        // SAFETY: C passes that many pointers.
        for pointer in unsafe { slice::from_raw_parts(placements, count) } {
            // SAFETY: each is null, or points to a placement.
            let made = unsafe { pointer.as_ref() }.map(Placement::read).transpose()?;
            edits.push(made.map(Edit::from));
        }
        versus.play(&edits).map_err(|cause| Status::BadArgument.because(cause))
    })
}

/// Gives the opponent's whole move. There is none without a piece, or if every move loses.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_opponent_choose(
    opponent: Option<&mut Opponent>,
    play: Option<&Playthrough>,
    is_found: Option<&mut MaybeUninit<bool>>,
    placement: Option<&mut MaybeUninit<Placement>>,
) -> Status {
    status(|| {
        let Opponent(opponent) = given("opponent", opponent)?;
        let play = given("play", play)?;
        give_move(play, is_found, placement, || moves::choose(opponent, &play.0))
    })
}

/// Gives the next move towards the goal of a puzzle. Without one, it is the first of a perfect clear, or
/// else the opponent's best. There is none without a piece, or if it finds no way to the goal.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_hint(
    play: Option<&Playthrough>,
    is_found: Option<&mut MaybeUninit<bool>>,
    placement: Option<&mut MaybeUninit<Placement>>,
) -> Status {
    status(|| {
        let play = given("play", play)?;
        give_move(play, is_found, placement, || tetris_bot::hint(&play.0))
    })
}
