//! The randomizers. Replays depend on the sequences that are pinned here.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;

use proptest::collection::vec;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand_xoshiro::{Xoshiro128PlusPlus, Xoshiro256StarStar};
use tetris_core::RulesError::{BagTooLarge, EmptyBag, SequenceTooLong, UnknownPieceLetter};
use tetris_core::rand_core::{Rng, SeedableRng, TryRng};
use tetris_core::{
    AnyRandomizer, Bag, Deal, History, Kind, NesRandomizer, Randomizer, Rules, Sequence, SevenBag,
    Uniform, Xoshiro,
};

use crate::strategies::seeded;

fn deal(randomizer: &mut impl Randomizer, count: usize) -> Vec<Kind> {
    (0..count).map(|_| randomizer.next_kind().unwrap()).collect()
}

fn letters(mut randomizer: impl Randomizer, count: usize) -> String {
    deal(&mut randomizer, count).iter().map(|kind| kind.letter().unwrap()).collect()
}

/// A generator that gives these numbers, and panics when it is asked for more.
struct Script(VecDeque<u32>);

impl Script {
    /// Numbers that choose the first of these letters among I, J, L and T, and the rest among all.
    fn choosing(letters: &str) -> Self {
        let number = |(turn, letter)| {
            let among = if turn == 0 { "IJLT" } else { "IJLOSTZ" };
            let share = u32::MAX / among.len() as u32;
            among.find::<char>(letter).unwrap() as u32 * share + share / 2
        };
        Self(letters.replace(' ', "").chars().enumerate().map(number).collect())
    }
}

impl TryRng for Script {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.pop_front().expect("too many draws"))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        panic!("randomizers draw 32 bits at a time")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("randomizers draw 32 bits at a time")
    }
}

/// Pearson's statistic, in standard deviations from what equal odds would give.
fn deviation(counts: &[u32]) -> f64 {
    let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let squares: f64 = counts.iter().map(|&count| (f64::from(count) - mean).powi(2) / mean).sum();
    let freedom = (counts.len() - 1) as f64;
    (squares - freedom).abs() / (2.0 * freedom).sqrt()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn each_bag_holds_each_piece_once_on_any_generator(seed: u64) {
        let mut other = SevenBag::from_generator(Xoshiro256StarStar::seed_from_u64(seed));
        for mut dealt in [deal(&mut SevenBag::new(seed), 70), deal(&mut other, 70)] {
            dealt.chunks_mut(7).for_each(<[Kind]>::sort);
            prop_assert_eq!(dealt, Kind::TETROMINOES.repeat(10));
        }
    }

    #[test]
    fn each_round_of_a_bag_deals_its_repeats(indices in vec(0..32_usize, 1..=48), seed: u64) {
        let mut kinds: Vec<Kind> = indices.into_iter().filter_map(Kind::new).collect();
        let mut dealt = deal(&mut Bag::new(&kinds, seed).unwrap(), 4 * kinds.len());
        dealt.chunks_mut(kinds.len()).for_each(<[Kind]>::sort);
        kinds.sort();
        prop_assert_eq!(dealt, kinds.repeat(4));
    }

    #[test]
    fn a_seven_bag_goes_on_unchanged_as_any_randomizer(seed: u64, dealt in 0..15_usize) {
        let mut bag = SevenBag::new(seed);
        deal(&mut bag, dealt);
        prop_assert_eq!(letters(AnyRandomizer::from(bag), 21), letters(bag, 21));
    }

    #[test]
    fn history_opens_with_i_j_l_or_t_and_with_many_tries_never_repeats_within_five(seed: u64) {
        let dealt = letters(History::new(u8::MAX, seed), 50);
        prop_assert!(dealt.starts_with(['I', 'J', 'L', 'T']));
        let with_history = format!("ZZZZ{dealt}");
        prop_assert!(with_history.as_bytes().windows(5).all(|five| !five[..4].contains(&five[4])));
    }

    #[test]
    fn the_default_generator_is_xoshiro_128_plus_plus(seed: u64) {
        fn sample(mut generator: impl Rng) -> (u32, u64, [u8; 7], u32) {
            let (word, long, mut bytes) = (generator.next_u32(), generator.next_u64(), [0; 7]);
            generator.fill_bytes(&mut bytes);
            (word, long, bytes, generator.next_u32())
        }
        let original = Xoshiro128PlusPlus::seed_from_u64(seed);
        prop_assert_eq!(sample(Xoshiro::new(seed)), sample(original));
    }
}

#[test]
fn all_5040_orders_are_about_equally_likely() {
    let mut running = SevenBag::new(0);
    // First bags matter most: later ones start from a shuffled order, which hides a bias.
    let first_bags: Vec<_> = (0..100_800).map(|seed| deal(&mut SevenBag::new(seed), 7)).collect();
    let later_bags: Vec<_> = (0..100_800).map(|_| deal(&mut running, 7)).collect();
    for bags in [first_bags, later_bags] {
        let mut counts = HashMap::new();
        bags.into_iter().for_each(|order| *counts.entry(order).or_default() += 1);
        assert_eq!(counts.len(), 5040);
        assert!(deviation(&Vec::from_iter(counts.into_values())) < 4.0);
    }
}

#[test]
fn uniform_deals_every_pair_of_kinds_about_equally_often() {
    for count in [2, 7, 18, 32] {
        let mut pairs = vec![0; count * count];
        for pair in deal(&mut Uniform::new(count, 1).unwrap(), 60_000).chunks(2) {
            pairs[pair[0].index() * count + pair[1].index()] += 1;
        }
        assert!(deviation(&pairs) < 4.0, "{count} kinds");
    }
}

#[test]
fn seeds_give_these_sequences() {
    assert_eq!(letters(SevenBag::new(0), 28), "LSZOTIJZSJTLOIJSLIOTZTJIZSLO");
    assert_eq!(letters(SevenBag::new(1), 28), "STLZJIOJISTOZLZTILOJSISJOLTZ");
    assert_eq!(letters(SevenBag::new(u64::MAX), 28), "TOISLZJOIZTLSJTSOLIJZLTZOIJS");
    let two_bars = [Kind::I, Kind::I, Kind::O, Kind::T];
    assert_eq!(letters(Bag::new(&two_bars, 1).unwrap(), 28), "OTIIITOIIOITTOIIOIITIOITOITI");
    assert_eq!(letters(Uniform::new(7, 1).unwrap(), 28), "OSTSLTZOSJLLOTSJIOZTLJTLJZLJ");
    assert_eq!(letters(History::new(4, 1), 28), "JSTLZOSJLTIOZLJTLSOJILZOJITL");
}

#[test]
fn each_deal_is_the_randomizer_that_it_names() {
    let from = |rules: Rules<'_>, deal| letters(rules.with_deal(deal).unwrap().randomizer(9), 99);
    let (rules, kinds) = (Rules::GUIDELINE, [Kind::S, Kind::S, Kind::Z]);
    assert_eq!(from(rules, Deal::Bag), letters(SevenBag::new(9), 99));
    assert_eq!(from(rules, Deal::BagOf(&kinds)), letters(Bag::new(&kinds, 9).unwrap(), 99));
    assert_eq!(from(rules, Deal::Uniform), letters(Uniform::new(7, 9).unwrap(), 99));
    assert_eq!(from(rules, Deal::History(2)), letters(History::new(2, 9), 99));
    assert_eq!(from(rules, Deal::Nes), letters(NesRandomizer::new(9), 99));

    let eighteen: Vec<Kind> = (0..18).filter_map(Kind::new).collect();
    assert_eq!(Rules::PENTOMINO.randomizer(9), Bag::new(&eighteen, 9).unwrap().into());
    let uniform = Rules::PENTOMINO.with_deal(Deal::Uniform).unwrap();
    assert_eq!(uniform.randomizer(9), Uniform::new(18, 9).unwrap().into());
}

#[test]
fn only_the_nes_randomizer_moves_with_time() {
    for rules in Rules::PRESETS {
        let mut ticked = rules.randomizer(3);
        ticked.tick();
        assert_eq!(ticked, rules.randomizer(if rules.name() == "nes" { 4 } else { 3 }));
    }
}

#[test]
fn numbers_that_would_bias_a_draw_are_drawn_again() {
    // 2^32 is 4 more than a multiple of 7. These four are 0, 3, 4 and 6 more once multiplied by 7.
    let (zero, three, four, six) = (0, 0x2492_4925, 0xDB6D_B6DC, 0x4924_924A);
    let draw = |numbers: &[u32]| {
        letters(Uniform::from_generator(7, Script(numbers.to_vec().into())).unwrap(), 1)
    };
    assert_eq!(draw(&[zero, three, 1 << 31]), "O");
    assert_eq!([draw(&[four]), draw(&[six]), draw(&[1])], ["Z", "L", "I"]);
    // A generator that is stuck cannot hang the game.
    assert_eq!(draw(&[three; 16]), "J");
    assert_eq!(draw(&[[three; 15].as_slice(), &[four]].concat()), "Z");
}

#[test]
fn history_draws_again_for_each_of_the_last_four_pieces() {
    let dealt = |tries, draws: &str| {
        letters(History::from_generator(tries, Script::choosing(draws)), draws.split(' ').count())
    };
    // Z is in the history until four pieces have been dealt, and T leaves it after four more.
    assert_eq!(dealt(6, "T ZTO ZS ZI TOSIZ T"), "TOSIZT");
    // The last try stands, repeat or not.
    assert_eq!(dealt(4, "J JJJZ JZJO"), "JZO");
    assert_eq!(dealt(2, "L ZL LI"), "LLI");
    assert_eq!([dealt(1, "I I Z"), dealt(0, "I I Z")], ["IIZ", "IIZ"]);
}

/// The shift register is private, but shows in the debug form.
fn has_register(console: NesRandomizer, register: u16) -> bool {
    format!("{console:?}").contains(&format!("register: {register},"))
}

#[test]
fn the_nes_register_steps_from_its_power_on_value() {
    let steps = [0x8988, 0x44C4, 0x2262, 0x1131, 0x0898, 0x044C, 0x0226, 0x0113, 0x8089];
    for (frames, register) in (0..).zip(steps) {
        assert!(has_register(NesRandomizer::new(frames), register), "{frames}");
        assert!(has_register(NesRandomizer::new(frames + 32_767 * 100_000), register), "{frames}");
    }
    let mut console = NesRandomizer::new(32_766);
    console.tick();
    assert_eq!(console, NesRandomizer::new(0));
}

#[test]
fn the_nes_sequence_depends_on_the_frames_between_pieces() {
    let vectors = [
        (0, "ZOSLIJOSLIILISJSLIILISSTJZOSLI", 0x4044),
        (1, "ZILTJTZTJZOTOZJTJZOTOIJZITILST", 0x851A),
        (60, "ZSILSLJTJTZLZOZSZSJOZJIZSTJTJS", 0x5008),
    ];
    for (frames, expected, register) in vectors {
        let mut console = NesRandomizer::new(0);
        for letter in expected.chars() {
            assert_eq!(console.next_kind(), Kind::from_letter(letter), "{frames} frames");
            (0..frames).for_each(|_| console.tick());
        }
        assert!(has_register(console, register), "{console:?}");
    }
}

#[test]
fn a_bag_has_1_to_48_pieces_and_a_uniform_deal_1_to_32_kinds() {
    let expected = [Some(EmptyBag), None, None, Some(BagTooLarge)];
    let bags = [0, 1, 48, 49].map(|count| vec![Kind::T; count]);
    assert_eq!(bags.each_ref().map(|kinds| Bag::new(kinds, 0).err()), expected);
    assert_eq!(bags.each_ref().map(|k| Rules::GUIDELINE.with_deal(Deal::BagOf(k)).err()), expected);
    assert_eq!([0, 1, 32, 33].map(|count| Uniform::new(count, 0).err()), expected);
}

#[test]
fn a_sequence_deals_up_to_256_pieces_and_then_nothing() {
    let kinds: Vec<Kind> = (0..257).filter_map(|index| Kind::new(index % 29 + 1)).collect();
    assert_eq!(Sequence::new(&kinds), Err(SequenceTooLong));
    assert_eq!("T".repeat(257).parse::<Sequence>(), Err(SequenceTooLong));
    let mut sequence = Sequence::new(&kinds[..256]).unwrap();
    for dealt in 1..=256 {
        assert_eq!(sequence.next_kind(), Some(kinds[dealt - 1]));
        assert_eq!(Ok(sequence), Sequence::new(&kinds[dealt..256]));
    }
    assert_eq!((sequence.next_kind(), sequence.next_kind()), (None, None));
    assert_eq!(sequence.remaining(), []);
}

#[test]
fn every_typed_form_gives_the_same_queue() {
    let forms = ["TIO", "tio", "T, I, O,", " T I\tO\r\n", "\u{feff}T\u{a0}I\u{200b}O"];
    for text in forms {
        let queue: Sequence = text.parse().unwrap();
        assert_eq!(format!("{queue:?}"), "Sequence([T, I, O])", "{text:?}");
    }
    for (text, fault) in
        [("TX", 'X'), ("T0", '0'), ("T1", '1'), ("[T]I", '['), ("T-I", '-'), ("ı", 'ı')]
    {
        assert_eq!(text.parse::<Sequence>(), Err(UnknownPieceLetter(fault)), "{text:?}");
    }
}
