//! Checks a replay without a screen, as a score server would.

mod describe;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use tetris_common::{
    AnyPlayback, MAX_REPLAY_MIB, handling_with, open_playback, read_file, read_rules, rules_help,
};
use tetris_core::{
    AnyPlaythrough, FormatError, Goal, Handling, Mode, OwnedRules, PlaythroughError, Policy,
    ReadyMode, Rules, SoftDrop, Span, Verifier,
};

use describe::{describe, title};

const GAME: &str = "The game to demand, in place of the preset and the mode that the file names";
const LOOSER: &str = "What else to accept";

/// Plays a replay, and prints its totals or its winner if it is an honest game or match of an unaltered preset.
#[derive(Parser)]
struct Args {
    /// The replay
    file: PathBuf,
    /// Demand this seed, in place of the one that the file names
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Demand a match of this many seats [default: 1 if the options name a goal or a mode, or else the file's]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// Refuse a replay of more ticks than this, or of more edits [default: 5184000]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    /// Tell what any replay has chosen, and vouch for nothing
    #[arg(long, conflicts_with_all = ["seed", "seats", "Looser", "strict", "mode", "level", "lines"])]
    describe: bool,

    #[arg(long, value_name = "NAME|FILE", value_parser = read_rules, help_heading = GAME)]
    #[arg(help = rules_help("The rules, in place of guideline"))]
    rules: Option<OwnedRules>,
    /// The mode [default: none]
    #[arg(long, value_name = "NAME", help_heading = GAME)]
    mode: Option<ReadyMode>,
    /// The start level [default: the first level of the rules]
    #[arg(long, value_name = "N", help_heading = GAME)]
    level: Option<u32>,
    /// The lines of a sprint [default: none]
    #[arg(long, value_name = "N", help_heading = GAME)]
    lines: Option<u32>,
    /// Demand the defaults of these four options, even if none is given
    #[arg(long, help_heading = GAME)]
    strict: bool,

    #[command(flatten, next_help_heading = LOOSER)]
    looser: Looser,
}

#[derive(clap::Args)]
struct Looser {
    /// A player's own handling, with at least this DAS [default: that of the rules]
    #[arg(long, value_name = "TIME", value_parser = Handling::parse_time)]
    min_das: Option<Span>,
    /// The same for the ARR
    #[arg(long, value_name = "TIME", value_parser = Handling::parse_time)]
    min_arr: Option<Span>,
    /// The same with at most this SDF, such as 40 or inf
    #[arg(long, value_name = "FACTOR")]
    max_sdf: Option<SoftDrop>,
    /// A game that is lost, or stops, before its goal, or a match without an outcome
    #[arg(long)]
    unmet_goal: bool,
    /// A game from before a correction to its rules
    #[arg(long)]
    earlier_revisions: bool,
    /// Exactly this many rows of garbage from outside
    #[arg(long, value_name = "ROWS", default_value_t)]
    garbage: u64,
    /// Edits of these kinds at any moment, such as the `play` of a bot, which takes no time
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    allow: Vec<String>,
}

/// The game that a file is held to.
struct Demand {
    rules: OwnedRules,
    mode: Option<ReadyMode>,
    /// The seats, unless an option gives them. `None` leaves them to the file.
    seats: Option<usize>,
}

impl Demand {
    /// What the options say, if they say anything about it.
    fn of_options(args: &Args) -> Result<Option<Self>> {
        let is_silent = args.rules.is_none() && args.mode.is_none();
        if is_silent && args.level.or(args.lines).is_none() && !args.strict {
            return Ok(None);
        }
        let given = args.rules.clone().unwrap_or(Rules::GUIDELINE.into());
        let mut rules = *given.get();
        if let Some(level) = args.level {
            rules = rules.with_start_level(level);
        }
        if let Some(lines) = args.lines {
            rules = rules.with_goal(Goal::Lines(lines)).context("--lines")?;
        }
        // The winner of a match need not have met the goal.
        let has_mode = args.mode.is_some() || given.mode().is_some();
        let seats = (rules.goal() != Goal::Endless || has_mode).then_some(1);
        Ok(Some(Self { rules: given.with_rules(&rules)?, mode: args.mode.clone(), seats }))
    }

    /// Only two names are taken from the file.
    fn named_by(found: &AnyPlaythrough) -> Self {
        let preset = Rules::preset(found.given_rules().get().name());
        Self {
            rules: preset.unwrap_or(Rules::GUIDELINE).into(),
            mode: found.mode().name().parse().ok(),
            seats: None,
        }
    }

    fn verifier(&self, args: &Args, seed: u64) -> Result<Verifier<Option<ReadyMode>>> {
        let Looser { min_das, min_arr, max_sdf, .. } = args.looser;
        let mut policy = Policy::STRICT
            .with_unmet_goal(args.looser.unmet_goal)
            .with_earlier_revisions(args.looser.earlier_revisions);
        if min_das.is_some() || min_arr.is_some() || max_sdf.is_some() {
            let fastest = handling_with(self.rules.get().handling(), min_das, min_arr, max_sdf)?;
            policy = policy.with_handling_limits(fastest);
        }
        let kinds = args.looser.allow.clone();
        let mut verifier = Verifier::new(self.rules.clone(), seed)
            .with_mode(self.mode.clone())
            .with_policy(policy)
            .with_garbage(args.looser.garbage)
            .with_edits(move |edit| {
                kinds.iter().any(|kind| kind.trim().eq_ignore_ascii_case(edit.name()))
            });
        if let Some(ticks) = args.max_ticks {
            verifier = verifier.with_limit(ticks);
        }
        Ok(verifier)
    }

    /// The refusal, with the option that bears on it.
    fn explain(&self, refusal: PlaythroughError, found: &AnyPlaythrough) -> anyhow::Error {
        use FormatError::{EarlierRevision, EditNotAllowed, UnmetGoal, WrongRules};
        use PlaythroughError::{Format, OtherMode, WrongSeats};
        let found_title = title(found.given_rules().get());
        let own_title = title(self.rules.get());
        let hint = match &refusal {
            Format(WrongRules) if found_title != own_title => {
                format!(
                    "it has {found_title}, and not {own_title}; see --rules, --level and --lines"
                )
            }
            Format(WrongRules) => "--describe shows them, and --rules demands them".into(),
            OtherMode(_) if found.given_rules().mode().is_some() => {
                "its rules file names that, so give the same file with --rules".into()
            }
            OtherMode(name) if !name.is_empty() => "ask for that with --mode".into(),
            WrongSeats { found, .. } => format!("ask for that with --seats {found}"),
            Format(UnmetGoal) => "--unmet-goal accepts that".into(),
            Format(EarlierRevision(_)) => "--earlier-revisions accepts that".into(),
            Format(EditNotAllowed("handling")) => {
                "--min-das, --min-arr and --max-sdf accept one".into()
            }
            _ => return refusal.into(),
        };
        anyhow!("{refusal}: {hint}")
    }
}

/// A replay of a `Recorder` under custom rules opens only under those. A bare saved game has nothing to
/// verify, but can be described.
fn open(file: &[u8], demand: Option<&Demand>, is_to_describe: bool) -> Result<AnyPlayback> {
    let opened = if is_to_describe {
        AnyPlayback::open(file).map_err(Into::into)
    } else {
        open_playback(file)
    };
    let is_custom = |error: &anyhow::Error| {
        error.downcast_ref() == Some(&PlaythroughError::Format(FormatError::CustomRules))
    };
    match (opened, demand) {
        (Err(error), Some(demand)) if is_custom(&error) => {
            Ok(AnyPlayback::open_under(&demand.mode.rules(*demand.rules.get())?, file)?)
        }
        (opened, _) => opened,
    }
}

fn verify(args: &Args) -> Result<()> {
    let file = read_file(&args.file, MAX_REPLAY_MIB)?;
    let demand = Demand::of_options(args)?;
    let mut playback = open(&file, demand.as_ref(), args.describe)?;
    if let Some(ticks) = args.max_ticks {
        playback = playback.with_limit(ticks);
    }

    let mut out = io::stdout().lock();
    if args.describe {
        writeln!(out, "not verified: this is only what the file says")?;
    } else {
        let found = playback.playthrough();
        let demand = demand.unwrap_or_else(|| Demand::named_by(found));
        let seed = args.seed.or(found.seed()).context(
            "it names no seed, and may not be a new game: give one with --seed, or see --describe",
        )?;
        let verifier = demand.verifier(args, seed)?;
        let seats_found = playback.versus().map_or(1, |versus| versus.seats().len());
        let verdict = match args.seats.or(demand.seats).unwrap_or(seats_found) {
            1 => verifier.verify(&file).map(drop),
            seats => verifier.verify_match(&file, seats).map(drop),
        };
        verdict.map_err(|refusal| demand.explain(refusal, found))?;
        let mode = demand.mode.as_ref().or(demand.rules.mode()).map_or("none", Mode::name);
        writeln!(out, "verified: {}; mode {mode}; seed {seed}", title(demand.rules.get()))?;
    }
    describe(&mut out, playback)
}

fn main() -> ExitCode {
    tetris_common::run(|args: Args| verify(&args).with_context(|| args.file.display().to_string()))
}
