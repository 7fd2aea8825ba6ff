//! A small bot that speaks the Tetris Bot Protocol, to try the host with.
//!
//! It shares no code with the host and knows only what it is told, so a host that tells it
//! something false soon gets an illegal move.

use std::collections::VecDeque;
use std::io;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tetris_core::{
    Block, Board, Field, Kind, Orientation, Piece, PieceSet, TrueCentre, clear_lines, place,
    placements,
};

const SET: PieceSet<'_> = PieceSet::SRS;
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Default)]
struct Position {
    board: Board,
    hold: Option<Kind>,
    queue: VecDeque<Kind>,
}

impl Position {
    fn read(start: &Value) -> Option<Self> {
        let mut field = Field::EMPTY;
        for (y, row) in (0..).zip(start["board"].as_array()?) {
            for (x, cell) in (0..).zip(row.as_array()?) {
                field.set(x, y, cell.as_str().map(|_| Block::Garbage)).ok()?;
            }
        }
        let queue = start["queue"].as_array()?.iter().map(read_kind).collect::<Option<_>>()?;
        Some(Self { board: *field.board(), hold: read_kind(&start["hold"]), queue })
    }

    /// The best three moves of the piece in play and of the one that hold would bring.
    fn moves(&self) -> Vec<Value> {
        let kinds = [self.queue.front(), self.hold.as_ref().or(self.queue.get(1))];
        let found = kinds.into_iter().flatten().flat_map(|&k| placements(&SET, &self.board, k));
        let mut pieces: Vec<Piece> = found.map(|placement| placement.piece()).collect();
        pieces.sort_by_cached_key(|&piece| self.cost(piece));
        pieces.into_iter().take(3).filter_map(write_move).collect()
    }

    fn cost(&self, piece: Piece) -> Option<i32> {
        let found = self.after(piece)?.measures();
        let height: i32 = SET.cells(piece).map(|(_, y)| y).sum();
        Some(height + 8 * found.holes + 3 * found.row_transitions + 9 * found.column_transitions)
    }

    fn after(&self, piece: Piece) -> Option<Board> {
        Some(clear_lines(&place(&SET, &self.board, piece).ok()?).0)
    }

    fn play(&mut self, location: &Value) -> Option<()> {
        let piece = read_location(location)?;
        self.board = self.after(piece)?;
        let in_play = self.queue.pop_front()?;
        if in_play != piece.kind() && self.hold.replace(in_play).is_none() {
            self.queue.pop_front()?;
        }
        Some(())
    }
}

fn read_kind(letter: &Value) -> Option<Kind> {
    Kind::from_letter(letter.as_str()?.parse().ok()?)
}

fn read_location(location: &Value) -> Option<Piece> {
    let turns = ORIENTATIONS.iter().position(|&name| location["orientation"] == name)?;
    let [x, y] = ["x", "y"].map(|axis| location[axis].as_i64()?.try_into().ok());
    let (kind, orientation) = (read_kind(&location["type"])?, Orientation::ALL[turns]);
    TrueCentre { kind, orientation, x: x?, y: y? }.to_piece(&SET)
}

fn write_move(piece: Piece) -> Option<Value> {
    let TrueCentre { kind, orientation, x, y } = TrueCentre::from_piece(&SET, piece)?;
    let orientation = ORIENTATIONS[orientation as usize];
    let location = json!({"type": kind.letter(), "orientation": orientation, "x": x, "y": y});
    Some(json!({"location": location, "spin": "none"}))
}

fn main() -> Result<()> {
    let (version, author) = (env!("CARGO_PKG_VERSION"), "tetris-core");
    let info = json!({
        "type": "info", "name": "Small bot", "version": version, "author": author, "features": []
    });
    println!("{info}");

    let mut position = Position::default();
    for line in io::stdin().lines() {
        let message: Value = serde_json::from_str(&line?)?;
        match message["type"].as_str().context("a message has no type")? {
            "rules" => println!("{}", json!({"type": "ready"})),
            "start" => position = Position::read(&message).context("bad `start`")?,
            "suggest" => println!("{}", json!({"type": "suggestion", "moves": position.moves()})),
            "play" => position.play(&message["move"]["location"]).context("bad `play`")?,
            "new_piece" => {
                position.queue.push_back(read_kind(&message["piece"]).context("bad `new_piece`")?);
            }
            "quit" => break,
            _ => {}
        }
    }
    Ok(())
}
