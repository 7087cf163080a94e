use std::borrow::Cow;

use super::{Polygon, PolygonBuf};
use crate::math::Vec2;

/// Storage for a figure's [`Polygon`]. Points, segments and rects need no allocation.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Outline<'a> {
    Few([Vec2; 4], usize),
    Many(Cow<'a, PolygonBuf>),
}

impl Outline<'_> {
    pub fn from_corners<const N: usize>(corners: [Vec2; N]) -> Self {
        let (mut kept, mut len) = ([corners[0]; 4], 1);
        for &corner in &corners[1..] {
            if corner != kept[len - 1] && corner != kept[0] {
                kept[len] = corner;
                len += 1;
            }
        }
        Self::Few(kept, len)
    }

    /// The corners of an upright rect, from two that are opposite.
    pub fn rect_corners(near: Vec2, far: Vec2) -> [Vec2; 4] {
        [near, Vec2::new(far.x(), near.y()), far, Vec2::new(near.x(), far.y())]
    }

    pub fn polygon(&self) -> Polygon<'_> {
        match self {
            Self::Few(corners, len) => Polygon::ring(&corners[..*len]),
            Self::Many(polygon) => polygon.polygon(),
        }
    }
}
