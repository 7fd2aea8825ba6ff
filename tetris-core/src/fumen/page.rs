//! One page of a diagram.

use super::action::Action;
use super::comment::Comment;
use super::grid::{GarbageRow, Grid};
use super::quiz::Progress;
use crate::board::{Block, Board, Field};
use crate::pieces::{Kind, Piece, PieceSet};

/// A field, perhaps a piece and a comment, and flags that say how the next page follows from it.
///
/// ```
/// # use tetris_core::{Field, Kind, Orientation, Piece, fumen};
/// let piece = Piece::new(Kind::T, Orientation::North, 3, -1);
/// let mut text = String::new();
/// fumen::write(&mut text, [fumen::Page::new(Field::EMPTY).with_piece(Some(piece))])?;
/// assert_eq!(text, "v115@vhAVQJ");
/// # Ok::<(), fumen::WriteError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page<'a> {
    pub(super) field: Field,
    pub(super) garbage_row: GarbageRow,
    /// Never `has_comment`, which depends on the page before.
    pub(super) action: Action,
    pub(super) comment: Comment<'a>,
    pub(super) progress: Progress,
}

impl<'a> Page<'a> {
    /// A page that shows only this field. It locks, and has Guideline colours.
    pub fn new(field: Field) -> Self {
        let action = Action { locks: true, guideline_colours: true, ..Action::default() };
        let (comment, progress) = (Comment::new(""), Progress::Stated);
        Self { field, garbage_row: [None; 10], action, comment, progress }
    }

    /// The blocks, without the piece.
    pub const fn field(&self) -> &Field {
        &self.field
    }

    /// The row that waits beneath the field, from left to right.
    pub const fn garbage_row(&self) -> [Option<Block>; 10] {
        self.garbage_row
    }

    /// The piece, as a position in [`PieceSet::SRS`]. It may float, or overlap blocks.
    pub const fn piece(&self) -> Option<Piece> {
        self.action.piece
    }

    /// The comment that is in force, which may have been set by an earlier page.
    pub const fn comment(&self) -> Comment<'a> {
        self.comment
    }

    /// The held piece of a quiz, before this page's piece locks. See [`queue`](Self::queue).
    ///
    /// ```
    /// # use tetris_core::{Field, Kind, fumen::Page};
    /// assert_eq!(Page::new(Field::EMPTY).with_comment("#Q=[S](T)IO").hold(), Some(Kind::S));
    /// ```
    pub fn hold(&self) -> Option<Kind> {
        self.progress.quiz(self.comment)?.hold(self.comment)
    }

    /// The pieces that a quiz has yet to play, the current one first. Without a quiz there are none.
    ///
    /// A quiz is a comment `#Q=[HOLD](CURRENT)QUEUE`. In a diagram that was read, the pieces locked
    /// on earlier pages are gone from here, though the comment stays as it is. `==` ignores this.
    ///
    /// ```
    /// # use tetris_core::{Kind, fumen};
    /// let text = "v115@vhCWSYVAFLDmClcJSAVDEHBEooRBKoAVB6AAAAUoBTpB";
    /// let pages: Vec<_> = fumen::read(text)?.collect();
    /// assert!(pages[0].queue().eq([Kind::J, Kind::Z]));
    /// assert!(pages[1].queue().eq([Kind::Z]));
    /// # Ok::<(), fumen::ReadError>(())
    /// ```
    pub fn queue(&self) -> impl Iterator<Item = Kind> + use<'a> {
        let comment = self.comment;
        self.progress.quiz(comment).into_iter().flat_map(move |quiz| quiz.queue(comment))
    }

    /// Whether the comment starts as a quiz does, but is none.
    #[cfg(feature = "playthrough")]
    pub(crate) fn has_broken_quiz(&self) -> bool {
        let start = self.comment.chars().filter(|c| !c.is_whitespace()).take(3);
        start.eq("#Q=".chars()) && self.progress.quiz(self.comment).is_none()
    }

    /// Whether the piece locks and full rows clear on the way to the next page.
    pub const fn locks(&self) -> bool {
        self.action.locks
    }

    /// Whether the garbage row enters after the lock.
    pub const fn rises(&self) -> bool {
        self.action.rises
    }

    /// Whether the field is mirrored after the lock and the rise.
    pub const fn mirrors(&self) -> bool {
        self.action.mirrors
    }

    /// Whether an editor shows Guideline colours, not classic ones. The first page decides for all.
    pub const fn has_guideline_colours(&self) -> bool {
        self.action.guideline_colours
    }

    /// Sets the [field](Self::field).
    #[must_use]
    pub const fn with_field(self, field: Field) -> Self {
        Self { field, ..self }
    }

    /// Sets the [garbage row](Self::garbage_row).
    #[must_use]
    pub const fn with_garbage_row(self, garbage_row: [Option<Block>; 10]) -> Self {
        Self { garbage_row, ..self }
    }

    /// Sets or removes the [piece](Self::piece).
    #[must_use]
    pub const fn with_piece(mut self, piece: Option<Piece>) -> Self {
        self.action.piece = piece;
        self
    }

    /// Sets the [comment](Self::comment) of this page alone.
    ///
    /// ```
    /// # use tetris_core::{Field, fumen, fumen::Page};
    /// let mut text = String::new();
    /// fumen::write(&mut text, [Page::new(Field::EMPTY).with_comment("TSD next")])?;
    /// assert_eq!(fumen::read(&text)?.next().unwrap().comment().to_string(), "TSD next");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_comment(self, text: &'a str) -> Self {
        Self { comment: Comment::new(text), progress: Progress::Stated, ..self }
    }

    /// Sets whether the page [locks](Self::locks).
    #[must_use]
    pub const fn with_lock(mut self, on: bool) -> Self {
        self.action.locks = on;
        self
    }

    /// Sets whether the page [rises](Self::rises).
    #[must_use]
    pub const fn with_rise(mut self, on: bool) -> Self {
        self.action.rises = on;
        self
    }

    /// Sets whether the page [mirrors](Self::mirrors).
    #[must_use]
    pub const fn with_mirror(mut self, on: bool) -> Self {
        self.action.mirrors = on;
        self
    }

    /// Sets whether the diagram [has Guideline colours](Self::has_guideline_colours).
    #[must_use]
    pub const fn with_guideline_colours(mut self, on: bool) -> Self {
        self.action.guideline_colours = on;
        self
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::new(&self.field, self.garbage_row)
    }

    /// Where the quiz stands on the next page, unless that has a comment of its own.
    pub(super) fn next_progress(&self) -> Progress {
        let locked = self.piece().filter(|_| self.locks());
        match (locked, self.progress.quiz(self.comment)) {
            (Some(piece), Some(quiz)) => Progress::Advanced(quiz.after(piece.kind(), self.comment)),
            _ if matches!(self.progress, Progress::Restated) => Progress::Stated,
            _ => self.progress,
        }
    }

    /// The cells from which the next page counts its changes.
    pub(super) fn outcome(&self) -> Grid {
        if !self.locks() {
            return self.grid();
        }
        // The format knows no narrow well, so a reader will not clear its rows.
        let mut field = self.field;
        field.crop(Board::WIDTH);
        if let Some(piece) = self.piece() {
            let block = Some(Block::Piece(piece.kind()));
            PieceSet::SRS.cells(piece).for_each(|(x, y)| _ = field.set(x, y, block));
        }
        field.clear_lines();
        let mut grid = Grid::new(&field, self.garbage_row);
        if self.rises() {
            grid.rise();
        }
        if self.mirrors() {
            grid.mirror();
        }
        grid
    }
}
