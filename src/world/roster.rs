use super::{Body, BodyId};

/// The mass that marks a removed body.
const GONE: f64 = 0.0;

/// Bodies in order of id. Removing leaves a gap, and gaps are closed in bulk, so that
/// removing every body one by one takes linear time.
#[derive(Clone, Debug, Default)]
pub struct Roster<const D: usize> {
    pub ids: Vec<BodyId>,
    pub bodies: Vec<Body<D>>,
    gaps: usize,
}

impl<const D: usize> Roster<D> {
    pub fn len(&self) -> usize {
        self.ids.len() - self.gaps
    }

    pub fn push(&mut self, id: BodyId, body: Body<D>) {
        self.ids.push(id);
        self.bodies.push(body);
    }

    pub fn index_of(&self, id: BodyId) -> Option<usize> {
        self.ids.binary_search(&id).ok().filter(|&index| self.bodies[index].mass != GONE)
    }

    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &Body<D>)> {
        self.ids.iter().copied().zip(&self.bodies).filter(|(_, body)| body.mass != GONE)
    }

    /// Indices stay as they are until [`close_gaps`](Self::close_gaps).
    pub fn vacate(&mut self, index: usize) {
        self.bodies[index].mass = GONE;
        self.gaps += 1;
    }

    #[inline(never)]
    pub fn close_gaps(&mut self) {
        if self.gaps == 0 {
            return;
        }
        let mut kept = 0;
        for index in 0..self.ids.len() {
            (self.ids[kept], self.bodies[kept]) = (self.ids[index], self.bodies[index]);
            kept += usize::from(self.bodies[kept].mass != GONE);
        }
        self.ids.truncate(kept);
        self.bodies.truncate(kept);
        self.gaps = 0;
    }
}
