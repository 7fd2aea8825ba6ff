//! Quizzes: a comment `#Q=[HOLD](CURRENT)QUEUE`, whose pieces are used up as the pages lock them.

use super::comment::Comment;
use crate::pieces::Kind;

/// A place in the quizzes of a comment. The pieces stay in its text, so this is only a bookmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Quiz {
    /// Which part of the comment it is. After a `;` another quiz may follow.
    part: usize,
    hold: Option<Kind>,
    /// How many of that part's letters have left the queue.
    dealt: usize,
}

impl Quiz {
    /// The quiz that a comment starts with.
    pub fn start(comment: Comment<'_>) -> Option<Self> {
        Self::in_part(comment, 0)
    }

    fn in_part(comment: Comment<'_>, part: usize) -> Option<Self> {
        let mut text = characters(comment, part).peekable();
        let mut slot = |opening: &str, closing| {
            opening.chars().try_for_each(|c| text.next_if_eq(&c).map(drop))?;
            let kind = text.next_if(|&c| is_piece(c)).and_then(Kind::from_letter);
            text.next_if_eq(&closing).map(|_| kind)
        };
        let (hold, current) = (slot("#Q=[", ']')?, slot("(", ')')?);
        // Without a current piece, the held one takes its place at the head of the queue.
        let hold = current.and(hold);
        text.all(is_piece).then_some(Self { part, hold, dealt: hold.is_some().into() })
    }

    /// The last piece does not stay in hold: it is the one to play.
    pub fn hold(self, comment: Comment<'_>) -> Option<Kind> {
        self.undealt(comment).next().and(self.hold)
    }

    pub fn queue(self, comment: Comment<'_>) -> impl Iterator<Item = Kind> {
        let last = self.hold.filter(|_| self.undealt(comment).next().is_none());
        self.undealt(comment).chain(last)
    }

    /// The quiz once this kind has locked. A kind that was not to hand changes nothing.
    pub fn after(self, kind: Kind, comment: Comment<'_>) -> Option<Self> {
        let mut undealt = self.undealt(comment);
        let (current, next) = (undealt.next(), undealt.next());
        let (hold, dealt) = match Some(kind) {
            locked if locked == current => (self.hold, 1),
            locked if locked == self.hold => (current, 1),
            locked if locked == next && self.hold.is_none() => (current, 2),
            _ => (self.hold, 0),
        };
        let quiz = Self { hold, dealt: self.dealt + dealt, ..self };
        let is_finished = quiz.queue(comment).next().is_none();
        if is_finished { Self::in_part(comment, self.part + 1) } else { Some(quiz) }
    }

    fn undealt(self, comment: Comment<'_>) -> impl Iterator<Item = Kind> {
        characters(comment, self.part).filter_map(Kind::from_letter).skip(self.dealt)
    }
}

fn is_piece(character: char) -> bool {
    Kind::from_letter(character).is_some()
}

/// One of the parts between a comment's semicolons, without its white space.
fn characters(comment: Comment<'_>, part: usize) -> impl Iterator<Item = char> {
    let mut text = comment.chars();
    (0..part).for_each(|_| _ = text.find(|&c| c == ';'));
    text.take_while(|&c| c != ';').filter(|c| !c.is_whitespace())
}

/// How far the pages before one have taken its quiz.
#[derive(Clone, Copy, Debug)]
pub(super) enum Progress {
    /// The quiz, if there is one, is as the comment states it.
    Stated,
    /// The same, on a page that broke off an earlier quiz. A writer must state the comment there,
    /// even if its text is unchanged.
    Restated,
    /// Pieces have locked since, and have left this.
    Advanced(Option<Quiz>),
}

impl Progress {
    pub fn quiz(self, comment: Comment<'_>) -> Option<Quiz> {
        match self {
            Self::Stated | Self::Restated => Quiz::start(comment),
            Self::Advanced(quiz) => quiz,
        }
    }
}

/// Progress comes from a page's neighbours. It is left out of comparisons, so that a page which
/// was built equals the same page read back from a diagram.
impl PartialEq for Progress {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Progress {}
