//! A proof that the engine cannot panic. It is linked, and never run.
//!
//! The panic handler calls a function that does not exist, so the program links only if the
//! optimiser has removed every way to reach the handler. It is told nothing about any argument.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::ops::ControlFlow;
use core::panic::PanicInfo;
use core::slice::Iter;

use cortex_m_rt::entry;
use tetris_core::{
    Bag, Board, Edit, Game, Input, Kind, Piece, Placement, Placements, Replay, Rows, Rules, Search,
    SevenBag, Spin, Stats, Streak, TrueCentre, Turn, Well, clear_lines, path, place, placements,
    placements_in_batch, rotate, step, try_visit_placements, visit_placements,
    visit_placements_in_batch,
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
    prove!(|board: &Board| (board.measures(), board.columns(), board.rows()));
    prove!(|columns: &[u64; 10]| Board::from_columns(columns));
    prove!(|rows: &[u16]| Board::from_rows(rows));

    prove!(|bag: SevenBag, kinds: &[Kind]| (keep(bag.remaining()), bag.with_remaining(kinds)));
    prove!(|bag: Bag, kinds: &[Kind]| (keep(bag.remaining()), bag.with_remaining(kinds)));
    prove!(|rules: &Rules, streak: Streak, spin: Spin, cleared: Rows, after: &Board| {
        streak.judge(rules, spin, cleared, after)
    });

    prove!(|rules: &Rules, seed: u64| Game::new(rules, seed));
    prove!(|rules: &Rules, game: &Game, input: Input| step(rules, game, input));
    prove!(|game: &mut Game, rows: u32| game.receive_garbage(rows));
    prove!(|rules: &Rules, game: &mut Game, to: Placement| game.play(rules, to));
    prove!(|rules: &Rules, game: &mut Game, to: Placement| game.hold_and_play(rules, to));
    prove!(|rules: &Rules, game: &mut Game, to: Placement| game.lock_at(rules, to));
    prove!(|rules: &Rules, game: &mut Game, to: Placement| game.hold_and_lock_at(rules, to));
    prove!(|rules: &Rules, game: &mut Game, edit: Edit| game.edit(rules, edit));
    prove!(|rules: &Rules, game: &Game| {
        game.pending_attacks().for_each(keep);
        (game.lock_percent(rules), game.fall_percent(rules), game.lines_to_level_up(rules))
    });
    prove!(|rules: &Rules, piece: Piece| TrueCentre::from_piece(rules.pieces(), piece));
    prove!(|rules: &Rules, centre: TrueCentre| centre.to_piece(rules.pieces()));
    prove!(|board: &Board, well: Well| board.in_well(well));
    prove!(|stats: &Stats, buffer: &mut [u8]| (Stats::load(buffer), stats.save(buffer)));
    prove!(|game: &Game, seed: u64| (game.reseeded(seed), game.randomizer().left_in_bag()));
    prove!(|game: Game, bag: SevenBag| game.with_randomizer(bag));
    prove!(|rules: &Rules, game: &Game| game.view(rules).tiles().for_each(keep));

    prove!(|rules: &Rules, board: &Board, search: Search| {
        placements(rules.pieces(), board, search).iter().for_each(keep)
    });
    prove!(|rules: &Rules, board: &Board, search: Search| {
        visit_placements(rules.pieces(), board, search, |to, after, rows| keep((to, after, rows)))
    });
    prove!(|rules: &Rules, board: &Board, search: Search| {
        try_visit_placements(rules.pieces(), board, search, |to, after, rows| {
            keep((to, after, rows));
            black_box(ControlFlow::Break(to))
        })
    });
    prove!(|rules: &Rules, boards: &[Board], search: Search| {
        placements_in_batch(rules.pieces(), boards, search, |index, found| keep((index, found)))
    });
    prove!(|rules: &Rules, boards: &[Board], search: Search| {
        visit_placements_in_batch(rules.pieces(), boards, search, |index, to, after, rows| {
            keep((index, to, after, rows))
        })
    });
    prove!(|search: Search, rows: i32| search.with_ceiling(rows));
    prove!(|found: &Placements, to: Placement| found.contains(to));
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
