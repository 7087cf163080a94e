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
    pub fn arrange(&mut self, order: Vec<u32>) {
        let (len, mut places) = (self.len(), vec![0; order.len()]);
        // The gaps go to the end.
        let mut next = [0, len as u32];
        for &index in &order {
            let next = &mut next[usize::from(self.bodies[index as usize].mass == GONE)];
            places[index as usize] = std::mem::replace(next, *next + 1);
        }
        self.by_id.retain_mut(|index| {
            *index = places[*index as usize];
            (*index as usize) < len
        });
        // In place, since a copy of the bodies would be the largest thing that a step allocates.
        for index in 0..places.len() {
            while let place = places[index] as usize
                && place != index
            {
                self.bodies.swap(index, place);
                self.ids.swap(index, place);
                places.swap(index, place);
            }
        }
        self.bodies.truncate(len);
        self.ids.truncate(len);
        self.gaps = 0;
    }
}

#[inline(never)]
fn find(ids: &[BodyId], by_id: &[u32], id: BodyId) -> Option<usize> {
    let rank = by_id.binary_search_by_key(&id, |&index| ids[index as usize]).ok()?;
    Some(by_id[rank] as usize)
}
