//! What a frontend draws around the well.

use std::ffi::c_char;

use tetris_binding::{playthrough::clear_percent, rules};
use tetris_core::{AnyPlaythrough, Block, Phase, PieceSet, Tile};

use crate::pointers::chars;

/// Why a game is over.
#[repr(C)]
pub enum GameOver {
    /// It is not over.
    None,
    BlockOut,
    LockOut,
    TopOut,
    /// The goal is met.
    LinesCleared,
    /// The goal is met.
    TimeUp,
    /// A cause that only a game from another language can have, such as a mode that fails.
    Other,
    /// The queue of a puzzle has ended.
    OutOfPieces,
}

/// All that there is to show beside the well. A kind is an index into the pieces of the rules. The
/// tetrominoes are in the order I, J, L, O, S, T, Z.
#[repr(C)]
pub struct State {
    pub score: u64,
    /// The game time, in milliseconds.
    pub elapsed: f64,
    pub level: u32,
    pub lines: u32,
    /// How many pieces have locked.
    pub pieces: u32,
    pub game_over: GameOver,
    /// How many columns the well has, up to 10.
    pub columns: i32,
    /// How many rows are on show, up to 40: those of the well, and the headroom.
    pub rows: i32,
    /// How many of those are above the well, where pieces appear.
    pub headroom: i32,
    /// The kinds that come next, and -1 after the last.
    pub previews: [i32; 7],
    /// The kind in hold, or -1.
    pub held: i32,
    pub can_hold: bool,
    /// How much of the lock delay has run out, from 0 to 99.
    pub lock_percent: u32,
    /// How far the clearing of full rows has got, from 0 to 99.
    pub clear_percent: u32,
    /// The rows of garbage that have been received, and have not entered yet.
    pub pending_garbage: u32,
    /// How many of those have arrived. The rest are still on their way.
    pub ready_garbage: u32,
    pub progress: Progress,
}

/// How far the player has got, in a mode that counts something.
#[repr(C)]
pub struct Progress {
    /// What is counted, such as `rows dug`. It is empty if nothing is.
    pub label: [c_char; 32],
    pub count: u32,
    /// The count that wins, or 0.
    pub goal: u32,
}

/// A kind of piece, as it is drawn in hold or a preview.
#[repr(C)]
pub struct Kind {
    pub width: i32,
    pub height: i32,
    /// The tile of each cell at `[y][x]`, as in the well.
    pub tiles: [[u8; 5]; 5],
}

impl State {
    pub fn of(play: &AnyPlaythrough) -> Self {
        let (rules, game, progress) = (play.rules(), play.game(), play.progress());
        let index = |kind: Option<tetris_core::Kind>| kind.map_or(-1, |kind| kind.index() as i32);
        let mut previews = game.previews();
        Self {
            score: game.score(),
            elapsed: game.elapsed().to_duration().as_secs_f64() * 1e3,
            level: game.level(),
            lines: game.lines(),
            pieces: game.pieces(),
            game_over: GameOver::of(game.phase()),
            columns: rules.well().width(),
            rows: rules::rows(rules),
            headroom: rules.headroom(),
            previews: std::array::from_fn(|_| index(previews.next())),
            held: index(game.held()),
            can_hold: game.can_hold(rules),
            lock_percent: game.lock_percent(rules),
            clear_percent: clear_percent(play),
            pending_garbage: game.pending_garbage(),
            ready_garbage: game.ready_garbage(rules),
            progress: Progress {
                label: chars(progress.map_or("", |it| it.label)),
                count: progress.map_or(0, |it| it.count),
                goal: progress.and_then(|it| it.goal).unwrap_or(0),
            },
        }
    }
}

impl GameOver {
    fn of(phase: Phase) -> Self {
        use tetris_core::GameOver::{BlockOut, LinesCleared, LockOut, OutOfPieces, TimeUp, TopOut};
        let Phase::Over(reason) = phase else { return Self::None };
        match reason {
            BlockOut => Self::BlockOut,
            LockOut => Self::LockOut,
            TopOut => Self::TopOut,
            LinesCleared => Self::LinesCleared,
            TimeUp => Self::TimeUp,
            OutOfPieces => Self::OutOfPieces,
            _ => Self::Other,
        }
    }
}

impl Kind {
    pub fn of(set: &PieceSet<'_>, kind: tetris_core::Kind) -> Self {
        let ((width, height), mut tiles) = (set.preview_size(kind), [[0; 5]; 5]);
        for (x, y) in set.preview(kind) {
            tiles[y as usize][x as usize] = Tile::Locked(Block::Piece(kind)).to_byte();
        }
        Self { width, height, tiles }
    }
}
