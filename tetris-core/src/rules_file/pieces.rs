//! The pieces in a rules file: the name of a built-in set, or a table for each piece.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use bumpalo::Bump;

use super::choices::is_word;
use super::error::Fault;
use super::form::Form;
use super::value::{Node, Value, accepted, expected, items, write_list};
use crate::constant;
use crate::error::RulesError;
use crate::pieces::{Kicks, Orientation, PieceDef, PieceSet, Shape, Turn};

const SETS: [(&str, PieceSet<'_>); 8] = [
    ("srs", PieceSet::SRS),
    ("srs-plus", PieceSet::SRS_PLUS),
    ("nes", PieceSet::NES),
    ("ars", PieceSet::ARS),
    ("pentominoes", PieceSet::PENTOMINOES),
    ("casual", PieceSet::CASUAL),
    ("basic", PieceSet::BASIC),
    ("bomb", PieceSet::BOMB),
];
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const TURNS: [&str; 3] = ["clockwise", "half", "counter_clockwise"];

/// The definitions of a set. Its other settings have keys of their own.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Defs<'a>(pub &'a [PieceDef<'a>]);

impl Defs<'_> {
    pub fn built_in(self) -> Option<(&'static str, PieceSet<'static>)> {
        SETS.into_iter().find(|(_, set)| set.defs == self.0)
    }
}

impl<'a> Value<'a> for Defs<'a> {
    fn read(node: &Node<'_>, arena: &'a Bump) -> Result<Self, Fault> {
        if let Some(pieces) = items(node) {
            let defs: Vec<_> =
                pieces.iter().map(|piece| read_piece(piece, arena)).collect::<Result<_, _>>()?;
            return accepted(node, PieceSet::new(arena.alloc_slice_copy(&defs)))
                .map(|set| Self(set.defs));
        }
        let named = SETS.iter().find(|(name, _)| is_word(node, name)).map(|(_, set)| set);
        let named = named.or(is_word(node, "srs+").then_some(&PieceSet::SRS_PLUS));
        named.map(|set| Self(set.defs)).ok_or_else(|| {
            let names = SETS.map(|(name, _)| name.write()).join(", ");
            expected(node, &format!("a list of pieces, or one of {names}"))
        })
    }

    fn write(self) -> String {
        match self.built_in() {
            Some((name, _)) => name.write(),
            None => write_list(self.0.iter().map(write_piece).collect()),
        }
    }
}

/// A piece while its keys are read. It has a `picture` or `states`, and the other text is empty.
#[derive(Clone, Copy)]
struct Draft<'a> {
    picture: &'a str,
    states: &'a str,
    def: PieceDef<'a>,
    kicks: Kicks,
}

const BLANK: Draft<'_> = Draft {
    picture: "",
    states: "",
    def: PieceDef::new(constant!(Shape::from_states("#"))),
    kicks: Kicks::NONE,
};

fn read_piece<'a>(node: &Node<'_>, arena: &'a Bump) -> Result<PieceDef<'a>, Fault> {
    let wrong = || expected(node, "a table for each piece, with either a picture or states");
    let table = node.get_ref().as_table().ok_or_else(wrong)?;
    let draft = Form::read(BLANK, table, arena, settings)?.subject;
    if draft.picture.is_empty() == draft.states.is_empty() {
        return Err(wrong());
    }
    Ok(draft.def.with_kicks(arena.alloc(draft.kicks)))
}

fn write_piece(def: &PieceDef<'_>) -> String {
    let [north, east, south, west] = Orientation::ALL.map(|facing| draw(&def.shape, facing));
    let (picture, states) = if Shape::from_picture(&north) == Ok(def.shape) {
        (north, String::new())
    } else if def.shape.turns() {
        (String::new(), [north, east, south, west].join(" : "))
    } else {
        (String::new(), north)
    };
    let target = Draft { picture: &picture, states: &states, def: *def, kicks: *def.kicks };
    format!("{{ {} }}", Form::write(BLANK, target, false, &Bump::new(), settings).join(", "))
}

/// The whole box, so that the cells keep their places in it.
fn draw(shape: &Shape, facing: Orientation) -> String {
    let cell = |x, y| if shape.cells(facing).any(|cell| cell == (x, y)) { '#' } else { '.' };
    let row = |y| String::from_iter((0..shape.side()).map(|x| cell(x, y)));
    Vec::from_iter((0..shape.side()).rev().map(row)).join("/")
}

fn settings<'a>(form: &mut Form<'a, '_, Draft<'a>>) -> Result<(), Fault> {
    form.built("picture", &|draft| draft.picture, &|draft, picture| {
        Ok(Draft { picture, def: PieceDef::new(Shape::from_picture(picture)?), ..draft })
    })?;
    form.built("states", &|draft| draft.states, &|draft, states| {
        Ok(Draft { states, def: PieceDef::new(Shape::from_states(states)?), ..draft })
    })?;
    form.built("spawn", &|draft| draft.def.spawn(), &|draft, (x, y)| {
        Ok(Draft { def: draft.def.with_spawn(x, y)?, ..draft })
    })?;
    form.built("corner_spins", &|draft| draft.def.corner_spins, &|draft, on| {
        Ok(if on { Draft { def: draft.def.with_corner_spins()?, ..draft } } else { draft })
    })?;
    form.built("blast", &|draft| draft.def.blast, &|draft, radius| {
        let def = radius.map_or(Ok(draft.def), |radius| draft.def.with_blast(radius))?;
        Ok(Draft { def, ..draft })
    })?;
    form.built("kicks", &|draft| Base::of(&draft.kicks), &|draft, Base(kicks)| {
        Ok(Draft { kicks, ..draft })
    })?;
    form.built("centre_column_rule", &|draft| draft.kicks.centre_column_rule(), &|draft, on| {
        Ok(Draft { kicks: draft.kicks.with_centre_column_rule(on), ..draft })
    })?;
    let arena = form.arena;
    for (from, from_name) in Orientation::ALL.into_iter().zip(ORIENTATIONS) {
        for (turn, turn_name) in Turn::ALL.into_iter().zip(TURNS) {
            form.built(
                &format!("tests.{from_name}.{turn_name}"),
                &|draft| &*arena.alloc_slice_copy(&tests_of(&draft.kicks, from, turn)),
                &|draft, tests| {
                    Ok(Draft { kicks: with_tests(draft.kicks, from, turn, tests)?, ..draft })
                },
            )?;
        }
    }
    Ok(())
}

/// The kicks that a piece's `tests` then change: those of SRS, or one list for every quarter turn.
#[derive(Clone, Copy, PartialEq)]
struct Base(Kicks);

impl Base {
    fn of(kicks: &Kicks) -> Self {
        let is_srs = first_tests(kicks) == first_tests(&Kicks::SRS);
        Self(if is_srs {
            Kicks::SRS
        } else {
            Kicks::new(first_tests(kicks)).unwrap_or(Kicks::NONE)
        })
    }
}

fn first_tests(kicks: &Kicks) -> &[(i8, i8)] {
    kicks.tests(Orientation::North, Turn::Clockwise)
}

impl Value<'_> for Base {
    fn read(node: &Node<'_>, arena: &Bump) -> Result<Self, Fault> {
        match items(node) {
            Some(_) => accepted(node, Kicks::new(Value::read(node, arena)?)).map(Self),
            None if is_word(node, "srs") => Ok(Self(Kicks::SRS)),
            None if is_word(node, "none") => Ok(Self(Kicks::NONE)),
            None => Err(expected(node, r#""srs", "none", or a list such as [[0, 0], [-1, 0]]"#)),
        }
    }

    fn write(self) -> String {
        if self.0 == Kicks::SRS { "srs".write() } else { first_tests(&self.0).write() }
    }
}

/// One test of a turn.
#[derive(Clone, Copy, PartialEq)]
struct Test {
    offset: (i8, i8),
    is_upgrade: bool,
}

impl Value<'_> for Test {
    fn read(node: &Node<'_>, arena: &Bump) -> Result<Self, Fault> {
        let (x, y, is_upgrade) = match items(node) {
            Some([x, y]) => (x, y, false),
            Some([x, y, word]) if is_word(word, "upgrade") => (x, y, true),
            _ => return Err(expected(node, r#"[x, y] or [x, y, "upgrade"]"#)),
        };
        Ok(Self { offset: (i8::read(x, arena)?, i8::read(y, arena)?), is_upgrade })
    }

    fn write(self) -> String {
        let (x, y) = self.offset;
        format!("[{x}, {y}{}]", if self.is_upgrade { ", \"upgrade\"" } else { "" })
    }
}

fn tests_of(kicks: &Kicks, from: Orientation, turn: Turn) -> Vec<Test> {
    let test = |(index, &offset)| Test { offset, is_upgrade: kicks.is_upgrade(from, turn, index) };
    kicks.tests(from, turn).iter().enumerate().map(test).collect()
}

fn with_tests(
    kicks: Kicks,
    from: Orientation,
    turn: Turn,
    tests: &[Test],
) -> Result<Kicks, RulesError> {
    let kicks =
        kicks.with_tests(from, turn, &Vec::from_iter(tests.iter().map(|test| test.offset)))?;
    let mut upgrades = tests.iter().enumerate().filter(|(_, test)| test.is_upgrade);
    upgrades.try_fold(kicks, |kicks, (index, _)| kicks.with_upgrade(from, turn, index))
}
