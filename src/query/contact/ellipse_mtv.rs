//! The nearest move that frees an ellipse from a polygon.
//!
//! Touching the polygon, the centre runs along a rail beside each edge and round a copy of the
//! ellipse at each vertex. The nearest free place is where one of those curves comes nearest,
//! or where two cross. Every such place is tried, lifted clear by a hair.

use super::Mtv;
use crate::exact::ellipse_touches_segment;
use crate::math::{Ellipse, Segment, Vec2};
use crate::query::Best;

/// The minimum translation vector of the ellipse under `reach`, given every edge that near it, and a
/// test of whether a place for its centre is inside the polygon.
pub fn nearest(
    ellipse: &Ellipse,
    edges: &[Segment],
    is_inside: &dyn Fn(Vec2) -> bool,
    reach: f64,
    clearance: f64,
) -> Option<Mtv> {
    let stretched = edges.iter().map(|edge| edge.map(|end| ellipse.stretch(end - ellipse.center)));
    let mut search = Search {
        is_inside,
        ellipse,
        edges,
        stretched: stretched.collect(),
        // The clearance is far above the rounding, and the stretch magnifies both alike.
        plainly_within: ellipse.major - clearance * ellipse.major / ellipse.minor,
        best: Best::below(reach),
    };
    let grown =
        Ellipse { major: ellipse.major + clearance, minor: ellipse.minor + clearance, ..*ellipse };
    // Rails and vertices are measured from the centre, so a point on one is a move.
    let mut rails = Vec::new();
    let mut vertices = Vec::new();
    for edge in edges {
        let edge = edge.map(|end| end - ellipse.center);
        let across = edge.along().perp().direction();
        for normal in [across, -across] {
            let rail = edge.map(|end| end + ellipse.support(normal) + normal * clearance);
            if rail.distance(Vec2::ZERO) < reach + clearance {
                rails.push((rail, normal));
                search.try_square_on(edge.start, normal, clearance);
            }
        }
        vertices.push(edge.start);
        for normal in [ellipse.nearest_normal(-edge.start), ellipse.far_side_normal(-edge.start)] {
            search.try_square_on(edge.start, normal, clearance);
        }
    }
    for (index, (rail, normal)) in rails.iter().enumerate() {
        let mut try_fraction = |fraction: f64| {
            if (0.0..=1.0).contains(&fraction) {
                let offset = rail.at(fraction);
                search.try_corner(offset, offset - ellipse.support(*normal));
            }
        };
        for (other, _) in &rails[..index] {
            try_fraction(rail.crossing_fraction(other));
        }
        for &vertex in &vertices {
            rail_crossings(rail, vertex, &grown).into_iter().for_each(&mut try_fraction);
        }
    }
    for (index, &vertex) in vertices.iter().enumerate() {
        for &other in &vertices[..index] {
            for offset in copy_crossings(vertex, other, &grown).into_iter().flatten() {
                search.try_corner(offset, vertex);
            }
        }
    }
    search.best.value
}

struct Search<'a> {
    is_inside: &'a dyn Fn(Vec2) -> bool,
    ellipse: &'a Ellipse,
    edges: &'a [Segment],
    /// The edges from the centre, where the ellipse is a circle. Those that block moves work forwards.
    stretched: Vec<Segment>,
    plainly_within: f64,
    best: Best<Mtv>,
}

impl Search<'_> {
    /// The move straight along `normal` that takes the ellipse just past `point`.
    fn try_square_on(&mut self, point: Vec2, normal: Vec2, clearance: f64) {
        let depth = point.dot(normal) + self.ellipse.reach(normal);
        if depth > -clearance {
            let touch = self.ellipse.center + normal * depth - self.ellipse.support(normal);
            self.try_mtv(Mtv { depth, normal, touch }, normal * (depth + clearance));
        }
    }

    fn try_corner(&mut self, offset: Vec2, touch: Vec2) {
        if offset.length_squared() < self.best.score * self.best.score
            && !self.is_plainly_blocked(offset)
        {
            let touch = self.ellipse.center + touch;
            self.try_mtv(Mtv { depth: offset.length(), normal: offset.direction(), touch }, offset);
        }
    }

    /// Nearly every corner is, and mostly by an edge that blocked one shortly before.
    fn is_plainly_blocked(&mut self, offset: Vec2) -> bool {
        let (center, radius) = (self.ellipse.stretch(offset), self.plainly_within);
        let blocks = |edge: &Segment| {
            (edge.nearest(center) - center).length_squared() < radius * radius.abs()
        };
        let Some(blocker) = self.stretched.iter().position(blocks) else { return false };
        self.stretched.swap(blocker, blocker / 4);
        true
    }

    fn try_mtv(&mut self, mtv: Mtv, lifted: Vec2) {
        let moved = Ellipse { center: self.ellipse.center + lifted, ..*self.ellipse };
        let around = moved.loose_aabb();
        let blocks =
            |edge: &Segment| around.touches(&edge.aabb()) && ellipse_touches_segment(&moved, edge);
        if mtv.depth < self.best.score
            && !self.edges.iter().any(blocks)
            && !(self.is_inside)(moved.center)
        {
            self.best.offer(mtv.depth, mtv);
        }
    }
}

/// How far along a rail's line it crosses the copy of the ellipse at `vertex`; NaN if nowhere.
fn rail_crossings(rail: &Segment, vertex: Vec2, ellipse: &Ellipse) -> [f64; 2] {
    let line = rail.map(|end| ellipse.stretch(end - vertex));
    let (length, heading) = (line.along().length(), line.along().direction());
    let miss = heading.cross(line.start);
    let half_chord = ((ellipse.major - miss) * (ellipse.major + miss)).sqrt();
    [-half_chord, half_chord].map(|side| (side - heading.dot(line.start)) / length)
}

/// Where the copies of the ellipse at two vertices cross.
fn copy_crossings(p: Vec2, q: Vec2, ellipse: &Ellipse) -> Option<[Vec2; 2]> {
    let half = ellipse.stretch(q - p) * 0.5;
    let squared_height = (ellipse.major - half.length()) * (ellipse.major + half.length());
    let across = half.perp().unit().filter(|_| squared_height >= 0.0)?;
    let aside = ellipse.unstretch(across * squared_height.sqrt());
    Some([p.midpoint(q) + aside, p.midpoint(q) - aside])
}
