//! `Space::move_shape`: long walks over tiles, and any shape among any others.

use collision_lab::{Filter, Movement, Response, Shape, Space, Vec2, bounding_box, contact, sweep};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::sketch::{Sketch::*, *};

const TILES: u32 = 2000;

/// A level in units of one tile, drawn at some size, place and quarter turn.
#[derive(Clone, Copy, Debug)]
struct Frame {
    tile: f64,
    origin: f64,
    /// Where the level's +x points. Its +y, which is down, is a quarter turn on.
    forward: Vec2,
}

impl Frame {
    fn all() -> impl Iterator<Item = Self> {
        let headings = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
        let places = [0.1, 1.0, 16.0, 33.3, 64.0]
            .into_iter()
            .flat_map(|tile| [0.0, -70.7, 5e6].map(|origin| (tile, origin)));
        places.flat_map(move |(tile, origin)| {
            headings.map(|forward| Self { tile, origin, forward: forward.into() })
        })
    }

    fn vector(self, x: f64, y: f64) -> Vec2 {
        (self.forward * x + Vec2::new(-self.forward.y(), self.forward.x()) * y) * self.tile
    }

    fn point(self, x: f64, y: f64) -> [f64; 2] {
        self.vector(x, y).0.map(|along| self.origin + along)
    }

    fn rect(self, x: f64, y: f64, w: f64, h: f64) -> Sketch {
        Rect(self.point(x, y), self.vector(w, h).0, 0.0)
    }

    /// A box and a circle, 0.8 across, that stand on `x, y`.
    fn movers(self, x: f64, y: f64) -> [Sketch; 2] {
        [self.rect(x - 0.4, y - 0.8, 0.8, 0.8), Circle(self.point(x, y - 0.4), 0.4 * self.tile)]
    }

    /// What the promise allows, or rounding if that is more.
    fn tolerance(self) -> f64 {
        1e-6 * 0.8 * self.tile
    }
}

fn space_of(sketches: impl IntoIterator<Item = Sketch>) -> Space {
    let mut space = Space::default();
    for sketch in sketches {
        space.add(sketch.shape(), Filter::default()).unwrap();
    }
    space
}

fn depth_in(space: &Space, shape: &Shape) -> f64 {
    let ids = space.query(shape, None).unwrap();
    ids.iter()
        .filter_map(|&id| contact(shape, space.shape(id)?))
        .fold(0.0, |most, found| found.depth.max(most))
}

/// Slides a mover as a game does, by adding each offset to where it is.
fn slide(space: &Space, frame: Frame, mover: &mut Sketch, motion: Vec2) -> Vec2 {
    let Movement { offset, .. } =
        space.move_shape(&mover.shape(), motion, Response::Slide, None).unwrap();
    *mover = mover.transformed(1.0, offset);
    let depth = depth_in(space, &mover.shape());
    assert!(depth <= frame.tolerance(), "{mover:?} has sunk {depth} in {frame:?}");
    offset
}

#[test]
fn floors_walls_and_ceilings_have_no_seams() {
    for frame in Frame::all() {
        let space = space_of((0..TILES).map(|i| frame.rect(f64::from(i), 0.0, 1.0, 1.0)));
        for mut mover in frame.movers(0.5, 0.0) {
            for speed in [0.83, -2.9] {
                for _ in 0..(f64::from(TILES - 5) / f64::abs(speed)) as u32 {
                    let offset = slide(&space, frame, &mut mover, frame.vector(speed, 0.3));
                    let error = (offset - frame.vector(speed, 0.0)).length();
                    assert!(error <= frame.tolerance(), "{mover:?} is off by {error} in {frame:?}");
                }
            }
        }
    }
}

#[test]
fn a_corridor_of_its_own_height_lets_it_through() {
    for frame in Frame::all() {
        let walls =
            (0..200).flat_map(|i| [0.0, -1.8].map(|y| frame.rect(f64::from(i), y, 1.0, 1.0)));
        let space = space_of(walls);
        for mut mover in frame.movers(-1.0, 0.0) {
            for step in 0..280 {
                let press = if step < 3 { 0.0 } else { [0.2, -0.2, 0.0][step % 3] };
                let offset = slide(&space, frame, &mut mover, frame.vector(0.7, press));
                let error = (offset - frame.vector(0.7, 0.0)).length();
                assert!(error <= frame.tolerance(), "{mover:?} is off by {error} in {frame:?}");
            }
        }
    }
}

#[test]
fn a_slope_of_tiles_is_climbed_and_descended_evenly() {
    for (frame, rise) in Frame::all().flat_map(|frame| [0.5, 1.0].map(|rise| (frame, rise))) {
        let ramp = |x: f64| {
            Polygon(vec![
                frame.point(x, -x * rise),
                frame.point(x + 1.0, -(x + 1.0) * rise),
                frame.point(x + 1.0, -x * rise),
            ])
        };
        let space = space_of((0..300).map(|i| ramp(f64::from(i))));
        let uphill = frame.vector(1.0, -rise) * (1.0 / frame.vector(1.0, -rise).length());
        for mut mover in frame.movers(3.0, -3.0 * rise - 1.0) {
            slide(&space, frame, &mut mover, frame.vector(0.0, 2.0));
            for (motion, steps) in [(frame.vector(0.9, 0.1), 300), (frame.vector(-0.1, 0.9), 200)] {
                for _ in 0..steps {
                    let offset = slide(&space, frame, &mut mover, motion);
                    let error = (offset - uphill * motion.dot(uphill)).length();
                    assert!(
                        error <= 4.0 * frame.tolerance(),
                        "{mover:?} is off by {error} in {frame:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn in_a_sharp_corner_it_comes_to_rest_and_can_leave() {
    for (frame, opening) in
        Frame::all().flat_map(|frame| [1.0, 4.0, 30.0].map(|opening| (frame, opening)))
    {
        let space =
            space_of([0.0, -opening].map(|y| Line(frame.point(0.0, 0.0), frame.point(-20.0, y))));
        for mut mover in frame.movers(-19.0, 0.0) {
            let push = frame.vector(1.3, 0.2);
            for step in 0..40 {
                let offset = slide(&space, frame, &mut mover, push);
                assert!(
                    step < 20 || offset.length() <= frame.tolerance(),
                    "{mover:?} trembles by {offset:?} in {frame:?}"
                );
            }
            let back = frame.vector(-3.0, 0.0);
            let error = (slide(&space, frame, &mut mover, back) - back).length();
            assert!(error <= frame.tolerance(), "{mover:?} is held by {error} in {frame:?}");
        }
    }
}

#[test]
fn a_mover_sunk_in_a_floor_of_tiles_comes_out_on_top() {
    for frame in Frame::all() {
        let space = space_of((0..9).map(|i| frame.rect(f64::from(i), 0.0, 1.0, 1.0)));
        for mut mover in [3.65, 4.0, 4.5].into_iter().flat_map(|x| frame.movers(x, 0.3)) {
            let offset = slide(&space, frame, &mut mover, Vec2::ZERO);
            assert!(
                (offset - frame.vector(0.0, -0.3)).length() <= 1e-3 * frame.tile,
                "{offset:?} in {frame:?}"
            );
        }
    }
}

#[test]
fn a_point_that_slides_into_the_corner_of_two_lines_stays_in_it() {
    let corner = [210.0, 200.0];
    let space = space_of([Line([200.0, -190.0], corner), Line(corner, [-200.0, 200.0])]);
    for step in 0..2000 {
        let point = Point([-11.0, 4.5 - 1e-14 * f64::from(step)]).shape();
        let movement = space.move_shape(&point, [1500.0, 600.0], Response::Slide, None).unwrap();
        assert!((movement.offset - Vec2::new(221.0, 195.5)).length() < 1e-9, "{movement:?}");
    }
}

fn response() -> impl Strategy<Value = Response> {
    prop_oneof![Just(Response::Slide), Just(Response::Bounce), Just(Response::Stop)]
}

fn spread(number: fn() -> BoxedStrategy<f64>) -> impl Strategy<Value = Sketch> {
    (any_sketch(number()), [number(), number()])
        .prop_map(|(sketch, at)| sketch.transformed(1.0, Vec2::from(at) * 3.0))
}

fn scene(
    number: fn() -> BoxedStrategy<f64>,
) -> impl Strategy<Value = (Sketch, Vec<Sketch>, Vec<[f64; 2]>)> {
    (spread(number), vec(spread(number), 1..8), vec([number(), number()], 1..6))
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn any_shape_ends_clear_and_stays_in_its_pen(
        (mut mover, others, motions) in prop_oneof![scene(whole), scene(real)], response in response(),
    ) {
        let corners = [[-200.0, -200.0], [200.0, -190.0], [210.0, 200.0], [-200.0, 200.0]];
        let pen = (0..4).map(|i| Line(corners[i], corners[(i + 1) % 4]));
        let space = space_of(others.into_iter().chain(pen));
        let bounds = bounding_box(&mover.shape());
        let tolerance = 1e-6 * (bounds.max - bounds.min).length() + 1e-11;
        for (step, motion) in motions.into_iter().enumerate() {
            let motion = Vec2::from(motion) * [3.0, 300.0][step % 2];
            let Movement { offset, hits, squeezed, .. } = space.move_shape(&mover.shape(), motion, response, None)?;
            if squeezed {
                prop_assert!(step == 0 && offset == Vec2::ZERO && depth_in(&space, &mover.shape()) > 0.0);
                break;
            }
            prop_assert!(hits.is_sorted_by_key(|hit| hit.time) && hits.iter().all(|hit| (hit.normal.length() - 1.0).abs() < 1e-9));
            prop_assert!(step == 0 || offset.length() <= motion.length() + 9.0 * tolerance, "{offset:?} {hits:?}");
            prop_assert!(!hits.is_empty() || (offset - motion).length() <= 9.0 * tolerance, "{offset:?}");
            mover = mover.transformed(1.0, offset);
            let depth = depth_in(&space, &mover.shape());
            // A push can end in a wedge, where the way out is longer than the overlap is deep.
            prop_assert!(depth <= tolerance * if step == 0 { 4.0 } else { 1.0 }, "{depth} deep after {hits:?}");
            prop_assert!(collision_lab::overlaps(&mover.shape(), &Polygon(corners.to_vec()).shape()));
        }
    }

    #[test]
    fn stop_ends_where_sweep_does(a in spread(real), b in spread(real), motion in [real(), real()]) {
        let motion = Vec2::from(motion) * 8.0;
        let impact = sweep(&a.shape(), motion, &b.shape())?;
        // A graze is a touch, which blocks a sweep alone.
        if impact.is_none_or(|impact| impact.time > 0.0 && impact.normal.dot(motion) > 0.01 * motion.length()) {
            let Movement { offset, .. } = space_of([b]).move_shape(&a.shape(), motion, Response::Stop, None)?;
            let expected = motion * impact.map_or(1.0, |impact| impact.time);
            prop_assert!((offset - expected).length() < 1e-3, "{offset:?} against {impact:?}");
        }
    }
}
