//! A second opinion on convex shapes.

use collision_lab::{Vec2, closest_points, contact, sweep};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{self, ShapeCastOptions};
use parry2d_f64::shape::SharedShape;
use proptest::prelude::*;

use crate::sketch::{Sketch, heading, real};

fn convex() -> impl Strategy<Value = Sketch> {
    prop_oneof![
        ([real(), real()], 0.5..4.0).prop_map(|(center, r)| Sketch::Circle(center, r)),
        ([real(), real()], [0.5..6.0, 0.5..6.0], real())
            .prop_map(|(p, size, angle)| Sketch::Rect(p, size, angle)),
        ([real(), real()], [1.0..4.0, 1.0..4.0], real(), 3..40).prop_map(
            |([x, y], [rx, ry], turn, count)| {
                let on =
                    |i| heading(turn + std::f64::consts::TAU * f64::from(i) / f64::from(count));
                Sketch::Polygon(
                    (0..count).map(|i| [x + rx * on(i).x(), y + ry * on(i).y()]).collect(),
                )
            }
        ),
    ]
}

fn theirs(sketch: &Sketch) -> (Pose, SharedShape) {
    if let Sketch::Circle([x, y], r) = *sketch {
        return (Pose::translation(x, y), SharedShape::ball(r));
    }
    let corners: Vec<_> =
        sketch.shape().vertices().iter().map(|v| Vector::new(v.x(), v.y())).collect();
    (Pose::identity(), SharedShape::convex_hull(&corners).unwrap())
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn distance_and_depth_agree(a in convex(), b in convex()) {
        let ((pose_a, shape_a), (pose_b, shape_b)) = (theirs(&a), theirs(&b));
        let expected = query::contact(&pose_a, &*shape_a, &pose_b, &*shape_b, 100.0).unwrap().unwrap();
        let (a, b) = (a.shape(), b.shape());
        let signed = contact(&a, &b).map_or(closest_points(&a, &b).distance, |c| -c.depth);
        // Parry's search for the depth sometimes stops short. Its own test then shows that.
        let their_move = Pose::from_translation(expected.normal1 * (1e-6 - expected.dist)) * pose_b;
        let stopped_short = signed < expected.dist
            && expected.dist < 0.0
            && query::intersection_test(&pose_a, &*shape_a, &their_move, &*shape_b).unwrap().intersecting;
        prop_assert!((signed - expected.dist).abs() < 1e-6 || stopped_short, "{signed} against {}", expected.dist);
    }

    #[test]
    fn time_and_normal_of_impact_agree(a in convex(), b in convex(), aside in real()) {
        let (a, motion) = (a.transformed(1.0, Vec2::new(-25.0, 0.0)), Vec2::new(50.0, aside));
        let ((pose_a, shape_a), (pose_b, shape_b)) = (theirs(&a), theirs(&b));
        let (velocity, options) = (Vector::new(motion.x(), motion.y()), ShapeCastOptions::with_max_time_of_impact(1.0));
        let expected = query::cast_shapes(&pose_a, velocity, &*shape_a, &pose_b, Vector::ZERO, &*shape_b, options).unwrap();
        let impact = sweep(&a.shape(), motion, &b.shape()).unwrap();
        prop_assert_eq!(impact.is_some(), expected.is_some());
        if let (Some(impact), Some(expected)) = (impact, expected) {
            prop_assert!((impact.time - expected.time_of_impact).abs() < 1e-5);
            prop_assert!(impact.normal.dot(Vec2::new(expected.normal1.x, expected.normal1.y)) > 0.999);
        }
    }
}
