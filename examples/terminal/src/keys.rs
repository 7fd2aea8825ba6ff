//! Which key does what. The legend is made from the same tables.

use ratatui::crossterm::event::KeyCode::{self, Char, Down, Esc, Home, Left, Right, Up};
use ratatui::crossterm::event::{KeyEvent, KeyModifiers};
use tetris_core::{Button, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Button),
    SelfPlay,
    Slower,
    Faster,
    Back,
    Forward,
    ToStart,
    Pause,
    Restart,
    Quit,
    /// The answers to a question.
    Yes,
    No,
    /// Ctrl-C: as `Quit`, but it also gives up on a file that cannot be written.
    Interrupt,
    Suspend,
}

pub struct Binding {
    pub codes: &'static [KeyCode],
    pub label: &'static str,
    pub meaning: &'static str,
    pub action: Action,
}

const fn bind(
    codes: &'static [KeyCode],
    label: &'static str,
    meaning: &'static str,
    action: Action,
) -> Binding {
    Binding { codes, label, meaning, action }
}

const PAUSE: Binding = bind(&[Char('p'), Esc], "P", "pause", Action::Pause);
const RESTART: Binding = bind(&[Char('r')], "R", "restart", Action::Restart);
const QUIT: Binding = bind(&[Char('q')], "Q", "quit", Action::Quit);

/// The keys while a question is on the screen.
pub const FOR_QUESTION: [Binding; 3] = [
    bind(&[Char('y')], "Y", "yes", Action::Yes),
    bind(&[Char('n'), Esc], "N", "no", Action::No),
    QUIT,
];

/// The keys of a game, without those that the rules have no use for.
pub fn for_play(rules: &Rules<'_>) -> Vec<Binding> {
    use Action::Press;
    let (sonic_codes, sonic_label): (&[_], _) = if rules.allows(Button::HardDrop) {
        (&[Char('s')], "S")
    } else {
        (&[Char(' '), Char('s')], "Space")
    };
    let mut bindings = vec![
        bind(&[Left], "←", "left", Press(Button::Left)),
        bind(&[Right], "→", "right", Press(Button::Right)),
        bind(&[Down], "↓", "soft drop", Press(Button::SoftDrop)),
        bind(&[Char(' ')], "Space", "hard drop", Press(Button::HardDrop)),
        bind(sonic_codes, sonic_label, "to floor", Press(Button::SonicDrop)),
        bind(&[Up, Char('x')], "↑ X", "turn", Press(Button::Clockwise)),
        bind(&[Char('z')], "Z", "turn back", Press(Button::CounterClockwise)),
        bind(&[Char('a')], "A", "half turn", Press(Button::HalfTurn)),
        bind(&[Char('c')], "C", "hold", Press(Button::Hold)),
        bind(&[Char('b')], "B", "self-play", Action::SelfPlay),
        PAUSE,
        RESTART,
        QUIT,
    ];
    bindings.retain(|binding| !matches!(binding.action, Press(button) if !rules.allows(button)));
    bindings
}

pub fn for_playback() -> Vec<Binding> {
    vec![
        bind(&[Left], "←", "back", Action::Back),
        bind(&[Right], "→", "forward", Action::Forward),
        bind(&[Home, Char('0')], "0", "to start", Action::ToStart),
        bind(&[Down, Char('-')], "↓ -", "slower", Action::Slower),
        bind(&[Up, Char('+'), Char('=')], "↑ +", "faster", Action::Faster),
        Binding { codes: &[Char('p'), Esc, Char(' ')], ..PAUSE },
        RESTART,
        QUIT,
    ]
}

/// What a key does, with or without caps lock.
pub fn action(bindings: &[Binding], key: &KeyEvent) -> Option<Action> {
    let code = key.code.as_char().map_or(key.code, |letter| Char(to_latin(letter)));
    // A button's release counts whatever is held by then.
    if key.modifiers.contains(KeyModifiers::CONTROL) && !key.is_release() {
        match code {
            Char('z') => return Some(Action::Suspend),
            // In a script that has no row in `LAYOUTS`, any letter may be on the key of C.
            Char('c' | FIRST_AFTER_LATIN..) => return Some(Action::Interrupt),
            Char(_) => return None,
            _ => {}
        }
    }
    bindings.iter().find(|binding| binding.codes.contains(&code)).map(|binding| binding.action)
}

const FIRST_AFTER_LATIN: char = '\u{370}';

const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";
/// What the same keys type in Russian, Ukrainian and Greek.
const LAYOUTS: [&str; 3] =
    ["йцукенгшщзфывапролдячсмить", "йцукенгшщзфівапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ"];

/// The lower-case Latin letter that shares a key with this one.
fn to_latin(letter: char) -> char {
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(QWERTY.chars()));
    keys.find(|&(own, _)| own == letter && !own.is_ascii()).map_or(letter, |(_, latin)| latin)
}
