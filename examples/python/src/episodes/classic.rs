//! The game of the papers, in which a piece is dropped straight from above the well.

use tetris_binding::features::{Features, HEIGHT, Situation};
use tetris_binding::{Argument, Result, bad, rules};
use tetris_bot::Move;
use tetris_core::{
    Board, Button, Edit, GameOver, Kind, Orientation, OwnedRules, Phase, Piece, Placement, Rules,
    Spin, Well, placements, spawn,
};

/// The rules of the papers, but for these keys of a rules file.
pub fn read_rules(changes: &Argument) -> Result<OwnedRules> {
    let Argument::Map(changes) = changes else {
        return Err(bad("rules", "they must be the keys of a rules file"));
    };
    let lacks = |key| !changes.iter().any(|(changed, _)| changed.split('.').next() == Some(key));
    let mut keys = changes.clone();
    if lacks("deal") {
        keys.push(("deal".into(), Argument::Text("uniform".into())));
    }
    if lacks("previews") {
        keys.push(("previews".into(), Argument::Whole(0)));
    }
    // A mode may have a well of its own.
    let so_far = rules::read(&Argument::Map(keys.clone()))?;
    if lacks("well") && so_far.in_mode().well() == Well::STANDARD {
        keys.push(("well".into(), Argument::Text("10x10".into())));
    }
    rules::read(&Argument::Map(keys))
}

/// The same rules without hold, and with pieces that appear high enough to turn above a full well.
pub fn adapt(given: &OwnedRules) -> Result<OwnedRules> {
    let in_mode = given.in_mode();
    let set = in_mode.pieces();
    let new_pieces = set.kinds().filter_map(|kind| spawn(set, &Board::EMPTY, kind));
    let lift = new_pieces.map(|piece| in_mode.well().height() - piece.y()).fold(0, i32::max);
    let raised = given.get().pieces().with_spawn_offset(set.spawn_offset() + lift);
    let adapted = raised.and_then(|raised| {
        given.with_rules(&given.get().with_pieces(raised).with_button(Button::Hold, false))
    });
    adapted.map_err(|cause| bad("rules", cause))
}

/// A piece in one orientation, with its leftmost column and its lowest row at 0.
#[derive(Clone)]
struct Pose {
    piece: Piece,
    /// In rising order.
    cells: Vec<(i32, i32)>,
    width: i32,
    height: i32,
}

impl Pose {
    fn new(rules: &Rules<'_>, kind: Kind, orientation: Orientation) -> Self {
        let cells_of = |piece| rules.pieces().cells(piece);
        let boxed = Piece::new(kind, orientation, 0, 0);
        let left = cells_of(boxed).map(|(x, _)| x).min().unwrap_or(0);
        let bottom = cells_of(boxed).map(|(_, y)| y).min().unwrap_or(0);
        let piece = boxed.moved(-left, -bottom);
        let mut cells = Vec::from_iter(cells_of(piece));
        cells.sort_unstable();
        let width = cells.iter().map(|&(x, _)| x + 1).fold(0, i32::max);
        let height = cells.iter().map(|&(_, y)| y + 1).fold(0, i32::max);
        Self { piece, cells, width, height }
    }
}

/// Every way to drop each kind of piece.
#[derive(Clone)]
pub struct Drops {
    /// By kind. Of the orientations that look alike, only the first is here.
    poses: Vec<Vec<Pose>>,
    columns: i32,
    rows: i32,
    /// Every kind has room on a stack of this height or less.
    safe_height: i32,
}

impl Drops {
    pub fn new(rules: &Rules<'_>) -> Self {
        let columns = rules.well().width();
        let rows = rules.well().height();
        let mut poses = Vec::new();
        let mut safe_height = rows;
        for kind in rules.pieces().kinds() {
            let mut distinct = Vec::<Pose>::new();
            for orientation in Orientation::ALL {
                let pose = Pose::new(rules, kind, orientation);
                if pose.width <= columns && distinct.iter().all(|it| it.cells != pose.cells) {
                    distinct.push(pose);
                }
            }
            let flattest = distinct.iter().map(|pose| pose.height).fold(rows, i32::min);
            safe_height = safe_height.min(rows - flattest);
            poses.push(distinct);
        }
        Self { poses, columns, rows, safe_height }
    }

    /// How many actions there are: one for each orientation and column.
    pub fn actions(&self) -> usize {
        Orientation::ALL.len() * self.columns as usize
    }

    /// Calls `visit` with each legal action and its move, in rising order.
    pub fn visit(&self, situation: &Situation<'_>, mut visit: impl FnMut(usize, Move)) {
        let Situation { rules, game, .. } = situation;
        let Some(piece) = game.piece() else { return };
        // Rules of the user's own may lack a button that a drop needs.
        let search = rules.search(piece).with_spins(true);
        let reachable = placements(rules.pieces(), game.board(), search);
        for (column, landed) in self.landings(game.board(), piece.kind()) {
            let placement = Placement::new(landed).with_spin(Spin::None);
            if reachable.contains(placement) {
                let action = landed.orientation() as i32 * self.columns + column;
                visit(action as usize, Move { hold: false, placement });
            }
        }
    }

    /// Whether a move leaves no room for the next piece, or for any kind if that is hidden.
    pub fn is_fatal(&self, situation: &Situation<'_>, candidate: Move, told: &Features) -> bool {
        let Situation { rules, game, .. } = situation;
        let pending = game.pending_garbage().min(40) as i32;
        if i32::from(told[HEIGHT]) + pending <= self.safe_height {
            return false;
        }
        let is_stuck = |board: &Board| {
            let has_no_room = |kind| self.landings(board, kind).next().is_none();
            match game.previews().next() {
                Some(kind) => has_no_room(kind),
                None => rules.pieces().kinds().all(has_no_room),
            }
        };
        if pending == 0 && !is_stuck(&situation.board_after(candidate).0) {
            return false;
        }
        let after = situation.game_after(candidate.into());
        let has_won = matches!(after.phase(), Phase::Over(reason) if reason.meets_goal());
        // A mode may forgive a top out.
        let is_the_end = situation.game_after(Edit::End(GameOver::TopOut)).is_over();
        !has_won && is_the_end && is_stuck(after.board())
    }

    /// Each column and resting place at which a kind lies within the well.
    fn landings(&self, board: &Board, kind: Kind) -> impl Iterator<Item = (i32, Piece)> {
        let heights = board.column_heights();
        self.poses[kind.index()].iter().flat_map(move |pose| {
            (0..=self.columns - pose.width).filter_map(move |column| {
                let rows = pose.cells.iter().map(|&(x, y)| heights[(column + x) as usize] - y);
                let row = rows.fold(0, i32::max);
                (row + pose.height <= self.rows).then(|| (column, pose.piece.moved(column, row)))
            })
        })
    }
}
