//! An impact between two bodies, and the limits that keep impacts from going on for ever.

use super::Flight;
use super::mover::{Mover, State};
use crate::math::{Parabola, Vector, greater, lesser};

/// The work of an event, counted in tests of a pair.
const EVENT_WORK: usize = 30;
/// Impacts in a slice that a body may have before it draws on the step's spare ones.
const OWN_IMPACTS: u16 = 32;
/// A body is jammed after this many impacts in a row that took it nowhere.
const MOST_STALLS: u16 = 64;
/// Nowhere is less than this share of its radius.
const STALL_DISTANCE: f64 = 1e-4;
/// After this many impacts in a slice, inelastic bodies count as clinging together.
const CLINGING_IMPACTS: u16 = 6;
/// How far clinging bodies may sink into each other in a slice, as a share of the smaller radius.
pub const GIVE: f64 = 0.02;
/// Closer than this share of their radii, bodies bounce however gently they meet.
const CORE: f64 = 0.8;

impl<const D: usize> Flight<'_, D> {
    #[inline(never)]
    pub(super) fn bounce(&mut self, pair @ [i, j]: [usize; 2]) {
        let jammed = self.count_impact(i) & self.count_impact(j);
        let normal = self.turn_to_meet(pair);
        let (a, b) = (&self.movers[i], &self.movers[j]);
        if jammed || a.state == State::Waiting || b.state == State::Waiting {
            return pair.into_iter().for_each(|body| self.movers[body].wait());
        }
        let closing = (a.path.velocity - b.path.velocity).dot(normal);
        let pressing = (a.path.acceleration - b.path.acceleration).dot(normal);
        // They must come away parting by more than rounding, and by enough to gain some time
        // where a force presses them together.
        let rounding = 8.0 * f64::EPSILON * (a.path.velocity.span() + b.path.velocity.span());
        let least = self.least_rebound(pressing, lesser(a.radius, b.radius)) + rounding;
        let change = closing + greater(self.settings.restitution * closing, least);
        let shares = match (a.state, b.state) {
            (State::Fixed, _) => [0.0, 1.0],
            (_, State::Fixed) => [-1.0, 0.0],
            _ => (Vector([-b.mass, a.mass]) / (a.mass + b.mass)).0,
        };

        let already_logged =
            a.eased && b.eased && self.log.touching.contains_key(&self.log.pair_key(i, j));
        if closing > 0.0 && !already_logged {
            self.log.pair(&self.movers, pair, self.now, normal);
        }
        let span = self.end - self.start;
        for (body, share) in pair.into_iter().zip(shares) {
            let mover = &mut self.movers[body];
            mover.path.velocity += normal * (change * share);
            // A nudge leaves a body resting on others; a real knock sets it flying.
            if !mover.held
                || self.settings.is_elastic()
                || closing > 2.0 * span * mover.pull.length()
            {
                mover.path.acceleration = mover.pull;
            }
        }
    }

    /// The speed at which bodies pressed together hop apart by an unnoticeable height.
    pub(super) fn least_rebound(&self, pressing: f64, radius: f64) -> f64 {
        let hop = if self.settings.is_elastic() { 1e-8 } else { 2e-4 };
        if pressing > 0.0 { (2.0 * pressing * hop * radius).sqrt() } else { 0.0 }
    }

    /// Ends the legs of two bodies that meet now, and gives the normal from the first.
    #[inline(never)]
    pub(super) fn turn_to_meet(&mut self, pair @ [i, j]: [usize; 2]) -> Vector<D> {
        for body in pair {
            // Others' events with a fixed body stay good.
            if self.movers[body].state != State::Fixed {
                self.movers[body].turn_at(self.now);
            }
        }
        let (a, b) = (&self.movers[i], &self.movers[j]);
        let (relative, reach) = (b.path.relative_to(&a.path), a.radius + b.radius);
        let blur = a.path.position.span() + relative.velocity.span() * self.now;
        if reach > 16.0 * f64::EPSILON * blur {
            return relative.position.unit().unwrap_or(Vector::axis(0));
        }
        // Smaller than the rounding of their positions: all that is known is that they meet.
        let normal = (-relative.velocity).direction();
        if b.state == State::Fixed {
            self.movers[i].path.position = b.path.position - normal * reach;
        } else {
            self.movers[j].path.position = a.path.position + normal * reach;
        }
        normal
    }

    /// Notes an impact that a body is about to have, and says whether it has had too many.
    #[inline(always)]
    pub(super) fn count_impact(&mut self, body: usize) -> bool {
        let mover = &mut self.movers[body];
        let progress = mover.path.velocity.span() * (self.now - mover.clock);
        let stalled = progress <= STALL_DISTANCE * mover.radius;
        mover.stalls = if stalled { mover.stalls.saturating_add(1) } else { 0 };
        mover.impacts = mover.impacts.saturating_add(1);
        mover.free_flights = mover.free_flights.saturating_sub(2);
        if mover.state != State::Free || mover.stalls > MOST_STALLS {
            return true;
        }
        if mover.impacts <= OWN_IMPACTS {
            return false;
        }
        self.spare_impacts = self.spare_impacts.saturating_sub(1);
        self.spare_impacts == 0
    }

    /// Accounts for looking at a body's neighbours. One with very many jams sooner, so that
    /// a heap of bodies on one spot cannot use up the whole step's work.
    pub(super) fn charge(&mut self, body: usize, neighbours: usize) {
        self.spend(EVENT_WORK + neighbours);
        let stalls = &mut self.movers[body].stalls;
        *stalls = stalls.saturating_add((neighbours / 32).min(usize::from(MOST_STALLS) / 4) as u16);
    }

    /// Whether clinging bodies meet too gently to be worth an impact. Inelastic bodies would
    /// otherwise have infinitely many. The next slice takes them as a lasting contact.
    #[inline(always)]
    pub(super) fn is_too_gentle(
        &self,
        a: &Mover<D>,
        b: &Mover<D>,
        relative: &Parabola<D>,
        wait: f64,
    ) -> bool {
        let clings = |mover: &Mover<D>| {
            mover.held
                || mover.state == State::Fixed
                || (mover.impacts >= CLINGING_IMPACTS && !self.settings.is_elastic())
        };
        clings(a) && clings(b) && self.stays_within_give(a, b, &relative.restarted(wait))
    }

    #[inline(never)]
    fn stays_within_give(&self, a: &Mover<D>, b: &Mover<D>, meeting: &Parabola<D>) -> bool {
        let (span, inwards) = (self.end - self.start, -meeting.position.direction());
        let pressing = greater(0.0, meeting.acceleration.dot(inwards));
        let sinks = (meeting.velocity.dot(inwards) + 0.5 * pressing * span) * span;
        let allowed =
            if meeting.position.length() > CORE * (a.radius + b.radius) { GIVE } else { 1e-9 };
        sinks <= allowed * lesser(a.radius, b.radius)
    }
}
