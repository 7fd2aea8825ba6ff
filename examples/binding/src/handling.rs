//! A handling: what a player chooses, and what a verifier is asked about.

use tetris_core::{AnyPlaythrough, Edit, Handling, SoftDrop};

use crate::error::{Result, bad, refused};
use crate::value::{Value, map};

/// Every part of a handling.
pub fn parts(handling: Handling) -> Value {
    let sdf: Value = match handling.soft_drop() {
        SoftDrop::Times(factor) => factor.into(),
        SoftDrop::Instant => "inf".into(),
        SoftDrop::Every(row) => format!("every {row:?}").into(),
        SoftDrop::Exclusive(row) => format!("exclusive {row:?}").into(),
        SoftDrop::Repeat { delay, interval } => format!("repeat {delay:?} {interval:?}").into(),
        _ => "other".into(),
    };
    map! {
        das: handling.das(),
        arr: handling.arr(),
        sdf: sdf,
        das_cut: handling.das_cut(),
        misdrop_guard: handling.misdrop_guard(),
    }
}

/// The name of an edit, and the handling if it is one.
pub fn of_edit(edit: &Edit) -> Value {
    let own = if let &Edit::Handling(own) = edit { Some(parts(own)) } else { None };
    map! { name: edit.name(), handling: own }
}

/// Gives the player a `das`, an `arr` and an `sdf`, each as a number or as typed. What is left out is as
/// the rules have it.
pub fn set(play: &mut AnyPlaythrough, choices: &Value) -> Result<()> {
    if let Some(own) = change(play, choices)? {
        play.edit(Edit::Handling(own)).map_err(refused)?;
    }
    Ok(())
}

/// The handling that is chosen, unless it is in force already.
pub(crate) fn change(play: &AnyPlaythrough, choices: &Value) -> Result<Option<Handling>> {
    let own = read(choices, play.rules().handling())?;
    Ok((own != play.game().handling(play.rules())).then_some(own))
}

/// Reads a `das`, an `arr` and an `sdf`. What is left out is as `usual` has it.
pub fn read(choices: &Value, usual: Handling) -> Result<Handling> {
    let Value::Map(choices) = choices else { return Err(bad("handling", "it has no keys")) };
    let mut own = usual;
    for (key, value) in choices {
        let text = match *value {
            Value::Text(ref text) => text.to_string(),
            Value::Whole(number) => number.to_string(),
            Value::Number(f64::INFINITY) if key == "sdf" => "inf".into(),
            // As text, 1.125 milliseconds could be taken for 1,125.
            Value::Number(time) if time.is_finite() && key != "sdf" => {
                let (sign, nanos) = (if time < 0.0 { "-" } else { "" }, (time * 1e6).abs().round());
                format!("{sign}{}.{:03}us", nanos as u64 / 1000, nanos as u64 % 1000)
            }
            _ => String::new(),
        };
        let time = |name| Handling::parse_time(&text).map_err(|cause| bad(name, cause));
        own = match key.as_ref() {
            "das" => own.with_das(time("DAS")?),
            "arr" => own.with_arr(time("ARR")?),
            "sdf" => {
                let soft_drop = text.parse().map_err(|cause| bad("SDF", cause))?;
                own.with_soft_drop(soft_drop).map_err(refused)?
            }
            _ => return Err(bad("handling", format!("it has das, arr and sdf, but no {key:?}"))),
        };
    }
    Ok(own)
}
