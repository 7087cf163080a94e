//! An obstacle as a step sees it: a whole, and for a solid polygon each of its edges too.

use super::form::{Form, Surface};
use super::model::Obstacle;
use crate::error::MIN_MAGNITUDE;
use crate::math::{Aabb, Ball, Parabola, Vec2, max, min};
use crate::shape::Figure;
use crate::world::body::ObstacleId;
use crate::world::tuning::{LINGER, SKIN};

#[derive(Clone, Debug)]
pub struct Piece {
    /// As of the start of the step.
    pub form: Form,
    pub velocity: Vec2,
    /// Around it throughout the step, with its [`margin`].
    pub aabb: Aabb<2>,
    /// No body comes nearer than this, so that rounding never puts one on the wrong side.
    pub skin: f64,
    pub obstacle: ObstacleId,
    /// 0 for the whole, and from 1 on for its edges, which follow it in the index.
    pub part: u32,
    /// That of the whole.
    pub size: f64,
    pub restitution: Option<f64>,
    pub is_sensor: bool,
    /// The whole has no inside.
    pub is_thin: bool,
}

/// How far a piece's bounds reach beyond it. A path that ends within half of this has touched a
/// sensor, so one may lie along a wall.
pub fn margin(skin: f64) -> f64 {
    16.0 * skin
}

impl Piece {
    /// For a step of `dt`.
    pub fn all_of(id: ObstacleId, obstacle: &Obstacle, dt: f64) -> Vec<Self> {
        let Obstacle { ref shape, velocity, sensor, restitution } = *obstacle;
        let (aabb, is_thin) = (shape.safe_aabb(), shape.is_thin());
        let skin = SKIN * (aabb.magnitude() + velocity.span() * dt + MIN_MAGNITUDE);
        let piece = |form: Form, part| Self {
            aabb: form.aabb().union(form.aabb().moved(velocity * dt)).padded(margin(skin)),
            form,
            velocity,
            skin,
            obstacle: id,
            part,
            size: aabb.size().length(),
            restitution,
            is_sensor: sensor,
            is_thin,
        };
        let mut pieces = Vec::new();
        let whole = match shape.figure(Vec2::ZERO) {
            Figure::Ellipse(round) if round.is_circle() => Form::Disc(round.bounding_ball()),
            Figure::Ellipse(ellipse) => Form::Ellipse(ellipse),
            Figure::Polygon(outline) => match outline.polygon() {
                flat if flat.len() <= 2 && flat.is_one_ring() => {
                    Form::capsule(flat.edge(0), shape.rounding())
                }
                polygon => {
                    // A polyline's way back has the same edges again.
                    let count = if is_thin { polygon.len() / 2 } else { polygon.len() };
                    let edges = polygon.edges().take(count).zip(1..).filter(|_| !sensor);
                    pieces.extend(edges.map(|(edge, part)| piece(Form::edge(edge), part)));
                    let mut buffer = polygon.moved(Vec2::ZERO);
                    buffer.index();
                    Form::Polygon(buffer)
                }
            },
        };
        pieces.insert(0, piece(whole, 0));
        pieces
    }

    #[inline(always)]
    pub fn moves(&self) -> bool {
        self.velocity != Vec2::ZERO
    }

    /// At `time` into the step.
    pub fn surface(&self, point: Vec2, time: f64) -> Surface {
        self.form.surface(point - self.velocity * time)
    }

    pub fn margin(&self) -> f64 {
        margin(self.skin)
    }

    /// How near the centre of a body may come.
    #[inline(always)]
    pub fn reach(&self, radius: f64) -> f64 {
        max(radius, self.skin)
    }

    /// A length by which to judge a body beside it, even a point.
    pub fn scale(&self, radius: f64) -> f64 {
        radius + LINGER * self.size
    }

    /// The normal, and the gap to a ball. An overlap that may be only rounding is none.
    pub fn gap(&self, ball: Ball<2>, time: f64) -> (Vec2, f64) {
        let Surface { normal, distance } = self.surface(ball.center, time);
        let gap = distance - self.reach(ball.radius);
        (normal, if gap >= -self.skin { max(0.0, gap) } else { gap })
    }

    /// A path from `time`, as the piece's form sees it.
    pub fn relative(&self, path: &Parabola<2>, time: f64) -> Parabola<2> {
        path.relative_to(&Parabola::straight(self.velocity * time, self.velocity))
    }

    /// How long a body on a [relative](Self::relative) path takes to touch `form`, which is the piece's
    /// own or one of its edges. `far` bounds the coordinates that the path was worked out from.
    pub fn first_touch(
        &self,
        form: &Form,
        path: &Parabola<2>,
        [radius, far]: [f64; 2],
        duration: f64,
        work: &mut usize,
    ) -> Option<f64> {
        let (speed, pull) = (path.velocity.span(), path.acceleration.span());
        // One that is thrown high comes back with the rounding of that height.
        let height = if pull > 0.0 { speed * min(duration, speed / pull) } else { 0.0 };
        let skin = self.skin + SKIN * (far + height);
        let least_gap = 4.0 * f64::EPSILON * (skin / SKIN + radius);
        let least_speed = 4.0 * f64::EPSILON * (speed + 2.0 * self.velocity.span());
        form.first_touch(path, max(radius, skin), [least_gap, least_speed], duration, work)
    }
}
