//! Where a body that lies deep in solids should go: by the shortest straight way that leaves it clear
//! of them all, and takes its centre into none.

use std::f64::consts::TAU;

use super::form::Form;
use super::index::{PieceIndex, SOLIDS};
use super::piece::Piece;
use super::wall::reaches_wall;
use crate::math::{Aabb, Ball, Parabola, Vec2, max};
use crate::world::tuning::{HAIR, JOB, SLOP};

/// Directions tried all round, before the best is refined.
const RAYS: u32 = 64;

struct Search<'a> {
    index: &'a PieceIndex,
    walls: Aabb<2>,
    ball: Ball<2>,
    /// The wholes that its centre is in.
    buried_in: Vec<u32>,
    /// Whether it may pass from one still solid straight into the next, as if they were one.
    in_union: bool,
    /// It gives up when this runs out.
    probes: u32,
    work: &'a mut usize,
}

/// At the start of a step. `None` if it is wedged.
///
/// A ball that `was_placed` there is on no side of anything, and leaves the union of the solids. One that
/// a solid has come upon keeps to its side of the others, if that leaves it any way.
pub fn way_out(
    index: &PieceIndex,
    walls: Aabb<2>,
    ball: Ball<2>,
    was_placed: bool,
    work: &mut usize,
) -> Option<Vec2> {
    let near = index.near(ball, 0.0);
    let is_inside = |&place: &u32| index[place].surface(ball.center, 0.0).distance <= 0.0;
    let buried_in =
        Vec::from_iter(near.iter().copied().filter(is_inside).map(|place| index.whole(place)));
    let is_in_still = buried_in.iter().any(|&whole| !index[whole].moves());
    let mut search =
        Search { index, walls, ball, buried_in, in_union: was_placed, probes: 0, work };
    best_way(&mut search, &near).or_else(|| {
        search.in_union = true;
        (is_in_still && !was_placed).then(|| best_way(&mut search, &near))?
    })
}

/// `near` has the pieces that the ball touches.
fn best_way(search: &mut Search, near: &[u32]) -> Option<Vec2> {
    let Search { index, ball, .. } = *search;
    search.probes = 512 * RAYS;
    let mut sides = Vec::from_iter(near.iter().map(|&place| index[place].gap(ball, 0.0)));
    sides.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let &(normal, gap) = sides.first()?;
    // No way is shorter than the deepest overlap.
    if let Some((_, length)) = search.shortest(&[-normal], SLOP * ball.radius - gap * (1.0 + SLOP))
    {
        return Some(-normal * length);
    }
    // A corridor that just fits is found only along its sides.
    let along =
        sides.iter().take(8).flat_map(|&(normal, _)| [-normal, normal.perp(), -normal.perp()]);
    let round = (0..RAYS).map(|ray| Vec2::from_angle(TAU * f64::from(ray) / f64::from(RAYS)));
    let limit = if search.buried_in.is_empty() { 4.0 * ball.radius } else { f64::INFINITY };
    let (mut best, mut length) = search.shortest(&Vec::from_iter(along.chain(round)), limit)?;
    search.probes += 16 * RAYS;
    for halvings in 1..24 {
        let turn = best.perp() * (TAU / f64::from(RAYS << halvings));
        let sides = [(best + turn).direction(), (best - turn).direction()];
        (best, length) = search.shortest(&sides, length * (1.0 - HAIR)).unwrap_or((best, length));
    }
    Some(best * length)
}

impl Search<'_> {
    /// The best of some ways, and its length. It goes on along whichever is shortest so far, so it
    /// never looks farther than the answer.
    fn shortest(&mut self, directions: &[Vec2], limit: f64) -> Option<(Vec2, f64)> {
        let mut rays = Vec::from_iter(directions.iter().map(|&direction| (direction, 0.0f64)));
        loop {
            self.probes = self.probes.checked_sub(1)?;
            let first = (0..rays.len()).min_by(|&i, &j| rays[i].1.total_cmp(&rays[j].1))?;
            let (direction, length) = Some(rays[first]).filter(|&(_, length)| length <= limit)?;
            match self.past_overlaps(direction, length) {
                Some(farther) if self.in_union || self.crosses_nothing(direction, farther) => {
                    rays[first].1 = farther
                }
                None if self.crosses_nothing(direction, length) => {
                    return Some((direction, length));
                }
                _ => _ = rays.remove(first),
            }
        }
    }

    /// How far along a ray the ball is past all that it overlaps at `length`, if it overlaps anything.
    fn past_overlaps(&mut self, direction: Vec2, length: f64) -> Option<f64> {
        let probe = Ball { center: self.ball.center + direction * length, ..self.ball };
        *self.work += 4 * JOB;
        let exit = |piece: &Piece, work: &mut usize| {
            let (depth, reach) =
                (-piece.gap(probe, 0.0).1, probe.radius * (1.0 + HAIR) + 2.0 * piece.skin);
            if depth <= 0.0 {
                return None;
            }
            if let Form::Polygon(_) = piece.form {
                return Some(depth + piece.skin);
            }
            // Coming back from beyond a convex piece finds where the ray leaves it.
            let beyond = piece.aabb.size().span() + 2.0 * reach;
            let back = Parabola::straight(probe.center + direction * beyond, -direction);
            let entry = piece.first_touch(&piece.form, &back, [reach, 0.0], beyond, work);
            let exit = max(depth, entry.map_or(0.0, |entry| beyond - entry));
            // It may graze along a side, as in a corridor that just fits.
            (depth > 0.25 * SLOP * probe.radius || exit < 4.0 * SLOP * probe.radius).then_some(exit)
        };
        let near = self.index.near(probe, 0.0);
        near.into_iter()
            .filter_map(|place| exit(&self.index[place], self.work))
            .reduce(max)
            .map(|exit| length + exit)
    }

    /// A segment has no inside, and so blocks even within a union.
    fn crosses_nothing(&mut self, direction: Vec2, length: f64) -> bool {
        let Self { index, ball: Ball { center, radius }, .. } = *self;
        let path = Parabola::straight(center, direction);
        let is_in_still_solid = |point| {
            let holds = |piece: &Piece| !piece.moves() && piece.surface(point, 0.0).distance <= 0.0;
            index
                .near(Ball { center: point, radius: 0.0 }, 0.0)
                .into_iter()
                .any(|place| holds(&index[place]))
        };
        let blocks = |place: u32| {
            let piece = &index[place];
            let is_segment = piece.part == 0 && matches!(piece.form, Form::Edge(..));
            !self.buried_in.contains(&index.whole(place))
                && piece.first_touch(&piece.form, &path, [0.0; 2], length, self.work).is_some_and(
                    |at| {
                        is_segment
                            || !self.in_union
                            || !is_in_still_solid(
                                path.position_at(max(0.0, at - SLOP * radius - piece.margin())),
                            )
                    },
                )
        };
        let end = Ball { center: path.position_at(length), radius: (1.0 - SLOP) * radius };
        // Polygons are wanted as their edges here, wherever the way starts.
        let mut along = Vec::new();
        index.find(Aabb::around([center, end.center]), SOLIDS, &mut along);
        along.retain(|&place| !matches!(index[place].form, Form::Polygon(_)));
        !reaches_wall(&end, &self.walls) && !along.into_iter().any(blocks)
    }
}
