//! Rules through serde, as a map with the keys of the file.

use alloc::string::{String, ToString};
use core::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::error::RulesFileError;
use crate::owned_rules::OwnedRules;

impl Serialize for OwnedRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_string().parse::<toml::Table>().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OwnedRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let table = deserializer.deserialize_map(Settings)?;
        let text = toml::to_string(&table).map_err(de::Error::custom)?;
        // The line would be one of a text that the user has never seen.
        text.parse().map_err(|RulesFileError { key, cause, .. }| under(&key, cause))
    }
}

/// Reads the map. The reader of `toml::Table` would name no key for a value such as `null`.
struct Settings;

impl<'de> Visitor<'de> for Settings {
    type Value = toml::Table;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map with the keys of a rules file")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<toml::Table, A::Error> {
        let mut table = toml::Table::new();
        while let Some(key) = map.next_key::<String>()? {
            if table.contains_key(&key) {
                return Err(under(&key, "it is given twice"));
            }
            let value = map.next_value().map_err(|cause| under(&key, cause))?;
            table.insert(key, value);
        }
        Ok(table)
    }
}

fn under<E: de::Error>(key: &str, cause: impl fmt::Display) -> E {
    if key.is_empty() {
        return E::custom(cause);
    }
    E::custom(format_args!("{}: {cause}", key.escape_debug()))
}
