//! Shapes as canvas paths.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use web_sys::CanvasRenderingContext2d;

use super::as_context;
use crate::bindings::given::Given;
use crate::bindings::refusal::Result;
use crate::shape::{Figure, Kind, Polygon};
use crate::{Shape, Vec2};

/// Adds outlines to a path. Each is a subpath of its own, so no line joins it to the last.
pub struct Outliner {
    pub path: CanvasRenderingContext2d,
    /// A point goes to `offset + scale * point`. A canvas would work that out in only 32 bits.
    pub scale: f64,
    pub offset: Vec2,
}

impl Outliner {
    pub fn new(path: Given) -> Result<Self> {
        let expected = "a Path2D or a canvas 2D context";
        let path = as_context(&path, &["moveTo", "lineTo", "closePath"], expected)?;
        Ok(Self { path, scale: 1.0, offset: Vec2::ZERO })
    }

    pub fn place(&self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }

    /// Through points that are already placed.
    pub fn polyline(&self, points: impl IntoIterator<Item = Vec2>) {
        let mut points = points.into_iter();
        if let Some(first) = points.next() {
            self.path.move_to(first.x(), first.y());
        }
        points.for_each(|point| self.path.line_to(point.x(), point.y()));
    }

    /// With a centre that is already placed.
    pub fn circle(&self, center: Vec2, radius: f64) -> Result<()> {
        self.path.move_to(center.x() + radius, center.y());
        self.path.arc(center.x(), center.y(), radius, 0.0, TAU)?;
        self.path.close_path();
        Ok(())
    }

    pub fn shape(&self, shape: &Shape) -> Result<()> {
        match shape.0 {
            Kind::Circle(ball) => self.circle(self.place(ball.center), ball.radius * self.scale)?,
            Kind::Ellipse { center, radii, angle } => {
                let (center, radii) = (self.place(center), radii * self.scale);
                self.polyline([center + Vec2::from_angle(angle) * radii.x()]);
                self.path.ellipse(center.x(), center.y(), radii.x(), radii.y(), angle, 0.0, TAU)?;
                self.path.close_path();
            }
            Kind::Capsule(start, end, radius) if radius > 0.0 => {
                let (across, radius) = ((start - end).perp().direction(), radius * self.scale);
                let angle = across.y().atan2(across.x());
                self.polyline([self.place(end) + across * radius]);
                for (center, from) in [(self.place(end), angle), (self.place(start), angle + PI)] {
                    self.path.arc(center.x(), center.y(), radius, from, from + PI)?;
                }
                self.path.close_path();
            }
            // There and back, so that filling it fills nothing.
            Kind::Polyline(ref buffer) => {
                let vertices = buffer.polygon().vertices;
                self.polyline(vertices.iter().chain(&vertices[..1]).map(|&at| self.place(at)));
            }
            _ => match shape.figure(Vec2::ZERO) {
                Figure::Polygon(outline) => self.polygon(outline.polygon()),
                Figure::Ellipse(_) => unreachable!("only circles and ellipses are round"),
            },
        }
        Ok(())
    }

    /// Holes are wound against the rings around them, so they stay empty under either fill rule.
    fn polygon(&self, polygon: Polygon) {
        let mut first_side = None;
        for ring in polygon.rings() {
            let side = !polygon.is_one_ring() && is_filled_on_left(polygon, ring.clone());
            let corners = polygon.vertices[ring.clone()].iter().map(|&corner| self.place(corner));
            if ring.len() == 1 {
                self.polyline(corners.clone().chain(corners));
            } else if side == *first_side.get_or_insert(side) {
                self.polyline(corners);
            } else {
                self.polyline(corners.rev());
            }
            if ring.len() > 2 {
                self.path.close_path();
            }
        }
    }
}

/// Looks just beside the middle of the ring's longest edge.
fn is_filled_on_left(polygon: Polygon, ring: Range<usize>) -> bool {
    const BESIDE: f64 = 1e-7;
    let length = |index: &usize| (polygon.edge(*index).end - polygon.vertices[*index]).length();
    ring.max_by(|i, j| length(i).total_cmp(&length(j))).is_some_and(|index| {
        let edge = polygon.edge(index);
        polygon.encloses(edge.start.midpoint(edge.end) + (edge.end - edge.start).perp() * BESIDE)
    })
}
