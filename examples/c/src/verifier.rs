//! A server's check of a file.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::null;

use tetris_binding::{handling, playthrough::read_mode, rules, versus::read_seats};
use tetris_core::ReadyMode;

use crate::handling::{Handling, handling_choices};
use crate::playthrough::Playthrough;
use crate::pointers::{self, chars, give, given, optional_text, text};
use crate::status::{Result, Status, status};
use crate::versus::Match;

/// What a file must be. With all but the first three fields zero, it is the game that
/// `tetris_playthrough_new` starts from those, played by keys, with the handling of the rules and no
/// garbage, to its goal if it has one, in at most 5,184,000 ticks.
#[repr(C)]
pub struct Verifier {
    pub rules: *const c_char,
    pub seed: u64,
    pub mode: *const c_char,
    /// Exactly how many rows the game must have received. When they came is not checked.
    pub garbage: u64,
    /// The most ticks, and the most edits, in place of 5,184,000.
    pub limit: u64,
    /// Says whether to accept an edit. It gets `context`, and must return in the usual way.
    pub edits: Option<unsafe extern "C" fn(edit: &Edit, context: *mut c_void) -> bool>,
    pub context: *mut c_void,
}

/// What else a verifier accepts. With all fields zero, that is nothing.
#[repr(C)]
pub struct Policy {
    /// With any of these three, a player's own handling is accepted if no part of it is faster. They are
    /// typed as for `tetris_playthrough_set_handling`. A part that is NULL may be no faster than the
    /// rules have it.
    pub min_das: *const c_char,
    pub min_arr: *const c_char,
    pub max_sdf: *const c_char,
    /// Accepts a game that is lost, or stops, before its goal.
    pub unmet_goal: bool,
    /// Accepts a game from before a correction to its rules. This suits an archive, and no leaderboard.
    pub earlier_revisions: bool,
}

/// A change to a game that no key made. A verifier checks a mode's own edits without asking.
#[repr(C)]
pub struct Edit {
    /// Such as `handling` or `play`.
    pub name: [c_char; 32],
    /// For any edit but `handling`, each part is NaN.
    pub handling: Handling,
}

impl Edit {
    fn of(edit: &tetris_core::Edit, usual: tetris_core::Handling) -> Self {
        let handling = match *edit {
            tetris_core::Edit::Handling(own) => Handling::of(own, usual),
            _ => Handling::NONE,
        };
        Self { name: chars(edit.name()), handling }
    }
}

impl Policy {
    const STRICT: Self = Self {
        min_das: null(),
        min_arr: null(),
        max_sdf: null(),
        unmet_goal: false,
        earlier_revisions: false,
    };

    /// Its limits must be null or texts.
    unsafe fn read(&self, usual: tetris_core::Handling) -> Result<tetris_core::Policy> {
        let policy = tetris_core::Policy::STRICT
            .with_unmet_goal(self.unmet_goal)
            .with_earlier_revisions(self.earlier_revisions);
        let limits = [self.min_das, self.min_arr, self.max_sdf];
        if limits.iter().all(|limit| limit.is_null()) {
            return Ok(policy);
        }
        // SAFETY: the caller's promise.
        let fastest = unsafe { handling_choices(limits) }?;
        Ok(policy.with_handling_limits(handling::read(&fastest, usual)?))
    }
}

/// Plays a file of up to 64 MiB again, and gives the game at its end, or the reason for refusing it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_verify(
    verifier: Option<&Verifier>,
    file: *const u8,
    size: usize,
    play: Option<&mut MaybeUninit<Box<Playthrough>>>,
) -> Status {
    // SAFETY: C's promises are the same.
    unsafe { tetris_verify_with_policy(verifier, Some(&Policy::STRICT), file, size, play) }
}

/// The same, and accepts what the policy says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_verify_with_policy(
    verifier: Option<&Verifier>,
    policy: Option<&Policy>,
    file: *const u8,
    size: usize,
    play: Option<&mut MaybeUninit<Box<Playthrough>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes texts, and that many bytes.
        let verified = unsafe { prepare(verifier, policy)?.verify(pointers::file(file, size)?) }?;
        give("play", play, Box::new(Playthrough(verified)))
    })
}

/// The same for the file of a match of this many seats. Its goal is to have an outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_verify_match(
    verifier: Option<&Verifier>,
    policy: Option<&Policy>,
    file: *const u8,
    size: usize,
    seats: u32,
    versus: Option<&mut MaybeUninit<Box<Match>>>,
) -> Status {
    status(|| {
        let seats = read_seats(&seats.into())?;
        // SAFETY: C passes texts, and that many bytes.
        let verified =
            unsafe { prepare(verifier, policy)?.verify_match(pointers::file(file, size)?, seats) }?;
        give("versus", versus, Box::new(Match(verified)))
    })
}

/// Their texts must be sound, and the result must be used only within this call from C.
unsafe fn prepare(
    verifier: Option<&Verifier>,
    policy: Option<&Policy>,
) -> Result<tetris_core::Verifier<Option<ReadyMode>>> {
    let &Verifier { rules, seed, mode, garbage, limit, edits, context } =
        given("verifier", verifier)?;
    // SAFETY: the caller's promise.
    let (rules, mode) = unsafe { (text("rules", rules)?, optional_text("mode", mode)?) };
    let rules = rules::read(&rules)?;
    // SAFETY: the caller's promise.
    let policy = unsafe { given("policy", policy)?.read(rules.get().handling()) }?;
    let usual = rules.get().handling();
    // The library wants a closure that could go to another thread, which a pointer cannot.
    let context = context as usize;
    let allows = move |edit: &_| {
        let edit = Edit::of(edit, usual);
        // SAFETY: this runs only within the call from C, and on its thread.
        edits.is_some_and(|allows| unsafe { allows(&edit, context as *mut c_void) })
    };
    let verifier = tetris_core::Verifier::new(rules, seed)
        .with_mode(read_mode(&mode)?)
        .with_policy(policy)
        .with_garbage(garbage)
        .with_edits(allows);
    Ok(if limit > 0 { verifier.with_limit(limit) } else { verifier })
}
