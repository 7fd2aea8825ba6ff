//! Makes the weights of a style, from a table of first values, by simultaneous perturbation.
//!
//! In each trial every weight is nudged up or down at random. The nudged weights and their mirror image
//! play the same games, and the weights move a little towards those that did better.

mod arena;

use arena::{dig, in_parallel, under_fire, with_keys};
use clap::{Parser, ValueEnum};
use tetris_bot::{Level, Opponent, Weights};
use tetris_core::rand_core::Rng;
use tetris_core::{Levels, Rules, Xoshiro};

/// Tunes the opponent, and prints the weights for src/opponent/tuned.rs. The same options give the same
/// weights on any number of cores.
#[derive(Parser)]
struct Args {
    /// What to tune for
    style: Style,
    /// How often the weights move
    #[arg(long, default_value_t = 20)]
    rounds: u64,
    /// How many trials each round has
    #[arg(long, default_value_t = 24)]
    trials: usize,
    /// The opponent's nodes for each piece
    #[arg(long, default_value_t = 3000)]
    nodes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Style {
    Attack,
    Survival,
    Score,
}

/// Seeds from here on are for tuning, and those below for measuring.
const FIRST_SEED: u64 = 1 << 32;
/// The unit of the other weights, so it is not tuned.
const WORTH: i16 = 400;

/// Each weight's start for attack, for survival and for score. One that starts at zero stays there. To
/// tune further, put the results here.
const STARTS: &[(&str, [i16; 3])] = &[
    ("single", [-150, 100, -308]),
    ("double", [-350, 200, -750]),
    ("triple", [-600, 300, -1201]),
    ("quad", [-300, 400, -1098]),
    ("mini", [-30, 0, -278]),
    ("spin_single", [-188, 0, -328]),
    ("spin_double", [-67, 0, -77]),
    ("spin_triple", [-502, 0, -445]),
    ("perfect_clear", [592, 0, 464]),
    ("wasted_t", [-790, 0, -696]),
    ("landing_height", [-4, -20, -6]),
    ("eroded_cells", [22, 10, 18]),
    ("back_to_back", [512, 0, 478]),
    ("combo", [480, 0, 252]),
    ("held_t", [128, 0, 186]),
    ("held_bar", [195, 60, 142]),
    ("slot", [272, 0, 272]),
    ("single_slot", [689, 0, 628]),
    ("double_slot", [1161, 0, 1044]),
    ("triple_slot", [2168, 0, 2097]),
    ("side_slot", [-162, 0, -139]),
    ("no_roof", [-1019, 0, -1118]),
    ("height", [-120, -30, -46]),
    ("high", [-39, -60, -40]),
    ("very_high", [-155, -100, -165]),
    ("high_centre", [-45, -20, -41]),
    ("volume", [-8, -8, 5]),
    ("holes", [-160, -150, -193]),
    ("rows_with_holes", [-84, -400, -55]),
    ("has_holes", [-120, -100, -111]),
    ("overhangs", [199, 60, 148]),
    ("covered_cells", [-5, -12, -13]),
    ("over_top_hole", [-45, -80, -22]),
    ("over_second_hole", [-15, -30, -6]),
    ("row_transitions", [-128, -60, -67]),
    ("column_transitions", [-152, -120, -109]),
    ("wells", [-40, -50, -51]),
    ("bumpiness", [-73, -20, -62]),
    ("steepness", [-3, -5, -3]),
    ("no_level_pair", [-97, -60, -60]),
    ("parity", [-32, -12, -38]),
    ("ready_rows", [103, 30, 65]),
    ("quad_ready", [-22, 0, -21]),
    ("well_at_wall", [-269, 50, -237]),
    ("well_near_wall", [-2, 0, -21]),
    ("dome", [-19, 15, -20]),
    ("near_perfect_clear", [181, 0, 164]),
];

/// How well these weights do in a few short games. More is better.
fn fitness(args: &Args, weights: Weights, seed: u64) -> f64 {
    let opponent = || Opponent::new(Level::TOP.with_nodes(args.nodes), weights, seed);
    let with_well =
        |rules: Rules<'static>, well: &str| rules.with_well(well.parse().unwrap()).unwrap();
    match args.style {
        // Under lighter fire it learns to stack high for spins, and loses matches to sudden attacks.
        Style::Attack => {
            let games = [0, 26]
                .map(|attacks| under_fire(&Rules::GUIDELINE, opponent(), seed, 250, attacks));
            games.map(|game| f64::from(game.attack) - 30.0 * f64::from(game.deaths)).iter().sum()
        }
        // Each game's points are counted in clears of four lines.
        Style::Score => {
            let games = [(Rules::GUIDELINE, 800.0), (Rules::NES.with_start_level(0), 1200.0)].map(
                |(rules, quad)| {
                    let game = under_fire(
                        &rules.with_levels(Levels::Fixed).unwrap(),
                        opponent(),
                        seed,
                        200,
                        0,
                    );
                    game.points as f64 / quad - 8.0 * f64::from(game.deaths)
                },
            );
            games.iter().sum()
        }
        // Low wells make losses frequent enough to count.
        Style::Survival => {
            let (mut digger, mut stacker) = (opponent(), opponent());
            let (_, dug) = dig(seed, 120, |rules, game| digger.input(rules, game));
            let pentominoes =
                under_fire(&with_well(Rules::PENTOMINO, "10x9"), opponent(), seed, 100, 0);
            let twenty_g = with_well(Rules::ARCADE.with_start_level(500), "10x9");
            let end = with_keys(
                &twenty_g,
                seed,
                |rules, game| stacker.input(rules, game),
                |game| game.pieces() == 100,
            );
            f64::from(dug) - 4.0 * f64::from(pentominoes.deaths) + f64::from(end.pieces()) / 12.0
        }
    }
}

fn to_weights(style: Style, values: impl Iterator<Item = f64>) -> Weights {
    let mut weights = Weights::default();
    weights.attack = if style == Style::Attack { WORTH } else { 0 };
    weights.points = if style == Style::Score { WORTH } else { 0 };
    for (&(name, ..), value) in STARTS.iter().zip(values) {
        *weights.each_mut().find(|weight| weight.0 == name).unwrap().1 = value.round() as i16;
    }
    weights
}

fn main() {
    let args = Args::parse();
    let mut values =
        Vec::from_iter(STARTS.iter().map(|(_, start)| f64::from(start[args.style as usize])));
    let nudges = Vec::from_iter(values.iter().map(|value| (value.abs() / 3.0).min(150.0)));
    for round in 0..args.rounds {
        let trials = in_parallel(args.trials, |trial| {
            let seed = FIRST_SEED + round * args.trials as u64 + trial as u64;
            let mut random = Xoshiro::new(seed.rotate_left(20));
            let signed =
                |nudge: &f64| if random.next_u32().is_multiple_of(2) { *nudge } else { -nudge };
            let nudged = Vec::from_iter(nudges.iter().map(signed));
            let [up, down] = [1.0, -1.0].map(|sign| {
                let values = values.iter().zip(&nudged).map(|(value, nudge)| value + sign * nudge);
                fitness(&args, to_weights(args.style, values), seed)
            });
            (nudged, up - down, (up + down) / 2.0)
        });
        // The steps shrink, so that the last rounds average the noise away.
        let rate = 0.3 - 0.2 * round as f64 / args.rounds as f64;
        let spread = trials.iter().map(|(_, gain, _)| gain * gain).sum::<f64>().sqrt().max(1e-9);
        for (nudged, gain, _) in &trials {
            values
                .iter_mut()
                .zip(nudged)
                .for_each(|(value, nudge)| *value += rate * nudge * gain / spread);
        }
        let mean = trials.iter().map(|trial| trial.2).sum::<f64>() / args.trials as f64;
        eprintln!("round {} of {}: fitness {mean:.1}", round + 1, args.rounds);
    }
    let name = format!("{:?}", args.style).to_uppercase();
    println!("const {name}: Weights = {:#?};", to_weights(args.style, values.into_iter()));
}
