//! The opponent over the Tetris Bot Protocol, or else a small bot to try the host with.
//!
//! It shares no code with the host and knows only what it is told, so a host that tells it
//! something false soon gets an illegal move.

use std::collections::VecDeque;
use std::io;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use serde_json::{Value, json};
use tetris_bot::{Level, Opponent, Style};
use tetris_common::read_rules;
use tetris_core::{
    Block, Board, Button, Field, Kind, Orientation, OwnedRules, Piece, PieceSet, Placement, Rules,
    Spin, Streak, TrueCentre, clear_lines, place, placements,
};

const SET: PieceSet<'_> = PieceSet::SRS;
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const SPINS: [(Spin, &str); 3] = [(Spin::None, "none"), (Spin::Mini, "mini"), (Spin::Full, "full")];

/// A bot that speaks the Tetris Bot Protocol on its standard input and output.
#[derive(Parser)]
#[command(name = "tbp_bot")]
struct Args {
    /// Be the opponent, and look at this many boards for each move
    #[arg(long, value_name = "N")]
    nodes: Option<u32>,
    /// The rules that the host plays by, which the protocol does not tell
    #[arg(long, value_name = "NAME|FILE", default_value = "guideline", value_parser = read_rules)]
    rules: OwnedRules,
}

#[derive(Default)]
struct Position {
    board: Board,
    hold: Option<Kind>,
    queue: VecDeque<Kind>,
    streak: Streak,
    /// What is left in the bag after the queue, if there is a bag.
    bag: Option<Vec<Kind>>,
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
        // The protocol counts the first clear as 1, and the library as 0.
        let streak = Streak::default()
            .with_combo(u32::try_from(start["combo"].as_u64()?).ok()?.checked_sub(1))
            .with_back_to_back(start["back_to_back"].as_bool()?);
        let bag = start["randomizer"]["bag_state"].as_array();
        let bag = bag.map(|left| left.iter().filter_map(read_kind).collect());
        Some(Self { board: *field.board(), hold: read_kind(&start["hold"]), queue, streak, bag })
    }

    /// The opponent's move, if it has one.
    fn choice(&self, rules: &Rules<'_>, opponent: &Opponent) -> Option<Value> {
        let mut position = tetris_bot::Position::new(self.board, self.queue.iter().copied());
        position.held = self.hold;
        position.streak = self.streak;
        position.unseen = self.bag.clone().unwrap_or(Kind::TETROMINOES.into());
        write_move(opponent.best_move(rules, &position)?.placement)
    }

    fn add(&mut self, kind: Kind) {
        self.queue.push_back(kind);
        if let Some(bag) = &mut self.bag {
            bag.retain(|&left| left != kind);
            if bag.is_empty() {
                bag.extend(Kind::TETROMINOES);
            }
        }
    }

    /// The best three moves of the piece in play and of the one that hold would bring.
    fn moves(&self, rules: &Rules<'_>) -> Vec<Value> {
        let other = self.hold.as_ref().or(self.queue.get(1)).filter(|_| rules.allows(Button::Hold));
        let kinds = self.queue.front().into_iter().chain(other);
        let found =
            kinds.flat_map(|&kind| placements(rules.pieces(), &self.board, rules.search(kind)));
        let mut pieces: Vec<Piece> = found.map(|placement| placement.piece()).collect();
        pieces.sort_by_cached_key(|&piece| self.cost(piece));
        pieces.into_iter().take(3).map(Placement::new).filter_map(write_move).collect()
    }

    fn cost(&self, piece: Piece) -> Option<i32> {
        let found = self.after(piece)?.measures();
        let height: i32 = SET.cells(piece).map(|(_, y)| y).sum();
        Some(height + 8 * found.holes + 3 * found.row_transitions + 9 * found.column_transitions)
    }

    fn after(&self, piece: Piece) -> Option<Board> {
        Some(clear_lines(&place(&SET, &self.board, piece).ok()?).0)
    }

    fn play(&mut self, rules: &Rules<'_>, played: &Value) -> Option<()> {
        let piece = read_location(&played["location"])?;
        let (spin, _) = SPINS.into_iter().find(|&(_, name)| played["spin"] == name)?;
        let (board, cleared) = clear_lines(&place(&SET, &self.board, piece).ok()?);
        (self.board, self.streak) = (board, self.streak.judge(rules, spin, cleared, &board).1);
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

fn write_move(placement: Placement) -> Option<Value> {
    let TrueCentre { kind, orientation, x, y } = TrueCentre::from_piece(&SET, placement.piece())?;
    let (_, spin) = SPINS.into_iter().find(|&(spin, _)| spin == placement.spin())?;
    let orientation = ORIENTATIONS[orientation as usize];
    let location = json!({"type": kind.letter(), "orientation": orientation, "x": x, "y": y});
    Some(json!({"location": location, "spin": spin}))
}

fn main() -> ExitCode {
    tetris_common::run(converse)
}

fn converse(Args { nodes, rules }: Args) -> Result<()> {
    let opponent = nodes.map(|nodes| Opponent::new(Level::TOP.with_nodes(nodes), Style::Attack, 0));
    let name = if opponent.is_some() { "Opponent" } else { "Small bot" };
    let (version, author) = (env!("CARGO_PKG_VERSION"), "tetris-core");
    let info = json!({
        "type": "info", "name": name, "version": version, "author": author, "features": []
    });
    println!("{info}");

    let mut position = Position::default();
    for line in io::stdin().lines() {
        let message: Value = serde_json::from_str(&line?)?;
        match message["type"].as_str().context("a message has no type")? {
            "rules" => println!("{}", json!({"type": "ready"})),
            "start" => position = Position::read(&message).context("bad `start`")?,
            "suggest" => {
                let choice = opponent.as_ref().and_then(|bot| position.choice(rules.get(), bot));
                // If every move loses, one must still be made.
                let moves =
                    choice.map_or_else(|| position.moves(rules.get()), |choice| vec![choice]);
                println!("{}", json!({"type": "suggestion", "moves": moves}));
            }
            "play" => position.play(rules.get(), &message["move"]).context("bad `play`")?,
            "new_piece" => position.add(read_kind(&message["piece"]).context("bad `new_piece`")?),
            "quit" => break,
            _ => {}
        }
    }
    Ok(())
}
