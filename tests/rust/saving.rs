//! Saved worlds as numbers.

use collision_lab::{Rule, World, step};

/// Saved by the first release that could. Every later one must open it.
fn version_1() -> Vec<f64> {
    let text = include_str!("../cases/saved-world-1.txt");
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

#[test]
fn a_world_of_version_1_opens_whole() {
    let mut world = World::<2>::restore(&version_1()).unwrap();
    assert_eq!((world.len(), world.springs().count(), world.obstacles().count()), (11, 2, 7));
    assert_eq!(
        (
            world.settings().drag,
            world.body(3).unwrap().restitution,
            world.obstacle(2).unwrap().restitution
        ),
        (0.1, Some(0.8), Some(1.2))
    );
    assert!(step(&mut world, 0.1).is_ok());
}

#[test]
fn a_world_of_version_1_is_saved_as_the_same_numbers() {
    let (old, new) = (version_1(), World::<2>::restore(&version_1()).unwrap().save());
    // It ends with 8 contacts and 4 pairs, which are listed in no order.
    let ordered = old.len() - (1 + 8 * 4) - (1 + 4 * 2) - 1;
    assert_eq!(new[..ordered], old[..ordered]);
    let [old_rest, new_rest] = [old, new].map(|mut numbers| {
        numbers[ordered..].sort_by(f64::total_cmp);
        numbers.split_off(ordered)
    });
    assert_eq!(new_rest, old_rest);
}

#[test]
fn damage_is_an_error_or_a_world_that_steps() {
    let saved = version_1();
    let rule =
        |numbers: &[f64]| World::<2>::restore(numbers).map(|_| ()).map_err(|error| error.rule);
    assert_eq!(rule(&[&[2.0], &saved[1..]].concat()), Err(Rule::KnownVersion));
    assert_eq!(World::<3>::restore(&saved).unwrap_err().name, "dimensions");
    for place in 0..saved.len() {
        assert!(rule(&saved[..place]).is_err());
        for wrong in [f64::NAN, -1.0, 0.0, 1.0, 7.0, 4294967295.0, 1e300] {
            let mut numbers = saved.clone();
            numbers[place] = wrong;
            if let Ok(mut world) = World::<2>::restore(&numbers) {
                assert!(!wrong.is_nan(), "NaN has passed at {place}");
                let _ = step(&mut world, 1e-9);
                assert!(world.energy().kinetic.is_finite());
            }
        }
    }
}
