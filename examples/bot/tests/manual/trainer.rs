use tetris_bot::{Finesse, Position, Shares, hint};
use tetris_core::{Button, Input, OwnedRules, Playthrough, Verifier, path};

const PUZZLE: &str = "
    preset = 'modern'

    [mode.puzzle]
    board = '######..../#######.../########../#######...'
    queue = 'SITJ'
    goal = 'perfect-clear'";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules: OwnedRules = PUZZLE.parse()?;
    let mut play = Playthrough::new(rules.clone(), 7);

    let board = Position::new(*play.game().board(), []);
    let share = Shares::new(rules.get(), &board, 4, 1_000_000).last().ok_or("no queues")?;
    println!("{} of {} queues can clear this board", share.solved, share.total);

    while let Some(next) = hint(&play) {
        if next.hold {
            play.tick(Button::Hold.into());
        }
        let before = *play.game();
        let search = rules.get().search(before.piece().ok_or("no piece")?);
        let keys = path(rules.get().pieces(), before.board(), search, next.placement)?;
        let inputs: Vec<Input> = keys.inputs().collect();
        for &input in &inputs {
            play.tick(input);
        }
        if let Some(finesse) = Finesse::of(rules.get(), before.board(), next.placement, &inputs) {
            println!("{} presses, of which {} were too many", finesse.presses, finesse.faults);
        }
    }

    // This fails unless the puzzle was solved.
    Verifier::new(rules, 7).verify(&play.save()?)?;
    Ok(())
}
