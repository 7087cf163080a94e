//! What serde needs to write out a live world or space and read it back, which the JS package calls
//! parking. The bytes never outlast the process, so they are no format and are free to change.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::math::Vector;

/// serde has no impls for arrays of a generic length.
impl<const D: usize> Serialize for Vector<D> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(D)?;
        self.0.iter().try_for_each(|component| tuple.serialize_element(component))?;
        tuple.end()
    }
}

impl<'de, const D: usize> Deserialize<'de> for Vector<D> {
    fn deserialize<De: Deserializer<'de>>(deserializer: De) -> Result<Self, De::Error> {
        deserializer.deserialize_tuple(D, Components)
    }
}

struct Components<const D: usize>;

impl<'de, const D: usize> Visitor<'de> for Components<D> {
    type Value = Vector<D>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a vector")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vector<D>, A::Error> {
        let mut vector = Vector::ZERO;
        for component in &mut vector.0 {
            *component = items.next_element()?.ok_or_else(|| Error::custom("too short"))?;
        }
        Ok(vector)
    }
}

/// Reads a list with no spare capacity. serde would grow it by doubling, and a world that has filled
/// the memory might then not fit back in.
pub fn exact_list<'de, De: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: De,
) -> Result<Vec<T>, De::Error> {
    struct Exact<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Exact<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::with_capacity(items.size_hint().unwrap_or(0));
            while let Some(item) = items.next_element()? {
                list.push(item);
            }
            Ok(list)
        }
    }

    deserializer.deserialize_seq(Exact(PhantomData))
}
