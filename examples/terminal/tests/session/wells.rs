//! `--well` and `--shapes`.

use std::fs;

use crate::folder::Folder;
use crate::terminal::Terminal;

fn floor(columns: usize) -> String {
    format!("▝{}▘", "▀▀".repeat(columns))
}

#[test]
fn a_well_that_is_too_tall_says_which_window_it_needs() {
    let folder = Folder::new();
    Terminal::plain(&folder, "--well 10x36").wait_for("A well of 10x36 needs 80 x 37").quit();
    Terminal::sized(&folder, "--well 10x36", (80, 37)).wait_for(&floor(10)).drop_pieces(1).quit();
}

#[test]
fn a_narrow_well_takes_a_board_of_its_width_and_is_saved_and_replayed() {
    let folder = Folder::new();
    fs::write(folder.join("board"), "#######.").unwrap();
    let mut game = Terminal::plain(&folder, "--well 8x16 --board board --save s --record r");
    game.wait_for(&format!("▐{} ·▌", "██".repeat(7))).drop_pieces(1).quit();
    assert_eq!(folder.replayed("r"), folder.saved("s"));
    for options in ["--save s", "--replay r"] {
        Terminal::plain(&folder, options).wait_for(&floor(8)).wait_for_pieces(1).quit();
    }
}

#[test]
fn own_shapes_are_played_saved_and_replayed() {
    let folder = Folder::new();
    let options = "--well 5x9 --shapes '##### : #/#/#/#/#' --save s --record r";
    Terminal::plain(&folder, options).drop_pieces(1).wait_for("PERFECT").quit();
    Terminal::plain(&folder, "--replay r").wait_for("END OF REPLAY").wait_for("SINGLE").quit();
    for options in ["--save s", "--save s --shapes '11111:1|1|1|1|1'"] {
        Terminal::plain(&folder, options).wait_for("PAUSED").wait_for_pieces(1).quit();
    }
    Terminal::plain(&folder, "--save s --shapes 11").assert_fails_with("shapes of its own");
}

#[test]
fn the_most_and_largest_shapes_fit_a_save_and_the_screen() {
    let (folder, state) = (Folder::new(), ["11111"; 5].join("|"));
    let shapes = vec![[&*state; 4].join(":"); 32].join("*");
    let options = format!("--shapes '{shapes}' --mode survival --seed {} --save s", u64::MAX);
    Terminal::plain(&folder, &options).wait_for("and 22 more").drop_pieces(1).quit();
    Terminal::plain(&folder, "--save s").wait_for("PAUSED").wait_for_pieces(1).quit();
}
