//! Version 1 of a saved world. It is released: no name, type or order in this file may change.

use super::numbers::{Numbers, Reader, stored_enums, stored_structs};
use crate::error::Result;
use crate::math::{Vec2, Vector};

pub const VERSION: u32 = 1;

stored_structs! {
    struct World<D> {
        version: u32,
        dimensions: u32,
        settings: Settings<D>,
        time: f64,
        next_ids: NextIds,
        steps_until_sort: u32,
        stats: Stats,
        bodies: Vec<Body<D>>,
        springs: Vec<Spring>,
        obstacles: Vec<Obstacle>,
        collisions: Vec<Collision<D>>,
        contacts: Vec<Contact>,
        entered: Vec<Pair>,
        touching: Option<Vec<Pair>>,
    }

    struct Settings<D> {
        integrator: Integrator,
        #[serde(rename = "G")]
        gravitational_constant: f64,
        gravity: Vector<D>,
        bounds: Option<Bounds<D>>,
        on_collision: OnCollision,
        restitution: f64,
        drag: f64,
    }

    struct Bounds<D> {
        min: Vector<D>,
        max: Vector<D>,
    }

    struct NextIds {
        body: u32,
        spring: u32,
        obstacle: u32,
    }

    struct Stats {
        impacts: u32,
        contacts: u32,
        lost_time: f64,
    }

    struct Body<D> {
        id: u32,
        position: Vector<D>,
        velocity: Vector<D>,
        radius: f64,
        mass: f64,
        force: Vector<D>,
        fixed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        restitution: Option<f64>,
    }

    struct Spring {
        id: u32,
        a: u32,
        b: u32,
        stiffness: f64,
        length: Option<f64>,
        damping: f64,
    }

    struct Obstacle {
        id: u32,
        shape: Shape,
        velocity: Vec2,
        sensor: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        restitution: Option<f64>,
    }

    struct Collision<D> {
        a: u32,
        b: Option<u32>,
        time: f64,
        point: Vector<D>,
        normal: Vector<D>,
        #[serde(skip_serializing_if = "Option::is_none")]
        obstacle: Option<u32>,
    }

    /// `a` and `b` are as in a [`Pair`].
    struct Contact {
        a: u32,
        b: u32,
        force: f64,
        idle: u32,
    }

    /// Two bodies, a body and a wall, or a part of an obstacle and a body.
    struct Pair {
        a: u32,
        b: u32,
    }
}

stored_enums! {
    enum Integrator { Euler, SemiImplicitEuler, Rk2, Rk4, Verlet }
    enum OnCollision { Bounce, Merge, Report }
}

/// JSON may spell a shape in any way that the JS API takes, so the bindings read it.
#[cfg_attr(feature = "export-worlds", derive(serde::Serialize))]
#[cfg_attr(feature = "export-worlds", serde(tag = "type", rename_all = "lowercase"))]
pub enum Shape {
    Point {
        x: f64,
        y: f64,
    },
    Circle {
        x: f64,
        y: f64,
        r: f64,
    },
    Rect {
        x: f64,
        y: f64,
        w: f64,
        h: f64,
        #[cfg_attr(feature = "export-worlds", serde(skip_serializing_if = "is_zero"))]
        angle: f64,
    },
    Line {
        x1: f64,
        y1: f64,
        x2: f64,
        y2: f64,
    },
    Ellipse {
        x: f64,
        y: f64,
        rx: f64,
        ry: f64,
        #[cfg_attr(feature = "export-worlds", serde(skip_serializing_if = "is_zero"))]
        angle: f64,
    },
    Polygon {
        points: Points,
    },
    // Version 2 adds these.
    Capsule {
        x1: f64,
        y1: f64,
        x2: f64,
        y2: f64,
        r: f64,
    },
    Polyline {
        points: Vec<Vec2>,
    },
}

#[cfg_attr(feature = "export-worlds", derive(serde::Serialize), serde(untagged))]
pub enum Points {
    Plain(Vec<Vec2>),
    Rings(Vec<Vec<Vec2>>),
}

#[cfg(feature = "export-worlds")]
fn is_zero(angle: &f64) -> bool {
    *angle == 0.0
}

impl Numbers for Shape {
    fn write(&self, out: &mut Vec<f64>) {
        match *self {
            Self::Point { x, y } => out.extend([0.0, x, y]),
            Self::Circle { x, y, r } => out.extend([1.0, x, y, r]),
            Self::Rect { x, y, w, h, angle } => out.extend([2.0, x, y, w, h, angle]),
            Self::Line { x1, y1, x2, y2 } => out.extend([3.0, x1, y1, x2, y2]),
            Self::Ellipse { x, y, rx, ry, angle } => out.extend([4.0, x, y, rx, ry, angle]),
            Self::Polygon { ref points } => {
                out.push(5.0);
                points.write(out);
            }
            Self::Capsule { x1, y1, x2, y2, r } => out.extend([6.0, x1, y1, x2, y2, r]),
            Self::Polyline { ref points } => {
                out.push(7.0);
                points.write(out);
            }
        }
    }

    fn read(from: &mut Reader) -> Result<Self> {
        let tag = from.whole(7)?;
        let mut next = || from.read();
        Ok(match tag {
            0 => Self::Point { x: next()?, y: next()? },
            1 => Self::Circle { x: next()?, y: next()?, r: next()? },
            2 => Self::Rect { x: next()?, y: next()?, w: next()?, h: next()?, angle: next()? },
            3 => Self::Line { x1: next()?, y1: next()?, x2: next()?, y2: next()? },
            4 => Self::Ellipse { x: next()?, y: next()?, rx: next()?, ry: next()?, angle: next()? },
            5 => Self::Polygon { points: from.read()? },
            6 => Self::Capsule { x1: next()?, y1: next()?, x2: next()?, y2: next()?, r: next()? },
            _ => Self::Polyline { points: from.read()? },
        })
    }
}

/// The list of the rings' lengths, and then all their vertices. An empty one is followed by a plain
/// list of vertices.
impl Numbers for Points {
    fn write(&self, out: &mut Vec<f64>) {
        match self {
            Self::Plain(points) => {
                out.push(0.0);
                points.write(out);
            }
            Self::Rings(rings) => {
                Vec::from_iter(rings.iter().map(|ring| ring.len() as u32)).write(out);
                rings.iter().flatten().for_each(|point| point.write(out));
            }
        }
    }

    fn read(from: &mut Reader) -> Result<Self> {
        let lengths: Vec<u32> = from.read()?;
        if lengths.is_empty() {
            return from.read().map(Self::Plain);
        }
        lengths.into_iter().map(|len| from.list(len)).collect::<Result<_>>().map(Self::Rings)
    }
}
