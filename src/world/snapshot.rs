//! A whole world as numbers. Packing allocates nothing, and unpacking no more than the world needs,
//! so that both work when memory has run out.

use std::collections::HashMap;
use std::hash::BuildHasher;

use super::World;
use super::body_set::BodySet;
use super::contact_cache::{CachedContact, PairKey};
use crate::wire::{Packed, Sink, Source, Unpacked, read, record};

record!(CachedContact { force, idle });

fn pack_pairs<T: Packed, S>(pairs: &HashMap<PairKey, T, S>, out: &mut dyn Sink) {
    pairs.len().pack(out);
    for (key, value) in pairs {
        [(key.0 >> 32) as u32, key.0 as u32].iter().for_each(|id| id.pack(out));
        value.pack(out);
    }
}

fn unpack_pairs<T: Packed, S: BuildHasher + Default>(
    from: &mut dyn Source,
) -> Unpacked<HashMap<PairKey, T, S>> {
    let len = read(from)?;
    let mut pairs = HashMap::with_capacity_and_hasher(len, S::default());
    for _ in 0..len {
        let (high, low) = (read::<u32>(from)?, read::<u32>(from)?);
        pairs.insert(PairKey(u64::from(high) << 32 | u64::from(low)), read(from)?);
    }
    Ok(pairs)
}

impl<const D: usize> World<D> {
    pub(crate) fn pack(&self, out: &mut dyn Sink) {
        self.settings.pack(out);
        self.stats.pack(out);
        out.write(&[f64::from(self.next_id), self.time, f64::from(self.steps_until_sort)]);
        let BodySet { ids, bodies, removed, by_id, .. } = &self.body_set;
        ids.len().pack(out);
        // Their order is kept, since it can decide the last bit of a step.
        for (index, body) in bodies.iter().enumerate() {
            out.write(&[ids[index].into(), by_id[index].into(), removed[index].into()]);
            body.pack(out);
        }
        self.collisions.len().pack(out);
        self.collisions.iter().for_each(|collision| collision.pack(out));
        pack_pairs(&self.contacts, out);
        self.touching.is_some().pack(out);
        self.touching.iter().for_each(|touching| pack_pairs(touching, out));
    }

    pub(crate) fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        let mut world = Self { settings: read(from)?, stats: read(from)?, ..Self::default() };
        (world.next_id, world.time, world.steps_until_sort) =
            (read(from)?, read(from)?, read(from)?);
        let len = read(from)?;
        world.body_set.reserve(len);
        for index in 0..len {
            let (id, by_id, removed) = (read(from)?, read(from)?, read(from)?);
            world.body_set.push(id, read(from)?);
            world.body_set.by_id[index] = by_id;
            if removed {
                world.body_set.remove(index);
            }
        }
        let len = read(from)?;
        world.collisions.reserve(len);
        for _ in 0..len {
            world.collisions.push(read(from)?);
        }
        world.contacts = unpack_pairs(from)?;
        world.touching = read::<bool>(from)?.then(|| unpack_pairs(from)).transpose()?;
        Ok(world)
    }
}
