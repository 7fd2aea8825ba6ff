//! Games of a frame-exact model of the console must come out the same under `nes`, frame for frame.

mod corpus;

use std::iter::repeat_n;

use corpus::board_from_hex;
use tetris_core::{Button, Events, Game, GameOver, Input, Phase, Rules, step};

const PAD: [(u8, Button); 5] = [
    (0x01, Button::Right),
    (0x02, Button::Left),
    (0x04, Button::SoftDrop),
    (0x40, Button::CounterClockwise),
    (0x80, Button::Clockwise),
];

struct Console {
    rules: Rules<'static>,
    game: Game,
    keys: Input,
    /// For each frame, the buttons that are down.
    pads: Vec<u8>,
    frame: usize,
}

impl Console {
    /// From the first three lines of a game.
    fn new(seed: &str, start: &str, input: &str) -> Self {
        let start = Vec::from_iter(start.split(' '));
        let ["start", "level", level, "current", current, "next", next, ..] = start[..] else {
            panic!("not the start of a game: {start:?}");
        };
        let rules = Rules::NES.with_start_level(level.parse().unwrap());
        let game = Game::new(&rules, seed.rsplit(' ').next().unwrap().parse().unwrap());
        let kinds = game.piece().map(|piece| piece.kind()).into_iter().chain(game.previews());
        assert_eq!(
            String::from_iter(kinds.flat_map(|kind| kind.letter())),
            [current, next].concat()
        );

        let runs = input.split(' ').skip(1).map(|run| run.split_once('*').unwrap());
        let pads = runs.flat_map(|(pad, frames)| {
            repeat_n(u8::from_str_radix(pad, 16).unwrap(), frames.parse().unwrap())
        });
        Self { rules, game, keys: Input::NONE, pads: pads.collect(), frame: 0 }
    }

    /// Plays until something happens, unless the input runs out first.
    fn until<T>(&mut self, happened: impl Fn(&Events) -> Option<T>) -> Option<T> {
        loop {
            let pad = self.pads.get(self.frame)?;
            PAD.into_iter().for_each(|(bit, button)| self.keys.set(button, pad & bit != 0));
            let (game, events) = step(&self.rules, &self.game, self.keys.take());
            (self.game, self.frame) = (game, self.frame + 1);
            if let Some(what) = happened(&events) {
                return Some(what);
            }
        }
    }

    /// Plays one piece, and gives its line without the board.
    fn piece(&mut self) -> Option<String> {
        let piece = self.until(Events::lock)?.piece();
        let (lock_frame, mut cells) =
            (self.frame, Vec::from_iter(self.rules.pieces().cells(piece)));
        cells.sort_unstable();
        let cells = Vec::from_iter(cells.iter().map(|(x, y)| format!("{x},{y}"))).join(";");
        self.until(|events| (events.spawned() || events.game_over().is_some()).then_some(()))?;
        let (number, kind) = (self.game.pieces(), piece.kind().letter()?);
        Some(format!("piece {number} {lock_frame} {kind} {cells} {} {}", self.frame, self.totals()))
    }

    fn totals(&self) -> String {
        format!("{} {} {}", self.game.lines(), self.game.level(), self.game.score())
    }
}

/// The console tops out in its own way, which starts with a block above the well.
fn locks_above_the_well(line: &str) -> bool {
    let mut cells = line.split(' ').nth(4).unwrap().split(';');
    cells.any(|cell| cell.split_once(',').unwrap().1.parse::<i32>().unwrap() > 19)
}

/// Gives the number of pieces that were compared.
fn check_game(lines: &[&str]) -> usize {
    let [seed, start, input, pieces @ .., end] = lines else { panic!("a game is cut short") };
    let mut console = Console::new(seed, start, input);
    for (count, line) in pieces.iter().enumerate() {
        if locks_above_the_well(line) || console.game.phase() == Phase::Over(GameOver::BlockOut) {
            return count;
        }
        let (expected, board) = line.rsplit_once(' ').unwrap();
        assert_eq!(console.piece().as_deref(), Some(expected), "{seed}");
        let rows = Vec::from_iter(board.as_bytes().chunks(3).map(String::from_utf8_lossy));
        assert_eq!(*console.game.board(), board_from_hex(&rows.join(",")), "{seed}: {line}");
    }

    match end.splitn(4, ' ').collect::<Vec<_>>()[..] {
        ["end", _, "dead", _] => {
            assert_eq!(console.game.phase(), Phase::Over(GameOver::BlockOut), "{seed}")
        }
        ["end", frames, "alive", totals] => {
            assert_eq!(
                (console.piece(), console.frame.to_string()),
                (None, frames.into()),
                "{seed}"
            );
            // Between a lock and a spawn, the console has yet to count what the library has.
            assert!(console.game.piece().is_none() || console.totals() == totals, "{seed}");
        }
        _ => panic!("not the end of a game: {end}"),
    }
    pieces.len()
}

#[test]
fn every_game_matches_up_to_its_top_out() {
    let lines =
        Vec::from_iter(include_str!("data/nes.txt").lines().filter(|line| !line.is_empty()));
    let games = lines.split_inclusive(|line| line.starts_with("end"));
    let compared = Vec::from_iter(games.map(check_game));
    println!("{} games, {} pieces", compared.len(), compared.iter().sum::<usize>());
    assert!(!compared.is_empty() && !compared.contains(&0));
}
