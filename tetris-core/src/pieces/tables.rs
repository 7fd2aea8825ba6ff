//! The built-in shapes, kicks and piece sets.

use super::definition::PieceDef;
use super::kicks::Kicks;
use super::kind::Kind;
use super::position::Orientation::{self, East, North, South, West};
use super::position::Turn::{self, Clockwise as Cw, CounterClockwise as Ccw, Half};
use super::set::{Family, PieceSet, SpinRule};
use super::shape::Shape;
use crate::constant;
use crate::error::{RulesError, const_try};

type Table<'a> = &'a [(Orientation, Turn, &'a [(i8, i8)])];

#[rustfmt::skip]
const SRS: Table<'_> = &[
    (North, Cw,  &[(0, 0), (-1, 0), (-1,  1), (0, -2), (-1, -2)]),
    (East,  Ccw, &[(0, 0), ( 1, 0), ( 1, -1), (0,  2), ( 1,  2)]),
    (East,  Cw,  &[(0, 0), ( 1, 0), ( 1, -1), (0,  2), ( 1,  2)]),
    (South, Ccw, &[(0, 0), (-1, 0), (-1,  1), (0, -2), (-1, -2)]),
    (South, Cw,  &[(0, 0), ( 1, 0), ( 1,  1), (0, -2), ( 1, -2)]),
    (West,  Ccw, &[(0, 0), (-1, 0), (-1, -1), (0,  2), (-1,  2)]),
    (West,  Cw,  &[(0, 0), (-1, 0), (-1, -1), (0,  2), (-1,  2)]),
    (North, Ccw, &[(0, 0), ( 1, 0), ( 1,  1), (0, -2), ( 1, -2)]),
];

#[rustfmt::skip]
const SRS_I: Table<'_> = &[
    (North, Cw,  &[(0, 0), (-2, 0), ( 1, 0), (-2, -1), ( 1,  2)]),
    (East,  Ccw, &[(0, 0), ( 2, 0), (-1, 0), ( 2,  1), (-1, -2)]),
    (East,  Cw,  &[(0, 0), (-1, 0), ( 2, 0), (-1,  2), ( 2, -1)]),
    (South, Ccw, &[(0, 0), ( 1, 0), (-2, 0), ( 1, -2), (-2,  1)]),
    (South, Cw,  &[(0, 0), ( 2, 0), (-1, 0), ( 2,  1), (-1, -2)]),
    (West,  Ccw, &[(0, 0), (-2, 0), ( 1, 0), (-2, -1), ( 1,  2)]),
    (West,  Cw,  &[(0, 0), ( 1, 0), (-2, 0), ( 1, -2), (-2,  1)]),
    (North, Ccw, &[(0, 0), (-1, 0), ( 2, 0), (-1,  2), ( 2, -1)]),
];

#[rustfmt::skip]
const SRS_PLUS_HALF_TURNS: Table<'_> = &[
    (North, Half, &[(0, 0), ( 0,  1), ( 1,  1), (-1,  1), ( 1, 0), (-1, 0)]),
    (East,  Half, &[(0, 0), ( 1,  0), ( 1,  2), ( 1,  1), ( 0, 2), ( 0, 1)]),
    (South, Half, &[(0, 0), ( 0, -1), (-1, -1), ( 1, -1), (-1, 0), ( 1, 0)]),
    (West,  Half, &[(0, 0), (-1,  0), (-1,  2), (-1,  1), ( 0, 2), ( 0, 1)]),
];

#[rustfmt::skip]
const SRS_PLUS_I: Table<'_> = &[
    (North, Cw,   &[(0, 0), ( 1,  0), (-2, 0), (-2, -1), ( 1,  2)]),
    (East,  Ccw,  &[(0, 0), (-1,  0), ( 2, 0), (-1, -2), ( 2,  1)]),
    (East,  Cw,   &[(0, 0), (-1,  0), ( 2, 0), (-1,  2), ( 2, -1)]),
    (South, Ccw,  &[(0, 0), (-2,  0), ( 1, 0), (-2,  1), ( 1, -2)]),
    (South, Cw,   &[(0, 0), ( 2,  0), (-1, 0), ( 2,  1), (-1, -2)]),
    (West,  Ccw,  &[(0, 0), ( 1,  0), (-2, 0), ( 1,  2), (-2, -1)]),
    (West,  Cw,   &[(0, 0), ( 1,  0), (-2, 0), ( 1, -2), (-2,  1)]),
    (North, Ccw,  &[(0, 0), (-1,  0), ( 2, 0), ( 2, -1), (-1,  2)]),
    (North, Half, &[(0, 0), ( 0,  1)]),
    (East,  Half, &[(0, 0), ( 1,  0)]),
    (South, Half, &[(0, 0), ( 0, -1)]),
    (West,  Half, &[(0, 0), (-1,  0)]),
];

const HALF_TURNS_IN_PLACE: Table<'_> = &[
    (North, Half, &[(0, 0)]),
    (East, Half, &[(0, 0)]),
    (South, Half, &[(0, 0)]),
    (West, Half, &[(0, 0)]),
];

/// The fifth test of SRS makes a mini T-spin a full one.
const SRS_UPGRADE: usize = 4;

const fn kicks(
    mut kicks: Kicks,
    mut table: Table<'_>,
    upgrade: Option<usize>,
) -> Result<Kicks, RulesError> {
    while let [(from, turn, tests), rest @ ..] = table {
        kicks = const_try!(kicks.with_tests(*from, *turn, tests));
        if let Some(index) = upgrade {
            kicks = const_try!(kicks.with_upgrade(*from, *turn, index));
        }
        table = rest;
    }
    Ok(kicks)
}

impl Kicks {
    /// The kicks of J, L, S, T and Z in the Super Rotation System.
    pub const SRS: Self = constant!(kicks(Self::NONE, SRS, Some(SRS_UPGRADE)));
}

const SIDEWAYS: Kicks = constant!(Kicks::new(&[(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)]));
const ARS: Kicks = constant!(Kicks::new(&[(0, 0), (1, 0), (-1, 0)]));
const PENTOMINO: Kicks =
    constant!(Kicks::new(&[(0, 0), (-1, 0), (1, 0), (0, -1), (-2, 0), (2, 0), (0, 1), (0, 2)]));

const TETROMINO_PICTURES: [&str; 7] =
    ["####", "#../###", "..#/###", "##/##", ".##/##.", ".#./###", "##./.##"];

/// F, I, L, N, P, T, U, V, W, X, Y and Z, each followed by its mirror image if that differs.
const PENTOMINO_PICTURES: [&str; 18] = [
    ".##/##./.#.",
    "##./.##/.#.",
    "#####",
    "...#/####",
    "#.../####",
    "##../.###",
    "..##/###.",
    "##./###",
    ".##/###",
    ".#./.#./###",
    "#.#/###",
    "#../#../###",
    "#../##./.##",
    ".#./###/.#.",
    "..#./####",
    ".#../####",
    "##./.#./.##",
    ".##/.#./##.",
];

const NES_SHAPES: [Shape; 7] = constant!(Shape::array(
    "..../..../####/.... : ..#./..#./..#./..#.
   * .../###/..# : .#./.#./##. : #../###/... : .##/.#./.#.
   * .../###/#.. : ##./.#./.#. : ..#/###/... : .#./.#./.##
   * ##/##
   * .../.##/##. : .#./.##/..#
   * .../###/.#. : .#./##./.#. : .#./###/... : .#./.##/.#.
   * .../##./.## : ..#/.##/.#."
));

const ARS_SHAPES: [Shape; 7] = constant!(Shape::array(
    "..../####/..../.... : ..#./..#./..#./..#.
   * .../###/..# : .#./.#./##. : .../#../### : .##/.#./.#.
   * .../###/#.. : ##./.#./.#. : .../..#/### : .#./.#./.##
   * ##/##
   * .../.##/##. : #../##./.#.
   * .../###/.#. : .#./##./.#. : .../.#./### : .#./.##/.#.
   * .../##./.## : ..#/.##/.#."
));

const BLOCK: PieceDef<'_> = PieceDef::new(constant!(Shape::from_states("#")));

/// Pieces that turn in their boxes.
const fn generated<'a, const N: usize>(
    pictures: [&str; N],
    kicks: &'a Kicks,
) -> Result<[PieceDef<'a>; N], RulesError> {
    let mut defs = [BLOCK; N];
    let mut index = 0;
    while index < N {
        let shape = const_try!(Shape::from_picture(pictures[index]));
        defs[index] = PieceDef::new(shape).with_kicks(kicks);
        index += 1;
    }
    Ok(defs)
}

const fn srs<'a>(
    common: &'a Kicks,
    bar: &'a Kicks,
    square: &'a Kicks,
) -> Result<[PieceDef<'a>; 7], RulesError> {
    let mut defs = const_try!(generated(TETROMINO_PICTURES, common));
    defs[Kind::I.index()] = defs[Kind::I.index()].with_kicks(bar);
    defs[Kind::O.index()] = defs[Kind::O.index()].with_kicks(square);
    defs[Kind::T.index()] = const_try!(defs[Kind::T.index()].with_corner_spins());
    Ok(defs)
}

/// Pieces with listed states, each with its kicks and the position of its box.
const fn listed<'a>(
    shapes: [Shape; 7],
    details: [(&'a Kicks, i32, i32); 7],
) -> Result<[PieceDef<'a>; 7], RulesError> {
    let mut defs = [BLOCK; 7];
    let mut index = 0;
    while index < 7 {
        let (kicks, x, y) = details[index];
        defs[index] = const_try!(PieceDef::new(shapes[index]).with_kicks(kicks).with_spawn(x, y));
        index += 1;
    }
    Ok(defs)
}

const SRS_DEFS: [PieceDef<'_>; 7] =
    constant!(srs(&Kicks::SRS, &constant!(kicks(Kicks::NONE, SRS_I, None)), &Kicks::NONE));

const SRS_PLUS_DEFS: [PieceDef<'_>; 7] = constant!(srs(
    &constant!(kicks(Kicks::SRS, SRS_PLUS_HALF_TURNS, None)),
    &constant!(kicks(Kicks::NONE, SRS_PLUS_I, None)),
    &constant!(kicks(Kicks::NONE, HALF_TURNS_IN_PLACE, None)),
));

const NES_DEFS: [PieceDef<'_>; 7] = constant!(listed(NES_SHAPES, {
    let (bar, other) = ((&Kicks::NONE, 3, 18), (&Kicks::NONE, 4, 18));
    [bar, other, other, other, other, other, other]
}));

const ARS_DEFS: [PieceDef<'_>; 7] = constant!(listed(ARS_SHAPES, {
    let (bar, square, plain) = ((&Kicks::NONE, 3, 17), (&Kicks::NONE, 4, 18), (&ARS, 3, 18));
    let centred = (&const { ARS.with_centre_column_rule(true) }, 3, 18);
    [bar, centred, centred, square, plain, centred, plain]
}));

const CASUAL_DEFS: [PieceDef<'_>; 7] = constant!(generated(TETROMINO_PICTURES, &SIDEWAYS));
const BASIC_DEFS: [PieceDef<'_>; 7] = constant!(generated(TETROMINO_PICTURES, &Kicks::NONE));
const PENTOMINO_DEFS: [PieceDef<'_>; 18] = constant!(generated(PENTOMINO_PICTURES, &PENTOMINO));

const BOMB_DEFS: [PieceDef<'_>; 8] = {
    let [i, j, l, o, s, t, z] = CASUAL_DEFS;
    [i, j, l, o, s, t, z, constant!(BLOCK.with_blast(1))]
};

impl PieceSet<'static> {
    /// The Super Rotation System of the Guideline, with T-spins.
    pub const SRS: Self = Self::of(&SRS_DEFS, Some(Family::Srs));

    /// SRS with symmetrical kicks for I, and with half turns.
    pub const SRS_PLUS: Self = Self::of(&SRS_PLUS_DEFS, Some(Family::SrsPlus));

    /// The right-handed shapes of the NES, without kicks or spins.
    pub const NES: Self = Self::spinless(&NES_DEFS).with_first_drop(false);

    /// The Arika Rotation System of the arcades, with the centre-column rule and no spins.
    pub const ARS: Self = Self::spinless(&ARS_DEFS).with_first_drop(false);

    /// The 18 one-sided pentominoes, without spins.
    pub const PENTOMINOES: Self = Self::spinless(&PENTOMINO_DEFS);

    pub(crate) const CASUAL: Self = Self::spinless(&CASUAL_DEFS);
    pub(crate) const BASIC: Self = Self::spinless(&BASIC_DEFS);
    pub(crate) const BOMB: Self = Self::spinless(&BOMB_DEFS);

    const fn spinless(defs: &'static [PieceDef<'static>]) -> Self {
        Self::of(defs, None).with_spin_rule(SpinRule::Off)
    }
}
