//! What a step remembers: the collisions that began, and the pairs still touching.

use rustc_hash::FxHashMap;

use super::fleet::Fleet;
use crate::error::{Error, MAX_PAIRS, Result, Rule};
use crate::math::Vector;
use crate::world::{BodyId, Collision, World};

/// Ids from here up stand for the walls in [`Touching`].
pub const FIRST_WALL_ID: BodyId = BodyId::MAX - 6;

/// Pairs of ids that touch. The number is the force between them when bodies bounce, and the
/// time they were last seen touching when they pass through.
pub type Touching = FxHashMap<u64, f64>;

pub struct Log<'a, const D: usize> {
    pub ids: &'a [BodyId],
    step_start: f64,
    collisions: Vec<Collision<D>>,
    /// As of the last step's end.
    pub touched_before: &'a Touching,
    pub touching: Touching,
    failure: Option<Error>,
}

impl<'a, const D: usize> Log<'a, D> {
    pub fn new(world: &'a World<D>) -> Self {
        Self {
            ids: &world.roster.ids,
            step_start: world.time,
            collisions: Vec::new(),
            touched_before: &world.touching,
            touching: Touching::default(),
            failure: None,
        }
    }

    pub fn pair_key(&self, i: usize, j: usize) -> u64 {
        let (a, b) = (self.ids[i], self.ids[j]);
        u64::from(a.min(b)) << 32 | u64::from(a.max(b))
    }

    /// A pair of indices with the lower id first.
    #[inline(always)]
    pub fn by_id(&self, [i, j]: [usize; 2]) -> [usize; 2] {
        std::hint::select_unpredictable(self.ids[i] < self.ids[j], [i, j], [j, i])
    }

    pub fn wall_key(&self, i: usize, wall: usize) -> u64 {
        u64::from(self.ids[i]) << 32 | u64::from(FIRST_WALL_ID + wall as u32)
    }

    #[inline(never)]
    pub fn note_touching(&mut self, key: u64, value: f64) {
        match self.touching.try_reserve(1) {
            Ok(()) => _ = self.touching.insert(key, value),
            Err(_) => self.fail(Rule::FitsInMemory),
        }
    }

    /// `i` has the lower id, and `normal` points away from it.
    #[inline(never)]
    pub fn pair(&mut self, fleet: &Fleet<D>, [i, j]: [usize; 2], time: f64, normal: Vector<D>) {
        let (a, b) = (&fleet[i], &fleet[j]);
        let (from, to) = (fleet.path_from(i, time).position, fleet.path_from(j, time).position);
        // Where they overlap, this point is inside both.
        let share = if a.radius > 0.0 { a.radius / (a.radius + b.radius) } else { 0.0 };
        self.push(i, Some(j), time, from + (to - from) * share, normal);
    }

    #[inline(always)]
    pub fn push(
        &mut self,
        i: usize,
        j: Option<usize>,
        time: f64,
        point: Vector<D>,
        normal: Vector<D>,
    ) {
        if self.collisions.len() == self.collisions.capacity() && !self.make_room() {
            return;
        }
        self.collisions.push(Collision {
            a: self.ids[i],
            b: j.map(|j| self.ids[j]),
            time: self.step_start + time,
            point,
            normal: normal + Vector::ZERO,
        });
    }

    #[inline(never)]
    fn make_room(&mut self) -> bool {
        let len = self.collisions.len();
        // Doubling all the way to the limit would ask for more than wasm can address.
        let more =
            if len < MAX_PAIRS / 8 { len + 16 + self.ids.len() / 8 } else { MAX_PAIRS - len };
        if more == 0 {
            self.fail(Rule::PairLimit);
        } else if self.collisions.try_reserve_exact(more).is_err() {
            self.fail(Rule::FitsInMemory);
        }
        self.failure.is_none()
    }

    fn fail(&mut self, rule: Rule) {
        self.failure = Some(rule.broken_by("world", None));
    }

    pub fn check(&self) -> Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    pub fn close(mut self) -> Result<(Vec<Collision<D>>, Touching)> {
        self.check()?;
        // Bodies that pass through each other are looked at pair by pair, not in time order.
        if !self.collisions.is_sorted_by(|p, q| p.time <= q.time) {
            crate::math::sort_by(&mut self.collisions, |p, q| {
                (p.time, p.a, p.b) < (q.time, q.a, q.b)
            });
        }

        Ok((self.collisions, self.touching))
    }
}
