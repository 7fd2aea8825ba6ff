//! What blocks look like. Everything is measured in whole device pixels, so nothing blurs.

use std::f64::consts::TAU;

use tetris_core::{Kind, PieceSet};
use web_sys::CanvasRenderingContext2d as Context;

pub const WHITE: &str = "#fff";
pub const GREY: &str = "#66708c";

/// By the index of the kind: I, J, L, O, S, T and Z, and more for the pentominoes.
const COLOURS: [&str; 18] = [
    "#2cc9e8", "#4a78f5", "#fb923c", "#f7cf3b", "#4fd16b", "#ac6bf5", "#f4566a", "#f57fc4",
    "#20b8a0", "#b5dd45", "#8f9bff", "#d9a066", "#d94fd5", "#8fe8c8", "#ffb3a0", "#2f9be0",
    "#d6c2ff", "#d9622b",
];

pub fn colour(kind: Kind) -> &'static str {
    COLOURS[kind.index() % COLOURS.len()]
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn square(x: i32, y: i32, side: i32) -> Self {
        Self { x, y, width: side, height: side }
    }

    pub fn inset(self, by: i32) -> Self {
        let (width, height) = (self.width - 2 * by, self.height - 2 * by);
        Self { x: self.x + by, y: self.y + by, width, height }
    }
}

#[derive(Clone, Copy)]
pub struct Brush<'a> {
    context: &'a Context,
    /// The whole canvas.
    pub area: Rect,
}

impl<'a> Brush<'a> {
    /// Starts a frame on a transparent canvas.
    pub fn wipe(context: &'a Context) -> Self {
        let (width, height) = context.canvas().map_or((0, 0), |it| (it.width(), it.height()));
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        Self { context, area: Rect { x: 0, y: 0, width: width as i32, height: height as i32 } }
    }

    fn dip(self, colour: &str, opacity: f64) {
        self.context.set_fill_style_str(colour);
        self.context.set_global_alpha(opacity);
    }

    pub fn fill(self, rect: Rect, colour: &str, opacity: f64) {
        self.dip(colour, opacity);
        let Rect { x, y, width, height } = rect;
        self.context.fill_rect(x.into(), y.into(), width.into(), height.into());
    }

    /// The largest disc within a square.
    pub fn disc(self, square: Rect, colour: &str, opacity: f64) {
        self.dip(colour, opacity);
        let radius = f64::from(square.width) / 2.0;
        let (x, y) = (f64::from(square.x) + radius, f64::from(square.y) + radius);
        self.context.begin_path();
        if self.context.arc(x, y, radius, 0.0, TAU).is_ok() {
            self.context.fill();
        }
    }

    /// Text as high as `rect`, against its right edge.
    pub fn label(self, rect: Rect, text: &str) {
        self.dip("#dfe5f7", 1.0);
        self.context.set_font(&format!("600 {}px system-ui, sans-serif", rect.height));
        self.context.set_text_align("right");
        let (right, baseline) = (rect.x + rect.width, rect.y + rect.height * 7 / 8);
        let widest = rect.width.into();
        _ = self.context.fill_text_with_max_width(text, right.into(), baseline.into(), widest);
    }

    /// A block that is lit from the top left.
    pub fn block(self, cell: Rect, colour: &str) {
        let edge = (cell.width + 6) / 12;
        self.fill(cell, colour, 1.0);
        self.fill(cell, "#000", 0.3);
        let lit = Rect::square(cell.x, cell.y, cell.width - edge);
        self.fill(lit, colour, 1.0);
        self.fill(lit, WHITE, 0.3);
        self.fill(cell.inset(edge), colour, 1.0);
    }

    /// One cell of a piece: a block, or a bomb.
    pub fn cell(self, cell: Rect, set: &PieceSet<'_>, kind: Kind) {
        if set.get(kind).is_some_and(|def| def.blast().is_some()) {
            self.disc(cell, "#ff5d3b", 1.0);
            self.disc(cell.inset(cell.width / 8), "#2a1420", 1.0);
            self.disc(cell.inset(cell.width / 3), "#ffe08a", 1.0);
        } else {
            self.block(cell, colour(kind));
        }
    }

    pub fn ghost(self, cell: Rect, colour: &str) {
        let edge = (cell.width / 16).max(1);
        self.fill(cell.inset(edge), colour, 0.65);
        let Rect { x, y, width, height } = cell.inset(2 * edge);
        self.context.clear_rect(x.into(), y.into(), width.into(), height.into());
        self.fill(cell.inset(2 * edge), colour, 0.14);
    }
}
