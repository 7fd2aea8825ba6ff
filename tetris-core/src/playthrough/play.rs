//! Playing: ticks, edits, garbage, and the mode's turn after each.

use alloc::sync::Arc;
use alloc::{vec, vec::Vec};

use super::error::ModeError;
use super::start::{InForce, Start, State};
use crate::error::require;
use crate::formats::{Log, RecordedEdit, Transcript};
use crate::game::{Edit, EditError, Events, Game, GameOver};
use crate::input::Input;
use crate::modes::ReadyMode;
use crate::modes::{Mode, Progress};
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;
use crate::stats::Stats;

const MOST_EDITS_IN_A_ROW: usize = 1000;

/// A whole game as one value: its rules, its [`Mode`], the [`Game`], its [`Stats`] and its replay.
///
/// It is `'static`, `Send` and `Sync`. A clone is a snapshot for undo or rollback, and shares the
/// replay so far, so it costs no more after an hour than after a minute.
///
/// ```
/// use tetris_core::{Button, Playthrough, Rules, Verifier};
///
/// let mut play = Playthrough::new(Rules::GUIDELINE, 7);
/// play.tick(Button::HardDrop.into());
/// let file = play.save()?;
///
/// let resumed: Playthrough = Playthrough::load(&file)?;
/// assert_eq!(resumed.game(), play.game());
/// assert_eq!(Verifier::new(Rules::GUIDELINE, 7).verify(&file)?.game().pieces(), 1);
/// # Ok::<(), tetris_core::PlaythroughError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playthrough<M: Mode = ()> {
    pub(super) start: Arc<Start<M>>,
    pub(super) now: State<M>,
    rules: InForce<M>,
    pub(super) log: Log<RecordedEdit>,
    /// How much of the file has been given out by `stream`.
    pub(super) streamed: Option<Transcript>,
    user_data: Option<Arc<[u8]>>,
    /// Those of the last tick or edit, and of the mode's edits after it.
    pub(super) events: Vec<Events>,
    fault: Option<ModeError>,
}

/// A playthrough in any of the [ready modes](ReadyMode), or in none. It opens the files of every example
/// and every language.
pub type AnyPlaythrough = Playthrough<Option<ReadyMode>>;

impl Playthrough {
    /// A new game, in the mode or the puzzle that a rules file has named, if any. The seed decides the pieces, as in [`Game::new`].
    ///
    /// It copies the tables of [`Rules`], and shares those of [`OwnedRules`].
    pub fn new(rules: impl Into<OwnedRules>, seed: u64) -> Self {
        let start = Start::of_rules(rules.into(), seed);
        let mut play = Self::with_rules(start.state.clone(), InForce::at(&start), start);
        play.let_mode_act();
        play
    }

    /// Starts over in this mode: with the new game of the same seed, or else with the game that it began
    /// from and a seed of zero for the mode. The player's handling and your own bytes stay.
    ///
    /// # Errors
    /// If the mode does not suit the rules, or its first edits are refused, or the rules name a mode
    /// already. A puzzle without a goal does not count as one.
    pub fn with_mode<M: Mode>(self, mode: M) -> Result<Playthrough<M>, ModeError> {
        self.begin_again(self.start.with_mode(mode)?)
    }
}

impl<M: Mode> Playthrough<M> {
    /// Goes on from a game of your own making, such as an old saved game. Its replay
    /// starts there, and so it is no game for a [`Verifier`](crate::Verifier).
    ///
    /// The mode is taken as it is, and is not [started](Mode::start). `rules` are those before the
    /// mode has changed them.
    ///
    /// ```
    /// # use tetris_core::{Game, Playthrough, Rules, Stats};
    /// let rules = Rules::MODERN;
    /// let puzzle = Game::from_position(&rules, "###....###".parse()?, rules.randomizer(7));
    /// let play = Playthrough::from_game(rules, puzzle, Stats::new(), ())?;
    /// assert_eq!(play.game(), &puzzle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`with_mode`](Playthrough::with_mode).
    pub fn from_game(
        rules: impl Into<OwnedRules>,
        game: Game,
        stats: Stats,
        mode: M,
    ) -> Result<Self, ModeError> {
        Self::begin(Start::at(rules.into(), game, stats, mode)?)
    }

    /// The new game of this seed, with the same rules, mode, handling and own bytes. Its rules have every
    /// correction, even if this game began before one.
    ///
    /// ```
    /// # use tetris_core::{Button, Edit, Handling, Playthrough, Rules};
    /// let mut play = Playthrough::new(Rules::MODERN, 7);
    /// play.edit(Edit::Handling(Handling::FASTEST))?;
    /// play.tick(Button::HardDrop.into());
    ///
    /// play = play.restarted(8)?;
    /// assert_eq!(play.game().pieces(), 0);
    /// assert_eq!(play.game().handling(play.rules()), Handling::FASTEST);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`with_mode`](Playthrough::with_mode).
    pub fn restarted(&self, seed: u64) -> Result<Self, ModeError> {
        self.begin_again(self.start.again(seed)?)
    }

    /// A copy with all that the player can know, in which this seed deals the unseen pieces and the holes of
    /// garbage, as in [`Game::reseeded`]. A mode keeps its own random numbers. The replay starts here.
    ///
    /// ```
    /// # use tetris_core::{Playthrough, Rules};
    /// let play = Playthrough::new(Rules::GUIDELINE, 7);
    /// let guess = play.reseeded(1);
    /// assert_eq!((guess.game(), guess.seed()), (&play.game().reseeded(1), None));
    /// ```
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        let state = State { game: self.now.game.reseeded(seed), ..self.now.clone() };
        let start = Start { rules: self.start.rules.clone(), seed: None, state: state.clone() };
        let mut play = Self::with_rules(state, self.rules.clone(), start);
        play.user_data.clone_from(&self.user_data);
        play.let_mode_act();
        play
    }

    /// Plays one tick, and lets the mode act. Once the game is over it does nothing.
    ///
    /// It gives the events of the tick, and then those of each edit that the mode has made.
    #[inline]
    pub fn tick(&mut self, input: Input) -> &[Events] {
        if self.now.game.is_over() {
            self.events.clear();
            return &[];
        }
        if self.events.len() != 1 {
            self.events.resize(1, Events::default());
        }
        if let Some(events) = self.events.first_mut() {
            self.log.tick(input);
            self.now.game.advance_into(self.rules.get(), input, events);
            self.now.stats.record(events);
        }
        self.let_mode_act();
        &self.events
    }

    /// Makes an edit of your own, such as a new [handling](Edit::Handling), a
    /// [whole move](Edit::Play) or a [command](Edit::Command), and lets the mode act. It gives events
    /// as [`tick`](Self::tick) does.
    ///
    /// # Errors
    /// If the game refuses the edit. Nothing has then changed.
    pub fn edit(&mut self, edit: Edit) -> Result<&[Events], EditError> {
        let events = self.record_edit(&edit.into())?;
        self.events.clear();
        self.events.push(events);
        if is_shown_to_mode(&edit) {
            self.let_mode_act();
        }
        Ok(&self.events)
    }

    /// Queues an attack, as [`Game::receive_garbage`] does.
    pub fn receive_garbage(&mut self, rows: u32) {
        self.now.game.receive_garbage(rows);
        self.log.garbage(rows);
    }

    /// What the last [tick](Self::tick) or [edit](Self::edit) gave.
    pub fn events(&self) -> &[Events] {
        &self.events
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// The rules in force, with any changes by the mode. Draw and search with these.
    pub fn rules(&self) -> &Rules<'_> {
        self.rules.get()
    }

    /// The rules that it was given, before the mode has changed them.
    pub fn given_rules(&self) -> &OwnedRules {
        &self.start.rules
    }

    /// The seed, unless it began [from a game](Self::from_game) or a plain replay.
    pub fn seed(&self) -> Option<u64> {
        self.start.seed
    }

    /// The statistics.
    pub fn stats(&self) -> &Stats {
        &self.now.stats
    }

    /// The mode that it was given, with its state.
    pub fn mode(&self) -> &M {
        &self.now.mode.own
    }

    /// The name of that mode, or of the one that its rules name.
    pub fn mode_name(&self) -> Option<&str> {
        Some(self.now.mode.name()).filter(|name| !name.is_empty())
    }

    /// How far the player has got in the mode.
    pub fn progress(&self) -> Option<Progress> {
        self.now.mode.progress(&self.now.game)
    }

    /// What went wrong, if the mode has failed. That ends a running game, as
    /// [`GameOver::ModeFailed`]. The cause is not saved.
    pub fn fault(&self) -> Option<ModeError> {
        self.fault
    }

    /// Your own bytes, such as a player's name. They are saved, and do not affect play.
    pub fn user_data(&self) -> &[u8] {
        self.user_data.as_deref().unwrap_or_default()
    }

    /// Replaces your [own bytes](Self::user_data).
    pub fn set_user_data(&mut self, bytes: &[u8]) {
        self.user_data = Some(bytes.into());
    }

    /// Stands at `now`, with nothing recorded.
    pub(super) fn at(now: State<M>, start: Start<M>) -> Result<Self, ModeError> {
        InForce::new(&start.rules, &now.mode).map(|rules| Self::with_rules(now, rules, start))
    }

    fn with_rules(now: State<M>, rules: InForce<M>, start: Start<M>) -> Self {
        let (start, log, events) = (Arc::new(start), Log::EMPTY, vec![Events::default()]);
        Self { start, now, rules, log, streamed: None, user_data: None, events, fault: None }
    }

    pub(super) fn begin(start: Start<M>) -> Result<Self, ModeError> {
        let mut play = Self::at(start.state.clone(), start)?;
        play.let_mode_act();
        play.fault.map_or(Ok(play), Err)
    }

    /// Begins another game for the same player.
    fn begin_again<N: Mode>(&self, start: Start<N>) -> Result<Playthrough<N>, ModeError> {
        let mut play = Playthrough::begin(start)?;
        play.user_data.clone_from(&self.user_data);
        if let Some(edit) = self.handling_for(&play) {
            play.record_edit(&edit.into()).map_err(ModeError::Edit)?;
        }
        Ok(play)
    }

    /// The edit that gives the other game this player's own handling, if it needs one.
    pub(super) fn handling_for<N: Mode>(&self, other: &Playthrough<N>) -> Option<Edit> {
        let own = self.now.game.handling?;
        (own != other.game().handling(other.rules())).then_some(Edit::Handling(own))
    }

    pub(super) fn record_tick(&mut self, input: Input) -> Events {
        self.log.tick(input);
        let events = self.now.game.advance(self.rules.get(), input);
        self.now.stats.record(&events);
        events
    }

    pub(super) fn record_edit(&mut self, edit: &RecordedEdit) -> Result<Events, EditError> {
        let events = edit.apply(&mut self.now.game, self.rules.get())?;
        self.log.extended(edit);
        self.now.stats.record(&events);
        Ok(events)
    }

    /// The mode's next edit, which is to be made under the rules that it gives now.
    pub(super) fn ask_mode(&mut self, events: &Events) -> Result<Option<Edit>, ModeError> {
        let edit = self.now.mode.next_edit(self.rules.get(), &self.now.game, events);
        self.rules.follow(&mut self.now).map(|()| edit)
    }

    /// An edit is large, so the usual tick, after which the mode does nothing, must not move one.
    #[inline(always)]
    fn let_mode_act(&mut self) {
        let Some(events) = self.events.last() else { return };
        match self.now.mode.next_edit(self.rules.get(), &self.now.game, events) {
            None if self.rules.is_made_by(&self.now.mode) => {}
            ref edit => self.obey_mode(edit.as_ref()),
        }
    }

    /// Makes the edit that the mode has just asked for, and all that it asks for after that.
    #[inline(never)]
    pub(super) fn obey_mode(&mut self, first: Option<&Edit>) {
        if let Err(fault) = self.make_mode_edits(first) {
            self.fault = Some(fault);
            // This is refused only if the game is over already.
            let ended = self.record_edit(&Edit::End(GameOver::ModeFailed).into());
            self.events.extend(ended);
        }
    }

    fn make_mode_edits(&mut self, first: Option<&Edit>) -> Result<(), ModeError> {
        self.rules.follow(&mut self.now)?;
        let mut due = first.copied();
        while let Some(edit) = due {
            require(self.events.len() <= MOST_EDITS_IN_A_ROW, ModeError::TooManyEdits)?;
            let events = self.record_edit(&edit.into()).map_err(ModeError::Edit)?;
            events.add_to(&mut self.events);
            due = self.ask_mode(&events)?;
        }
        Ok(())
    }
}

/// A menu may change the handling at any moment, and that must make no difference to the mode.
pub(super) fn is_shown_to_mode(edit: &Edit) -> bool {
    !matches!(edit, Edit::Handling(_))
}
