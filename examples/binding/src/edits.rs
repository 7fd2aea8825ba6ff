//! Changes to a game that no key makes.

use serde::Serialize;
use tetris_core::{Block, Edit, GameOver, Kind, Rules, Sequence, Streak};

use crate::argument::Argument;
use crate::error::{Result, bad};
use crate::handling::{self, Handling};
use crate::pieces::{read_coordinate, read_kind, read_placement};
use crate::words::Words;

const REASONS: &Words<GameOver> = &[
    ("block-out", GameOver::BlockOut),
    ("lock-out", GameOver::LockOut),
    ("top-out", GameOver::TopOut),
    ("lines-cleared", GameOver::LinesCleared),
    ("time-up", GameOver::TimeUp),
    ("out-of-pieces", GameOver::OutOfPieces),
];
/// The keys of each edit.
const KEYS: &Words<&[&str]> = &[
    ("cell", &["name", "x", "y", "tile"]),
    ("field", &["name", "board"]),
    ("clear-rows", &["name"]),
    ("raise-garbage", &["name", "rows", "hole"]),
    ("queue-garbage", &["name", "rows", "hole"]),
    ("level", &["name", "level"]),
    ("hold", &["name", "kind"]),
    ("streak", &["name", "streak"]),
    ("add-score", &["name", "points"]),
    ("end", &["name", "reason"]),
    ("resume", &["name"]),
    ("handling", &["name", "handling"]),
    ("play", &["name", "placement"]),
    ("piece", &["name", "kind"]),
    ("queue", &["name", "kinds"]),
    ("resume-with", &["name", "kind"]),
    ("command", &["name", "number"]),
];
const BACK_TO_BACK: &str = if cfg!(feature = "javascript") { "backToBack" } else { "back_to_back" };
const GARBAGE_TILE: i64 = 63;

/// What a verifier asks about.
#[derive(Serialize)]
pub struct Question {
    name: &'static str,
    handling: Option<Handling>,
}

impl From<&Edit> for Question {
    fn from(edit: &Edit) -> Self {
        let handling = if let &Edit::Handling(own) = edit { Some(own.into()) } else { None };
        Self { name: edit.name(), handling }
    }
}

/// Reads an edit by the `name` that the library gives it, for a game under these rules.
pub fn read(edit: &Argument, rules: &Rules<'_>) -> Result<Edit> {
    let count = |key| edit.get(key).count(key);
    let coordinate = |key| read_coordinate(edit, key);
    let kind = || read_kind(edit.get("kind"));
    let hole = || -> Result<i32> {
        Ok(edit.get("hole").whole("hole", 0, (rules.well().width() - 1).into())? as i32)
    };
    let name = edit.get("name");
    edit.expect_keys("edit", name.one_of("`name` of an edit", KEYS)?)?;
    Ok(match name.text("name")? {
        "cell" => {
            let block = read_block(edit.get("tile"))?;
            Edit::Cell { x: coordinate("x")?, y: coordinate("y")?, block }
        }
        "field" => {
            let board = edit.get("board").text("board")?;
            let field = tetris_core::fumen::parse_field_in(rules.well(), board);
            Edit::Field(field.map_err(|cause| bad("board", cause))?)
        }
        "clear-rows" => Edit::ClearRows,
        "raise-garbage" => Edit::RaiseGarbage { rows: count("rows")?, hole: hole()? },
        "queue-garbage" => Edit::QueueGarbage { rows: count("rows")?, hole: hole()? },
        "level" => Edit::Level(count("level")?),
        "hold" => Edit::Hold(edit.get("kind").given().map(read_kind).transpose()?),
        "streak" => Edit::Streak(read_streak(edit.get("streak"))?),
        "add-score" => Edit::AddScore(edit.get("points").whole("points", 0, 1 << 53)? as u64),
        "end" => Edit::End(edit.get("reason").one_of("reason", REASONS)?),
        "resume" => Edit::Resume,
        "handling" => Edit::Handling(handling::read(edit.get("handling"), rules.handling())?),
        "play" => read_placement(edit.get("placement"))?.into(),
        "piece" => Edit::Piece(kind()?),
        "queue" => {
            let kinds = edit.get("kinds").list("kinds", read_kind)?;
            Edit::Queue(Sequence::new(&kinds).map_err(|cause| bad("kinds", cause))?)
        }
        "resume-with" => Edit::ResumeWith(kind()?),
        _ => Edit::Command(edit.get("number").whole("number", 0, 255)? as u8),
    })
}

/// Reads the tile of an empty cell or a locked block.
fn read_block(tile: &Argument) -> Result<Option<Block>> {
    match tile.whole("tile", 0, GARBAGE_TILE)? {
        0 => Ok(None),
        GARBAGE_TILE => Ok(Some(Block::Garbage)),
        tile => match Kind::new(tile as usize - 1) {
            Some(kind) => Ok(Some(Block::Piece(kind))),
            None => Err(bad("tile", "it must be 0, one more than a kind, or 63")),
        },
    }
}

/// What is left out is as at the start of a game.
fn read_streak(given: &Argument) -> Result<Streak> {
    given.expect_keys("streak", &["combo", "chain", BACK_TO_BACK])?;
    let count = |key| given.get(key).given().map(|value| value.count(key)).transpose();
    let streak = Streak::NONE.with_combo(count("combo")?).with_chain(count("chain")?.unwrap_or(0));
    // It comes last, since it overrules a chain.
    match given.get(BACK_TO_BACK).given() {
        Some(is) => Ok(streak.with_back_to_back(is.boolean(BACK_TO_BACK)?)),
        None => Ok(streak),
    }
}
