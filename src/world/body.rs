use crate::error::{Result, Rule, fraction, not_negative, number};
use crate::math::{Ball, Parabola, Vector};

/// Names a body. Ids count up from 0 and are never reused.
pub type BodyId = u32;

/// Names an obstacle. Ids count up from 0 and are never reused.
pub type ObstacleId = u32;

/// A disc or sphere. Later releases add fields, so write `Body { mass: 2.0, ..Body::at(position) }`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Body<const D: usize> {
    /// Its centre.
    pub position: Vector<D>,
    /// Always 0 for a fixed body.
    pub velocity: Vector<D>,
    /// A force on this body alone, constant through a step.
    pub force: Vector<D>,
    /// 0 or more.
    pub radius: f64,
    /// Above 0.
    pub mass: f64,
    /// A fixed body pulls and blocks but never moves.
    pub fixed: bool,
    /// From 0 to 1. A collision uses the larger of those that its two sides have, or else the world's.
    pub restitution: Option<f64>,
}

impl<const D: usize> Body<D> {
    /// A free body at rest, of radius 1 and mass 1.
    pub fn at(position: impl Into<Vector<D>>) -> Self {
        Self {
            position: position.into(),
            velocity: Vector::ZERO,
            force: Vector::ZERO,
            radius: 1.0,
            mass: 1.0,
            fixed: false,
            restitution: None,
        }
    }

    #[inline(always)]
    pub(super) fn path(&self, acceleration: Vector<D>) -> Parabola<D> {
        Parabola { position: self.position, velocity: self.velocity, acceleration }
    }

    #[inline(always)]
    pub(super) fn ball(&self) -> Ball<D> {
        Ball { center: self.position, radius: self.radius }
    }

    /// 0 for a fixed body.
    pub(super) fn inverse_mass(&self) -> f64 {
        f64::from(!self.fixed) / self.mass
    }

    pub(super) fn validate(&mut self) -> Result<()> {
        self.position.validate("position")?;
        self.velocity.validate("velocity")?;
        self.force.validate("force")?;
        self.radius = not_negative("radius", self.radius)?;
        if number("mass", self.mass)? <= 0.0 {
            return Err(Rule::Positive.broken_by("mass", self.mass));
        }
        self.restitution =
            self.restitution.map(|given| fraction("restitution", given)).transpose()?;
        if self.fixed {
            self.velocity = Vector::ZERO;
        }
        Ok(())
    }
}

/// The moment a body began to touch another, a wall or an obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Collision<const D: usize> {
    /// The lower id.
    pub a: BodyId,
    /// The higher id, or `None` for a wall or an obstacle.
    pub b: Option<BodyId>,
    /// The obstacle, if it was one.
    pub obstacle: Option<ObstacleId>,
    /// World time.
    pub time: f64,
    /// Where they touched.
    pub point: Vector<D>,
    /// A unit vector pointing away from `a`.
    pub normal: Vector<D>,
}
