//! An upright box against straight edges, which is most of what a game's moves ask. The separating
//! axis test answers it many times as fast as the general sweep does.

use crate::math::{Aabb, Segment, SweptBox, Vec2, clamp, max, min};
use crate::query::{Best, Impact};
use crate::shape::{Kind, Polygon, Shape};

/// The first touch of a box that is in no shape. `None` if it is not a question for this, because the
/// shape is round, or because rounding has left the box on an edge.
pub fn box_sweep(own: Aabb<2>, leg: Vec2, shape: &Shape) -> Option<Option<Impact>> {
    let sweep = Sweep { own, leg };
    let first = match shape.0 {
        Kind::Rect { angle: 0.0, .. } => {
            sweep.against_box(&shape.safe_aabb()).touch(&sweep, &shape.safe_aabb())
        }
        Kind::Line(start, end) => sweep.against_edge(Segment { start, end }),
        _ => sweep.against_polygon(shape.as_polygon()?),
    };
    first.is_none_or(|impact| impact.time > 0.0).then_some(first)
}

struct Sweep {
    own: Aabb<2>,
    leg: Vec2,
}

/// When the shadows overlap on every axis so far, and the axis on which they meet last.
struct Window {
    enter: f64,
    leave: f64,
    normal: Vec2,
}

impl Window {
    /// Adds an axis, along which the box must go from `near` to `far` to pass the other's shadow.
    #[inline(always)]
    fn narrow(&mut self, axis: Vec2, speed: f64, near: f64, far: f64) {
        let (enter, leave, normal) = match speed {
            0.0 if near <= 0.0 && 0.0 <= far => return,
            0.0 => (f64::INFINITY, f64::NEG_INFINITY, axis),
            _ if speed > 0.0 => (near / speed, far / speed, axis),
            _ => (far / speed, near / speed, -axis),
        };
        if enter > self.enter {
            (self.enter, self.normal) = (enter, normal);
        }
        self.leave = min(self.leave, leave);
    }

    /// The point is a corner of the box, brought within the other's own box.
    #[inline(always)]
    fn touch(self, sweep: &Sweep, other: &Aabb<2>) -> Option<Impact> {
        let Self { enter, leave, normal } = self;
        (max(0.0, enter) <= min(1.0, leave)).then(|| {
            let (time, normal) = (max(0.0, enter), normal + Vec2::ZERO);
            let own = sweep.own.moved(sweep.leg * time);
            let corner = |i| if normal[i] > 0.0 { own.max[i] } else { own.min[i] };
            Impact {
                time,
                normal,
                point: Vec2::from_fn(|i| clamp(corner(i), other.min[i], other.max[i])),
            }
        })
    }
}

impl Sweep {
    #[inline(always)]
    fn against_box(&self, other: &Aabb<2>) -> Window {
        let mut window =
            Window { enter: f64::NEG_INFINITY, leave: f64::INFINITY, normal: Vec2::ZERO };
        let (near, far) = (other.min - self.own.max, other.max - self.own.min);
        for i in 0..2 {
            window.narrow(Vec2::axis(i), self.leg[i], near[i], far[i]);
        }
        window
    }

    fn against_edge(&self, edge: Segment) -> Option<Impact> {
        let (mut window, along) = (self.against_box(&edge.aabb()), edge.along());
        if max(0.0, window.enter) > min(1.0, window.leave) || along.x() * along.y() == 0.0 {
            return window.touch(self, &edge.aabb());
        }
        let across = along.perp().direction();
        let behind =
            Vec2::from_fn(|i| if across[i] > 0.0 { self.own.min[i] } else { self.own.max[i] });
        let ahead =
            Vec2::from_fn(|i| if across[i] > 0.0 { self.own.max[i] } else { self.own.min[i] });
        let [near, far] = [ahead, behind].map(|corner| (edge.start - corner).dot(across));
        window.narrow(across, self.leg.dot(across), near, far);
        let impact = window.touch(self, &edge.aabb())?;
        // A face of the box meets the end of the edge that leads.
        let is_by_face = impact.normal.x() * impact.normal.y() == 0.0;
        let end = if along.dot(impact.normal) > 0.0 { edge.start } else { edge.end };
        Some(if is_by_face { Impact { point: end, ..impact } } else { impact })
    }

    fn against_polygon(&self, polygon: Polygon) -> Option<Impact> {
        let (swept, mut first) = (SweptBox::new(self.own, self.leg), Best::new());
        polygon.search(&|run| swept.meeting_time(run), 1.0, |run| {
            for impact in run.filter_map(|index| self.against_edge(polygon.edge(index))) {
                first.offer(impact.time, impact);
            }
            min(1.0, first.score)
        });
        first.value
    }
}
