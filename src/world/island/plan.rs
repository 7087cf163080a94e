//! Starts a substep for each island that is asked for.

use super::graph::{Island, Islands, Kept};
use super::links::Memory;
use super::scales::Scales;
use super::substep::{Substep, Touch};
use super::{correction, gather, impacts, look_ahead, paths, rattle, sleep, smooth};
use crate::error::{MAX_MAGNITUDE, Rule};
use crate::math::{Vector, max, min};
use crate::world::contact::cannot_hop;
use crate::world::contact_cache::CachedContact;
use crate::world::flight::{Event, Stage, predict, slide, warn_neighbours};
use crate::world::forces::{Edge, Node};
use crate::world::motion::{Collider, Interval, Motion};
use crate::world::tuning::{JOB, LINGER, LOWEST_ISLAND_HOP};

impl<const D: usize> Islands<D> {
    /// Forms the islands around the seeds at `time`, and finds the next event of all that is left over.
    #[inline(never)]
    pub fn regroup(&mut self, stage: &mut Stage<D>, time: f64) {
        if time == stage.window.end {
            return;
        }
        let mut substep = self.substep.take().unwrap_or_default();
        substep.time = time;
        // Ending another island adds to the seeds.
        let mut next = 0;
        while let Some(&seed) = self.seeds.get(next) {
            if matches!(stage.states[seed as usize].motion, Motion::Flying | Motion::Asleep) {
                self.form(stage, &mut substep, seed as usize);
            }
            next += 1;
        }
        self.substep = Some(substep);
        self.seeds.clear();
        self.drop_carried();
        self.loose.drain(..).for_each(|body| predict(stage, body as usize, time));
    }

    fn form(&mut self, stage: &mut Stage<D>, substep: &mut Substep<D>, seed: usize) {
        let index = self.spare.pop().unwrap_or_else(|| {
            self.all.push(Island::default());
            self.all.len() as u32 - 1
        });
        gather::gather(self, stage, substep, index, seed);
        share_lead(stage, substep);
        if substep.members.len() == 1
            && substep.links.is_empty()
            && needs_no_island(stage, substep, seed)
        {
            stage.states[seed].motion = Motion::Flying;
            self.spare.push(index);
            return self.loosen(seed);
        }
        self.load_system(stage, substep);
        let scales = Scales::of(substep);
        let (span, meeting) = self.plan(stage, substep, &scales);

        if substep.touches.is_empty() {
            self.links.remember(&substep.links, &substep.system, span.end);
        }
        let island = &mut self.all[index as usize];
        island.members.clone_from(&substep.members);
        island.span = span;
        island.stillness = sleep::stillness(stage, substep, &scales);
        island.contacts.clear();
        self.has_pushed |= hand_on(stage, substep, &scales, span, &mut island.contacts);
        let version = |other: Collider| other.body().map_or(0, |other| stage.states[other].version);
        island.meeting = meeting.map(|(_, body, other)| (body as u32, other, version(other)));
        let end = meeting.map_or(span.end, |(time, ..)| time);
        if self.stops(stage, substep, index, end) {
            return;
        }
        if end < stage.window.end || meeting.is_some() {
            let versions = [stage.states[seed].version, 0];
            stage.queue.push(Event { time: end, body: seed as u32, other: None, versions });
        }
    }

    #[inline(never)]
    fn load_system(&self, Stage { states, .. }: &Stage<D>, substep: &mut Substep<D>) {
        let Substep { time, members, links, system, .. } = substep;
        let node = |body: usize| Node {
            velocity: states[body].velocity,
            field: states.field(body),
            inverse_mass: 1.0 / states[body].mass,
        };
        system.nodes.clear();
        system.nodes.extend(members.iter().map(|member| node(member.body as usize)));
        system.nodes.push(Node { velocity: Vector::ZERO, field: Vector::ZERO, inverse_mass: 0.0 });
        let slot = |body: usize| {
            if states[body].motion == Motion::Fixed {
                members.len() as u32
            } else {
                self.seats[body][1]
            }
        };
        system.edges.clear();
        system.edges.extend(links.iter().map(|&link| {
            let (link, Memory { time: then, apart, .. }) =
                (&self.links.all[link as usize], self.links.memories[link as usize]);
            let [a, b] = link.ends();
            let apart = if then == *time { apart } else { states[b].position - states[a].position };
            Edge { nodes: [slot(a), slot(b)], apart, law: link.law }
        }));
    }

    /// Gives the members their paths. Gives the span that those last for, and the first meeting in it.
    fn plan(
        &mut self,
        stage: &mut Stage<D>,
        substep: &mut Substep<D>,
        scales: &Scales,
    ) -> (Interval, Option<(f64, usize, Collider)>) {
        let (scene, rest, is_smooth) =
            (stage.scene, stage.rest(substep.time), substep.touches.is_empty());
        let longest = if is_smooth {
            let known = substep
                .links
                .iter()
                .map(|&link| self.links.memories[link as usize].substep)
                .fold(f64::INFINITY, min);
            min(
                if known > 0.0 { known } else { 3.0 * scene.turn / scales.rate },
                4.0 * scene.turn / scene.settings.drag,
            )
        } else {
            scales.longest_substep(stage, substep)
        };
        let mut span = rest.first_part(rest.even_part(longest));
        substep.is_crushed = false;
        substep.shifts.clear();
        if !is_smooth {
            impacts::aim_normals(stage, substep, span.duration());
            substep.is_elastic &= impacts::sweep(stage, substep, scales, span);
        }
        for (slot, member) in substep.members.iter_mut().enumerate() {
            member.velocities[0] = stage.states[member.body as usize].velocity;
            substep.means[slot] = member.velocities[0];
        }
        for tries in 1.. {
            if is_smooth {
                let next;
                (span, next) = smooth::advance(stage, substep, span);
                substep
                    .links
                    .iter()
                    .filter(|_| tries == 1)
                    .for_each(|&link| self.links.memories[link as usize].substep = next);
            } else {
                rattle::advance(stage, substep, scales, span.duration());
                correction::ease(stage, substep, scales, span.duration());
                paths::set_paths(stage, substep, span.duration());
            }
            if !is_in_range(stage, substep) {
                return (span, None);
            }
            // A path is true only at its ends. Where no energy may be lost, it must end at the meeting.
            let meeting = look_ahead::first_meeting(stage, substep, span);
            let shorter = span.first_part(
                meeting.map_or(f64::INFINITY, |(time, ..)| 1.0005 * (time - span.start)),
            );
            let must_be_true = substep.is_elastic || !substep.links.is_empty();
            if !(must_be_true
                && tries < 4
                && 0.0 < shorter.duration()
                && shorter.duration() < 0.999 * span.duration())
                || meeting.is_some_and(|(time, ..)| time == span.start)
            {
                return (span, meeting);
            }
            span = shorter;
        }
        unreachable!()
    }

    /// Stops an island that the step cannot pay for, and says whether it did. Where it has links, only
    /// the ends of the fastest stop, so that the rest lose no time.
    fn stops(&mut self, stage: &mut Stage<D>, substep: &Substep<D>, index: u32, end: f64) -> bool {
        let (time, size) =
            (substep.time, substep.members.len() + substep.touches.len() + substep.links.len());
        let needed = (stage.scene.dt - time) / (end - time) * (JOB * size) as f64;
        let is_hopeless = || stage.budget.left() == 0 && !stage.budget.can_spare(needed);
        let has_failed = stage.log.check().is_err();
        if !has_failed
            && !(is_hopeless()
                && (size >= 64
                    || substep.bodies().any(|body| stage.budget.is_spent_by(&stage.states[body]))))
        {
            return false;
        }
        self.end(stage, index, time);
        let system = &substep.system;
        let rate = |edge: &Edge<D>| {
            edge.law.rate(
                edge.apart,
                edge.nodes().into_iter().map(|node| system.nodes[node].inverse_mass).sum(),
            )
        };
        let fastest = system.edges.iter().map(rate).fold(0.0, max);
        let slots: Vec<_> = if substep.touches.is_empty() && !has_failed {
            system
                .edges
                .iter()
                .filter(|edge| rate(edge) >= 0.5 * fastest)
                .flat_map(Edge::nodes)
                .collect()
        } else {
            (0..substep.members.len()).collect()
        };
        for body in
            slots.into_iter().filter_map(|slot| Some(substep.members.get(slot)?.body as usize))
        {
            if stage.states[body].motion == Motion::Flying {
                stage.states.hold(body, true);
                warn_neighbours(stage, body, time);
            }
        }
        true
    }
}

/// Whether a lone body can be left to fly or to slide.
fn needs_no_island<const D: usize>(
    stage: &mut Stage<D>,
    substep: &Substep<D>,
    body: usize,
) -> bool {
    match substep.touches[..] {
        [] => {
            stage.states.let_go(stage.scene, body);
            true
        }
        [Touch { contact, .. }]
            if !contact.overlaps() && contact.rests(stage.scene, stage.states) =>
        {
            stage.states.let_go(stage.scene, body);
            contact.other.solid().is_some_and(|solid| slide(stage, body, solid))
        }
        _ => false,
    }
}

/// Refuses the step if forces have taken a member out of range, which keeps all that follows finite.
fn is_in_range<const D: usize>(stage: &mut Stage<D>, substep: &mut Substep<D>) -> bool {
    let total: f64 =
        substep.members.iter().map(|member| member.velocities[1].span() + member.bow.span()).sum();
    let is_in_range = total <= 20.0 * MAX_MAGNITUDE * substep.members.len() as f64;
    if !is_in_range {
        stage.log.fail(Rule::StaysInRange.broken_by("dt", stage.scene.dt));
        for member in &mut substep.members {
            (member.velocities, member.bow) = ([Vector::ZERO; 2], Vector::ZERO);
            stage.states.halt(member.body as usize, Motion::Constrained);
        }
    }
    is_in_range
}

/// Logs the contacts that have begun to push, and lists those that the next substep should know of.
/// Says whether any has pushed.
#[inline(never)]
fn hand_on<const D: usize>(
    stage: &mut Stage<D>,
    substep: &mut Substep<D>,
    scales: &Scales,
    span: Interval,
    kept: &mut Vec<Kept>,
) -> bool {
    let (scene, duration, mut any) = (stage.scene, span.duration(), false);
    // A moving average over the fall time. In a sliver of a step the impulse mends velocities
    // more than it carries weight, and as a force it would be enormous.
    let memory = max(duration, scales.fall_time());
    let Substep { members, touches, means, is_elastic, .. } = substep;
    for touch in touches {
        let (pushed, drive) = (touch.has_pushed(), scene.drive(touch.contact.other));
        let closed = (touch.relative(means) - drive).dot(touch.contact.normal) * duration;
        let Touch { contact, slots, impulses, .. } = touch;
        if pushed || contact.overlaps() {
            impacts::begin_touching(stage, contact, scales, span);
        }
        let goes_on = pushed || contact.gap - closed <= LINGER * contact.radii + contact.rounding;
        let Some(CachedContact { force, idle }) = contact.cached.filter(|_| goes_on) else {
            continue;
        };
        let first =
            |slot: u32| members.get(slot as usize).map_or(drive, |member| member.velocities[0]);
        let hops = *is_elastic
            && !cannot_hop(
                (first(slots[0]) - first(slots[1])).dot(contact.normal),
                scales.acceleration * contact.radii,
                LOWEST_ISLAND_HOP.at(1.0),
            );
        let idle = if hops {
            u8::MAX
        } else if pushed {
            0
        } else {
            idle.saturating_add(1)
        };
        let cached = CachedContact {
            force: force * (1.0 - duration / memory) + 2.0 * impulses[1] / memory,
            idle,
        };
        let seed = members[slots[0].min(slots[1]) as usize].body;
        kept.push(Kept {
            key: contact.key(scene),
            cached,
            seed: (cached.is_lasting() || contact.overlaps()).then_some(seed),
        });
        any |= pushed;
    }
    any
}

/// Gives the members that touch one lead between them: none if any lies on something fixed, and otherwise
/// their mean, which keeps their momentum and their centre of mass. With leads of their own they would
/// hammer on each other at every step, and read as moving while they stood.
fn share_lead<const D: usize>(Stage { states, .. }: &mut Stage<D>, substep: &Substep<D>) {
    if states.leads.is_empty() || substep.bodies().all(|body| states.lead(body) == Vector::ZERO) {
        return;
    }
    let mut shares = vec![false; substep.members.len() + 1];
    for touch in substep
        .touches
        .iter()
        .filter(|touch| touch.contact.is_lasting() || touch.contact.is_within(0.0))
    {
        touch.slots.into_iter().for_each(|slot| shares[slot as usize] = true);
    }
    let sharing =
        || substep.bodies().zip(&shares).filter(|(_, shares)| **shares).map(|(body, _)| body);
    let is_anchored = shares[substep.members.len()];
    let shared = if is_anchored {
        Vector::ZERO
    } else {
        states.mean_by_mass(sharing().map(|body| (body, states.lead(body))))
    };
    for body in sharing() {
        let lead = std::mem::replace(&mut states.leads[body], shared);
        // At the start of a step it has only just been added.
        if substep.time == 0.0 {
            states[body].velocity += shared - lead;
        }
    }
}
