//! The command line: who is seated, and how many games they play.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use tetris_common::{Recording, read_rules};
use tetris_core::OwnedRules;

use crate::guest::{Guest, Pace};
use crate::host::Host;
use crate::seat::Seat;
use crate::{referee, report};

/// Hosts a bot that speaks the Tetris Bot Protocol, then prints the board and the totals.
#[derive(Parser)]
#[command(name = "tbp")]
pub struct Args {
    /// The preset or the rules file to play by, which must have SRS or SRS+, and hold
    #[arg(long, value_name = "NAME|FILE", default_value = "guideline", value_parser = read_rules)]
    rules: OwnedRules,
    /// Decides the pieces, and the holes in garbage
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many pieces, if the game lasts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pieces: u32,
    /// Write a replay of the game or the match to this file; an earlier one there is kept under a
    /// numbered name
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play against the example bot, piece for piece, with garbage
    #[arg(long, group = "rival")]
    versus: bool,
    /// Play against the bot that this shell command starts
    #[arg(long, value_name = "COMMAND", group = "rival")]
    against: Option<OsString>,
    /// Play this many matches, each with the next seed from --seed on
    #[arg(long, value_name = "N", requires = "rival", conflicts_with = "record")]
    games: Option<NonZeroU32>,
    /// Let the bot think for this many milliseconds before asking for each move
    #[arg(long, value_name = "MS", default_value_t = 10)]
    think: u32,
    /// Give up on a bot that takes more milliseconds than this to start or to answer
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    timeout: u32,
    /// The bot's program and its arguments
    #[arg(value_name = "BOT_COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

pub fn host_and_report(args: Args) -> anyhow::Result<()> {
    referee::check_rules(&args.rules.in_mode())?;
    let recording = args.record.as_deref().map(Recording::claim).transpose()?;
    let [think, timeout] = [args.think, args.timeout].map(|ms| Duration::from_millis(ms.into()));
    let pace = Pace { think, timeout, takes_turns: args.against.is_some() || args.versus };

    let mut out = io::stdout().lock();
    let mut seat = |name, greeting, command: &[OsString]| {
        let mut guest = Guest::launch(command, pace)?;
        writeln!(out, "{greeting} {}", guest.introduction()?)?;
        anyhow::Ok(Seat::new(name, Some(guest)))
    };
    let mut seats = vec![seat("the hosted bot", "hosting", &args.command)?];
    if let Some(command) = args.against {
        let name = "the second bot";
        seats.push(seat(name, "against", &["sh".into(), "-c".into(), command]).context(name)?);
    } else if args.versus {
        seats.push(Seat::new("the example bot", None));
    }
    let mut host = Host { seats, rules: args.rules, pieces: args.pieces, recording };

    let Some(games) = args.games.map(u32::from) else {
        let game = host.run(args.seed)?;
        host.seats.iter_mut().try_for_each(Seat::leave)?;
        return Ok(report::write_game(&mut out, &host.seats, &game)?);
    };
    for index in 0..games {
        let number = index + 1;
        let seed = args.seed.wrapping_add(index.into());
        let game = host.run(seed).with_context(|| format!("in game {number}"))?;
        let pieces = game.table.seats()[0].game().pieces();
        let verdict = report::verdict(&host.seats, &game);
        writeln!(out, "game {number} of {games}, seed {seed}, {pieces} pieces, {verdict}")?;
    }
    host.seats.iter_mut().try_for_each(Seat::leave)?;
    Ok(report::write_series(&mut out, &host.seats, games)?)
}
