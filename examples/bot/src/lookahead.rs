//! How hold, the queue, garbage and the ways to lose go on from a position. Every search walks this.

use tetris_core::{
    Board, Button, Clear, Kind, Piece, Rows, Rules, Search, Spin, SpinRule, Streak, spawn,
};

use crate::position::Position;

const LONGEST_QUEUE: usize = 128;

/// What of a game, beside its board, matters for the moves to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub held: Option<Kind>,
    /// Where in the queue the piece in play is.
    pub next: u8,
    pub streak: Streak,
    /// Rows of garbage that wait, and can still be cancelled.
    pub pending: u8,
    /// Rows that have entered by now. Their holes are not known, so they are not on the board.
    pub risen: u8,
    /// These three are as in the [`Position`].
    pub opener_locks: u8,
    pub sent_in_opener: u8,
    pub garbage_rows: u64,
}

impl Standing {
    /// Counts a lock, and gives its clear and its attack.
    #[inline]
    pub fn lock(
        &mut self,
        rules: &Rules<'_>,
        spin: Spin,
        cleared: Rows,
        after: &Board,
    ) -> (Clear, u32) {
        let (mut clear, streak) = self.streak.judge(rules, spin, cleared, after);
        self.streak = streak;
        if self.garbage_rows != 0 {
            clear = clear.with_garbage(self.take_garbage_rows(cleared));
        }
        let attack = if cleared.is_empty() { 0 } else { rules.attack().rows(clear) };
        let is_doubled = self.opener_locks > 0 && self.pending >= self.sent_in_opener;
        self.opener_locks = self.opener_locks.saturating_sub(1);
        let cancelled = if is_doubled { attack.saturating_mul(2) } else { attack };
        self.pending = self.pending.saturating_sub(cancelled.try_into().unwrap_or(u8::MAX));
        if cleared.is_empty() || rules.garbage_after_clears() {
            let rising = rules.garbage_cap().min(self.pending.into()) as u8;
            self.pending -= rising;
            self.risen += rising;
        }
        (clear, attack)
    }

    /// Lets the rows above these fall, and says whether any of these had garbage.
    fn take_garbage_rows(&mut self, cleared: Rows) -> bool {
        let mut had_garbage = false;
        for (gone, y) in (0..).zip(cleared) {
            let row = 1_u64 << (y - gone);
            had_garbage |= self.garbage_rows & row != 0;
            let below = row - 1;
            self.garbage_rows = self.garbage_rows & below | self.garbage_rows >> 1 & !below;
        }
        had_garbage
    }
}

/// One of the two pieces that can be played next.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub hold: bool,
    pub kind: Kind,
    pub search: Search,
    /// With hold and the queue as they are once it has locked.
    pub standing: Standing,
}

#[derive(Clone, Debug)]
pub struct Lookahead {
    pub position: Position,
    /// No stack of this height or less is in the way of a new piece.
    safe_height: i32,
}

impl Lookahead {
    pub fn new(rules: &Rules<'_>, position: &Position) -> Self {
        let set = rules.pieces();
        let mut safe_height = Board::HEIGHT;
        for piece in set.kinds().filter_map(|kind| spawn(set, &Board::EMPTY, kind)) {
            safe_height = safe_height.min(piece.y());
        }
        let mut position = position.clone();
        position.queue.truncate(LONGEST_QUEUE);
        Self { position, safe_height }
    }

    pub fn start(&self) -> Standing {
        let position = &self.position;
        let as_byte = |count: u32| count.try_into().unwrap_or(u8::MAX);
        Standing {
            held: position.held,
            next: 0,
            streak: position.streak,
            pending: position.pending_garbage.min(Board::HEIGHT as u32) as u8,
            risen: 0,
            opener_locks: as_byte(position.opener_locks),
            sent_in_opener: as_byte(position.sent_in_opener),
            garbage_rows: position.garbage_rows,
        }
    }

    /// The piece in play, and the known ones after it.
    #[inline]
    pub fn queue(&self, standing: Standing) -> &[Kind] {
        self.position.queue.get(standing.next.into()..).unwrap_or_default()
    }

    /// The known pieces that can be played next.
    #[inline]
    pub fn choices(
        &self,
        rules: &Rules<'_>,
        board: &Board,
        standing: Standing,
    ) -> [Option<Choice>; 2] {
        let is_first = standing.next == 0;
        let can_hold = rules.allows(Button::Hold) && !(is_first && self.position.has_held);
        let Some((&in_play, behind)) = self.queue(standing).split_first() else {
            // After the last piece of a game, the held one comes in by itself.
            let hold = !self.position.unseen.is_empty();
            let kind = standing.held.filter(|_| !is_first && (can_hold || !hold));
            let standing = Standing { held: None, ..standing };
            return [kind.map(|kind| self.choice(rules, hold, kind, standing)), None];
        };

        let mut own = self.choice(rules, false, in_play, standing);
        own.standing.next += 1;
        match self.position.piece.filter(|piece| is_first && piece.kind() == in_play) {
            Some(piece) => own.search = self.search(rules, piece.into()),
            // A piece that has no room to spawn ends the game before it can be held.
            None if !self.has_room(rules, board, standing, in_play) => return [None, None],
            None => {}
        }

        let brings_another = can_hold && (is_first || standing.held != Some(in_play));
        let incoming = standing.held.or(behind.first().copied()).filter(|_| brings_another);
        let next = standing.next + 1 + u8::from(standing.held.is_none());
        let standing = Standing { held: Some(in_play), next, ..standing };
        [Some(own), incoming.map(|kind| self.choice(rules, true, kind, standing))]
    }

    /// The unseen kind with this index, played while the last known piece waits in hold.
    pub fn guess(&self, rules: &Rules<'_>, standing: Standing, index: usize) -> Choice {
        let held = standing.held.or(self.queue(standing).first().copied());
        let next = self.position.queue.len() as u8;
        self.choice(rules, false, self.position.unseen[index], Standing { held, next, ..standing })
    }

    /// A piece from its spawn.
    #[inline]
    fn choice(&self, rules: &Rules<'_>, hold: bool, kind: Kind, standing: Standing) -> Choice {
        let search = Search::from(kind).with_clutch(has_clutch(rules, standing));
        Choice { hold, kind, search: self.search(rules, search), standing }
    }

    #[inline]
    fn search(&self, rules: &Rules<'_>, start: Search) -> Search {
        let has_spins = rules.pieces().spin_rule() != SpinRule::Off;
        rules.search(start).with_movement(self.position.movement).with_spins(has_spins)
    }

    /// Whether a piece can spawn, over the garbage that has entered too.
    #[inline]
    fn has_room(&self, rules: &Rules<'_>, board: &Board, standing: Standing, kind: Kind) -> bool {
        let risen = standing.risen;
        if board.height() + i32::from(risen) <= self.safe_height || has_clutch(rules, standing) {
            return true;
        }
        let mut columns = board.columns();
        for column in &mut columns[..board.width() as usize] {
            *column = !(!*column << risen);
        }
        let raised = Board::from_columns(&columns).and_then(|raised| raised.in_well(rules.well()));
        raised.is_ok_and(|raised| spawn(rules.pieces(), &raised, kind).is_some())
    }
}

#[inline]
fn has_clutch(rules: &Rules<'_>, standing: Standing) -> bool {
    rules.clutch() && standing.streak.combo().is_some()
}

/// The lowest row that is above the well, once this garbage has entered.
#[inline]
pub fn skyline(rules: &Rules<'_>, standing: Standing) -> i32 {
    rules.well().height() - i32::from(standing.risen)
}

/// Whether this lock would end the game.
#[inline]
pub fn locks_out(rules: &Rules<'_>, standing: Standing, piece: Piece, cleared: Rows) -> bool {
    let set = rules.pieces();
    let skyline = skyline(rules, standing);
    rules.lock_out()
        && piece.y() + 4 >= skyline
        && set.cells(piece).all(|(_, y)| y >= skyline)
        && set.get(piece.kind()).is_some_and(|def| def.blast().is_none())
        && (!rules.clutch() || cleared.is_empty())
}
