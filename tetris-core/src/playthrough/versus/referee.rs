//! What comes of a tick or a turn: who is out, who gets garbage, and who has won.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use crate::standing::Standing;

/// How a [`Match`](crate::Match) has ended. It prints as `winner 0` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This seat is the last one standing, or the first to have met the goal.
    Winner(usize),
    /// The last seats lost at once, or several met the goal at once. They have [place](Standing::place) 1.
    Draw,
}

impl Outcome {
    pub(super) fn of(standings: &[Standing]) -> Option<Self> {
        let mut first = (0..).zip(standings).filter(|(_, standing)| standing.place == Some(1));
        let (seat, _) = first.next()?;
        Some(if first.next().is_none() { Self::Winner(seat) } else { Self::Draw })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Winner(seat) => write!(f, "winner {seat}"),
            Self::Draw => f.write_str("draw"),
        }
    }
}

/// How far a seat has got. Of those that were in play, the greater has the better place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    WasOut,
    Loses,
    PlaysOn,
    MeetsGoal,
}

/// What a seat has just done.
pub(super) struct Report {
    pub sent: u32,
    pub fate: Fate,
}

/// Rows on their way. They sort in the order in which they are to be received.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Delivery {
    pub target: usize,
    /// The largest attack comes last, and so has the credit. No seat's number gives it an edge.
    pub rows: u32,
    seats_after_target: usize,
    attacker: usize,
}

/// Each seat aims at the next.
pub(super) fn new_standings(seats: usize) -> Vec<Standing> {
    (0..seats).map(|seat| Standing::new((seat + 1) % seats)).collect()
}

/// Brings the standings up to date, and gives the garbage that is to cross. An attack that is made in
/// the tick in which a seat loses has not knocked it out, and goes to the next target.
pub(super) fn settle(standings: &mut [Standing], reports: &[Report]) -> Vec<Delivery> {
    credit_knock_outs(standings, reports);
    give_places(standings, reports);
    aim_past_losers(standings, reports);
    send(standings, reports)
}

fn credit_knock_outs(standings: &mut [Standing], reports: &[Report]) {
    for (seat, report) in reports.iter().enumerate() {
        let loser = &mut standings[seat];
        if report.fate == Fate::Loses
            && !loser.has_forfeited
            && let Some(attacker) = loser.last_attacker
        {
            loser.knocked_out_by = Some(attacker);
            standings[attacker].knock_outs = standings[attacker].knock_outs.saturating_add(1);
        }
    }
}

fn give_places(standings: &mut [Standing], reports: &[Report]) {
    let count = |fate: Fate, order: Ordering| {
        reports.iter().filter(|report| report.fate.cmp(&fate) == order).count()
    };
    let is_over =
        count(Fate::MeetsGoal, Ordering::Equal) > 0 || count(Fate::PlaysOn, Ordering::Equal) < 2;
    for (standing, report) in standings.iter_mut().zip(reports) {
        if report.fate == Fate::Loses || (is_over && report.fate != Fate::WasOut) {
            standing.place = Some(1 + count(report.fate, Ordering::Greater));
        }
    }
}

/// A seat whose target has lost aims at the next one after itself that has not.
fn aim_past_losers(standings: &mut [Standing], reports: &[Report]) {
    let seats = reports.len();
    let has_lost = |seat: usize| reports[seat].fate <= Fate::Loses;
    for (seat, standing) in standings.iter_mut().enumerate() {
        if reports[seat].fate != Fate::WasOut && has_lost(standing.target) {
            let next = (1..seats).map(|step| (seat + step) % seats).find(|&other| !has_lost(other));
            standing.target = next.unwrap_or(standing.target);
        }
    }
}

fn send(standings: &mut [Standing], reports: &[Report]) -> Vec<Delivery> {
    let seats = reports.len();
    let mut deliveries = Vec::new();
    for (attacker, report) in reports.iter().enumerate().filter(|(_, report)| report.sent > 0) {
        let target = standings[attacker].target;
        let seats_after_target = (seats + attacker - target) % seats;
        let delivery = Delivery { target, rows: report.sent, seats_after_target, attacker };
        // A general sort would add several kilobytes to a web page.
        deliveries.insert(deliveries.partition_point(|other| *other < delivery), delivery);
    }
    for delivery in &deliveries {
        let attacker = &mut standings[delivery.attacker];
        attacker.sent = attacker.sent.saturating_add(delivery.rows.into());
        let target = &mut standings[delivery.target];
        target.received = target.received.saturating_add(delivery.rows.into());
        target.last_attacker = Some(delivery.attacker);
    }
    deliveries
}
