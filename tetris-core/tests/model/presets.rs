//! The piece sets of the presets, typed out again as the games' own tables give them.

use std::{array, sync::LazyLock};

use tetris_core::{PieceSet, Rules, SpinRule};

use super::form::Form;
use super::grid::Cell;
use super::set::{Def, Kick, KickTable, Set, Settings};

/// The engine's set and the model's for each preset, in the order of `Rules::PRESETS`.
pub static PRESETS: LazyLock<Vec<(PieceSet<'static>, Set)>> = LazyLock::new(|| {
    Rules::PRESETS.iter().map(|rules| (*rules.pieces(), model_of(rules.name()))).collect()
});

/// The states and the spawn position of the box, for I, J, L, O, S, T and Z.
type Shapes = [(&'static str, Cell); 7];

const SRS_SHAPES: Shapes = [
    ("..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..", (3, 18)),
    ("#../###/... .##/.#./.#. .../###/..# .#./.#./##.", (3, 19)),
    ("..#/###/... .#./.#./.## .../###/#.. ##./.#./.#.", (3, 19)),
    ("##/## ##/## ##/## ##/##", (4, 20)),
    (".##/##./... .#./.##/..# .../.##/##. #../##./.#.", (3, 19)),
    (".#./###/... .#./.##/.#. .../###/.#. .#./##./.#.", (3, 19)),
    ("##./.##/... ..#/.##/.#. .../##./.## .#./##./#..", (3, 19)),
];

const NES_SHAPES: Shapes = [
    ("..../..../####/.... ..#./..#./..#./..#.", (3, 18)),
    (".../###/..# .#./.#./##. #../###/... .##/.#./.#.", (4, 18)),
    (".../###/#.. ##./.#./.#. ..#/###/... .#./.#./.##", (4, 18)),
    ("##/##", (4, 18)),
    (".../.##/##. .#./.##/..#", (4, 18)),
    (".../###/.#. .#./##./.#. .#./###/... .#./.##/.#.", (4, 18)),
    (".../##./.## ..#/.##/.#.", (4, 18)),
];

const ARS_SHAPES: Shapes = [
    ("..../####/..../.... ..#./..#./..#./..#.", (3, 17)),
    (".../###/..# .#./.#./##. .../#../### .##/.#./.#.", (3, 18)),
    (".../###/#.. ##./.#./.#. .../..#/### .#./.#./.##", (3, 18)),
    ("##/##", (4, 18)),
    (".../.##/##. #../##./.#.", (3, 18)),
    (".../###/.#. .#./##./.#. .../.#./### .#./.##/.#.", (3, 18)),
    (".../##./.## ..#/.##/.#.", (3, 18)),
];

const PENTOMINOES: &str = "
    .##/##./.#.  ##./.##/.#.  #####        ...#/####    #.../####    ##../.###
    ..##/###.    ##./###      .##/###      .#./.#./###  #.#/###      #../#../###
    #../##./.##  .#./###/.#.  ..#./####    .#../####    ##./.#./.##  .##/.#./##.";

// A line gives the tests of a turn, or of every quarter turn. `!` marks an upgrade.
const SRS: &str = "
    N>E 0,0 -1,0 -1,1 0,-2 -1,-2!
    E>N 0,0 1,0 1,-1 0,2 1,2!
    E>S 0,0 1,0 1,-1 0,2 1,2!
    S>E 0,0 -1,0 -1,1 0,-2 -1,-2!
    S>W 0,0 1,0 1,1 0,-2 1,-2!
    W>S 0,0 -1,0 -1,-1 0,2 -1,2!
    W>N 0,0 -1,0 -1,-1 0,2 -1,2!
    N>W 0,0 1,0 1,1 0,-2 1,-2!";

const SRS_I: &str = "
    N>E 0,0 -2,0 1,0 -2,-1 1,2
    E>N 0,0 2,0 -1,0 2,1 -1,-2
    E>S 0,0 -1,0 2,0 -1,2 2,-1
    S>E 0,0 1,0 -2,0 1,-2 -2,1
    S>W 0,0 2,0 -1,0 2,1 -1,-2
    W>S 0,0 -2,0 1,0 -2,-1 1,2
    W>N 0,0 1,0 -2,0 1,-2 -2,1
    N>W 0,0 -1,0 2,0 -1,2 2,-1";

const SRS_PLUS_I: &str = "
    N>E 0,0 1,0 -2,0 -2,-1 1,2
    E>N 0,0 -1,0 2,0 -1,-2 2,1
    E>S 0,0 -1,0 2,0 -1,2 2,-1
    S>E 0,0 -2,0 1,0 -2,1 1,-2
    S>W 0,0 2,0 -1,0 2,1 -1,-2
    W>S 0,0 1,0 -2,0 1,2 -2,-1
    W>N 0,0 1,0 -2,0 1,-2 -2,1
    N>W 0,0 -1,0 2,0 2,-1 -1,2
    N>S 0,0 0,1
    E>W 0,0 1,0
    S>N 0,0 0,-1
    W>E 0,0 -1,0";

const HALF_TURNS: &str = "
    N>S 0,0 0,1 1,1 -1,1 1,0 -1,0
    E>W 0,0 1,0 1,2 1,1 0,2 0,1
    S>N 0,0 0,-1 -1,-1 1,-1 -1,0 1,0
    W>E 0,0 -1,0 -1,2 -1,1 0,2 0,1";

const IN_PLACE: &str = "quarter 0,0";
const HALF_TURNS_IN_PLACE: &str = "\nN>S 0,0\nE>W 0,0\nS>N 0,0\nW>E 0,0";
const CASUAL: &str = "quarter 0,0 -1,0 1,0 -2,0 2,0";
const ARS: &str = "quarter 0,0 1,0 -1,0";
const PENTOMINO: &str = "quarter 0,0 -1,0 1,0 0,-1 -2,0 2,0 0,1 0,2";

fn kick(text: &str) -> Kick {
    let (dx, dy) = text.trim_end_matches('!').split_once(',').unwrap();
    Kick { offset: (dx.parse().unwrap(), dy.parse().unwrap()), upgrades: text.ends_with('!') }
}

fn table(text: &str) -> KickTable {
    let tests = |from: usize, quarters: usize| {
        let names = ['N', 'E', 'S', 'W'];
        let turn = format!("{}>{}", names[from], names[(from + quarters) % 4]);
        let line_for = |name| text.lines().find_map(|line| line.trim().strip_prefix(name));
        let line = line_for(turn.as_str()).or(line_for("quarter").filter(|_| quarters != 2));
        line.unwrap_or("").split_whitespace().map(kick).collect()
    };
    array::from_fn(|from| array::from_fn(|turn| tests(from, turn + 1)))
}

fn def(form: Form, kicks: &str) -> Def {
    let kicks = table(kicks);
    Def { form, kicks, centre_column: false, corner_spins: false, blast: None, spawn: None }
}

fn tetrominoes(shapes: Shapes, [bar, square, others]: [&str; 3]) -> Vec<Def> {
    let kicks = [bar, others, others, square, others, others, others];
    let placed =
        |((states, spawn), kicks)| Def { spawn: Some(spawn), ..def(Form::listed(states), kicks) };
    shapes.into_iter().zip(kicks).map(placed).collect()
}

fn model_of(preset: &str) -> Set {
    let mut defs = match preset {
        "guideline" => tetrominoes(SRS_SHAPES, [SRS_I, IN_PLACE, SRS]),
        "modern" | "league" | "league-2" => {
            let square = format!("{IN_PLACE}{HALF_TURNS_IN_PLACE}");
            tetrominoes(SRS_SHAPES, [SRS_PLUS_I, &square, &format!("{SRS}{HALF_TURNS}")])
        }
        "casual" | "bomb" => tetrominoes(SRS_SHAPES, [CASUAL; 3]),
        "basic" => tetrominoes(SRS_SHAPES, [IN_PLACE; 3]),
        "nes" => tetrominoes(NES_SHAPES, [IN_PLACE; 3]),
        "arcade" => tetrominoes(ARS_SHAPES, [IN_PLACE, IN_PLACE, ARS]),
        "pentomino" => {
            let forms = PENTOMINOES.split_whitespace().map(Form::generated);
            forms.map(|form| def(form, PENTOMINO)).collect()
        }
        _ => panic!("the model lacks the preset {preset}"),
    };
    let (j, l, t) = (1, 2, 5);
    match preset {
        "guideline" | "modern" | "league" | "league-2" => defs[t].corner_spins = true,
        "arcade" => [j, l, t].into_iter().for_each(|kind| defs[kind].centre_column = true),
        "bomb" => defs.push(Def { blast: Some(1), ..def(Form::listed("#"), IN_PLACE) }),
        _ => {}
    }
    let spin_rule = match preset {
        "guideline" | "league" => SpinRule::TSpins,
        "modern" => SpinRule::AllSpin,
        "league-2" => SpinRule::AllSpinPlus,
        _ => SpinRule::Off,
    };
    let first_drop = !matches!(preset, "nes" | "arcade" | "league" | "league-2");
    let spawn_offset = preset.starts_with("league").into();
    Set::new(defs, Settings { spin_rule, first_drop, spawn_offset, visible_rows: 20 })
}
