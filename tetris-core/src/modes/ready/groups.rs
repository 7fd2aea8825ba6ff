//! Groups of blocks that touch, and how they fall.

use alloc::{vec, vec::Vec};

use crate::board::{Block, Board, Field};

type Group = Vec<(i32, i32, Block)>;

/// The field after every group has fallen as far as it can, if any can. The groups are fixed
/// beforehand, so one does not stick to the side of another that it passes.
pub fn landed(field: &Field) -> Option<Field> {
    let mut landed = *field;
    let mut falling = take_groups(&mut landed);
    while !falling.is_empty() {
        // The floor counts as filled. Groups that are hooked into each other fall together.
        let rests =
            |group: &Group| group.iter().any(|&(x, y, _)| landed.board().is_filled(x, y - 1));
        match falling.iter().position(rests) {
            Some(index) => {
                for (x, y, block) in falling.swap_remove(index) {
                    landed.set(x, y, Some(block)).ok()?;
                }
            }
            None => falling.iter_mut().flatten().for_each(|(_, y, _)| *y -= 1),
        }
    }
    (landed != *field).then_some(landed)
}

/// Empties the field.
fn take_groups(field: &mut Field) -> Vec<Group> {
    let cells = (0..Board::HEIGHT).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y)));
    let take_group = |cell| {
        let mut group = Group::new();
        let mut next = vec![cell];
        while let Some((x, y)) = next.pop() {
            if let Some(block) = field.get(x, y).filter(|_| field.set(x, y, None).is_ok()) {
                group.push((x, y, block));
                next.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        group
    };
    cells.map(take_group).filter(|group| !group.is_empty()).collect()
}
