//! A handling, which goes back in as it came out.

use serde::Serialize;
use tetris_core::{AnyPlaythrough, Edit, SoftDrop};

use crate::argument::Argument;
use crate::error::{Result, bad, refused};
use crate::numbers::Millis;

const DAS_CUT: &str = if cfg!(feature = "javascript") { "dasCut" } else { "das_cut" };
const GUARD: &str = if cfg!(feature = "javascript") { "misdropGuard" } else { "misdrop_guard" };

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", serde(rename_all = "camelCase"))]
pub struct Handling {
    das: Millis,
    arr: Millis,
    sdf: Sdf,
    das_cut: Millis,
    misdrop_guard: Millis,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Sdf {
    Times(u32),
    Text(String),
}

impl From<tetris_core::Handling> for Handling {
    fn from(handling: tetris_core::Handling) -> Self {
        Self {
            das: handling.das().into(),
            arr: handling.arr().into(),
            sdf: match handling.soft_drop() {
                SoftDrop::Times(factor) => Sdf::Times(factor),
                other => Sdf::Text(other.to_string()),
            },
            das_cut: handling.das_cut().into(),
            misdrop_guard: handling.misdrop_guard().into(),
        }
    }
}

/// The one that a game is played with now.
pub fn in_force(play: &AnyPlaythrough) -> Handling {
    play.game().handling(play.rules()).into()
}

/// Gives the player the parts that are chosen. The others are as the rules have them.
pub fn set(play: &mut AnyPlaythrough, choices: &Argument) -> Result<()> {
    if let Some(edit) = change(play, choices)? {
        play.edit(edit).map_err(refused)?;
    }
    Ok(())
}

/// The edit that does so, unless that handling is in force already.
pub(crate) fn change(play: &AnyPlaythrough, choices: &Argument) -> Result<Option<Edit>> {
    let own = read(choices, play.rules().handling())?;
    Ok((own != play.game().handling(play.rules())).then_some(Edit::Handling(own)))
}

/// Reads any of the parts, each as a number or as typed. What is left out is as `usual` has it.
pub fn read(choices: &Argument, usual: tetris_core::Handling) -> Result<tetris_core::Handling> {
    choices.expect_keys("handling", &["das", "arr", "sdf", DAS_CUT, GUARD])?;
    let mut own = usual;
    for (key, value) in choices.entries() {
        let text = as_typed(key, value);
        let time = |name| tetris_core::Handling::parse_time(&text).map_err(|it| bad(name, it));
        own = match key.as_str() {
            "das" => own.with_das(time("DAS")?),
            "arr" => own.with_arr(time("ARR")?),
            "sdf" => {
                let soft_drop = text.parse().map_err(|cause| bad("SDF", cause))?;
                own.with_soft_drop(soft_drop).map_err(refused)?
            }
            DAS_CUT => own.with_das_cut(time("DAS cut")?),
            _ => own.with_misdrop_guard(time("misdrop guard")?),
        };
    }
    Ok(own)
}

fn as_typed(key: &str, value: &Argument) -> String {
    match *value {
        Argument::Text(ref text) => text.clone(),
        Argument::Whole(number) => number.to_string(),
        Argument::Number(f64::INFINITY) if key == "sdf" => "inf".into(),
        // As text, 1.125 milliseconds could be taken for 1,125.
        Argument::Number(time) if time.is_finite() && key != "sdf" => {
            let sign = if time < 0.0 { "-" } else { "" };
            let nanos = (time * 1e6).abs().round() as u64;
            format!("{sign}{}.{:03}us", nanos / 1000, nanos % 1000)
        }
        _ => String::new(),
    }
}
