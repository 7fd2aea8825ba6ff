//! Games as a learner meets them: actions, rewards and observations, for many games at once. The
//! Gymnasium environments stand on this, and the README says what each setting means.

// Each group imports only from the groups above it.
mod picture;
mod rival;
mod task;

mod episode;

mod features;

mod observation;

mod batch;

pub use batch::Batch;
pub use episode::History;
pub use features::FEATURES;
pub use observation::Observation;
