//! The solver of perfect clears, against brute force and against published counts.

use tetris_bot::{PerfectClear, Position, Shares, perfect_clear};
use tetris_core::rand_core::Rng;
use tetris_core::{
    Board, Button, Deal, Edit, Field, Game, Kicks, Kind, PieceDef, PieceSet, Randomizer, Rules,
    Sequence, SevenBag, Shape, SpinRule, Well, Xoshiro, placements,
};

/// Some are in several parts, which rules out all counting of cells.
const PICTURES: [&str; 14] = [
    "#", "##", "###", "#./##", "##/##", "####", ".#./###", "#../###", ".##/##.", "#.#/###",
    "##/##", "##", "#.#", "#./.#",
];

struct Dice(Xoshiro);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn piece<'a>(&mut self, kicks: &'a Kicks) -> PieceDef<'a> {
        let picture = PICTURES[self.below(PICTURES.len())];
        let def = PieceDef::new(Shape::from_picture(picture).unwrap()).with_kicks(kicks);
        if picture == "#" && self.one_in(2) { def.with_blast(1).unwrap() } else { def }
    }

    fn rules<'a>(&mut self, set: PieceSet<'a>) -> Rules<'a> {
        let well = Well::new(4 + self.below(2) as i32, [4, 20][self.below(2)]).unwrap();
        let mut rules = Rules::MODERN.with_pieces(set).with_well(well).unwrap();
        rules = rules.with_clutch(self.one_in(3)).with_garbage_after_clears(self.one_in(3));
        for &button in Button::ALL {
            rules = rules.with_button(button, !self.one_in(6));
        }
        rules
    }

    fn game(&mut self, rules: &Rules<'_>) -> Game<Sequence> {
        let mut board = Board::EMPTY.in_well(rules.well()).unwrap();
        for y in 0..self.below(5) as i32 {
            let is_empty = self.one_in(12);
            let start = self.below(4) as i32;
            let gap = start..start + 1 + self.below(3) as i32;
            for x in 0..board.width() {
                board.set(x, y, !is_empty && !gap.contains(&x)).unwrap();
            }
        }
        let count = rules.pieces().kinds().len();
        let length = 1 + self.below(3);
        let mut kind = || Kind::new(self.below(count)).unwrap();
        let queue = Vec::from_iter((0..length).map(|_| kind()));
        let held = kind();
        let mut game = Game::from_position(rules, board.into(), Sequence::new(&queue).unwrap());
        if self.one_in(2) {
            game = game.with_held(held);
        }
        game.receive_garbage(u32::from(self.one_in(6)));
        game
    }
}

/// Tries every move in the game itself.
fn brute_force(rules: &Rules<'_>, game: &Game<Sequence>) -> bool {
    let Some(piece) = game.piece() else { return false };
    let searches = [(false, Some(rules.search(piece))), (true, game.search_after_hold(rules))];
    for (hold, search) in searches {
        let Some(search) = search else { continue };
        for placement in placements(rules.pieces(), game.board(), search.with_spins(true)) {
            let mut next = *game;
            let events = next.edit(rules, Edit::Play { hold, placement }).unwrap();
            if events.lock().unwrap().clear().is_perfect()
                || (events.garbage_entered() == 0 && brute_force(rules, &next))
            {
                return true;
            }
        }
    }
    false
}

fn assert_clears<R: Randomizer + Clone>(rules: &Rules<'_>, mut game: Game<R>, found: PerfectClear) {
    let PerfectClear::Found(moves) = found else { panic!("{found:?}\n{}", game.view(rules)) };
    let mut is_perfect = false;
    for made in moves {
        let clear = game.edit(rules, made.into()).unwrap().lock().unwrap().clear();
        assert_eq!(clear.spin(), made.placement.spin());
        is_perfect = clear.is_perfect();
    }
    assert!(is_perfect, "{}", game.view(rules));
}

#[test]
fn it_finds_a_perfect_clear_just_where_brute_force_does_and_the_game_accepts_it() {
    let kicks = Kicks::new(&[(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]).unwrap();
    let mut solved = 0;
    for seed in 0..3000 {
        let mut dice = Dice(Xoshiro::new(seed));
        let defs = [(); 3].map(|()| dice.piece(&kicks));
        let rules = &dice.rules(PieceSet::new(&defs).unwrap().with_spin_rule(SpinRule::AllSpin));
        let game = dice.game(rules);
        let found = perfect_clear(rules, &Position::of(rules, &game), u32::MAX);
        if brute_force(rules, &game) {
            assert_clears(rules, game, found);
            solved += 1;
        } else {
            assert_eq!(found, PerfectClear::Impossible, "seed {seed}\n{}", game.view(rules));
        }
    }
    assert!((300..2700).contains(&solved), "{solved} have one");
}

/// The counts are those of knewjade's solution-finder.
#[test]
fn it_gives_the_published_counts() {
    let box_of_four = "######..../######..../######..../######....";
    for (rows, first, pieces, count) in [
        ("######..../#######.../########../#######...", "", 4, (514, 840)),
        (box_of_four, "T", 4, (744, 840)),
        ("#####...../######..../#######.../######....", "I", 4, (711, 840)),
        ("##......../##......../###......#/#######..#/######...#/#######.##", "", 7, (5038, 5040)),
    ] {
        let first = first.chars().filter_map(Kind::from_letter);
        let position = Position::new(rows.parse().unwrap(), first);
        let share = Shares::new(&Rules::GUIDELINE, &position, pieces, u32::MAX).last().unwrap();
        assert_eq!((share.solved, share.total), count, "{rows}");
        assert_eq!((share.tried, share.undecided), (share.total, 0));
    }
}

#[test]
fn eleven_pieces_of_a_bag_clear_an_empty_board() {
    let rules = &Rules::GUIDELINE;
    for seed in 0..20 {
        let mut bag = SevenBag::new(seed);
        let mut position = Position::of(rules, &Game::new(rules, seed));
        position.queue = (0..11).filter_map(|_| bag.next_kind()).collect();
        assert_clears(rules, Game::new(rules, seed), perfect_clear(rules, &position, u32::MAX));
    }
}

#[test]
fn a_small_budget_is_told_from_no_solution() {
    let queue = |letters: &str| letters.parse::<Sequence>().unwrap().remaining().to_vec();
    let solve = |letters, nodes| {
        perfect_clear(&Rules::GUIDELINE, &Position::new(Board::EMPTY, queue(letters)), nodes)
    };
    assert_eq!(solve("SZTOLJISZTO", 50), PerfectClear::OutOfNodes);
    assert!(matches!(solve("SZTOLJISZTO", 1_000_000), PerfectClear::Found(_)));
    assert_eq!(solve("SZSZSZ", 1_000_000), PerfectClear::Impossible);
    assert_eq!(solve("", 1), PerfectClear::Impossible);

    let share = Shares::new(&Rules::GUIDELINE, &Position::new(Board::EMPTY, []), 6, 1).last();
    assert!(share.is_some_and(|share| share.solved == 0 && share.undecided > 0));
    assert_eq!(Shares::new(&Rules::GUIDELINE, &Position::new(Board::EMPTY, []), 8, 1).count(), 0);
}

#[test]
fn in_a_game_that_goes_on_the_held_piece_is_swapped_for_an_unseen_one() {
    let rules = &Rules::GUIDELINE.with_previews(0).unwrap();
    let board = "######....\n######....".parse().unwrap();
    let mut game = Game::from_position(rules, board, SevenBag::new(1)).with_held(Kind::O);
    game.edit(rules, Edit::Piece(Kind::O)).unwrap();
    assert_clears(rules, game, perfect_clear(rules, &Position::of(rules, &game), 1000));
}

#[test]
fn a_perfect_clear_may_have_more_lines_than_a_board_has_rows() {
    // In a low well, it is quick to prove that no fewer lines will do.
    let rules = Rules::MODERN.with_well(Well::new(4, 4).unwrap()).unwrap();
    let rules = rules.with_button(Button::Hold, false);
    let field = Field::from_picture(rules.well(), "##../##..").unwrap();
    let queue = [[Kind::I; 45].as_slice(), &[Kind::O]].concat();
    let found = perfect_clear(&rules, &Position::new(*field.board(), queue.clone()), 1_000_000);
    let PerfectClear::Found(moves) = found else { panic!("{found:?}") };
    let mut game = Game::from_position(&rules, field, Sequence::new(&queue).unwrap());
    moves.iter().for_each(|&made| _ = game.edit(&rules, made.into()).unwrap());
    assert!(game.board().is_empty() && game.lines() == 47);
}

#[test]
fn a_share_counts_only_the_kinds_that_are_dealt() {
    let rules = Rules::GUIDELINE.with_deal(Deal::BagOf(&[Kind::I, Kind::O])).unwrap();
    let position = Position::new("######....".parse().unwrap(), []);
    let share = Shares::new(&rules, &position, 1, 1000).last().unwrap();
    assert_eq!((share.solved, share.total), (1, 2));
}
