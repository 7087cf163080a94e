//! The links of a step, and which of them each body has.

use crate::world::forces::Link;

const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Links {
    pub all: Vec<Link>,
    /// For each, the substep that its island last found would do. 0 until then.
    pub substeps: Vec<f64>,
    /// A linked list for each body, of the ends of links: twice the link's number, plus the side.
    first: Vec<u32>,
    next: Vec<u32>,
}

impl Links {
    pub fn load(&mut self, links: &[Link], bodies: usize) {
        links.clone_into(&mut self.all);
        self.substeps.clear();
        self.substeps.resize(links.len(), 0.0);
        self.first.clear();
        self.first.resize(if links.is_empty() { 0 } else { bodies }, NONE);
        self.next.clear();
        for (body, end) in links.iter().flat_map(Link::ends).zip(0..) {
            self.next.push(std::mem::replace(&mut self.first[body], end));
        }
    }

    #[inline(always)]
    pub fn hold(&self, body: usize) -> bool {
        self.first.get(body).is_some_and(|&end| end != NONE)
    }

    /// Each of a body's links, and the body at its other end.
    #[inline(always)]
    pub fn of(&self, body: usize) -> impl Iterator<Item = (usize, usize)> {
        let first = self.first.get(body).copied();
        let ends = std::iter::successors(first, |&end| self.next.get(end as usize).copied());
        ends.take_while(|&end| end != NONE)
            .map(|end| end as usize)
            .map(|end| (end / 2, self.all[end / 2].ends()[1 - end % 2]))
    }

    /// Hands a body's links to the one that has taken it in.
    pub fn inherit(&mut self, [kept, absorbed]: [usize; 2]) {
        while self.hold(absorbed) {
            let end = self.first[absorbed] as usize;
            self.all[end / 2].ends[end % 2] = kept as u32;
            self.first[absorbed] = self.next[end];
            self.next[end] = std::mem::replace(&mut self.first[kept], end as u32);
        }
    }
}
