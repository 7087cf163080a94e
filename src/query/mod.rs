//! Questions about shapes, one to a file.

mod bounding_box;
mod bounding_circle;
mod closest;
mod common_point;
mod contact;
mod edge_pairs;
mod edge_tree;
mod ellipse_sum;
mod flat;
mod overlaps;
mod pair;
mod rounded;
mod sweep;

pub use bounding_box::bounding_box;
pub use bounding_circle::bounding_circle;
pub use closest::{ClosestPoints, closest_points};
#[cfg(feature = "export-shapes")]
pub(crate) use contact::between_discs;
pub use contact::{Contact, contact};
pub use flat::*;
pub use overlaps::overlaps;
pub use sweep::{Impact, sweep};
pub(crate) use sweep::{first_impact, first_meeting};

/// Of all candidates offered, the first with the lowest score.
pub(crate) struct Best<T> {
    pub score: f64,
    pub value: Option<T>,
}

impl<T> Best<T> {
    pub fn new() -> Self {
        Self::below(f64::INFINITY)
    }

    fn below(score: f64) -> Self {
        Self { score, value: None }
    }

    pub fn offer(&mut self, score: f64, value: T) {
        if score < self.score {
            *self = Self { score, value: Some(value) };
        }
    }
}
