//! Every randomizer comes back whole, and only as a type that deals alike.

use std::convert::Infallible;
use std::fmt::Debug;

use tetris_core::rand_core::{TryRng, utils};
use tetris_core::{
    AnyRandomizer, Bag, Button, Decoder, Encoder, Field, FormatError, Game, History, Kind,
    NesRandomizer, Persist, Randomizer, Replay, Rules, Sequence, SevenBag, Uniform,
};

use crate::support::{Tick, played, recorded, saved};

const RULES: Rules = Rules::MODERN;

/// A generator of a user's own: a linear congruential one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Congruential(u32);

impl TryRng for Congruential {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Ok(self.0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

impl Persist for Congruential {
    fn tag(&self) -> [u8; 4] {
        *b"lcg1"
    }

    fn save(&self, to: &mut Encoder<'_>) {
        to.number(self.0.into());
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        if &tag == b"lcg1" { from.number().map(Self) } else { Err(FormatError::WrongRandomizer) }
    }
}

/// It serves as a user's own randomizer too.
impl Randomizer for Congruential {
    fn next_kind(&mut self) -> Option<Kind> {
        Kind::new(self.try_next_u32().ok()? as usize % 7)
    }
}

fn start<R: Randomizer>(randomizer: R) -> Game<R> {
    Game::from_position(&RULES, Field::EMPTY, randomizer)
}

fn drops(count: usize) -> Vec<Tick> {
    vec![(0, Button::HardDrop.into()); count]
}

/// Eight pieces take a bag of seven through every count of pieces left.
fn check_round_trips<R: Randomizer + Persist + Copy + Debug + PartialEq>(randomizer: R) {
    for pieces in 0..=8 {
        let game = played(&RULES, start(randomizer), &drops(pieces));
        assert_eq!(Game::load(&RULES, &saved(&RULES, &game)), Ok(game));
        let bytes = recorded(&RULES, start(randomizer), &drops(pieces));
        assert_eq!(Replay::open(&RULES, bytes).unwrap().verify(), Ok(&game));
    }
}

fn load_as<To: Persist>(from: impl Randomizer + Persist) -> Result<Game<To>, FormatError> {
    Game::load(&RULES, &saved(&RULES, &start(from)))
}

#[test]
fn built_in_randomizers_come_back_at_any_point_of_their_deal() {
    check_round_trips(SevenBag::new(1));
    check_round_trips(Bag::new(&[Kind::T], 1).unwrap());
    check_round_trips(Bag::new(&[Kind::S, Kind::Z].repeat(24), 1).unwrap());
    check_round_trips(Uniform::new(32, 1).unwrap());
    check_round_trips(History::new(6, 1));
    check_round_trips(NesRandomizer::new(1));
    check_round_trips("TIOSZJL".parse::<Sequence>().unwrap());
}

#[test]
fn a_randomizer_or_generator_of_ones_own_comes_back() {
    check_round_trips(Congruential(1));
    check_round_trips(SevenBag::from_generator(Congruential(1)));
    check_round_trips(History::from_generator(4, Congruential(1)));
}

#[test]
fn a_seven_bag_and_any_randomizer_load_as_each_other_and_share_a_digest() {
    let (seven, any) = (SevenBag::new(5), AnyRandomizer::from(SevenBag::new(5)));
    assert_eq!(load_as(seven), Ok(start(any)));
    assert_eq!(load_as(any), Ok(start(seven)));
    assert_eq!(start(seven).digest(), start(any).digest());
}

#[test]
fn another_type_of_randomizer_or_generator_is_named() {
    let fourteen = Bag::new(&Kind::TETROMINOES.repeat(2), 1).unwrap();
    let errors = [
        load_as::<SevenBag>(NesRandomizer::new(1)).err(),
        load_as::<SevenBag>(fourteen).err(),
        load_as::<SevenBag>(Bag::new(&[Kind::T; 7], 1).unwrap()).err(),
        load_as::<SevenBag>(SevenBag::from_generator(Congruential(1))).err(),
        load_as::<Uniform>(History::new(4, 1)).err(),
        load_as::<History>(SevenBag::new(1)).err(),
        load_as::<NesRandomizer>(SevenBag::new(1)).err(),
        load_as::<Sequence>(SevenBag::new(1)).err(),
        // It has room for the queue of a puzzle, and for no more.
        load_as::<AnyRandomizer>("TI".repeat(60).parse::<Sequence>().unwrap()).err(),
        load_as::<Congruential>(SevenBag::new(1)).err(),
    ];
    assert_eq!(errors, [Some(FormatError::WrongRandomizer); _]);
}
