//! From pages to text.

use core::borrow::Borrow;
use core::fmt::Write;

use super::action::Action;
use super::comment::Comment;
use super::digits::DigitWriter;
use super::error::WriteError;
use super::grid::{Grid, HEIGHT};
use super::page::Page;
use super::quiz::Progress;

/// How many further unchanged pages one digit can announce.
const MAX_UNCHANGED_PAGES: usize = 63;

/// Writes pages, or references to them, as a diagram: `v115@`, and a `?` where editors put one.
///
/// Blocks of kinds beyond the seven tetrominoes become grey.
///
/// ```
/// # use tetris_core::fumen::{self, Page};
/// let mut text = String::new();
/// fumen::write(&mut text, [Page::new("#########.".parse()?)])?;
/// assert_eq!(text, "v115@bhI8KeAgH");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the format cannot hold the pages, and then nothing is written; or if the output fails.
pub fn write<'a, I>(output: &mut impl Write, pages: I) -> Result<(), WriteError>
where
    I: IntoIterator<Item: Borrow<Page<'a>>, IntoIter: Clone>,
{
    let mut pages = pages.into_iter().map(|page| *page.borrow());
    pages.clone().next().ok_or(WriteError::NoPages)?;
    pages.clone().zip(1..usize::MAX).try_for_each(|(page, number)| check(&page, number))?;

    let mut digits = DigitWriter::new(output)?;
    let (mut before, mut comment) = (Grid::default(), Comment::new(""));
    let (mut unchanged_pages, mut is_first) = (0, true);
    while let Some(page) = pages.next() {
        let (grid, outcome) = (page.grid(), page.outcome());
        if unchanged_pages > 0 {
            unchanged_pages -= 1;
        } else {
            grid.write_changes(&before, &mut digits)?;
            if grid == before {
                unchanged_pages = count_unchanged(outcome, pages.clone());
                digits.number(unchanged_pages, 1)?;
            }
        }
        let action = Action {
            guideline_colours: is_first && page.has_guideline_colours(),
            has_comment: page.comment != comment || matches!(page.progress, Progress::Restated),
            ..page.action
        };
        digits.number(action.to_number().unwrap_or(0), 3)?;
        if action.has_comment {
            page.comment.write(&mut digits)?;
        }
        (before, comment, is_first) = (outcome, page.comment, false);
    }
    Ok(())
}

fn check(page: &Page<'_>, number: usize) -> Result<(), WriteError> {
    if page.field.board().height() > HEIGHT {
        Err(WriteError::FieldTooHigh(number))
    } else if page.action.to_number().is_none() {
        Err(WriteError::UnfitPiece(number))
    } else if page.comment.is_too_long() {
        Err(WriteError::CommentTooLong(number))
    } else {
        Ok(())
    }
}

/// How many pages in a row show just what the page before them has left.
fn count_unchanged<'a>(mut before: Grid, pages: impl Iterator<Item = Page<'a>>) -> u32 {
    let is_unchanged =
        |page: &Page<'_>| page.grid() == core::mem::replace(&mut before, page.outcome());
    pages.take(MAX_UNCHANGED_PAGES).take_while(is_unchanged).count() as u32
}
