//! Questions to a space. Each has the answer that asking about every shape in turn would give.

use super::bounds::Bounds;
use super::tree::{Floor, Gap, Search, Time};
use super::{Entry, Layers, ShapeId, Space};
use crate::error::Result;
use crate::math::{Aabb, SweptBox, Vec2, max};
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

/// Which shapes a question is about. A mask alone, or `None`, can stand for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Looking<'a> {
    /// The layers to look on, if not the [`Probe`]'s own.
    pub mask: Option<Layers>,
    /// Shapes to pass over. They need not be in the space.
    pub ignore: &'a [ShapeId],
}

impl From<Option<Layers>> for Looking<'_> {
    fn from(mask: Option<Layers>) -> Self {
        Self { mask, ignore: &[] }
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

/// A ray's way through one shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piercing {
    /// Where it first meets the shape.
    pub hit: Hit,
    /// The time at which it last leaves, or `None` if it ends inside.
    pub exit: Option<f64>,
}

/// The part of a space that a probe can meet.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub space: &'a Space,
    mask: Layers,
    own: Option<ShapeId>,
    ignore: &'a [ShapeId],
}

impl<'a> View<'a> {
    /// Visits the shapes whose floor may be within `limit`. Each visit gives the new limit.
    fn search(
        self,
        bounds: &Bounds,
        floor: impl Floor,
        mut limit: f64,
        visit: &mut dyn FnMut(&'a Entry) -> f64,
    ) {
        self.space.forest().search(Search {
            bounds,
            floor,
            mask: self.mask,
            limit,
            visit: &mut |slot| {
                let entry = &self.space.entries[slot];
                if Some(entry.id) != self.own && !self.ignore.contains(&entry.id) {
                    limit = visit(entry);
                }
                limit
            },
        });
    }

    /// Visits at least the shapes that reach into a box, until a visit says false.
    pub fn within(self, aabb: Aabb<2>, visit: &mut dyn FnMut(&'a Entry) -> bool) {
        let go_on = &mut |entry| if visit(entry) { 0.0 } else { -1.0 };
        self.search(&Bounds { aabb, slant: None }, Gap(aabb), 0.0, go_on);
    }

    /// In order of id.
    pub fn overlapping(self, shape: &Shape) -> Vec<&'a Entry> {
        let (bounds, mut found) = (Bounds::of(shape), Vec::new());
        self.search(&bounds, Gap(bounds.aabb), 0.0, &mut |entry| {
            found.extend(overlaps(shape, entry.shape()).then_some(entry));
            0.0
        });
        found.sort_unstable_by_key(|entry| entry.id);
        found
    }

    /// Visits what moving bounds may meet by the time that the last visit gave.
    fn along(self, bounds: &Bounds, motion: Vec2, visit: &mut dyn FnMut(&'a Entry) -> f64) {
        self.search(bounds, Time(SweptBox::new(bounds.aabb, motion), motion), 1.0, visit);
    }

    /// The first of the impacts that `meet` finds for something in these bounds.
    pub fn first(
        self,
        bounds: &Bounds,
        motion: Vec2,
        meet: &dyn Fn(&Entry) -> Option<Impact>,
    ) -> Option<Hit> {
        let mut first = None::<Hit>;
        self.along(bounds, motion, &mut |entry| {
            first = earlier(first, entry.id, meet(entry));
            first.map_or(1.0, |first| first.time)
        });
        first
    }
}

/// Of two at once, that with the lower id.
pub(super) fn earlier(first: Option<Hit>, id: ShapeId, next: Option<Impact>) -> Option<Hit> {
    next.map(|Impact { time, point, normal }| Hit { id, time, point, normal })
        .filter(|next| first.is_none_or(|first| (next.time, id) < (first.time, first.id)))
        .or(first)
}

/// A ray's origin as a shape, and its motion.
fn ray(mut origin: Vec2, mut motion: Vec2) -> Result<(Shape, Vec2)> {
    origin.validate("origin")?;
    motion.validate("motion")?;
    Ok((Shape(Kind::Point(origin)), motion))
}

impl Space {
    pub(super) fn view<'a>(
        &'a self,
        probe: Probe<'a>,
        Looking { mask, ignore }: Looking<'a>,
    ) -> Result<(&'a Shape, View<'a>)> {
        let (shape, own, usual) = match probe {
            Probe::Shape(shape) => (shape, None, Layers::MAX),
            Probe::Id(id) => {
                let entry = &self.entries[self.slot("id", id)?];
                (entry.shape(), Some(id), entry.filter.mask)
            }
        };
        Ok((shape, View { space: self, mask: mask.unwrap_or(usual), own, ignore }))
    }

    /// The ids of the shapes that a shape overlaps, in order.
    pub fn query<'a>(
        &'a self,
        probe: impl Into<Probe<'a>>,
        looking: impl Into<Looking<'a>>,
    ) -> Result<Vec<ShapeId>> {
        let (shape, view) = self.view(probe.into(), looking.into())?;
        Ok(view.overlapping(shape).iter().map(|entry| entry.id).collect())
    }

    /// The shape that is nearest to a shape, if there is any.
    pub fn nearest<'a>(
        &'a self,
        probe: impl Into<Probe<'a>>,
        looking: impl Into<Looking<'a>>,
    ) -> Result<Option<Nearest>> {
        let ((shape, view), mut nearest) =
            (self.view(probe.into(), looking.into())?, None::<Nearest>);
        let bounds = Bounds::of(shape);
        view.search(
            &bounds,
            Gap(bounds.aabb),
            f64::INFINITY,
            &mut |entry @ &Entry { id, .. }| {
                let ClosestPoints { distance, a, b } = closest_points(shape, entry.shape());
                let best = nearest.filter(|best| (best.distance, best.id) < (distance, id));
                nearest.insert(best.unwrap_or(Nearest { id, distance, a, b })).distance
            },
        );
        Ok(nearest)
    }

    /// The first shape that a point meets as it moves from `origin` by `motion`, as
    /// [`sweep`](crate::sweep) gives it.
    pub fn raycast<'a>(
        &self,
        origin: impl Into<Vec2>,
        motion: impl Into<Vec2>,
        looking: impl Into<Looking<'a>>,
    ) -> Result<Option<Hit>> {
        let (point, motion) = ray(origin.into(), motion.into())?;
        let (point, view) = self.view(Probe::Shape(&point), looking.into())?;
        Ok(view.first(&Bounds::upright(point), motion, &|entry| {
            first_impact(point, motion, entry.shape())
        }))
    }

    /// Every shape that a ray meets, in order of time and then of id.
    pub fn raycast_all<'a>(
        &self,
        origin: impl Into<Vec2>,
        motion: impl Into<Vec2>,
        looking: impl Into<Looking<'a>>,
    ) -> Result<Vec<Piercing>> {
        let (point, motion) = ray(origin.into(), motion.into())?;
        let (start, view) = self.view(Probe::Shape(&point), looking.into())?;
        let (end, mut all) = (start.moved(motion), Vec::new());
        view.along(&Bounds::upright(start), motion, &mut |entry| {
            if let Some(Impact { time, point, normal }) = first_impact(start, motion, entry.shape())
            {
                let exit = match first_impact(&end, -motion, entry.shape()) {
                    Some(Impact { time: 0.0, .. }) => None,
                    // Rounding can lose a graze on the way back.
                    back => Some(back.map_or(time, |back| max(time, 1.0 - back.time))),
                };
                all.push(Piercing { hit: Hit { id: entry.id, time, point, normal }, exit });
            }
            1.0
        });
        all.sort_unstable_by_key(|Piercing { hit, .. }| (hit.time.to_bits(), hit.id));
        Ok(all)
    }
}
