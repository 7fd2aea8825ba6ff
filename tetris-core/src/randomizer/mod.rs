//! Where the pieces come from.

// Each group imports only from the groups above it.
mod generator;
mod source;

mod bag;
#[cfg(feature = "playthrough")]
mod fixed;
mod history;
mod nes;
mod sequence;
mod uniform;

mod any;

pub(crate) use any::BuiltIn;
pub use any::{AnyRandomizer, Deal};
pub use bag::{Bag, SevenBag};
#[cfg(feature = "playthrough")]
pub(crate) use fixed::FixedQueue;
pub use generator::Xoshiro;
pub(crate) use generator::{another_below, below};
pub use history::History;
pub use nes::NesRandomizer;
pub use sequence::Sequence;
pub use source::Randomizer;
pub use uniform::Uniform;
