//! A server's check of a file.

use std::sync::mpsc::{Sender, channel};

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use tetris_binding::{edits::Question, handling, playthrough::read_mode, versus::read_seats};
use tetris_core::{Edit, PlaythroughError, Policy, ReadyMode, Verifier};

use crate::convert::{Data, Plain, Result};
use crate::playthrough::Playthrough;
use crate::rules::Rules;
use crate::versus::Match;

/// The fields of the class `Verifier`.
#[derive(FromPyObject)]
pub struct Demands {
    rules: Rules,
    seed: u64,
    mode: Data,
    handling_limits: Data,
    unmet_goal: bool,
    earlier_revisions: bool,
    edits: Option<Py<PyAny>>,
    garbage: u64,
    limit: Option<u64>,
}

impl Demands {
    /// An exception in `edits` refuses the edit, and is sent to `raise`.
    fn verifier(self, raise: Sender<PyErr>) -> Result<Verifier<Option<ReadyMode>>> {
        let mut policy = Policy::STRICT
            .with_unmet_goal(self.unmet_goal)
            .with_earlier_revisions(self.earlier_revisions);
        if let Some(fastest) = self.handling_limits.0.given() {
            let usual = self.rules.0.get().handling();
            policy = policy.with_handling_limits(handling::read(fastest, usual)?);
        }
        let mut verifier = Verifier::new(self.rules.0, self.seed)
            .with_mode(read_mode(&self.mode.0)?)
            .with_policy(policy)
            .with_garbage(self.garbage);
        if let Some(limit) = self.limit {
            verifier = verifier.with_limit(limit);
        }
        if let Some(edits) = self.edits {
            verifier = verifier.with_edits(move |edit| match ask(&edits, edit) {
                Ok(is_allowed) => is_allowed,
                Err(error) => {
                    _ = raise.send(error);
                    false
                }
            });
        }
        Ok(verifier)
    }

    /// Runs a check without the interpreter's lock. An exception in `edits` comes before its verdict.
    fn check<T: Send>(
        self,
        py: Python<'_>,
        check: impl FnOnce(&Verifier<Option<ReadyMode>>) -> std::result::Result<T, PlaythroughError>
        + Send,
    ) -> Result<T> {
        let (raise, raised) = channel();
        let verifier = self.verifier(raise)?;
        let verdict = py.detach(|| check(&verifier));
        match raised.try_recv() {
            Ok(exception) => Err(exception.into()),
            Err(_) => Ok(verdict?),
        }
    }
}

fn ask(edits: &Py<PyAny>, edit: &Edit) -> PyResult<bool> {
    Python::attach(|py| edits.call1(py, (Plain(Question::from(edit)),))?.is_truthy(py))
}

/// Raises if a field cannot be read.
#[pyfunction(name = "_check_demands")]
pub fn check_demands(demands: Demands) -> Result<()> {
    demands.verifier(channel().0).map(drop)
}

#[pyfunction(name = "_verify")]
pub fn verify(py: Python<'_>, demands: Demands, file: PyBackedBytes) -> Result<Playthrough> {
    Ok(Playthrough(demands.check(py, |verifier| verifier.verify(&file))?.into()))
}

#[pyfunction(name = "_verify_match")]
pub fn verify_match(
    py: Python<'_>,
    demands: Demands,
    file: PyBackedBytes,
    seats: Data,
) -> Result<Match> {
    let seats = read_seats(&seats.0)?;
    Ok(Match(demands.check(py, |verifier| verifier.verify_match(&file, seats))?.into()))
}
