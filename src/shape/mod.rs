//! Validated shapes, and the two kinds of figure that the queries work on.

mod figure;
mod outline;

pub(crate) use figure::Figure;
pub(crate) use outline::{Outline, Ring};

use bytemuck::TransparentWrapper;

use crate::error::{MAX_VERTICES, Result, Rule, check};
use crate::math::{Ball, Vec2};

/// A filled, closed shape whose numbers are all valid. Any size may be 0.
///
/// ```
/// use collision_lab::Shape;
///
/// assert!(Shape::circle(0.0, 0.0, 30.0).is_ok());
/// let error = Shape::circle(0.0, 0.0, -1.0).unwrap_err();
/// assert_eq!(error.to_string(), "r must not be negative, got -1.0");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Shape(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Point(Vec2),
    Circle(Ball<2>),
    Rect {
        corner: Vec2,
        size: Vec2,
        angle: f64,
    },
    Line(Vec2, Vec2),
    /// No vertex equals the next one round the ring.
    Polygon(Vec<Vec2>),
    Ellipse {
        center: Vec2,
        radii: Vec2,
        angle: f64,
    },
}

/// For numbers that have been checked.
impl Kind {
    pub fn point(x: f64, y: f64) -> Shape {
        Shape(Self::Point(Vec2::new(x, y)))
    }

    pub fn circle(x: f64, y: f64, radius: f64) -> Shape {
        Shape(Self::Circle(Ball { center: Vec2::new(x, y), radius }))
    }

    pub fn rect(x: f64, y: f64, w: f64, h: f64, angle: f64) -> Shape {
        Shape(Self::Rect { corner: Vec2::new(x, y), size: Vec2::new(w, h), angle })
    }

    pub fn line(x1: f64, y1: f64, x2: f64, y2: f64) -> Shape {
        Shape(Self::Line(Vec2::new(x1, y1), Vec2::new(x2, y2)))
    }
}

impl Shape {
    /// A single point.
    pub fn point(x: f64, y: f64) -> Result<Self> {
        check!(x, y;);
        Ok(Kind::point(x, y))
    }

    /// A disc about `x, y`.
    pub fn circle(x: f64, y: f64, r: f64) -> Result<Self> {
        check!(x, y; r);
        Ok(Kind::circle(x, y, r))
    }

    /// The rectangle from `x, y` to `x + w, y + h`. Negative sizes extend backwards.
    pub fn rect(x: f64, y: f64, w: f64, h: f64) -> Result<Self> {
        Self::rotated_rect(x, y, w, h, 0.0)
    }

    /// A [`rect`](Self::rect) turned about its centre by `angle` radians, from +x towards +y.
    pub fn rotated_rect(x: f64, y: f64, w: f64, h: f64, angle: f64) -> Result<Self> {
        check!(x, y, w, h, angle;);
        Ok(Kind::rect(x, y, w, h, angle))
    }

    /// A segment.
    pub fn line(x1: f64, y1: f64, x2: f64, y2: f64) -> Result<Self> {
        check!(x1, y1, x2, y2;);
        Ok(Kind::line(x1, y1, x2, y2))
    }

    /// A polygon: concave, flat or self-crossing (filled even-odd), and wound either way.
    pub fn polygon(points: &[[f64; 2]]) -> Result<Self> {
        Self::polygon_named("points", points)
    }

    pub(crate) fn polygon_named(name: &'static str, points: &[[f64; 2]]) -> Result<Self> {
        if !(1..=MAX_VERTICES).contains(&points.len()) {
            return Err(Rule::VertexLimit.broken_by(name, points.len() as f64));
        }
        let mut vertices = Vec2::wrap_slice(points).to_vec();
        if Ring::borrowed(points).is_none() {
            for (index, vertex) in vertices.iter_mut().enumerate() {
                vertex.validate(name).map_err(|error| error.at(index))?;
            }
        }
        Ok(Self(Kind::Polygon(outline::without_repeats(vertices))))
    }

    /// An ellipse about `x, y`, turned by `angle` radians from +x towards +y.
    pub fn ellipse(x: f64, y: f64, rx: f64, ry: f64, angle: f64) -> Result<Self> {
        check!(x, y, angle; rx, ry);
        Ok(Self(Kind::Ellipse { center: Vec2::new(x, y), radii: Vec2::new(rx, ry), angle }))
    }

    /// The corners of a rect or polygon, the ends of a segment, or the point, in order and
    /// without repeats in a row. Circles and ellipses have none.
    ///
    /// ```
    /// use collision_lab::{Shape, Vec2};
    ///
    /// let corners = Shape::rect(1.0, 1.0, 4.0, 2.0)?.vertices();
    /// assert_eq!(corners[2], Vec2::new(5.0, 3.0));
    /// # Ok::<(), collision_lab::Error>(())
    /// ```
    pub fn vertices(&self) -> Vec<Vec2> {
        match (&self.0, self.figure(Vec2::ZERO)) {
            (Kind::Circle(_) | Kind::Ellipse { .. }, _) | (_, Figure::Ellipse(_)) => Vec::new(),
            (_, Figure::Polygon(outline)) => outline.ring().0.to_vec(),
        }
    }

    /// Moved as a caller would move it, by adding to its coordinates.
    pub(crate) fn moved(&self, by: Vec2) -> Self {
        Self(match self.0 {
            Kind::Point(point) => Kind::Point(point + by),
            Kind::Circle(ball) => Kind::Circle(Ball { center: ball.center + by, ..ball }),
            Kind::Rect { corner, size, angle } => Kind::Rect { corner: corner + by, size, angle },
            Kind::Line(start, end) => Kind::Line(start + by, end + by),
            Kind::Polygon(ref vertices) => Kind::Polygon(Ring(vertices).moved(by)),
            Kind::Ellipse { center, radii, angle } => {
                Kind::Ellipse { center: center + by, radii, angle }
            }
        })
    }
}
