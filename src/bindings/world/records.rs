//! The core's structs as JS sees them. serde checks each against the real one, and the TypeScript
//! types, with these comments, are made from them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Vec2, Vector};

/// The laws of a world.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "crate::Settings")]
#[tsify(type_params = "D")]
pub struct Laws<const D: usize> {
    /// `"adaptive"` unless given.
    #[serde(with = "Integrator")]
    integrator: crate::Integrator,
    /// The relative error that one substep may make: smaller is more accurate and slower. 1e-8 unless given.
    tolerance: f64,
    /// Bodies attract each other where it is above 0. 0 unless given.
    #[serde(rename = "G")]
    gravitational_constant: f64,
    /// An acceleration that every body feels.
    gravity: Vector<D>,
    /// Walls, which always bounce.
    #[tsify(type = "{ min: Vector<D>; max: Vector<D> } | null")]
    bounds: Option<crate::Aabb<D>>,
    /// `"report"` lets bodies pass through each other. `"bounce"` unless given.
    #[serde(with = "OnCollision")]
    on_collision: crate::OnCollision,
    /// The share of its closing speed that a bounce gives back, from 0 to 1. 1 unless given.
    restitution: f64,
    /// Every body feels an acceleration of minus this times its velocity. 0 unless given.
    drag: f64,
}

/// A method of stepping motion. The first chooses its own substeps, and the rest have order 1, 1, 2, 4 and 2.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "crate::Integrator", rename_all = "kebab-case")]
enum Integrator {
    Adaptive,
    Euler,
    SemiImplicitEuler,
    Rk2,
    Rk4,
    Verlet,
}

/// What happens when two bodies meet.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "crate::OnCollision", rename_all = "kebab-case")]
enum OnCollision {
    Bounce,
    Merge,
    Report,
}

/// A disc or a sphere.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "crate::Body")]
pub struct Body<const D: usize> {
    /// Its centre.
    #[tsify(type = "number[]")]
    position: Vector<D>,
    /// At rest unless given.
    #[tsify(type = "number[]")]
    velocity: Vector<D>,
    /// 1 unless given.
    radius: f64,
    /// Above 0. 1 unless given.
    mass: f64,
    /// A force on this body alone, constant through a step.
    #[tsify(type = "number[]")]
    force: Vector<D>,
    /// A fixed body pulls and blocks but never moves.
    fixed: bool,
    /// From 0 to 1. A collision uses the larger of those that its two sides have, or else the world's.
    #[serde(skip_serializing_if = "Option::is_none")]
    restitution: Option<f64>,
}

/// How a spring pulls.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "crate::Spring")]
pub struct SpringLaw {
    #[serde(skip)]
    a: u32,
    #[serde(skip)]
    b: u32,
    /// Force for each unit of stretch. 1 unless given.
    stiffness: f64,
    /// At rest. The present distance unless given.
    #[tsify(type = "number")]
    length: Option<f64>,
    /// Force for each unit of the speed at which it stretches. 0 unless given.
    damping: f64,
}

/// How an obstacle behaves.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "crate::Obstacle")]
pub struct ObstacleLaw {
    #[serde(skip, default = "no_shape")]
    shape: crate::Shape,
    /// It moves steadily, and nothing stops it.
    velocity: Vec2,
    /// A sensor only reports that a body has begun to touch it.
    sensor: bool,
    /// As a body's, but above 1 it makes a bumper.
    #[serde(skip_serializing_if = "Option::is_none")]
    restitution: Option<f64>,
}

/// Stands in until the binding puts in the real one, which is an argument of its own.
fn no_shape() -> crate::Shape {
    crate::Shape(crate::shape::Kind::Point(Vec2::ZERO))
}

/// The moment at which a body began to touch another, a wall or an obstacle.
#[derive(Serialize, Tsify)]
#[serde(remote = "crate::Collision")]
#[tsify(type_params = "D = 2 | 3")]
pub struct Collision<const D: usize> {
    /// The lower id.
    a: u32,
    /// The higher id, or `null` for a wall or an obstacle.
    #[tsify(type = "number | null")]
    b: Option<u32>,
    /// World time.
    time: f64,
    /// Where they touched.
    point: Vector<D>,
    /// Of length 1, pointing away from `a`.
    normal: Vector<D>,
    /// Its id, if the collision is with one.
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<u32>,
}

/// What a step did.
#[derive(Serialize, Tsify)]
#[serde(remote = "crate::Stats")]
pub struct Stats {
    /// The bounces and mergers that it worked out.
    impacts: usize,
    /// The contacts that it left: of a body with another, a wall or a side of an obstacle.
    contacts: usize,
    /// The longest that any body stood still because the step ran out of work.
    lost_time: f64,
    /// The bodies that it left asleep.
    asleep: usize,
}

/// The energy of a world.
#[derive(Serialize, Tsify)]
#[serde(remote = "crate::Energy")]
pub struct Energy {
    /// Of motion.
    kinetic: f64,
    /// Of `G`, of springs, and of `gravity` measured from the origin.
    potential: f64,
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const COMPOSED_TYPES: &str = r#"
/** A copy of the options in force. */
export type Settings<D extends 2 | 3 = 2 | 3> = Laws<D> & { dimensions: D };
/** Some of a world's laws. */
export type WorldSettings = Changes<Laws<2>>;
/** A world's laws and its number of dimensions, which is 2 unless given. */
export type WorldOptions<D extends 2 | 3 = 2 | 3> = WorldSettings & { dimensions?: D };
export type BodyOptions = Changes<Body> & { position: VectorLike };
export type SpringOptions = Changes<SpringLaw>;
/** A copy of a spring, with the ids of its bodies. */
export type Spring = { a: number; b: number } & SpringLaw;
export type ObstacleOptions = Changes<ObstacleLaw>;
/** A copy of an obstacle. */
export type Obstacle = { shape: Shape } & ObstacleLaw;
"#;
