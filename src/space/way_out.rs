//! Where something that lies in solids should go: by the shortest straight way that leaves it clear of
//! them all, and crosses no surface that it had not already crossed. A world's bodies and a space's
//! movers both go by this.

use std::f64::consts::TAU;

use crate::math::Vec2;

/// Directions tried all round, before the best is refined.
const RAYS: u32 = 64;
/// A way is better only if it is shorter by more than this share.
const GAIN: f64 = 1e-10;
/// Unless it is buried, it is wedged if no way is within so many of its own sizes.
const REACH: f64 = 2.0;

/// Something among solids. A place is a `length` along a unit `direction` from where it is.
pub trait Stuck {
    /// How far along the ray it is past all that it overlaps at that place, if it overlaps anything.
    fn past_overlaps(&mut self, direction: Vec2, length: f64) -> Option<f64>;

    /// Whether it may go to a place that is clear.
    fn crosses_nothing(&mut self, direction: Vec2, length: f64) -> bool;

    /// False only if no place farther on can be reached either.
    fn may_go_on(&mut self, _direction: Vec2, _length: f64) -> bool {
        true
    }
}

pub struct Overlaps<'a> {
    /// Into each solid, the deepest first.
    pub normals: &'a [Vec2],
    /// A little over the deepest overlap, which no way is shorter than.
    pub depth: f64,
    pub size: f64,
    pub is_buried: bool,
}

/// `None` if it is wedged.
pub fn shortest_way(stuck: &mut dyn Stuck, overlaps: Overlaps) -> Option<Vec2> {
    let Overlaps { normals, depth, size, is_buried } = overlaps;
    let mut search = Search { stuck, probes: 512 * RAYS };
    if let Some((direction, length)) = search.shortest(&[-*normals.first()?], depth) {
        return Some(direction * length);
    }
    // A corridor that just fits is found only along its sides.
    let along = normals.iter().take(8).flat_map(|&normal| [-normal, normal.perp(), -normal.perp()]);
    let round = (0..RAYS).map(|ray| Vec2::from_angle(TAU * f64::from(ray) / f64::from(RAYS)));
    let limit = if is_buried { f64::INFINITY } else { REACH * size };
    let (mut best, mut length) = search.shortest(&Vec::from_iter(along.chain(round)), limit)?;
    search.probes += 16 * RAYS;
    for halvings in 1..24 {
        let turn = best.perp() * (TAU / f64::from(RAYS << halvings));
        let sides = [(best + turn).direction(), (best - turn).direction()];
        (best, length) = search.shortest(&sides, length * (1.0 - GAIN)).unwrap_or((best, length));
    }
    Some(best * length)
}

struct Search<'a> {
    stuck: &'a mut dyn Stuck,
    /// It gives up when this runs out.
    probes: u32,
}

impl Search<'_> {
    /// The best of some ways, and its length. It goes on along whichever is shortest so far, so it
    /// never looks farther than the answer.
    fn shortest(&mut self, directions: &[Vec2], limit: f64) -> Option<(Vec2, f64)> {
        let mut rays = Vec::from_iter(directions.iter().map(|&direction| (direction, 0.0f64)));
        loop {
            self.probes = self.probes.checked_sub(1)?;
            let first = (0..rays.len()).min_by(|&i, &j| rays[i].1.total_cmp(&rays[j].1))?;
            let (direction, length) = Some(rays[first]).filter(|&(_, length)| length <= limit)?;
            match self.stuck.past_overlaps(direction, length) {
                Some(farther) if self.stuck.may_go_on(direction, farther) => {
                    rays[first].1 = farther
                }
                None if self.stuck.crosses_nothing(direction, length) => {
                    return Some((direction, length));
                }
                _ => _ = rays.remove(first),
            }
        }
    }
}
