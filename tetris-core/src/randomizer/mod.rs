//! Where the pieces come from.

mod any;
mod bag;
mod generator;
mod history;
mod nes;
mod sequence;
mod source;
mod uniform;

pub(crate) use any::BuiltIn;
pub use any::{AnyRandomizer, Deal};
pub use bag::{Bag, SevenBag};
pub use generator::Xoshiro;
pub(crate) use generator::{another_below, below};
pub use history::History;
pub use nes::NesRandomizer;
pub use sequence::Sequence;
pub use source::Randomizer;
pub use uniform::Uniform;
