//! Refines the weights of a style by simultaneous perturbation.
//!
//! In each trial every weight is nudged up or down at random. The nudged weights and their mirror image
//! meet, and the weights move a little towards those that did better.

mod arena;

use arena::{by_turns, dig, in_parallel, under_fire, with_keys};
use clap::{Parser, ValueEnum};
use tetris_bot::{Level, Opponent, Style, Weights};
use tetris_core::rand_core::Rng;
use tetris_core::{Levels, Rules, Xoshiro};

/// Tunes the opponent further, tries the result on other seeds, and prints the weights for
/// src/opponent/tuned.rs. The same options give the same weights on any number of cores.
#[derive(Parser)]
struct Args {
    /// What to tune for
    style: Purpose,
    /// How often the weights move. Each round has 50 trials
    #[arg(long, default_value_t = 400)]
    rounds: u64,
    /// The opponent's nodes for each piece
    #[arg(long, default_value_t = 3000)]
    nodes: u32,
    /// How far a trial that is won moves the weights at first, as a share of their nudges
    #[arg(long, default_value_t = 0.01)]
    rate: f64,
    /// The rules of the matches for attack, which take turns
    #[arg(long, value_parser = preset, value_delimiter = ',', default_value = "guideline")]
    rules: Vec<Rules<'static>>,
    /// Start with this weight changed, such as holes=-300
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, i16)>,
    /// How many trials compare the result with the start
    #[arg(long, default_value_t = 1000)]
    checks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Purpose {
    Attack,
    Survival,
    Score,
}

const TRIALS: usize = 50;
/// Seeds from here on are for tuning, and those below for measuring.
const FIRST_SEED: u64 = 1 << 32;

/// A nudge of each weight that changes the play about as much as any other. A weight that is not listed
/// gets the usual one.
const NUDGES: &[(f64, &[&str])] = &[
    // These are the unit of the others.
    (0.0, &["attack", "points"]),
    (4.0, &["steepness", "landing_height"]),
    (10.0, &["volume", "covered_cells", "eroded_cells", "bumpiness", "high_centre", "wells"]),
    (20.0, &["haste", "parity", "dome", "over_second_hole", "slot_fading", "on_the_way"]),
    (35.0, &["height", "very_high", "row_transitions", "column_transitions", "over_top_hole"]),
    (50.0, &["high", "holes", "ready_rows", "spare_ready_rows", "chain", "surge", "risen"]),
    (70.0, &["rows_with_holes", "overhangs", "combo", "combo_clear", "no_level_pair"]),
    (250.0, &["triple_slot", "side_double", "roofless_triple", "spin_triple", "perfect_clear"]),
];
const USUAL_NUDGE: f64 = 130.0;

fn preset(name: &str) -> Result<Rules<'static>, String> {
    Rules::preset(name).ok_or_else(|| "there is no such preset".into())
}

fn setting(text: &str) -> Result<(String, i16), String> {
    let (name, value) = text.split_once('=').ok_or("it needs a = and a number")?;
    if Weights::default().each_mut().all(|(known, _)| known != name) {
        return Err("there is no such weight".into());
    }
    Ok((name.into(), value.parse().map_err(|error| format!("{error}"))?))
}

impl Args {
    fn start(&self) -> Weights {
        let mut weights = Weights::from(match self.style {
            Purpose::Attack => Style::Attack,
            Purpose::Survival => Style::Survival,
            Purpose::Score => Style::Score,
        });
        for (name, weight) in weights.each_mut() {
            if let Some((_, value)) = self.set.iter().find(|(own, _)| own == name) {
                *weight = *value;
            }
        }
        weights
    }

    /// 1 if the first weights do better than the second, -1 if they do worse, and else 0.
    fn compare(&self, pair: [Weights; 2], seed: u64) -> f64 {
        let players = pair.map(|it| Opponent::new(Level::TOP.with_nodes(self.nodes), it, seed));
        let [first, second] = match self.style {
            Purpose::Attack => {
                let rules = &self.rules[(seed / 2) as usize % self.rules.len()];
                // Garbage often comes too late to be seen, so every other match is played blind.
                let winner = by_turns(rules, seed, &players, seed.is_multiple_of(2));
                [0, 1].map(|side| f64::from(winner == Some(side)))
            }
            Purpose::Survival => players.map(|player| survival(&player, seed)),
            Purpose::Score => players.map(|player| score(&player, seed)),
        };
        f64::from(first.total_cmp(&second) as i8)
    }
}

/// The points of two short games, each counted in clears of four lines.
fn score(player: &Opponent, seed: u64) -> f64 {
    let mut quads = 0.0;
    for (rules, quad) in [(Rules::GUIDELINE, 800.0), (Rules::NES, 1200.0)] {
        let rules = rules.with_levels(Levels::Fixed).unwrap();
        let game = under_fire(&rules, player.clone(), seed, 200, 0);
        quads += game.points as f64 / quad - 8.0 * f64::from(game.deaths);
    }
    quads
}

/// Digging, and lasting in wells that are low enough for losses to be frequent.
fn survival(player: &Opponent, seed: u64) -> f64 {
    let low = |rules: Rules<'static>| rules.with_well("10x9".parse().unwrap()).unwrap();
    let mut digger = player.clone();
    let (_, dug) = dig(seed, 120, |rules, game| digger.input(rules, game));
    let pentominoes = under_fire(&low(Rules::PENTOMINO), player.clone(), seed, 100, 0);
    let mut stacker = player.clone();
    let twenty_g = with_keys(
        &low(Rules::ARCADE.with_start_level(500)),
        seed,
        |rules, game| stacker.input(rules, game),
        |game| game.pieces() == 100,
    );
    f64::from(dug) - 4.0 * f64::from(pentominoes.deaths) + f64::from(twenty_g.pieces()) / 12.0
}

fn rounded(values: impl IntoIterator<Item = f64>) -> Weights {
    let mut weights = Weights::default();
    for ((_, weight), value) in weights.each_mut().zip(values) {
        *weight = value.round() as i16;
    }
    weights
}

fn nudge_of(name: &str) -> f64 {
    let listed = NUDGES.iter().find(|(_, names)| names.contains(&name));
    listed.map_or(USUAL_NUDGE, |&(nudge, _)| nudge)
}

/// Gives the nudges of one trial, times how well they did.
fn trial(args: &Args, values: &[f64], seed: u64) -> Vec<f64> {
    let mut random = Xoshiro::new(seed.rotate_left(20));
    let mut nudges = Vec::new();
    for (name, _) in Weights::default().each_mut() {
        let sign = if random.next_u32().is_multiple_of(2) { 1.0 } else { -1.0 };
        nudges.push(sign * nudge_of(name));
    }
    let nudged = |sign: f64| rounded(values.iter().zip(&nudges).map(|(at, by)| at + sign * by));
    let result = args.compare([nudged(1.0), nudged(-1.0)], seed);
    nudges.iter().map(|nudge| nudge * result).collect()
}

fn main() {
    let args = Args::parse();
    let mut values = Vec::from_iter(args.start().each_mut().map(|(_, value)| f64::from(*value)));
    for round in 0..args.rounds {
        let first_seed = FIRST_SEED + round * TRIALS as u64;
        let trials = in_parallel(TRIALS, |index| trial(&args, &values, first_seed + index as u64));
        // The steps shrink, so that the last rounds average the noise away.
        let rate = args.rate * (1.0 - 0.9 * round as f64 / args.rounds as f64);
        for steps in trials {
            values.iter_mut().zip(steps).for_each(|(value, step)| *value += rate * step);
        }
        if (round + 1).is_multiple_of(20) {
            eprintln!("round {} of {}: {:?}", round + 1, args.rounds, rounded(values.clone()));
        }
    }

    let tuned = rounded(values);
    let results = in_parallel(args.checks, |seed| args.compare([tuned, args.start()], seed as u64));
    let [better, worse] = [1.0, -1.0].map(|side| results.iter().filter(|&&it| it == side).count());
    eprintln!("on other seeds it beats the start {better} times, and loses {worse} times");
    println!("const {}: Weights = {tuned:#?};", format!("{:?}", args.style).to_uppercase());
}
