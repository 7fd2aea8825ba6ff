//! Rules, and the names of the presets and the modes.

use tetris_binding::{Millis, handling::Handling, rules};
use tetris_core::OwnedRules;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Button, Result, Text, value};
use crate::results::{properties, to_js};

/// The names of the presets.
#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    rules::presets()
}

/// The modes, each with what it is about.
#[wasm_bindgen(unchecked_return_type = "{ name: string; about: string }[]")]
pub fn modes() -> JsValue {
    to_js(&rules::modes())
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
        Ok(Self(rules::read(&value("rules", source)?)?))
    }

    /// The same rules with up to 32 pieces of your own, such as `111:1|1|1 * 11|11`. A `|` ends a row,
    /// a `:` a turn and a `*` a shape.
    #[wasm_bindgen(js_name = withShapes)]
    pub fn with_shapes(&self, shapes: &Text) -> Result<Rules> {
        Ok(Self(rules::with_shapes(&self.0, &value("shapes", shapes)?)?))
    }

    /// Whether the rules have a use for this button.
    pub fn allows(&self, button: &Button) -> Result<bool> {
        Ok(self.0.get().allows(arguments::button(button)?))
    }

    /// The text of a rules file for them.
    #[wasm_bindgen(js_name = toString)]
    pub fn file(&self) -> String {
        self.0.to_string()
    }
}

impl Rules {
    fn inner(&self) -> &tetris_core::OwnedRules {
        &self.0
    }
}

properties! { Rules, |it|
    /// The name, which is that of the preset unless the rules give another.
    name: "string" = it.get().name(),
    /// How many columns the well has.
    columns: "number" = it.in_mode().well().width(),
    /// How many rows are on show: those of the well, and the headroom.
    rows: "number" = rules::rows(&it.in_mode()),
    /// How many of the `rows` are above the well, where pieces appear.
    headroom: "number" = it.in_mode().headroom(),
    /// How many coming pieces are shown.
    previews: "number" = it.get().previews(),
    /// The length of a tick, in milliseconds.
    tick: "number" = Millis::from(it.get().tick()),
    /// The handling of a player who has chosen none.
    handling: "Handling" = Handling::from(it.get().handling()),
    /// A picture of each kind of piece. Elsewhere a kind is an index into this list. The tetrominoes are
    /// in the order I, J, L, O, S, T, Z.
    kinds: "Kind[]" = rules::kinds(it.get()),
}
