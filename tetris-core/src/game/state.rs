//! What a game consists of, and how a frontend reads it.

use super::delays::Wait;
use super::events::Events;
use super::falling::{Active, AutoShift, Control, MisdropGuard, SoftDropTimer};
use super::garbage::{GarbageQueue, PendingAttack};
use super::hold::Hold;
use super::phase::{GameOver, Phase};
use super::queue::Queue;
use super::tally::Tally;
use crate::board::{Board, Field};
use crate::movegen::Search;
use crate::moves::drop_distance;
use crate::pieces::{Kind, Piece};
use crate::randomizer::AnyRandomizer;
use crate::rules::{Handling, Rules, Streak};
use crate::time::Span;

/// The whole state of a game. It holds no pointer, so a copy is a snapshot.
///
/// ```
/// use tetris_core::{Button, Game, Rules};
///
/// let rules = Rules::GUIDELINE;
/// let mut game = Game::new(&rules, 7);
/// let events = game.advance(&rules, Button::HardDrop.into());
/// assert!(events.lock().is_some());
/// assert_eq!(game.pieces(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Aligned copies can be read back at once, which makes `step` much faster.
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct Game<R = AnyRandomizer> {
    pub(crate) field: Field,
    pub(crate) stage: Stage,
    pub(crate) randomizer: R,
    pub(crate) queue: Queue,
    pub(crate) hold: Hold,
    /// `None` for that of the rules.
    pub(crate) handling: Option<Handling>,
    pub(crate) auto_shift: AutoShift,
    pub(crate) soft_drop: SoftDropTimer,
    pub(crate) misdrop_guard: MisdropGuard,
    pub(crate) tally: Tally,
    /// The game has gone on after it met its goal.
    pub(crate) past_goal: bool,
    pub(crate) garbage: GarbageQueue,
    pub(crate) elapsed: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)] // A plain tag is quicker to test than one hidden in a field.
pub(crate) enum Stage {
    Falling(Active),
    Waiting(Wait),
    Over(GameOver),
}

impl<R> Game<R> {
    /// The locked blocks, with their kinds.
    pub const fn field(&self) -> &Field {
        &self.field
    }

    /// The locked blocks, as a bitboard.
    pub const fn board(&self) -> &Board {
        self.field.board()
    }

    /// The piece that the player has. There is none between two pieces, or after the end.
    pub const fn piece(&self) -> Option<Piece> {
        match &self.stage {
            Stage::Falling(active) => Some(active.piece),
            _ => None,
        }
    }

    /// Where the piece would land, if the rules show that.
    pub fn ghost(&self, rules: &Rules<'_>) -> Option<Piece> {
        let piece = self.piece().filter(|_| rules.ghost)?;
        Some(piece.moved(0, -drop_distance(&rules.pieces, self.board(), piece)?))
    }

    /// The coming pieces, next first. The iterator is a copy, so the game may go on meanwhile.
    pub fn previews(&self) -> impl ExactSizeIterator<Item = Kind> + Clone + use<R> {
        self.queue.kinds.into_iter().take(self.queue.len.into())
    }

    /// The piece in hold.
    pub const fn held(&self) -> Option<Kind> {
        self.hold.kind
    }

    /// Whether hold is ready: the rules have it, it has not been used since the last lock, and
    /// there is a piece to bring in. Without previews, the end of a queue cannot be seen coming.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let mut game = Game::new(&Rules::GUIDELINE, 7);
    /// assert!(game.can_hold(&Rules::GUIDELINE));
    /// game.advance(&Rules::GUIDELINE, Button::Hold.into());
    /// assert!(!game.can_hold(&Rules::GUIDELINE));
    /// ```
    pub const fn can_hold(&self, rules: &Rules<'_>) -> bool {
        let has_other = self.hold.kind.is_some() || self.queue.len > 0 || rules.previews == 0;
        self.hold.is_ready(rules) && has_other && !self.is_over()
    }

    /// The kind that hold would bring in: the held one, or else the first preview.
    ///
    /// `None` if hold is not ready, or if the player can see neither.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let game = Game::new(&Rules::GUIDELINE, 7);
    /// assert_eq!(game.kind_after_hold(&Rules::GUIDELINE), game.previews().next());
    /// ```
    pub fn kind_after_hold(&self, rules: &Rules<'_>) -> Option<Kind> {
        self.held().or_else(|| self.previews().next()).filter(|_| self.can_hold(rules))
    }

    /// The [rules' search](Rules::search) for that kind, from where it would spawn. Under
    /// [clutch](Rules::with_clutch) that may be higher than usual.
    ///
    /// ```
    /// # use tetris_core::{Game, Kind, Rules, placements};
    /// let rules = Rules::GUIDELINE;
    /// let game = Game::new(&rules, 7).with_held(Kind::I);
    /// let search = game.search_after_hold(&rules).unwrap();
    /// assert_eq!(placements(rules.pieces(), game.board(), search).len(), 17);
    /// ```
    pub fn search_after_hold(&self, rules: &Rules<'_>) -> Option<Search> {
        Some(rules.search(self.kind_after_hold(rules)?).with_clutch(self.has_clutch(rules)))
    }

    /// What the game is doing, and how far it has got.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Phase, Rules, Sequence};
    /// let rules = Rules::GUIDELINE; // A line clear takes 20 ticks.
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// game.advance(&rules, Button::HardDrop.into());
    /// for _ in 0..10 {
    ///     game.advance(&rules, Input::NONE);
    /// }
    /// assert!(matches!(game.phase(), Phase::Clearing { percent: 50, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Falling(_) => Phase::Falling,
            Stage::Waiting(Wait { passed, clear_delay: Some(delay), .. }) => Phase::Clearing {
                rows: self.board().full_rows(),
                percent: passed.percent_of(delay),
            },
            Stage::Waiting(Wait { passed, are, .. }) => {
                Phase::Entering { percent: passed.percent_of(are) }
            }
            Stage::Over(reason) => Phase::Over(reason),
        }
    }

    /// Whether the game has ended. [`phase`](Self::phase) says why.
    pub const fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    /// Whether it has ended without meeting a goal.
    pub const fn has_lost(&self) -> bool {
        matches!(self.stage, Stage::Over(reason) if !reason.meets_goal())
    }

    /// The score. Like every counter, it stops at its largest value.
    pub const fn score(&self) -> u64 {
        self.tally.score
    }

    /// The level.
    pub const fn level(&self) -> u32 {
        self.tally.level
    }

    /// How many lines have been cleared.
    pub const fn lines(&self) -> u32 {
        self.tally.lines
    }

    /// How many pieces have locked.
    pub const fn pieces(&self) -> u32 {
        self.tally.pieces
    }

    /// The [combo](crate::Clear::combo) of the last lock, or `None` if it cleared nothing.
    #[doc(alias = "REN")]
    pub const fn combo(&self) -> Option<u32> {
        self.tally.streak.combo()
    }

    /// Whether the next difficult clear will be back-to-back.
    #[doc(alias = "B2B")]
    pub const fn has_back_to_back(&self) -> bool {
        self.tally.streak.has_back_to_back()
    }

    /// The combo and back-to-back together, for a search to [judge](Streak::judge) locks with.
    pub const fn streak(&self) -> Streak {
        self.tally.streak
    }

    /// The handling in force: the [player's own](crate::Edit::Handling), or else that of the rules.
    #[inline]
    pub fn handling(&self, rules: &Rules<'_>) -> Handling {
        *self.handling.as_ref().unwrap_or(&rules.handling)
    }

    /// The source of the pieces that come after the previews.
    pub const fn randomizer(&self) -> &R {
        &self.randomizer
    }

    /// The game time so far.
    pub const fn elapsed(&self) -> Span {
        self.elapsed
    }

    /// How many rows of garbage wait to enter.
    pub const fn pending_garbage(&self) -> u32 {
        self.garbage.pending
    }

    /// How many rows it has sent in the [opener phase](Rules::with_opener_phase). An attack there cancels
    /// double if at least as many wait.
    pub const fn sent_in_opener(&self) -> u32 {
        self.garbage.sent_in_opener as u32
    }

    /// How many of the pending rows have [arrived](Rules::with_garbage_travel), and so may enter.
    /// [`play`](Self::play) ignores travel time: after it, every pending row may enter.
    ///
    /// ```
    /// # use tetris_core::{Game, Input, Rules};
    /// let mut game = Game::new(&Rules::LEAGUE, 7);
    /// game.receive_garbage(4);
    /// assert_eq!((game.pending_garbage(), game.ready_garbage(&Rules::LEAGUE)), (4, 0));
    /// for _ in 0..20 {
    ///     game.advance(&Rules::LEAGUE, Input::NONE);
    /// }
    /// assert_eq!(game.ready_garbage(&Rules::LEAGUE), 4);
    /// ```
    pub fn ready_garbage(&self, rules: &Rules<'_>) -> u32 {
        self.garbage.ready(rules)
    }

    /// Each attack that waits, oldest first, for a garbage meter. The iterator is a copy.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let mut game = Game::new(&Rules::GUIDELINE, 7);
    /// game.receive_garbage(4);
    /// game.receive_garbage(1);
    /// assert!(game.pending_attacks().map(|attack| attack.rows).eq([4, 1]));
    /// ```
    pub fn pending_attacks(&self) -> impl Iterator<Item = PendingAttack> + Clone + use<R> {
        self.garbage.attacks()
    }

    /// Queues an attack. Its rows share one hole, unless the rules are messy, and enter after a lock
    /// unless they are cancelled.
    ///
    /// No row is dropped: a flood waits, up to `u32::MAX` rows, and enters by the rules' cap until
    /// the game ends. Once 64 rows wait, further attacks share the hole of the one before.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let mut game = Game::new(&Rules::GUIDELINE, 7);
    /// game.receive_garbage(3);
    /// assert!(game.board().is_empty());
    /// assert_eq!(game.advance(&Rules::GUIDELINE, Button::HardDrop.into()).garbage_entered(), 3);
    /// ```
    pub fn receive_garbage(&mut self, rows: u32) {
        self.garbage.receive(rows);
    }

    /// A grip on the falling piece, if there is one, and the timers of the buttons that repeat.
    #[inline]
    pub(super) fn control<'a>(
        &'a mut self,
        rules: &'a Rules<'a>,
        events: &'a mut Events,
    ) -> Option<(Control<'a>, &'a mut AutoShift, &'a mut SoftDropTimer)> {
        let Stage::Falling(active) = &mut self.stage else { return None };
        let (board, tally, elapsed) = (self.field.board(), &mut self.tally, self.elapsed);
        let just_reset = events.facts.spawned;
        let handling = self.handling.as_ref().unwrap_or(&rules.handling);
        let control = Control {
            rules,
            handling,
            guard: &self.misdrop_guard,
            board,
            active,
            tally,
            events,
            elapsed,
            just_reset,
        };
        Some((control, &mut self.auto_shift, &mut self.soft_drop))
    }

    pub(super) fn has_clutch(&self, rules: &Rules<'_>) -> bool {
        rules.clutch && self.combo().is_some()
    }

    pub(super) fn is_clearing(&self) -> bool {
        matches!(self.stage, Stage::Waiting(Wait { clear_delay: Some(_), .. }))
    }

    pub(super) fn collapse(&mut self, events: &mut Events) {
        events.facts.collapsed = self.field.clear_lines();
    }

    /// Rows that are on show go first, since they are scored already.
    pub(super) fn end(&mut self, reason: GameOver, events: &mut Events) {
        if self.is_clearing() {
            self.collapse(events);
        }
        self.stage = Stage::Over(reason);
        events.facts.game_over = Some(reason);
    }
}
