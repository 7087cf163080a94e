//! Where a body that lies deep in obstacles should go. The nearest way may be blocked, as it is for a
//! ball on the floor when a crate is put over it.

use std::f64::consts::FRAC_1_SQRT_2;

use super::PieceIndex;
use crate::math::{Aabb, Ball, Parabola, Vec2, max, min};
use crate::world::collider::reaches_wall;
use crate::world::tuning::{HEAP_DEPTH, MOST_PROBES, SEARCH_WORK};

/// The shortest move, of those tried, that takes a ball out of some `wholes` and through nothing else.
pub fn way_out(
    index: &PieceIndex,
    wholes: &[u32],
    ball: Ball<2>,
    time: f64,
    walls: &Aabb<2>,
    work: &mut usize,
) -> Option<Vec2> {
    let (mut best, mut shortest) = (None, f64::INFINITY);
    let (nearest, _) = index[wholes[0]].gap(ball, time);
    let mut direction = -nearest;
    // Eighths of a turn from the nearest way, and then the axes, along which walls lie.
    for turn in 0..12 {
        if turn >= 8 {
            direction = Vec2::axis(turn % 2) * if turn < 10 { 1.0 } else { -1.0 };
        }
        let distance = distance_out(index, wholes, ball, direction, time, work);
        if distance < shortest
            && is_clear(index, wholes, ball, direction * distance, time, walls, work)
        {
            (best, shortest) = (Some(direction * distance), distance);
            if turn == 0 && wholes.len() == 1 {
                break;
            }
        }
        direction = (direction + direction.perp()) * FRAC_1_SQRT_2;
    }
    best
}

/// By sphere tracing, with strides that grow so that it gets along a plank.
fn distance_out(
    index: &PieceIndex,
    wholes: &[u32],
    ball: Ball<2>,
    direction: Vec2,
    time: f64,
    work: &mut usize,
) -> f64 {
    let mut distance = 0.0;
    for _ in 0..MOST_PROBES {
        let probe = Ball { center: ball.center + direction * distance, ..ball };
        let mut depth = 0.0;
        for &whole in wholes {
            *work += index[whole].form.work();
            depth = max(depth, -index[whole].gap(probe, time).1);
        }
        if depth <= 0.5 * HEAP_DEPTH * ball.radius {
            return distance;
        }
        distance += max(depth, 0.25 * distance);
    }
    f64::INFINITY
}

/// Whether a move presses a ball no further into anything, but for what it is buried in.
fn is_clear(
    index: &PieceIndex,
    wholes: &[u32],
    Ball { center, radius }: Ball<2>,
    by: Vec2,
    time: f64,
    walls: &Aabb<2>,
    work: &mut usize,
) -> bool {
    let near = index.near(Ball { center, radius: radius + by.length() }, time);
    let slack = 1.0 - 0.5 * HEAP_DEPTH;
    *work += SEARCH_WORK;
    let blocks = |place: u32| {
        let (piece, whole) = (&index[place], index.whole(place));
        let path = Parabola::straight(center - piece.velocity * time, by);
        let distance = index[if wholes.contains(&whole) { whole } else { place }]
            .surface(center, time)
            .distance;
        let reach = slack * min(distance, radius);
        distance > 0.0 && piece.first_touch(&piece.form, &path, [reach, 0.0], 1.0, work).is_some()
    };
    !reaches_wall(&Ball { center: center + by, radius: slack * radius }, walls)
        && !near.into_iter().any(blocks)
}
