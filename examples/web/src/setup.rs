//! The player's settings, read from the text that the page has of them.

use std::fmt::Display;

use tetris_core::{Handling, Rules};
use tetris_options::{
    Choices, ModeName, OptionError, OwnHandling, Shapes, parse_soft_drop, parse_time,
};
use wasm_bindgen::JsError;

/// Choices that suit each other. Rules borrow their shapes, so they are made when they are needed.
pub struct Setup {
    pub preset: Rules<'static>,
    shapes: Option<Shapes>,
    pub mode: Option<ModeName>,
}

impl Setup {
    pub fn read(preset: &str, shapes: &str, mode: &str) -> Result<Self, JsError> {
        let setup = Self {
            preset: setting("preset", preset, parse_preset)?.unwrap_or(Rules::GUIDELINE),
            shapes: setting("shapes", shapes, str::parse)?,
            mode: setting("mode", mode, str::parse)?,
        };
        setup.combine()?;
        Ok(setup)
    }

    pub fn rules(&self) -> Rules<'_> {
        self.combine().expect("the choices were combined when they were read")
    }

    fn combine(&self) -> Result<Rules<'_>, OptionError> {
        let (shapes, mode) = (self.shapes.as_ref(), self.mode);
        Choices { shapes, mode, ..Choices::new(self.preset) }.rules()
    }
}

pub fn seed(text: &str) -> Result<u64, JsError> {
    text.parse().map_err(|_| bad("seed", "a seed is a whole number from 0 to 2⁶⁴ − 1"))
}

pub fn handling(usual: Handling, das: &str, arr: &str, sdf: &str) -> Result<Handling, JsError> {
    let own = OwnHandling {
        das: setting("DAS", das, parse_time)?,
        arr: setting("ARR", arr, parse_time)?,
        soft_drop: setting("SDF", sdf, parse_soft_drop)?,
    };
    Ok(own.over(usual)?)
}

fn parse_preset(name: &str) -> Result<Rules<'static>, String> {
    let names = Vec::from_iter(Rules::PRESETS.iter().map(Rules::name));
    Rules::preset(name).ok_or_else(|| format!("the presets are {}", names.join(", ")))
}

/// A setting that may be left empty.
fn setting<T, E: Display>(
    name: &str,
    text: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, JsError> {
    (!text.is_empty()).then(|| parse(text)).transpose().map_err(|cause| bad(name, cause))
}

fn bad(name: &str, cause: impl Display) -> JsError {
    JsError::new(&format!("bad {name}: {cause}"))
}
