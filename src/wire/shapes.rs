//! A shape is a tag and then its fields.

use super::{Message, Source};
use crate::{Result, Shape};

/// A field's name in JS, and its default if it may be left out.
pub type Field = (&'static str, Option<f64>);

macro_rules! shapes {
    (@default) => { None };
    (@default $default:literal) => { Some($default) };
    (@read $from:ident points) => { $from.list()? };
    (@read $from:ident $field:ident) => { $from.number()? };
    ($($type:ident: $make:ident($($field:ident $(= $default:literal)?),*);)*) => {
        /// Each `type` and its fields, in order of tag.
        pub const SHAPES: &[(&str, &[Field])] =
            &[$((stringify!($type), &[$((stringify!($field), shapes!(@default $($default)?))),*])),*];

        pub fn read_shape(from: &mut Message) -> Result<Shape> {
            #[expect(non_camel_case_types, reason = "they are the names in JS")]
            #[derive(Clone, Copy)]
            enum Tag { $($type),* }
            match [$(Tag::$type),*][from.tag(SHAPES.len())?] {
                $(Tag::$type => Shape::$make($(shapes!(@read from $field)),*),)*
            }
        }
    };
}

shapes! {
    point: point(x, y);
    circle: circle(x, y, r);
    rect: rotated_rect(x, y, w, h, angle = 0.0);
    line: line(x1, y1, x2, y2);
    ellipse: ellipse(x, y, rx, ry, angle = 0.0);
    polygon: polygon(points);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    #[test]
    fn a_bad_tag_or_a_short_list_is_no_polygon() {
        let rule = |numbers: &[f64]| read_shape(&mut Message(numbers)).map_err(|error| error.rule);
        assert_eq!(rule(&[5.0, 1.0, 7.0, 8.0]), Ok(Shape::polygon(&[[7.0, 8.0]]).unwrap()));
        assert_eq!(rule(&[6.0, 1.0, 7.0, 8.0]), Err(Rule::KnownTag));
        assert_eq!(rule(&[5.0, 2.0, 7.0, 8.0]), Err(Rule::Complete));
        assert_eq!(rule(&[1.0, 7.0, 8.0]), Err(Rule::Complete));
    }
}
