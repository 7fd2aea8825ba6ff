//! What is left in a bag: reading it, and setting it.

use proptest::prelude::*;
use proptest::sample::subsequence;
use tetris_core::RulesError::NotInBag;
use tetris_core::{AnyRandomizer, Bag, Deal, Kind, Randomizer, Rules, SevenBag};

use crate::strategies::seeded;

const TWO_OF_SOME: [Kind; 6] = [Kind::T, Kind::I, Kind::T, Kind::O, Kind::I, Kind::Z];

fn sorted(kinds: &[Kind]) -> Vec<Kind> {
    let mut kinds = kinds.to_vec();
    kinds.sort_by_key(|kind| kind.index());
    kinds
}

/// What a copy of the randomizer deals next, sorted.
fn next(mut randomizer: impl Randomizer, count: usize) -> Vec<Kind> {
    sorted(&Vec::from_iter((0..count).map(|_| randomizer.next_kind().unwrap())))
}

fn some_of(kinds: &'static [Kind]) -> impl Strategy<Value = Vec<Kind>> {
    subsequence(kinds, 1..=kinds.len()).prop_shuffle()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn what_remains_is_what_is_dealt_before_the_refill(seed: u64) {
        let (mut seven, mut six) = (SevenBag::new(seed), Bag::new(&TWO_OF_SOME, seed).unwrap());
        for dealt in 0..20 {
            prop_assert_eq!(sorted(seven.remaining()), next(seven, 7 - dealt % 7));
            prop_assert_eq!(sorted(six.remaining()), next(six, 6 - dealt % 6));
            let any = AnyRandomizer::from(six);
            prop_assert_eq!(any.left_in_bag(), Some(six.remaining()));
            _ = (seven.next_kind(), six.next_kind());
        }
    }

    #[test]
    fn a_seven_bag_deals_what_it_is_left_with_and_then_a_full_bag(
        seed: u64,
        left in some_of(&Kind::TETROMINOES),
    ) {
        let mut bag = SevenBag::new(seed);
        bag.next_kind();
        let bag = bag.with_remaining(&left).unwrap();
        prop_assert_eq!(next(bag, left.len()), sorted(&left));
        let both = [&left, &Kind::TETROMINOES[..]].concat();
        prop_assert_eq!(next(bag, both.len()), sorted(&both));
    }

    #[test]
    fn any_bag_deals_what_it_is_left_with_and_then_a_full_bag(
        seed: u64,
        left in some_of(&TWO_OF_SOME),
    ) {
        let bag = Bag::new(&TWO_OF_SOME, seed).unwrap().with_remaining(&left).unwrap();
        prop_assert_eq!(next(bag, left.len()), sorted(&left));
        let both = [&left, &TWO_OF_SOME[..]].concat();
        prop_assert_eq!(next(bag, both.len()), sorted(&both));
    }
}

#[test]
fn a_bag_that_is_left_with_nothing_is_full() {
    let mut bag = SevenBag::new(1);
    bag.next_kind();
    assert_eq!(sorted(bag.with_remaining(&[]).unwrap().remaining()), Kind::TETROMINOES);
}

#[test]
fn a_bag_cannot_be_left_with_more_than_it_holds() {
    let (seven, six) = (SevenBag::new(1), Bag::new(&TWO_OF_SOME, 1).unwrap());
    let one_too_many = [&Kind::TETROMINOES[..], &[Kind::I]].concat();
    for kinds in [&[Kind::T; 2][..], &[Kind::new(7).unwrap()], &one_too_many] {
        assert_eq!(seven.with_remaining(kinds), Err(NotInBag));
    }
    for kinds in [&[Kind::I; 3][..], &[Kind::S], &[Kind::T; 300]] {
        assert_eq!(six.with_remaining(kinds), Err(NotInBag));
    }
    assert_eq!(NotInBag.to_string(), "a full bag does not hold all of those pieces");
}

#[test]
fn other_randomizers_have_nothing_left_in_a_bag() {
    for deal in [Deal::Uniform, Deal::History(4), Deal::Nes] {
        assert_eq!(Rules::GUIDELINE.with_deal(deal).unwrap().randomizer(1).left_in_bag(), None);
    }
}
