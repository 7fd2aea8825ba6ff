//! From text to pages.

use core::iter::FusedIterator;

use super::action::Action;
use super::comment::Comment;
use super::digits::Digits;
use super::error::{ParseFieldError, ReadError};
use super::grid::Grid;
use super::page::Page;
use super::quiz::Progress;
use crate::board::{Field, Well};

/// The pages of the diagram in a pasted text. There is at least one.
///
/// The diagram starts at the first `v115@`, so a whole URL will do. It ends with the text, at `&`,
/// `#`, a quote or a closing bracket, or where words or punctuation follow a whole page. `?`, white
/// space and percent-encoding within it make no difference.
///
/// ```
/// # use tetris_core::{Kind, fumen};
/// let page = fumen::read("http://fumen.zui.jp/?v115%40vhAVQJ")?.next().unwrap();
/// assert_eq!(page.piece().map(|piece| piece.kind()), Some(Kind::T));
/// # Ok::<(), fumen::ReadError>(())
/// ```
///
/// # Errors
/// If there is no diagram of version 115, or any page of it is faulty.
pub fn read(text: &str) -> Result<Pages<'_>, ReadError> {
    let pages = Pages {
        digits: Digits::after_prefix(text)?,
        last_page: 0,
        grid: Grid::default(),
        unchanged_pages: 0,
        comment: Comment::new(""),
        progress: Progress::Stated,
        guideline_colours: None,
    };
    Ok(Pages { last_page: find_last_page(pages.clone())?, ..pages })
}

/// Checks every page. White space may be a wrapped line or the end of the diagram, so this reads on
/// for as long as it can, and on a fault goes back to the page that prose followed.
fn find_last_page(mut pages: Pages<'_>) -> Result<usize, ReadError> {
    let mut before_prose = None;
    loop {
        if let Err(error) = pages.read_page() {
            return before_prose.ok_or(error);
        }
        let (digits, may_end) = (pages.digits, pages.unchanged_pages == 0);
        if may_end && digits.is_finished() {
            return Ok(digits.page);
        }
        // Words can spell a page by chance, or fill up one that was cut. That proves nothing.
        if !digits.has_read_words {
            before_prose = (may_end && digits.is_before_prose()).then_some(digits.page);
        }
    }
}

/// The field in a pasted text, which is either a picture of a board or a fumen diagram.
///
/// Of a diagram this takes the first page, without its piece and its garbage row.
///
/// ```
/// # use tetris_core::fumen::parse_field;
/// assert_eq!(parse_field("v115@bhI8KeAgH")?, parse_field("#########.")?);
/// # Ok::<(), tetris_core::fumen::ParseFieldError>(())
/// ```
///
/// # Errors
/// Those of [`read`] for a text with a fumen's prefix or an `@`. A link without either has an
/// error of its own, and any other text those of a picture.
pub fn parse_field(text: &str) -> Result<Field, ParseFieldError> {
    match read(text).and_then(|mut pages| pages.read_page()) {
        Ok(page) => Ok(page.field),
        Err(ReadError::NoPrefix) if !text.contains('@') => {
            if text.contains("://") || text.contains("www.") {
                return Err(ParseFieldError::LinkWithoutFumen);
            }
            text.parse().map_err(ParseFieldError::Board)
        }
        Err(error) => Err(ParseFieldError::Fumen(error)),
    }
}

/// The same for any well. A picture may be as wide as the well, or have 10 columns. If it can be read
/// both ways, the width of the well wins.
///
/// ```
/// # use tetris_core::fumen::parse_field_in;
/// assert_eq!(parse_field_in("7x20".parse()?, "|..[][][][]....|")?.to_string(), ".####..");
/// assert_eq!(parse_field_in("5x20".parse()?, "|████......|")?.to_string(), "##...");
/// assert_eq!(parse_field_in("5x20".parse()?, "|####......|")?.to_string(), "####.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Those of [`parse_field`], and [`ParseFieldError::WiderThan`].
pub fn parse_field_in(well: Well, text: &str) -> Result<Field, ParseFieldError> {
    Field::from_picture(well, text).or_else(|narrow| match parse_field(text) {
        Ok(field) => field.in_well(well).or(Err(ParseFieldError::WiderThan(well))),
        Err(ParseFieldError::Board(_)) => Err(ParseFieldError::Board(narrow)),
        error => error,
    })
}

/// The iterator that [`read`] gives. It decodes one page at a time.
#[derive(Clone, Debug)]
pub struct Pages<'a> {
    digits: Digits<'a>,
    last_page: usize,
    /// What the page before has left.
    grid: Grid,
    /// How many of the coming pages store no field.
    unchanged_pages: u32,
    comment: Comment<'a>,
    progress: Progress,
    guideline_colours: Option<bool>,
}

impl<'a> Pages<'a> {
    fn read_page(&mut self) -> Result<Page<'a>, ReadError> {
        let digits = &mut self.digits;
        digits.page = digits.page.saturating_add(1);
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
        } else if self.grid.read_changes(digits)? {
            self.unchanged_pages = digits.number(1)?;
        }
        let action = Action::from_number(digits.number(3)?);
        let action = action.ok_or(ReadError::DamagedPiece(digits.page))?;
        if action.has_comment {
            self.comment = Comment::read(digits)?;
            self.progress = match self.progress {
                Progress::Advanced(_) => Progress::Restated,
                _ => Progress::Stated,
            };
        }
        let guideline_colours = *self.guideline_colours.get_or_insert(action.guideline_colours);
        let page = Page {
            field: self.grid.field(),
            garbage_row: self.grid.garbage_row(),
            action: Action { guideline_colours, has_comment: false, ..action },
            comment: self.comment,
            progress: self.progress,
        };
        (self.grid, self.progress) = (page.outcome(), page.next_progress());
        Ok(page)
    }
}

impl<'a> Iterator for Pages<'a> {
    type Item = Page<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.digits.page < self.last_page { self.read_page().ok() } else { None }
    }
}

impl FusedIterator for Pages<'_> {}
