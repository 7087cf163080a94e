use super::{Body, BodyId};

/// The mass that marks a removed body.
const GONE: f64 = 0.0;

/// The bodies, in whatever order suits a step. Removing leaves a gap, and gaps are closed in
/// bulk, so that removing every body one by one takes linear time.
#[derive(Clone, Debug, Default)]
pub struct Roster<const D: usize> {
    pub ids: Vec<BodyId>,
    pub bodies: Vec<Body<D>>,
    /// Indices, in order of id.
    pub by_id: Vec<u32>,
    gaps: usize,
}

impl<const D: usize> Roster<D> {
    pub fn len(&self) -> usize {
        self.ids.len() - self.gaps
    }

    #[inline(never)]
    pub fn push(&mut self, id: BodyId, body: Body<D>) {
        self.by_id.push(self.ids.len() as u32);
        self.ids.push(id);
        self.bodies.push(body);
        self.gaps += usize::from(body.mass == GONE);
    }

    pub fn index_of(&self, id: BodyId) -> Option<usize> {
        find(&self.ids, &self.by_id, id).filter(|&index| self.bodies[index].mass != GONE)
    }

    /// In order of id.
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &Body<D>)> {
        let entry = |&index| (self.ids[index as usize], &self.bodies[index as usize]);
        self.by_id.iter().map(entry).filter(|(_, body)| body.mass != GONE)
    }

    /// In the order they are stored, which is quicker to read.
    pub fn iter_unordered(&self) -> impl Iterator<Item = (BodyId, &Body<D>)> {
        self.ids.iter().copied().zip(&self.bodies).filter(|(_, body)| body.mass != GONE)
    }

    /// Indices stay as they are until the gaps are closed.
    pub fn vacate(&mut self, index: usize) {
        self.bodies[index].mass = GONE;
        self.gaps += 1;
    }

    pub fn close_gaps(&mut self) {
        if self.gaps > 0 {
            self.arrange((0..self.ids.len() as u32).collect());
        }
    }

    /// Closes the gaps, and stores the bodies in `order`, which has every index once.
    #[inline(never)]
    pub fn arrange(&mut self, mut order: Vec<u32>) {
        // The copy is the old one, so that the lasting list does not wander through memory.
        let before = self.bodies.clone();
        self.bodies.clear();
        for index in 0..order.len() {
            let body = before[order[index] as usize];
            if body.mass != GONE {
                order[self.bodies.len()] = order[index];
                self.bodies.push(body);
            }
        }
        renumber(&mut self.ids, &mut self.by_id, &order[..self.bodies.len()]);
        self.gaps = 0;
    }
}

#[inline(never)]
fn find(ids: &[BodyId], by_id: &[u32], id: BodyId) -> Option<usize> {
    let rank = by_id.binary_search_by_key(&id, |&index| ids[index as usize]).ok()?;
    Some(by_id[rank] as usize)
}

/// Keeps the ids at the indices in `order`, in that order.
#[inline(never)]
fn renumber(ids: &mut Vec<BodyId>, by_id: &mut Vec<u32>, order: &[u32]) {
    const DROPPED: u32 = u32::MAX;
    let (before, mut moved_to) = (ids.clone(), vec![DROPPED; ids.len()]);
    ids.truncate(order.len());
    for ((id, &old), new) in ids.iter_mut().zip(order).zip(0..) {
        (*id, moved_to[old as usize]) = (before[old as usize], new);
    }
    by_id.retain_mut(|index| {
        *index = moved_to[*index as usize];
        *index != DROPPED
    });
}
