//! Questions to a space. Each has the answer that asking about every shape in turn would give.

use super::bounds::Bounds;
use super::tree::{Gap, Search, Time};
use super::{Entry, Layers, ShapeId, Space, in_order};
use crate::error::{MAX_PAIRS, Result, Rule};
use crate::math::{SweptBox, Vec2};
use crate::query::{ClosestPoints, Impact, closest_points, first_impact, overlaps};
use crate::shape::{Kind, Shape};

/// The shape that a question is about.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Probe<'a> {
    /// Any shape. It looks for every layer unless a mask is given.
    Shape(&'a Shape),
    /// One of the space's own. It never finds itself, and uses its own mask unless one is given.
    Id(ShapeId),
}

impl<'a> From<&'a Shape> for Probe<'a> {
    fn from(shape: &'a Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<ShapeId> for Probe<'_> {
    fn from(id: ShapeId) -> Self {
        Self::Id(id)
    }
}

/// The shape of a space that is nearest to another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Nearest {
    /// Of those equally near, the lowest.
    pub id: ShapeId,
    /// 0 exactly when they overlap.
    pub distance: f64,
    /// The point of the shape that was asked about.
    pub a: Vec2,
    /// The point of the shape that was found.
    pub b: Vec2,
}

/// Where a ray or a moving shape meets a shape of a space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// Of those met at once, the lowest.
    pub id: ShapeId,
    /// The share of the motion done by then, from 0 to 1.
    pub time: f64,
    /// Where they touch.
    pub point: Vec2,
    /// A unit vector from what moves to what it hit.
    pub normal: Vec2,
}

/// The part of a space that a probe can meet.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub space: &'a Space,
    mask: Layers,
    own: Option<ShapeId>,
}

impl<'a> View<'a> {
    /// Visits the shapes that may be within `limit` of this one. Each visit gives the new limit.
    fn near(self, shape: &Shape, mut limit: f64, visit: &mut dyn FnMut(&'a Entry) -> f64) {
        let bounds = &Bounds::of(shape);
        self.space.forest().search(Search {
            bounds,
            floor: Gap(bounds.aabb),
            mask: self.mask,
            limit,
            visit: &mut |slot| {
                let entry = &self.space.entries[slot];
                if Some(entry.id) != self.own {
                    limit = visit(entry);
                }
                limit
            },
        });
    }

    /// In order of id.
    pub fn overlapping(self, shape: &Shape) -> Vec<ShapeId> {
        let mut ids = Vec::new();
        self.near(shape, 0.0, &mut |entry| {
            ids.extend(overlaps(shape, entry.shape()).then_some(entry.id));
            0.0
        });
        in_order(ids)
    }

    /// The first shape met, of those that are not `ignored`, which is in order.
    pub fn sweep(self, shape: &Shape, motion: Vec2, ignored: &[ShapeId]) -> Option<Hit> {
        let (bounds, mut first) = (&Bounds::of(shape), None::<Hit>);
        self.space.forest().search(Search {
            bounds,
            floor: Time(SweptBox::new(bounds.aabb, motion), motion),
            mask: self.mask,
            limit: 1.0,
            visit: &mut |slot| {
                let entry @ &Entry { id, .. } = &self.space.entries[slot];
                if Some(id) != self.own
                    && ignored.binary_search(&id).is_err()
                    && let Some(Impact { time, point, normal }) =
                        first_impact(shape, motion, entry.shape())
                    && first.is_none_or(|first| (time, id) < (first.time, first.id))
                {
                    first = Some(Hit { id, time, point, normal });
                }
                first.map_or(1.0, |first| first.time)
            },
        });
        first
    }
}

impl Space {
    pub(super) fn view<'a>(
        &'a self,
        probe: Probe<'a>,
        mask: Option<Layers>,
    ) -> Result<(&'a Shape, View<'a>)> {
        let (shape, own, usual) = match probe {
            Probe::Shape(shape) => (shape, None, Layers::MAX),
            Probe::Id(id) => {
                let entry = &self.entries[self.slot("id", id)?];
                (entry.shape(), Some(id), entry.filter.mask)
            }
        };
        Ok((shape, View { space: self, mask: mask.unwrap_or(usual), own }))
    }

    /// In order, each pair `[i, j]`, `i < j`, that [`overlaps`] accepts and whose layers are in each
    /// other's masks.
    pub fn pairs(&self) -> Result<Vec<[ShapeId; 2]>> {
        let mut pairs = Vec::new();
        let is_whole = self.forest().pairs(&mut |a, b| {
            let (a, b) = (&self.entries[a], &self.entries[b]);
            if overlaps(a.shape(), b.shape()) {
                pairs.push(u64::from(a.id.min(b.id)) << 32 | u64::from(a.id.max(b.id)));
            }
            pairs.len() <= MAX_PAIRS
        });
        if !is_whole {
            return Err(Rule::PairLimit.broken_by("space", None));
        }
        pairs.sort_unstable();
        Ok(pairs.iter().map(|&pair| [(pair >> 32) as ShapeId, pair as ShapeId]).collect())
    }

    /// The ids of the shapes that a shape overlaps, in order.
    pub fn query<'a>(
        &'a self,
        probe: impl Into<Probe<'a>>,
        mask: Option<Layers>,
    ) -> Result<Vec<ShapeId>> {
        let (shape, view) = self.view(probe.into(), mask)?;
        Ok(view.overlapping(shape))
    }

    /// The shape that is nearest to a shape, if there is any.
    pub fn nearest<'a>(
        &'a self,
        probe: impl Into<Probe<'a>>,
        mask: Option<Layers>,
    ) -> Result<Option<Nearest>> {
        let ((shape, view), mut nearest) = (self.view(probe.into(), mask)?, None::<Nearest>);
        view.near(shape, f64::INFINITY, &mut |entry @ &Entry { id, .. }| {
            let ClosestPoints { distance, a, b } = closest_points(shape, entry.shape());
            let best = nearest.filter(|best| (best.distance, best.id) < (distance, id));
            nearest.insert(best.unwrap_or(Nearest { id, distance, a, b })).distance
        });
        Ok(nearest)
    }

    /// The first shape that a point meets as it moves from `origin` by `motion`, as
    /// [`sweep`](crate::sweep) gives it.
    pub fn raycast(
        &self,
        origin: impl Into<Vec2>,
        motion: impl Into<Vec2>,
        mask: Option<Layers>,
    ) -> Result<Option<Hit>> {
        let (mut origin, mut motion) = (origin.into(), motion.into());
        origin.validate("origin")?;
        motion.validate("motion")?;
        let point = Shape(Kind::Point(origin));
        let (point, view) = self.view(Probe::Shape(&point), mask)?;
        Ok(view.sweep(point, motion, &[]))
    }
}
