//! A game: starting it, playing it, looking at it and saving it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use tetris_binding::{Count, Millis};
use tetris_binding::{edits, features, handling, input, moves, pieces, playthrough, rules};
use tetris_core::{AnyMatch, AnyPlaythrough};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Bytes, GameEdit, Number, Placement, Result, Seed, Text};
use crate::arguments::{bytes, count, optional, read_seed, text, value};
use crate::results::{properties, to_js};
use crate::rules::Rules;

/// A whole game: its rules, its mode, its state and its replay.
#[wasm_bindgen]
pub struct Playthrough(Held);

enum Held {
    Own(Box<RefCell<AnyPlaythrough>>),
    /// A copy in each tick would fill the memory before the garbage collector could run.
    Seat(Rc<RefCell<AnyMatch>>, usize),
}

impl From<AnyPlaythrough> for Playthrough {
    fn from(play: AnyPlaythrough) -> Self {
        Self(Held::Own(Box::new(play.into())))
    }
}

impl Playthrough {
    pub(crate) fn of_seat(versus: Rc<RefCell<AnyMatch>>, seat: usize) -> Self {
        Self(Held::Seat(versus, seat))
    }

    pub(crate) fn inner(&self) -> Ref<'_, AnyPlaythrough> {
        match &self.0 {
            Held::Own(play) => play.borrow(),
            Held::Seat(versus, seat) => Ref::map(versus.borrow(), |versus| &versus.seats()[*seat]),
        }
    }

    pub(crate) fn unless_seat(&mut self) -> Option<&mut AnyPlaythrough> {
        match &mut self.0 {
            Held::Own(play) => Some(play.get_mut()),
            Held::Seat(..) => None,
        }
    }

    fn own(&mut self) -> Result<&mut AnyPlaythrough> {
        let cause = "only its match can change a seat; clone() gives a game of your own";
        self.unless_seat().ok_or_else(|| JsError::new(cause))
    }
}

#[wasm_bindgen]
impl Playthrough {
    /// A new game, in one of the `modes()`, or else in the mode or the puzzle that the rules name. The seed decides the pieces.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, seed: &Seed, mode: Option<Text>) -> Result<Playthrough> {
        Ok(Self::from(playthrough::new(&rules.0, read_seed(seed)?, &optional("mode", mode)?)?))
    }

    /// A game that starts from a text board or a fumen, with the queue and the hold of a quiz. A `Verifier`
    /// does not accept it, but does accept the same as a puzzle in the rules.
    #[wasm_bindgen(js_name = fromBoard)]
    pub fn from_board(rules: &Rules, seed: &Seed, board: &Text) -> Result<Playthrough> {
        Ok(Self::from(playthrough::from_board(&rules.0, read_seed(seed)?, &text("board", board)?)?))
    }

    /// Goes on from a file of any release. It checks the checksums, but only a `Verifier` can tell
    /// whether the game is true. Only a file of 0.1.0 or 0.2.0 under custom rules needs `rules`: the
    /// text of their rules file.
    pub fn load(file: &Bytes, rules: Option<Text>) -> Result<Playthrough> {
        let file = bytes("file", file)?;
        Ok(Self::from(match rules::read_optional(&optional("rules", rules)?)? {
            Some(rules) => AnyPlaythrough::load_under(rules.get(), &file)?,
            None => AnyPlaythrough::load(&file)?,
        }))
    }

    /// The new game of this seed, with the same rules, mode and handling. It keeps a board only if the
    /// rules set that as a puzzle.
    pub fn restarted(&self, seed: &Seed) -> Result<Playthrough> {
        let seed = read_seed(seed)?;
        Ok(self.inner().restarted(seed)?.into())
    }

    /// The file of the game, which is a saved game and a replay in one.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn save(&self) -> Result<Vec<u8>> {
        Ok(self.inner().save()?)
    }

    /// What the file has gained since the last call, for the `extend` of each spectator's `Playback`.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn stream(&mut self) -> Result<Vec<u8>> {
        Ok(self.own()?.stream()?)
    }

    /// A copy with all that the player can know, in which this seed deals the unseen pieces and the holes
    /// of garbage. A search that plays on in it cannot cheat. Its replay starts here.
    pub fn reseeded(&self, seed: &Seed) -> Result<Playthrough> {
        let seed = read_seed(seed)?;
        Ok(self.inner().reseeded(seed).into())
    }

    /// A copy, for undo or for looking ahead. It costs as little after an hour as at the start.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Playthrough {
        self.inner().clone().into()
    }

    /// Plays one tick with the input of an `InputQueue` or an `Opponent`, with a tap of one button, or
    /// with no keys. Once the game is over it does nothing.
    #[wasm_bindgen(unchecked_return_type = "readonly GameEvent[]")]
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Input | Button")] input: &JsValue,
    ) -> Result<JsValue> {
        let input = input::read(&value("input", input)?)?;
        Ok(to_js(&playthrough::tick(self.own()?, input)))
    }

    /// Every place where the piece, or the one that hold would bring, can lock, with tucks and spins.
    #[wasm_bindgen(unchecked_return_type = "Placement[]")]
    pub fn placements(&self) -> JsValue {
        to_js(&moves::placements(&self.inner()))
    }

    /// The `placements`, each with its features and the board that it leaves.
    #[wasm_bindgen(unchecked_return_type = "Candidate[]")]
    pub fn candidates(&self) -> JsValue {
        to_js(&features::candidates(&self.inner()))
    }

    /// Where among the `placements` a `lock` event is. Call it on a clone from before that lock.
    #[wasm_bindgen(js_name = placementIndex)]
    pub fn placement_index(
        &self,
        #[wasm_bindgen(unchecked_param_type = "{ piece: Piece; spin: Spin }")] lock: &Placement,
    ) -> Result<Option<u32>> {
        let lock = arguments::placement("lock", lock)?;
        Ok(moves::index_of(&self.inner(), lock))
    }

    /// The fewest taps of the rules' buttons that take the piece there, if gravity does not get in their way.
    /// The last is a hard drop, if the rules have one. `undefined` means to wait until the piece has fallen
    /// a row, which only rules without soft drop need.
    #[wasm_bindgen(unchecked_return_type = "(Button | undefined)[]")]
    pub fn path(&self, placement: &Placement) -> Result<JsValue> {
        let placement = arguments::placement("placement", placement)?;
        Ok(to_js(&moves::path(&self.inner(), placement)?))
    }

    /// Locks the piece there at once. No time passes. The replay holds it as the edit `play`.
    #[wasm_bindgen(unchecked_return_type = "readonly GameEvent[]")]
    pub fn play(&mut self, placement: &Placement) -> Result<JsValue> {
        let placement = arguments::placement("placement", placement)?;
        Ok(to_js(&playthrough::edit(self.own()?, placement.into())?))
    }

    /// Changes the game in a way that no key can. No time passes. The replay holds the edit, and a
    /// `Verifier` accepts it only if it is told to.
    #[wasm_bindgen(unchecked_return_type = "readonly GameEvent[]")]
    pub fn edit(&mut self, edit: &GameEdit) -> Result<JsValue> {
        let edit = value("edit", edit)?;
        let play = self.own()?;
        let edit = edits::read(&edit, play.rules())?;
        Ok(to_js(&playthrough::edit(play, edit)?))
    }

    /// Gives the player a handling, at any time. What is left out goes back to the rules' own. The replay
    /// holds a change as the edit `handling`.
    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "OwnHandling")] handling: &JsValue,
    ) -> Result<()> {
        Ok(handling::set(self.own()?, &value("handling", handling)?)?)
    }

    /// Queues an attack from outside. Between players, a `Match` does that.
    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(&mut self, rows: &Number) -> Result<()> {
        self.own()?.receive_garbage(count("rows", rows, u32::MAX.into())? as u32);
        Ok(())
    }

    /// What each cell shows, at `y * play.rules.columns + x`, with row 0 at the bottom. An empty cell is 0.
    /// The manual's page on languages has the other tiles.
    pub fn well(&self) -> Vec<u8> {
        playthrough::well(&self.inner())
    }

    /// The well as lines of text, with the piece and its ghost.
    #[wasm_bindgen(js_name = toString)]
    pub fn picture(&self) -> String {
        let play = self.inner();
        play.game().view(play.rules()).to_string()
    }

    /// The rules in force, with any changes by the mode, and any mode or puzzle that they name.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> Rules {
        Rules(tetris_binding::rules::of(&self.inner()))
    }

    /// Your own bytes, such as a player's name. They are saved, and do not affect play.
    #[wasm_bindgen(getter, js_name = userData)]
    pub fn user_data(&self) -> Vec<u8> {
        self.inner().user_data().into()
    }

    /// Replaces your own bytes.
    #[wasm_bindgen(js_name = setUserData)]
    pub fn set_user_data(&mut self, data: &Bytes) -> Result<()> {
        self.own()?.set_user_data(&bytes("data", data)?);
        Ok(())
    }
}

properties! { Playthrough, |it|
    /// The locked blocks as a text board, such as `writeFumen` takes.
    board: "string" = it.game().field().to_string(),
    /// The seed in digits, unless the game began from a position.
    seed: "string | undefined" = it.seed().map(|seed| seed.to_string()),
    /// The name of the mode, if there is one.
    mode: "string | undefined" = it.mode_name(),
    /// How far the player has got, in a mode that counts something.
    progress: "Progress | undefined" = playthrough::progress(it),
    /// The piece that the player has. There is none in a delay.
    piece: "Piece | undefined" = playthrough::piece(it),
    /// The kinds that come next.
    previews: "number[]" = playthrough::previews(it),
    /// What is left in the bag after those, in no order of dealing. Other randomizers have none.
    bag: "number[] | undefined" = playthrough::bag(it),
    /// The kind in hold.
    held: "number | undefined" = it.game().held().map(pieces::index_of),
    /// Whether the piece may go into hold now.
    canHold: "boolean" = it.game().can_hold(it.rules()),
    /// The score.
    score: "number" = Count(it.game().score()),
    /// The level.
    level: "number" = it.game().level(),
    /// How many lines have been cleared.
    lines: "number" = it.game().lines(),
    /// How many pieces have locked.
    pieces: "number" = it.game().pieces(),
    /// The game time, in milliseconds.
    elapsed: "number" = Millis::from(it.game().elapsed()),
    /// The combo and back-to-back.
    streak: "Streak" = playthrough::streak(it),
    /// The handling in force, which `setHandling` takes as it is.
    handling: "Handling" = handling::in_force(it),
    /// What has been counted since the start.
    stats: "Stats" = playthrough::stats(it),
    /// How much of the lock delay has run out, from 0 to 99.
    lockPercent: "number" = it.game().lock_percent(it.rules()),
    /// How far the clearing of full rows has got, from 0 to 99.
    clearPercent: "number" = playthrough::clear_percent(it),
    /// The rows of garbage that have been received, and have not entered yet.
    pendingGarbage: "number" = it.game().pending_garbage(),
    /// How many rows of the pending garbage have arrived. The rest are still on their way.
    readyGarbage: "number" = it.game().ready_garbage(it.rules()),
    /// Why the game is over, if it is.
    gameOver: "GameOver | undefined" = playthrough::game_over(it),
}
