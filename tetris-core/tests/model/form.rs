//! A shape as lists of cells.

use std::array;

use tetris_core::Shape;

use super::grid::{Cell, sorted};

/// Pictures here are `#` and `.`, with `/` between rows.
#[derive(Clone, Debug)]
pub struct Form {
    /// The engine's reading of the same pictures.
    pub shape: Shape,
    /// For each orientation, the cells from the bottom-left corner of the box.
    pub states: [Vec<Cell>; 4],
    pub side: i32,
    pub turns: bool,
}

/// A picture of this size, cut from `cells`. A blank one gets a cell.
pub fn sketch(width: usize, height: usize, mut cells: [[bool; 5]; 5]) -> String {
    cells[0][0] |= !cells[..height].iter().any(|row| row[..width].contains(&true));
    let symbol = |&filled: &bool| if filled { '#' } else { '.' };
    let rows = cells[..height].iter().map(|row| row[..width].iter().map(symbol).collect());
    rows.collect::<Vec<String>>().join("/")
}

fn size(picture: &str) -> (i32, i32) {
    let rows: Vec<&str> = picture.split('/').collect();
    (rows[0].len() as i32, rows.len() as i32)
}

/// The cells of a picture whose top-left corner is at `(left, top)`.
fn cells(picture: &str, left: i32, top: i32) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (down, row) in (0..).zip(picture.split('/')) {
        for (across, symbol) in (0..).zip(row.chars()) {
            if symbol == '#' {
                cells.push((left + across, top - down));
            }
        }
    }
    sorted(cells)
}

impl Form {
    /// One picture, centred in a square and turned with it.
    pub fn generated(picture: &str) -> Self {
        let (width, height) = size(picture);
        let side = width.max(height);
        let mut next = cells(picture, (side - width) / 2, side - 1 - (side - height) / 2);
        let states = array::from_fn(|_| {
            let turned = sorted(next.iter().map(|&(x, y)| (y, side - 1 - x)));
            std::mem::replace(&mut next, turned)
        });
        Self { shape: Shape::from_picture(picture).unwrap(), states, side, turns: true }
    }

    /// The pictures of 1, 2 or 4 states, with spaces between them.
    pub fn listed(pictures: &str) -> Self {
        let pictures: Vec<&str> = pictures.split_whitespace().collect();
        let sizes = pictures.iter().map(|picture| size(picture));
        let side = sizes.map(|(width, height)| width.max(height)).max().unwrap();
        let states = array::from_fn(|turns| cells(pictures[turns % pictures.len()], 0, side - 1));
        let shape = Shape::from_states(&pictures.join(":")).unwrap();
        Self { shape, states, side, turns: pictures.len() > 1 }
    }
}
