//! Many episodes as arrays.

use tetris_core::{Game, Kind};

use super::episode::Episode;
use super::features::{FEATURES, describe};
use super::task::{Part, Task};

/// The results of a step. Each array has the values of every episode, one after the other. It is empty
/// if the task does not observe it, but whole moves always have a mask.
pub struct Observation {
    pub reward: Vec<f64>,
    pub terminated: Vec<bool>,
    pub truncated: Vec<bool>,
    pub won: Vec<bool>,
    pub draw: Vec<bool>,
    pub lines: Vec<i64>,
    pub pieces: Vec<i64>,
    pub board: Vec<u8>,
    pub queue: Vec<u8>,
    pub status: Vec<u8>,
    pub action_mask: Vec<i8>,
    pub features: Vec<i16>,
}

impl Observation {
    /// Lets `act` change each episode, and looks at that while it is still in the processor's cache.
    pub fn after(
        task: &Task,
        episodes: &mut [Episode],
        mut act: impl FnMut(usize, &mut Episode),
    ) -> Self {
        let (rules, count) = (task.rules.get(), episodes.len());
        let size = |part, size| if task.observe.contains(&part) { size } else { 0 };
        let board = size(Part::Board, task.rows * rules.well().width() as usize);
        let (queue, status) = (size(Part::Queue, 2 + rules.previews()), size(Part::Status, 4));
        let mask = if task.by_keys { 0 } else { task.actions };
        let features = size(Part::Features, task.actions * FEATURES.len());
        let mut all = Self {
            reward: vec![0.0; count],
            terminated: vec![false; count],
            truncated: vec![false; count],
            won: vec![false; count],
            draw: vec![false; count],
            lines: vec![0; count],
            pieces: vec![0; count],
            board: vec![0; count * board],
            queue: vec![0; count * queue],
            status: vec![0; count * status],
            action_mask: vec![0; count * mask],
            features: vec![0; count * features],
        };
        for (at, episode) in episodes.iter_mut().enumerate() {
            act(at, episode);
            let &mut Episode { ref game, candidates, reward, terminated, truncated, .. } = episode;
            all.reward[at] = reward;
            all.terminated[at] = terminated;
            all.truncated[at] = truncated;
            all.won[at] = terminated && episode.is_won();
            all.draw[at] = terminated && episode.is_a_draw();
            all.lines[at] = game.lines().into();
            all.pieces[at] = game.pieces().into();
            if board > 0 {
                episode.picture.draw(rules, game, &mut all.board[at * board..][..board]);
            }
            if queue > 0 {
                list_kinds(game, &mut all.queue[at * queue..][..queue]);
            }
            if status > 0 {
                all.status[at * status..][..4].copy_from_slice(&status_of(task, game));
            }
            if mask > 0 {
                all.action_mask[at * mask..][..candidates].fill(1);
            }
            if features > 0 {
                let (rows, _) = all.features[at * features..].as_chunks_mut();
                describe(task, game, &mut rows[..candidates]);
            }
        }
        all
    }
}

/// The piece, the one in hold and the previews, each as one more than its kind.
fn list_kinds(game: &Game, queue: &mut [u8]) {
    let number = |kind: Kind| kind.index() as u8 + 1;
    queue[0] = game.piece().map_or(0, |piece| number(piece.kind()));
    queue[1] = game.held().map_or(0, number);
    queue[2..].iter_mut().zip(game.previews()).for_each(|(to, kind)| *to = number(kind));
}

fn status_of(task: &Task, game: &Game) -> [u8; 4] {
    let (hold, chain) = (game.can_hold(task.rules.get()).into(), game.has_back_to_back().into());
    let clears_in_a_row = game.combo().map_or(0, |combo| combo.saturating_add(1));
    [hold, game.pending_garbage(), clears_in_a_row, chain].map(|number| number.min(255) as u8)
}
