//! A bot as a process: lines in and out that never block the host, and a sure end.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind, PipeWriter, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::{Context, Result, bail, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, TERM_SIGNALS};
use tetris_common::escape;

const MAX_LINE_BYTES: usize = 1 << 20;
/// How long a bot that is on its way out gets to exit.
const GRACE: Duration = Duration::from_secs(1);
/// How often a wait looks for a signal or an exit.
const POLL: Duration = Duration::from_millis(10);

/// Dropping it kills the bot, and the processes that the bot has started.
pub struct Process {
    child: Child,
    input: PipeWriter,
    output: Receiver<Vec<u8>>,
    /// Disconnects once all of the bot's standard error has been passed on.
    log_ended: Receiver<()>,
    told_to_stop: Arc<AtomicBool>,
}

impl Process {
    pub fn start(command: &[OsString]) -> Result<Self> {
        // A signal must end the host by an error, since only then is the bot dropped.
        let told_to_stop = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS.iter().chain(&[SIGHUP]) {
            signal_hook::flag::register(signal, Arc::clone(&told_to_stop))?;
        }

        let ((stdout, bot_stdout), (stderr, bot_stderr)) = (io::pipe()?, io::pipe()?);
        let (bot_stdin, input) = io::pipe()?;
        rustix::io::ioctl_fionbio(&input, true)?;
        let (program, arguments) = command.split_first().context("no bot was named")?;
        let child = Command::new(program)
            .args(arguments)
            .stdin(bot_stdin)
            .stdout(bot_stdout)
            .stderr(bot_stderr)
            // A group of its own, so that one signal reaches a wrapper script's children too.
            .process_group(0)
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;

        // Without a buffer, so that a flood waits in the bot's pipe and not in our memory.
        let (sender, output) = mpsc::sync_channel(0);
        thread::spawn(move || lines(stdout).try_for_each(|line| sender.send(line)));
        let (logging, log_ended) = mpsc::channel();
        thread::spawn(move || {
            lines(stderr).for_each(|line| log(&line));
            drop(logging);
        });
        Ok(Self { child, input, output, log_ended, told_to_stop })
    }

    pub fn write_line(&mut self, line: &str) -> Result<()> {
        match self.input.write_all(format!("{line}\n").as_bytes()) {
            // A bot that reads what it answers is never a whole pipe behind.
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                bail!("the bot does not read its input")
            }
            // The next read will tell more: the bot's last words, or how it exited.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.context("cannot write to the bot"),
        }
    }

    /// The next line, or `None` once the deadline has passed.
    pub fn read_line(&mut self, deadline: Instant) -> Result<Option<String>> {
        while let Some(wait) = self.next_wait(deadline)? {
            match self.output.recv_timeout(wait) {
                Ok(line) => {
                    ensure!(line.len() <= MAX_LINE_BYTES, "the bot printed a line of over 1 MiB");
                    return Ok(Some(String::from_utf8_lossy(&line).into()));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    self.ensure_running_after(GRACE)?;
                    bail!("the bot closed its output");
                }
            }
        }
        // A child of the bot can keep the output open after the bot has gone.
        self.ensure_running_after(Duration::ZERO).map(|()| None)
    }

    /// Pauses the bot and the processes that it has started, or lets them run again.
    pub fn set_paused(&self, is_paused: bool) {
        let signal = if is_paused { Signal::STOP } else { Signal::CONT };
        // This fails only if the bot has gone, which the next read will tell.
        _ = kill_process_group(Pid::from_child(&self.child), signal);
    }

    /// Lets the bot run for a while.
    pub fn wait(&self, time: Duration) -> Result<()> {
        let deadline = Instant::now() + time;
        while let Some(wait) = self.next_wait(deadline)? {
            thread::sleep(wait);
        }
        Ok(())
    }

    /// Gives a bot that was asked to exit the time to do so, and says whether it did.
    pub fn let_exit(mut self) -> Result<bool> {
        Ok(self.exit_within(GRACE)?.is_some())
    }

    fn ensure_running_after(&mut self, time: Duration) -> Result<()> {
        match self.exit_within(time)? {
            Some(status) => bail!("the bot exited ({status})"),
            None => Ok(()),
        }
    }

    fn exit_within(&mut self, time: Duration) -> Result<Option<ExitStatus>> {
        let deadline = Instant::now() + time;
        while self.child.try_wait()?.is_none() && Instant::now() < deadline {
            self.wait(POLL)?;
        }
        Ok(self.child.try_wait()?)
    }

    /// The next slice of a wait, or `None` once the deadline has passed.
    fn next_wait(&self, deadline: Instant) -> Result<Option<Duration>> {
        ensure!(!self.told_to_stop.load(Ordering::Relaxed), "stopped by a signal");
        Ok(deadline.checked_duration_since(Instant::now()).map(|left| left.min(POLL)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill. The bot may have left its group.
        _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        _ = self.child.kill();
        _ = self.child.wait();
        // The end of the log often says why a bot has died.
        _ = self.log_ended.recv_timeout(GRACE);
    }
}

/// The time that the host, or its children that have ended, have had on any processor.
pub fn processor_time(who: UsageWho) -> Result<Duration> {
    let usage = getrusage(who)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(micros.try_into()?))
}

/// The lines of a pipe. One that is too long comes in parts, the first a byte over the limit.
fn lines(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut pipe = BufReader::new(pipe);
    iter::from_fn(move || {
        let mut line = Vec::new();
        pipe.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then_some(line)
    })
}

fn log(line: &[u8]) {
    let text = escape(String::from_utf8_lossy(line).trim_end());
    // Not `eprintln!`, which panics once the terminal has been closed.
    _ = writeln!(io::stderr(), "bot: {text}");
}
