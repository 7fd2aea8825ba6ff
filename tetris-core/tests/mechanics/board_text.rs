//! Boards as people paste them.

use tetris_core::ParseBoardCause::{RowTooLong, RowTooShort, TooManyRows, UnknownCharacter};
use tetris_core::{Board, Field};

use crate::board;
use crate::model::grid::Grid;

#[test]
fn every_pasted_form_gives_the_same_board() {
    let cells = [(0, 1), (0, 0), (1, 0), (9, 0)];
    let clean = Grid::from_fn(|x, y| cells.contains(&(x, y))).board();
    let forms = [
        "#.........\n##.......#",
        "#.........\n##.......#\n",
        "#.........\r\n##.......#\r\n",
        "#.........\r##.......#\r",
        "#.........\r\r\n##.......#\r\r\n",
        "\u{feff}#.........\n##.......#",
        "\u{feff}#.........\n\u{feff}##.......#\u{200b}",
        "    #.........  \n\t##.......#\t",
        "\u{a0}\u{a0}#.........\n\u{a0}##.......#\u{a0}",
        "\n\n#.........\n  \n##.......#\n\n",
        "..........\n#.........\n##.......#",
        "|#.........|\n|##.......#|",
        "|#.........\n##.......#|",
        "+----------+\n|#.........|\n|##.......#|\n+----------+",
        "  |          |\n  |#         |\n  |##       #|",
        "|#\u{a0}\u{a0}\u{a0}      |\n|##       #|",
        "#_________\n##_______#",
        "X.........\nxX_______x",
        "I.........\njL.......o",
        "s.........\nTz.......O",
    ];
    for text in forms {
        assert_eq!(text.parse(), Ok(clean), "{text:?}");
        assert_eq!(text.parse::<Field>().unwrap().board(), &clean, "{text:?}");
    }
}

#[test]
fn text_without_rows_is_the_empty_board() {
    for text in ["", "\u{feff}", " \r\n\t\n", "+----------+"] {
        assert_eq!(board(text), Board::EMPTY, "{text:?}");
    }
    assert_eq!(Board::EMPTY.to_string(), "");
}

#[test]
fn empty_rows_at_the_bottom_count() {
    assert_eq!(board("#.........\n|          |\n..........").column_heights()[0], 3);
}

#[test]
fn forty_rows_fit() {
    assert_eq!(board(&"#.........\n\n".repeat(40)), Grid::from_fn(|x, _| x == 0).board());
}

#[test]
fn an_error_names_its_line_column_and_cause() {
    let too_tall = format!("\n{}  |#.........|", "..........\n".repeat(40));
    let faults = [
        ("#........", 1, 10, RowTooShort),
        ("|#........|", 1, 11, RowTooShort),
        ("||", 1, 2, RowTooShort),
        ("#..........", 1, 11, RowTooLong),
        ("| #......... |", 1, 12, RowTooLong),
        ("....?.....", 1, 5, UnknownCharacter('?')),
        ("..........?", 1, 11, UnknownCharacter('?')),
        ("0000000001", 1, 1, UnknownCharacter('0')),
        ("----------", 1, 1, UnknownCharacter('-')),
        ("+---#-----", 1, 1, UnknownCharacter('+')),
        ("#### #####", 1, 5, UnknownCharacter(' ')),
        ("|#### #####", 1, 6, UnknownCharacter(' ')),
        ("#### #####|", 1, 5, UnknownCharacter(' ')),
        ("|####\t#####|", 1, 6, UnknownCharacter('\t')),
        ("|####|#####|", 1, 6, UnknownCharacter('|')),
        ("\u{feff}.█........", 1, 2, UnknownCharacter('█')),
        ("\u{a0}\u{a0}.é........", 1, 4, UnknownCharacter('é')),
        ("\n..........\n\n  |..g.......|", 4, 6, UnknownCharacter('g')),
        ("..........\r\n\r\n...", 3, 4, RowTooShort),
        ("..........\r\r...", 3, 4, RowTooShort),
        (&too_tall, 42, 4, TooManyRows),
    ];
    for (text, line, column, cause) in faults {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!(
            (error.line(), error.column(), error.cause()),
            (line, column, cause),
            "{text:?}"
        );
        assert_eq!(text.parse::<Field>(), Err(error));
    }
}

#[test]
fn errors_read_as_sentences() {
    let message = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(message("\n##"), "line 2, column 3: the row has fewer than 10 cells");
    assert_eq!(message("###########"), "line 1, column 11: the row has more than 10 cells");
    assert_eq!(
        message(&"..........\n".repeat(41)),
        "line 41, column 1: the board has more than 40 rows"
    );
    assert_eq!(
        message("#*"),
        "line 1, column 2: '*' is not a cell (. or _ is empty; #, X or a piece letter is filled)"
    );
}
