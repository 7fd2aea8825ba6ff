//! Each mode does what its name says, and its replay verifies under that mode alone.

use std::convert::Infallible;
use std::io::Write;

use tetris_bot::Bot;
use tetris_core::Button::{HardDrop, SonicDrop};
use tetris_core::{
    Block, Edit, Events, Game, GameOver, Input, Kind, LockDown, Phase, Recorder, Rules, Sequence,
    Span,
};
use tetris_modes::{MODES, Mode, named};

const SEED: u64 = 1;

enum Step {
    Tick(Input),
    Edit(Box<Edit>),
}

struct Session {
    mode: Box<dyn Mode>,
    rules: Rules<'static>,
    game: Game,
    bot: Bot,
    steps: Vec<Step>,
}

impl Session {
    fn new(name: &str, preset: Rules<'static>) -> Self {
        let mode = named(name, SEED).unwrap();
        let rules = mode.rules(preset).unwrap();
        let (game, bot) = (Game::new(&rules, SEED), Bot::new());
        let mut session = Self { mode, rules, game, bot, steps: Vec::new() };
        session.act(Events::default());
        session
    }

    fn act(&mut self, mut events: Events) {
        while let Some(edit) = self.mode.act(&self.rules, &mut self.game, &mut events).unwrap() {
            self.steps.push(Step::Edit(edit.into()));
        }
    }

    fn tick(&mut self, input: Input) {
        let events = self.game.advance(&self.rules, input);
        self.steps.push(Step::Tick(input));
        self.act(events);
    }

    /// Lets the bot play a tick, and says whether the game goes on.
    fn self_play(&mut self) -> bool {
        let input = self.bot.input(&self.rules, &self.game);
        self.tick(input);
        !self.game.is_over()
    }

    /// Records the steps as a replay that is true to itself, and has the mode judge it.
    fn verify(&self, name: &str) -> Result<Game, String> {
        let (mut game, mut bytes) = (Game::new(&self.rules, SEED), Vec::<u8>::new());
        let sink = |part: &[u8]| {
            bytes.extend(part);
            Ok::<_, Infallible>(())
        };
        let Ok(mut recorder) = Recorder::new(&self.rules, &game, sink);
        for step in &self.steps {
            let Ok(_) = match step {
                Step::Tick(input) => {
                    recorder.record(*input).map(|()| game.advance(&self.rules, *input))
                }
                Step::Edit(edit) => {
                    recorder.record_edit(**edit).map(|()| game.edit(&self.rules, **edit).unwrap())
                }
            };
        }
        let Ok(()) = recorder.finish(&game);
        named(name, SEED)
            .unwrap()
            .verify(&self.rules, SEED, bytes)
            .map_err(|error| error.to_string())
    }

    fn garbage_rows(&self) -> usize {
        let has_garbage =
            |&y: &i32| (0..10).any(|x| self.game.field().get(x, y) == Some(Block::Garbage));
        let going =
            |y| matches!(self.game.phase(), Phase::Clearing { rows, .. } if rows.contains(y));
        (0..40).filter(has_garbage).filter(|&y| !going(y)).count()
    }
}

#[test]
fn every_mode_plays_and_verifies_under_every_preset() {
    for (name, _) in MODES {
        for &preset in Rules::PRESETS {
            if (name, preset.name()) == ("four-wide", "pentomino") {
                assert!(named(name, SEED).unwrap().rules(preset).is_err());
                continue;
            }
            let mut session = Session::new(name, preset);
            while session.self_play() && session.game.pieces() < 60 {}
            assert_eq!(session.verify(name), Ok(session.game), "{name} under {}", preset.name());
        }
    }
}

#[test]
fn a_mode_has_at_most_forty_lines() {
    for (name, _) in MODES {
        let path = format!("{}/src/{}.rs", env!("CARGO_MANIFEST_DIR"), name.replace('-', "_"));
        assert!(std::fs::read_to_string(path).unwrap().lines().count() <= 40, "{name}");
    }
}

#[test]
fn a_replay_that_adds_alters_or_drops_an_edit_is_refused_and_a_handling_is_not() {
    let altered = |alter: fn(&mut Vec<Step>)| {
        let mut session = Session::new("dig", Rules::GUIDELINE);
        session.tick(HardDrop.into());
        alter(&mut session.steps);
        session.verify("dig").err()
    };
    let refusal = |tick| Some(format!("its edits leave the mode's at tick {tick}"));
    assert_eq!(altered(|steps| steps.push(Step::Edit(Edit::AddScore(1).into()))), refusal(1));
    assert_eq!(altered(|steps| steps.swap(0, 1)), refusal(0));
    assert_eq!(altered(|steps| _ = steps.remove(9)), refusal(1));
    assert_eq!(
        altered(|steps| steps.truncate(9)),
        Some("it ends without the edit raise-garbage".into())
    );
    assert_eq!(
        altered(|steps| steps.insert(3, Step::Edit(Edit::Handling(Rules::NES.handling()).into()))),
        None
    );
}

#[test]
fn dig_keeps_ten_rows_in_the_well_until_the_last_ten_of_a_hundred() {
    let (mut session, mut counts) = (Session::new("dig", Rules::GUIDELINE), Vec::new());
    while session.self_play() {
        counts.push(session.garbage_rows());
    }
    assert!(counts[0] == 10 && counts.is_sorted_by(|before, after| before >= after));
    assert_eq!(
        (session.game.phase(), session.garbage_rows()),
        (Phase::Over(GameOver::LinesCleared), 0)
    );
    let raises = |step: &&Step| matches!(step, Step::Edit(edit) if edit.name() == "raise-garbage");
    assert_eq!(session.steps.iter().filter(raises).count(), 100);
}

#[test]
fn a_row_of_cheese_that_a_bomb_destroys_counts_as_dug() {
    let (mut dig, rules) = (named("dig", SEED).unwrap(), Rules::BOMB);
    let bomb = rules.pieces().kinds().last().unwrap();
    let bombs = Sequence::new(&[bomb; 2]).unwrap();
    let start = Game::from_position(&rules, "....X.....".parse().unwrap(), bombs);
    let mut game = start.with_randomizer(rules.randomizer(SEED));
    dig.resume(&game, 99);
    let mut events = game.advance(&rules, HardDrop.into());
    while dig.act(&rules, &mut game, &mut events).unwrap().is_some() {}
    assert_eq!((dig.race(), game.phase()), (Some((100, 100)), Phase::Over(GameOver::LinesCleared)));
}

#[test]
fn a_handling_from_before_the_recording_is_accepted() {
    let (rules, mut file) = (Rules::GUIDELINE, Vec::new());
    let mut game = Game::new(&rules, SEED);
    game.edit(&rules, Edit::Handling(Rules::NES.handling())).unwrap();
    Recorder::new(&rules, &game, |bytes| file.write_all(bytes)).unwrap().finish(&game).unwrap();
    let verify = |seed| named("zen", seed).unwrap().verify(&rules, seed, &file).ok();
    assert_eq!((verify(SEED), verify(SEED + 1)), (Some(game), None));
}

#[test]
fn survival_rises_under_a_resting_piece() {
    let mut session = Session::new("survival", Rules::GUIDELINE.with_lock_down(LockDown::Never));
    session.tick(SonicDrop.into());
    let resting = session.game.piece().unwrap();
    let heights = [238, 1, 232, 1].map(|ticks| {
        (0..ticks).for_each(|_| session.tick(Input::NONE));
        session.game.piece().unwrap().y() - resting.y()
    });
    assert_eq!(heights, [0, 1, 1, 2]);
}

#[test]
fn four_wide_always_has_three_blocks_left_over() {
    let (mut session, mut longest) = (Session::new("four-wide", Rules::MODERN), None);
    while session.self_play() && session.game.pieces() < 200 {
        let blocks = session.game.board().to_string().matches('#').count();
        assert_eq!((blocks, session.game.board().width()), (3, 4));
        longest = longest.max(session.game.combo());
    }
    assert!(longest > Some(4), "{longest:?}");
}

#[test]
fn matrix_shows_eight_by_sixteen() {
    let session = Session::new("matrix", Rules::GUIDELINE);
    let view = session.game.view(&session.rules).to_string();
    assert!(view.lines().map(str::len).eq([8; 16]));
}

#[test]
fn master_starts_on_the_floor_and_its_delays_shrink() {
    let Session { rules, game, .. } = Session::new("master", Rules::GUIDELINE);
    assert_eq!(game.piece(), game.ghost(&rules));
    let [first, last] = [1, 20].map(|level| rules.delays_at(level));
    assert!(last.lock < first.lock && last.clear < first.clear && last.entry < first.entry);
}

#[test]
fn in_cascade_a_loose_group_falls_whole_and_clears_again() {
    let mut session = Session::new("cascade", Rules::GUIDELINE);
    let before = "
        ...#.....#
        .........#
        ##########
        #########.";
    session.game.edit(&session.rules, Edit::Field(before.parse().unwrap())).unwrap();
    session.tick(HardDrop.into());
    while session.game.piece().is_none() {
        session.tick(Input::NONE);
    }
    assert_eq!((session.game.lines(), session.game.combo()), (2, Some(1)));
    assert!(session.game.board().is_filled(9, 0) && !session.game.board().is_filled(9, 1));
}

#[test]
fn in_cascade_a_falling_block_does_not_stick_to_a_neighbour() {
    let mut session = Session::new("cascade", Rules::GUIDELINE);
    let before = "
        .#........
        ###....###
        #..#......
        #..#......";
    let bar = Sequence::new(&[Kind::I, Kind::O]).unwrap();
    let start = Game::from_position(&session.rules, before.parse().unwrap(), bar);
    session.game = start.with_randomizer(session.rules.randomizer(SEED));
    session.tick(HardDrop.into());
    while session.game.piece().is_none() {
        session.tick(Input::NONE);
    }
    assert_eq!(session.game.board().to_string(), "#..#......\n##.#......");
}

#[test]
fn zen_goes_on_after_topping_out() {
    let mut session = Session::new("zen", Rules::GUIDELINE);
    (0..100).for_each(|_| session.tick(HardDrop.into()));
    assert_eq!((session.game.pieces(), session.game.elapsed()), (100, Span::frames(100)));
    assert_eq!(session.verify("zen"), Ok(session.game));
}
