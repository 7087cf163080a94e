//! Islands: groups of bodies joined by contacts, each solved on its own.

use super::contacts::Contact;
use super::states::States;
use crate::world::tuning::SWEEP_STRIDE;

const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Islands<const D: usize> {
    /// These two hold one island after another.
    bodies: Vec<u32>,
    pub contacts: Vec<Contact<D>>,
    /// Where each island ends in the two.
    ends: Vec<[usize; 2]>,
    /// Each body's place in its own island's list. For any other body, [`NONE`].
    slots: Vec<u32>,
    /// By body: a union-find forest, and the number of each root's island.
    parents: Vec<u32>,
    numbers: Vec<u32>,
}

/// One island. `Contacts` is a slice of them, shared or not.
pub struct Island<'a, Contacts> {
    pub bodies: &'a [u32],
    pub contacts: Contacts,
    slots: &'a [u32],
}

pub type IslandMut<'a, const D: usize> = Island<'a, &'a mut [Contact<D>]>;

impl<Contacts> Island<'_, Contacts> {
    /// The places of a contact's two sides in `bodies`. One past the end stands for all that
    /// cannot move.
    #[inline(always)]
    pub fn slots_of<const D: usize>(&self, contact: &Contact<D>) -> [u32; 2] {
        let other = contact.other.body().map_or(NONE, |other| self.slots[other]);
        [self.slots[contact.body as usize], other].map(|slot| slot.min(self.bodies.len() as u32))
    }
}

impl<const D: usize> Islands<D> {
    pub fn clear(&mut self) {
        self.bodies.clear();
        self.contacts.clear();
        self.ends.clear();
    }

    /// Sorts the `chosen` contacts into connected groups, with any of `members` that has none as a
    /// group of its own. Fixed bodies and walls join nothing, since no push gets through them.
    #[inline(never)]
    pub fn group(
        &mut self,
        states: &States<D>,
        members: &[u32],
        contacts: &[Contact<D>],
        chosen: &dyn Fn(&Contact<D>) -> bool,
    ) {
        self.clear();
        let moving = |contact: &Contact<D>| {
            let mut bodies = contact.bodies().filter(|&body| states[body].is_dynamic());
            let first = bodies.next().expect("a contact has a body that can move");
            [first, bodies.next().unwrap_or(first)]
        };
        let Self { parents, numbers, slots, ends, .. } = self;
        for list in [&mut *parents, numbers, slots] {
            list.clear();
            list.resize(states.len(), NONE);
        }
        members.iter().for_each(|&body| parents[body as usize] = body);
        // Each with one of its bodies.
        let mut listed = Vec::with_capacity(contacts.len());
        for (contact, index) in contacts.iter().zip(0u32..).filter(|(contact, _)| chosen(contact)) {
            let [a, b] = moving(contact).map(|body| find_root(parents, body));
            parents[a.max(b)] = a.min(b) as u32;
            listed.push((index, a as u32));
        }

        // A counting sort, of the bodies and then of the contacts. A parent comes before its children.
        for body in (0..states.len()).filter(|&body| parents[body] != NONE) {
            let parent = parents[body] as usize;
            if parent == body {
                numbers[body] = ends.len() as u32;
                ends.push([0, 0]);
            }
            numbers[body] = numbers[parent];
            let count = &mut ends[numbers[body] as usize][0];
            slots[body] = std::mem::replace(count, *count + 1) as u32;
        }
        listed.iter().for_each(|&(_, body)| ends[numbers[body as usize] as usize][1] += 1);
        let mut totals = [0, 0];
        for counts in ends.iter_mut() {
            (*counts, totals) = (totals, [totals[0] + counts[0], totals[1] + counts[1]]);
        }
        self.bodies.resize(totals[0], 0);
        for body in (0..states.len()).filter(|&body| slots[body] != NONE) {
            let end = &mut ends[numbers[body] as usize][0];
            self.bodies[std::mem::replace(end, *end + 1)] = body as u32;
        }
        let mut order = vec![0; listed.len()];
        for first in 0..SWEEP_STRIDE {
            for &(index, body) in listed.iter().skip(first).step_by(SWEEP_STRIDE) {
                let end = &mut ends[numbers[body as usize] as usize][1];
                order[std::mem::replace(end, *end + 1)] = index;
            }
        }
        self.contacts.extend(order.into_iter().map(|index| contacts[index as usize]));
    }

    pub fn iter(&self) -> impl Iterator<Item = Island<'_, &[Contact<D>]>> {
        self.ends.iter().scan([0, 0], |starts, &ends| {
            let starts = std::mem::replace(starts, ends);
            let (bodies, contacts) =
                (&self.bodies[starts[0]..ends[0]], &self.contacts[starts[1]..ends[1]]);
            Some(Island { bodies, contacts, slots: &self.slots })
        })
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = IslandMut<'_, D>> {
        let (bodies, slots, mut rest) = (&self.bodies, &self.slots, self.contacts.as_mut_slice());
        self.ends.iter().scan([0, 0], move |starts, &ends| {
            let starts = std::mem::replace(starts, ends);
            let contacts = rest.split_off_mut(..ends[1] - starts[1])?;
            Some(Island { bodies: &bodies[starts[0]..ends[0]], contacts, slots })
        })
    }
}

/// With path halving. A body not yet in the forest becomes a root.
fn find_root(parents: &mut [u32], mut body: usize) -> usize {
    if parents[body] == NONE {
        parents[body] = body as u32;
    }
    while parents[body] as usize != body {
        parents[body] = parents[parents[body] as usize];
        body = parents[body] as usize;
    }
    body
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::collider::Collider;
    use crate::world::step::Scene;
    use crate::{Body, Settings};

    #[test]
    fn a_fixed_body_does_not_join_what_lies_on_it() {
        let mut bodies = [0.0, 2.0, 4.0, 6.0, 8.0, 99.0].map(|x| Body::at([x, 0.0]));
        bodies[2].fixed = true;
        let (settings, states) = (Settings::default(), States::of(&bodies));
        let scene = Scene::new(&settings, &[0, 1, 2, 3, 4, 5], 1.0);
        let contacts =
            [3, 0, 2, 1].map(|i| Contact::new(&scene, &states, i, Collider::Body(i as u32 + 1)));
        let mut islands = Islands::default();
        islands.group(&states, &[], &contacts, &|_| true);

        let summary = |island: Island<&[Contact<2>]>| {
            (
                island.bodies.to_vec(),
                Vec::from_iter(island.contacts.iter().map(|c| island.slots_of(c))),
            )
        };
        assert_eq!(
            Vec::from_iter(islands.iter().map(summary)),
            [(vec![0, 1], vec![[0, 1], [1, 2]]), (vec![3, 4], vec![[0, 1], [2, 0]])]
        );
    }
}
