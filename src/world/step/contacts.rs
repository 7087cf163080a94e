//! The narrow phase for bodies that touch: measures pairs, and matches them with the contact cache.

use super::Scene;
use super::log::Log;
use super::states::{Motion, States};
use crate::math::{Vector, scramble, set_bits};
use crate::world::collider::Collider;
use crate::world::contact_cache::{CachedContact, ContactCache, Overlaps, PairKey};
use crate::world::tuning::{HAIR, HEAP_CONTACTS, HEAP_DEPTH, LINGER};

/// A body and something that it touches, or may touch within the substep.
#[derive(Clone, Copy)]
pub struct Contact<const D: usize> {
    /// Of two bodies, the one with the lower id.
    pub body: u32,
    pub other: Collider,
    /// Away from `body`.
    pub normal: Vector<D>,
    /// Along the normal. Negative where they overlap.
    pub gap: f64,
    /// The sum of the two radii.
    pub radii: f64,
    /// What is known of it, if it is already known to touch.
    pub cached: Option<CachedContact>,
    /// What it has taken in the latest half of this substep.
    pub impulse: f64,
}

/// The widest gap, or the deepest overlap, that may be only rounding.
#[inline(always)]
pub fn rounding_gap<const D: usize>(radii: f64, position: Vector<D>) -> f64 {
    HAIR * radii + 4.0 * f64::EPSILON * position.span()
}

impl<const D: usize> Contact<D> {
    /// As the bodies stand, which must be at one time.
    #[inline]
    pub fn new(scene: &Scene<D>, states: &States<D>, body: usize, other: Collider) -> Self {
        let (body, other) = match other {
            Collider::Body(other) => {
                let [first, second] = scene.by_id([body, other as usize]);
                (first as u32, Collider::Body(second as u32))
            }
            immovable => (body as u32, immovable),
        };
        let mut contact = Self {
            body,
            other,
            normal: Vector::ZERO,
            gap: 0.0,
            radii: 0.0,
            cached: None,
            impulse: 0.0,
        };
        contact.measure(scene, states);
        contact
    }

    /// With what the cache knows of it.
    #[inline]
    pub fn looked_up(self, scene: &Scene<D>, cache: &ContactCache) -> Self {
        Self { cached: cache.get(&self.key(scene)).copied(), ..self }
    }

    /// Sets the normal and the gap from where the bodies now stand.
    #[inline]
    pub fn measure(&mut self, scene: &Scene<D>, states: &States<D>) {
        let a = &states[self.body as usize];
        match self.other {
            Collider::Body(other) => {
                let b = &states[other as usize];
                let apart = b.position - a.position;
                self.radii = a.radius + b.radius;
                self.gap = apart.length() - self.radii;
                self.normal =
                    apart.unit().unwrap_or_else(|| self.normal_on_one_centre(scene, states));
            }
            Collider::Wall(wall) => {
                (self.normal, self.radii) = (wall.normal(), a.radius);
                self.gap = wall.gap(&a.ball(), &scene.walls);
            }
            Collider::Piece(place) => {
                let (normal, gap) = scene.piece(place).gap(a.ball().resized(), a.time);
                (self.normal, self.gap, self.radii) = (normal.resized(), gap, a.radius);
            }
        }
    }

    /// Bodies on one centre go on parting the way they move. If they do not move, the way varies
    /// from pair to pair, so that many spread out and do not line up.
    #[cold]
    fn normal_on_one_centre(&self, scene: &Scene<D>, states: &States<D>) -> Vector<D> {
        (-self.relative_velocity(scene, states)).unit().unwrap_or_else(|| {
            let seed = scramble(self.key(scene).0);
            Vector::from_fn(|axis| f64::from(scramble(seed ^ axis as u64) as i32)).direction()
        })
    }

    #[inline(always)]
    pub fn key(&self, scene: &Scene<D>) -> PairKey {
        scene.key(self.body as usize, self.other)
    }

    /// One body or two.
    #[inline(always)]
    pub fn bodies(&self) -> impl Iterator<Item = usize> + use<D> {
        std::iter::once(self.body as usize).chain(self.other.body())
    }

    /// The body's velocity as the other sees it. Along the normal, that is the closing speed.
    #[inline(always)]
    pub fn relative_velocity(&self, scene: &Scene<D>, states: &States<D>) -> Vector<D> {
        let other = self.other.body().map(|other| states[other].velocity);
        states[self.body as usize].velocity - other.unwrap_or_else(|| self.drive(scene))
    }

    /// The velocity of its obstacle, if it has one.
    #[inline(always)]
    pub fn drive(&self, scene: &Scene<D>) -> Vector<D> {
        scene.piece_of(self.other).map_or(Vector::ZERO, |piece| piece.velocity.resized())
    }

    #[inline(always)]
    pub fn is_in_island(&self, states: &States<D>) -> bool {
        let has = |motion| self.bodies().any(|body| states[body].motion == motion);
        has(Motion::Island) && !has(Motion::Flying)
    }

    #[inline(always)]
    fn rounding(&self, states: &States<D>) -> f64 {
        rounding_gap(self.radii, states[self.body as usize].position)
    }

    #[inline(always)]
    pub fn overlaps(&self, states: &States<D>) -> bool {
        self.gap < -self.rounding(states)
    }

    /// Whether it is near enough to stay in the cache.
    #[inline(always)]
    pub fn lingers(&self, states: &States<D>) -> bool {
        self.gap <= LINGER * self.radii + self.rounding(states)
    }

    /// Whether it has been logged since it began to touch. `told` outranks the cache.
    pub fn is_told(&self, scene: &Scene<D>, told: Option<&Overlaps>) -> bool {
        told.map_or(self.cached.is_some(), |told| told.contains_key(&self.key(scene)))
    }

    pub fn is_lasting(&self) -> bool {
        self.cached.is_some_and(|cached| cached.is_lasting())
    }
}

/// Which bodies lie in a heap on one spot. Two that both do are not a contact.
#[derive(Default)]
pub struct Heaps {
    /// How many others each body overlaps deeply. Empty until one does.
    counts: Vec<u8>,
}

impl Heaps {
    #[inline(always)]
    fn hold(&self, body: usize) -> bool {
        self.counts.get(body).is_some_and(|&count| count >= HEAP_CONTACTS)
    }

    pub fn bodies(&self) -> impl Iterator<Item = usize> {
        (0..self.counts.len()).filter(|&body| self.hold(body))
    }

    #[inline(always)]
    pub fn hold_both(&self, pair: [u32; 2]) -> bool {
        pair.into_iter().all(|body| self.hold(body as usize))
    }
}

/// Sets `contacts` to those of the `close` pairs that touch or nearly do.
pub fn find_touching<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    cache: &ContactCache,
    close: &[[u32; 2]],
    heaps: &mut Heaps,
    contacts: &mut Vec<Contact<D>>,
) {
    contacts.clear();
    heaps.counts.clear();
    // Gathering bits first lets the reads of a large crowd overlap.
    let touching = close.chunks(64).flat_map(|batch| {
        let bits = batch
            .iter()
            .rev()
            .fold(0, |bits, &pair| bits << 1 | u64::from(nearly_touch(states, pair)));
        set_bits(bits).map(|bit| batch[bit])
    });
    for pair @ [i, j] in touching {
        if heaps.hold_both(pair) {
            continue;
        }
        let contact =
            Contact::new(scene, states, i as usize, Collider::Body(j)).looked_up(scene, cache);
        if contact.gap < -HEAP_DEPTH * contact.radii {
            heaps.counts.resize(states.len(), 0);
            contact
                .bodies()
                .for_each(|body| heaps.counts[body] = heaps.counts[body].saturating_add(1));
        }
        contacts.push(contact);
    }
}

/// Logs the contacts that overlap at `time` and have not been told of, and says whether any overlaps.
pub fn log_overlaps<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    log: &mut Log<D>,
    contacts: &mut [Contact<D>],
    told: Option<&Overlaps>,
    time: f64,
) -> bool {
    let mut any = false;
    for contact in contacts.iter_mut().filter(|contact| contact.overlaps(states)) {
        if !contact.is_told(scene, told) {
            log.record(scene, states, (contact.body as usize, contact.other), time, contact.normal);
        }
        contact.cached.get_or_insert(CachedContact::UNLOADED);
        any = true;
    }
    any
}

/// Whether [`find_touching`] takes a pair.
#[inline(always)]
pub fn nearly_touch<const D: usize>(states: &States<D>, [i, j]: [u32; 2]) -> bool {
    let (a, b) = (&states[i as usize], &states[j as usize]);
    let reach = (a.radius + b.radius) * (1.0 + LINGER);
    (b.position - a.position).length_squared() <= reach * reach
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Body, Settings};

    fn touching(bodies: &[Body<2>]) -> Vec<Contact<2>> {
        let count = bodies.len() as u32;
        let (settings, ids) = (Settings::default(), Vec::from_iter((0..count).rev()));
        let pairs = Vec::from_iter((0..count).flat_map(|j| (0..j).map(move |i| [i, j])));
        let (scene, states, mut found) =
            (Scene::new(&settings, &ids, 1.0), States::of(bodies), Vec::new());
        find_touching(
            &scene,
            &states,
            &ContactCache::default(),
            &pairs,
            &mut Heaps::default(),
            &mut found,
        );
        found
    }

    #[test]
    fn the_normal_points_away_from_the_lower_id() {
        let [contact] = touching(&[0.0, 1.5, 9.0].map(|x| Body::at([x, 0.0])))[..] else {
            panic!()
        };
        assert_eq!((contact.body, contact.normal.0, contact.gap), (1, [-1.0, 0.0], -0.5));
    }

    #[test]
    fn a_heap_has_contacts_in_proportion_to_its_bodies() {
        let count = touching(&[Body::at([0.0, 0.0]); 500]).len();
        assert!((500..=500 * usize::from(HEAP_CONTACTS)).contains(&count), "{count}");
    }
}
