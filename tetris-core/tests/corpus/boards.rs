//! The boards of `boards.txt`, and the check of a back end against their counts. The WebAssembly
//! tests include this file too.

use tetris_core::back_ends::BackEnd;
use tetris_core::{Board, Kicks, Kind, PieceDef, PieceSet, Search, Spin};

use crate::corpus::board_from_hex;

pub struct Sample {
    pub family: &'static str,
    pub board: Board,
    counts: Vec<usize>,
}

pub fn samples() -> impl Iterator<Item = Sample> {
    include_str!("../data/boards.txt").lines().map(|line| {
        let mut columns = line.split_whitespace();
        let (family, board) = (columns.next().unwrap(), board_from_hex(columns.next().unwrap()));
        Sample { family, board, counts: columns.map(|count| count.parse().unwrap()).collect() }
    })
}

/// The placements of each piece, then those of T by spin.
fn count(back_end: BackEnd, set: &PieceSet<'_>, board: &Board) -> Vec<usize> {
    let find = |search| back_end.placements(set, board, search);
    let kinds = [Kind::I, Kind::O, Kind::T, Kind::L, Kind::J, Kind::S, Kind::Z];
    let t = find(Search::from(Kind::T).with_spins(true));
    let by_spin = [Spin::None, Spin::Mini, Spin::Full]
        .map(|spin| t.iter().filter(|placement| placement.spin() == spin).count());
    assert_eq!(t.len(), by_spin.iter().sum(), "{board:?}");
    kinds.into_iter().map(|kind| find(kind.into()).len()).chain(by_spin).collect()
}

/// Pieces that move as those of SRS do, but that no kernel was compiled for. The square has no kick for
/// this rule to deny.
pub fn disguised_srs() -> Vec<PieceDef<'static>> {
    const SQUARE: Kicks = Kicks::NONE.with_centre_column_rule(true);
    let mut defs = PieceSet::SRS.defs().to_vec();
    defs[Kind::O.index()] = defs[Kind::O.index()].with_kicks(&SQUARE);
    defs
}

/// Says what was checked, or the first difference. A panic in WebAssembly would lose its message.
pub fn check(back_end: BackEnd) -> Result<String, String> {
    let name = back_end.name();
    let defs = disguised_srs();
    let copy = PieceSet::new(&defs).unwrap();
    let mut boards = 0;
    for Sample { family, board, counts } in samples() {
        let found = [&PieceSet::SRS, &copy].map(|set| count(back_end, set, &board));
        if found.iter().any(|found| *found != counts) {
            return Err(format!("{name} counts {found:?}, not {counts:?}, on {family} {board:?}"));
        }
        boards += 1;
    }
    if boards == 0 {
        return Err("there are no boards".into());
    }
    Ok(format!("{name} matches {boards} boards"))
}
