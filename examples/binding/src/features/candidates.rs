//! Every whole move with all that there is to say of it, for a script.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use tetris_core::AnyPlaythrough;

use super::describer::{Describer, FEATURES, Features};
use super::situation::Situation;
use crate::moves;
use crate::pieces::Placement;

#[derive(Serialize)]
pub struct Candidate {
    placement: Placement,
    features: ByName,
    board: String,
}

struct ByName(Features);

impl Serialize for ByName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Features", FEATURES.len())?;
        for (name, &value) in FEATURES.iter().zip(&self.0) {
            fields.serialize_field(name, &i32::from(value))?;
        }
        fields.end()
    }
}

/// In the order of the placements.
pub fn candidates(play: &AnyPlaythrough) -> Vec<Candidate> {
    let situation = Situation::of(play);
    let moves = moves::all(play);
    let mut candidates = Vec::new();
    Describer::new(play.rules()).describe(&situation, &moves, |index, features| {
        candidates.push(Candidate {
            placement: Placement::of(play.rules().pieces(), moves[index]),
            features: ByName(features),
            board: situation.board_after(moves[index]).0.to_string(),
        });
    });
    candidates
}
