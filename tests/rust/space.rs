//! `Space` against asking about every shape in turn.

use std::collections::BTreeMap;

use collision_lab::{
    Filter, Hit, Nearest, Shape, ShapeId, Space, Transform, Vec2, closest_points, overlaps, sweep,
    transform,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::sketch::*;

#[derive(Clone, Debug)]
enum Act {
    Add(Sketch, Filter),
    Set(Index, Sketch),
    Place(Vec<(Index, Transform)>),
    Remove(Index),
    Ask(Sketch, [f64; 2], [f64; 2], u32),
}

/// Mostly of a size, with some specks, giants, long walls and far outliers.
fn scattered() -> impl Strategy<Value = Sketch> {
    let scale = prop_oneof![12 => Just(1.0), 1 => Just(1e-3), 1 => Just(20.0)];
    let spread = prop_oneof![20 => Just(4.0), 1 => Just(1e9)];
    let usual = (any_pair(), scale, [whole(), whole()], spread).prop_map(
        |([sketch, _], scale, at, spread)| sketch.transformed(scale, Vec2::from(at) * spread),
    );
    let wall = ([whole(), whole()], [whole(), whole()])
        .prop_map(|(p, q)| Sketch::Line(p, q).transformed(6.0, Vec2::ZERO));
    prop_oneof![4 => usual, 1 => wall]
}

fn act() -> impl Strategy<Value = Act> {
    let filter = prop_oneof![
        Just(Filter::default()),
        (0..8u32, 0..8u32).prop_map(|(layer, mask)| Filter { layer, mask })
    ];
    let place = (whole(), whole(), prop_oneof![Just(0.0), real()])
        .prop_map(|(x, y, angle)| Transform { x, y, angle });
    let far = || [whole(), whole()].prop_map(|p| p.map(|at| 6.0 * at));
    prop_oneof![
        8 => (scattered(), filter).prop_map(|(sketch, filter)| Act::Add(sketch, filter)),
        1 => (any::<Index>(), scattered()).prop_map(|(index, sketch)| Act::Set(index, sketch)),
        2 => vec((any::<Index>(), place), 1..12).prop_map(Act::Place),
        2 => any::<Index>().prop_map(Act::Remove),
        2 => (scattered(), far(), far(), 0..16u32).prop_map(|(sketch, from, by, mask)| Act::Ask(sketch, from, by, mask)),
    ]
}

struct Kept {
    given: Shape,
    shape: Shape,
    filter: Filter,
}

type Model = BTreeMap<ShapeId, Kept>;

fn ask(
    space: &Space,
    model: &Model,
    probe: &Shape,
    from: [f64; 2],
    by: [f64; 2],
    mask: u32,
) -> Result<(), TestCaseError> {
    let seen = || {
        model
            .iter()
            .filter(|(_, kept)| kept.filter.layer & mask != 0)
            .map(|(&id, kept)| (id, &kept.shape))
    };
    let touched: Vec<_> =
        seen().filter(|(_, shape)| overlaps(probe, shape)).map(|(id, _)| id).collect();
    prop_assert_eq!(space.query(probe, Some(mask))?, touched);

    let gaps = seen().map(|(id, shape)| (closest_points(probe, shape).distance, id));
    let expected = gaps.reduce(|a, b| if b < a { b } else { a });
    let found = space.nearest(probe, Some(mask))?;
    prop_assert_eq!(found.is_some(), expected.is_some());
    if let (Some(Nearest { id, distance, .. }), Some((least, _))) = (found, expected) {
        for other in [least, closest_points(probe, &model[&id].shape).distance] {
            prop_assert!(
                (distance - other).abs() <= 1e-9 * other,
                "{found:?} against {expected:?}"
            );
        }
    }

    let point = Shape::point(from[0], from[1])?;
    let times =
        seen().filter_map(|(id, shape)| Some((sweep(&point, by, shape).unwrap()?.time, id)));
    let expected = times.reduce(|a, b| if b < a { b } else { a });
    let found = space.raycast(from, by, Some(mask))?;
    prop_assert_eq!(found.is_some(), expected.is_some());
    if let (Some(Hit { time, .. }), Some((first, _))) = (found, expected) {
        prop_assert!((time - first).abs() <= 1e-9 * first, "{found:?} against {expected:?}");
    }

    let meet = |a: &Kept, b: &Kept| {
        a.filter.layer & b.filter.mask != 0
            && b.filter.layer & a.filter.mask != 0
            && overlaps(&a.shape, &b.shape)
    };
    let pairs = model.iter().flat_map(|(&i, a)| {
        model.range(i + 1..).filter(move |(_, b)| meet(a, b)).map(move |(&j, _)| [i, j])
    });
    prop_assert_eq!(space.pairs()?, pairs.collect::<Vec<_>>());
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded(120))]

    #[test]
    fn it_agrees_with_brute_force_through_adds_moves_and_removes(acts in vec(act(), 1..200)) {
        let (mut space, mut model) = (Space::default(), Model::new());
        for act in acts {
            let ids: Vec<_> = model.keys().copied().collect();
            match act {
                Act::Add(sketch, filter) => {
                    let id = space.add(sketch.shape(), filter)?;
                    prop_assert!(ids.iter().all(|&older| older < id));
                    model.insert(id, Kept { given: sketch.shape(), shape: sketch.shape(), filter });
                }
                Act::Ask(sketch, from, by, mask) => ask(&space, &model, &sketch.shape(), from, by, mask)?,
                _ if ids.is_empty() => {}
                Act::Set(index, sketch) => {
                    let kept = model.get_mut(index.get(&ids)).unwrap();
                    (kept.given, kept.shape) = (sketch.shape(), sketch.shape());
                    space.set(*index.get(&ids), sketch.shape(), None)?;
                }
                Act::Place(places) => {
                    let places: Vec<_> = places.iter().map(|(index, at)| (*index.get(&ids), *at)).collect();
                    for (id, at) in &places {
                        let kept = model.get_mut(id).unwrap();
                        kept.shape = transform(&kept.given, *at)?;
                    }
                    space.place_all(places)?;
                }
                Act::Remove(index) => {
                    model.remove(index.get(&ids));
                    prop_assert!(space.remove(*index.get(&ids)) && !space.remove(*index.get(&ids)));
                }
            }
        }
        prop_assert_eq!(space.ids(), model.keys().copied().collect::<Vec<_>>());
        prop_assert!(model.iter().all(|(&id, kept)| space.shape(id) == Some(&kept.shape)));
    }
}

/// At this size, trying every pair would take many minutes.
const MANY: u32 = 150_000;

fn space_of(shape: impl Fn(f64) -> Sketch) -> Space {
    let mut space = Space::default();
    for i in 0..MANY {
        space.add(shape(f64::from(i)).shape(), Filter::default()).unwrap();
    }
    space
}

#[test]
fn a_giant_and_far_outliers_do_not_slow_the_rest() {
    let mut space =
        space_of(|i| Sketch::Circle([3.0 * (i % 400.0), 3.0 * (i / 400.0).floor()], 1.0));
    space.add(Shape::circle(0.0, 0.0, 1e6).unwrap(), Filter::default()).unwrap();
    for power in 7..40 {
        space.add(Shape::point(10f64.powi(power), 0.0).unwrap(), Filter::default()).unwrap();
    }
    assert!(space.pairs().unwrap().into_iter().eq((0..MANY).map(|id| [id, MANY])));
}

#[test]
fn long_diagonal_walls_are_told_apart() {
    let space = space_of(|i| Sketch::Line([i, 0.0], [i + 1e6, 1e6]));
    assert!(space.pairs().unwrap().is_empty());
    for id in (0..MANY).step_by(7) {
        let from = [f64::from(id) + 5e5 - 0.5, 5e5];
        assert_eq!(space.raycast(from, [9.0, 0.0], None).unwrap().map(|hit| hit.id), Some(id));
    }
}

#[test]
fn sorted_insertion_with_a_query_after_each_stays_quick() {
    let mut space = Space::default();
    for i in 0..MANY {
        let tile = Shape::rect(f64::from(i), 0.0, 1.0, 1.0).unwrap();
        let id = space.add(tile, Filter::default()).unwrap();
        assert!(space.query(id, None).unwrap().into_iter().eq(id.checked_sub(1)));
    }
}

#[test]
fn a_failed_place_all_changes_nothing() {
    let mut space = Space::default();
    let given = Shape::circle(1e50, 0.0, 1.0).unwrap();
    let ids = [0, 1].map(|_| space.add(given.clone(), Filter::default()).unwrap());
    let by = |x| Transform { x, ..Transform::default() };
    for last in [(7, by(0.0)), (ids[1], by(f64::NAN)), (ids[1], by(1e50))] {
        assert!(space.place_all([(ids[0], by(-1e50)), last]).is_err());
        assert_eq!((space.shape(ids[0]), space.pairs().unwrap()), (Some(&given), vec![ids]));
    }
}
