//! A level and a hero in it, made in each of the ways that a game might.

use collision_lab::{Character, Filter, Looking, Movement, Shape, ShapeId, Space, Vec2};

use crate::sketch::heading;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    Tiles,
    Polygon,
    Polyline,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Rect,
    Circle,
    Capsule,
}

/// Levels are written with y upwards, and are then turned by `angle` and moved by `origin`.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub build: Build,
    pub body: Body,
    angle: f64,
    origin: f64,
}

pub fn ways() -> Vec<Way> {
    let mut all = Vec::new();
    for build in [Build::Tiles, Build::Polygon, Build::Polyline] {
        for body in [Body::Rect, Body::Circle, Body::Capsule] {
            let places =
                [(0.0, 0.0), (0.0, 70_000.3), (0.7, 0.0), (-std::f64::consts::FRAC_PI_2, -33.3)];
            all.extend(places.map(|(angle, origin)| Way { build, body, angle, origin }));
        }
    }
    all
}

impl Way {
    pub fn vector(self, x: f64, y: f64) -> Vec2 {
        let right = heading(self.angle);
        right * x + Vec2::new(right.y(), -right.x()) * y
    }

    pub fn point(self, [x, y]: [f64; 2]) -> [f64; 2] {
        self.vector(x, y).0.map(|part| part + self.origin)
    }

    pub fn rect(self, x: f64, y: f64, w: f64, h: f64) -> Shape {
        let [across, down] = self.point([x + w / 2.0, y + h / 2.0]);
        Shape::rotated_rect(across - w / 2.0, down - h / 2.0, w, h, self.angle).unwrap()
    }

    /// Solid from an outline, which goes from left to right, to the height `back`.
    pub fn solid(self, outline: &[[f64; 2]], back: f64) -> Vec<Shape> {
        let placed = |points: &[[f64; 2]]| Vec::from_iter(points.iter().map(|&at| self.point(at)));
        let filled = |top: &[[f64; 2]]| {
            let rest = [[top[top.len() - 1][0], back], [top[0][0], back]];
            Shape::polygon(&placed(&[top, &rest].concat())).unwrap()
        };
        let mut tiles = Vec::new();
        for pair in outline.windows(2).filter(|pair| pair[1][0] > pair[0][0]) {
            let [from, to] = [pair[0], pair[1]].map(Vec2::from);
            let count = ((to.x() - from.x()) / 16.0).ceil();
            for tile in 0..count as u32 {
                let [p, q] = [tile, tile + 1].map(|i| from + (to - from) * (f64::from(i) / count));
                let is_level = p.y() == q.y();
                tiles.push(if is_level {
                    self.rect(p.x(), back, q.x() - p.x(), p.y() - back)
                } else {
                    filled(&[p.0, q.0])
                });
            }
        }
        match self.build {
            Build::Tiles => tiles,
            Build::Polygon => vec![filled(outline)],
            Build::Polyline => vec![Shape::polyline(&placed(outline)).unwrap()],
        }
    }
}

pub struct Game {
    pub way: Way,
    pub space: Space,
    pub character: Character,
    pub ignore: Vec<ShapeId>,
    /// The middle of the hero's sole.
    pub at: Vec2,
}

impl Game {
    /// The hero is 12 wide, and is put down at `x`.
    pub fn new(way: Way, ground: &[[f64; 2]], x: f64) -> Self {
        let character = Character { up: way.vector(0.0, 1.0), ..Character::default() };
        let mut game = Self {
            way,
            space: Space::default(),
            character,
            ignore: Vec::new(),
            at: Vec2::new(x, 900.0),
        };
        game.add(way.solid(ground, -1000.0), false);
        game.go(0.0, -1800.0);
        game
    }

    pub fn with(self, step_height: f64, snap: f64) -> Self {
        Self { character: Character { step_height, snap, ..self.character }, ..self }
    }

    pub fn add(&mut self, shapes: Vec<Shape>, is_one_way: bool) -> Vec<ShapeId> {
        let add = |shape| {
            let id = self.space.add(shape, Filter::default()).unwrap();
            self.space.set_one_way(id, is_one_way.then_some(self.character.up)).unwrap();
            id
        };
        shapes.into_iter().map(add).collect()
    }

    pub fn hero(&self) -> Shape {
        let (x, y) = (self.at.x(), self.at.y());
        let [[x1, y1], [x2, y2]] = [6.0, 14.0].map(|high| self.way.point([x, y + high]));
        match self.way.body {
            Body::Rect => self.way.rect(x - 6.0, y, 12.0, 20.0),
            Body::Circle => Shape::circle(x1, y1, 6.0).unwrap(),
            Body::Capsule => Shape::capsule(x1, y1, x2, y2, 6.0).unwrap(),
        }
    }

    /// Moves the hero. The offset is in the level's own terms.
    pub fn go(&mut self, x: f64, y: f64) -> Movement {
        let (hero, looking) = (self.hero(), Looking { mask: None, ignore: &self.ignore });
        let mut movement = self
            .space
            .move_character(&hero, self.way.vector(x, y), self.character, looking)
            .unwrap();
        let axes = [self.way.vector(1.0, 0.0), self.character.up];
        movement.offset = axes.map(|axis| axis.dot(movement.offset)).into();
        self.at += movement.offset;
        movement
    }
}

impl std::fmt::Display for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} at {:?}", self.way, self.at)
    }
}
