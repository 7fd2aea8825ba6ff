//! Everything below `Game`: boards, pieces, turns, randomizers and move generation.

#[path = "../model/mod.rs"]
mod model;
#[path = "../model/strategies.rs"]
mod strategies;

mod bags;
mod board_text;
mod boards;
mod kicks;
mod movegen;
mod moves;
mod pictures;
mod plain_bits;
mod randomizers;
mod sets;
mod spins;
mod true_centres;
mod typed;

fn board(picture: &str) -> tetris_core::Board {
    picture.parse().unwrap()
}
