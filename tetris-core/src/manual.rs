//! The manual. It exists only in the documentation: a program cannot import it.

// A page of docs/ is read both here and as a file, and a link needs a different target in each. So a
// page links by label, as in `[the counts][bots.md#perft]`, and defines the label at its foot for the
// file. The definitions below go in front of the page, and in Markdown the first one wins.
macro_rules! links {
    () => {
        concat!(
            "
[architecture.md]: crate::manual::architecture
[bots.md]: crate::manual::bots
[bots.md#perft]: crate::manual::bots#perft
[custom-pieces.md]: crate::manual::custom_pieces
[embedded.md]: crate::manual::embedded
[formats.md]: crate::manual::formats
[formats.md#your-own-randomizer]: crate::manual::formats#your-own-randomizer
[frontend.md]: crate::manual::frontend
[fumen.md]: crate::manual::fumen
[glossary.md]: crate::manual::glossary
[languages.md]: crate::manual::languages
[modes.md]: crate::manual::modes
[opponent.md]: crate::manual::opponent
[performance.md]: crate::manual::performance
[playthroughs.md]: crate::manual::playthroughs
[playthroughs.md#a-players-own-handling]: crate::manual::playthroughs#a-players-own-handling
[playthroughs.md#watching]: crate::manual::playthroughs#watching
[rules-file.md]: crate::manual::rules_file
[rules.md]: crate::manual::rules
[rules.md#versus]: crate::manual::rules#versus
[score-server.md]: crate::manual::score_server
[specification.md]: crate::manual::specification
[specification.md#revisions]: crate::manual::specification#revisions
[tbp.md]: crate::manual::tbp
[trainers.md]: crate::manual::trainers
[versus.md]: crate::manual::versus
[web.md]: crate::manual::web
[tests/data/README.md]: crate::manual::test_data
[tests/users/bot.rs]: crate::manual::sample_bot
[tests/users/online_match.rs]: crate::manual::sample_match
[tests/users/own_game.rs]: crate::manual::sample_game
",
            // rustdoc copies no images, so the address has to hold the picture.
            "[game.png]: data:image/png;base64,",
            include_str!("../docs/game.png.base64"),
            "\n\n"
        )
    };
}

/// Makes a module of each page. Its code runs as doctests, which leave the links out so that a
/// failure names the page's own line.
macro_rules! pages {
    ($($(#[$condition:meta])? $name:ident: $file:literal,)*) => {$(
        $(#[$condition])?
        #[cfg_attr(not(doctest), doc = links!())]
        #[doc = include_str!($file)]
        pub mod $name {}
    )*};
}

pages! {
    architecture: "../docs/architecture.md",
    bots: "../docs/bots.md",
    custom_pieces: "../docs/custom-pieces.md",
    embedded: "../docs/embedded.md",
    formats: "../docs/formats.md",
    #[cfg(any(feature = "playthrough", not(doctest)))]
    frontend: "../docs/frontend.md",
    #[cfg(any(feature = "fumen", not(doctest)))]
    fumen: "../docs/fumen.md",
    glossary: "../docs/glossary.md",
    languages: "../docs/languages.md",
    #[cfg(any(feature = "playthrough", not(doctest)))]
    modes: "../docs/modes.md",
    opponent: "../docs/opponent.md",
    performance: "../docs/performance.md",
    #[cfg(any(feature = "playthrough", not(doctest)))]
    playthroughs: "../docs/playthroughs.md",
    rules: "../docs/rules.md",
    #[cfg(any(feature = "playthrough", not(doctest)))]
    rules_file: "../docs/rules-file.md",
    #[cfg(any(feature = "playthrough", not(doctest)))]
    score_server: "../docs/score-server.md",
    specification: "../docs/specification.md",
    tbp: "../docs/tbp.md",
    #[cfg(not(doctest))]
    test_data: "../tests/data/README.md",
    trainers: "../docs/trainers.md",
    #[cfg(any(feature = "playthrough", not(doctest)))]
    versus: "../docs/versus.md",
    web: "../docs/web.md",
}

/// Makes a module that shows each program. They are tests already, so they are no doctests.
macro_rules! listings {
    ($($name:ident: $file:literal,)*) => {$(
        #[cfg(not(doctest))]
        #[doc = concat!("A whole program.\n\n````\n", include_str!($file), "````")]
        pub mod $name {}
    )*};
}

listings! {
    sample_bot: "../tests/users/bot.rs",
    sample_match: "../tests/users/online_match.rs",
    sample_game: "../tests/users/own_game.rs",
}
