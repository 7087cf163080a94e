//! The form in which Rust programs store a world: a list of `f64`.
//!
//! Fields come in order. A list follows its length, an optional value follows a 0 or a 1, and a choice
//! is its place among the choices.

use crate::error::{Result, Rule};
use crate::math::Vector;

pub trait Numbers: Sized {
    fn write(&self, out: &mut Vec<f64>);
    fn read(from: &mut Reader) -> Result<Self>;
}

/// The numbers that are still to be read.
pub struct Reader<'a>(&'a [f64]);

impl Reader<'_> {
    pub fn read_all<T: Numbers>(numbers: &[f64]) -> Result<T> {
        let mut reader = Reader(numbers);
        let value = reader.read()?;
        if reader.0.is_empty() { Ok(value) } else { Err(Rule::KnownTag.broken_by("data", None)) }
    }

    pub fn read<T: Numbers>(&mut self) -> Result<T> {
        T::read(self)
    }

    pub fn list<T: Numbers>(&mut self, len: u32) -> Result<Vec<T>> {
        (0..len).map(|_| self.read()).collect()
    }

    /// A whole number from 0 to `most`.
    pub fn whole(&mut self, most: u32) -> Result<u32> {
        let number: f64 = self.read()?;
        let whole = most.min(number as u32);
        if f64::from(whole) == number {
            Ok(whole)
        } else {
            Err(Rule::KnownTag.broken_by("data", number))
        }
    }
}

impl Numbers for f64 {
    fn write(&self, out: &mut Vec<f64>) {
        out.push(*self);
    }

    fn read(from: &mut Reader) -> Result<Self> {
        from.0.split_off_first().copied().ok_or(Rule::Complete.broken_by("data", None))
    }
}

impl Numbers for u32 {
    fn write(&self, out: &mut Vec<f64>) {
        out.push(f64::from(*self));
    }

    fn read(from: &mut Reader) -> Result<Self> {
        from.whole(Self::MAX)
    }
}

impl Numbers for bool {
    fn write(&self, out: &mut Vec<f64>) {
        out.push(f64::from(*self));
    }

    fn read(from: &mut Reader) -> Result<Self> {
        Ok(from.whole(1)? == 1)
    }
}

impl<const D: usize> Numbers for Vector<D> {
    fn write(&self, out: &mut Vec<f64>) {
        out.extend(self.0);
    }

    fn read(from: &mut Reader) -> Result<Self> {
        let mut vector = Self::ZERO;
        for component in &mut vector.0 {
            *component = from.read()?;
        }
        Ok(vector)
    }
}

impl<T: Numbers> Numbers for Option<T> {
    fn write(&self, out: &mut Vec<f64>) {
        self.is_some().write(out);
        self.iter().for_each(|value| value.write(out));
    }

    fn read(from: &mut Reader) -> Result<Self> {
        from.read::<bool>()?.then(|| from.read()).transpose()
    }
}

impl<T: Numbers> Numbers for Vec<T> {
    fn write(&self, out: &mut Vec<f64>) {
        out.push(self.len() as f64);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(from: &mut Reader) -> Result<Self> {
        let len = from.read()?;
        from.list(len)
    }
}

/// Declares structs that are stored as [`Numbers`], and as JSON by the JS package.
macro_rules! stored_structs {
    ($($(#[$doc:meta])* struct $name:ident $(<$D:ident>)? {
        $($(#[serde($option:meta)])? $field:ident: $type:ty,)*
    })*) => {$(
        $(#[$doc])*
        #[cfg_attr(feature = "export-worlds", derive(serde::Serialize, serde::Deserialize))]
        pub struct $name $(<const $D: usize>)? {
            $($(#[cfg_attr(feature = "export-worlds", serde($option))])? pub $field: $type,)*
        }

        impl $(<const $D: usize>)? Numbers for $name $(<$D>)? {
            fn write(&self, out: &mut Vec<f64>) {
                $(self.$field.write(out);)*
            }

            fn read(from: &mut Reader) -> Result<Self> {
                Ok(Self { $($field: from.read()?,)* })
            }
        }
    )*};
}
pub(super) use stored_structs;

/// The same for enums. JSON has a variant's name, in kebab case.
macro_rules! stored_enums {
    ($(enum $name:ident { $($variant:ident),* })*) => {$(
        #[derive(Clone, Copy)]
        #[cfg_attr(feature = "export-worlds", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "export-worlds", serde(rename_all = "kebab-case"))]
        pub enum $name { $($variant),* }

        impl Numbers for $name {
            fn write(&self, out: &mut Vec<f64>) {
                (*self as u32).write(out);
            }

            fn read(from: &mut Reader) -> Result<Self> {
                let variants = [$(Self::$variant),*];
                Ok(variants[from.whole(variants.len() as u32 - 1)? as usize])
            }
        }
    )*};
}
pub(super) use stored_enums;
