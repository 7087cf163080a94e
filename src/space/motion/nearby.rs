//! The shapes around a mover. A move asks many small questions in one place, so the tree is searched once.

use crate::math::{Aabb, SweptBox, Vec2};
use crate::query::{Impact, overlaps};
use crate::shape::{Shape, leeway};
use crate::space::queries::{View, earlier};
use crate::space::{Bounds, Entry, Hit};

/// Among more than this, the tree is the quicker.
const MOST: usize = 48;

pub(super) struct Nearby<'a> {
    pub view: View<'a>,
    /// The list has every shape that reaches into this.
    region: Aabb<2>,
    list: Vec<(Aabb<2>, &'a Entry)>,
}

impl<'a> Nearby<'a> {
    pub fn new(view: View<'a>, region: Aabb<2>) -> Self {
        let mut list = Vec::with_capacity(MOST + 1);
        view.within(region, &mut |entry| {
            list.push((entry.shape().safe_aabb(), entry));
            list.len() <= MOST
        });
        let region = if list.len() <= MOST { region.padded(-leeway(&region)) } else { Aabb::EMPTY };
        Self { view, region, list }
    }

    /// As [`View::overlapping`].
    pub fn overlapping(&self, shape: &Shape) -> Vec<&'a Entry> {
        let own = shape.safe_aabb();
        if !self.region.holds(&own) {
            return self.view.overlapping(shape);
        }
        let near = self.list.iter().filter(|(aabb, _)| aabb.touches(&own)).map(|&(_, entry)| entry);
        let mut found = Vec::from_iter(near.filter(|entry| overlaps(shape, entry.shape())));
        found.sort_unstable_by_key(|entry| entry.id);
        found
    }

    /// As [`View::first`].
    pub fn first(
        &self,
        shape: &Shape,
        leg: Vec2,
        meet: &dyn Fn(&Entry) -> Option<Impact>,
    ) -> Option<Hit> {
        let own = shape.safe_aabb();
        if !self.region.holds(&own.union(own.moved(leg))) {
            return self.view.first(&Bounds::of(shape), leg, meet);
        }
        let (swept, mut first) = (SweptBox::new(own, leg), None::<Hit>);
        for (aabb, entry) in &self.list {
            if swept.meeting_time(aabb) <= first.map_or(1.0, |first| first.time) {
                first = earlier(first, entry.id, meet(entry));
            }
        }
        first
    }
}
