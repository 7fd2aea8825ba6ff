//! Playing and checking a replay.

use core::fmt;
use core::panic::RefUnwindSafe;

use super::crc::Crc;
use super::decoder::Decoder;
use super::edits::RecordedEdit;
use super::error::{FormatError, ReplayError};
use super::header::{Header, REPLAY};
use super::persist::Persist;
use super::policy::Policy;
use super::state::read_game;
use super::steps::{Step, Steps};
use super::stream::{Stream, StreamByte};
use crate::error::require;
use crate::game::{Edit, EditError, Events, Game};
use crate::input::Input;
use crate::randomizer::{AnyRandomizer, Randomizer};
use crate::rules::{Handling, Rules};

/// A replay that is being played. It reads its source as it goes, and no further than its end.
///
/// ```
/// # use std::io::Write;
/// # use tetris_core::{Button, Game, Recorder, Replay, Rules};
/// # let (mut bytes, mut game) = (Vec::new(), Game::new(&Rules::MODERN, 7));
/// # let mut recorder = Recorder::new(&Rules::MODERN, &game, |b| bytes.write_all(b))?;
/// # recorder.record(Button::HardDrop.into())?;
/// # game.advance(&Rules::MODERN, Button::HardDrop.into());
/// # recorder.finish(&game)?;
/// let mut replay = Replay::open_preset(&bytes)?;
/// while let Some(events) = replay.advance()? {
///     println!("{}\n{events:?}", replay.game().view(replay.rules()));
/// }
/// assert_eq!(replay.game().pieces(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a, I, R = AnyRandomizer> {
    steps: Steps<I>,
    rules: Rules<'a>,
    game: Game<R>,
    /// That of the rules that were asked for, which may be later than that of `rules`.
    own_revision: u32,
    has_ending: bool,
    /// A mode may have changed the rules as the game went, so a fault need not be the file's.
    has_mode: bool,
    editor: Option<Editor<'a, R>>,
    policy: Policy,
    /// The edit that the last call of `advance` made.
    last_edit: Option<Edit>,
    /// The input of the tick that it played.
    last_input: Option<Input>,
    /// A handling that the starting state brings, until it has been allowed.
    start_handling: Option<Handling>,
    outcome: Option<Result<(), FormatError>>,
}

/// Which edits are allowed, and how to make them. A program that allows none links no code for them.
#[derive(Clone)]
struct Editor<'a, R> {
    allows: &'a (dyn Fn(&Edit) -> bool + Sync + RefUnwindSafe),
    apply: fn(&RecordedEdit, &mut Game<R>, &Rules<'_>) -> Result<Events, EditError>,
}

impl<R> fmt::Debug for Editor<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").finish_non_exhaustive()
    }
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Replay<'static, I> {
    /// Opens a replay under the preset that it names, as [`Rules::from_header`] finds it.
    ///
    /// For a randomizer that is no [`AnyRandomizer`], give those rules to [`open`](Self::open).
    ///
    /// # Errors
    /// Those of [`open`](Self::open), and [`FormatError::CustomRules`].
    pub fn open_preset(source: impl IntoIterator<IntoIter = I>) -> Result<Self, ReplayError<E>> {
        let mut stream = Stream::new(source);
        let header = stream.decode(|from| Header::read(&[REPLAY], from))?;
        Self::start(&header.preset()?, &header, stream)
    }
}

impl<'a, E, I, R> Replay<'a, I, R>
where
    I: Iterator<Item: StreamByte<Error = E>>,
    R: Randomizer + Persist,
{
    /// Opens a replay of these rules, and stands before its first tick.
    ///
    /// Where nothing else tells the type of the randomizer, write `let replay: Replay<_>` for a game
    /// from [`Game::new`], or `Replay<_, Sequence>` and the like for another.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{Game, Recorder, Replay, Rules, Sequence};
    /// let (rules, mut file) = (Rules::MODERN.with_previews(1)?, Vec::new());
    /// let puzzle = Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// Recorder::new(&rules, &puzzle, |bytes| file.write_all(bytes))?.finish(&puzzle)?;
    /// let replay: Replay<_, Sequence> = Replay::open(&rules, &file)?;
    /// assert_eq!(replay.game(), &puzzle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the source fails, or does not start with a sound game of these rules and this randomizer.
    pub fn open(
        rules: &Rules<'a>,
        source: impl IntoIterator<IntoIter = I>,
    ) -> Result<Self, ReplayError<E>> {
        let mut stream = Stream::new(source);
        let header = stream.decode(|from| Header::read(&[REPLAY], from))?;
        Self::start(rules, &header, stream)
    }

    fn start(
        rules: &Rules<'a>,
        header: &Header,
        mut stream: Stream<I>,
    ) -> Result<Self, ReplayError<E>> {
        let own_revision = rules.revision();
        let rules = &header.played_under(rules)?;
        let game: Game<R> = stream.decode(|from| read_game(rules, from))?;
        Ok(Self {
            own_revision,
            has_ending: header.has_ending,
            has_mode: header.has_mode,
            editor: None,
            policy: Policy::STRICT,
            last_edit: None,
            last_input: None,
            start_handling: game.handling,
            game,
            steps: Steps::new(stream),
            rules: *rules,
            outcome: None,
        })
    }

    /// Allows the edits for which `allows` is true. Any other fails the replay, as all do without this.
    ///
    /// A handling that the game has from its start counts as an edit too. An edit that is allowed is
    /// allowed at any moment, so a server should use a [`Policy`] instead.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{Edit, FormatError, Game, Recorder, Replay, Rules};
    /// # let (rules, mut file) = (Rules::MODERN, Vec::new());
    /// # let mut game = Game::new(&rules, 7);
    /// # let mut recorder = Recorder::new(&rules, &game, |b| file.write_all(b))?;
    /// # game.edit(&rules, Edit::Level(9))?;
    /// # recorder.record_edit(Edit::Level(9))?;
    /// # recorder.finish(&game)?;
    /// let refusal = FormatError::EditNotAllowed("level");
    /// assert_eq!(Replay::open_preset(&file)?.verify(), Err(refusal.into()));
    /// assert_eq!(Replay::open_preset(&file)?.with_edits(&|_| true).verify()?.level(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_edits(self, allows: &'a (impl Fn(&Edit) -> bool + Sync + RefUnwindSafe)) -> Self
    where
        R: Clone,
    {
        Self { editor: Some(Editor { allows, apply: RecordedEdit::apply }), ..self }
    }

    /// Plays one tick, or makes one [edit](Self::last_edit), in which no time elapses. `None` means
    /// that the replay is at its end, whole, and true to its digest.
    ///
    /// # Errors
    /// If it is cut short, damaged, over the limit or untrue, if it has an edit that is not
    /// allowed, or if the source fails. The game stays at the last tick that was played, and further
    /// calls fail too. After [`FormatError::Incomplete`] they ask the source again, so a replay can
    /// be watched while it is written.
    pub fn advance(&mut self) -> Result<Option<Events>, ReplayError<E>> {
        self.advance_as(|recorded| recorded)
    }

    /// `as_made` says how to make an edit that an earlier release has recorded.
    fn advance_as(
        &mut self,
        as_made: impl Fn(RecordedEdit) -> RecordedEdit,
    ) -> Result<Option<Events>, ReplayError<E>> {
        self.last_edit = None;
        self.last_input = None;
        if let Some(handling) = self.start_handling.take()
            && let Err(error) = self.editor_for(&Edit::Handling(handling))
        {
            self.outcome = self.outcome.or(Some(Err(error)));
        }
        loop {
            if let Some(outcome) = self.outcome {
                return outcome.map(|()| None).map_err(ReplayError::Format);
            }
            if let Some(events) = self.take_step(&as_made).inspect_err(|error| self.fail(error))? {
                return Ok(Some(events));
            }
        }
    }

    /// Plays all the ticks that are left, and gives the game at the end.
    ///
    /// A replay chooses its start and its garbage. To trust a score, use
    /// [`verify_solo`](Replay::verify_solo).
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{Button, FormatError, Game, Recorder, Replay, Rules};
    /// let (game, mut file) = (Game::new(&Rules::MODERN, 7), Vec::new());
    /// let mut recorder = Recorder::new(&Rules::MODERN, &game, |bytes| file.write_all(bytes))?;
    /// recorder.record(Button::HardDrop.into())?; // The game itself never gets this.
    /// recorder.finish(&game)?;
    /// assert_eq!(Replay::open_preset(&file)?.verify(), Err(FormatError::WrongResult.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`advance`](Self::advance).
    pub fn verify(&mut self) -> Result<&Game<R>, ReplayError<E>> {
        while self.advance()?.is_some() {}
        Ok(&self.game)
    }

    /// Gives the events of the next step, if it is a tick or an edit.
    fn take_step(
        &mut self,
        as_made: impl Fn(RecordedEdit) -> RecordedEdit,
    ) -> Result<Option<Events>, ReplayError<E>> {
        match self.steps.next()? {
            Step::Tick(input) => {
                self.last_input = Some(input);
                return Ok(Some(self.game.advance(&self.rules, input)));
            }
            Step::Edit => {
                let recorded = as_made(self.steps.edit()?);
                return Ok(Some(self.make_edit(&recorded)?));
            }
            Step::Garbage(rows) => self.game.receive_garbage(rows),
            Step::End { digest } => {
                let is_true = digest == self.game.digest();
                self.outcome = Some(require(is_true, self.blame(FormatError::WrongResult)));
            }
        }
        Ok(None)
    }

    fn make_edit(&mut self, recorded: &RecordedEdit) -> Result<Events, FormatError> {
        let apply = self.editor_for(&recorded.edit)?.apply;
        let events = apply(recorded, &mut self.game, &self.rules);
        let events = events.map_err(|error| self.blame(FormatError::BadEdit(error)))?;
        self.last_edit = Some(recorded.edit);
        Ok(events)
    }

    fn blame(&self, fault: FormatError) -> FormatError {
        if self.has_mode { FormatError::NeedsMode } else { fault }
    }

    fn editor_for(&self, edit: &Edit) -> Result<&Editor<'a, R>, FormatError> {
        let editor = self.editor.as_ref().ok_or(FormatError::EditNotAllowed(edit.name()))?;
        if !(editor.allows)(edit) {
            self.policy.check_edit(&self.rules, edit)?;
        }
        Ok(editor)
    }

    /// Makes further calls fail too, unless the source may yet go on.
    fn fail(&mut self, error: &ReplayError<E>) {
        self.outcome = Some(Err(match error {
            ReplayError::Format(FormatError::Incomplete) => return,
            ReplayError::Format(error) => *error,
            ReplayError::Source(_) => FormatError::Incomplete,
        }));
    }
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Replay<'_, I> {
    /// Sets what [`verify_solo`](Self::verify_solo) accepts, in place of [`Policy::STRICT`].
    #[must_use]
    pub fn with_policy(self, policy: Policy) -> Self {
        let replay = Self { policy, ..self };
        // The policy may accept a handling, and something has to make that edit.
        if replay.editor.is_some() { replay } else { replay.with_edits(&|_| false) }
    }

    /// A server's check of a replay that it has just [opened](Self::open) under its own rules. It must be
    /// [`Game::new`] of this seed, played by the buttons alone, as the [`Policy`] demands. The source
    /// must end where the file does.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{FormatError, Game, Recorder, Replay, Rules};
    /// # let (mut upload, game) = (Vec::new(), Game::new(&Rules::MODERN, 7));
    /// # Recorder::new(&Rules::MODERN, &game, |b| upload.write_all(b))?.finish(&game)?;
    /// let open = || Replay::open(&Rules::MODERN, &upload);
    /// assert_eq!(open()?.verify_solo(7)?.score(), 0);
    /// assert_eq!(open()?.verify_solo(8), Err(FormatError::WrongStart.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is not such a game, and those of [`verify`](Self::verify).
    pub fn verify_solo(&mut self, seed: u64) -> Result<&Game, ReplayError<E>> {
        self.judge(seed).inspect_err(|error| self.fail(error))?;
        Ok(&self.game)
    }

    fn judge(&mut self, seed: u64) -> Result<(), ReplayError<E>> {
        let policy = self.policy;
        require(!self.has_mode, FormatError::NeedsMode)?;
        policy.check_revision(self.rules.revision(), self.own_revision)?;
        let is_new = self.game.is_as_new(&self.rules, Game::new(&self.rules, seed));
        require(is_new, FormatError::WrongStart)?;
        loop {
            let was_over = self.game.is_over();
            let events = self.advance_as(|recorded| policy.as_made(recorded))?;
            require(self.garbage_received() == 0, FormatError::OutsideGarbage)?;
            require(!was_over || self.last_input.is_none(), FormatError::AfterTheEnd)?;
            if events.is_none() {
                break;
            }
        }
        self.check_last_bytes()?;
        Ok(policy.check_goal(&self.rules, &self.game, None)?)
    }

    /// Nothing may follow the records but the ending of a playthrough, with this very game.
    fn check_last_bytes(&mut self) -> Result<(), ReplayError<E>> {
        let stream = &mut self.steps.stream;
        if self.has_ending {
            stream.crc = Crc::START;
            stream.decode(|from| from.section(Decoder::skip_rest))?;
            let claimed: Game = stream.decode(|from| read_game(&self.rules, from))?;
            require(claimed == self.game, FormatError::WrongResult)?;
        }
        let next = stream.bytes.next().map(StreamByte::into_byte);
        let next = next.transpose().map_err(ReplayError::Source)?;
        Ok(require(next.is_none() && !self.steps.is_padded(), FormatError::ExtraBytes)?)
    }
}

impl<'a, I, R> Replay<'a, I, R> {
    /// Sets how many ticks the replay may have, and as many edits, in place of 5,184,000: a day at 60 Hz.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{FormatError, Game, Input, Recorder, Replay, Rules};
    /// # let (game, mut upload) = (Game::new(&Rules::MODERN, 7), Vec::new());
    /// # let mut recorder = Recorder::new(&Rules::MODERN, &game, |b| upload.write_all(b))?;
    /// # (0..61).try_for_each(|_| recorder.record(Input::NONE))?;
    /// # recorder.finish(&game)?;
    /// // The upload has 61 ticks.
    /// let mut replay = Replay::open_preset(&upload)?.with_tick_limit(60);
    /// assert_eq!(replay.verify(), Err(FormatError::TooLong(60).into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_tick_limit(mut self, ticks: u64) -> Self {
        self.steps.limit = ticks;
        self
    }

    /// The rules that it plays under: those that were asked for, less any correction that was
    /// made after it was recorded.
    pub const fn rules(&self) -> &Rules<'a> {
        &self.rules
    }

    /// The game so far. Before the first tick it is the starting state, which the replay chooses,
    /// score included.
    pub const fn game(&self) -> &Game<R> {
        &self.game
    }

    /// The edit that the last [`advance`](Self::advance) made, if it was not a tick.
    pub const fn last_edit(&self) -> Option<&Edit> {
        self.last_edit.as_ref()
    }

    /// The input of the tick that the last [`advance`](Self::advance) played, if it was not an edit.
    /// A viewer can show the keys with it.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{Button, Game, Recorder, Replay, Rules};
    /// # let (rules, mut file) = (Rules::GUIDELINE, Vec::new());
    /// let mut recorder = Recorder::new(&rules, &Game::new(&rules, 7), |bytes| file.write_all(bytes))?;
    /// recorder.record(Button::Left.into())?;
    /// recorder.flush()?;
    ///
    /// let mut replay = Replay::open_preset(&file)?;
    /// replay.advance()?;
    /// assert_eq!(replay.last_input(), Some(Button::Left.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn last_input(&self) -> Option<Input> {
        self.last_input
    }

    /// How many ticks the replay may have.
    pub const fn tick_limit(&self) -> u64 {
        self.steps.limit
    }

    /// How many rows of garbage have been sent to the game so far, cancelled or not. Edits
    /// do not count.
    pub const fn garbage_received(&self) -> u64 {
        self.steps.garbage_received
    }

    /// How many ticks have been played.
    pub const fn ticks(&self) -> u64 {
        self.steps.ticks
    }
}
