//! A mover that starts in overlap leaves by a way that crosses nothing, or stays.

use collision_lab::{Filter, Response, Shape, Space, Vec2};

use crate::levels::{Body, Game, ways};

const FLAT: &[[f64; 2]] = &[[-400.0, 0.0], [400.0, 0.0]];

#[test]
fn under_a_press_it_stays_on_the_floor_however_thin_either_is() {
    for (way, thickness) in
        ways().into_iter().flat_map(|way| [0.0, 30.0, 300.0].map(|thick| (way, thick)))
    {
        let height = if way.body == Body::Circle { 12.0 } else { 20.0 };
        // A thin press that has passed the middle of the hero has the hero on top of it.
        for share in [0.001, 0.1, 0.45, 0.7, 0.95]
            .into_iter()
            .filter(|&share| thickness > 0.0 || share < 0.5)
        {
            let mut game = Game::new(way, FLAT, 3.0).with(4.0, 4.0);
            game.add(vec![way.rect(-100.0, height * (1.0 - share), 200.0, thickness)], false);
            let movement = game.go(1.0, -1.0);
            assert!(
                movement.squeezed && movement.offset == Vec2::ZERO,
                "{game}, {share} of {thickness}: {movement:?}"
            );
        }
    }
}

#[test]
fn near_the_edge_of_a_press_it_slips_out_sideways() {
    for way in ways() {
        let mut game = Game::new(way, FLAT, 3.0);
        game.add(vec![way.rect(-200.0, 10.5, 210.0, 60.0)], false);
        let movement = game.go(0.0, 0.0);
        assert!(
            !movement.squeezed && (13.9..16.01).contains(&game.at.x()) && game.at.y() < 0.01,
            "{game}: {movement:?}"
        );
    }
}

#[test]
fn a_rising_lift_carries_it_and_a_floor_that_it_is_put_into_gives_it_back() {
    for (way, depth) in
        ways().into_iter().flat_map(|way| [0.01, 2.0, 5.9].map(|depth| (way, depth)))
    {
        for x in [0.0, 3.0, 5.5, 8.0] {
            let mut game = Game::new(way, FLAT, x);
            game.at = Vec2::new(x, -depth);
            let movement = game.go(0.0, 0.0);
            assert!(
                (game.at - Vec2::new(x, 0.0)).length() < 1e-3 && movement.ground.is_some(),
                "{game}: {movement:?}"
            );
        }
    }
}

fn way_out(solids: impl IntoIterator<Item = Shape>, mover: Shape) -> Option<Vec2> {
    let mut space = Space::default();
    solids.into_iter().for_each(|shape| _ = space.add(shape, Filter::default()));
    let movement = space.move_shape(&mover, [0.0; 2], Response::Slide, None).unwrap();
    (!movement.squeezed).then_some(movement.offset)
}

#[test]
fn it_backs_out_of_a_wedge_and_comes_up_from_any_depth() -> collision_lab::Result<()> {
    let near = |way: Option<Vec2>, [x, y]: [f64; 2]| {
        way.is_some_and(|way| (way - Vec2::new(x, y)).length() < 0.01)
    };
    let ball = Shape::circle(126.0, 0.0, 15.0)?;
    let out = [15.0 * f64::hypot(400.0, 35.0) / 35.0 - 126.0, 0.0];
    let sides = [Shape::line(0.0, 0.0, 400.0, 35.0)?, Shape::line(0.0, 0.0, 400.0, -35.0)?];
    assert!(near(way_out(sides, ball.clone()), out));
    assert!(near(
        way_out([Shape::polyline(&[[400.0, 35.0], [0.0, 0.0], [400.0, -35.0]])?], ball),
        out
    ));

    let tile = |i: i32| {
        Shape::rect(f64::from(i % 60) * 16.0, f64::from(i / 60) * 16.0, 16.0, 16.0).unwrap()
    };
    assert!(near(
        way_out((0..3600).map(tile), Shape::rect(470.0, 200.0, 12.0, 20.0)?),
        [0.0, -220.0]
    ));
    assert!(near(way_out((0..3600).map(tile), Shape::point(470.0, 200.0)?), [0.0, -200.0]));
    Ok(())
}

#[test]
fn a_way_out_is_at_most_twice_its_size() -> collision_lab::Result<()> {
    for (far, is_free) in [(39.9, true), (40.1, false)] {
        let solids =
            [Shape::rect(-400.0, 0.0, 800.0, 9.0)?, Shape::rect(-400.0, -50.0, 400.0 + far, 31.0)?];
        assert_eq!(way_out(solids, Shape::rect(0.0, -20.0, 12.0, 20.0)?).is_some(), is_free);
    }
    Ok(())
}

#[test]
fn a_plank_is_not_pushed_past_a_pebble() -> collision_lab::Result<()> {
    let solids = [Shape::rect(-400.0, -50.0, 800.0, 51.5)?, Shape::circle(40.0, 2.3, 0.1)?];
    let way = way_out(solids, Shape::rect(-50.0, 0.0, 100.0, 2.0)?);
    assert!(way.is_none_or(|way| way.x().abs() > 10.0), "{way:?}");
    Ok(())
}
