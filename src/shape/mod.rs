//! Validated shapes, and the two kinds of figure that the queries work on.

mod edge_index;
mod figure;
mod outline;
mod polygon;
mod transform;

pub(crate) use figure::{Figure, leeway};
pub(crate) use outline::Outline;
pub(crate) use polygon::{Polygon, PolygonBuf, Rings};
pub use transform::{Transform, transform};

use crate::error::{Result, check};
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
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Shape(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Kind {
    Point(Vec2),
    Circle(Ball<2>),
    Rect { corner: Vec2, size: Vec2, angle: f64 },
    Line(Vec2, Vec2),
    Polygon(PolygonBuf),
    Ellipse { center: Vec2, radii: Vec2, angle: f64 },
    Capsule(Vec2, Vec2, f64),
    // As a ring that goes there and back, which the even-odd rule leaves with no inside.
    Polyline(PolygonBuf),
}

impl Shape {
    /// A single point.
    pub fn point(x: f64, y: f64) -> Result<Self> {
        check!(x, y;);
        Ok(Self(Kind::Point(Vec2::new(x, y))))
    }

    /// A disc about `x, y`.
    pub fn circle(x: f64, y: f64, r: f64) -> Result<Self> {
        check!(x, y; r);
        Ok(Self(Kind::Circle(Ball { center: Vec2::new(x, y), radius: r })))
    }

    /// The rectangle from `x, y` to `x + w, y + h`. Negative sizes extend backwards.
    pub fn rect(x: f64, y: f64, w: f64, h: f64) -> Result<Self> {
        Self::rotated_rect(x, y, w, h, 0.0)
    }

    /// A [`rect`](Self::rect) turned about its centre by `angle` radians, from +x towards +y.
    pub fn rotated_rect(x: f64, y: f64, w: f64, h: f64, angle: f64) -> Result<Self> {
        check!(x, y, w, h, angle;);
        Ok(Self(Kind::Rect { corner: Vec2::new(x, y), size: Vec2::new(w, h), angle }))
    }

    /// A segment.
    pub fn line(x1: f64, y1: f64, x2: f64, y2: f64) -> Result<Self> {
        check!(x1, y1, x2, y2;);
        Ok(Self(Kind::Line(Vec2::new(x1, y1), Vec2::new(x2, y2))))
    }

    /// A polygon: concave, flat or self-crossing (filled even-odd), and wound either way.
    pub fn polygon(points: &[[f64; 2]]) -> Result<Self> {
        Self::from_rings(points.into())
    }

    /// A polygon of several rings. It is filled even-odd, so they give holes and islands.
    ///
    /// ```
    /// use collision_lab::{Shape, closest_points};
    ///
    /// let square = |low, high| [[low, low], [high, low], [high, high], [low, high]];
    /// let frame = Shape::polygon_with_rings(&[square(0.0, 30.0), square(10.0, 20.0)])?;
    /// assert_eq!(closest_points(&frame, &Shape::point(13.0, 15.0)?).distance, 3.0);
    /// # Ok::<(), collision_lab::Error>(())
    /// ```
    pub fn polygon_with_rings(rings: &[impl AsRef<[[f64; 2]]>]) -> Result<Self> {
        let rings: Vec<_> = rings.iter().map(AsRef::as_ref).collect();
        let lengths: Vec<_> = rings.iter().map(|ring| ring.len()).collect();
        Self::from_rings(Rings { points: &rings.concat(), lengths: &lengths })
    }

    pub(crate) fn from_rings(rings: Rings) -> Result<Self> {
        Ok(Self(Kind::Polygon(PolygonBuf::new("points", rings)?)))
    }

    /// An ellipse about `x, y`, turned by `angle` radians from +x towards +y.
    pub fn ellipse(x: f64, y: f64, rx: f64, ry: f64, angle: f64) -> Result<Self> {
        check!(x, y, angle; rx, ry);
        Ok(Self(Kind::Ellipse { center: Vec2::new(x, y), radii: Vec2::new(rx, ry), angle }))
    }

    /// All that is within `r` of a segment.
    pub fn capsule(x1: f64, y1: f64, x2: f64, y2: f64, r: f64) -> Result<Self> {
        check!(x1, y1, x2, y2; r);
        Ok(Self(Kind::Capsule(Vec2::new(x1, y1), Vec2::new(x2, y2), r)))
    }

    /// An open chain of segments. It has no inside, even if it ends where it began.
    pub fn polyline(points: &[[f64; 2]]) -> Result<Self> {
        Ok(Self(Kind::Polyline(PolygonBuf::there_and_back("points", points)?)))
    }

    /// The corners of a rect, polygon or polyline, the ends of a segment, or the point, in order and
    /// without repeats in a row, ring after ring. Circles, ellipses and capsules have none.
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
            (Kind::Circle(_) | Kind::Ellipse { .. } | Kind::Capsule(..), _)
            | (_, Figure::Ellipse(_)) => Vec::new(),
            (Kind::Polyline(buffer), _) => buffer.polygon().way_there().to_vec(),
            (_, Figure::Polygon(outline)) => outline.polygon().vertices.to_vec(),
        }
    }

    /// Its edges, if it was made from a list of points.
    pub(crate) fn as_polygon(&self) -> Option<Polygon<'_>> {
        match &self.0 {
            Kind::Polygon(buffer) | Kind::Polyline(buffer) => Some(buffer.polygon()),
            _ => None,
        }
    }

    /// How many points it was made from, if it was made from a list.
    pub(crate) fn list_length(&self) -> usize {
        match &self.0 {
            Kind::Polygon(buffer) => buffer.polygon().len(),
            Kind::Polyline(buffer) => buffer.polygon().way_there().len(),
            _ => 0,
        }
    }

    /// Whether it is only segments, with no inside.
    pub(crate) fn is_thin(&self) -> bool {
        match (&self.0, self.figure(Vec2::ZERO)) {
            (Kind::Polyline(_), _) => true,
            (_, Figure::Polygon(outline)) => {
                let polygon = outline.polygon();
                polygon.len() <= 2 && polygon.is_one_ring() && self.rounding() == 0.0
            }
            (_, Figure::Ellipse(_)) => false,
        }
    }

    /// Made quick to ask about again and again.
    pub(crate) fn indexed(mut self) -> Self {
        if let Kind::Polygon(buffer) | Kind::Polyline(buffer) = &mut self.0 {
            buffer.index();
        }
        self
    }

    /// Moved as a caller would move it, by adding to its coordinates.
    pub(crate) fn moved(&self, by: Vec2) -> Self {
        Self(match self.0 {
            Kind::Point(point) => Kind::Point(point + by),
            Kind::Circle(ball) => Kind::Circle(Ball { center: ball.center + by, ..ball }),
            Kind::Rect { corner, size, angle } => Kind::Rect { corner: corner + by, size, angle },
            Kind::Line(start, end) => Kind::Line(start + by, end + by),
            Kind::Polygon(ref buffer) => Kind::Polygon(buffer.polygon().moved(by)),
            Kind::Polyline(ref buffer) => Kind::Polyline(buffer.polygon().moved(by)),
            Kind::Capsule(start, end, radius) => Kind::Capsule(start + by, end + by, radius),
            Kind::Ellipse { center, radii, angle } => {
                Kind::Ellipse { center: center + by, radii, angle }
            }
        })
    }
}
