//! Games as a learner meets them: actions, rewards and observations, for many games at once. The
//! environments stand on this, and the README says what each setting means.

// Each group imports only from the groups above it.
mod classic;
mod picture;

mod task;

mod candidates;
mod contest;

mod arena;

mod episode;

mod observation;

mod batch;

pub use batch::Batch;
pub use classic::read_rules as read_classic_rules;
pub use episode::History;
pub use observation::Observation;
pub use task::{Part, Task};
