use std::cmp::Ordering;

use super::edge_pairs::EdgePairs;
use super::ellipse_sum::EllipseSum;
use super::pair::{Case, Pair};
use super::{Best, Contact, contact};
use crate::error::Result;
use crate::exact::{orientation, side_of_ray};
use crate::math::{Aabb, Ellipse, Segment, SweptBox, Vec2, clamp, max, min, ray_enters_ball};
use crate::shape::{Polygon, Shape};

/// Times closer than this share of themselves are one moment.
const SAME_TIME: f64 = 1e-11;
/// An overlap of this share of the shapes' size, between shapes known to be apart, is rounding.
const ROUNDING: f64 = 1e-14;

/// The first touch of a moving shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The share of the motion done by then, from 0 to 1. It is 0 exactly when they start out overlapping.
    pub time: f64,
    /// Where they touch.
    pub point: Vec2,
    /// A unit vector from the moving shape to the other.
    pub normal: Vec2,
}

/// The first touch as `a` moves by `motion`, or `None` if it never touches `b`.
///
/// ```
/// use collision_lab::{Shape, Vec2, sweep};
///
/// let (ball, wall) = (Shape::circle(0.0, 0.0, 5.0)?, Shape::line(30.0, -9.0, 30.0, 9.0)?);
/// let impact = sweep(&ball, [100.0, 0.0], &wall)?.expect("the wall is in the way");
/// assert_eq!((impact.time, impact.normal), (0.25, Vec2::new(1.0, 0.0)));
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn sweep(a: &Shape, motion: impl Into<Vec2>, b: &Shape) -> Result<Option<Impact>> {
    let mut motion = motion.into();
    motion.validate("motion")?;
    let may_meet = SweptBox::new(a.safe_aabb(), motion).meeting_time(&b.safe_aabb()) <= 1.0;
    Ok(may_meet.then(|| first_impact(a, motion, b)).flatten())
}

/// [`sweep`] for a caller that has checked the motion and the boxes.
pub(crate) fn first_impact(a: &Shape, motion: Vec2, b: &Shape) -> Option<Impact> {
    let at = |time| move |Contact { point, normal, .. }| Impact { time, point, normal };
    let pair = Pair::new(a, b);
    if pair.overlaps() {
        return contact(a, b).map(at(0.0));
    }
    // Rounding can put a touch just past the end, where `overlaps` would still see it.
    let at_the_end = || {
        let is_near = a
            .safe_aabb()
            .moved(motion)
            .padded(ROUNDING * (a.safe_aabb().magnitude() + motion.span()))
            .touches(&b.safe_aabb());
        is_near.then(|| contact(&a.moved(motion), b))?
    };
    pair.impact(motion).or_else(|| at_the_end().map(at(1.0)))
}

/// When the boundaries first meet, even if a polygon starts out holding the other shape.
pub(crate) fn first_meeting(a: &Shape, motion: Vec2, b: &Shape) -> Option<Impact> {
    Pair::new(a, b).impact(motion)
}

impl Pair<'_> {
    /// The first touch as `a` moves by `motion`, as the caller sees it.
    fn impact(&self, motion: Vec2) -> Option<Impact> {
        let impact = self.first_touch(self.direction(motion))?;
        // If the first figure is `b`, the search saw `a` at rest.
        let [_, carried] = self.in_callers_order([motion * impact.time, Vec2::ZERO]);
        Some(Impact {
            time: max(impact.time, f64::MIN_POSITIVE),
            point: self.point(impact.point + carried),
            normal: self.direction(impact.normal),
        })
    }

    /// The first touch as the first figure moves by `motion`. They start apart.
    pub fn first_touch(&self, motion: Vec2) -> Option<Impact> {
        let heading = motion.unit()?;
        let impact = match self.case() {
            _ if self.rounded().is_some() => self.rounded()?.first_touch(motion),
            Case::Ellipses(a, b) => ellipse_meets_ellipse(a, motion, heading, b),
            Case::Mixed(a, b) => ellipse_meets_polygon(a, motion, b),
            Case::Polygons(a, b) if a.len() == 1 => ray_meets_polygon(a.vertices[0], motion, b),
            Case::Polygons(a, b) if b.len() == 1 => {
                let point = b.vertices[0];
                let hit = ray_meets_polygon(point, -motion, a);
                hit.map(|hit| Impact { point, normal: -hit.normal, ..hit })
            }
            Case::Polygons(a, b) => polygon_meets_polygon(a, motion, b),
        };
        impact.filter(|impact| impact.time <= 1.0)
    }
}

fn ellipse_meets_ellipse(a: &Ellipse, motion: Vec2, heading: Vec2, b: &Ellipse) -> Option<Impact> {
    let sum = EllipseSum(a, b);
    let apart = sum.between_centers();
    let (time, normal) = if a.is_circle() && b.is_circle() {
        let time = ray_enters_ball(-apart, motion, sum.size())?;
        (time, (apart - motion * time).unit().unwrap_or(heading))
    } else {
        if heading.cross(apart).abs() > sum.reach(heading.perp()) {
            return None;
        }
        let normal = sum.meeting_normal(heading);
        // Measuring along the normal forgives an error in it, except in a graze.
        let distance = if normal.dot(heading) > 1e-6 {
            -sum.depth(normal) / normal.dot(heading)
        } else {
            (apart - a.support(normal) - b.support(normal)).dot(heading)
        };
        if distance < 0.0 && sum.depth(normal) > ROUNDING * sum.size() {
            return None;
        }
        (max(0.0, distance / motion.length()), normal)
    };
    Some(Impact { time, point: b.center - b.support(normal), normal })
}

fn ellipse_meets_polygon(ellipse: &Ellipse, motion: Vec2, polygon: Polygon) -> Option<Impact> {
    let (mut best, swept) = (Best::new(), SweptBox::new(ellipse.loose_aabb(), motion));
    polygon.search(&|run| swept.meeting_time(run), 1.0, |run| {
        for edge in run.map(|index| polygon.edge(index)) {
            if swept.meeting_time(&edge.aabb()) <= min(1.0, best.score) {
                ellipse_meets_edge(ellipse, motion, edge, &mut best);
            }
        }
        min(1.0, best.score)
    });
    best.value
}

/// Offers the touches with an edge's side and with its first vertex.
pub(super) fn ellipse_meets_edge(
    ellipse: &Ellipse,
    motion: Vec2,
    edge: Segment,
    best: &mut Best<Impact>,
) {
    let offset = edge.start - ellipse.center;
    if let Some(across) = edge.along().perp().unit() {
        let normal = if across.dot(motion) < 0.0 { -across } else { across };
        let gap = offset.dot(normal) - ellipse.reach(normal);
        let time = max(0.0, gap / normal.dot(motion));
        let touch = ellipse.support(normal) + motion * time - offset;
        let fraction = touch.dot(edge.along()) / edge.along().length_squared();
        let ahead = normal.dot(motion) > 0.0
            && offset.dot(normal) > 0.0
            && gap >= -ROUNDING * (offset.span() + ellipse.major);
        if ahead && (0.0..=1.0).contains(&fraction) {
            best.offer(time, Impact { time, point: edge.at(fraction), normal });
        }
    }
    let [start, velocity] = [offset, -motion].map(|v| ellipse.stretch(v));
    if let Some(time) = ray_enters_ball(start, velocity, ellipse.major) {
        let normal = ellipse.normal_at(offset - motion * time);
        best.offer(time, Impact { time, point: edge.start, normal });
    }
}

fn ray_meets_polygon(start: Vec2, motion: Vec2, polygon: Polygon) -> Option<Impact> {
    let (mut best, swept) = (Best::new(), SweptBox::new(Aabb::around([start]), motion));
    polygon.search(&|run| swept.meeting_time(run), 1.0, |run| {
        for edge in run.map(|index| polygon.edge(index)) {
            if swept.meeting_time(&edge.aabb()) <= min(1.0, best.score)
                && let Some((time, facing)) = ray_meets_edge(start, motion, edge)
            {
                // At a corner, an edge that it runs along yields to one that it faces.
                best.offer(
                    if facing.is_some() { time } else { time * (1.0 + SAME_TIME) },
                    (time, facing),
                );
            }
        }
        min(1.0, best.score)
    });
    let (time, facing) = best.value?;
    Some(Impact {
        time,
        point: start + motion * time,
        normal: facing.unwrap_or_else(|| motion.direction()),
    })
}

/// Polygons first touch where a vertex of one runs into an edge of the other.
fn polygon_meets_polygon(a: Polygon, motion: Vec2, b: Polygon) -> Option<Impact> {
    let mut best = Best::new();
    let mut try_pair = |i: usize, j: usize| {
        if pass_by(a.edge(i), motion, b.edge(j)) {
            return (best.score, best.value);
        }
        for (polygon, first, edge, sign) in [(a, i, b.edge(j), 1.0), (b, j, a.edge(i), -1.0)] {
            for vertex in [first, polygon.next(first)] {
                let start = polygon.vertices[vertex];
                let Some((time, facing)) = ray_meets_edge(start, motion * sign, edge) else {
                    continue;
                };
                // Corner to corner, several edges tie. Prefer one that keeps the polygons apart.
                let separates = facing.is_some_and(|facing| polygon.peaks_at(vertex, facing));
                let score = if separates { time } else { time * (1.0 + SAME_TIME) };
                let point = if sign > 0.0 { start + motion * time } else { start };
                let normal = facing.map_or(motion.direction(), |facing| facing * sign);
                best.offer(score, (i, j, Impact { time, point, normal }));
            }
        }
        (best.score, best.value)
    };
    let mut found = None;
    EdgePairs::new(a, b).search(&|p, q| p.meeting_time(motion, q), 1.0, &mut |i, j| {
        let score;
        (score, found) = try_pair(i, j);
        // Skips boxes that could only tie, of which there may be n².
        min(1.0, score * (1.0 - SAME_TIME))
    });
    // The ties that decide the normal are next door.
    let (i, j, _) = found?;
    for i in [a.previous(i), i, a.next(i)] {
        for j in [b.previous(j), j, b.next(j)] {
            (_, found) = try_pair(i, j);
        }
    }
    found.map(|(_, _, impact)| impact)
}

/// Whether one edge plainly stays to one side of another as it moves.
fn pass_by(moving: Segment, motion: Vec2, other: Segment) -> bool {
    let ends = [moving.end, other.start, other.end].map(|end| end - moving.start);
    let [own, from, to] = ends.map(|end| motion.cross(end));
    let rounding = ROUNDING * motion.span() * (ends[0].span() + ends[1].span() + ends[2].span());
    min(from, to) - max(0.0, own) > rounding || min(0.0, own) - max(from, to) > rounding
}

/// When a point that starts off the edge reaches it, and the edge's normal on the far side,
/// unless the point runs along it. Whether it does is decided exactly, so that nothing
/// slips between two edges.
fn ray_meets_edge(start: Vec2, motion: Vec2, edge: Segment) -> Option<(f64, Option<Vec2>)> {
    let [from, to] = [edge.start, edge.end].map(|end| side_of_ray(start, motion, end));
    let [t0, t1] =
        [edge.start, edge.end].map(|end| (end - start).dot(motion) / motion.length_squared());
    let (nearest, farthest) = (min(t0, t1), max(t0, t1));
    match to.cmp(&from) {
        Ordering::Equal => (to.is_eq() && nearest > 0.0).then_some((nearest, None)),
        leftwards if leftwards == orientation(edge.start, edge.end, start) => {
            let time = (edge.start - start).cross(edge.along()) / motion.cross(edge.along());
            let normal = edge.along().perp().direction() * -f64::from(leftwards as i8);
            Some((max(0.0, clamp(time, nearest, farthest)), Some(normal)))
        }
        _ => None,
    }
}
