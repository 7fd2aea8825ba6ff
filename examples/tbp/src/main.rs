//! Hosts a bot that speaks the Tetris Bot Protocol. See tetris-core/docs/tbp.md.

// Each group imports only from the groups above it.
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod protocol;

#[cfg(unix)]
mod guest;
#[cfg(unix)]
mod referee;

#[cfg(unix)]
mod seat;

#[cfg(unix)]
mod host;

#[cfg(unix)]
mod report;

#[cfg(unix)]
mod command;

use std::process::ExitCode;

#[cfg(unix)]
fn main() -> ExitCode {
    tetris_common::run(command::host_and_report)
}

#[cfg(not(unix))]
fn main() -> ExitCode {
    eprintln!("error: the host needs a Unix-like system, to pause and to end a bot");
    ExitCode::FAILURE
}
