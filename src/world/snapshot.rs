//! A whole world as numbers: the format of a saved world, which docs/saving.md describes.
//!
//! Packing allocates nothing, and unpacking little more than the world needs, so that both work when
//! memory has run out.

use super::body_set::BodySet;
use super::contact_cache::{CachedContact, Overlaps, PairKey};
use super::{Body, Collision, Settings, Spring, Stats, World};
use crate::error::{Result, Rule, not_negative};
use crate::math::sort_indices;
use crate::wire::{
    Against, Dragged, Id, Layout, Material, Message, Omissible, Packed, Sink, Source, Traits,
    Unpacked, read, read_shape, record, write_shape,
};

pub const VERSION: f64 = 1.0;

struct NextIds {
    body: u32,
    spring: u32,
    obstacle: u32,
}
record!(NextIds { body, spring, obstacle });

/// What follows the version, the dimensions and the settings.
struct Head {
    time: f64,
    next_ids: NextIds,
    steps_until_sort: u32,
    stats: Stats,
}
record!(Head { time, next_ids, steps_until_sort, stats });
record!(CachedContact { force, idle });

impl Packed for PairKey {
    const LAYOUT: Layout = Layout::Record(&[("a", u32::LAYOUT), ("b", u32::LAYOUT)]);

    fn pack(&self, out: &mut dyn Sink) {
        out.write(&[((self.0 >> 32) as u32).into(), (self.0 as u32).into()]);
    }

    fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        Ok(Self::new([read(from)?, read(from)?]))
    }
}

type SavedBody<const D: usize> = (Id, (Body<D>, Material));

impl<const D: usize> World<D> {
    #[cfg_attr(not(feature = "export-schema"), expect(dead_code, reason = "the build reads it"))]
    pub(crate) const LAYOUT: Layout = Layout::Both(
        &Layout::Both(
            &Layout::Record(&[
                ("version", Layout::Number),
                ("dimensions", Layout::Number),
                ("settings", <(Settings<D>, Dragged)>::LAYOUT),
            ]),
            &Head::LAYOUT,
        ),
        &Layout::Record(&[
            ("bodies", Layout::List(&SavedBody::<D>::LAYOUT)),
            ("springs", Layout::List(&<(Id, Spring)>::LAYOUT)),
            (
                "obstacles",
                Layout::List(&Layout::Both(
                    &Layout::Record(&[("id", u32::LAYOUT), ("shape", Layout::Shape)]),
                    &Traits::LAYOUT,
                )),
            ),
            ("collisions", Layout::Derived(&Layout::List(&<(Collision<D>, Against)>::LAYOUT))),
            ("contacts", Layout::Derived(&Layout::List(&<(PairKey, CachedContact)>::LAYOUT))),
            ("entered", Layout::List(&PairKey::LAYOUT)),
            ("touching", Layout::Optional(&Layout::List(&PairKey::LAYOUT))),
        ]),
    );

    /// The whole world as plain numbers, of which the first is the format's version. Every later
    /// release can [`restore`](Self::restore) them.
    ///
    /// ```
    /// use collision_lab::{Body, World};
    ///
    /// let mut world = World::<2>::default();
    /// let id = world.add(Body::at([3.0, 4.0]))?;
    /// assert_eq!(World::<2>::restore(&world.save())?.body(id), world.body(id));
    /// # Ok::<(), collision_lab::Error>(())
    /// ```
    pub fn save(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        self.pack(&mut numbers);
        numbers
    }

    /// The world that was [saved](Self::save). It goes on to the same bits.
    pub fn restore(numbers: &[f64]) -> Result<Self> {
        let mut message = Message(numbers);
        let dimensions = dimensions_of(&mut message)?;
        if dimensions != D {
            return Err(Rule::KnownTag.broken_by("dimensions", dimensions as f64));
        }
        let world = Self::unpack(&mut message)?;
        if message.0.is_empty() { Ok(world) } else { Err(Rule::KnownTag.broken_by("data", None)) }
    }

    pub(crate) fn pack(&self, out: &mut dyn Sink) {
        out.write(&[VERSION, D as f64]);
        (self.settings, Dragged { drag: self.drag }).pack(out);
        let Self { time, steps_until_sort, stats, next_id: body, .. } = *self;
        let next_ids =
            NextIds { body, spring: self.springs.next_id, obstacle: self.obstacles.next_id() };
        Head { time, next_ids, steps_until_sort, stats }.pack(out);

        let BodySet { ids, bodies, removed, .. } = &self.body_set;
        self.len().pack(out);
        // Their order is kept, since it can decide the last bit of a step.
        for index in (0..ids.len()).filter(|&index| !removed[index]) {
            let restitution = Omissible(self.body_set.restitution(index));
            (Id { id: ids[index] }, (bodies[index], Material { restitution })).pack(out);
        }
        self.springs().count().pack(out);
        self.springs().for_each(|(id, &spring)| (Id { id }, spring).pack(out));
        self.obstacles.len().pack(out);
        for (id, obstacle) in self.obstacles.iter().filter(|_| D == 2) {
            id.pack(out);
            write_shape(&obstacle.shape, out);
            Traits::of(obstacle).pack(out);
        }
        self.collisions.len().pack(out);
        (0..self.collisions.len()).for_each(|index| self.pack_collision(index, out));
        self.contacts.len().pack(out);
        self.contacts.iter().for_each(|(&key, &cached)| (key, cached).pack(out));
        pack_keys(&self.entered, out);
        self.touching.is_some().pack(out);
        self.touching.iter().for_each(|touching| pack_keys(touching, out));
    }

    pub(crate) fn pack_collision(&self, index: usize, out: &mut dyn Sink) {
        (self.collisions[index], Against { obstacle: Omissible(self.obstacle_hit(index)) })
            .pack(out);
    }

    /// What follows [`dimensions_of`]. Everything passes the checks that it passed when it was given.
    pub(crate) fn unpack(from: &mut dyn Source) -> Result<Self> {
        let mut world = Self::new(read(from)?)?;
        world.set_drag(read(from)?)?;
        let Head { time, next_ids, steps_until_sort, stats } = read(from)?;
        (world.steps_until_sort, world.stats) = (steps_until_sort, stats);
        world.time = not_negative("time", time)?;
        finite("lost_time", stats.lost_time)?;
        world.unpack_bodies(from, next_ids.body)?;

        for _ in 0..read::<usize>(from)? {
            world.springs.next_id =
                next_id(from, "springs", world.springs.next_id..next_ids.spring)?;
            world.add_spring(read(from)?)?;
        }
        world.springs.next_id = next_ids.spring;
        for _ in 0..from.tag(if D == 2 { usize::MAX } else { 1 })? {
            let id = next_id(from, "obstacles", world.obstacles.next_id()..next_ids.obstacle)?;
            world.obstacles.skip_to(id);
            let shape = read_shape(from)?;
            world.obstacles.add(read::<Traits>(from)?.with(shape))?;
        }
        world.obstacles.skip_to(next_ids.obstacle);

        for index in 0..read::<usize>(from)? {
            let collision @ Collision { time, point, normal, .. } = read(from)?;
            // NaN spreads through a sum.
            finite("collisions", time + point.span() + normal.span())?;
            // Loosely, since people round the numbers in a file.
            if (normal.length() - 1.0).abs() > 0.01 {
                return Err(Rule::UnitLength.broken_by("normal", normal.length()));
            }
            world.collisions.push(collision);
            if let Some(obstacle) = read(from)? {
                world.obstacles_hit.resize(index, None);
                world.obstacles_hit.push(Some(obstacle));
            }
        }
        for _ in 0..read::<usize>(from)? {
            let (key, cached): (_, CachedContact) = read(from)?;
            finite("force", cached.force)?;
            world.contacts.insert(key, cached);
        }
        world.entered = unpack_keys(from)?;
        world.touching = read::<bool>(from)?.then(|| unpack_keys(from)).transpose()?;
        Ok(world)
    }

    fn unpack_bodies(&mut self, from: &mut dyn Source, next: u32) -> Result<()> {
        let len = from.tag(crate::MAX_BODIES + 1)?;
        self.body_set.reserve(len);
        for index in 0..len {
            self.next_id = next_id(from, "bodies", 0..next)?;
            self.add(read(from)?)?;
            let restitution = self.prepare_restitution(read(from)?)?;
            self.body_set.set_restitution(index, restitution);
        }
        self.next_id = next.min(super::ID_LIMIT);
        let BodySet { ids, by_id, .. } = &mut self.body_set;
        sort_indices(by_id, &[&|i| ids[i]]);
        let are_distinct = by_id.is_sorted_by(|&i, &j| ids[i as usize] < ids[j as usize]);
        if are_distinct && self.next_id == next {
            Ok(())
        } else {
            Err(Rule::DistinctIds.broken_by("bodies", None))
        }
    }
}

/// Reads the version and the number of dimensions.
pub(crate) fn dimensions_of(from: &mut dyn Source) -> Result<usize> {
    match from.number()? {
        VERSION => Ok(read(from)?),
        version => Err(Rule::KnownVersion.broken_by("version", version)),
    }
}

/// For what a step works out, which may lie outside the range of what it is given.
fn finite(name: &'static str, value: f64) -> Result<()> {
    not_negative(name, if value.is_finite() { value.min(0.0) } else { value }).map(|_| ())
}

fn next_id(from: &mut dyn Source, list: &'static str, free: std::ops::Range<u32>) -> Result<u32> {
    let id = read(from)?;
    if free.contains(&id) { Ok(id) } else { Err(Rule::DistinctIds.broken_by(list, f64::from(id))) }
}

fn pack_keys(pairs: &Overlaps, out: &mut dyn Sink) {
    pairs.len().pack(out);
    pairs.keys().for_each(|key| key.pack(out));
}

fn unpack_keys(from: &mut dyn Source) -> Result<Overlaps> {
    let mut pairs = Overlaps::default();
    for _ in 0..read::<usize>(from)? {
        pairs.insert(read(from)?, 0.0);
    }
    Ok(pairs)
}
