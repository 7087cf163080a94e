//! The one place that orders two shapes, and turns answers back to the caller's order.

use crate::math::{Ellipse, Vec2};
use crate::shape::{Figure, Ring, Shape};

/// Two figures in an order that does not depend on the order they were given in.
pub struct Pair<'a> {
    pub first: Figure<'a>,
    pub second: Figure<'a>,
    origin: Vec2,
    swapped: bool,
}

/// The three cases that every query handles.
pub enum Case<'a> {
    Ellipses(&'a Ellipse, &'a Ellipse),
    Mixed(&'a Ellipse, Ring<'a>),
    Polygons(Ring<'a>, Ring<'a>),
}

impl<'a> Pair<'a> {
    pub fn new(a: &'a Shape, b: &'a Shape) -> Self {
        let origin = match (a.preferred_origin(), b.preferred_origin()) {
            (Some(p), Some(q)) => p.midpoint(q),
            (p, q) => p.or(q).unwrap_or(Vec2::ZERO),
        };
        let (a, b) = (a.figure(origin), b.figure(origin));
        let swapped = b < a;
        let (first, second) = if swapped { (b, a) } else { (a, b) };
        Self { first, second, origin, swapped }
    }

    pub fn case(&self) -> Case<'_> {
        match (&self.first, &self.second) {
            (Figure::Ellipse(a), Figure::Ellipse(b)) => Case::Ellipses(a, b),
            (Figure::Polygon(a), Figure::Polygon(b)) => Case::Polygons(a.ring(), b.ring()),
            // Ellipses sort first, so the second pattern never occurs.
            (Figure::Ellipse(a), Figure::Polygon(b)) | (Figure::Polygon(b), Figure::Ellipse(a)) => {
                Case::Mixed(a, b.ring())
            }
        }
    }

    /// The same pair with each figure moved. Its answers are in the moved coordinates.
    pub fn moved(&self, first_by: Vec2, second_by: Vec2) -> Pair<'static> {
        let (first, second) = (self.first.moved(first_by), self.second.moved(second_by));
        Pair { first, second, origin: Vec2::ZERO, swapped: false }
    }

    /// A point in the caller's coordinates. Adding the origin also clears any -0.
    pub fn point(&self, local: Vec2) -> Vec2 {
        local + self.origin
    }

    /// Turns a direction from first to second into one from `a` to `b`, and back.
    pub fn direction(&self, direction: Vec2) -> Vec2 {
        Vec2::ZERO + if self.swapped { -direction } else { direction }
    }

    /// Values for the first and second figure, as values for `a` and `b`.
    pub fn in_callers_order<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        if self.swapped { [second, first] } else { [first, second] }
    }
}
