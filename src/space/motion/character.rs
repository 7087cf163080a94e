//! A mover that knows which way is up.
//!
//! It keeps nothing from one move to the next. Whether it stands on the ground is found by looking.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use super::{Movement, Mover, Progress};
use crate::error::{Result, Rule, not_negative, number};
use crate::math::{Vec2, max, min};
use crate::shape::{Kind, Shape};
use crate::space::{Entry, Hit};

/// In radians. A slope at the limit must pass whichever way it was rounded.
const LEEWAY: f64 = 1e-6;
/// In skins. It touches what is this near, which is at most 1e-4 of its size.
const TOUCH: f64 = 256.0;
/// After so many hits on one spot it is in a corner. Fewer may be only a seam.
const MOST_HITS_IN_PLACE: usize = 4;

/// How something walks. See [`Space::move_character`](crate::Space::move_character).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    /// Of any length. `[0, -1]` by default, as on a screen.
    pub up: Vec2,
    /// In radians, and π/4 by default. Up to it is ground, and steeper is a wall.
    pub max_slope: f64,
    /// From the ground, it walks on to a ledge up to so high.
    pub step_height: f64,
    /// Unless it is moving up, it stays on ground that falls away by up to so much.
    pub snap: f64,
}

impl Default for Character {
    fn default() -> Self {
        Self { up: Vec2::new(0.0, -1.0), max_slope: FRAC_PI_4, step_height: 0.0, snap: 0.0 }
    }
}

impl Character {
    pub(super) fn walker<'a>(self, mover: &'a Mover<'a>) -> Result<Walker<'a>> {
        let (up, slope) = (self.up.into_direction("up")?, number("max_slope", self.max_slope)?);
        if !(0.0..=FRAC_PI_2).contains(&slope) {
            return Err(Rule::Slope.broken_by("max_slope", slope));
        }
        Ok(Walker {
            mover,
            up,
            side: up.perp(),
            level: max(LEEWAY, Vec2::from_angle(slope + LEEWAY).x()),
            step_height: not_negative("step_height", self.step_height)?,
            snap: not_negative("snap", self.snap)?,
            touch: TOUCH * mover.skin,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Ground,
    Wall,
    Ceiling,
}

/// A motion, as its parts along `side` and along `up`.
#[derive(Clone, Copy)]
struct Wish {
    across: f64,
    rise: f64,
}

pub(super) struct Walker<'a> {
    mover: &'a Mover<'a>,
    up: Vec2,
    side: Vec2,
    /// The cosine of the steepest ground.
    level: f64,
    step_height: f64,
    snap: f64,
    touch: f64,
}

impl Walker<'_> {
    pub fn go(&self, motion: Vec2) -> Movement {
        let mut movement = self.mover.push_out(motion);
        if let Some(&pushed) = movement.hits.first() {
            self.report(&mut movement, pushed);
        }
        if movement.squeezed {
            return movement;
        }
        // With a slanted `up`, rounding must not turn a walk into a jump.
        let part = |axis| Some(motion.dot(axis)).filter(|part| part.abs() > 1e-12 * motion.span());
        let wish =
            Wish { across: part(self.side).unwrap_or(0.0), rise: part(self.up).unwrap_or(0.0) };
        let start = movement.offset;
        movement.ground = None;
        self.slide(&mut movement, wish);
        self.settle(&mut movement, start, wish.rise);
        movement.offset += Vec2::ZERO;
        movement
    }

    fn surface(&self, hit: &Hit) -> Surface {
        match -hit.normal.dot(self.up) {
            facing if facing >= self.level => Surface::Ground,
            facing if facing <= -self.level => Surface::Ceiling,
            _ => Surface::Wall,
        }
    }

    fn report(&self, movement: &mut Movement, hit: Hit) {
        match self.surface(&hit) {
            Surface::Ground => movement.ground = Some(hit),
            Surface::Wall => movement.wall = Some(hit),
            Surface::Ceiling => movement.ceiling = Some(hit),
        }
    }

    /// Follows a wish from `movement.offset`. It leaves in `movement.ground` the last that it met.
    fn slide(&self, movement: &mut Movement, wish: Wish) {
        let mut at = Progress::at(movement.offset);
        let mut velocity = self.side * wish.across + self.up * wish.rise;
        let (mut last_stop, mut in_place, mut stepped) = (at.offset, 0, 0.0);
        while let Some(hit) = self.mover.advance(&mut at, velocity) {
            let has_moved =
                self.mover.is_a_move(at.offset - std::mem::replace(&mut last_stop, at.offset));
            in_place = if has_moved { 1 } else { in_place + 1 };
            let surface = self.surface(&hit);
            let is_in_the_way =
                surface != Surface::Ground && wish.across * hit.normal.dot(self.side) > 0.0;
            if is_in_the_way
                && wish.rise <= 0.0
                && let Some((over, ground)) = self.step_up(at, wish.across)
            {
                // The next stair waits for the next move.
                stepped += max(0.0, (over.offset - at.offset).dot(self.up));
                if stepped > self.step_height + self.touch {
                    break;
                }
                (at, velocity, movement.ground) =
                    (over, self.side * wish.across + self.up * wish.rise, Some(ground));
                continue;
            }
            let may_stand = surface == Surface::Ground || wish.rise <= 0.0 && !is_in_the_way;
            let footing = may_stand.then(|| self.footing(hit)).flatten();
            // What has stopped it twice on one spot is no seam.
            let is_real = || in_place > 2 || self.is_real(at.offset, &hit);
            let met = footing.or_else(|| is_real().then_some(hit));
            if let Some(met) = met {
                movement.note(met);
                self.report(movement, met);
            }
            velocity = match footing {
                // A shaft that it just fits turns it back from each side, and is clear straight on.
                _ if in_place == MOST_HITS_IN_PLACE => self.up * wish.rise,
                Some(_) if surface == Surface::Wall => self.side * wish.across,
                _ => self.deflected(wish, hit.normal, surface),
            };
            if in_place > MOST_HITS_IN_PLACE {
                break;
            }
        }
        movement.offset = at.offset;
    }

    /// What is left of a wish along a surface.
    fn deflected(&self, Wish { across, rise }: Wish, normal: Vec2, surface: Surface) -> Vec2 {
        let (sideways, upwards) = (normal.dot(self.side), normal.dot(self.up));
        let along = |velocity: Vec2| normal.perp() * normal.cross(velocity);
        let is_pressing = across * sideways > 0.0;
        match surface {
            // The same speed across, and no slipping.
            Surface::Ground => self.side * across - self.up * (across * sideways / upwards),
            Surface::Ceiling => along(self.side * across),
            // Pressing on a wall neither climbs it nor slows the fall down it.
            Surface::Wall if rise * upwards > 0.0 => {
                along(self.up * rise + self.side * if is_pressing { 0.0 } else { across })
            }
            Surface::Wall => {
                let room =
                    if is_pressing { (rise * upwards / sideways).abs() } else { f64::INFINITY };
                self.up * rise + self.side * min(across.abs(), room).copysign(across)
            }
        }
    }

    /// Where two tiles meet, a corner that is hit exactly can pass for a wall or a ceiling.
    fn is_real(&self, offset: Vec2, hit: &Hit) -> bool {
        let again = self.mover.first_hit(offset, hit.normal * self.touch);
        again.is_some_and(|again| self.surface(&again) == self.surface(hit))
    }

    /// Ends a move on the ground, if it should. Ground that it followed may since have fallen away.
    fn settle(&self, movement: &mut Movement, start: Vec2, rise: f64) {
        let walked_on = movement.ground.take();
        let time = walked_on.map_or(1.0, |ground| ground.time);
        let found = if rise > 0.0 {
            walked_on.and_then(|_| self.ground_below(movement.offset, 0.0))
        } else if walked_on.is_some() || self.snap > 0.0 && self.ground_below(start, 0.0).is_some()
        {
            let height = (movement.offset - start).dot(self.up);
            self.ground_below(movement.offset, max(0.0, height - min(rise, -self.snap))).or_else(
                || {
                    let fall = min(max(0.0, height - rise), -rise);
                    let known = movement.hits.len();
                    self.slide(movement, Wish { across: 0.0, rise: -fall });
                    movement.hits.iter_mut().skip(known).for_each(|hit| hit.time = 1.0);
                    self.ground_below(movement.offset, 0.0)
                },
            )
        } else {
            self.ground_below(movement.offset, 0.0)
        };
        movement.ground = found.map(|(_, ground)| Hit { time, ..ground });
        movement.offset = found.map_or(movement.offset, |(offset, _)| offset);
    }

    /// Where it would come to stand, straight down and within `reach`, and on what.
    fn ground_below(&self, offset: Vec2, reach: f64) -> Option<(Vec2, Hit)> {
        let mut at = Progress::at(offset);
        let hit = self.mover.advance(&mut at, self.up * -(reach + self.touch))?;
        let ground = self.footing(hit).or_else(|| {
            // At the foot of a steep slope, it touches both.
            let down =
                self.deflected(Wish { across: 0.0, rise: -self.touch }, hit.normal, Surface::Wall);
            let next = self.mover.advance(&mut Progress::at(at.offset), down)?;
            // Two walls that it is wedged between hold it up too, or it could never jump out.
            let is_wedged = next.normal.dot(self.side) * hit.normal.dot(self.side) < 0.0;
            self.footing(next).or(is_wedged.then_some(Hit { normal: Vec2::ZERO - self.up, ..hit }))
        })?;
        Some((at.offset, ground))
    }

    /// The hit as ground, if it can be stood on. A round foot must be able to rest on the corner of a
    /// stair, and any foot on a slanted riser, or a slow walker would never get up it.
    fn footing(&self, hit: Hit) -> Option<Hit> {
        if self.surface(&hit) == Surface::Ground {
            return Some(hit);
        }
        let tread = self.tread_of(&hit, max(self.step_height, self.snap))?;
        Some(Hit { normal: tread.normal, ..hit })
    }

    /// Up, across and down again. It gives where that ends, and on what.
    fn step_up(&self, from: Progress, across: f64) -> Option<(Progress, Hit)> {
        let (_, base) = (self.step_height > 0.0).then(|| self.ground_below(from.offset, 0.0))??;
        let (mut raised, mut over) = (Progress::at(from.offset), from);
        self.mover.advance(&mut raised, self.up * self.step_height);
        over.offset = raised.offset;
        self.mover.advance(&mut over, self.side * across);
        self.mover.is_a_move(over.offset - raised.offset).then_some(())?;
        let mut landed = Progress::at(over.offset);
        let hit =
            self.mover.advance(&mut landed, from.offset - raised.offset - self.up * self.touch)?;
        // A round foot can land on a ledge that is higher than it was raised.
        let is_low = (hit.point - base.point).dot(self.up) <= self.step_height + self.touch;
        let ground = if is_low && self.surface(&hit) == Surface::Ground {
            hit
        } else {
            Hit { normal: self.tread_of(&hit, self.step_height)?.normal, ..hit }
        };
        over.offset = landed.offset;
        Some((over, Hit { time: from.time, ..ground }))
    }

    /// The top of the stair that was hit, if there is ground on both sides of it and at most `height` between.
    fn tread_of(&self, hit: &Hit, height: f64) -> Option<Hit> {
        (height > 0.0 && hit.normal.dot(self.up) < -LEEWAY).then_some(())?;
        let inwards = self.side * hit.normal.dot(self.side).signum();
        let [top, bottom] =
            [inwards, -inwards].map(|way| self.ground_beside(hit.point, way, height));
        let riser = (top?.point - bottom?.point).dot(self.up);
        top.filter(|_| riser <= height + self.touch)
    }

    /// The first ground on one side of a point, within `height` above or below it.
    fn ground_beside(&self, point: Vec2, way: Vec2, height: f64) -> Option<Hit> {
        let (reach, mut aside) = (height + 2.0 * self.touch, 0.125 * self.touch);
        let down = self.up * (-2.0 * reach);
        for _ in 0..8 {
            let top = Shape(Kind::Point(point + way * aside + self.up * reach));
            let meet = |entry: &Entry| self.mover.meet(&top, down, entry);
            let hit = self.mover.nearby.first(&top, down, &meet).filter(|hit| hit.time > 0.0)?;
            if self.surface(&hit) == Surface::Ground {
                return Some(hit);
            }
            // A quarter of the way along the riser.
            aside += 0.25 * reach * (hit.normal.dot(self.up) / hit.normal.dot(way)).abs();
        }
        None
    }
}
