use tetris_bot::{Finesse, Position, Shares, hint};
use tetris_core::{Edit, OwnedRules, Playthrough, Verifier};

const PUZZLE: &str = "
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
        // Given the player's inputs, this would also count their faults.
        let finesse = Finesse::of(play.rules(), play.game(), next.placement, &[]);
        println!("hold: {}, keys: {:?}", next.hold, finesse.ok_or("no way there")?.best);
        play.edit(next.into())?;
    }

    // This fails unless the puzzle was solved. Whole moves must be allowed, where keys need not be.
    let verifier = Verifier::new(rules, 7).with_edits(|edit| matches!(edit, Edit::Play { .. }));
    verifier.verify(&play.save()?)?;
    Ok(())
}
