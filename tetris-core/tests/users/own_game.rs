//! A game with its own randomizer, an eighth piece and its own scoring, all read at run time.

use std::error::Error;

use tetris_core::{
    Button, Decoder, Encoder, Field, FormatError, Game, Kicks, Kind, Persist, PieceDef, PieceSet,
    Randomizer, Rules, RulesError, Scoring, Shape, Spin, Uniform,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SETTINGS: &str = "
    name  = long bars
    piece = #####
    lines = 0 7 30 100 400 2000";

/// Owns the tables that the rules borrow.
struct Settings {
    name: String,
    defs: Vec<PieceDef<'static>>,
    lines: Vec<u32>,
}

impl Settings {
    fn parse(text: &str) -> Outcome<Self> {
        let defs = PieceSet::SRS.defs().to_vec();
        let mut settings = Self { name: String::new(), defs, lines: Vec::new() };
        for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
            match key.trim() {
                "name" => settings.name = value.trim().into(),
                "piece" => {
                    let shape = Shape::from_picture(value)?;
                    settings.defs.push(PieceDef::new(shape).with_kicks(&Kicks::SRS));
                }
                "lines" => {
                    let points = value.split_whitespace().map(str::parse);
                    settings.lines = points.collect::<Result<_, _>>()?;
                }
                other => return Err(format!("there is no setting called {other}").into()),
            }
        }
        Ok(settings)
    }

    fn rules(&self) -> Result<Rules<'_>, RulesError> {
        Ok(Rules::MODERN
            .with_name(&self.name)?
            .with_pieces(PieceSet::new(&self.defs)?)
            .with_scoring(Scoring::NONE.with_lines(Spin::None, &self.lines)))
    }
}

/// Deals the last kind of the set first, and then any kind but the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
struct NoRepeats {
    next: Kind,
    dice: Uniform,
}

impl NoRepeats {
    const TAG: [u8; 4] = *b"nrep";

    fn new(set: &PieceSet<'_>, seed: u64) -> Outcome<Self> {
        let next = set.kinds().last().ok_or("the set is empty")?;
        Ok(Self { next, dice: Uniform::new(set.kinds().len(), seed)? })
    }
}

impl Randomizer for NoRepeats {
    fn next_kind(&mut self) -> Option<Kind> {
        let dealt = self.next;
        self.next = (0..100).filter_map(|_| self.dice.next_kind()).find(|&kind| kind != dealt)?;
        Some(dealt)
    }
}

impl Persist for NoRepeats {
    fn tag(&self) -> [u8; 4] {
        Self::TAG
    }

    fn save(&self, to: &mut Encoder<'_>) {
        to.number(self.next.index() as u64);
        to.tagged(&self.dice);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        if tag != Self::TAG {
            return Err(FormatError::WrongRandomizer);
        }
        let next = Kind::new(from.number()?).ok_or(FormatError::Invalid("no such kind"))?;
        Ok(Self { next, dice: from.tagged()? })
    }
}

fn start(rules: &Rules<'_>, field: Field) -> Outcome<Game<NoRepeats>> {
    Ok(Game::from_position(rules, field, NoRepeats::new(rules.pieces(), 7)?))
}

#[test]
fn the_new_piece_scores_by_the_new_table() -> Outcome {
    let settings = Settings::parse(SETTINGS)?;
    let rules = settings.rules()?;
    let mut game = start(&rules, "JJ.....LLL".parse()?)?;

    let lock = game.advance(&rules, Button::HardDrop.into()).lock().unwrap();
    assert_eq!(lock.piece().kind().index(), 7);
    assert_eq!((game.lines(), game.score()), (1, 7));
    assert!(game.board().is_empty());
    Ok(())
}

#[test]
fn a_saved_game_goes_on_alike_under_settings_that_are_read_again() -> Outcome {
    let settings = Settings::parse(SETTINGS)?;
    let rules = settings.rules()?;
    let mut game = start(&rules, Field::EMPTY)?;
    game.advance(&rules, Button::HardDrop.into());
    let mut file = vec![0; game.saved_len(&rules)];
    game.save(&rules, &mut file)?;

    let settings = Settings::parse(SETTINGS)?;
    let rules = settings.rules()?;
    let mut resumed: Game<NoRepeats> = Game::load(&rules, &file)?;
    let mut dealt = Vec::new();
    while !game.is_over() {
        let events = game.advance(&rules, Button::HardDrop.into());
        assert_eq!(resumed.advance(&rules, Button::HardDrop.into()), events);
        dealt.extend(events.lock().map(|lock| lock.piece().kind()));
    }
    assert_eq!(resumed, game);
    assert!(dealt.len() > 7 && dealt.windows(2).all(|pair| pair[0] != pair[1]));

    let richer = Settings::parse(&SETTINGS.replace("2000", "9000"))?;
    assert_eq!(Game::<NoRepeats>::load(&richer.rules()?, &file), Err(FormatError::WrongRules));
    Ok(())
}

#[test]
fn a_mistake_in_the_settings_is_named() {
    let error = Settings::parse("piece = ##o").err().unwrap();
    assert!(error.to_string().contains("'o'"), "{error}");
}
