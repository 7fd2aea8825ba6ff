//! A depth-first search for a perfect clear, under a ceiling that comes down with each line.

use alloc::vec::Vec;

use tetris_core::{
    Board, Kind, Placement, Rules, clear_lines, place, placements, visit_placements,
};

use super::failures::{Failures, mixed};
use super::tiling::Tiling;
use crate::lookahead::{Choice, Lookahead, Standing, locks_out};
use crate::position::{Move, Position};

/// What [`perfect_clear`] has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PerfectClear {
    /// The moves of one, in order.
    Found(Vec<Move>),
    /// The known pieces have none.
    Impossible,
    /// The budget ran out before it could tell.
    OutOfNodes,
}

/// Looks for a perfect clear by the known pieces of a position, at up to about this many boards. It
/// tries the fewest lines first.
///
/// Garbage that waits must be cancelled, or kept out by clears, since its holes are not known.
///
/// ```
/// use tetris_bot::{PerfectClear, Position, perfect_clear};
/// use tetris_core::{Kind, Rules};
///
/// let position = Position::new("######....\n######....".parse()?, [Kind::S, Kind::O, Kind::O]);
/// let PerfectClear::Found(moves) = perfect_clear(&Rules::GUIDELINE, &position, 10_000) else {
///     panic!("the S can go into hold");
/// };
/// assert!(moves.len() == 2 && moves[0].hold);
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
pub fn perfect_clear(rules: &Rules<'_>, position: &Position, nodes: u32) -> PerfectClear {
    solve(rules, position, nodes, &mut Failures::new())
}

/// The failures may be those of other queues, under the same rules.
pub(super) fn solve(
    rules: &Rules<'_>,
    position: &Position,
    nodes: u32,
    failures: &mut Failures,
) -> PerfectClear {
    let ahead = Lookahead::new(rules, position);
    let queue = &ahead.position.queue;
    let kinds = Vec::from_iter(queue.iter().copied().chain(position.held));
    let tiling = Tiling::of(rules.pieces(), &position.board, &kinds);
    let all_lines = match &tiling {
        Some(tiling) => position.board.height()..=tiling.most_lines(&position.board, &kinds),
        // If counting proves nothing, there is no ceiling.
        None => Board::HEIGHT..=Board::HEIGHT,
    };
    let mut solver = Solver {
        rules,
        ahead: &ahead,
        tiling,
        queue_hashes: hashes_of_tails(queue),
        failures,
        children: Vec::new(),
        moves: Vec::new(),
        nodes_left: nodes,
    };
    for lines in all_lines.filter(|_| rules.clear_at_lock()) {
        match solver.try_ever_harder(&position.board, lines) {
            Outcome::Found => return PerfectClear::Found(solver.moves),
            Outcome::OutOfNodes => return PerfectClear::OutOfNodes,
            Outcome::Impossible => {}
        }
    }
    PerfectClear::Impossible
}

/// A hash of what is left of the queue, from each place in it.
fn hashes_of_tails(queue: &[Kind]) -> Vec<u64> {
    let mut hashes = Vec::from([0]);
    for (index, kind) in queue.iter().rev().enumerate() {
        hashes.push(mixed(hashes[index], kind.index() as u64));
    }
    hashes.reverse();
    hashes
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Found,
    Impossible,
    OutOfNodes,
}

/// A position on the way.
struct Stop {
    board: Board,
    standing: Standing,
    /// The ceiling: how many lines are left to clear.
    lines: i32,
}

/// A move that has yet to be tried.
#[derive(Clone, Copy)]
struct Child {
    placement: Placement,
    /// Which of the two choices it is a move of.
    choice: u8,
    roughness: i32,
}

struct Solver<'a> {
    rules: &'a Rules<'a>,
    ahead: &'a Lookahead,
    tiling: Option<Tiling>,
    queue_hashes: Vec<u64>,
    failures: &'a mut Failures,
    /// Those of each position on the way.
    children: Vec<Child>,
    /// Those of the solution, once there is one.
    moves: Vec<Move>,
    nodes_left: u32,
}

impl Solver<'_> {
    /// A search can get lost under one bad early move. So the first tries give each move only a part of
    /// a small budget. What they prove is kept for the last try, which has no such limit.
    fn try_ever_harder(&mut self, board: &Board, lines: i32) -> Outcome {
        let start = Stop { board: *board, standing: self.ahead.start(), lines };
        if !self.may_fill(&start) {
            return Outcome::Impossible;
        }
        for budget in [2000, 8000, 32_000] {
            match self.search(&start, Some(budget)) {
                Outcome::OutOfNodes => {}
                known => return known,
            }
        }
        self.search(&start, None)
    }

    fn search(&mut self, here: &Stop, budget: Option<u32>) -> Outcome {
        if self.nodes_left == 0 {
            return Outcome::OutOfNodes;
        }
        let give_up_at = budget.map_or(0, |budget| self.nodes_left.saturating_sub(budget));
        let first_child = self.children.len();
        let choices = self.ahead.choices(self.rules, &here.board, here.standing);
        for (index, choice) in (0..).zip(&choices) {
            if let Some(choice) = choice {
                self.add_children(here, index, choice);
            }
        }

        let mut outcome = Outcome::Impossible;
        while let Some(child) = self.take_smoothest(first_child) {
            let Some(choice) = &choices[usize::from(child.choice)] else { continue };
            match self.try_move(here, choice, child.placement, budget.map(|all| all * 3 / 7)) {
                Outcome::Found => {
                    self.moves.insert(0, self.with_spin(here, choice, child.placement));
                    return Outcome::Found;
                }
                Outcome::OutOfNodes => outcome = Outcome::OutOfNodes,
                Outcome::Impossible => {}
            }
            if self.nodes_left <= give_up_at && self.children.len() > first_child {
                self.children.truncate(first_child);
                return Outcome::OutOfNodes;
            }
        }
        outcome
    }

    fn add_children(&mut self, here: &Stop, index: u8, choice: &Choice) {
        // A spin matters only for how much garbage it cancels.
        let search = choice.search.with_spins(here.standing.pending > 0);
        let search = search.with_ceiling(here.lines.min(Board::HEIGHT));
        let children = &mut self.children;
        let before = children.len();
        visit_placements(
            self.rules.pieces(),
            &here.board,
            search,
            #[inline(always)]
            |placement, after, cleared| {
                let roughness = roughness(after, here.lines - cleared.len() as i32);
                children.push(Child { placement, choice: index, roughness });
            },
        );
        self.nodes_left = self.nodes_left.saturating_sub((children.len() - before) as u32);
    }

    /// The move with the least spin that it can have, unless it names one already.
    fn with_spin(&self, here: &Stop, choice: &Choice, found: Placement) -> Move {
        let all = placements(self.rules.pieces(), &here.board, choice.search);
        let is_it = |other: &Placement| *other == found || Placement::new(other.piece()) == found;
        Move { hold: choice.hold, placement: all.iter().find(is_it).unwrap_or(found) }
    }

    fn take_smoothest(&mut self, first_child: usize) -> Option<Child> {
        let own = self.children[first_child..].iter().enumerate();
        let (index, _) = own.min_by_key(|(_, child)| child.roughness)?;
        Some(self.children.swap_remove(first_child + index))
    }

    fn try_move(
        &mut self,
        here: &Stop,
        choice: &Choice,
        placement: Placement,
        budget: Option<u32>,
    ) -> Outcome {
        let Ok(placed) = place(self.rules.pieces(), &here.board, placement.piece()) else {
            return Outcome::Impossible;
        };
        let (board, cleared) = clear_lines(&placed);
        if locks_out(self.rules, here.standing, placement.piece(), cleared) {
            return Outcome::Impossible;
        }
        if !cleared.is_empty() && board.is_empty() {
            return Outcome::Found;
        }
        let mut next = Stop { board, standing: choice.standing, lines: here.lines };
        next.standing.lock(self.rules, placement.spin(), cleared, &board);
        if self.tiling.is_some() {
            next.lines -= cleared.len() as i32;
        }
        if next.standing.risen > 0 || !self.may_fill(&next) {
            return Outcome::Impossible;
        }

        let hash = self.hash_of(&next);
        if self.failures.contains(hash) {
            return Outcome::Impossible;
        }
        let outcome = self.search(&next, budget);
        if outcome == Outcome::Impossible {
            self.failures.add(hash);
        }
        outcome
    }

    fn may_fill(&self, stop: &Stop) -> bool {
        let (held, queue) = (stop.standing.held, self.ahead.queue(stop.standing));
        self.tiling
            .as_ref()
            .is_none_or(|tiling| tiling.can_fill(&stop.board, stop.lines, held, queue))
    }

    fn hash_of(&self, stop: &Stop) -> u64 {
        let Standing { held, next, streak, pending, .. } = stop.standing;
        let mut hash = self.queue_hashes[usize::from(next)];
        let has_clutch = streak.combo().is_some() && self.rules.clutch();
        let held = held.map_or(32, Kind::index) as u8;
        let rest = u32::from_le_bytes([held, pending, has_clutch.into(), 0]);
        hash = mixed(hash, (stop.lines as u64) << 32 | u64::from(rest));
        if pending > 0 {
            hash = mixed(hash, streak.combo().map_or(u64::MAX, u64::from));
            hash = mixed(hash, streak.chain().into());
            hash = mixed(hash, stop.standing.opener_locks.into());
            hash = mixed(hash, stop.standing.garbage_rows);
        }
        stop.board.columns().into_iter().fold(hash, mixed)
    }
}

/// How hard the rows under a ceiling look to fill. Gaps that lie together, and are open to the sky, can
/// be filled in the most ways.
#[inline(always)]
fn roughness(board: &Board, lines: i32) -> i32 {
    let found = board.measures();
    let open_columns = found.column_heights.iter().filter(|&&height| height < lines).count();
    let row_transitions = found.row_transitions + 2 * (lines - found.height);
    4 * row_transitions + 2 * found.column_transitions + 3 * open_columns as i32
}
