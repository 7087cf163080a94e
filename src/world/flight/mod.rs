//! Event-driven motion: a flying body follows its path to the next impact, whose time is solved for.

mod impact;
mod merge;
mod prediction;
mod queue;
mod sliding;
mod stage;
pub mod time_of_impact;

pub use impact::{Outcome, strike};
pub use merge::merge_all;
pub use prediction::{predict, predict_all, warn_neighbours};
pub use queue::{Event, EventQueue};
pub use sliding::slide;
pub use stage::Stage;
