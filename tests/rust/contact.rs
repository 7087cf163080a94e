use std::f64::consts::TAU;

use collision_lab::{Contact, Vec2, closest_points, contact, overlaps};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::sketch::*;

const TOLERANCE: f64 = 1e-7;

fn check_separates(a: &Sketch, b: &Sketch, found: Contact) -> Result<(), TestCaseError> {
    let Contact { depth, normal, point, .. } = found;
    prop_assert!(depth >= 0.0 && (normal.length() - 1.0).abs() < 1e-12, "{found:?}");
    for sketch in [a, b] {
        prop_assert!(distance_to(&sketch.shape(), point) < TOLERANCE, "not in both: {found:?}");
    }
    let gap = closest_points(&a.shape(), &b.moved(normal * depth)).distance;
    prop_assert!(gap < TOLERANCE, "left {gap} apart: {found:?}");
    // The way out of a narrow corner is narrow too, so look all round, and then ask again. An answer
    // that is deep in the other shape would fail the second time.
    let nudges = (0..360).map(|i| heading(f64::from(i) * TAU / 360.0)).chain([normal]);
    let free = |nudge| !overlaps(&a.shape(), &b.moved(normal * depth + nudge * TOLERANCE));
    let rest = || contact(&a.shape(), &b.moved(normal * depth)).map_or(0.0, |c| c.depth);
    prop_assert!(nudges.rev().any(free) || rest() < TOLERANCE, "not freed: {found:?}");
    Ok(())
}

fn check_shortest(a: &Sketch, b: &Sketch) -> Result<(), TestCaseError> {
    let shape = a.shape();
    let found = contact(&shape, &b.shape());
    prop_assert_eq!(found.is_some(), overlaps(&shape, &b.shape()));
    let Some(found) = found else { return Ok(()) };
    check_separates(a, b, found)?;
    for share in [0.2, 0.5, 0.8, 0.95, 1.0].into_iter().filter(|_| found.depth > 10.0 * TOLERANCE) {
        for i in 0..72 {
            let shorter =
                heading(f64::from(i) * TAU / 72.0 + share) * (share * found.depth - TOLERANCE);
            let gap = closest_points(&shape, &b.moved(shorter)).distance;
            prop_assert!(gap < 1e-9, "{shorter:?} frees them by {gap}: {found:?}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn the_move_frees_the_shapes_and_no_shorter_one_does([a, b] in any_pair()) {
        check_shortest(&a, &b)?;
    }

    #[test]
    fn swapping_the_shapes_reverses_the_normal([a, b] in any_pair()) {
        if let Some(forward) = contact(&a.shape(), &b.shape()) {
            let back = contact(&b.shape(), &a.shape()).unwrap();
            prop_assert_eq!((forward.depth, forward.point), (back.depth, back.point));
            // One figure against itself has no order to go by.
            prop_assert!(forward.normal == -back.normal || forward == back);
        }
    }

    #[test]
    fn the_depth_scales_with_the_shapes([a, b] in any_pair(), power in -100..160) {
        let scale = 2f64.powi(power);
        let [big_a, big_b] = [&a, &b].map(|s| s.transformed(scale, Vec2::ZERO).shape());
        let depth = contact(&a.shape(), &b.shape()).map_or(0.0, |c| c.depth);
        let scaled = contact(&big_a, &big_b).map_or(0.0, |c| c.depth / scale);
        prop_assert!((depth - scaled).abs() < TOLERANCE, "{depth} became {scaled}");
    }
}

/// Few long edges, which reach into several pockets of a concave polygon at once.
fn long_edged() -> impl Strategy<Value = Sketch> {
    let point = || [real(), real()];
    prop_oneof![
        (point(), point()).prop_map(|(p, size)| Sketch::Rect(p, size, 0.0)),
        (point(), point()).prop_map(|(p, q)| Sketch::Line(p, q)),
        vec(point(), 3).prop_map(Sketch::Polygon),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(30_000))]

    /// A fault here shows in one overlap of a thousand or fewer, so these are many and cheap.
    #[test]
    fn a_concave_polygon_never_pushes_a_shape_further_in(a in star(5..10), b in long_edged()) {
        if let Some(found) = contact(&a.shape(), &b.shape()) {
            check_separates(&a, &b, found)?;
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(25))]

    #[test]
    fn it_is_shortest_at_64_vertices(a in star(64..65), b in prop_oneof![star(64..65), ellipse(real())]) {
        check_shortest(&a, &b)?;
    }

    #[test]
    fn it_still_separates_far_beyond(a in star(500..600), b in prop_oneof![star(200..300), ellipse(real())]) {
        if let Some(found) = contact(&a.shape(), &b.shape()) {
            check_separates(&a, &b, found)?;
        }
    }
}
