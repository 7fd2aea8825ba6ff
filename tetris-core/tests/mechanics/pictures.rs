//! Shapes from pictures.

use proptest::prelude::*;
use tetris_core::RulesError::{
    EmptyShape, RaggedPicture, ShapeCount, ShapeTooLarge, SpaceInPicture, StateCount,
    UnknownPictureCharacter,
};
use tetris_core::{Orientation, Shape};

use crate::model::grid::sorted;
use crate::strategies::{form, seeded};

/// The box in each orientation.
fn draw(shape: Shape) -> String {
    let picture = |orientation| {
        let symbol = |x, y| if shape.cells(orientation).any(|at| at == (x, y)) { '#' } else { '.' };
        let row = |y| (0..shape.side()).map(|x| symbol(x, y)).collect::<String>();
        (0..shape.side()).rev().map(row).collect::<Vec<_>>().join("/")
    };
    Orientation::ALL.map(picture).join(" ")
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_picture_gives_the_cells_of_the_model(form in form()) {
        prop_assert_eq!(form.shape.side(), form.side);
        for (orientation, expected) in Orientation::ALL.into_iter().zip(form.states) {
            let cells = form.shape.cells(orientation);
            prop_assert_eq!(cells.len(), expected.len());
            prop_assert!(cells.clone().is_sorted_by_key(|(x, y)| (x, -y)));
            prop_assert_eq!(sorted(cells), expected);
        }
    }
}

#[test]
fn a_rectangle_turns_in_the_square_around_it() {
    let shapes = [
        ("#", "# # # #"),
        ("##", "##/.. .#/.# ../## #./#."),
        ("#/#", "#./#. ##/.. .#/.# ../##"),
        ("###", ".../###/... .#./.#./.#. .../###/... .#./.#./.#."),
        ("#./#./##", "#../#../##. ###/#../... .##/..#/..# .../..#/###"),
        (
            "#.../####",
            "..../#.../####/.... .##./.#../.#../.#.. ..../####/...#/.... ..#./..#./..#./.##.",
        ),
    ];
    for (picture, states) in shapes {
        assert_eq!(draw(Shape::from_picture(picture).unwrap()), states);
    }
}

#[test]
fn every_typed_form_gives_the_same_shape() {
    let forms = [
        ".#./###",
        "010|111",
        "_X_ / xxx",
        "0 1 0 | 1\t1 1",
        "\n    .#.\n    ###\n",
        ".#.\r\n\r\n###\r\n",
        ".#.\r###",
        "|.#.|\n|###|",
        "\u{feff}.#.\n###",
        "\u{a0}\u{a0}.#.\u{200b}\n\u{a0} ###\u{a0}",
    ];
    for text in forms {
        let expected = ".#./###/... .#./.##/.#. .../###/.#. .#./##./.#.";
        assert_eq!(Shape::from_picture(text).map(draw).as_deref(), Ok(expected), "{text:?}");
        assert_eq!(Shape::from_states(text), Shape::from_states(".#./###"), "{text:?}");
    }
}

#[test]
fn the_compact_form_lists_pieces_and_their_states() {
    let bar = "####/..../..../.... .#../.#../.#../.#..";
    let s = ".##/##./... .#./.##/..#";
    let expected = [format!("{bar} {bar}"), format!("{s} {s}")];
    let compact = "1111:01|01|01|01*011|110:010|011|001";
    let pasted = "\u{feff}1111 : 01|01|01|01 *\r\n011|110 : 010|011|001\r\n";
    for text in [compact, pasted] {
        assert_eq!(Shape::array(text).unwrap().map(draw), expected);
        assert_eq!(Vec::from_iter(Shape::list(text).map(|shape| draw(shape.unwrap()))), expected);
    }
    assert_eq!(draw(Shape::from_states("#:.#:./#:#/#").unwrap()), "#./.. .#/.. ../#. #./#.");
}

#[test]
fn a_picture_that_makes_no_sense_is_refused_by_name() {
    let faults = [
        ("", EmptyShape),
        (" / \n", EmptyShape),
        ("../..", EmptyShape),
        ("#/##", RaggedPicture),
        ("##/#/##", RaggedPicture),
        (" # /###", RaggedPicture),
        ("######", ShapeTooLarge),
        ("#.....", ShapeTooLarge),
        ("#/#/#/#/#/.", ShapeTooLarge),
        ("#o#", UnknownPictureCharacter('o')),
        ("#🟦🟥", UnknownPictureCharacter('🟦')),
        ("#█", UnknownPictureCharacter('█')),
        ("#\u{a1}", UnknownPictureCharacter('¡')),
        ("#*#", UnknownPictureCharacter('*')),
    ];
    for (text, error) in faults {
        assert_eq!(Shape::from_picture(text), Err(error), "{text:?}");
        assert_eq!(Shape::from_states(&format!("#:{text}")), Err(error), "{text:?}");
    }
    assert_eq!(Shape::from_picture("#:#"), Err(UnknownPictureCharacter(':')));
    let largest = Shape::from_picture(&"#####/".repeat(5)).unwrap();
    assert_eq!(largest.cells(Orientation::West).len(), 25);
}

#[test]
fn a_space_that_looks_like_an_empty_cell_is_refused() {
    for text in ["## ##", "# #", "# # / # #", "#.# #", "11 1", " ##\n##", "\n  ##\n   ##\n"] {
        assert_eq!(Shape::from_picture(text), Err(SpaceInPicture), "{text:?}");
    }
    for text in ["## / ##", " ##/## ", "1 1 | 1 1", "\n  ##\n  ##\n", "##\n        ##"] {
        assert_eq!(Shape::from_picture(text), Shape::from_picture("##/##"), "{text:?}");
    }
    assert_eq!(Shape::from_picture("# # # #"), Shape::from_picture("####"));
    assert_eq!(Shape::from_picture(". # . / # # #"), Shape::from_picture(".#./###"));
}

#[test]
fn a_shape_has_one_two_or_four_states() {
    let errors = [1, 2, 3, 4, 5].map(|count| Shape::from_states(&vec!["#"; count].join(":")).err());
    assert_eq!(errors, [None, None, Some(StateCount), None, Some(StateCount)]);
}

#[test]
fn an_array_takes_exactly_its_number_of_shapes() {
    let errors = ["#", "#*#", "#*#*#", "#*"].map(|text| Shape::array::<2>(text).err());
    assert_eq!(errors, [Some(ShapeCount), None, Some(ShapeCount), Some(EmptyShape)]);
    assert_eq!(Shape::array::<0>("#"), Err(ShapeCount));
    assert!(Shape::list("#*.*#").map(Result::err).eq([None, Some(EmptyShape), None]));
}
