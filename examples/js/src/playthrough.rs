//! A game: starting it, playing it, looking at it and saving it.

use js_sys::Number;
use tetris_core::{Button, Edit, Game, Input, Kind, Mode, Phase, Search, Spin, Stats, fumen};
use tetris_modes::AnyPlaythrough;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Result, bad, bytes, parsed, whole};
use crate::events::event_list;
use crate::handling::read_handling;
use crate::pieces::{piece_object, placement_object, read_placement};
use crate::results::{ToJson, array, hyphenated, milliseconds, object};
use crate::rules::Rules;

/// A whole game: its rules, its mode, its state and its replay.
#[wasm_bindgen]
pub struct Playthrough(pub(crate) AnyPlaythrough);

#[wasm_bindgen]
impl Playthrough {
    /// A new game, in one of the `modes()` or in none. The seed decides the pieces.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rules: &Rules,
        #[wasm_bindgen(unchecked_param_type = "Seed")] seed: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] mode: &JsValue,
    ) -> Result<Playthrough> {
        let mode = arguments::mode(mode)?;
        Ok(Self(
            tetris_core::Playthrough::new(rules.0.clone(), arguments::seed(seed)?)
                .with_mode(mode)?,
        ))
    }

    /// A game that starts from a text board or a fumen. A `Verifier` does not accept it.
    #[wasm_bindgen(js_name = fromBoard)]
    pub fn from_board(
        rules: &Rules,
        #[wasm_bindgen(unchecked_param_type = "Seed")] seed: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] board: &JsValue,
    ) -> Result<Playthrough> {
        let (given, board) = (rules.0.get(), arguments::text("board", board)?);
        let field =
            fumen::parse_field_in(given.well(), &board).map_err(|cause| bad("board", cause))?;
        let game = Game::from_position(given, field, given.randomizer(arguments::seed(seed)?));
        Ok(Self(AnyPlaythrough::from_game(rules.0.clone(), game, Stats::new(), None)?))
    }

    /// Goes on from a file that `save` gave. It checks the checksums, but only a `Verifier` can tell
    /// whether the game is true.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Bytes")] file: &JsValue,
    ) -> Result<Playthrough> {
        Ok(Self(AnyPlaythrough::load(&bytes("file", file)?)?))
    }

    /// The file of the game, which is a saved game and a replay in one.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn save(&self) -> Result<Vec<u8>> {
        Ok(self.0.save()?)
    }

    /// A copy, for undo or for looking ahead. It costs as little after an hour as at the start.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Playthrough {
        Self(self.0.clone())
    }

    /// Plays one tick with the input of an `InputQueue` or an `Opponent`, with a tap of one button, or
    /// with no keys. Once the game is over it does nothing.
    #[wasm_bindgen(unchecked_return_type = "readonly GameEvent[]")]
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Input | Button")] input: &JsValue,
    ) -> Result<JsValue> {
        let (input, rules) = (read_input(input)?, self.0.given_rules().clone());
        Ok(event_list(rules.get().pieces(), self.0.tick(input)))
    }

    /// Every place where the piece, or the one that hold would bring, can lock, with tucks and spins.
    #[wasm_bindgen(unchecked_return_type = "Placement[]")]
    pub fn placements(&self) -> JsValue {
        let (set, board) = (self.0.rules().pieces(), self.0.game().board());
        let found = [false, true].into_iter().flat_map(|hold| {
            let found = self.search(hold).map(|search| tetris_core::placements(set, board, search));
            found.into_iter().flatten().map(move |place| placement_object(set, hold, place))
        });
        array(found).into()
    }

    /// The fewest taps that lock the piece there, if gravity does not get in their way.
    #[wasm_bindgen(unchecked_return_type = "Button[]")]
    pub fn path(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Placement")] placement: &JsValue,
    ) -> Result<JsValue> {
        let (hold, placement) = read_placement(placement)?;
        let search = self.search(hold).ok_or_else(|| JsError::new("there is no piece to play"))?;
        let path =
            tetris_core::path(self.0.rules().pieces(), self.0.game().board(), search, placement)?;
        let buttons = hold.then_some(&Button::Hold).into_iter().chain(path.buttons());
        Ok(array(buttons.map(hyphenated)).into())
    }

    /// Locks the piece there at once. No time passes. The replay holds it as the edit `play`.
    #[wasm_bindgen(unchecked_return_type = "readonly GameEvent[]")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Placement")] placement: &JsValue,
    ) -> Result<JsValue> {
        let (hold, placement) = read_placement(placement)?;
        let events = self.0.edit(Edit::Play { hold, placement })?.to_vec();
        Ok(event_list(self.0.rules().pieces(), &events))
    }

    /// Gives the player a handling, at any time. What is left out is as the rules have it. The replay
    /// holds a change as the edit `handling`.
    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "OwnHandling")] handling: &JsValue,
    ) -> Result<()> {
        let handling = read_handling(handling)?.over(self.0.rules().handling())?;
        if handling != self.0.game().handling(self.0.rules()) {
            self.0.edit(Edit::Handling(handling))?;
        }
        Ok(())
    }

    /// Queues an attack: the `sent` of the other player's `attack` event.
    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
    ) -> Result<()> {
        self.0.receive_garbage(whole("rows", rows, 0, u32::MAX.into())? as u32);
        Ok(())
    }

    /// What each cell shows, at `y * rules.columns + x`, with row 0 at the bottom. An empty cell is 0.
    ///
    /// `tile & 63` is one more than the kind, or 63 for garbage. `tile >> 6` is 0 for a locked block, 1 for
    /// one that is being cleared, 2 for the falling piece and 3 for its ghost.
    pub fn well(&self) -> Vec<u8> {
        let rules = self.0.rules();
        let (view, well) = (self.0.game().view(rules), rules.well());
        let row = |y| (0..well.width()).map(move |x| view.tile(x, y).to_byte());
        (0..well.height() + rules.headroom()).flat_map(row).collect()
    }

    /// The well as lines of text, with the piece and its ghost.
    #[wasm_bindgen(js_name = toString)]
    pub fn picture(&self) -> String {
        self.0.game().view(self.0.rules()).to_string()
    }

    /// The locked blocks as a text board, such as `writeFumen` takes.
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> String {
        self.0.game().field().to_string()
    }

    /// The rules in force, with any changes by the mode. Each read makes a copy.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> Rules {
        Rules(self.0.rules().into())
    }

    /// The name of the mode, if there is one.
    #[wasm_bindgen(getter)]
    pub fn mode(&self) -> Option<String> {
        self.0.mode().as_ref().map(|mode| mode.name().into())
    }

    /// How far the player has got, in a mode that counts something.
    #[wasm_bindgen(getter, unchecked_return_type = "Progress | undefined")]
    pub fn progress(&self) -> JsValue {
        let progress = self.0.progress().map(|it| {
            object! { label: it.label, count: it.count, goal: it.goal, nextIn: it.next_in }.json()
        });
        progress.map_or(JsValue::UNDEFINED, JsValue::from)
    }

    /// The piece that the player has. There is none in a delay.
    #[wasm_bindgen(getter, unchecked_return_type = "Piece | undefined")]
    pub fn piece(&self) -> JsValue {
        let piece = self.0.game().piece().map(|piece| piece_object(self.0.rules().pieces(), piece));
        piece.map_or(JsValue::UNDEFINED, JsValue::from)
    }

    /// The kinds that come next.
    #[wasm_bindgen(getter, unchecked_return_type = "number[]")]
    pub fn previews(&self) -> JsValue {
        array(self.0.game().previews().map(Kind::index)).into()
    }

    /// The kind in hold.
    #[wasm_bindgen(getter)]
    pub fn held(&self) -> Option<usize> {
        self.0.game().held().map(Kind::index)
    }

    /// Whether the piece may go into hold now.
    #[wasm_bindgen(getter, js_name = canHold)]
    pub fn can_hold(&self) -> bool {
        self.0.game().can_hold(self.0.rules())
    }

    /// The score.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.game().score() as f64
    }

    /// The level.
    #[wasm_bindgen(getter)]
    pub fn level(&self) -> u32 {
        self.0.game().level()
    }

    /// How many lines have been cleared.
    #[wasm_bindgen(getter)]
    pub fn lines(&self) -> u32 {
        self.0.game().lines()
    }

    /// How many pieces have locked.
    #[wasm_bindgen(getter)]
    pub fn pieces(&self) -> u32 {
        self.0.game().pieces()
    }

    /// The game time, in milliseconds.
    #[wasm_bindgen(getter)]
    pub fn elapsed(&self) -> f64 {
        milliseconds(self.0.game().elapsed())
    }

    /// What has been counted since the start.
    #[wasm_bindgen(getter, unchecked_return_type = "Stats")]
    pub fn stats(&self) -> JsValue {
        let stats = self.0.stats();
        object! {
            pieces: array(self.0.rules().pieces().kinds().map(|kind| stats.pieces(kind))),
            clears: array((1..=5).map(|lines| stats.clears(lines))),
            spins: stats.spins(Spin::Mini).saturating_add(stats.spins(Spin::Full)),
            perfectClears: stats.perfect_clears(),
            longestCombo: stats.longest_combo(),
            attack: stats.attack(),
        }
        .json()
        .into()
    }

    /// How much of the lock delay has run out, from 0 to 100.
    #[wasm_bindgen(getter, js_name = lockPercent)]
    pub fn lock_percent(&self) -> u32 {
        self.0.game().lock_percent(self.0.rules())
    }

    /// How far the clearing of full rows has got, from 0 to 100.
    #[wasm_bindgen(getter, js_name = clearPercent)]
    pub fn clear_percent(&self) -> u32 {
        if let Phase::Clearing { percent, .. } = self.0.game().phase() { percent } else { 0 }
    }

    /// The rows of garbage that have been received, and have not entered yet.
    #[wasm_bindgen(getter, js_name = pendingGarbage)]
    pub fn pending_garbage(&self) -> u32 {
        self.0.game().pending_garbage()
    }

    /// How many of those have arrived. The rest are still on their way.
    #[wasm_bindgen(getter, js_name = readyGarbage)]
    pub fn ready_garbage(&self) -> u32 {
        self.0.game().ready_garbage(self.0.rules())
    }

    /// Why the game is over, if it is.
    #[wasm_bindgen(getter, js_name = gameOver, unchecked_return_type = "GameOver | undefined")]
    pub fn game_over(&self) -> Option<String> {
        if let Phase::Over(reason) = self.0.game().phase() {
            Some(hyphenated(reason))
        } else {
            None
        }
    }

    /// What went wrong, if the game is over because its mode failed.
    #[wasm_bindgen(getter)]
    pub fn fault(&self) -> Option<String> {
        self.0.fault().map(|fault| fault.to_string())
    }

    /// Your own bytes, such as a player's name. They are saved, and do not affect play.
    #[wasm_bindgen(getter, js_name = userData)]
    pub fn user_data(&self) -> Vec<u8> {
        self.0.user_data().into()
    }

    /// Replaces your own bytes.
    #[wasm_bindgen(js_name = setUserData)]
    pub fn set_user_data(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Bytes")] data: &JsValue,
    ) -> Result<()> {
        bytes("data", data).map(|data| self.0.set_user_data(&data))
    }
}

fn read_input(value: &JsValue) -> Result<Input> {
    // This pair of calls takes a fraction of the time of `as_f64`.
    if Number::is_integer(value) {
        let bits = value.unchecked_into_f64();
        let input =
            Input::from_bits(bits as u32).filter(|input| f64::from(input.to_bits()) == bits);
        return input.ok_or_else(|| bad("input", "no InputQueue or Opponent gives that number"));
    }
    if value.is_undefined() {
        Ok(Input::NONE)
    } else {
        parsed::<Button>("button", value).map(Input::from)
    }
}

impl Playthrough {
    fn search(&self, hold: bool) -> Option<Search> {
        let game = self.0.game();
        let search = if hold {
            game.search_after_hold(self.0.rules())
        } else {
            game.piece().map(Search::from)
        };
        search.map(|search| search.with_spins(true))
    }
}
