//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, IsTerminal, stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, Result, ensure};
use ratatui::crossterm::event::{self, Event, KeyboardEnhancementFlags};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::prelude::{CrosstermBackend, Frame, Rect};
use ratatui::{DefaultTerminal, Terminal};

/// The terminal in raw mode, on its alternate screen, until this is dropped or the program panics.
pub struct Screen {
    /// Its own `drop` only shows the cursor, and panics if the terminal has been closed.
    terminal: ManuallyDrop<DefaultTerminal>,
    events: mpsc::Receiver<io::Result<(Event, Instant)>>,
    told_to_stop: Arc<AtomicBool>,
    was_stopped: Arc<AtomicBool>,
    enhanced: bool,
}

impl Screen {
    pub fn open() -> Result<Self> {
        ensure!(
            io::stdin().is_terminal() && stdout().is_terminal(),
            "the game needs a terminal, but its input or output is not one"
        );
        let (told_to_stop, was_stopped) = (Arc::default(), Arc::default());
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&told_to_stop))?;
        }
        #[cfg(unix)]
        {
            signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&told_to_stop))?;
            signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&was_stopped))?;
            // A limit on file size then fails the write, as a full disk does, and does not kill.
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        }

        let enhanced = terminal::supports_keyboard_enhancement().unwrap_or(false);
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore(enhanced);
            report_panic(panic);
        }));

        let (sender, events) = mpsc::channel();
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(stdout()))?);
        let screen = Self { terminal, events, told_to_stop, was_stopped, enhanced };
        take_over(enhanced).context("cannot set up the terminal")?;
        // A read from a closed terminal never returns, and the game must still be saved then.
        thread::spawn(move || {
            while sender.send(event::read().map(|event| (event, Instant::now()))).is_ok() {}
        });
        Ok(screen)
    }

    /// Does what Ctrl-Z does outside raw mode, and returns when the shell brings the game back.
    pub fn suspend(&mut self) -> Result<()> {
        restore(self.enhanced);
        // The whole job must stop, or a script that started the game would keep the shell waiting.
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.was_stopped.store(true, Ordering::Relaxed);
        self.recover_from_stop().map(drop)
    }

    /// Takes the terminal over anew if the program has been stopped, and says whether it has.
    pub fn recover_from_stop(&mut self) -> Result<bool> {
        let was_stopped = self.was_stopped.swap(false, Ordering::Relaxed);
        // A job that is killed in the background would only stop again on touching the terminal.
        if was_stopped && !self.is_told_to_stop() {
            restore(self.enhanced);
            take_over(self.enhanced).context("cannot set up the terminal")?;
            // This forgets the last frame, so that all of the next is drawn.
            self.terminal.swap_buffers();
        }
        Ok(was_stopped)
    }

    /// Whether a signal has asked the program to end.
    pub fn is_told_to_stop(&self) -> bool {
        self.told_to_stop.load(Ordering::Relaxed)
    }

    /// Draws a frame, and gives its size.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> Result<Rect> {
        Ok(self.terminal.draw(draw).context("cannot draw on the terminal")?.area)
    }

    /// The events that have come, each with its time. Waits for the first up to `timeout`.
    pub fn events(&self, timeout: Duration) -> Result<Vec<(Event, Instant)>> {
        let first = self.events.recv_timeout(timeout).ok();
        let events: io::Result<_> = first.into_iter().chain(self.events.try_iter()).collect();
        events.context("cannot read the keyboard")
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore(self.enhanced);
    }
}

fn take_over(enhanced: bool) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let clear = terminal::Clear(terminal::ClearType::All);
    execute!(stdout(), terminal::EnterAlternateScreen, clear, event::EnableFocusChange)?;
    if enhanced {
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        execute!(stdout(), event::PushKeyboardEnhancementFlags(flags))?;
    }
    Ok(())
}

/// Acts only once, so that a panic's message stays on the screen. Each step is tried whatever the
/// others do.
fn restore(enhanced: bool) {
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    if enhanced {
        _ = execute!(stdout(), event::PopKeyboardEnhancementFlags);
    }
    _ = execute!(stdout(), event::DisableFocusChange, terminal::LeaveAlternateScreen, cursor::Show);
    _ = terminal::disable_raw_mode();
}
