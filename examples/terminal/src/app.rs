//! Everything that is on the screen, and how keys and time change it.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::{Event, KeyEvent, KeyEventKind};
use tetris_core::{AnyMatch, AnyPlaythrough, Clock, Game, Rules};

use crate::commands::Commands;
use crate::keyboard;
use crate::keys::{self, Action, Binding};
use crate::play::Play;
use crate::playback::{Playback, REAL_SPEED};
use crate::scoreboard::Scoreboard;

/// How often a screen on which nothing moves looks for a signal.
const IDLE_WAIT: Duration = Duration::from_millis(100);

/// Where the ticks come from.
pub enum Source {
    Play(Box<Play>),
    Playback(Box<Playback>),
}

impl Source {
    fn playthrough(&self) -> &AnyPlaythrough {
        match self {
            Self::Play(play) => play.round.play(),
            Self::Playback(playback) => match playback.replay.versus() {
                Some(versus) => &versus.seats()[seats_in_view(versus)[0]],
                None => playback.replay.playthrough(),
            },
        }
    }
}

/// The first two seats that are in play, or else have the best places.
fn seats_in_view(versus: &AnyMatch) -> [usize; 2] {
    let mut seats = Vec::from_iter(0..versus.seats().len());
    seats.sort_by_key(|&seat| versus.standings()[seat].place);
    [seats[0].min(seats[1]), seats[0].max(seats[1])]
}

/// What the player is asked. The game is paused meanwhile.
pub enum Question {
    /// Restart, and lose the saved game?
    Restart,
    /// Quit, though a file could not be written? The replay has ended, so play cannot go on.
    GiveUp(anyhow::Error),
}

pub struct App {
    pub source: Source,
    pub bindings: Vec<Binding>,
    pub paused: bool,
    pub question: Option<Question>,
    pub wants_to_suspend: bool,
    /// How the program ends, once the player has quit.
    pub ending: Option<Result<()>>,
    commands: Commands,
    clock: Clock,
}

impl App {
    pub fn new(source: Source) -> Self {
        let bindings = match source {
            Source::Play(_) => keys::for_play(source.playthrough().rules()),
            Source::Playback(_) => keys::for_playback(),
        };
        let waits =
            matches!(&source, Source::Play(play) if play.is_resumed() && !play.plays_itself());
        Self {
            clock: Clock::new(source.playthrough().rules().tick()),
            source,
            bindings,
            paused: waits,
            question: None,
            wants_to_suspend: false,
            ending: None,
            commands: Commands::default(),
        }
    }

    pub fn playthrough(&self) -> &AnyPlaythrough {
        self.source.playthrough()
    }

    pub fn rules(&self) -> &Rules<'_> {
        self.playthrough().rules()
    }

    pub fn game(&self) -> &Game {
        self.playthrough().game()
    }

    pub fn scoreboard(&self, seat: usize) -> &Scoreboard {
        match &self.source {
            Source::Play(play) => &play.round.scoreboards[seat],
            Source::Playback(playback) => &playback.scoreboards[seat],
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Source::Play(play) = &self.source { Some(play) } else { None }
    }

    pub fn versus(&self) -> Option<&AnyMatch> {
        match &self.source {
            Source::Play(play) => play.round.table.versus(),
            Source::Playback(playback) => playback.replay.versus(),
        }
    }

    /// The seat in the main well.
    pub fn seat(&self) -> usize {
        self.versus().map_or(0, |versus| seats_in_view(versus)[0])
    }

    /// The seat that is shown beside that, and the game there.
    pub fn rival(&self) -> Option<(usize, &Game)> {
        let versus = self.versus()?;
        let [_, seat] = seats_in_view(versus);
        Some((seat, versus.seats()[seat].game()))
    }

    fn is_over(&self) -> bool {
        match &self.source {
            Source::Play(play) => play.round.table.is_over(),
            Source::Playback(playback) => playback.ending.is_some(),
        }
    }

    pub fn time_to_wait(&self) -> Duration {
        if self.paused || self.is_over() {
            return IDLE_WAIT;
        }
        self.clock.until_next_tick() * REAL_SPEED / self.speed().min(REAL_SPEED)
    }

    fn speed(&self) -> u32 {
        match &self.source {
            Source::Play(_) => REAL_SPEED,
            Source::Playback(playback) => playback.speed,
        }
    }

    /// Plays the ticks that become due in this much real time.
    pub fn advance(&mut self, elapsed: Duration) {
        if self.paused && !self.is_over() {
            return;
        }
        let speed = self.speed();
        // Fast speeds multiply the ticks, since the clock would mistake more time for a stall.
        let ticks = self.clock.advance(elapsed * speed.min(REAL_SPEED) / REAL_SPEED);
        for _ in 0..ticks * speed.div_ceil(REAL_SPEED) {
            match &mut self.source {
                Source::Play(play) => play.tick(),
                Source::Playback(playback) => playback.tick(),
            }
        }
    }

    /// Pauses, and lets go of the keys, whose releases will go elsewhere.
    pub fn step_away(&mut self) {
        self.paused = true;
        if let Source::Play(play) = &mut self.source {
            play.keyboard.release_all();
        }
    }

    pub fn handle(&mut self, event: &Event, time: Instant) {
        match (event, &self.source) {
            (Event::Key(key), _) => self.handle_key(key, time),
            (Event::FocusLost, Source::Play(play)) => {
                let stays_running = play.plays_itself() && !self.paused;
                self.step_away();
                self.paused = !stays_running;
            }
            _ => {}
        }
    }

    /// Acts on a key that has turned out to be no repeat, given that all up to `now` are handled.
    pub fn settle_keys(&mut self, now: Instant) {
        if let Some(action) = self.commands.take_due(now) {
            self.act(action, now);
        }
    }

    fn handle_key(&mut self, key: &KeyEvent, time: Instant) {
        let bindings =
            if self.question.is_some() { &keys::FOR_QUESTION } else { &self.bindings[..] };
        let action = keys::action(bindings, key);
        let button = if let Some(Action::Press(button)) = action { Some(button) } else { None };
        let pressed = match key.kind {
            KeyEventKind::Press => action,
            KeyEventKind::Repeat if button.is_some_and(keyboard::repeats) => action,
            KeyEventKind::Repeat => return,
            KeyEventKind::Release => {
                if let Source::Play(play) = &mut self.source {
                    play.keyboard.release(button);
                }
                None
            }
        };
        for action in self.commands.sift(pressed, time).into_iter().flatten() {
            self.act(action, time);
        }
    }

    fn act(&mut self, action: Action, time: Instant) {
        match (action, &self.question, &mut self.source) {
            _ if self.ending.is_some() => {}
            (Action::Yes | Action::Interrupt, Some(Question::GiveUp(_)), _) => {
                self.ending = Some(self.finish());
            }
            (Action::Quit | Action::Interrupt, ..) => self.quit(),
            (Action::Suspend, ..) => {
                self.step_away();
                self.wants_to_suspend = true;
            }
            (Action::Yes, Some(Question::Restart), _) => self.restart(),
            (Action::No, Some(Question::Restart), _) => self.question = None,
            (_, Some(_), _) => {}
            (Action::Press(button), _, Source::Play(play)) if !self.paused => {
                play.keyboard.press(button, time);
            }
            (Action::SelfPlay, _, Source::Play(play)) => play.toggle_self_play(),
            (Action::Slower, _, Source::Playback(playback)) => playback.slow_down(),
            (Action::Faster, _, Source::Playback(playback)) => playback.speed_up(),
            (Action::Back | Action::Forward | Action::ToStart, _, Source::Playback(playback)) => {
                match action {
                    Action::Back => playback.back(),
                    Action::Forward => playback.forward(),
                    _ => playback.seek(0),
                }
                // Whoever steps from move to move wants to look at each.
                self.paused |= playback.replay.is_before_a_move();
            }
            (Action::Pause, ..) => self.paused = !self.paused,
            (Action::Restart, _, Source::Play(play))
                if play.is_resumed() && !play.round.table.is_over() =>
            {
                self.ask(Question::Restart);
            }
            (Action::Restart, ..) => self.restart(),
            _ => {}
        }
    }

    fn ask(&mut self, question: Question) {
        self.step_away();
        self.question = Some(question);
    }

    fn restart(&mut self) {
        let restarted = match &mut self.source {
            Source::Play(play) => play.restart(),
            Source::Playback(playback) => {
                playback.seek(0);
                Ok(())
            }
        };
        match restarted {
            Ok(()) => (self.paused, self.question) = (false, None),
            Err(error) => self.ask(Question::GiveUp(error)),
        }
    }

    fn quit(&mut self) {
        match (self.finish(), &self.source) {
            (Err(error), Source::Play(_)) => self.ask(Question::GiveUp(error)),
            (ending, _) => self.ending = Some(ending),
        }
    }

    /// Completes the files, or reports what was wrong with the replay.
    pub fn finish(&mut self) -> Result<()> {
        match &mut self.source {
            Source::Play(play) => play.finish(),
            Source::Playback(playback) => playback.finish(),
        }
    }
}
