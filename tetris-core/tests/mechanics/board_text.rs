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
        "```\n#.........\n##.......#\n```",
        "```txt\r\n#.........\r\n##.......#\r\n```\r\n",
        "~~~ text\n#.........\n##.......#\n~~~",
        "```#.........\n##.......#```",
        "`#.........`\n`##.......#`",
        "#.........\n##.......#\n----------",
        "------------\n|#         |\n|##       #|\n|==========|",
        "┌──────────┐\n│#         │\n│##       #│\n└──────────┘",
        "G.........\nGG.......G",
        "\n..........\n\n  |g.........|\ngg.......g",
        "1000000000\n1100000001",
        "\u{feff}█.........\n██.......█",
        "|█         |\n|██       █|",
        "■□□□□□□□□□\n■■□□□□□□□■",
        "#·········\n##·······#",
        "[].........\n[][].......[]",
        "[]..................\n[][]..............[]",
        " . . . . . . . . . .\n[] . . . . . . . . .\n[][] . . . . . . .[]",
        "[]. . . . . . . . . \n[][]. . . . . . . []",
        "|[]                  |\n|[][]              []|",
        "|██                  |\n|████              ██|",
        "🟥⬛⬛⬛⬛⬛⬛⬛⬛⬛\n🟧🟨⬛⬛⬛⬛⬛⬛⬛🟩",
        "🟦⬜⬜⬜⬜⬜⬜⬜⬜⬜\n🟪🟫⬜\u{fe0f}⬜\u{fe0f}⬜\u{fe0e}⬜⬜⬜⬜🟦\u{fe0f}",
        "🟥.........\n#🟨.......🟩",
        "# . . . . . . . . .\n# # . . . . . . . #",
        "#\t.\t.\t.\t.\t.\t.\t.\t.\t.\n#\t#\t.\t.\t.\t.\t.\t.\t.\t#",
        "| # . . . . . . . . . |\n| # # . . . . . . . # |\n - - - - - - - - - - -",
        "1  0  0  0  0  0  0  0  0  0\n1  1  0  0  0  0  0  0  0  1",
        "2\nX_________\nXX_______X",
        "#........./##.......#",
        "----------/2/#......... / ##.......#/----------",
        "```\n3\n0000000000\n1000000000\n1100000001\n----------\n```",
    ];
    for text in forms {
        assert_eq!(text.parse(), Ok(clean), "{text:?}");
        assert_eq!(text.parse::<Field>().unwrap().board(), &clean, "{text:?}");
    }
}

#[test]
fn ten_characters_are_a_row_whatever_else_they_resemble() {
    for (text, clean) in [
        ("0000000001", ".........#"),
        ("1\n0000000001", ".........#"),
        ("|# # # # # |", "#.#.#.#.#."),
        ("████..████", "####..####"),
        ("#.........\n__________", "#.........\n.........."),
        ("```iiiiooxxxx\n```", "##########"),
    ] {
        assert_eq!(board(text).to_string(), clean, "{text:?}");
    }
}

#[test]
fn a_form_with_two_readings_is_refused() {
    for (text, message) in [
        ("⬜⬜⬜⬜⬜⬜⬜⬜⬜⬛", "line 1, column 10: black and white squares"),
        ("🟥⬛\u{fe0f}⬜⬛⬛⬛⬛⬛⬛⬛", "line 1, column 4: black and white squares"),
        ("⬛⬛⬛.......", "line 1, column 1: black and white squares"),
        ("|⬛⬛⬛       |", "line 1, column 5: ' ' is not a cell"),
        ("\n 1\n#.........\n#.........", "line 2, column 2: this height is less than"),
        ("0000000001\n1", "line 2, column 2: the row has fewer"),
        // A zero among letters may be meant as an O.
        ("IIII00....", "line 1, column 5: '0' is not a cell"),
        ("0000020000", "line 1, column 6: '2' is not a cell"),
        ("#.........\n----------\n#.........", "line 2, column 1: '-' is not a cell"),
        ("----------\n###----###", "line 2, column 4: '-' is not a cell"),
        ("```\n#.........\n```\n```\n#.........\n```", "line 3, column 1: '`' is not a cell"),
        ("##########..........", "line 1, column 11: the row has more"),
        ("............", "line 1, column 11: the row has more"),
        ("[]..................\n[][][][][][]....", "line 2, column 17: the row has fewer"),
        ("##### #####", "line 1, column 6: ' ' is not a cell"),
        ("# # # # # # # # #", "line 1, column 18: the row has fewer"),
        ("# # #   # # # # # # #", "line 1, column 6: the cells are not evenly spaced"),
        ("# # # # # # # # # .\n#########.", "line 2, column 2: the cells are not evenly spaced"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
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
        ("----------", 1, 1, UnknownCharacter('-')),
        ("+---#-----", 1, 1, UnknownCharacter('+')),
        ("#### #####", 1, 5, UnknownCharacter(' ')),
        ("|#### #####", 1, 6, UnknownCharacter(' ')),
        ("#### #####|", 1, 5, UnknownCharacter(' ')),
        ("|####\t#####|", 1, 6, UnknownCharacter('\t')),
        ("|####|#####|", 1, 6, UnknownCharacter('|')),
        ("\u{feff}.▲........", 1, 2, UnknownCharacter('▲')),
        ("\u{a0}\u{a0}.é........", 1, 4, UnknownCharacter('é')),
        ("\n..........\n\n  |..h.......|", 4, 6, UnknownCharacter('h')),
        ("..........\r\n\r\n...", 3, 4, RowTooShort),
        ("..........\r\r...", 3, 4, RowTooShort),
        ("#........./###", 1, 15, RowTooShort),
        ("········../ .........?", 1, 22, UnknownCharacter('?')),
        ("#........./#.........\n/?", 2, 2, UnknownCharacter('?')),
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

#[test]
fn a_height_line_may_be_more_than_the_rows_below_it() {
    assert_eq!(board("4\n##........\n#........."), board("##........\n#........."));
    assert_eq!(board("10\n0000000001"), board(".........#"));
    assert_eq!(board("4"), Board::EMPTY);
}
