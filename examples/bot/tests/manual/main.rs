//! The program on the manual's page about trainers. The library's own tests cannot build it.

include!("trainer.rs");

#[test]
fn the_trainer_is_that_of_the_manual_and_solves_its_puzzle() {
    let page = include_str!("../../../../tetris-core/docs/trainers.md");
    assert!(page.replace('\r', "").contains(&include_str!("trainer.rs").replace('\r', "")));
    main().unwrap();
}
