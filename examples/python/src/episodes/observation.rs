//! Many episodes as arrays.

use tetris_binding::features::Situation;
use tetris_core::{Game, Kind, Rules};

use super::arena::Verdict;
use super::candidates::Candidates;
use super::episode::Episode;
use super::picture::{Pictures, draw_board};
use super::task::{Part, Task};

/// The results of a step. Each array has the values of every learner of every episode, one after the
/// other. It is empty if the task does not observe it, but whole moves always have a mask.
#[derive(Default)]
pub struct Observation {
    pub reward: Vec<f64>,
    pub terminated: Vec<bool>,
    pub truncated: Vec<bool>,
    pub won: Vec<bool>,
    pub draw: Vec<bool>,
    pub illegal_action: Vec<bool>,
    pub lines: Vec<i64>,
    pub pieces: Vec<i64>,
    pub board: Vec<u8>,
    pub queue: Vec<u8>,
    pub status: Vec<u8>,
    pub action_mask: Vec<i8>,
    pub features: Vec<i16>,
    pub afterstates: Vec<u8>,
}

/// An episode, and the seat of a learner in it.
type Seat<'a> = (&'a Episode, usize);

impl Observation {
    pub fn of(task: &Task, episodes: &[Episode], pictures: &mut Pictures) -> Self {
        let mut seats = Vec::with_capacity(episodes.len() * task.learners);
        for episode in episodes {
            for seat in 0..task.learners {
                seats.push((episode, seat));
            }
        }
        let mut all = Self::default();
        all.note_results(&seats);
        all.note_games(task, &seats, pictures);
        if !task.is_by_keys() {
            all.note_candidates(task, &seats);
        }
        all
    }

    fn note_results(&mut self, seats: &[Seat<'_>]) {
        let has_ended_as = |verdict| {
            move |episode: &Episode, seat| {
                episode.terminated && episode.arena.verdict(seat) == Some(verdict)
            }
        };
        self.reward = each(seats, |episode, seat| episode.learners[seat].reward);
        self.terminated = each(seats, |episode, _| episode.terminated);
        self.truncated = each(seats, |episode, _| episode.truncated);
        self.won = each(seats, has_ended_as(Verdict::Won));
        self.draw = each(seats, has_ended_as(Verdict::Drawn));
    }

    fn note_games(&mut self, task: &Task, seats: &[Seat<'_>], pictures: &mut Pictures) {
        let rules = task.rules.get();
        let games = each(seats, |episode, seat| episode.arena.game(seat));
        self.lines = games.iter().map(|game| game.lines().into()).collect();
        self.pieces = games.iter().map(|game| game.pieces().into()).collect();
        if task.observe.contains(&Part::Board) {
            self.board = pictures.draw(rules.pieces(), &games);
        }
        if task.observe.contains(&Part::Queue) {
            let size = task.size(Part::Queue);
            self.queue = vec![0; games.len() * size];
            for (queue, game) in self.queue.chunks_exact_mut(size).zip(&games) {
                list_kinds(game, queue);
            }
        }
        if task.observe.contains(&Part::Status) {
            self.status =
                Vec::from_iter(games.iter().map(|game| status_of(rules, game))).into_flattened();
        }
    }

    fn note_candidates(&mut self, task: &Task, seats: &[Seat<'_>]) {
        self.illegal_action = each(seats, |episode, seat| episode.learners[seat].was_illegal);
        self.action_mask = table(task, Part::Mask, seats, |candidates, _, mask| {
            candidates.mark(mask);
        });
        if task.observe.contains(&Part::Features) {
            self.features = table(task, Part::Features, seats, |candidates, situation, values| {
                candidates.describe(task, situation, values.as_chunks_mut().0);
            });
        }
        if task.observe.contains(&Part::Afterstates) {
            let size = task.size(Part::Board);
            self.afterstates =
                table(task, Part::Afterstates, seats, |candidates, situation, cells| {
                    for (action, candidate) in candidates.iter() {
                        let (after, _) = situation.board_after(candidate);
                        draw_board(
                            &after,
                            after.height(),
                            task.columns(),
                            &mut cells[action * size..][..size],
                        );
                    }
                });
        }
    }
}

fn each<'a, T>(seats: &[Seat<'a>], value: impl Fn(&'a Episode, usize) -> T) -> Vec<T> {
    seats.iter().map(|&(episode, seat)| value(episode, seat)).collect()
}

/// A part that tells of the candidates. It is zeroed seat by seat, so that `fill` finds it in the cache.
fn table<T: Clone + Default>(
    task: &Task,
    part: Part,
    seats: &[Seat<'_>],
    fill: impl Fn(&Candidates, &Situation<'_>, &mut [T]),
) -> Vec<T> {
    let size = task.size(part);
    let mut values = Vec::with_capacity(seats.len() * size);
    for &(episode, seat) in seats {
        let start = values.len();
        values.resize(start + size, T::default());
        let situation = episode.arena.situation(task, seat);
        fill(&episode.learners[seat].candidates, &situation, &mut values[start..]);
    }
    values
}

/// The piece, the one in hold and the previews, each as one more than its kind.
#[inline]
fn list_kinds(game: &Game, queue: &mut [u8]) {
    let number = |kind: Kind| kind.index() as u8 + 1;
    queue[0] = game.piece().map_or(0, |piece| number(piece.kind()));
    queue[1] = game.held().map_or(0, number);
    queue[2..].iter_mut().zip(game.previews()).for_each(|(to, kind)| *to = number(kind));
}

#[inline]
fn status_of(rules: &Rules<'_>, game: &Game) -> [u8; 4] {
    let can_hold = game.can_hold(rules).into();
    let clears_in_a_row = game.combo().map_or(0, |combo| combo.saturating_add(1));
    let chain = game.has_back_to_back().into();
    [can_hold, game.pending_garbage(), clears_in_a_row, chain].map(|number| number.min(255) as u8)
}
