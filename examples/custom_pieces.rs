//! A game of its own: three small pieces, a randomizer that never repeats, and steep scoring.

use std::io::{self, Write};

use anyhow::Context;
use tetris_core::rand_core::Rng;
use tetris_core::{
    Field, Game, Kicks, Kind, PieceDef, PieceSet, Randomizer, Rules, Scoring, Shape, Spin, Xoshiro,
    constant, visit_placements,
};

// A picture that makes no sense stops the build, with the reason.
const KICKS: Kicks = constant!(Kicks::new(&[(0, 0), (-1, 0), (1, 0), (0, 1)]));
const PIECES: [PieceDef; 3] = [
    PieceDef::new(constant!(Shape::from_picture("###"))).with_kicks(&KICKS),
    PieceDef::new(constant!(Shape::from_picture("#. / ##"))).with_kicks(&KICKS),
    PieceDef::new(constant!(Shape::from_picture("#.# / ###"))).with_kicks(&KICKS),
];
const SCORING: Scoring = Scoring::NONE.with_lines(Spin::None, &[0, 10, 50, 250]).with_piece(1);
const RULES: Rules =
    Rules::GUIDELINE.with_pieces(constant!(PieceSet::new(&PIECES))).with_scoring(SCORING);

/// Deals any piece but the last one.
struct NoRepeats {
    generator: Xoshiro,
    last: usize,
}

impl Randomizer for NoRepeats {
    fn next_kind(&mut self) -> Option<Kind> {
        let skip = self.generator.next_u32() as usize % (PIECES.len() - 1);
        self.last = (self.last + 1 + skip) % PIECES.len();
        Kind::new(self.last)
    }
}

fn main() -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let randomizer = NoRepeats { generator: Xoshiro::new(1), last: 0 };
    let mut game = Game::from_position(&RULES, Field::EMPTY, randomizer);
    while let Some(piece) = game.piece().filter(|_| game.pieces() < 40) {
        // Play the lowest of the placements that leave the tidiest board.
        let mut options = Vec::new();
        visit_placements(
            RULES.pieces(),
            game.board(),
            RULES.search(piece),
            |placement, after, _| {
                options.push((after.column_transitions() + after.row_transitions(), placement));
            },
        );
        let best = options.into_iter().min_by_key(|&(mess, at)| (mess, at.piece().y()));
        let (_, placement) = best.context("the piece has nowhere to go")?;
        if let Some(lock) = game.play(&RULES, placement)?.lock()
            && !lock.rows().is_empty()
        {
            let (number, lines, points) = (game.pieces(), lock.rows().len(), lock.points());
            writeln!(out, "piece {number:2}: lines {lines}, points {points}")?;
        }
    }
    // The first kinds of any set print as I, J, L and so on.
    writeln!(out, "\n{}\n", game.field())?;
    writeln!(out, "pieces {} lines {} score {}", game.pieces(), game.lines(), game.score())?;
    Ok(())
}
