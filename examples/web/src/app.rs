//! What the page's scripts see: one game, its input and its clock.

use std::time::Duration;

use tetris_core::{Button, Clock, Game, InputQueue, Phase, Rules, Stats};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::autopilot::Autopilot;
use crate::brush::Brush;
use crate::effects::Effects;
use crate::{panels, well, words};

/// The names of the presets, for a menu.
#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    Rules::PRESETS.iter().map(|rules| rules.name().into()).collect()
}

/// One game, from its first piece to its end.
#[wasm_bindgen]
pub struct App {
    rules: Rules<'static>,
    game: Game,
    clock: Clock,
    input: InputQueue,
    bot: Option<Autopilot>,
    stats: Stats,
    effects: Effects,
}

#[wasm_bindgen]
impl App {
    /// A new game under the preset with this name.
    #[wasm_bindgen(constructor)]
    pub fn new(preset: &str, seed: u32) -> Result<App, JsError> {
        let rules = Rules::preset(preset).ok_or_else(|| unknown("preset", preset))?;
        Ok(Self {
            rules,
            game: Game::new(&rules, seed.into()),
            clock: Clock::new(rules.tick()),
            input: InputQueue::new(),
            bot: None,
            stats: Stats::new(),
            effects: Effects::default(),
        })
    }

    /// Whether the rules have a use for the button with this name.
    pub fn allows(&self, name: &str) -> Result<bool, JsError> {
        Ok(self.rules.allows(button(name)?))
    }

    /// Says whether the button with this name is down. The engine does the repeating.
    #[wasm_bindgen(js_name = setButton)]
    pub fn set_button(&mut self, name: &str, down: bool) -> Result<(), JsError> {
        self.input.set(button(name)?, down);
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
        self.effects.age(elapsed);
        let mut name = None;
        for _ in 0..self.clock.advance(elapsed) {
            let player = self.input.take(&self.rules);
            let input = self.bot.as_mut().map_or(player, |bot| bot.input(&self.rules, &self.game));
            let events = self.game.advance(&self.rules, input);
            self.stats.record(&events);
            if let Some(lock) = events.lock() {
                self.effects.start(lock);
            }
            name = events.label().map(|label| format!("{label:#}")).or(name);
        }
        name
    }

    /// Paints the four canvases. Each gets the largest whole blocks that fit it.
    pub fn draw(&self, well: &Context, hold: &Context, next: &Context, stats: &Context) {
        well::draw(Brush::wipe(well), &self.rules, &self.game, &self.effects);
        panels::hold(Brush::wipe(hold), &self.rules, &self.game);
        panels::next(Brush::wipe(next), &self.rules, &self.game);
        panels::stats(Brush::wipe(stats), &self.rules, &self.stats);
    }

    /// How many coming pieces the rules show.
    #[wasm_bindgen(getter)]
    pub fn previews(&self) -> usize {
        self.rules.previews()
    }

    /// The score.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> u64 {
        self.game.score()
    }

    /// The level.
    #[wasm_bindgen(getter)]
    pub fn level(&self) -> u32 {
        self.game.level()
    }

    /// How many lines have been cleared.
    #[wasm_bindgen(getter)]
    pub fn lines(&self) -> u32 {
        self.game.lines()
    }

    /// How many pieces have locked.
    #[wasm_bindgen(getter)]
    pub fn pieces(&self) -> u32 {
        self.game.pieces()
    }

    /// The game time, as minutes and seconds.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> String {
        words::time(self.game.elapsed())
    }

    /// Why the game ended, if it has.
    #[wasm_bindgen(getter)]
    pub fn ending(&self) -> Option<String> {
        match self.game.phase() {
            Phase::Over(reason) => Some(words::ending(reason)),
            _ => None,
        }
    }
}

fn button(name: &str) -> Result<Button, JsError> {
    Ok(match name {
        "left" => Button::Left,
        "right" => Button::Right,
        "soft-drop" => Button::SoftDrop,
        "sonic-drop" => Button::SonicDrop,
        "hard-drop" => Button::HardDrop,
        "clockwise" => Button::Clockwise,
        "counter-clockwise" => Button::CounterClockwise,
        "half-turn" => Button::HalfTurn,
        "hold" => Button::Hold,
        _ => return Err(unknown("button", name)),
    })
}

fn unknown(what: &str, name: &str) -> JsError {
    JsError::new(&format!("there is no {what} called \"{name}\""))
}
