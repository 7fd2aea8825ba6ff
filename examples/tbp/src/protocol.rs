//! The messages of the Tetris Bot Protocol, and how they name the library's values.

use std::{array, fmt};

use serde::{Deserialize, Serialize};
use tetris_core::{Block, Board, Deal, Game, Kind, Orientation, Rules, TrueCentre};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HostMessage {
    Rules { randomizer: &'static str },
    Start(Position),
    Suggest,
    Play { r#move: Move },
    NewPiece { piece: Letter },
    Stop,
    Quit,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BotMessage {
    Info {
        name: String,
        version: String,
        author: String,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        /// Each is read by itself, since the protocol may gain spins and pieces that we don't know.
        moves: Vec<serde_json::Value>,
    },
    /// The protocol grows by new types, which a host must ignore.
    #[serde(other)]
    Unknown,
}

/// All that a bot is told of a game.
#[derive(Serialize)]
pub struct Position {
    hold: Option<Letter>,
    queue: Vec<Letter>,
    combo: u32,
    back_to_back: bool,
    /// From the bottom up.
    board: Vec<[Option<char>; Board::WIDTH as usize]>,
    randomizer: Randomizer,
}

impl Position {
    pub fn of(rules: &Rules<'_>, game: &Game) -> Self {
        let letter = |block: Block| block.kind().and_then(Kind::letter).unwrap_or('G');
        let row = |y| array::from_fn(|x| game.field().get(x as i32, y).map(letter));
        Self {
            hold: game.held().map(Letter),
            queue: queue(game),
            // The library counts the first clear as 0, and the protocol as 1.
            combo: game.streak().combo().map_or(0, |combo| combo + 1),
            back_to_back: game.streak().has_back_to_back(),
            board: (0..Board::HEIGHT).map(row).collect(),
            randomizer: Randomizer::of(rules, game),
        }
    }
}

/// The piece in play, then the previews.
pub fn queue(game: &Game) -> Vec<Letter> {
    let in_play = game.piece().map(|piece| piece.kind());
    in_play.into_iter().chain(game.previews()).map(Letter).collect()
}

/// The randomizer as it stands after the last preview.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag { bag_state: Vec<Letter> },
    Unknown,
}

impl Randomizer {
    pub fn of(rules: &Rules<'_>, game: &Game) -> Self {
        let left = game.randomizer().left_in_bag().filter(|_| deals_seven_bags(rules));
        let Some(left) = left else { return Self::Unknown };
        // In the order of the alphabet, which gives nothing away.
        let kinds = Kind::TETROMINOES.into_iter().filter(|kind| left.contains(kind));
        Self::SevenBag { bag_state: kinds.map(Letter).collect() }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::SevenBag { .. } => "seven_bag",
            Self::Unknown => "unknown",
        }
    }
}

/// Whether each bag has each tetromino once. The pieces are those, or no bot would be asked to play.
fn deals_seven_bags(rules: &Rules<'_>) -> bool {
    match rules.deal() {
        Deal::Bag => true,
        Deal::BagOf(kinds) => {
            kinds.len() == 7 && Kind::TETROMINOES.iter().all(|kind| kinds.contains(kind))
        }
        _ => false,
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    #[serde(with = "Location")]
    pub location: TrueCentre,
    pub spin: Claim,
}

/// The spin that a bot asks for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    None,
    Mini,
    Full,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TrueCentre { kind, orientation, x, y } = self.location;
        write!(f, "{kind:?} facing {orientation:?} at ({x}, {y}) with spin {:?}", self.spin)
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Letter(#[serde(with = "letter")] Kind);

#[derive(Serialize, Deserialize)]
#[serde(remote = "TrueCentre")]
struct Location {
    #[serde(rename = "type", with = "letter")]
    kind: Kind,
    #[serde(with = "OrientationName")]
    orientation: Orientation,
    x: i32,
    y: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Orientation", rename_all = "snake_case")]
enum OrientationName {
    North,
    East,
    South,
    West,
}

mod letter {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tetris_core::Kind;

    pub fn serialize<S: Serializer>(kind: &Kind, to: S) -> Result<S::Ok, S::Error> {
        kind.letter().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Kind, D::Error> {
        let letter = char::deserialize(from)?;
        Kind::from_letter(letter).ok_or_else(|| Error::custom(format!("`{letter}` is no piece")))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use tetris_core::{Piece, Placement, SevenBag};

    use super::*;

    #[test]
    fn a_position_tells_the_board_the_streak_and_the_bag_after_the_queue() {
        let rules = Rules::GUIDELINE.with_previews(2).unwrap();
        let field = ["T#........\n", &"#########.\n".repeat(4)].concat().parse().unwrap();
        let bag = SevenBag::new(1).with_remaining(&[Kind::I]).unwrap();
        let mut game = Game::from_position(&rules, field, bag.into()).with_held(Kind::S);
        let told = |game: &Game| json!(Position::of(&rules, game));
        assert_eq!(
            (&told(&game)["combo"], &told(&game)["back_to_back"]),
            (&json!(0), &json!(false))
        );

        game.play(&rules, Placement::new(Piece::new(Kind::I, Orientation::East, 7, 0))).unwrap();
        let told = told(&game);
        let mut board = vec![vec![Value::Null; 10]; 40];
        (board[0][0], board[0][1]) = (json!("T"), json!("G"));
        assert_eq!((&told["board"], &told["hold"]), (&json!(board), &json!("S")));
        assert_eq!((&told["combo"], &told["back_to_back"]), (&json!(1), &json!(true)));

        let queue = told["queue"].as_array().unwrap();
        let left = ["I", "J", "L", "O", "S", "T", "Z"].map(Value::from);
        let left: Vec<_> = left.iter().filter(|letter| !queue.contains(letter)).collect();
        assert_eq!((queue.len(), left.len()), (3, 4));
        assert_eq!(told["randomizer"], json!({"type": "seven_bag", "bag_state": left}));
    }
}
