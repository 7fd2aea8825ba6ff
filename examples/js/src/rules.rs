//! Rules, and the names of the presets and the modes.

use js_sys::Array;
use tetris_core::{OwnedRules, RulesFileError};
use tetris_modes::MODES;
use tetris_options::{Choices, Shapes};
use wasm_bindgen::prelude::*;

use crate::arguments::{Result, bad, entries, json, parsed, plain, text};
use crate::handling::handling_object;
use crate::pieces::cell_list;
use crate::results::{ToJson, array, milliseconds, object};

/// The names of the presets.
#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    tetris_core::Rules::PRESETS.iter().map(|rules| rules.name().into()).collect()
}

/// The modes, each with what it is about.
#[wasm_bindgen(unchecked_return_type = "{ name: string; about: string }[]")]
pub fn modes() -> JsValue {
    array(MODES.map(|(name, about)| object! { name: name, about: about }.json())).into()
}

/// The pieces, the well, the timing and the scoring. They never change.
#[wasm_bindgen]
pub struct Rules(pub(crate) OwnedRules);

#[wasm_bindgen]
impl Rules {
    /// Takes the name of a preset, the text of a rules file, or an object with the keys of such a file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Record<string, unknown>")] source: &JsValue,
    ) -> Result<Rules> {
        if !source.is_string() {
            let file = toml_pairs(&plain("rules", source)?, 0)?.join("\n");
            // The line would be one of a text that the user has never seen.
            let without_line =
                |RulesFileError { key, cause, .. }| bad("rules", format_args!("{key}: {cause}"));
            return file.parse().map(Self).map_err(without_line);
        }
        let text = text("rules", source)?;
        if text.contains('=') {
            return text.parse().map(Self).map_err(|cause| bad("rules", cause));
        }
        let unknown = || bad("preset", format_args!("the presets are {}", presets().join(", ")));
        Ok(Self(tetris_core::Rules::preset(text.trim()).ok_or_else(unknown)?.into()))
    }

    /// The same rules with up to 32 pieces of your own, such as `111:1|1|1 * 11|11`. A `|` ends a row,
    /// a `:` a turn and a `*` a shape.
    #[wasm_bindgen(js_name = withShapes)]
    pub fn with_shapes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] shapes: &JsValue,
    ) -> Result<Rules> {
        let shapes: Shapes = parsed("shapes", shapes)?;
        let choices = Choices { shapes: Some(&shapes), ..Choices::new(*self.0.get()) };
        Ok(Self(choices.rules()?.into()))
    }

    /// Whether the rules have a use for this button.
    pub fn allows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Button")] button: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.get().allows(parsed("button", button)?))
    }

    /// The text of a rules file for them.
    #[wasm_bindgen(js_name = toString)]
    pub fn file(&self) -> String {
        self.0.to_string()
    }

    /// The name, which is that of the preset unless the rules give another.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.get().name().into()
    }

    /// How many columns the well has.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> i32 {
        self.0.get().well().width()
    }

    /// How many rows are on show: those of the well, and the headroom.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> i32 {
        self.0.get().well().height() + self.headroom()
    }

    /// How many of those are above the well, where pieces appear.
    #[wasm_bindgen(getter)]
    pub fn headroom(&self) -> i32 {
        self.0.get().headroom()
    }

    /// How many coming pieces are shown.
    #[wasm_bindgen(getter)]
    pub fn previews(&self) -> usize {
        self.0.get().previews()
    }

    /// The length of a tick, in milliseconds.
    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> f64 {
        milliseconds(self.0.get().tick())
    }

    /// The handling of a player who has chosen none.
    #[wasm_bindgen(getter, unchecked_return_type = "Handling")]
    pub fn handling(&self) -> JsValue {
        handling_object(self.0.get().handling()).into()
    }

    /// A picture of each kind of piece. Elsewhere a kind is an index into this list. The tetrominoes are
    /// in the order I, J, L, O, S, T, Z.
    #[wasm_bindgen(getter, unchecked_return_type = "Kind[]")]
    pub fn kinds(&self) -> JsValue {
        let set = self.0.get().pieces();
        array(set.kinds().zip(set.defs()).map(|(kind, def)| {
            let (width, height) = set.preview_size(kind);
            object! { cells: cell_list(set.preview(kind)), width: width, height: height, blast: def.blast() }.json()
        })).into()
    }
}

/// TOML writes texts and numbers as JSON does. Going through serde would add a tenth to the download.
fn toml_pairs(object: &JsValue, depth: u32) -> Result<Vec<String>> {
    if depth > 8 {
        return Err(bad("rules", "they are nested too deeply"));
    }
    let pair = |(key, value): (String, JsValue)| {
        let value = match value {
            _ if value.is_null() => {
                return Err(bad("rules", format_args!("{key}: it has no value")));
            }
            _ if Array::is_array(&value) => {
                format!("[{}]", toml_pairs(&value, depth + 1)?.join(","))
            }
            _ if value.is_object() => format!("{{{}}}", toml_pairs(&value, depth + 1)?.join(",")),
            _ => json(&value),
        };
        Ok(if Array::is_array(object) { value } else { format!("{}={value}", json(&key.into())) })
    };
    entries(object).map(pair).collect()
}
