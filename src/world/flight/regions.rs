//! Each body is given a region: a ball that it will not leave unannounced. Regions are roomy
//! enough for most rebounds.

use super::mover::{Mover, State};
use super::walls;
use crate::math::{Aabb, Ball, Parabola, Vector, greater, lesser, sort_by};

/// Every free body gets room for this much of the typical travel, in case it is hit.
const LEAST_ROOM: f64 = 1.2;
/// A body far faster than the rest gets room for this much of their travel and radius at a time.
const MOST_ROOM: f64 = 8.0;
/// Bodies looked at to learn what is typical. Among no more, all may as well be neighbours.
const SAMPLE: usize = 31;
/// A region is larger than its path needs by this share of its size and distance from the
/// origin, to cover rounding.
const ROUNDING: f64 = 1e-14;

/// How far from its start a body may stray within its region.
#[derive(Clone, Copy)]
pub struct Room {
    pub least: f64,
    pub most: f64,
}

impl Room {
    /// `measure` gives the travel and the radius of one of `count` bodies.
    #[inline(never)]
    pub fn typical(count: usize, measure: &dyn Fn(usize) -> [f64; 2]) -> Self {
        let mut sample: Vec<_> =
            (0..count).step_by(count.div_ceil(SAMPLE).max(1)).map(measure).collect();
        let mut median = |before| {
            sort_by(&mut sample, before);
            sample.get(sample.len() / 2).copied().unwrap_or_default()
        };
        let (travel, radius) = (median(|a, b| a[0] < b[0])[0], median(|a, b| a[1] < b[1])[1]);
        let most = MOST_ROOM * (travel + radius);
        Self {
            least: LEAST_ROOM * travel,
            most: if most > 0.0 && count > SAMPLE { most } else { f64::INFINITY },
        }
    }

    /// A region for a body that is on `path` and will go no farther than `travel`.
    #[inline(always)]
    pub fn region<const D: usize>(
        self,
        mover: &Mover<D>,
        path: &Parabola<D>,
        travel: f64,
    ) -> Ball<D> {
        let least = if mover.state == State::Free { self.least } else { 0.0 };
        let radius = mover.radius + greater(least, lesser(travel, self.most));
        Ball {
            center: path.position,
            radius: radius * (1.0 + ROUNDING) + ROUNDING * path.position.span(),
        }
    }
}

/// The regions at the start of a slice.
pub struct Regions<const D: usize> {
    pub balls: Vec<Ball<D>>,
    pub room: Room,
    /// Bodies that may outrun their region or meet a wall.
    pub watched: Vec<u32>,
    span: f64,
    walls: Aabb<D>,
}

impl<const D: usize> Regions<D> {
    #[inline(never)]
    pub fn new(count: usize, room: Room, span: f64, bounds: Option<&Aabb<D>>) -> Self {
        let walls = *bounds.unwrap_or(&Aabb { min: Aabb::EMPTY.max, max: Aabb::EMPTY.min });
        Self { balls: Vec::with_capacity(count), room, watched: Vec::new(), span, walls }
    }

    #[inline(never)]
    pub fn around(movers: &[Mover<D>], span: f64, bounds: Option<&Aabb<D>>) -> Self {
        let room = Room::typical(movers.len(), &|i| movers[i].extent(span));
        let mut regions = Self::new(movers.len(), room, span, bounds);
        regions.add(movers);
        regions
    }

    #[inline(never)]
    pub fn add(&mut self, movers: &[Mover<D>]) {
        let Self { room, span, walls, .. } = *self;
        let indices = self.balls.len() as u32..;
        self.balls.extend(movers.iter().zip(indices).map(|(mover, index)| {
            let travel = mover.path.travel(span);
            let region = room.region(mover, &mover.path, travel);
            if mover.state == State::Absorbed {
                // Out of everyone's way, and each other's.
                return Ball { center: Vector([1e110 * f64::from(index + 1); D]), radius: 0.0 };
            }
            if (travel > room.most) | walls::reaches(&region, &walls) {
                self.watched.push(index);
            }
            region
        }));
    }
}
