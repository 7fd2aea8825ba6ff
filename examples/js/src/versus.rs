//! A match: starting it, playing it, looking at it and saving it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use tetris_binding::{Count, versus};
use tetris_core::AnyMatch;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Bytes, GameEdit, Number, Result, Seed, Text};
use crate::arguments::{bytes, optional, read_seed, value};
use crate::playthrough::Playthrough;
use crate::results::{properties, to_js};
use crate::rules::Rules;

/// Two to 100 games that send each other garbage. Seats count from 0.
#[wasm_bindgen]
pub struct Match(Rc<RefCell<AnyMatch>>);

impl From<AnyMatch> for Match {
    fn from(versus: AnyMatch) -> Self {
        Self(Rc::new(versus.into()))
    }
}

impl Match {
    fn inner(&self) -> Ref<'_, AnyMatch> {
        self.0.borrow()
    }
}

// Reading an argument can run a getter that looks at a seat, so each is read before the match is borrowed.
#[wasm_bindgen]
impl Match {
    /// A new match, in one of the `modes()` or in none. Every seat gets the pieces of the seed.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, seed: &Seed, seats: &Number, mode: Option<Text>) -> Result<Match> {
        let seats = value("seats", seats)?;
        Ok(versus::new(&rules.0, read_seed(seed)?, &seats, &optional("mode", mode)?)?.into())
    }

    /// Goes on from the file of a match. Only a `Verifier` can tell whether it is true.
    pub fn load(file: &Bytes) -> Result<Match> {
        Ok(AnyMatch::load(&bytes("file", file)?)?.into())
    }

    /// The next round: the new match of this seed, with the same rules, mode and handlings.
    pub fn restarted(&self, seed: &Seed) -> Result<Match> {
        let seed = read_seed(seed)?;
        Ok(self.inner().restarted(seed)?.into())
    }

    /// The file of the whole match, which is a saved game and a replay in one.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn save(&self) -> Result<Vec<u8>> {
        Ok(self.inner().save()?)
    }

    /// What the file has gained since the last call, for the `extend` of each spectator's `Playback`.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn stream(&mut self) -> Result<Vec<u8>> {
        Ok(self.0.borrow_mut().stream()?)
    }

    /// A copy, for rollback. It costs as little after an hour as at the start.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Match {
        self.inner().clone().into()
    }

    /// The game of a seat, to draw or to show to an `Opponent`. It follows the match, which alone can
    /// change it.
    pub fn seat(&self, seat: &Number) -> Result<Playthrough> {
        let seat = value("seat", seat)?;
        Ok(Playthrough::of_seat(self.0.clone(), versus::read_seat(&self.inner(), "seat", &seat)?))
    }

    /// Plays one tick with an input for each seat, and then lets the attacks cross. It gives the events of
    /// each seat. Once the match is over it does nothing.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[][]")]
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly (Input | Button | undefined)[]")]
        inputs: &JsValue,
    ) -> Result<JsValue> {
        let inputs = arguments::inputs(inputs)?;
        versus::tick(&mut self.0.borrow_mut(), &inputs)?;
        Ok(to_js(&versus::events(&self.inner())))
    }

    /// The same with a whole move for each seat. A seat that has none does not move.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[][]")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly (Placement | undefined)[]")]
        placements: &JsValue,
    ) -> Result<JsValue> {
        let placements = value("placements", placements)?;
        versus::play(&mut self.0.borrow_mut(), &placements)?;
        Ok(to_js(&versus::events(&self.inner())))
    }

    /// Makes an edit in a seat that is in play, as in a `Playthrough`, and gives that seat's events.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn edit(&mut self, seat: &Number, edit: &GameEdit) -> Result<JsValue> {
        let seat = value("seat", seat)?;
        let edit = value("edit", edit)?;
        Ok(to_js(&versus::edit(&mut self.0.borrow_mut(), &seat, &edit)?))
    }

    /// Sends this seat's attacks to the target, until that is out. At first each aims at the next.
    pub fn aim(&mut self, seat: &Number, target: &Number) -> Result<()> {
        let seat = value("seat", seat)?;
        let target = value("target", target)?;
        Ok(versus::aim(&mut self.0.borrow_mut(), &seat, &target)?)
    }

    /// Takes a seat out, such as when its player has left.
    pub fn forfeit(&mut self, seat: &Number) -> Result<()> {
        let seat = value("seat", seat)?;
        Ok(versus::forfeit(&mut self.0.borrow_mut(), &seat)?)
    }

    /// Gives a seat that is in play a handling, as in a `Playthrough`.
    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(
        &mut self,
        seat: &Number,
        #[wasm_bindgen(unchecked_param_type = "OwnHandling")] handling: &JsValue,
    ) -> Result<()> {
        let seat = value("seat", seat)?;
        let handling = value("handling", handling)?;
        Ok(versus::set_handling(&mut self.0.borrow_mut(), &seat, &handling)?)
    }

    /// Your own bytes, such as the players' names. They are saved, and do not affect play.
    #[wasm_bindgen(getter, js_name = userData)]
    pub fn user_data(&self) -> Vec<u8> {
        self.inner().user_data().into()
    }

    /// Replaces your own bytes.
    #[wasm_bindgen(js_name = setUserData)]
    pub fn set_user_data(&mut self, data: &Bytes) -> Result<()> {
        let data = bytes("data", data)?;
        self.0.borrow_mut().set_user_data(&data);
        Ok(())
    }
}

properties! { Match, |it|
    /// How many seats it has.
    seats: "number" = it.seats().len() as u32,
    /// The seed in digits, unless the match began from a position.
    seed: "string | undefined" = it.seed().map(|seed| seed.to_string()),
    /// How many ticks have been played.
    ticks: "number" = Count(it.ticks()),
    /// Whether it has ended. Without a `winner`, it is then a draw.
    isOver: "boolean" = it.outcome().is_some(),
    /// The last seat standing, or the first to have met the goal.
    winner: "number | undefined" = versus::winner(it),
    /// How each seat stands.
    standings: "Standing[]" = versus::standings(it),
    /// A hash of every game and standing, which is the same in every language. Peers compare it.
    digest: "string" = versus::digest(it),
}
