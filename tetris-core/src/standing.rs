/// How one seat of a [`Match`](crate::Match) stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Standing {
    /// The seat that its attacks go to.
    pub target: usize,
    /// The rows that it has sent, after cancelling.
    pub sent: u64,
    /// The rows that were sent to it, whether they were cancelled, have entered or still wait.
    pub received: u64,
    /// The seat that has last sent it rows.
    pub last_attacker: Option<usize>,
    /// How many seats it has knocked out.
    pub knock_outs: u32,
    /// The seat that is credited with knocking it out: its last attacker, when its game was lost.
    pub knocked_out_by: Option<usize>,
    /// Whether it has given up. Its game then stays as it was.
    pub has_forfeited: bool,
    /// Its place, from 1, once it is out or the match is over. Seats that tie have the same.
    pub place: Option<usize>,
}

impl Standing {
    pub(crate) const fn new(target: usize) -> Self {
        Self {
            target,
            sent: 0,
            received: 0,
            last_attacker: None,
            knock_outs: 0,
            knocked_out_by: None,
            has_forfeited: false,
            place: None,
        }
    }

    /// Whether it still plays.
    pub const fn is_in_play(&self) -> bool {
        self.place.is_none()
    }
}
