//! What a long time of watching keeps on the heap. It has a process of its own, to count that.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use tetris_core::rand_core::Rng;
use tetris_core::{Button, Input, Match, Playback, ReadyMode, Rules, Xoshiro};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const SECOND: u64 = 60;

fn bytes_in_use() -> usize {
    let stats = HEAP.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

/// Follows three hours of a match, and looks back every minute. It gives what that keeps.
fn watch(keeps_clones: bool) -> usize {
    let zen: ReadyMode = "zen".parse().unwrap();
    let mut versus = Match::new(Rules::LEAGUE, 7, 2).unwrap().with_mode(zen).unwrap();
    let mut spectator = Playback::<ReadyMode>::open(&versus.stream().unwrap()).unwrap();
    let mut clones = Vec::new();
    let mut dice = Xoshiro::new(1);
    for tick in 1..=3 * 60 * 60 * SECOND {
        let mut tap =
            || Button::ALL.get(dice.next_u32() as usize % 72).map_or(Input::NONE, |&it| it.into());
        versus.tick(&[tap(), tap()]).unwrap();
        if tick % SECOND == 0 {
            spectator.extend(&versus.stream().unwrap()).unwrap();
            if tick % (60 * SECOND) == 0 {
                spectator.seek(dice.next_u64() % tick).unwrap();
            }
            spectator.seek(tick).unwrap();
        }
        if keeps_clones && tick % (5 * SECOND) == 0 {
            clones.push(spectator.clone());
        }
    }
    assert_eq!(spectator.versus().unwrap().digest(), versus.digest());
    let with_them = bytes_in_use();
    drop((spectator, clones));
    with_them - bytes_in_use()
}

#[test]
fn three_hours_of_watching_with_seeks_need_little_memory() {
    let alone = watch(false);
    let for_each_clone = (watch(true) - alone) / (3 * 60 * 12);
    println!("{alone} bytes, and {for_each_clone} for each clone");
    assert!(alone <= 20_000_000, "{alone}");
    assert!(for_each_clone <= 20_000, "{for_each_clone}");
}
