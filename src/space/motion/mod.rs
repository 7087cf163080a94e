//! Collide and slide, as Fauerby and Quake do it, for any shape.

mod box_sweep;
mod character;
mod mover;
mod nearby;
mod one_way;
mod push_out;
mod skin;

pub use character::Character;
use mover::{Mover, Progress};

use super::{Hit, Looking, Probe, Space};
use crate::error::Result;
use crate::math::{Vec2, max};

/// After this many bounces on one spot it is wedged, and slides.
const MOST_BOUNCES_IN_PLACE: usize = 16;

/// What a moving shape does when it meets another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// It goes on along the surface.
    #[default]
    Slide,
    /// It is reflected.
    Bounce,
    /// It goes no farther.
    Stop,
}

/// How a move went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Movement {
    /// How far the shape gets.
    pub offset: Vec2,
    /// What pushed it out, turned it or stopped it, in order.
    pub hits: Vec<Hit>,
    /// It starts in overlap and has no way out, so it stays where it is.
    pub squeezed: bool,
    /// What a character ends up standing on.
    pub ground: Option<Hit>,
    /// The last wall that a character ran into, or slid down.
    pub wall: Option<Hit>,
    /// The last ceiling that a character ran into.
    pub ceiling: Option<Hit>,
}

impl Space {
    /// How far a shape gets as it tries to move by `motion`. The space does not change.
    ///
    /// Touching never blocks it, so it can leave or slide along what it touches, over seams and through
    /// a gap of its own width. One that starts in overlap is first pushed out, or else is squeezed. It
    /// never passes through anything, and never ends deeper than 1e-6 of its size.
    pub fn move_shape<'a>(
        &'a self,
        probe: impl Into<Probe<'a>>,
        motion: impl Into<Vec2>,
        response: Response,
        looking: impl Into<Looking<'a>>,
    ) -> Result<Movement> {
        let (mover, motion) = self.mover(probe.into(), motion.into(), looking.into(), 0.0)?;
        let mut movement = mover.push_out(motion);
        if !movement.squeezed {
            mover.go(&mut movement, motion, response);
        }
        Ok(movement)
    }

    /// The same for something that walks: it stands still on slopes, cannot climb walls, and may
    /// step up ledges and keep to the ground.
    ///
    /// ```
    /// use collision_lab::{Character, Filter, Shape, Space};
    ///
    /// let mut space = Space::default();
    /// space.add(Shape::polyline(&[[0.0, 0.0], [20.0, 0.0], [20.0, -4.0], [60.0, -4.0]])?, Filter::default())?;
    /// let hero = Shape::rect(9.0, -16.0, 10.0, 16.0)?;
    ///
    /// let character = Character { step_height: 4.0, ..Character::default() };
    /// let movement = space.move_character(&hero, [3.0, 1.0], character, None)?;
    /// assert_eq!(movement.offset.0.map(f64::round), [3.0, -4.0]);
    /// assert!(movement.ground.is_some() && movement.wall.is_none());
    /// # Ok::<(), collision_lab::Error>(())
    /// ```
    pub fn move_character<'a>(
        &'a self,
        probe: impl Into<Probe<'a>>,
        motion: impl Into<Vec2>,
        character: Character,
        looking: impl Into<Looking<'a>>,
    ) -> Result<Movement> {
        let reach = max(character.step_height, character.snap);
        let (mover, motion) = self.mover(probe.into(), motion.into(), looking.into(), reach)?;
        Ok(character.walker(&mover)?.go(motion))
    }

    fn mover<'a>(
        &'a self,
        probe: Probe<'a>,
        mut motion: Vec2,
        looking: Looking<'a>,
        reach: f64,
    ) -> Result<(Mover<'a>, Vec2)> {
        let (shape, view) = self.view(probe, looking)?;
        motion.validate("motion")?;
        Ok((Mover::new(view, shape, motion, reach), motion))
    }
}

impl Movement {
    fn by(offset: Vec2) -> Self {
        Self { offset, hits: Vec::new(), squeezed: false, ground: None, wall: None, ceiling: None }
    }

    /// Adds a hit, unless it is the last one again.
    fn note(&mut self, hit: Hit) {
        let is_news = |last: &Hit| {
            last.id != hit.id || last.normal.dot(hit.normal) < 0.999 || last.time < hit.time
        };
        if self.hits.last().is_none_or(is_news) {
            self.hits.push(hit);
        }
    }
}

impl Mover<'_> {
    /// Goes on from where it has been pushed out to.
    fn go(&self, movement: &mut Movement, motion: Vec2, response: Response) {
        let (mut at, mut velocity) = (Progress::at(movement.offset), motion);
        // The normals of all that it has met since it last got anywhere.
        let (mut touching, mut last_stop) = (Vec::<Vec2>::new(), at.offset);
        while let Some(hit @ Hit { normal, .. }) = self.advance(&mut at, velocity) {
            if self.is_a_move(at.offset - std::mem::replace(&mut last_stop, at.offset)) {
                touching.clear();
            }
            movement.note(hit);
            velocity = match response {
                Response::Stop => break,
                Response::Bounce if touching.len() < MOST_BOUNCES_IN_PLACE => {
                    velocity - normal * (2.0 * max(0.0, velocity.dot(normal)))
                }
                _ => {
                    // A slide keeps to what was asked for, so that a corner cannot turn it round.
                    let wanted = if response == Response::Slide { motion } else { velocity };
                    let along = normal.perp() * normal.cross(wanted);
                    let presses = |other: &Vec2| other.dot(along) * (1.0 - at.time) > self.skin;
                    if along.dot(velocity) <= 0.0 || touching.iter().any(presses) {
                        break;
                    }
                    along
                }
            };
            touching.push(normal);
        }
        movement.offset = at.offset + Vec2::ZERO;
    }
}
