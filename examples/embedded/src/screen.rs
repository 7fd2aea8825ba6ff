//! Drawing a game on any display of at least 64 x 128 pixels.

use core::fmt::Write;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_4X6;
use embedded_graphics::pixelcolor::BinaryColor::{self, Off, On};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use embedded_graphics::text::{Baseline, Text};
use heapless::String;
use tetris_core::{Board, Game, Kind, Rules, Tile};

/// The width of the picture in pixels.
pub const WIDTH: usize = 64;
/// The height of the picture in pixels.
pub const HEIGHT: usize = 128;

/// From one cell to the next. A block is a pixel smaller, which leaves a gap.
const CELL: i32 = 5;
const WELL: Rectangle = Rectangle::new(
    Point::new(0, 24),
    Size::new((Board::WIDTH * CELL + 3) as u32, (Board::VISIBLE_HEIGHT * CELL + 3) as u32),
);

/// The previews and the held piece are in a strip to the right of the well.
const STRIP_LEFT: i32 = 55;
const STRIP_CELL: i32 = 2;
const STRIP_SPACING: i32 = 12;

/// Draws the totals, the well, the previews and the held piece. A colour display shows them in
/// white on black.
///
/// # Errors
/// Those of the display.
pub fn draw<D, R>(display: &mut D, rules: &Rules<'_>, game: &Game<R>) -> Result<(), D::Error>
where
    D: DrawTarget<Color: From<BinaryColor>>,
{
    let display = &mut display.color_converted();
    display.clear(Off)?;
    draw_totals(display, game)?;
    WELL.into_styled(PrimitiveStyle::with_stroke(On, 1)).draw(display)?;
    for (x, y, tile) in game.view(rules).tiles() {
        draw_tile(display, x, y, tile)?;
    }
    for (place, kind) in (1..).zip(game.previews()) {
        draw_small_piece(display, rules, kind, WELL.top_left.y + place * STRIP_SPACING)?;
    }
    if let Some(kind) = game.held() {
        draw_small_piece(display, rules, kind, WELL.top_left.y + WELL.size.height as i32)?;
    }
    Ok(())
}

fn draw_totals<D, R>(display: &mut D, game: &Game<R>) -> Result<(), D::Error>
where
    D: DrawTarget<Color = BinaryColor>,
{
    let mut text = String::<64>::new();
    // The longest numbers fit.
    _ = write!(text, "SCORE {}\nLINES {}\nLEVEL {}", game.score(), game.lines(), game.level());
    let style = MonoTextStyle::new(&FONT_4X6, On);
    Text::with_baseline(&text, Point::new(0, 2), style, Baseline::Top).draw(display)?;
    Ok(())
}

fn draw_tile<D>(display: &mut D, x: i32, y: i32, tile: Tile) -> Result<(), D::Error>
where
    D: DrawTarget<Color = BinaryColor>,
{
    let corner = Point::new(x, Board::VISIBLE_HEIGHT - 1 - y) * CELL + Point::new_equal(2);
    let block = Rectangle::new(WELL.top_left + corner, Size::new_equal(CELL as u32 - 1));
    match tile {
        Tile::Falling(_) | Tile::Locked(_) => display.fill_solid(&block, On),
        Tile::Ghost(_) => block.into_styled(PrimitiveStyle::with_stroke(On, 1)).draw(display),
        Tile::Clearing(_) => display.fill_solid(&block.offset(-1), On),
        _ => Ok(()),
    }
}

fn draw_small_piece<D>(
    display: &mut D,
    rules: &Rules<'_>,
    kind: Kind,
    bottom: i32,
) -> Result<(), D::Error>
where
    D: DrawTarget<Color = BinaryColor>,
{
    rules.pieces().preview(kind).try_for_each(|(x, y)| {
        let corner = Point::new(STRIP_LEFT, bottom) + Point::new(x, -1 - y) * STRIP_CELL;
        display.fill_solid(&Rectangle::new(corner, Size::new_equal(STRIP_CELL as u32)), On)
    })
}
