//! Everything that is on the screen, and how keys and time change it.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use tetris_core::{Clock, Events, Game, Lock, Rules, Stats};

use crate::keys::{self, Action, Binding};
use crate::play::Play;
use crate::playback::{Playback, REAL_SPEED};

/// How often a screen on which nothing moves looks for a signal.
const IDLE_WAIT: Duration = Duration::from_millis(100);

/// Where the ticks come from.
pub enum Source {
    Play(Box<Play>),
    Playback(Box<Playback>),
}

impl Source {
    fn rules(&self) -> &Rules<'static> {
        match self {
            Self::Play(play) => &play.setup.rules,
            Self::Playback(playback) => playback.replay.rules(),
        }
    }
}

pub struct App {
    pub source: Source,
    pub bindings: Vec<Binding>,
    pub stats: Stats,
    pub paused: bool,
    pub has_quit: bool,
    clock: Clock,
    /// The last lock that cleared, spun or blew up, and the game time since.
    feat: Option<(Lock, Duration)>,
}

impl App {
    pub fn new(source: Source) -> Self {
        let bindings = match source {
            Source::Play(_) => keys::for_play(source.rules()),
            Source::Playback(_) => keys::for_playback(),
        };
        let (clock, stats) = (Clock::new(source.rules().tick()), Stats::new());
        Self { source, bindings, stats, paused: false, has_quit: false, clock, feat: None }
    }

    pub fn rules(&self) -> &Rules<'static> {
        self.source.rules()
    }

    pub fn game(&self) -> &Game {
        match &self.source {
            Source::Play(play) => &play.game,
            Source::Playback(playback) => playback.replay.game(),
        }
    }

    /// The last lock that is worth showing, if it is younger than `lifetime`.
    pub fn feat_within(&self, lifetime: Duration) -> Option<Lock> {
        self.feat.filter(|&(_, age)| age < lifetime && !self.game().is_over()).map(|(lock, _)| lock)
    }

    pub fn time_to_wait(&self) -> Duration {
        if self.paused || self.game().is_over() {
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
    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        if self.paused && !self.game().is_over() {
            return Ok(());
        }
        let speed = self.speed();
        // Fast speeds multiply the ticks, since the clock would mistake more time for a stall.
        let ticks = self.clock.advance(elapsed * speed.min(REAL_SPEED) / REAL_SPEED);
        for _ in 0..ticks * speed.div_ceil(REAL_SPEED) {
            let events = match &mut self.source {
                Source::Play(play) => play.tick()?,
                Source::Playback(playback) => playback.tick(),
            };
            events.iter().for_each(|events| self.note(events));
        }
        Ok(())
    }

    fn note(&mut self, events: &Events) {
        self.stats.record(events);
        let is_feat = |lock: &Lock| lock.name().is_some() || lock.destroyed().len() > 0;
        let older = self.feat.map(|(lock, age)| (lock, age + events.elapsed().to_duration()));
        self.feat = events.lock().filter(is_feat).map(|lock| (lock, Duration::ZERO)).or(older);
    }

    pub fn handle(&mut self, event: &Event, time: Instant) -> Result<()> {
        match (event, &mut self.source) {
            (Event::Key(key), _) => return self.handle_key(key, time),
            // The releases of held keys will go to another window.
            (Event::FocusLost, Source::Play(play)) => {
                play.keyboard.release_all();
                self.paused |= !play.plays_itself();
            }
            _ => {}
        }
        Ok(())
    }

    fn handle_key(&mut self, key: &KeyEvent, time: Instant) -> Result<()> {
        let down = key.kind == KeyEventKind::Press;
        if down && key.modifiers.contains(KeyModifiers::CONTROL) && key.code.as_char().is_some() {
            self.has_quit |= key.code == KeyCode::Char('c');
            return Ok(());
        }
        let Some(action) = keys::action(&self.bindings, key.code) else { return Ok(()) };
        match (action, &mut self.source) {
            _ if key.kind == KeyEventKind::Repeat => {}
            (Action::Press(button), Source::Play(play)) => {
                play.keyboard.set(button, down && !self.paused, time);
            }
            _ if !down => {}
            (Action::SelfPlay, Source::Play(play)) => play.toggle_self_play(),
            (Action::Slower, Source::Playback(playback)) => playback.slow_down(),
            (Action::Faster, Source::Playback(playback)) => playback.speed_up(),
            (Action::Pause, _) => self.paused = !self.paused,
            (Action::Restart, _) => self.restart()?,
            (Action::Quit, _) => self.has_quit = true,
            _ => {}
        }
        Ok(())
    }

    fn restart(&mut self) -> Result<()> {
        (self.stats, self.feat, self.paused) = (Stats::new(), None, false);
        match &mut self.source {
            Source::Play(play) => play.restart(),
            Source::Playback(playback) => playback.restart(),
        }
    }

    /// Completes the recording, or reports what was wrong with the replay.
    pub fn finish(&mut self) -> Result<()> {
        match &mut self.source {
            Source::Play(play) => play.finish_recording(),
            Source::Playback(playback) => playback.finish(),
        }
    }
}
