//! Prints the result of the script under each preset, for other platforms to be compared with.

use tetris_core::Rules;

fn main() {
    for rules in Rules::PRESETS {
        let (digest, lines) = tetris_bot::scripted_digest(rules);
        println!("{} {digest:016x} {lines}", rules.name());
    }
}
