//! Each mode does what its name says, and its replay verifies under that mode alone.

use std::io::Write;

use tetris_core::Button::{HardDrop, SonicDrop};
use tetris_core::{
    Block, Edit, Field, Game, GameOver, Handling, Input, Kind, LockDown, Mode, Phase, Playback,
    Playthrough, Policy, ReadyMode, Recorder, Rules, Sequence, Span, Stats, Verifier,
};

use crate::player::next_key;
use crate::support::named;

const SEED: u64 = 1;
/// These games stop early.
const UNFINISHED: Policy = Policy::STRICT.with_unmet_goal(true);

struct Session {
    play: Playthrough<ReadyMode>,
}

impl Session {
    fn new(name: &str, preset: Rules<'_>) -> Self {
        let play = Playthrough::new(preset, SEED).with_mode(named(name)).unwrap();
        Self { play }
    }

    /// A game on this field, whose first pieces are these.
    fn on(
        field: Field,
        kinds: &[Kind],
        preset: Rules<'_>,
        mode: impl Fn(&Game) -> ReadyMode,
    ) -> Self {
        let game = Game::from_position(&preset, field, Sequence::new(kinds).unwrap());
        let game = game.with_randomizer(preset.randomizer(SEED));
        let play = Playthrough::from_game(preset, game, Stats::new(), mode(&game)).unwrap();
        Self { play }
    }

    fn game(&self) -> &Game {
        self.play.game()
    }

    fn tick(&mut self, input: Input) {
        self.play.tick(input);
    }

    /// Lets the player play a tick, and says whether the game goes on.
    fn self_play(&mut self) -> bool {
        let input = next_key(self.play.rules(), self.play.game());
        self.tick(input);
        !self.game().is_over()
    }

    fn verify(&self, name: &str) -> Result<Game, String> {
        let verifier = Verifier::new(self.play.given_rules().clone(), SEED).with_mode(named(name));
        let verified = verifier.with_policy(UNFINISHED).verify(&self.play.save().unwrap());
        verified.map(|play| *play.game()).map_err(|error| error.to_string())
    }

    fn garbage_rows(&self) -> usize {
        let has_garbage =
            |&y: &i32| (0..10).any(|x| self.game().field().get(x, y) == Some(Block::Garbage));
        let going =
            |y| matches!(self.game().phase(), Phase::Clearing { rows, .. } if rows.contains(y));
        (0..40).filter(has_garbage).filter(|&y| !going(y)).count()
    }
}

/// The mode that goes with this game, when it is read from a saved game of version 0.2.0.
fn caught_up(preset: &str, mode: &str, dug: u32, game: &Game, stats: &Stats) -> ReadyMode {
    let rules = named(mode).rules(Rules::preset(preset).unwrap()).unwrap();
    let mut file = game.save(&rules, &mut [0; 2048]).unwrap().to_vec();
    file.extend(stats.save(&mut [0; 1024]).unwrap());
    let options = format!("--rules {preset} --mode {mode} --seed {SEED} --done {dug}");
    write!(file, "\ntetris-options {options}\n").unwrap();
    Playthrough::<ReadyMode>::load(&file).unwrap().mode().clone()
}

#[test]
fn every_mode_plays_and_verifies_under_every_preset() {
    for mode in ReadyMode::all() {
        let name = mode.name();
        for &preset in Rules::PRESETS {
            if (name, preset.name()) == ("four-wide", "pentomino") {
                assert!(named(name).rules(preset).is_err());
                continue;
            }
            let mut session = Session::new(name, preset);
            while session.self_play() && session.game().pieces() < 60 {}
            assert_eq!(session.verify(name), Ok(*session.game()), "{name} under {}", preset.name());
        }
    }
}

#[test]
fn dig_keeps_ten_rows_in_the_well_until_the_last_ten_of_a_hundred() {
    let (mut session, mut counts) = (Session::new("dig", Rules::GUIDELINE), Vec::new());
    while session.self_play() {
        counts.push(session.garbage_rows());
    }
    assert!(counts[0] == 10 && counts.is_sorted_by(|before, after| before >= after));
    assert_eq!(
        (session.game().phase(), session.garbage_rows()),
        (Phase::Over(GameOver::LinesCleared), 0)
    );
    let mut playback = Playback::<ReadyMode>::open(&session.play.save().unwrap()).unwrap();
    let steps = std::iter::from_fn(|| playback.advance().unwrap());
    assert_eq!(steps.map(|events| events.garbage_entered()).sum::<u32>(), 100);
}

#[test]
fn a_row_of_cheese_that_a_bomb_destroys_counts_as_dug() {
    let bomb = Rules::BOMB.pieces().kinds().last().unwrap();
    let dig = |game: &Game| caught_up("bomb", "dig", 99, game, &Stats::new());
    let mut session = Session::on("....X.....".parse().unwrap(), &[bomb; 2], Rules::BOMB, dig);
    session.tick(HardDrop.into());
    let (progress, phase) = (session.play.progress().unwrap(), session.game().phase());
    assert_eq!((progress.count, phase), (100, Phase::Over(GameOver::LinesCleared)));
}

#[test]
fn a_handling_from_before_the_recording_is_accepted_where_handlings_are() {
    let (rules, mut file) = (named("zen").rules(Rules::GUIDELINE).unwrap(), Vec::new());
    let mut game = Game::new(&rules, SEED);
    game.edit(&rules, Edit::Handling(Handling::FASTEST)).unwrap();
    Recorder::new(&rules, &game, |bytes| file.write_all(bytes)).unwrap().finish(&game).unwrap();
    let verify = |seed| {
        let verifier = Verifier::new(Rules::GUIDELINE, seed).with_mode(named("zen"));
        let verifier = verifier.with_policy(Policy::STRICT.with_handling_limits(Handling::FASTEST));
        verifier.verify(&file).ok().map(|play| *play.game())
    };
    assert_eq!((verify(SEED), verify(SEED + 1)), (Some(game), None));
}

#[test]
fn the_race_that_version_0_2_0_recorded_has_the_edits_of_today() {
    let file = include_bytes!("../data/formats-v1/0.2.0-terminal/dig.replay");
    let line = file.windows(15).position(|bytes| bytes == b"\ntetris-options").unwrap();
    let verifier = Verifier::new(Rules::GUIDELINE, SEED).with_mode(named("dig"));
    let play = verifier
        .with_policy(UNFINISHED.with_handling_limits(Handling::FASTEST))
        .verify(&file[..line])
        .unwrap();
    assert_eq!(play.progress().unwrap().count, 2);
}

#[test]
fn a_mode_that_catches_up_with_an_old_saved_game_goes_on_as_if_it_had_been_saved() {
    for mode in ReadyMode::all() {
        let name = mode.name();
        let mut session = Session::new(name, Rules::GUIDELINE);
        (0..700).for_each(|_| _ = session.self_play());
        let (play, dug) = (&session.play, session.play.progress().map_or(0, |dug| dug.count));
        assert_eq!(&caught_up("guideline", name, dug, play.game(), play.stats()), play.mode());
    }
}

#[test]
fn survival_rises_under_a_resting_piece() {
    let mut session = Session::new("survival", Rules::GUIDELINE.with_lock_down(LockDown::Never));
    session.tick(SonicDrop.into());
    let resting = session.game().piece().unwrap();
    let heights = [238, 1, 232, 1].map(|ticks| {
        (0..ticks).for_each(|_| session.tick(Input::NONE));
        session.game().piece().unwrap().y() - resting.y()
    });
    assert_eq!(heights, [0, 1, 1, 2]);
}

#[test]
fn four_wide_always_has_three_blocks_left_over() {
    let (mut session, mut longest) = (Session::new("four-wide", Rules::MODERN), None);
    while session.self_play() && session.game().pieces() < 200 {
        let blocks = session.game().board().to_string().matches('#').count();
        assert_eq!((blocks, session.game().board().width()), (3, 4));
        longest = longest.max(session.game().combo());
    }
    assert!(longest > Some(4), "{longest:?}");
}

#[test]
fn matrix_shows_eight_by_sixteen() {
    let session = Session::new("matrix", Rules::GUIDELINE);
    let view = session.game().view(session.play.rules()).to_string();
    assert!(view.lines().map(str::len).eq([8; 16]));
}

#[test]
fn master_starts_on_the_floor_and_its_delays_shrink() {
    let session = Session::new("master", Rules::GUIDELINE);
    let (rules, game) = (session.play.rules(), session.game());
    assert_eq!(game.piece(), game.ghost(rules));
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
    session.play.edit(Edit::Field(before.parse().unwrap())).unwrap();
    session.tick(HardDrop.into());
    while session.game().piece().is_none() {
        session.tick(Input::NONE);
    }
    assert_eq!((session.game().lines(), session.game().combo()), (2, Some(1)));
    assert!(session.game().board().is_filled(9, 0) && !session.game().board().is_filled(9, 1));
}

#[test]
fn in_cascade_a_falling_block_does_not_stick_to_a_neighbour() {
    let before = "
        .#........
        ###....###
        #..#......
        #..#......";
    let (bar, cascade) = ([Kind::I, Kind::O], |_: &Game| named("cascade"));
    let mut session = Session::on(before.parse().unwrap(), &bar, Rules::GUIDELINE, cascade);
    session.tick(HardDrop.into());
    while session.game().piece().is_none() {
        session.tick(Input::NONE);
    }
    assert_eq!(session.game().board().to_string(), "#..#......\n##.#......");
}

#[test]
fn zen_goes_on_after_topping_out() {
    let mut session = Session::new("zen", Rules::GUIDELINE);
    (0..100).for_each(|_| session.tick(HardDrop.into()));
    assert_eq!((session.game().pieces(), session.game().elapsed()), (100, Span::frames(100)));
    assert_eq!(session.verify("zen"), Ok(*session.game()));
}

#[test]
fn zen_deals_every_piece_of_each_bag_though_some_are_blocked_out() {
    let mut session = Session::new("zen", Rules::LEAGUE);
    (0..7 * 20).for_each(|_| session.tick(HardDrop.into()));
    assert_eq!(Kind::TETROMINOES.map(|kind| session.play.stats().pieces(kind)), [20; 7]);
}

#[test]
fn a_name_is_read_as_people_type_it() {
    for text in ["four-wide", "Four Wide", "\u{feff}FOUR_WIDE\r\n", "four\u{2011}wide"] {
        assert_eq!(named(text).name(), "four-wide");
    }
    let refusal = "sprint".parse::<ReadyMode>().unwrap_err();
    assert!(refusal.to_string().starts_with("the modes are dig, survival, "));
}
