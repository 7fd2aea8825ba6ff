//! Fumen diagrams, against those that the reference library tetris-fumen wrote.

#![cfg(feature = "fumen")]

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tetris_core::fumen::{self, Page, ParseFieldError, ReadError, WriteError, parse_field};
use tetris_core::{Block, Field, Kind, Orientation, Piece, PieceSet};

/// Each diagram's text, and the description of its pages.
fn corpus() -> Vec<(String, Vec<Value>)> {
    let diagrams = include_str!("data/fumen.jsonl").lines().map(|line| {
        let diagram: Value = serde_json::from_str(line).unwrap();
        (diagram["fumen"].as_str().unwrap().into(), diagram["pages"].as_array().unwrap().clone())
    });
    let diagrams: Vec<_> = diagrams.collect();
    assert!(!diagrams.is_empty());
    diagrams
}

fn read(text: &str) -> Vec<Page<'_>> {
    fumen::read(text).unwrap_or_else(|error| panic!("{text}: {error}")).collect()
}

fn written(pages: &[Page<'_>]) -> String {
    let mut text = String::new();
    fumen::write(&mut text, pages).unwrap();
    text
}

fn page(picture: &str) -> Page<'static> {
    Page::new(picture.parse().unwrap())
}

/// A page in the form of the corpus.
fn describe(page: &Page<'_>) -> Value {
    let letter = |block: Option<Block>| {
        block.map_or('_', |block| block.kind().and_then(Kind::letter).unwrap_or('X'))
    };
    let row = |y| (0..10).map(|x| letter(page.field().get(x, y))).collect::<String>();
    let piece = page.piece().map(|piece| {
        let mut cells: Vec<_> = PieceSet::SRS.cells(piece).collect();
        cells.sort_by_key(|&(x, y)| (y, x));
        let facing = ["N", "E", "S", "W"][piece.orientation() as usize];
        json!({"kind": piece.kind().letter(), "facing": facing, "cells": cells})
    });
    json!({
        "rows": (0..page.field().board().height()).map(row).collect::<Vec<_>>(),
        "garbage": String::from_iter(page.garbage_row().map(letter)),
        "piece": piece,
        "lock": page.locks(),
        "rise": page.rises(),
        "mirror": page.mirrors(),
        "comment": page.comment().to_string(),
    })
}

#[test]
fn every_field_of_every_page_matches_the_reference() {
    for (text, pages) in corpus() {
        assert_eq!(read(&text).iter().map(describe).collect::<Vec<_>>(), pages, "{text}");
    }
}

#[test]
fn pages_come_back_from_a_text_no_longer_than_the_reference() {
    for (text, _) in corpus() {
        let pages = read(&text);
        assert_eq!(read(&written(&pages)), pages);
        // The reference sometimes repeats a comment that is in force already.
        assert!(written(&pages) == text || written(&pages).len() < text.len(), "{text}");
    }
}

#[test]
fn known_texts_and_their_pages_agree() {
    let empty = page("");
    let mut garbage_row = [None; 10];
    garbage_row[4] = Some(Block::Garbage);
    let rising = page(".I........").with_garbage_row(garbage_row).with_rise(true);
    let vectors = [
        ("v115@vhAAgH", vec![empty]),
        ("v115@vhCAgHAAAAAA", vec![empty; 3]),
        ("v115@vhAAgl", vec![empty.with_lock(false)]),
        ("v115@vhAAAA", vec![empty.with_guideline_colours(false)]),
        ("v115@9gI8AeI8AeI8AeI8KeAgH", vec![page(&"#########.\n".repeat(4))]),
        ("v115@bhJ8JeAgHvhAAAA", vec![page("##########"), empty]),
        (
            "v115@chwhLeA8EeAYJvhAAAAShQaLeAAOeAAA",
            vec![rising, page(".I........\n....#....."), empty],
        ),
        ("v115@vhAAgWDABUYCA", vec![empty.with_comment("abc")]),
        ("v115@vhAAgWIAI+88AwXrVB", vec![empty.with_comment("Hi é")]),
    ];
    for (text, pages) in vectors {
        assert_eq!(read(text), pages, "{text}");
        assert_eq!(written(&pages), text);
    }
}

#[test]
fn pieces_turn_about_their_true_centres() {
    let vectors = [
        (Kind::I, ["RGJ", "JGJ", "hFJ", "ZBJ"], [(-1, 0), (0, 0), (1, 0), (2, 0)]),
        (Kind::O, ["TBJ", "LGJ", "jFJ", "7AJ"], [(0, 0), (1, 0), (0, 1), (1, 1)]),
        (Kind::S, ["XBJ", "vGJ", "HGJ", "fGJ"], [(-1, 0), (0, 0), (0, 1), (1, 1)]),
        (Kind::Z, ["UBJ", "MGJ", "EGJ", "8FJ"], [(-1, 1), (0, 1), (0, 0), (1, 0)]),
    ];
    for (kind, actions, mut offsets) in vectors {
        for (action, orientation) in actions.into_iter().zip(Orientation::ALL) {
            let text = format!("v115@vhA{action}");
            let piece = read(&text)[0].piece().unwrap();
            assert_eq!((piece.kind(), piece.orientation()), (kind, orientation));
            let expected = BTreeSet::from(offsets.map(|(x, y)| (4 + x, 2 + y)));
            assert_eq!(BTreeSet::from_iter(PieceSet::SRS.cells(piece)), expected, "{text}");
            assert_eq!(written(&read(&text)), text);
            offsets = offsets.map(|(x, y)| (y, -x));
        }
    }
    for (text, kind, x, y) in [
        ("v115@vhAVQJ", Kind::T, 3, -1),
        ("v115@vhARQJ", Kind::I, 3, -2),
        ("v115@vhATLJ", Kind::O, 4, 0),
    ] {
        assert_eq!(read(text)[0].piece(), Some(Piece::new(kind, Orientation::North, x, y)));
    }
}

#[test]
fn a_piece_comes_back_from_anywhere_inside_and_is_refused_outside() {
    let positions = (-4..12).flat_map(|x| (-4..25).map(move |y| (x, y)));
    for ((x, y), kind) in positions.flat_map(|at| Kind::TETROMINOES.map(|kind| (at, kind))) {
        for piece in Orientation::ALL.map(|orientation| Piece::new(kind, orientation, x, y)) {
            let mut text = String::new();
            let result = fumen::write(&mut text, [page("").with_piece(Some(piece))]);
            let mut cells = PieceSet::SRS.cells(piece);
            if cells.all(|(x, y)| (0..10).contains(&x) && (0..23).contains(&y)) {
                assert_eq!(read(&text)[0].piece(), Some(piece));
            } else {
                assert_eq!(result, Err(WriteError::UnfitPiece(1)));
            }
        }
    }
}

#[test]
fn a_page_that_does_not_lock_neither_rises_nor_mirrors() {
    let first = page("I.........").with_garbage_row([Some(Block::Garbage); 10]);
    let first = first.with_lock(false).with_rise(true).with_mirror(true);
    let text = written(&[first]) + "vhAAAA";
    assert_eq!(read(&text)[1].field(), first.field());
}

#[test]
fn a_run_of_unchanged_pages_starts_anew_after_64() {
    let pages = vec![page(""); 66];
    let text = written(&pages);
    assert_eq!(text.replace('?', ""), format!("v115@vh/AgH{}vhBAAAAAA", "AAA".repeat(63)));
    assert_eq!(read(&text), pages);
}

#[test]
fn comments_come_back_in_any_script() {
    let longest = "a".repeat(4095);
    let comments = ["100% %41 %u0041", "開幕 🙂\n\0", "", "#Q=[](T)IO", "#Q=[](T)IO", &longest];
    let text = written(&comments.map(|comment| page("").with_comment(comment)));
    assert!(read(&text).iter().map(|page| page.comment().to_string()).eq(comments));
    assert!(read(&text)[2].comment().is_empty() && !read(&text)[1].comment().is_empty());
}

#[test]
fn a_comment_that_an_editor_cut_within_a_character_is_still_read() {
    // The length goes from 12 to 9, and then to 6 with one group fewer.
    let text = written(&[page("").with_comment("🙂")]);
    let cut = text.replace("AgWMA", "AgWJA");
    assert_eq!(read(&cut)[0].comment().to_string(), "\u{fffd}%uD");
    let cut = text[..text.len() - 5].replace("AgWMA", "AgWGA");
    assert_eq!(read(&cut)[0].comment().to_string(), "\u{fffd}");
}

/// Each page's hold and queue, such as `S:TIO`.
fn quizzes(text: &str) -> Vec<String> {
    let quiz = |page: &Page<'_>| {
        let hold: String = page.hold().and_then(Kind::letter).into_iter().collect();
        format!("{hold}:{}", String::from_iter(page.queue().filter_map(Kind::letter)))
    };
    read(text).iter().map(quiz).collect()
}

/// Pages under one comment that lock these pieces, and one more without a piece.
fn locking<'a>(comment: &'a str, letters: &str) -> Vec<Page<'a>> {
    let piece = |letter| Kind::from_letter(letter).map(|k| Piece::new(k, Orientation::North, 3, 3));
    let pieces = letters.chars().map(piece).chain([None]);
    pieces.map(|piece| page("").with_comment(comment).with_piece(piece)).collect()
}

#[test]
fn a_quiz_advances_with_each_piece_that_locks() {
    assert_eq!(quizzes("v115@vhCWSYVAFLDmClcJSAVDEHBEooRBKoAVB6AAAAUoBT?pB"), [":JZ", ":Z", ":"]);
    for (comment, locked, expected) in [
        ("#Q=[](T)IO", "TIO", ":TIO :IO :O :"),
        ("#Q=[](T)IO", "IOT", ":TIO T:O :T :"),
        ("#Q=[S](T)IO", "STI", "S:TIO T:IO I:O :O"),
        ("#Q=[S](T)IO", "I-T", "S:TIO S:TIO S:TIO S:IO"),
        ("#Q=[S]()IO", "S", ":SIO :IO"),
        ("#Q=[s](t) io; it is so", "T", "S:TIO S:IO"),
        ("#Q=[](T);#Q=[L](J);done", "TLJ", ":T L:J :J :"),
        ("#Q=[](T)IO is fun", "T", ": :"),
        ("#Q=[SZ](T)", "T", ": :"),
        ("TIO", "T", ": :"),
    ] {
        let pages = locking(comment, locked);
        let text = written(&pages);
        assert_eq!(quizzes(&text).join(" "), expected, "{comment} after {locked}");
        assert_eq!(read(&text), pages);
        assert_eq!(written(&read(&text)), text);
    }
}

#[test]
fn a_quiz_waits_on_a_page_that_does_not_lock_and_ends_at_a_new_comment() {
    let mut pages = locking("#Q=[](T)IO", "TTI");
    (pages[0], pages[3]) = (pages[0].with_lock(false), pages[3].with_comment("done"));
    assert_eq!(quizzes(&written(&pages)), [":TIO", ":TIO", ":IO", ":"]);
}

#[test]
fn a_quiz_that_is_stated_again_starts_anew_and_is_written_so() {
    let once = written(&locking("#Q=[](T)IO", "-T")[..2]).replace('?', "");
    let twice = once.replace("vhB", "vhD") + &once["v115@vhB".len()..];
    assert_eq!(quizzes(&twice), [":TIO"; 4]);
    assert_eq!(quizzes(&written(&read(&twice))), [":TIO"; 4]);
}

#[test]
fn a_diagram_is_the_same_however_it_is_pasted() {
    for (text, _) in corpus() {
        let encoded = ["+", "/", "?", "@"].iter().fold(text.clone(), |text, mark| {
            text.replace(mark, &format!("%{:02x}", mark.as_bytes()[0]))
        });
        let wrapped: String = text.chars().flat_map(|character| [character, '\n']).collect();
        let pasted = [
            format!("http://fumen.zui.jp/?{text}#english.js"),
            format!("https://knewjade.github.io/fumen-for-mobile/#?d={encoded}&lng=en"),
            format!("\u{feff}  {}\r\n", text.replace('?', "?\r\n  ")),
            format!("Try [this](https://harddrop.com/fumen/?{text}), it works."),
            format!("\"{text}\""),
            text.replace('?', ""),
            text.replacen('v', "m", 1),
            text.replacen('v', "D", 1),
            encoded.replace('%', "%25"),
            wrapped,
        ];
        for pasted in pasted {
            assert_eq!(read(&pasted), read(&text), "{pasted}");
        }
    }
}

/// The text in lines of this width.
fn wrap(text: &str, width: usize) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn what_stands_around_a_diagram_is_no_part_of_it() {
    let surroundings = [
        "Try {}.",
        "{}, then hold",
        "{} is a nice setup",
        "{} PC",
        "{}\n\nThanks for the help!",
        "{} です",
        "||{}||",
        "**{}**",
        "3,{},perfectClear,85%",
        "3;{};TKI\r\n4;v115@vhAAgH;DT",
        "{}\t12",
        "{} v115@vhAAgH",
    ];
    for (text, _) in corpus() {
        for form in [text.clone(), text.replace('?', "? "), wrap(&text, 1), wrap(&text, 20)] {
            for pasted in surroundings.map(|around| around.replace("{}", &form)) {
                assert_eq!(read(&pasted), read(&text), "{pasted}");
            }
        }
    }
}

#[test]
fn words_that_happen_to_spell_a_page_add_none() {
    assert_eq!(read("v115@vhAAgHfilebytesor").len(), 2);
    assert_eq!(read("v115@vhAAgH file bytes or more").len(), 1);
    assert_eq!(read("v115@vhAAgH\nfile bytes ordered").len(), 1);
}

#[test]
fn a_faulty_rest_is_not_taken_for_words() {
    // These 13 pages fill an editor's line exactly.
    let full_line = written(&[page(""); 13]);
    assert_eq!(full_line.len(), 47);
    for text in [
        "v115@vhAAgH\nvhAAA",
        "v115@vhAAgH\nvh",
        "v115@vhAAgH\nv",
        "v115@vhAAgH!h\nAAAA",
        "v115@vhAAgH\nbhI8KfAAA and words",
        "v115@vhAAgH!hAAAA",
        "v115@vhAAgH gA8weAAA",
        "v115@vhBAgH and words",
        "v115@vhAA is nice",
        "v115@vhAA is.",
        &format!("{full_line}?\nbh"),
    ] {
        assert!(fumen::read(text).is_err(), "{text}");
    }
}

#[test]
fn a_plus_that_became_a_space_is_not_misread() {
    let with_plus: Vec<_> = corpus().into_iter().filter(|(text, _)| text.contains('+')).collect();
    assert!(!with_plus.is_empty());
    for (text, _) in with_plus {
        assert!(fumen::read(&text.replace('+', " ")).is_err(), "{text}");
        assert!(fumen::read(&(text.replace('+', " ") + " is a setup")).is_err(), "{text}");
    }
}

#[test]
fn a_cut_is_reported_unless_it_falls_between_pages() {
    for (text, _) in corpus() {
        let pages = read(&text);
        for length in 0..text.len() {
            match fumen::read(&text[..length]) {
                Ok(first) => {
                    let first: Vec<_> = first.collect();
                    assert_eq!(first, pages[..first.len()]);
                    assert!(first.len() < pages.len(), "{}", &text[..length]);
                }
                Err(ReadError::NoPrefix) => assert!(length < 5),
                Err(ReadError::Incomplete(page)) => assert!((1..=pages.len()).contains(&page)),
                Err(error) => panic!("{}: {error}", &text[..length]),
            }
        }
    }
}

#[test]
fn faulty_text_gets_an_error_that_names_the_cause() {
    let faults = [
        ("", ReadError::NoPrefix, "v115@"),
        ("vhAAgH", ReadError::NoPrefix, "v115@"),
        ("v110@7eAA4G", ReadError::Version(110), "older fumen, v110"),
        ("http://fumen.zui.jp/?m095%407e", ReadError::Version(95), "older fumen, v095"),
        ("v120@vhAAgH", ReadError::Version(120), "newer fumen, v120"),
        ("v115@vhA!gH", ReadError::UnknownCharacter('!'), "'!'"),
        ("v115@vhAAgH%2", ReadError::UnknownCharacter('%'), "'%'"),
        ("v115@", ReadError::Incomplete(1), "cut short in page 1"),
        ("v115@vhBAgH&AAA", ReadError::Incomplete(2), "cut short in page 2"),
        ("v115@AevhAgH", ReadError::DamagedField(1), "field"),
        ("v115@vhAAgHAA", ReadError::DamagedField(2), "page 2"),
        ("v115@//", ReadError::DamagedField(1), "field"),
        ("v115@vhABAA", ReadError::DamagedPiece(1), "piece"),
        ("v115@vhAAA8", ReadError::DamagedPiece(1), "piece"),
        ("v115@vhAAgWBA/////", ReadError::DamagedComment(1), "comment"),
    ];
    for (text, error, words) in faults {
        assert_eq!(fumen::read(text).err(), Some(error), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn pages_that_the_format_cannot_hold_write_nothing() {
    let empty = page("");
    let stack = |rows| page(&"#.........\n".repeat(rows));
    let bomb = Piece::new(Kind::new(7).unwrap(), Orientation::North, 4, 4);
    let long = "é".repeat(1365) + "a";
    let faults = [
        (vec![], WriteError::NoPages),
        (vec![stack(23), stack(24)], WriteError::FieldTooHigh(2)),
        (vec![empty.with_piece(Some(bomb))], WriteError::UnfitPiece(1)),
        (vec![empty, empty.with_comment(&long)], WriteError::CommentTooLong(2)),
    ];
    for (pages, error) in faults {
        let mut text = String::new();
        assert_eq!(fumen::write(&mut text, pages), Err(error));
        assert_eq!(text, "");
    }
}

#[test]
fn a_full_output_is_an_error() {
    assert_eq!(
        fumen::write(&mut heapless::String::<10>::new(), [page("")]),
        Err(WriteError::Output)
    );
    assert_eq!(fumen::write(&mut heapless::String::<11>::new(), [page("")]), Ok(()));
}

#[test]
fn blocks_of_other_kinds_become_grey() {
    let mut field = Field::EMPTY;
    field.set(0, 0, Kind::new(17).map(Block::Piece)).unwrap();
    assert_eq!(read(&written(&[page("").with_field(field)])), [page("#.........")]);
}

#[test]
fn a_field_comes_from_a_picture_or_a_first_page() {
    let field: Field = ".I........".parse().unwrap();
    assert_eq!(parse_field(" |.i........|\r\n"), Ok(field));
    assert_eq!(parse_field("v115@chwhLeA8EeAYJvhAAAAShQaLeAAOeAAA\n"), Ok(field));
    assert_eq!(parse_field("v110@7eAA4G"), Err(ParseFieldError::Fumen(ReadError::Version(110))));
    assert_eq!(parse_field("115@vhAAgH"), Err(ParseFieldError::Fumen(ReadError::NoPrefix)));
    let message = parse_field("###").unwrap_err().to_string();
    assert_eq!(message, "line 1, column 4: the row has fewer than 10 cells");
}

#[test]
fn a_link_without_a_diagram_is_not_taken_for_a_picture() {
    for link in ["https://tinyurl.com/abc", "see http://fumen.zui.jp/", "www.harddrop.com/fumen"] {
        let message = parse_field(link).unwrap_err().to_string();
        assert!(message.starts_with("the link has no fumen in it"), "{message}");
    }
}

#[test]
fn a_comment_shows_its_control_characters_only_as_escapes_when_quoted() {
    let comment = read("v115@vhAAgWPAl5ESAVjD6ANc06BFI0AA")[0].comment();
    assert!(comment.chars().any(char::is_control));
    assert_eq!(format!("{comment:?}"), format!("{:?}", comment.to_string()));
}
