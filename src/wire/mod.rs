//! Values as flat lists of numbers, the one form that crosses to JS cheaply.
//!
//! Every tag and layout is declared here or through these macros, and the build writes the JS side
//! from the [`Layout`]s. Those that a saved world is made of are fixed by its version, and the rest are
//! free to change.

#![cfg_attr(
    not(all(feature = "bindings", feature = "export-schema")),
    allow(unused, reason = "a module uses only some")
)]

mod layout;
mod records;
mod shapes;

pub use layout::Layout;
pub use records::{Against, Dragged, Id, Material, Traits};
pub use shapes::{SHAPES, read_shape, write_shape};

use std::borrow::Cow;

use crate::error::{Error, Rule};
use crate::math::Vector;

/// What is wrong with a list of numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Malformed {
    TooShort,
    UnknownTag,
}

impl From<Malformed> for Error {
    fn from(malformed: Malformed) -> Self {
        let rule = match malformed {
            Malformed::TooShort => Rule::Complete,
            Malformed::UnknownTag => Rule::KnownTag,
        };
        rule.broken_by("data", None)
    }
}

pub type Unpacked<T> = Result<T, Malformed>;

/// Where numbers are written.
pub trait Sink {
    fn write(&mut self, numbers: &[f64]);
}

impl Sink for Vec<f64> {
    fn write(&mut self, numbers: &[f64]) {
        self.extend_from_slice(numbers);
    }
}

/// Where numbers are read from.
pub trait Source {
    fn number(&mut self) -> Unpacked<f64>;

    fn points(&mut self, count: usize) -> Unpacked<Cow<'_, [[f64; 2]]>> {
        let mut points = vec![[0.0; 2]; count];
        for coordinate in points.as_flattened_mut() {
            *coordinate = self.number()?;
        }
        Ok(points.into())
    }

    /// A whole number below `count`.
    fn tag(&mut self, count: usize) -> Unpacked<usize> {
        let number = self.number()?;
        let tag = number as usize;
        if tag < count && tag as f64 == number { Ok(tag) } else { Err(Malformed::UnknownTag) }
    }
}

/// The numbers of one call, read off the front.
pub struct Message<'a>(pub &'a [f64]);

impl Source for Message<'_> {
    fn number(&mut self) -> Unpacked<f64> {
        self.0.split_off_first().copied().ok_or(Malformed::TooShort)
    }

    fn points(&mut self, count: usize) -> Unpacked<Cow<'_, [[f64; 2]]>> {
        Ok(self.take(count)?.into())
    }
}

impl<'a> Message<'a> {
    /// A count, then that many groups of `N`.
    pub fn list<const N: usize>(&mut self) -> Unpacked<&'a [[f64; N]]> {
        let count = self.tag(usize::MAX)?;
        self.take(count)
    }

    fn take<const N: usize>(&mut self, count: usize) -> Unpacked<&'a [[f64; N]]> {
        let len = count.saturating_mul(N);
        Ok(self.0.split_off(..len).ok_or(Malformed::TooShort)?.as_chunks().0)
    }
}

/// A value that can be written as numbers and read back.
pub trait Packed: Sized {
    const LAYOUT: Layout;

    fn pack(&self, out: &mut dyn Sink);
    fn unpack(from: &mut dyn Source) -> Unpacked<Self>;
}

pub fn read<T: Packed>(from: &mut dyn Source) -> Unpacked<T> {
    T::unpack(from)
}

impl Packed for f64 {
    const LAYOUT: Layout = Layout::Number;

    fn pack(&self, out: &mut dyn Sink) {
        out.write(&[*self]);
    }

    fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        from.number()
    }
}

macro_rules! whole_numbers {
    ($($type:ty: $layout:ident),*) => {$(
        impl Packed for $type {
            const LAYOUT: Layout = Layout::$layout;

            fn pack(&self, out: &mut dyn Sink) {
                out.write(&[*self as f64]);
            }

            fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
                let number = from.number()?;
                Some(number as Self).filter(|&whole| whole as f64 == number).ok_or(Malformed::UnknownTag)
            }
        }
    )*};
}
whole_numbers!(u8: Number, u32: Bits, usize: Number);

impl Packed for bool {
    const LAYOUT: Layout = Layout::Flag;

    fn pack(&self, out: &mut dyn Sink) {
        u8::from(*self).pack(out);
    }

    fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        Ok(from.tag(2)? == 1)
    }
}

impl<const D: usize> Packed for Vector<D> {
    const LAYOUT: Layout = Layout::Vector;

    fn pack(&self, out: &mut dyn Sink) {
        out.write(&self.0);
    }

    fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        let mut vector = Self::ZERO;
        for component in &mut vector.0 {
            *component = from.number()?;
        }
        Ok(vector)
    }
}

impl<T: Packed> Packed for Option<T> {
    const LAYOUT: Layout = Layout::Optional(&T::LAYOUT);

    fn pack(&self, out: &mut dyn Sink) {
        self.is_some().pack(out);
        self.iter().for_each(|value| value.pack(out));
    }

    fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        read::<bool>(from)?.then(|| read(from)).transpose()
    }
}

/// An optional value that JS leaves out where there is none.
#[derive(Clone, Copy, Default)]
pub struct Omissible<T>(pub Option<T>);

impl<T: Packed> Packed for Omissible<T> {
    const LAYOUT: Layout = Layout::Omissible(&T::LAYOUT);

    fn pack(&self, out: &mut dyn Sink) {
        self.0.pack(out);
    }

    fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        read(from).map(Self)
    }
}

/// Two records, which are one to JS.
impl<A: Packed, B: Packed> Packed for (A, B) {
    const LAYOUT: Layout = Layout::Both(&A::LAYOUT, &B::LAYOUT);

    fn pack(&self, out: &mut dyn Sink) {
        self.0.pack(out);
        self.1.pack(out);
    }

    fn unpack(from: &mut dyn Source) -> Unpacked<Self> {
        Ok((read(from)?, read(from)?))
    }
}

/// Packs a struct as its fields in order. `field as name` has another name in JS.
macro_rules! record {
    (@name $field:ident) => { stringify!($field) };
    (@name $field:ident $name:ident) => { stringify!($name) };
    ($type:ident $(<$D:ident>)? { $($field:ident $(as $name:ident)?),* }) => {
        impl$(<const $D: usize>)? $crate::wire::Packed for $type$(<$D>)? {
            const LAYOUT: $crate::wire::Layout = $crate::wire::Layout::Record(&[$((
                $crate::wire::record!(@name $field $($name)?),
                $crate::wire::Layout::of_field(|record: &Self| &record.$field),
            )),*]);

            fn pack(&self, out: &mut dyn $crate::wire::Sink) {
                $($crate::wire::Packed::pack(&self.$field, out);)*
            }

            fn unpack(from: &mut dyn $crate::wire::Source) -> $crate::wire::Unpacked<Self> {
                Ok(Self { $($field: $crate::wire::read(from)?),* })
            }
        }
    };
}
pub(crate) use record;

/// Packs an enum as its place in this list of its names in JS.
macro_rules! choice {
    ($type:ident { $($variant:ident as $name:literal),* }) => {
        impl $crate::wire::Packed for $type {
            const LAYOUT: $crate::wire::Layout = $crate::wire::Layout::Choice(&[$($name),*]);

            fn pack(&self, out: &mut dyn $crate::wire::Sink) {
                // Through a match, so that a variant left out of the list does not compile.
                enum Tag { $($variant),* }
                let tag = match self { $(Self::$variant => Tag::$variant),* };
                out.write(&[f64::from(tag as u8)]);
            }

            fn unpack(from: &mut dyn $crate::wire::Source) -> $crate::wire::Unpacked<Self> {
                let variants = [$(Self::$variant),*];
                Ok(variants[from.tag(variants.len())?])
            }
        }
    };
}
use choice;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Aabb, Integrator, Settings};

    #[test]
    fn settings_come_back_whole_or_not_at_all() {
        let bounds = Some(Aabb { min: [0.0, 1.0].into(), max: [2.0, 3.0].into() });
        let settings = Settings::<2> { integrator: Integrator::Rk2, bounds, ..Settings::default() };
        let mut numbers = Vec::new();
        settings.pack(&mut numbers);
        assert_eq!(read(&mut Message(&numbers)), Ok(settings));
        for len in 0..numbers.len() {
            assert_eq!(
                read::<Settings<2>>(&mut Message(&numbers[..len])),
                Err(Malformed::TooShort)
            );
        }
    }

    #[test]
    fn an_unknown_tag_is_no_integrator() {
        for tag in [5.0, -1.0, 0.5, f64::NAN] {
            assert_eq!(read::<Integrator>(&mut Message(&[tag])), Err(Malformed::UnknownTag));
        }
    }
}
