//! A proof that the engine cannot panic. It is linked, and never run.
//!
//! The panic handler calls a function that does not exist, so the program links only if the
//! optimiser has removed every way to reach the handler. It is told nothing about any argument.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;
use core::slice::Iter;

use cortex_m_rt::entry;
use tetris_core::{
    Board, Game, Input, Kind, Piece, Placement, Replay, Rules, Search, Turn, clear_lines, path,
    place, placements, rotate, step, visit_placements,
};

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

/// Makes the compiler keep a function for a caller that it cannot see, which may pass anything.
macro_rules! prove {
    (|$($name:ident: $type:ty),*| $body:expr) => {
        black_box::<fn($($type),*)>(|$($name),*| _ = black_box($body));
    };
}

#[entry]
fn main() -> ! {
    prove!(|rules: &Rules, board: &Board, piece: Piece, turn: Turn| {
        rotate(rules.pieces(), board, piece, turn)
    });
    prove!(|rules: &Rules, board: &Board, piece: Piece| place(rules.pieces(), board, piece));
    prove!(|board: &Board| clear_lines(board));

    prove!(|rules: &Rules, seed: u64| Game::new(rules, seed));
    prove!(|rules: &Rules, game: &Game, input: Input| step(rules, game, input));
    prove!(|game: &mut Game, rows: u32| game.receive_garbage(rows));
    prove!(|rules: &Rules, game: &mut Game, to: Placement| game.play(rules, to));
    prove!(|rules: &Rules, game: &mut Game, to: Placement| game.hold_and_play(rules, to));
    prove!(|rules: &Rules, game: &Game| game.view(rules).tiles().for_each(keep));

    prove!(|rules: &Rules, board: &Board, search: Search| {
        placements(rules.pieces(), board, search).iter().for_each(keep)
    });
    prove!(|rules: &Rules, board: &Board, search: Search| {
        visit_placements(rules.pieces(), board, search, |to, after, rows| keep((to, after, rows)))
    });
    prove!(|rules: &Rules, board: &Board, search: Search, to: Placement| {
        path(rules.pieces(), board, search, to)
    });

    prove!(|rules: &Rules, game: &Game, buffer: &mut [u8]| game.save(rules, buffer));
    prove!(|rules: &Rules, bytes: &[u8]| <Game>::load(rules, bytes));
    prove!(|bytes: &[u8]| Rules::from_header(bytes));
    prove!(|rules: &Rules, bytes: &[u8]| Replay::<_>::open(rules, bytes));
    prove!(|bytes: &[u8]| Replay::open_preset(bytes));
    prove!(|replay: &mut Replay<Iter<u8>>| replay.advance());
    prove!(|replay: &mut Replay<Iter<u8>>| replay.verify());

    if cfg!(feature = "control") {
        prove!(|index: usize| Kind::TETROMINOES[index]);
    }
    tetris_embedded::emulator::exit()
}

fn keep<T>(value: T) {
    black_box(value);
}
