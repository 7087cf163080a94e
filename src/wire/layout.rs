use std::fmt;

use super::Packed;

/// How a value lies in a list of numbers. It prints as the JSON that the build reads.
#[derive(Clone, Copy)]
pub enum Layout {
    Number,
    /// 32 bits, which JS may give with a sign.
    Bits,
    /// 0 or 1.
    Flag,
    /// A number for each dimension.
    Vector,
    /// Red, green, blue and alpha.
    Color,
    /// The place of a name in this list.
    Choice(&'static [&'static str]),
    /// A flag, and then the value if there is one.
    Optional(&'static Layout),
    /// The same for the last field of a record, which JS then leaves out.
    Omissible(&'static Layout),
    /// A count, and then the items.
    List(&'static Layout),
    /// What a step works out. Its numbers may lie outside the range of input.
    Derived(&'static Layout),
    Shape,
    /// Named fields, in order.
    Record(&'static [(&'static str, Layout)]),
    /// One record with the fields of two.
    Both(&'static Layout, &'static Layout),
}

impl Layout {
    pub const fn of_field<R, T: Packed>(_: fn(&R) -> &T) -> Self {
        T::LAYOUT
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number => write!(f, r#"{{"kind": "number"}}"#),
            Self::Bits => write!(f, r#"{{"kind": "bits"}}"#),
            Self::Flag => write!(f, r#"{{"kind": "flag"}}"#),
            Self::Vector => write!(f, r#"{{"kind": "vector"}}"#),
            Self::Color => write!(f, r#"{{"kind": "color"}}"#),
            Self::Choice(names) => write!(f, r#"{{"kind": "choice", "names": {names:?}}}"#),
            Self::Optional(of) => write!(f, r#"{{"kind": "optional", "of": {of:?}}}"#),
            Self::Omissible(of) => write!(f, r#"{{"kind": "omissible", "of": {of:?}}}"#),
            Self::List(of) => write!(f, r#"{{"kind": "list", "of": {of:?}}}"#),
            Self::Derived(of) => write!(f, r#"{{"kind": "derived", "of": {of:?}}}"#),
            Self::Shape => write!(f, r#"{{"kind": "shape"}}"#),
            Self::Both(a, b) => write!(f, r#"{{"kind": "both", "parts": [{a:?}, {b:?}]}}"#),
            Self::Record(fields) => {
                write!(f, r#"{{"kind": "record", "fields": "#)?;
                f.debug_map().entries(fields.iter().copied()).finish()?;
                write!(f, "}}")
            }
        }
    }
}
