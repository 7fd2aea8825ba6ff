//! A game: starting it, playing it, looking at it and saving it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tetris_binding::{bad, handling, input, playthrough, rules};
use tetris_core::AnyPlaythrough;

use crate::events::Events;
use crate::handling::{Handling, handling_choices};
use crate::pointers::{self, fill, give, give_file, given, optional_text, text};
use crate::state::{Kind, State};
use crate::status::{Status, status};

/// A whole game: its rules, its mode, its state and its replay.
pub struct Playthrough(pub AnyPlaythrough);

impl Playthrough {
    /// A game that another handle owns, for C to look at.
    pub fn lend(play: &AnyPlaythrough) -> *const Self {
        // With one field, the same size and the same alignment, the two are laid out alike. `repr` would
        // say so too, but would put the field into the header.
        const _: () = assert!(size_of::<Playthrough>() == size_of::<AnyPlaythrough>());
        const _: () = assert!(align_of::<Playthrough>() == align_of::<AnyPlaythrough>());
        std::ptr::from_ref(play).cast()
    }
}

/// The keys of one tick, as a `TetrisInputQueue` or a `TetrisOpponent` gives them. No keys are 0. It is
/// a struct so that a `TetrisButton` cannot be passed for it.
#[repr(C)]
pub struct Input {
    pub bits: u32,
}

/// Starts a game. `rules` is the name of a preset, or the text of a rules file. The seed decides the
/// pieces. `mode` is the name of a mode, or NULL. The message for an unknown name lists the known ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playthrough_new(
    rules: *const c_char,
    seed: u64,
    mode: *const c_char,
    play: Option<&mut MaybeUninit<Box<Playthrough>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes texts.
        let (rules, mode) = unsafe { (text("rules", rules)?, optional_text("mode", mode)?) };
        let new = playthrough::new(&rules::read(&rules)?, seed, &mode)?;
        give("play", play, Box::new(Playthrough(new)))
    })
}

/// Goes on from a file of any release, of up to 64 MiB. It checks the checksums, but only
/// `tetris_verify` can tell whether the game is true.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playthrough_load(
    file: *const u8,
    size: usize,
    play: Option<&mut MaybeUninit<Box<Playthrough>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes that many bytes.
        let loaded = AnyPlaythrough::load(unsafe { pointers::file(file, size) }?)?;
        give("play", play, Box::new(Playthrough(loaded)))
    })
}

/// The same, with the rules for a file of 0.1.0 or 0.2.0, which has only a fingerprint of custom ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playthrough_load_under(
    rules: *const c_char,
    file: *const u8,
    size: usize,
    play: Option<&mut MaybeUninit<Box<Playthrough>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes a text.
        let rules = rules::read(&unsafe { text("rules", rules) }?)?;
        // SAFETY: C passes that many bytes.
        let file = unsafe { pointers::file(file, size) }?;
        give("play", play, Box::new(Playthrough(AnyPlaythrough::load_under(rules.get(), file)?)))
    })
}

/// Makes it the new game of this seed, with the same rules, mode and handling.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_restart(play: Option<&mut Playthrough>, seed: u64) -> Status {
    status(|| {
        let Playthrough(play) = given("play", play)?;
        *play = play.restarted(seed).map_err(|cause| Status::BadArgument.because(cause))?;
        Ok(())
    })
}

/// Makes a copy, for undo or for looking ahead. It costs as little after an hour as at the start.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_clone(
    play: Option<&Playthrough>,
    copy: Option<&mut MaybeUninit<Box<Playthrough>>>,
) -> Status {
    status(|| give("copy", copy, Box::new(Playthrough(given("play", play)?.0.clone()))))
}

/// Frees a game. Like every function that frees, it accepts NULL.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_free(play: Option<Box<Playthrough>>) {
    drop(play);
}

/// Writes the file of the game, which is a saved game and a replay in one. It sets `size` even if the
/// buffer is too short. To ask for the size alone, pass NULL with a capacity of 0, which succeeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playthrough_save(
    play: Option<&Playthrough>,
    buffer: *mut u8,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: C passes a buffer of that capacity.
    status(|| unsafe { give_file(buffer, capacity, size, &given("play", play)?.0.save()?) })
}

/// Plays one tick. Once the game is over it does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_tick(
    play: Option<&mut Playthrough>,
    input: Input,
    events: Option<&mut MaybeUninit<Events>>,
) -> Status {
    status(|| {
        let (Playthrough(play), events) = (given("play", play)?, given("events", events)?);
        events.write(Events::of(&playthrough::tick(play, input::from_bits(input.bits)?)));
        Ok(())
    })
}

/// Gives the player a handling, at any time, as players type it: `"100"` milliseconds, `"6f"` or
/// `"0.1s"`, and an SDF of `"20"` or `"inf"`. A part that is NULL goes back to the rules' own. The replay
/// holds a change as the edit `handling`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playthrough_set_handling(
    play: Option<&mut Playthrough>,
    das: *const c_char,
    arr: *const c_char,
    sdf: *const c_char,
) -> Status {
    status(|| {
        // SAFETY: C passes texts.
        let choices = unsafe { handling_choices([das, arr, sdf]) }?;
        Ok(handling::set(&mut given("play", play)?.0, &choices)?)
    })
}

/// Tells the handling in force.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_handling(
    play: Option<&Playthrough>,
    handling: Option<&mut MaybeUninit<Handling>>,
) -> Status {
    status(|| {
        let Playthrough(play) = given("play", play)?;
        let own = play.game().handling(play.rules());
        give("handling", handling, Handling::of(own, play.rules().handling()))
    })
}

/// Queues an attack from outside. Between players, a `TetrisMatch` does that.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_receive_garbage(
    play: Option<&mut Playthrough>,
    rows: u32,
) -> Status {
    status(|| given("play", play).map(|play| play.0.receive_garbage(rows)))
}

/// Tells the score, the queue, the size of the well and all else that is shown around it.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_state(
    play: Option<&Playthrough>,
    state: Option<&mut MaybeUninit<State>>,
) -> Status {
    status(|| give("state", state, State::of(&given("play", play)?.0)))
}

/// Writes the tile of each cell at `y * state.columns + x`. Any well fits in 400 bytes.
///
/// An empty cell is 0. The manual's page on languages, `docs/languages.md`, has the other tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playthrough_well(
    play: Option<&Playthrough>,
    buffer: *mut u8,
    capacity: usize,
) -> Status {
    // SAFETY: C passes a buffer of that capacity.
    status(|| unsafe { fill(buffer, capacity, &playthrough::well(&given("play", play)?.0)) })
}

/// Gives the picture of a kind, such as a preview. The -1 that stands for none is refused.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_kind(
    play: Option<&Playthrough>,
    index: i32,
    kind: Option<&mut MaybeUninit<Kind>>,
) -> Status {
    status(|| {
        let set = given("play", play)?.0.rules().pieces();
        let found = index.try_into().ok().and_then(|index| set.kinds().nth(index));
        let unknown =
            || bad("index", format_args!("{index} is none of the {} kinds", set.defs().len()));
        give("kind", kind, Kind::of(set, found.ok_or_else(unknown)?))
    })
}
