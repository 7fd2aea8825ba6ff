//! Any text is read or refused, and whatever is read can be written and read back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tetris_core::fumen::{self, WriteError};

fn check(text: &str) {
    let field = fumen::parse_field(text);
    let Ok(pages) = fumen::read(text) else { return };
    let pages: Vec<_> = pages.collect();
    assert_eq!(field.as_ref(), Ok(pages[0].field()));

    let mut written = String::new();
    match fumen::write(&mut written, &pages) {
        Ok(()) => {
            let again: Vec<_> = fumen::read(&written).unwrap().collect();
            assert_eq!(again, pages);
            // Comparing pages leaves out the progress of a quiz.
            for (again, page) in again.iter().zip(&pages) {
                assert!(again.hold() == page.hold() && again.queue().eq(page.queue()));
            }
        }
        // A comment that was stored without its escapes grows when it gets them.
        Err(error) => assert!(matches!(error, WriteError::CommentTooLong(_))),
    }
}

fuzz_target!(|text: &str| {
    check(text);
    check(&format!("v115@{text}"));
    check(&format!("v115@vhA{text}"));
});
