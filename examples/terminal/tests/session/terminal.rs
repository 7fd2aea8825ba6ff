//! A terminal with a program on it.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::blocking::{self, Command, Pty};
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use crate::folder::Folder;

/// Columns and rows.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Asks whether the terminal has the kitty protocol, and then what it is.
const QUERY: &[u8] = b"\x1b[?u\x1b[c";
const PLAIN_ANSWER: &str = "\x1b[?62c";
const KITTY_ANSWER: &str = "\x1b[?0u\x1b[?62c";

pub struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    /// The game with these options, on a terminal that sends only characters.
    pub fn plain(folder: &Folder, options: &str) -> Self {
        Self::shell(folder, &format!(r#"exec "$TETRIS" {options}"#))
    }

    /// The game on a terminal that says it has the kitty protocol.
    pub fn kitty(folder: &Folder, options: &str) -> Self {
        Self::open(folder, &format!(r#"exec "$TETRIS" {options}"#), KITTY_ANSWER, USUAL_SIZE)
    }

    /// The game in a window of so many columns and rows.
    pub fn sized(folder: &Folder, options: &str, size: (u16, u16)) -> Self {
        Self::open(folder, &format!(r#"exec "$TETRIS" {options}"#), PLAIN_ANSWER, size)
    }

    /// A script, in which `$TETRIS` is the game.
    pub fn shell(folder: &Folder, script: &str) -> Self {
        Self::open(folder, script, PLAIN_ANSWER, USUAL_SIZE)
    }

    fn open(
        folder: &Folder,
        script: &str,
        answer: &'static str,
        (columns, rows): (u16, u16),
    ) -> Self {
        let (pty, pts) = blocking::open().unwrap();
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let child = Command::new("bash")
            .args(["-c", script])
            .env("TETRIS", env!("CARGO_BIN_EXE_tetris"))
            .current_dir(folder.path())
            .spawn(pts)
            .unwrap();

        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let reader = Arc::clone(&pty);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer) {
                if buffer[..length].ends_with(QUERY) {
                    (&*reader).write_all(answer.as_bytes()).unwrap();
                }
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        let parser = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self { pty, child, output, parser }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Drops the first pieces of a session, each when the one before has locked.
    #[track_caller]
    pub fn drop_pieces(&mut self, count: u32) -> &mut Self {
        self.wait_for_pieces(0);
        for piece in 1..=count {
            self.press(" ").wait_for_pieces(piece);
        }
        self
    }

    #[track_caller]
    pub fn wait_for_pieces(&mut self, count: u32) -> &mut Self {
        self.wait_for(&format!("Pieces{count:>10}"))
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn wait_for_no(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("no {text}"), |screen| !screen.contents().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.parser.screen()) {
            assert!(self.read(deadline, what), "it ended before {what:?}:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn quit(&mut self) {
        self.press("q").assert_succeeds();
    }

    #[track_caller]
    pub fn assert_succeeds(&mut self) {
        assert!(self.wait_for_exit().success(), "{}", self.text());
    }

    #[track_caller]
    pub fn assert_fails_with(&mut self, words: &str) {
        assert_eq!(self.wait_for_exit().code(), Some(1), "{}", self.text());
        assert!(self.text().contains(words), "{words:?} is not in\n{}", self.text());
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        process::kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// A limit on file size stands in for the disk: writes fail with "File too large".
    pub fn set_disk_full(&mut self, full: bool) -> &mut Self {
        let usual = process::getrlimit(Resource::Fsize);
        let limit = if full { Rlimit { current: Some(0), ..usual } } else { usual };
        process::prlimit(Some(Pid::from_child(&self.child)), Resource::Fsize, limit).unwrap();
        self
    }

    #[track_caller]
    fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline, "the end") {}
        assert!(!self.parser.screen().alternate_screen(), "the terminal was not given back");
        self.child.wait().unwrap()
    }

    /// Takes in more output, unless the program has ended.
    #[track_caller]
    fn read(&mut self, deadline: Instant, what: &str) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => self.parser.process(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("no sign of {what:?}:\n{}", self.text()),
        }
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
