//! A whole space as numbers. Packing allocates nothing, so that it works when memory has run out.

use super::{Entry, Space};
use crate::error::Result;
use crate::shape::Transform;
use crate::wire::{Packed, Sink, Source, read, read_shape, write_shape};

impl Space {
    pub(crate) fn pack(&self, out: &mut dyn Sink) {
        out.write(&[self.next_id.into(), self.len() as f64]);
        for Entry { id, filter, given, placed, .. } in &self.entries {
            id.pack(out);
            write_shape(given, out);
            filter.pack(out);
            placed.as_ref().map(|&(at, _)| at).pack(out);
        }
    }

    pub(crate) fn unpack(from: &mut dyn Source) -> Result<Self> {
        let mut space = Self { next_id: read(from)?, ..Self::default() };
        let len = read(from)?;
        space.reserve(len);
        for _ in 0..len {
            let id = read(from)?;
            space.insert(Entry::new(id, read_shape(from)?, read(from)?));
            if let Some(at) = read::<Option<Transform>>(from)? {
                space.place(id, at)?;
            }
        }
        Ok(space)
    }
}
