//! Pairs that touch: how they are measured, and the one law of impact.

mod heaps;
mod impact;
mod measure;

pub use heaps::Heaps;
pub use impact::{cannot_hop, exchange, rebound, restitution};
pub use measure::Contact;
