//! A shape is a tag and then its fields.

use super::{Message, Packed, Sink, Source, Unpacked};
use crate::error::{MAX_VERTICES, Result};
use crate::math::Ball;
use crate::shape::{Kind, Rings, Shape};

/// A field's name in JS, and what stands in where it is missing: a number, or another field.
pub type Field = (&'static str, &'static str);

macro_rules! shapes {
    ($($type:ident($($field:ident $(= $stand_in:tt)?),*) => $make:ident;)*) => {
        /// Each `type` and its fields, in order of tag. The last is the polygon.
        pub const SHAPES: &[(&str, &[Field])] = &[
            $((stringify!($type), &[$((stringify!($field), stringify!($($stand_in)?))),*]),)*
            ("polygon", &[("points", "")]),
        ];

        #[expect(non_camel_case_types, reason = "they are the names in JS")]
        #[derive(Clone, Copy)]
        enum Tag { $($type,)* polygon }

        pub fn read_shape(from: &mut (impl Source + ?Sized)) -> Result<Shape> {
            match [$(Tag::$type,)* Tag::polygon][from.tag(SHAPES.len())?] {
                $(Tag::$type => {
                    $(let $field = from.number()?;)*
                    Shape::$make($($field),*)
                })*
                Tag::polygon => {
                    let mut lengths = Vec::new();
                    let count = ring_lengths(from, &mut lengths)?;
                    Shape::from_rings(Rings { points: &from.points(count)?, lengths: &lengths })
                }
            }
        }
    };
}

shapes! {
    point(x, y) => point;
    circle(x, y, r = radius) => circle;
    rect(x, y, w = width, h = height, angle = 0) => rotated_rect;
    line(x1, y1, x2, y2) => line;
    ellipse(x, y, rx, ry, angle = 0) => ellipse;
}

pub fn write_shape(shape: &Shape, out: &mut dyn Sink) {
    let (tag, fields): (_, &[&[f64]]) = match shape.0 {
        Kind::Point(ref point) => (Tag::point, &[&point.0]),
        Kind::Circle(Ball { ref center, radius }) => (Tag::circle, &[&center.0, &[radius]]),
        Kind::Rect { ref corner, ref size, angle } => (Tag::rect, &[&corner.0, &size.0, &[angle]]),
        Kind::Line(ref start, ref end) => (Tag::line, &[&start.0, &end.0]),
        Kind::Ellipse { ref center, ref radii, angle } => {
            (Tag::ellipse, &[&center.0, &radii.0, &[angle]])
        }
        Kind::Polygon(_) => (Tag::polygon, &[]),
    };
    (tag as u8).pack(out);
    fields.iter().for_each(|numbers| out.write(numbers));
    if let Some(polygon) = shape.as_polygon() {
        polygon.lengths().count().pack(out);
        polygon.rings().for_each(|ring| ring.len().pack(out));
        polygon.vertices.iter().for_each(|vertex| vertex.pack(out));
    }
}

/// Vertices follow the number of rings and the length of each. A plain list has 0 rings and one length.
/// Gives the number of vertices.
#[inline(always)]
fn ring_lengths(from: &mut (impl Source + ?Sized), lengths: &mut Vec<usize>) -> Unpacked<usize> {
    let (rings, mut count) = (from.tag(MAX_VERTICES + 1)?, 0);
    if rings == 0 {
        return from.tag(MAX_VERTICES + 1);
    }
    for _ in 0..rings {
        let length = from.tag(MAX_VERTICES + 1 - count)?;
        lengths.push(length);
        count += length;
    }
    Ok(count)
}

impl Message<'_> {
    pub fn with_rings<T>(
        &mut self,
        action: impl FnOnce(Rings, &mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut lengths = Vec::new();
        let count = ring_lengths(self, &mut lengths)?;
        action(Rings { points: self.take(count)?, lengths: &lengths }, self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    #[test]
    fn a_bad_tag_or_a_short_list_is_no_polygon() {
        let rule = |numbers: &[f64]| read_shape(&mut Message(numbers)).map_err(|error| error.rule);
        assert_eq!(rule(&[5.0, 0.0, 1.0, 7.0, 8.0]), Ok(Shape::polygon(&[[7.0, 8.0]]).unwrap()));
        assert_eq!(rule(&[6.0, 0.0, 1.0, 7.0, 8.0]), Err(Rule::KnownTag));
        assert_eq!(rule(&[5.0, 0.0, 2.0, 7.0, 8.0]), Err(Rule::Complete));
        assert_eq!(rule(&[1.0, 7.0, 8.0]), Err(Rule::Complete));
    }

    #[test]
    fn every_kind_of_shape_comes_back() {
        for shape in [
            Shape::point(1.0, 2.0),
            Shape::circle(1.0, 2.0, 3.0),
            Shape::rotated_rect(1.0, 2.0, 3.0, 4.0, 5.0),
            Shape::line(1.0, 2.0, 3.0, 4.0),
            Shape::ellipse(1.0, 2.0, 3.0, 4.0, 5.0),
            Shape::polygon(&[[1.0, 2.0], [3.0, 4.0]]),
            Shape::polygon_with_rings(&[&[[1.0, 2.0], [3.0, 4.0]][..], &[[5.0, 6.0]]]),
        ] {
            let mut numbers = Vec::new();
            write_shape(shape.as_ref().unwrap(), &mut numbers);
            assert_eq!(read_shape(&mut Message(&numbers)), shape);
        }
    }
}
