use collision_lab::{Shape, Vec2, overlaps};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle;
use crate::sketch::{Sketch::*, *};

/// A polygon on an ellipse that has been scaled by `factor`.
fn polygon_on(ellipse: &Sketch, factor: f64) -> Shape {
    let Ellipse([x, y], [rx, ry], angle) = *ellipse else { unreachable!() };
    let corner = |i: i32| {
        let on = heading(f64::from(i) * std::f64::consts::TAU / 200.0) * factor;
        let across = heading(angle + std::f64::consts::FRAC_PI_2);
        (Vec2::new(x, y) + heading(angle) * (rx * on.x()) + across * (ry * on.y())).0
    };
    Polygon((0..200).map(corner).collect()).shape()
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn whole_number_shapes_agree_with_the_oracle(a in exact_sketch(whole()), b in exact_sketch(whole())) {
        prop_assert_eq!(overlaps(&a.shape(), &b.shape()), oracle::overlap(&a, &b));
    }

    #[test]
    fn upright_ellipses_agree_with_the_oracle(
        center in [whole(), whole()],
        radii in [1..6, 1..6],
        other in exact_sketch(whole()).prop_filter("no radius", |s| !matches!(s, Circle(..) | Capsule(..))),
    ) {
        let radii = radii.map(f64::from);
        let hit = overlaps(&Ellipse(center, radii, 0.0).shape(), &other.shape());
        prop_assert_eq!(hit, oracle::ellipse_overlap(center, radii, &other));
    }

    #[test]
    fn argument_order_does_not_matter([a, b] in any_pair()) {
        prop_assert_eq!(overlaps(&a.shape(), &b.shape()), overlaps(&b.shape(), &a.shape()));
    }

    #[test]
    fn scaling_by_a_power_of_two_does_not_matter([a, b] in any_pair(), power in -100..160) {
        let [big_a, big_b] = [&a, &b].map(|s| s.transformed(2f64.powi(power), Vec2::ZERO).shape());
        prop_assert_eq!(overlaps(&big_a, &big_b), overlaps(&a.shape(), &b.shape()));
    }

    #[test]
    fn winding_start_and_closing_vertex_do_not_matter(
        mut points in vec([whole(), whole()], 1..9), start in 0..9usize, [other, _] in any_pair(),
    ) {
        let expected = overlaps(&Polygon(points.clone()).shape(), &other.shape());
        let count = points.len();
        points.rotate_left(start % count);
        points.reverse();
        points.push(points[0]);
        prop_assert_eq!(overlaps(&Polygon(points).shape(), &other.shape()), expected);
    }

    #[test]
    fn a_rect_is_its_polygon([x, y, w, h] in [whole(), whole(), whole(), whole()], [other, _] in any_pair()) {
        let polygon = Polygon(vec![[x, y], [x + w, y], [x + w, y + h], [x, y + h]]);
        let hit = |s: Sketch| overlaps(&s.shape(), &other.shape());
        prop_assert_eq!(hit(Rect([x, y], [w, h], 0.0)), hit(polygon));
    }

    #[test]
    fn a_round_ellipse_is_its_circle([x, y, r] in [whole(), whole(), whole()], angle in real(), [other, _] in any_pair()) {
        let hit = |s: Sketch| overlaps(&s.shape(), &other.shape());
        prop_assert_eq!(hit(Ellipse([x, y], [r.abs(); 2], angle)), hit(Circle([x, y], r.abs())));
    }

    #[test]
    fn turned_shapes_far_from_the_origin_keep_their_answer(
        [x, y, w, h] in [whole(), whole(), whole(), whole()], angle in real(), other in exact_sketch(whole()),
    ) {
        let (rect, far) = (Rect([x, y], [w, h], angle), Vec2::new(2f64.powi(50), -2f64.powi(49)));
        prop_assert_eq!(overlaps(&rect.moved(far), &other.moved(far)), overlaps(&rect.shape(), &other.shape()));
    }
}

proptest! {
    #![proptest_config(crate::seeded(250))]

    #[test]
    fn the_last_f64_that_touches_agrees_with_the_oracle(
        a in exact_sketch(real()), b in exact_sketch(real()), angle in real(),
    ) {
        for b in either_side_of_touching(&a, &b, angle).into_iter().flatten() {
            prop_assert_eq!(overlaps(&a.shape(), &b.shape()), oracle::overlap(&a, &b));
        }
    }

    #[test]
    fn touching_ellipses_lie_between_polygons_inside_and_around_them(
        a in ellipse(real()), b in ellipse(real()), angle in real(),
    ) {
        if let Some([touching, apart]) = either_side_of_touching(&a, &b, angle) {
            let gap = collision_lab::closest_points(&polygon_on(&a, 1.001), &polygon_on(&touching, 1.001));
            prop_assert!(gap.distance < 1e-9);
            let inner = [&a, &apart].map(|ellipse| polygon_on(ellipse, 0.999));
            let depth = collision_lab::contact(&inner[0], &inner[1]).map_or(0.0, |c| c.depth);
            prop_assert!(depth < 1e-9);
        }
    }

    #[test]
    fn indexed_polygons_with_holes_agree_with_the_oracle(a in holed(), b in exact_sketch(real()), scale in 0.02..0.5) {
        let b = b.transformed(scale, Vec2::ZERO);
        prop_assert_eq!(overlaps(&a.shape(), &b.shape()), oracle::overlap(&a, &b));
    }

    #[test]
    fn large_polygons_agree_with_their_edges_one_by_one(a in star(33..120), b in star(33..120), angle in real()) {
        for b in either_side_of_touching(&a, &b, angle).into_iter().flatten() {
            let corners = b.shape().vertices();
            let edge = |i: usize| Line(corners[i].0, corners[(i + 1) % corners.len()].0).shape();
            let any_edge = (0..corners.len()).any(|i| overlaps(&a.shape(), &edge(i)));
            prop_assert_eq!(overlaps(&a.shape(), &b.shape()), any_edge);
        }
    }
}
