//! Changing one setting of some rules.

// In the order of the documentation. The blank lines keep rustfmt from sorting them.
mod start;

mod handling;

mod falling;

mod score;

mod versus;
