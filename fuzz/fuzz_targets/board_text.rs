//! Any text, given to the parsers of boards, fields, wells, shapes, queues and buttons.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tetris_core::{Board, Button, Field, Orientation, PieceDef, Sequence, Shape, Well};

fn check_board(text: &str) {
    let field = text.parse::<Field>();
    assert_eq!(text.parse::<Board>(), field.map(|field| *field.board()));
    match field {
        Ok(field) => {
            assert_eq!(field.to_string().parse(), Ok(field));
            assert_eq!(field.board().to_string().parse(), Ok(*field.board()));
        }
        Err(error) => {
            let text = text.replace("\r\n", "\n");
            let line = text.split(['\n', '\r']).nth(error.line() - 1).expect("the line exists");
            assert!((1..=line.chars().count() + 1).contains(&error.column()));
        }
    }
}

fn check_wells_and_buttons(text: &str) {
    if let Ok(well) = text.parse::<Well>() {
        assert_eq!(well.to_string().parse(), Ok(well));
    }
    if let Ok(button) = text.parse::<Button>() {
        assert_eq!(button.to_string().parse(), Ok(button));
    }
    for well in (4..10).flat_map(|width| Well::new(width, 20)) {
        if let Ok(field) = Field::from_picture(well, text) {
            assert_eq!(Field::from_picture(well, &field.to_string()), Ok(field));
        }
    }
}

fn check_shape(shape: Shape) {
    let in_box = 0..shape.side();
    assert!(shape.side() <= 5);
    for orientation in Orientation::ALL {
        assert_ne!(shape.cells(orientation).len(), 0);
        assert!(shape.cells(orientation).all(|(x, y)| in_box.contains(&x) && in_box.contains(&y)));
    }
    assert_eq!(PieceDef::new(shape).shape(), &shape);
}

fn check_queue(text: &str) {
    if let Ok(queue) = text.parse::<Sequence>() {
        let letters: String = queue.remaining().iter().filter_map(|kind| kind.letter()).collect();
        let typed: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        assert_eq!(letters, typed.to_uppercase());
    }
}

fuzz_target!(|text: &str| {
    check_board(text);
    check_queue(text);
    check_wells_and_buttons(text);
    Shape::from_picture(text).into_iter().for_each(check_shape);
    Shape::list(text).flatten().for_each(check_shape);
    let listed = Shape::list(text).collect::<Result<Vec<_>, _>>().ok();
    let pair = Shape::array::<2>(text).ok().map(Vec::from);
    assert_eq!(pair, listed.filter(|shapes| shapes.len() == 2));
});
