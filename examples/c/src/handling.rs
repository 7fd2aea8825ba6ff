//! A handling, as C gets it and gives it.

use std::ffi::c_char;

use tetris_binding::{Argument, Millis};
use tetris_core::SoftDrop;

use crate::pointers::optional_text;
use crate::status::Result;

/// Times are in milliseconds.
#[repr(C)]
pub struct Handling {
    pub das: f64,
    pub arr: f64,
    /// In times gravity, or infinity for an instant soft drop. It is 0 where the rules have a fixed pace
    /// instead, as `nes` has: pass NULL to keep that. It is NaN for any other fixed pace.
    pub sdf: f64,
    pub das_cut: f64,
    pub misdrop_guard: f64,
}

impl Handling {
    pub(crate) const NONE: Self = Self {
        das: f64::NAN,
        arr: f64::NAN,
        sdf: f64::NAN,
        das_cut: f64::NAN,
        misdrop_guard: f64::NAN,
    };

    /// `usual` is that of the rules.
    pub fn of(own: tetris_core::Handling, usual: tetris_core::Handling) -> Self {
        Self {
            das: Millis::from(own.das()).0,
            arr: Millis::from(own.arr()).0,
            sdf: match own.soft_drop() {
                SoftDrop::Times(factor) => factor.into(),
                SoftDrop::Instant => f64::INFINITY,
                paced if paced == usual.soft_drop() => 0.0,
                _ => f64::NAN,
            },
            das_cut: Millis::from(own.das_cut()).0,
            misdrop_guard: Millis::from(own.misdrop_guard()).0,
        }
    }
}

/// A DAS, an ARR and an SDF, each of which must be null or a text.
pub unsafe fn handling_choices(texts: [*const c_char; 3]) -> Result<Argument> {
    let mut choices = Vec::new();
    for (key, text) in ["das", "arr", "sdf"].into_iter().zip(texts) {
        // SAFETY: the caller's promise.
        let text = unsafe { optional_text(key, text) }?;
        if text.given().is_some() {
            choices.push((key.into(), text));
        }
    }
    Ok(Argument::Map(choices))
}
