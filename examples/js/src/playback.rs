//! Watching a file.

use tetris_binding::playback::{self, AnyPlayback};
use tetris_binding::{Count, events, rules};
use wasm_bindgen::prelude::*;

use crate::arguments::{Bytes, LARGEST_NUMBER, Number, Result, Text, bytes, count, optional};
use crate::playthrough::Playthrough;
use crate::results::{properties, to_js};
use crate::versus::Match;

/// The most bytes that a file may have.
#[wasm_bindgen(js_name = maxFileSize)]
pub fn max_file_size() -> usize {
    tetris_core::MAX_FILE_LEN
}

/// The file of a game or a match while it is watched. To trust a result, use a `Verifier`.
#[wasm_bindgen]
pub struct Playback(AnyPlayback);

#[wasm_bindgen]
impl Playback {
    /// Opens a file of any release, and stands before its first step. `rules` is as in `Playthrough.load`.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &Bytes, rules: Option<Text>) -> Result<Playback> {
        let file = bytes("file", file)?;
        Ok(Self(match rules::read_optional(&optional("rules", rules)?)? {
            Some(rules) => tetris_core::Playback::open_under(rules.get(), &file)?,
            None => tetris_core::Playback::open(&file)?,
        }))
    }

    /// Plays one tick, or makes one edit, which takes no time. At the end it gives nothing. It throws
    /// where the file is cut short, damaged or untrue, and where a stream has no more yet.
    #[wasm_bindgen(unchecked_return_type = "readonly GameEvent[] | undefined")]
    pub fn advance(&mut self) -> Result<JsValue> {
        let happened = self.0.advance()?;
        let set = self.0.playthrough().rules().pieces();
        Ok(to_js(&happened.map(|happened| events::list(set, &[happened]))))
    }

    /// Plays one step: a tick or a turn of whole moves, with the edits that follow it. It gives the events
    /// of each seat, and a game alone has one. At the end it gives nothing. It throws as `advance` does.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[][] | undefined")]
    pub fn step(&mut self) -> Result<JsValue> {
        Ok(if self.0.step()? { to_js(&playback::events(&self.0)) } else { JsValue::UNDEFINED })
    }

    /// Goes to where this many steps have been played, or as far as the file goes. That is quick, either
    /// way, wherever it has been before.
    pub fn seek(&mut self, position: &Number) -> Result<()> {
        Ok(self.0.seek(count("position", position, LARGEST_NUMBER)?)?)
    }

    /// Adds what the `stream` of the game has given since the file was saved. The `length` grows.
    pub fn extend(&mut self, streamed: &Bytes) -> Result<()> {
        Ok(self.0.extend(&bytes("streamed", streamed)?)?)
    }

    /// The keys of the last step, if that was a tick. They are those of seat 0, unless told otherwise.
    #[wasm_bindgen(unchecked_return_type = "Input | undefined")]
    pub fn input(&self, seat: Option<Number>) -> Result<JsValue> {
        let input = playback::input(&self.0, &optional("seat", seat)?)?;
        Ok(to_js(&input.map(tetris_core::Input::to_bits)))
    }

    /// A copy of the game so far, to draw, or of that of the first seat.
    pub fn playthrough(&self) -> Playthrough {
        self.0.playthrough().clone().into()
    }

    /// A copy of the match so far, if the file is of one.
    pub fn versus(&self) -> Option<Match> {
        self.0.versus().cloned().map(Match::from)
    }
}

impl Playback {
    fn inner(&self) -> &AnyPlayback {
        &self.0
    }
}

properties! { Playback, |it|
    /// How many steps the file has. Without whole moves, those are its ticks.
    length: "number" = Count(it.length()),
    /// How many steps have been played.
    position: "number" = Count(it.position()),
    /// How many ticks have been played.
    ticks: "number" = Count(it.ticks()),
    /// Whether the next step is a whole move. That takes no time, so a viewer waits a little before it.
    isBeforeMove: "boolean" = it.is_before_a_move(),
}
