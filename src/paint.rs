//! Paints a world's discs as pixels, for crowds too large to draw one call at a time.

use rustc_hash::FxHashMap;

use crate::math::{clamp, min};
use crate::world::{BodyId, World};

/// How much of its light a disc loses each time the world has moved on, out of 255.
const FADE: u8 = 24;
/// 256 MB of pixels is plenty.
pub const MAX_PIXELS: usize = 64_000_000;

pub struct Style {
    /// Pixels to a unit of the world, whose origin is the top left corner.
    pub scale: f64,
    pub background: [u8; 4],
    pub color: [u8; 4],
    pub hit_color: [u8; 4],
}

impl Default for Style {
    fn default() -> Self {
        let (color, hit_color) = ([0, 150, 255, 255], [255, 150, 0, 255]);
        Self { scale: 1.0, background: [255; 4], color, hit_color }
    }
}

/// How brightly the bodies that have lately collided still shine.
#[derive(Default)]
pub struct Glow {
    levels: FxHashMap<BodyId, u8>,
    time: f64,
}

impl Glow {
    fn update(&mut self, world: &World<2>) {
        if std::mem::replace(&mut self.time, world.time()) != world.time() {
            self.levels.retain(|_, level| {
                *level = level.saturating_sub(FADE);
                *level > 0
            });
        }
        for hit in world.collisions() {
            self.levels.extend(hit.b.into_iter().chain([hit.a]).map(|id| (id, u8::MAX)));
        }
    }

    fn of(&self, id: BodyId) -> u8 {
        self.levels.get(&id).copied().unwrap_or(0)
    }
}

pub struct Picture {
    /// With premultiplied alpha, in which colours mix linearly.
    pixels: Vec<[u8; 4]>,
    width: usize,
    height: usize,
    style: Style,
}

impl Picture {
    pub fn new(width: usize, height: usize, style: Style) -> Self {
        Self { pixels: vec![premultiplied(style.background); width * height], width, height, style }
    }

    /// The pixels with straight alpha, as a canvas takes them.
    pub fn into_rgba(mut self) -> Vec<u8> {
        let Style { background, color, hit_color, .. } = self.style;
        if [background, color, hit_color].iter().any(|color| color[3] < u8::MAX) {
            for pixel in self.pixels.iter_mut().filter(|pixel| pixel[3] > 0) {
                *pixel = scaled(*pixel, u8::MAX, pixel[3]);
            }
        }
        self.pixels.into_flattened()
    }

    pub fn paint(&mut self, world: &World<2>, glow: &mut Glow) {
        glow.update(world);
        let Style { scale, color, hit_color, .. } = self.style;
        let [color, hit_color] = [color, hit_color].map(premultiplied);
        for (id, body) in world.bodies_unordered() {
            let color = mix(color, hit_color, u32::from(glow.of(id)));
            self.disc((body.position * scale).0, body.radius * scale, color);
        }
    }

    /// The edge fades over one pixel. A disc smaller than that is fainter too.
    fn disc(&mut self, [x, y]: [f64; 2], radius: f64, color: [u8; 4]) {
        let reach = radius + 0.5;
        let span = |center: f64, len: usize| {
            let edge = |at: f64| clamp(at + 0.5, 0.0, len as f64) as usize;
            edge(center - reach)..edge(center + reach)
        };
        let (columns, strength) = (span(x, self.width), 256.0 * min(1.0, 2.0 * radius));
        for row in span(y, self.height) {
            let (mut dx, dy) = (columns.start as f64 + 0.5 - x, row as f64 + 0.5 - y);
            for pixel in &mut self.pixels[row * self.width..][columns.clone()] {
                let cover = (reach - (dx * dx + dy * dy).sqrt()) * strength;
                *pixel = mix(*pixel, color, (cover as i32).clamp(0, 256) as u32);
                dx += 1.0;
            }
        }
    }
}

fn premultiplied(color: [u8; 4]) -> [u8; 4] {
    scaled(color, color[3], u8::MAX)
}

/// Red, green and blue times a fraction.
fn scaled([red, green, blue, alpha]: [u8; 4], numerator: u8, denominator: u8) -> [u8; 4] {
    let scale = |part| (u16::from(part) * u16::from(numerator) / u16::from(denominator)) as u8;
    [scale(red), scale(green), scale(blue), alpha]
}

/// `share` 256ths of the way from one colour to another, two channels to a multiplication.
fn mix(from: [u8; 4], to: [u8; 4], share: u32) -> [u8; 4] {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let [from, to] = [from, to].map(u32::from_le_bytes);
    let half = |shift: u32| {
        let sum = (from >> shift & ALTERNATE) * (256 - share) + (to >> shift & ALTERNATE) * share;
        (sum >> 8 & ALTERNATE) << shift
    };
    (half(0) | half(8)).to_le_bytes()
}
