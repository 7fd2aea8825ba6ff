//! What each edit must do, worked out on rows of cells. The `step` fuzz target shares this file.

use tetris_core::{
    Block, Edit, EditError, Events, Field, Game, GameOver, Kind, Phase, Piece, Rules, Span, fits,
};

type Row = Vec<Option<Block>>;

/// From the bottom up, and as wide as the well.
#[derive(Clone, Debug, PartialEq)]
struct Stack(Vec<Row>);

impl Stack {
    fn of(field: &Field, width: i32) -> Self {
        Self((0..40).map(|y| (0..width).map(|x| field.get(x, y)).collect()).collect())
    }

    fn cell(&mut self, (x, y): (i32, i32)) -> Option<&mut Option<Block>> {
        self.0.get_mut(usize::try_from(y).ok()?)?.get_mut(usize::try_from(x).ok()?)
    }

    fn fits(&mut self, rules: &Rules<'_>, piece: Piece) -> bool {
        rules.pieces().cells(piece).all(|at| self.cell(at).is_some_and(|cell| cell.is_none()))
    }

    fn full_rows(&self) -> Vec<i32> {
        (0..40).filter(|&y| !self.0[y as usize].contains(&None)).collect()
    }

    fn collapse(&mut self) {
        let empty = vec![None; self.0[0].len()];
        self.0.retain(|row| row.contains(&None));
        self.0.resize(40, empty);
    }

    /// Says whether there was room.
    fn raise(&mut self, hole: i32) -> bool {
        let has_room = self.0[39].iter().all(Option::is_none);
        if has_room {
            let row = (0..self.0[0].len() as i32).map(|x| (x != hole).then_some(Block::Garbage));
            self.0.insert(0, row.collect());
            self.0.pop();
        }
        has_room
    }
}

/// The stack and the piece after an edit that moves blocks, or why it is refused.
fn expected(
    rules: &Rules<'_>,
    game: &Game,
    edit: Edit,
) -> Result<(Stack, Option<Piece>), EditError> {
    let (width, is_clearing) =
        (game.board().width(), matches!(game.phase(), Phase::Clearing { .. }));
    let (mut stack, mut piece) = (Stack::of(game.field(), width), game.piece());
    let full_rows = stack.full_rows();
    let lacks = |kind: &Kind| rules.pieces().get(*kind).is_none();
    match (edit, game.phase()) {
        (Edit::Hold(Some(kind)) | Edit::Piece(kind) | Edit::ResumeWith(kind), _)
            if lacks(&kind) =>
        {
            return Err(EditError::UnknownKind);
        }
        (Edit::Queue(kinds), _) if kinds.remaining().iter().any(lacks) => {
            return Err(EditError::UnknownKind);
        }
        (Edit::Queue(kinds), _) if kinds.remaining().len() > rules.previews() => {
            return Err(EditError::QueueTooLong);
        }
        (Edit::End(reason), _) if game.has_lost() && reason.meets_goal() => {
            return Ok((stack, None));
        }
        (
            Edit::ClearRows | Edit::RaiseGarbage { .. } | Edit::End(_) | Edit::Piece(_),
            Phase::Over(reason),
        ) => return Err(EditError::Over(reason)),
        (Edit::Piece(_), _) if piece.is_none() => return Err(EditError::NoPiece),
        (Edit::RaiseGarbage { hole, .. } | Edit::QueueGarbage { hole, .. }, _)
            if !(0..width).contains(&hole) =>
        {
            return Err(EditError::OutsideWell);
        }
        (Edit::QueueGarbage { rows, .. }, _)
            if rows > 0 && game.pending_garbage().saturating_add(rows) > 64 =>
        {
            return Err(EditError::QueueFull);
        }
        (Edit::ClearRows, Phase::Clearing { .. }) => return Err(EditError::Clearing),
        (Edit::Cell { x, y, block }, _) => {
            *stack.cell((x, y)).ok_or(EditError::OutsideWell)? = block
        }
        (Edit::Field(field), _) => {
            if (width..10).any(|x| (0..40).any(|y| field.get(x, y).is_some())) {
                return Err(EditError::OutsideWell);
            }
            stack = Stack::of(&field, width);
        }
        (Edit::RaiseGarbage { rows, hole }, _) => {
            for _ in 0..rows {
                let raised = stack.raise(hole);
                let lifted = piece.map(|piece| piece.moved(0, (!stack.fits(rules, piece)).into()));
                piece = lifted.filter(|&piece| raised && stack.fits(rules, piece));
                if !raised && is_clearing {
                    stack.collapse();
                }
                if !raised || piece != lifted {
                    break;
                }
            }
            return Ok((stack, piece));
        }
        (Edit::End(_), _) => {
            if is_clearing {
                stack.collapse();
            }
            return Ok((stack, None));
        }
        _ => {}
    }
    if is_clearing && stack.full_rows() != full_rows {
        return Err(EditError::Clearing);
    }
    if piece.is_some_and(|piece| !stack.fits(rules, piece)) {
        return Err(EditError::Overlap);
    }
    Ok((stack, piece))
}

/// An attack takes away the rows that it cancels, and in the opening up to as many again.
pub fn check_cancelling(rules: &Rules<'_>, before: &Game, gone: u32, cancelled: u32) {
    let is_opening = before.pieces() < rules.opener_phase().into();
    let most = if is_opening { cancelled.saturating_mul(2) } else { cancelled };
    assert!((cancelled..=most).contains(&gone), "{gone} rows are gone, for {cancelled} cancelled");
}

fn check_clear(rules: &Rules<'_>, before: &Game, after: &Game, events: &Events) {
    let width = before.board().width();
    let mut stack = Stack::of(before.field(), width);
    let (rows, Some(scored)) = (stack.full_rows(), events.line_clear()) else {
        return assert_eq!((stack.full_rows(), after), (vec![], before));
    };
    let has_garbage = |&&y: &&i32| stack.0[y as usize].contains(&Some(Block::Garbage));
    assert_eq!(scored.garbage_rows as usize, rows.iter().filter(has_garbage).count());
    assert_eq!(Vec::from_iter(scored.rows), rows);
    assert_eq!(after.lines(), before.lines() + rows.len() as u32);
    assert_eq!(
        scored.clear.combo(),
        Some(before.combo().map_or(0, |combo| combo.saturating_add(1)))
    );
    let gone = before.pending_garbage() - after.pending_garbage();
    check_cancelling(rules, before, gone, scored.attack - scored.sent);
    assert_eq!((after.pieces(), events.lock()), (before.pieces(), None));
    if !matches!(after.phase(), Phase::Clearing { .. }) {
        assert_eq!(events.collapsed(), scored.rows);
        stack.collapse();
    }
    assert_eq!(Stack::of(after.field(), width), stack);
}

fn check_values(rules: &Rules<'_>, before: &Game, after: &Game, edit: Edit) {
    match edit {
        Edit::Level(level) => assert_eq!(after.level(), level),
        Edit::Hold(kind) => assert_eq!(after.held(), kind),
        Edit::Piece(kind) | Edit::ResumeWith(kind) => {
            assert!(after.piece().is_none_or(|piece| piece.kind() == kind));
            assert!(after.previews().eq(before.previews()) && after.held() == before.held());
        }
        Edit::Queue(kinds) => {
            let previews = Vec::from_iter(after.previews());
            assert!(previews.starts_with(kinds.remaining()) && previews.len() == rules.previews());
        }
        Edit::Command(_) => assert_eq!(after, before),
        Edit::Streak(streak) => assert_eq!(after.streak(), streak),
        Edit::Handling(handling) => assert_eq!(after.handling(rules), handling),
        Edit::End(reason) => assert_eq!(after.phase(), Phase::Over(reason)),
        Edit::AddScore(points) => {
            assert_eq!(
                after.score(),
                before.score().saturating_add(points).min(rules.scoring().limit())
            );
        }
        Edit::QueueGarbage { rows: rows @ 1.., hole } => {
            let attacks =
                |game: &Game| Vec::from_iter(game.pending_attacks().map(|a| (a.rows, a.hole)));
            assert_eq!(attacks(after), [attacks(before), vec![(rows, Some(hole))]].concat());
        }
        Edit::RaiseGarbage { .. } if after.is_over() => {
            assert_eq!(after.phase(), Phase::Over(GameOver::TopOut));
        }
        _ => {}
    }
}

/// Makes an edit, and checks everything about it. Says whether the game took it.
pub fn checked_edit(rules: &Rules<'_>, game: &mut Game, edit: Edit) -> bool {
    let (before, model) = (*game, expected(rules, game, edit));
    let result = game.edit(rules, edit);
    match (edit, result) {
        (Edit::Play { hold, placement }, _) => {
            let mut twin = before;
            let played = if hold {
                twin.hold_and_play(rules, placement)
            } else {
                twin.play(rules, placement)
            };
            assert_eq!((*game, result), (twin, played.map_err(EditError::Play)));
        }
        (Edit::ResumeWith(_), _) if model.is_err() => assert_eq!(result.err(), model.err()),
        (Edit::Piece(kind), Ok(events)) if model.is_ok() => {
            assert_eq!(events.blocked_out(), game.is_over().then_some(kind));
            assert_eq!((events.spawned(), game.field()), (!game.is_over(), before.field()));
        }
        (Edit::Resume | Edit::ResumeWith(_), Ok(events)) => {
            assert!(before.is_over() && events.spawned() && game.piece().is_some())
        }
        (Edit::Resume | Edit::ResumeWith(_), Err(error)) => {
            assert_eq!(error == EditError::NotOver, !before.is_over());
        }
        (Edit::ClearRows, Ok(events)) if model.is_ok() => {
            check_clear(rules, &before, game, &events)
        }
        _ => {
            let outcome = (Stack::of(game.field(), before.board().width()), game.piece());
            assert_eq!(result.map(|_| outcome), model, "{edit:?} on {before:?}");
        }
    }
    let Ok(events) = result else {
        assert_eq!(*game, before, "a refused edit changes nothing");
        return false;
    };
    check_values(rules, &before, game, edit);
    assert_eq!((events.elapsed(), game.elapsed()), (Span::ZERO, before.elapsed()));
    assert_eq!(game.board().width(), before.board().width());
    assert!(game.piece().is_none_or(|piece| fits(rules.pieces(), game.board(), piece)));
    true
}
