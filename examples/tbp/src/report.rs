//! What is printed of a game, and of a series.

use std::io::{self, Write};

use tetris_common::{totals, write_ending};

use crate::host::Played;
use crate::seat::Seat;

pub fn write_game(out: &mut impl Write, seats: &[Seat], game: &Played) -> io::Result<()> {
    let hosted = &game.table.seats()[0];
    write_ending(out, hosted.rules(), hosted.game())?;
    if let Some(versus) = game.table.versus() {
        writeln!(out, "opponent: {}", totals(versus.seats()[1].game()))?;
        let own = versus.standings()[0];
        writeln!(out, "garbage: sent {} received {}", own.sent, own.received)?;
        writeln!(out, "{}", verdict(seats, game))?;
        write_sides(out, seats)?;
    }
    if let Some(refusal) = &seats[0].first_refusal {
        writeln!(out, "first refusal {refusal}")?;
    }
    writeln!(out, "refused {}", seats[0].refused)?;
    writeln!(out, "{}", totals(hosted.game()))
}

pub fn verdict(seats: &[Seat], game: &Played) -> String {
    let winner = game.winner().map_or("none", |side| seats[side].name);
    let forfeit = game.forfeit.as_ref().map(|why| format!(", by forfeit: {why}"));
    format!("winner: {winner}{}", forfeit.unwrap_or_default())
}

pub fn write_series(out: &mut impl Write, seats: &[Seat], games: u32) -> io::Result<()> {
    write_sides(out, seats)?;
    let [won, lost] = [0, 1].map(|side| seats[side].wins);
    let [low, high] = wilson_interval(won, games).map(|share| 100.0 * share);
    let (share, undecided) = (100.0 * f64::from(won) / f64::from(games), games - won - lost);
    writeln!(out, "won {share:.1}%, and with 95% confidence {low:.1}% to {high:.1}%")?;
    writeln!(out, "games {games} won {won} lost {lost} undecided {undecided}")
}

fn write_sides(out: &mut impl Write, seats: &[Seat]) -> io::Result<()> {
    seats.iter().try_for_each(|seat| {
        let Seat { name, pieces, refused, forfeits, .. } = seat;
        let [attack, time] = [seat.attack as f64, seat.processor_time.as_secs_f64() * 1000.0]
            .map(|sum| sum / (*pieces).max(1) as f64);
        let bound = if seat.was_killed { "at least " } else { "" };
        writeln!(
            out,
            "{name}: {pieces} pieces, each with {attack:.3} rows of attack and {bound}{time:.2} ms of \
             processor time; {refused} moves refused, {forfeits} games forfeited"
        )
    })
}

/// The chances to win that would make this result no surprise, at 95% confidence.
fn wilson_interval(won: u32, games: u32) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (won, games) = (f64::from(won), f64::from(games));
    let reach = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((won + Z * Z / 2.0 + reach) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    /// From Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    #[test]
    fn the_interval_has_the_published_values() {
        let interval = |won, games| format!("{:.4?}", super::wilson_interval(won, games));
        assert_eq!(interval(81, 263), "[0.2553, 0.3662]");
        assert_eq!(interval(0, 20), "[0.0000, 0.1611]");
    }
}
