use collision_lab::{circle_circle, overlapping_pairs};
use proptest::collection::vec;
use proptest::prelude::*;

/// Crowds of every kind that could trip a spatial index, several to a scene.
fn crowd() -> impl Strategy<Value = Vec<[f64; 3]>> {
    let unit = || 0.0..1.0f64;
    let kinds: Vec<fn([f64; 3]) -> [f64; 3]> = vec![
        |[x, y, r]| [x * 200.0, y * 200.0, 1.0 + r],
        |[x, y, r]| [x * 500.0, y * 500.0, 100f64.powf(r * r * r)],
        |[x, y, _]| [(x * 30.0).floor(), (y * 30.0).floor(), 0.5],
        |[x, y, _]| [(x * 30.0).floor() * 0.1, (y * 30.0).floor() * 0.1, 0.05],
        |[x, y, _]| [(x * 20.0).floor(), (y * 20.0).floor(), 0.0],
        |[x, _, r]| [7.0, x * 900.0, r],
        |[x, _, r]| [x * 900.0, x * 900.0, r],
        |[x, y, r]| [1e15 + x * 60.0, y * 60.0 - 1e15, r],
        |[x, y, r]| [x * 1e-20, y * 1e-20, r * 1e-22],
        |[x, y, r]| [1e45f64.powf(2.0 * x - 1.0), y, 1e45f64.powf(2.0 * x - 1.0) * r],
    ];
    let count = prop_oneof![0..4usize, 100..700usize];
    (proptest::sample::select(kinds), count)
        .prop_flat_map(move |(kind, count)| vec([unit(), unit(), unit()].prop_map(kind), count))
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn pairs_agree_with_brute_force(crowds in vec(crowd(), 1..4)) {
        let circles = crowds.concat();
        let mut expected = Vec::new();
        for (i, &[x1, y1, r1]) in circles.iter().enumerate() {
            for (j, &[x2, y2, r2]) in circles.iter().enumerate().skip(i + 1) {
                if circle_circle(x1, y1, r1, x2, y2, r2).unwrap() {
                    expected.push([i as u32, j as u32]);
                }
            }
        }
        let mut found = overlapping_pairs(&circles).unwrap();
        found.sort_unstable();
        prop_assert!(found == expected, "{} pairs against {}", found.len(), expected.len());
    }
}
