//! A server's check of a file.

use js_sys::Function;
use tetris_binding::{bad, edits::Question, handling, playthrough::read_mode, versus};
use tetris_core::{Handling, Policy, ReadyMode};
use wasm_bindgen::prelude::*;

use crate::arguments::{Bytes, LARGEST_NUMBER, Number, Result, Seed, Text};
use crate::arguments::{bytes, count, optional, read_seed, value};
use crate::playthrough::Playthrough;
use crate::results::to_js;
use crate::rules::Rules;
use crate::versus::Match;

type Inner = tetris_core::Verifier<Option<ReadyMode>>;

/// Plays a file again, to decide whether it is an honest game.
#[wasm_bindgen]
pub struct Verifier {
    inner: Inner,
    /// That of the rules.
    handling: Handling,
}

impl Verifier {
    fn changed(&self, change: impl FnOnce(Inner) -> Inner) -> Self {
        Self { inner: change(self.inner.clone()), handling: self.handling }
    }

    fn loosened(&self, loosen: impl FnOnce(Policy) -> Policy) -> Self {
        self.changed(|inner| inner.with_policy(loosen(self.inner.policy())))
    }
}

#[wasm_bindgen]
impl Verifier {
    /// Demands the game that `new Playthrough` starts from the same arguments: played by keys, with the
    /// handling of the rules and no garbage, to its goal if it has one, in at most 5,184,000 ticks. Give
    /// it the server's own rules, and never those of a file.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, seed: &Seed, mode: Option<Text>) -> Result<Verifier> {
        let verifier = tetris_core::Verifier::new(rules.0.clone(), read_seed(seed)?);
        let inner = verifier.with_mode(read_mode(&optional("mode", mode)?)?);
        Ok(Self { inner, handling: rules.0.get().handling() })
    }

    /// A verifier that also accepts a player's own handling, if no part of it is faster than in
    /// `fastest`. A part that is left out may be no faster than the rules have it.
    #[wasm_bindgen(js_name = withHandlingLimits)]
    pub fn with_handling_limits(
        &self,
        #[wasm_bindgen(unchecked_param_type = "OwnHandling")] fastest: &JsValue,
    ) -> Result<Verifier> {
        let fastest = handling::read(&value("fastest", fastest)?, self.handling)?;
        Ok(self.loosened(|policy| policy.with_handling_limits(fastest)))
    }

    /// A verifier that also accepts a game that is lost, or stops, before its goal.
    #[wasm_bindgen(js_name = withUnmetGoal)]
    pub fn with_unmet_goal(&self) -> Verifier {
        self.loosened(|policy| policy.with_unmet_goal(true))
    }

    /// A verifier that also accepts a game from before a correction to its rules. This suits an archive,
    /// and no leaderboard.
    #[wasm_bindgen(js_name = withEarlierRevisions)]
    pub fn with_earlier_revisions(&self) -> Verifier {
        self.loosened(|policy| policy.with_earlier_revisions(true))
    }

    /// A verifier that also accepts the edits for which `allows` returns `true`. If it throws, the edit
    /// is refused.
    #[wasm_bindgen(js_name = withEdits)]
    pub fn with_edits(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(edit: Edit) => boolean")] allows: JsValue,
    ) -> Result<Verifier> {
        let allows: Function =
            allows.dyn_into().map_err(|_| bad("allows", "it must be a function"))?;
        let ask = move |edit: &tetris_core::Edit| {
            let edit = to_js(&Question::from(edit));
            allows.call1(&JsValue::UNDEFINED, &edit) == Ok(JsValue::TRUE)
        };
        Ok(self.changed(|inner| inner.with_edits(ask)))
    }

    /// A verifier that demands exactly this many rows of garbage. When they came is not checked.
    #[wasm_bindgen(js_name = withGarbage)]
    pub fn with_garbage(&self, rows: &Number) -> Result<Verifier> {
        let rows = count("rows", rows, LARGEST_NUMBER)?;
        Ok(self.changed(|inner| inner.with_garbage(rows)))
    }

    /// A verifier that accepts at most this many ticks, and as many edits.
    #[wasm_bindgen(js_name = withLimit)]
    pub fn with_limit(&self, ticks: &Number) -> Result<Verifier> {
        let ticks = count("ticks", ticks, LARGEST_NUMBER)?;
        Ok(self.changed(|inner| inner.with_limit(ticks)))
    }

    /// Gives the game at the end of the file, or throws the reason for refusing it.
    pub fn verify(&self, file: &Bytes) -> Result<Playthrough> {
        Ok(self.inner.verify(&bytes("file", file)?)?.into())
    }

    /// The same for the file of a match of this many seats. Its goal is to have an outcome.
    #[wasm_bindgen(js_name = verifyMatch)]
    pub fn verify_match(&self, file: &Bytes, seats: &Number) -> Result<Match> {
        let seats = versus::read_seats(&value("seats", seats)?)?;
        Ok(self.inner.verify_match(&bytes("file", file)?, seats)?.into())
    }
}
