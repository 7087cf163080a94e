//! The boxes that a leaf has taken in since it was swept.

use super::Member;
use super::span::{self, Span};

#[derive(Default)]
pub struct Latecomers {
    /// In order of the low ends of their first spans.
    boxes: Vec<([Span; 4], Member)>,
    /// The longest of those spans.
    widest: usize,
}

impl Latecomers {
    /// Adds a box, and pairs it with those that touch it.
    #[inline(never)]
    pub fn admit(&mut self, sides: [Span; 4], owner: Member, found: &mut Vec<[Member; 2]>) {
        let (low, high) = (sides[0].low(), sides[0].high());
        self.widest = self.widest.max(high - low);
        let mut next = self.boxes.partition_point(|(other, _)| other[0].low() + self.widest < low);
        let mut place = next;
        while let Some(&(other, member)) = self.boxes.get(next)
            && other[0].low() <= high
        {
            // Or a ball that is admitted again and again would take quadratic time.
            if member == owner {
                self.boxes.remove(next);
                continue;
            }
            if span::boxes_overlap(&other, sides) {
                found.push([owner, member]);
            }
            place += usize::from(other[0].low() < low);
            next += 1;
        }
        self.boxes.insert(place, (sides, owner));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::scramble;

    #[test]
    fn each_finds_just_the_earlier_ones_that_it_touches() {
        let span = |seed: u32| {
            let [low, length] =
                [900, 60].map(|most| (scramble((seed + most).into()) as u32) % most);
            Span(low | !(low + length) << 16)
        };
        let sides = |index: u32| [0, 1, 0, 1].map(|axis| span(2 * index + axis));
        let (mut latecomers, mut total) = (Latecomers::default(), 0);
        for index in 0..300 {
            let mut found = Vec::new();
            latecomers.admit(sides(index), Member(index), &mut found);
            let mut found = Vec::from_iter(found.iter().map(|[_, other]| other.index()));
            found.sort();
            let touches = |&other: &u32| span::boxes_overlap(&sides(other), sides(index));
            assert_eq!(found, Vec::from_iter((0..index).filter(touches)));
            total += found.len();
        }
        assert!(total > 100, "{total}");

        latecomers.admit(sides(7), Member(7), &mut Vec::new());
        assert_eq!(latecomers.boxes.len(), 300);
    }
}
