//! What the page's scripts see: one game, its input and its clock.

use std::time::Duration;

use tetris_core::{Clock, Edit, Game, InputQueue, Mode, Phase, Rules};
use tetris_modes::MODES;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::autopilot::Autopilot;
use crate::brush::Brush;
use crate::play::Play;
use crate::{panels, setup, well, words};

/// The names of the presets, for a menu.
#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    Rules::PRESETS.iter().map(|rules| rules.name().into()).collect()
}

/// The names of the modes, for a menu.
#[wasm_bindgen]
pub fn modes() -> Vec<String> {
    MODES.map(|(name, _)| name.into()).into()
}

/// What the mode with this name is about.
#[wasm_bindgen(js_name = aboutMode)]
pub fn about_mode(name: &str) -> Option<String> {
    MODES.iter().find(|mode| mode.0 == name).map(|&(_, about)| about.into())
}

/// One game, from its first piece to its end.
#[wasm_bindgen]
pub struct App {
    play: Play,
    clock: Clock,
    input: InputQueue,
    bot: Option<Autopilot>,
}

#[wasm_bindgen]
impl App {
    /// A new game, from settings as they were typed. All but the seed may be empty.
    #[wasm_bindgen(constructor)]
    pub fn new(preset: &str, shapes: &str, mode: &str, seed: &str) -> Result<App, JsError> {
        let playthrough = setup::new_game(preset, shapes, mode, seed)?;
        let clock = Clock::new(playthrough.rules().tick());
        Ok(Self { play: Play::new(playthrough), clock, input: InputQueue::new(), bot: None })
    }

    /// Gives the player a handling, as it was typed. What is empty is as the rules have it.
    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(&mut self, das: &str, arr: &str, sdf: &str) -> Result<(), JsError> {
        let handling = setup::handling(self.rules().handling(), das, arr, sdf)?;
        self.play.playthrough.edit(Edit::Handling(handling))?;
        Ok(())
    }

    /// The DAS, ARR and SDF of the rules, in words.
    #[wasm_bindgen(js_name = usualHandling)]
    pub fn usual_handling(&self) -> Vec<String> {
        words::handling(self.rules().handling()).into()
    }

    /// Whether the rules have a use for the button with this name.
    pub fn allows(&self, name: &str) -> Result<bool, JsError> {
        Ok(self.rules().allows(name.parse()?))
    }

    /// Says whether the button with this name is down. The engine does the repeating.
    #[wasm_bindgen(js_name = setButton)]
    pub fn set_button(&mut self, name: &str, down: bool) -> Result<(), JsError> {
        self.input.set(name.parse()?, down);
        Ok(())
    }

    /// Hands the game to the bot, or takes it back.
    #[wasm_bindgen(js_name = setSelfPlay)]
    pub fn set_self_play(&mut self, on: bool) {
        self.bot = on.then(Autopilot::default);
    }

    /// Lets real time pass and plays the ticks that are due. Gives the name of any clear they made.
    pub fn advance(&mut self, milliseconds: f64) -> Option<String> {
        let elapsed = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        self.play.effects.age(elapsed);
        for _ in 0..self.clock.advance(elapsed) {
            let (rules, game) = (self.play.playthrough.rules(), self.play.playthrough.game());
            let player = self.input.take(rules);
            let input = self.bot.as_mut().map_or(player, |bot| bot.input(rules, game));
            self.play.tick(input);
        }
        self.play.label.take()
    }

    /// Paints the four canvases. Each gets the largest whole blocks that fit it.
    pub fn draw(&self, well: &Context, hold: &Context, next: &Context, stats: &Context) {
        let (rules, game) = (self.rules(), self.game());
        well::draw(Brush::wipe(well), rules, game, &self.play.effects);
        panels::hold(Brush::wipe(hold), rules, game);
        panels::next(Brush::wipe(next), rules, game);
        panels::stats(Brush::wipe(stats), rules, self.play.playthrough.stats());
    }

    /// The name of the preset.
    #[wasm_bindgen(getter)]
    pub fn preset(&self) -> String {
        self.rules().name().into()
    }

    /// The name of the mode, which is empty if there is none.
    #[wasm_bindgen(getter)]
    pub fn mode(&self) -> String {
        self.play.playthrough.mode().name().into()
    }

    /// How many columns the well has.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> i32 {
        self.rules().well().width()
    }

    /// How many rows are on show: those of the well, and the headroom.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> i32 {
        well::rows(self.rules())
    }

    /// How many rows are on show above the well.
    #[wasm_bindgen(getter)]
    pub fn headroom(&self) -> i32 {
        well::headroom(self.rules())
    }

    /// How many coming pieces the rules show.
    #[wasm_bindgen(getter)]
    pub fn previews(&self) -> usize {
        self.rules().previews()
    }

    /// The score.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> u64 {
        self.game().score()
    }

    /// The level.
    #[wasm_bindgen(getter)]
    pub fn level(&self) -> u32 {
        self.game().level()
    }

    /// How many lines have been cleared.
    #[wasm_bindgen(getter)]
    pub fn lines(&self) -> u32 {
        self.game().lines()
    }

    /// How many pieces have locked.
    #[wasm_bindgen(getter)]
    pub fn pieces(&self) -> u32 {
        self.game().pieces()
    }

    /// The game time, as minutes and seconds.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> String {
        words::time(self.game().elapsed())
    }

    /// Why the game ended, if it has.
    #[wasm_bindgen(getter)]
    pub fn ending(&self) -> Option<String> {
        let Phase::Over(reason) = self.game().phase() else { return None };
        Some(self.play.playthrough.fault().map_or(words::ending(reason), |fault| fault.to_string()))
    }
}

impl App {
    fn rules(&self) -> &Rules<'_> {
        self.play.playthrough.rules()
    }

    fn game(&self) -> &Game {
        self.play.playthrough.game()
    }
}
