//! Changing one setting of some rules.

// The documentation lists the builders in this order. The blank lines keep rustfmt from sorting it.
mod start;

mod handling;

mod falling;

mod score;

mod versus;
