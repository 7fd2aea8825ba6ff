//! Files built from the manual's tables, with another crate's CRC: sound ones, and unsound ones
//! under a correct checksum.

use std::io::Write;

use crc::{CRC_64_XZ, Crc};
use tetris_core::{
    Button, FormatError, Game, Input, Kind, Orientation, Piece, PieceDef, PieceSet, Recorder,
    Replay, Rules, Sequence, Shape,
};

use crate::support::{cause, loaded, saved, verified};

const RULES: Rules = Rules::GUIDELINE;
const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
const LARGEST: [u8; 10] = [0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 1];
const LARGEST_32: [u8; 5] = [0xFF, 0xFF, 0xFF, 0xFF, 0xF];
const GENERATOR: &[u8] = b"X128sixteen bytes...";

/// A state in which each part can be replaced.
const STATE: [(&str, &[u8]); 14] = [
    ("randomizer", b"BAG \x07\x00\x01\x02\x03\x04\x05\x06\x06X128sixteen bytes..."),
    ("field", &[1, 1, 1, 1, 0, 0, 0, 0, 7, 7, 7]),
    ("stage", &[0]),
    ("piece", &[5, 1, 0xFF, 9]),
    ("falling", &[0, 0, 0, 9, 0, 0, 0, 0, 0]),
    ("previews", &[5, 0, 1, 2, 3, 4]),
    ("hold", &[1, 3, 0]),
    ("keys", &[0, 0, 0]),
    ("score", &[0xAC, 0x02]),
    ("counters", &[4, 12, 2, 3, 1]),
    ("garbage", &[2, 0b11]),
    ("hole", &[9]),
    ("generator", GENERATOR),
    ("elapsed", &[0xD0, 0x86, 0x03]),
];

fn state(changes: &[(&str, &[u8])]) -> Vec<u8> {
    let part = |usual: &(&str, &[u8])| {
        changes.iter().find(|change| change.0 == usual.0).map_or(usual.1, |c| c.1).to_vec()
    };
    STATE.iter().flat_map(part).collect()
}

fn number(value: u64) -> Vec<u8> {
    match value {
        ..0x80 => vec![value as u8],
        _ => [vec![value as u8 | 0x80], number(value >> 7)].concat(),
    }
}

#[derive(Default)]
struct File {
    bytes: Vec<u8>,
    summed: Vec<u8>,
}

impl File {
    fn new(magic: &[u8], rules: &[u8], state: &[u8]) -> Self {
        let rules = [&RULES.fingerprint().to_le_bytes(), rules].concat();
        Self::default().then(magic).then(&[1]).section(&rules).section(state)
    }

    fn save(state: &[u8]) -> Vec<u8> {
        Self::new(b"TCSG", b"\x09guideline\x01\x00\x00", state).bytes
    }

    fn replay() -> Self {
        Self::new(b"TCRP", b"\x09guideline\x01\x00\x00", &state(&[]))
    }

    fn then(mut self, bytes: &[u8]) -> Self {
        self.bytes.extend(bytes);
        self.summed.extend(bytes);
        self
    }

    fn checksum(mut self) -> Self {
        self.bytes.extend(CRC.checksum(&self.summed).to_le_bytes());
        self
    }

    fn section(self, content: &[u8]) -> Self {
        self.then(&number(content.len() as u64)).then(content).checksum()
    }
}

#[test]
fn a_saved_game_is_laid_out_as_the_manual_says() {
    let bytes = File::save(&state(&[]));
    let mut game = loaded(&RULES, &bytes).unwrap();
    assert_eq!(game.field().to_string(), "###....TTT");
    assert_eq!(game.piece(), Some(Piece::new(Kind::T, Orientation::East, -1, 9)));
    assert!(game.previews().eq([Kind::I, Kind::J, Kind::L, Kind::O, Kind::S]));
    assert_eq!((game.held(), game.pending_garbage()), (Some(Kind::O), 2));
    assert_eq!((game.score(), game.lines(), game.pieces(), game.level()), (300, 4, 12, 2));
    assert_eq!((game.combo(), game.has_back_to_back()), (Some(2), true));
    assert_eq!(game.elapsed(), RULES.tick());
    assert_eq!(saved(&RULES, &game), bytes);
    assert_eq!(game.digest(), CRC.checksum(&state(&[])));

    game.advance(&RULES, Button::HardDrop.into());
    assert_eq!(game.previews().last(), Some(Kind::Z), "the one piece left in the bag");
}

#[test]
fn a_sequence_is_laid_out_as_the_manual_says() {
    let bytes = File::save(&state(&[("randomizer", b"SEQ \x01\x05")]));
    let mut game: Game<Sequence> = Game::load(&RULES, &bytes).unwrap();
    assert_eq!(saved(&RULES, &game), bytes);
    game.advance(&RULES, Button::HardDrop.into());
    assert_eq!(game.previews().last(), Some(Kind::T));
}

#[test]
fn a_replay_is_laid_out_as_the_manual_says() {
    let mut game = loaded(&RULES, &File::save(&state(&[]))).unwrap();
    let (mut bytes, mut keys) = (Vec::new(), Input::NONE);
    let mut recorder = Recorder::new(&RULES, &game, |part| bytes.write_all(part)).unwrap();
    for tick in 0..40 {
        keys.set(Button::Right, (3..23).contains(&tick));
        if tick == 25 {
            recorder.record_garbage(2).unwrap();
            game.receive_garbage(2);
            keys.tap(Button::HardDrop);
        }
        recorder.record(keys).unwrap();
        game.advance(&RULES, keys.take());
    }
    recorder.finish(&game).unwrap();

    let ended = |file: File| file.then(&game.digest().to_le_bytes()).checksum().bytes;
    assert_eq!(bytes, ended(File::replay().then(&[0x13, 0x1F, 5, 0xB2, 2, 0xA0, 4, 0xEF, 0])));
    let the_long_way = File::replay().then(&[0xC1, 0x92, 1, 0xDA]).checksum();
    let the_long_way = the_long_way.then(&[0x1A, 0xB2, 2, 0xA0, 4, 0xEF, 0]);
    assert_eq!(verified(&RULES, &ended(the_long_way)), Ok(game));
}

#[test]
fn a_fingerprint_is_made_as_the_manual_says_from_the_settings_that_are_not_zero() {
    let domino = [PieceDef::new(Shape::from_states("##").unwrap())];
    let rules = Rules::BASIC.with_pieces(PieceSet::new(&domino).unwrap());
    let settings: &[(u64, &[u64], &[u64])] = &[
        (0, &[0], &[2]),
        (0, &[1, 8, 11, 21], &[1]),
        (0, &[2], &[4]),
        (0, &[3], &[50_000]),
        (0, &[4], &[0, 0, 0, 0, 0, 0, 0, 0, 1]),
        (0, &[5], &[540_000]),
        (0, &[6], &[225_000]),
        (0, &[9], &[4, 540_000, 225_000]),
        (0, &[12], &[2, 1_800_000, 3_000, 150_000]),
        (0, &[14], &[3]),
        (0, &[15], &[1_500_000]),
        (0, &[16], &[1_000_000]),
        (0, &[20], &[2]),
        (0, &[23], &[8]),
        (1, &[0], &[5, 0, 10, 20, 30, 40]),
        (1, &[7], &[1]),
        (1, &[12], &[u64::MAX]),
        (2, &[0, 1], &[5, 0, 0, 1, 2, 4]),
        (2, &[2], &[4, 0, 2, 4, 6]),
        (2, &[3], &[12, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
        (2, &[4], &[1]),
        (2, &[5], &[0, 10]),
        (3, &[0, 1, 2], &[1]),
        (4, &[7], &[1]),
        (16, &[0], &[2]),
        (16, &[1], &[0b11 << 8; 4]),
        (16, &[3], &[4, 19]),
        (16, &[7, 9, 10, 12, 13, 15, 16, 18], &[1]),
    ];
    let mut entries = Vec::new();
    for &(group, ids, numbers) in settings {
        for (position, &value) in (0..).zip(numbers).filter(|&(_, &value)| value != 0) {
            entries.extend(ids.iter().map(|&id| [group, id, position, value]));
        }
    }
    entries.sort_unstable();
    let bytes: Vec<u8> = entries.into_iter().flatten().flat_map(number).collect();
    assert_eq!(rules.fingerprint(), CRC.checksum(&bytes));
}

#[test]
fn an_unsound_state_is_refused_with_its_cause() {
    let with_generator = |start: &[u8]| [start, GENERATOR].concat();
    let cases: &[(&str, &[u8], &str)] = &[
        ("randomizer", &with_generator(b"BAG \x00\x00"), "nothing left to deal"),
        ("randomizer", &with_generator(b"BAG \x01\x05\x01"), "nothing left to deal"),
        ("randomizer", b"BAG \x31", "too many pieces"),
        ("randomizer", &with_generator(b"UNIF\x00"), "uniform deal"),
        ("randomizer", &with_generator(b"UNIF\x21"), "uniform deal"),
        ("randomizer", b"NES \x01\x00\x00", "stuck"),
        ("randomizer", b"NES \x09\x00\x03", "unknown NES piece"),
        ("field", &[&[41][..], &[1; 410]].concat(), "more than 40 rows"),
        ("field", &[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "empty row"),
        ("field", &[1, 34, 0, 0, 0, 0, 0, 0, 0, 0, 0], "kind above 31"),
        ("stage", &[3], "unknown stage"),
        ("stage", &[2, 8], "unknown end"),
        ("piece", &[5, 4, 3, 9], "unknown orientation"),
        ("piece", &[5, 0, 0xFF, 9], "does not fit"),
        ("piece", &[5, 0, 0, 0xFF], "does not fit"),
        ("piece", &[5, 0, 3, 127], "does not fit"),
        ("piece", &[7, 0, 3, 9], "does not fit"),
        ("previews", &[8, 0, 0, 0, 0, 0, 0, 0, 0], "too many pieces"),
        ("hold", &[2, 3, 0], "neither 0 nor 1"),
        ("keys", &[1, 2, 0, 0], "not sideways"),
        ("score", &[0x85, 0], "shortest form"),
        ("score", &[0xFF; 10], "too large"),
        ("counters", &[&LARGEST[..], &[0, 0, 0, 0]].concat(), "too large"),
        ("garbage", &[2, 0b100], "beyond the garbage"),
        ("hole", &[10], "outside the board"),
        ("generator", &[&b"X128"[..], &[0; 16]].concat(), "all zeros"),
        ("elapsed", &[], "too short"),
        ("elapsed", &[0, 0], "too short"),
    ];
    for &(part, bytes, expected) in cases {
        let error = loaded(&RULES, &File::save(&state(&[(part, bytes)]))).unwrap_err();
        let is_named = matches!(error, FormatError::Invalid(why) if why.contains(expected));
        assert!(is_named, "{part} {bytes:?}: {error}");
    }
}

#[test]
fn an_unsound_header_is_refused() {
    let long_name = [&[33][..], &[b'a'; 33], &[1, 0, 0]].concat();
    for rules in
        [&long_name[..], b"\0\x01\x01\0", b"\0\x01\x02\0", b"\0\x01\0\x01", b"\0\x01\x03\x01"]
    {
        let error = Rules::from_header(&File::new(b"TCSG", rules, &state(&[])).bytes);
        assert!(matches!(error, Err(FormatError::Invalid(_))), "{rules:?}: {error:?}");
    }
}

#[test]
fn a_game_goes_on_with_every_counter_at_its_largest() {
    let bytes = File::save(&state(&[
        ("field", &[1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]),
        ("piece", &[3, 0, 0, 9]),
        (
            "falling",
            &[&[2][..], &LARGEST, &LARGEST, &[0x80, 1], &[0xFF, 1].repeat(3), &[0]].concat(),
        ),
        ("keys", &[&[1, 0][..], &LARGEST, &[1], &LARGEST].concat()),
        ("score", &LARGEST),
        ("counters", &[&LARGEST_32.repeat(4)[..], &[1]].concat()),
        ("garbage", &[&LARGEST_32[..], &LARGEST].concat()),
        ("elapsed", &LARGEST),
    ]));
    let mut game = loaded(&RULES, &bytes).unwrap();
    let lock = game.advance(&RULES, Input::NONE).lock().unwrap();
    assert_eq!((lock.clear().lines(), game.lines(), game.score()), (1, u32::MAX, u64::MAX));
    for _ in 0..1000 {
        game.advance(&RULES, Input::NONE);
    }
    assert!(game.is_over());
}

#[test]
fn a_tiny_replay_that_claims_years_is_refused_before_its_first_tick() {
    for ticks in [&LARGEST[..], &LARGEST_32] {
        let bytes = File::replay().then(&[0xEF]).then(ticks).then(&[0; 8]).checksum().bytes;
        let mut replay = Replay::open_preset(&bytes).unwrap();
        assert_eq!(replay.advance().map_err(cause), Err(FormatError::TooLong(24 * 60 * 60 * 60)));
    }
}

#[test]
fn an_unknown_button_is_refused() {
    for record in [&[0x90, 9], &[0xA0, 9]] {
        let error = verified(&RULES, &File::replay().then(record).bytes);
        assert!(matches!(error, Err(FormatError::Invalid(_))), "{record:?}: {error:?}");
    }
}

#[test]
fn a_field_or_a_record_of_a_later_release_is_named_as_that() {
    let (field, newer) = ([0xE7, 7, 2, 5, 5], Some(FormatError::NewerVersion(1)));
    assert_eq!(loaded(&RULES, &File::save(&[&state(&[]), &field[..]].concat())).err(), newer);
    let rules = [&b"\x09guideline\x01\x00\x00"[..], &field].concat();
    assert_eq!(Rules::from_header(&File::new(b"TCSG", &rules, &state(&[])).bytes).err(), newer);
    assert_eq!(verified(&RULES, &File::replay().then(&[0xF3]).then(&field).bytes).err(), newer);
    assert_eq!(newer.unwrap().to_string(), "a part of the data needs a newer release");
}

#[test]
fn records_without_a_checksum_are_refused_at_the_256th() {
    let mut zeros = std::iter::repeat_n(0, 100_000);
    let source = File::replay().bytes.into_iter().chain(&mut zeros);
    let error = Replay::open_preset(source).unwrap().with_tick_limit(1).verify().unwrap_err();
    assert!(error.to_string().contains("255 records in a row have no checksum"), "{error}");
    assert_eq!(zeros.len(), 100_000 - 256);

    let game = loaded(&RULES, &File::save(&state(&[]))).unwrap();
    let longest = File::replay().then(&[0xC0; 255]).then(&[0xD0]).checksum().then(&[0xC0; 255]);
    let longest = longest.then(&[0xE0]).then(&game.digest().to_le_bytes()).checksum();
    assert_eq!(verified(&RULES, &longest.bytes), Ok(game));
}
