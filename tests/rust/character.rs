//! `Space::move_character`, on what the users of other controllers complain of, and on random levels.

use collision_lab::{Shape, Vec2, contact};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::levels::{Body, Game, ways};

const NEAR: f64 = 1e-4;
const FLAT: &[[f64; 2]] = &[[-400.0, 0.0], [400.0, 0.0]];

fn slope(rise: f64) -> [[f64; 2]; 4] {
    [[-400.0, 0.0], [0.0, 0.0], [96.0, 96.0 * rise], [400.0, 96.0 * rise]]
}

/// Stairs up to the right from x = 0. Each riser leans over `run`.
fn stairs(count: u32, [riser, run, tread]: [f64; 3]) -> Vec<[f64; 2]> {
    let stair = |i| {
        let (x, y) = (f64::from(i) * (run + tread), f64::from(i) * riser);
        [[x, y], [x + run, y + riser]]
    };
    let all = (0..count).flat_map(stair);
    [[-400.0, 0.0]].into_iter().chain(all).chain([[400.0, f64::from(count) * riser]]).collect()
}

#[test]
fn it_does_not_creep_on_a_slope_up_to_the_limit() {
    for (way, rise) in ways().into_iter().flat_map(|way| [0.1, 0.5, 1.0].map(|rise| (way, rise))) {
        for x in [26.0, 32.0, 40.3] {
            let mut game = Game::new(way, &slope(rise), x).with(3.0, 3.0);
            assert!((game.at.x() - x).abs() < NEAR, "{game}");
            for fall in [0.0, 0.3, 50.0].repeat(9) {
                let movement = game.go(0.0, -fall);
                assert!(
                    movement.offset == Vec2::ZERO && movement.ground.is_some(),
                    "{game}: {movement:?}"
                );
            }
        }
    }
}

#[test]
fn it_keeps_its_speed_and_its_ground_over_hills_and_seams() {
    let hills = [
        [-400.0, 0.0],
        [0.0, 0.0],
        [48.0, 48.0],
        [80.0, 48.0],
        [112.0, 32.0],
        [144.0, 48.0],
        [176.0, 16.0],
        [400.0, 16.0],
    ];
    for way in ways() {
        for (speed, fall) in [(0.37, 0.1), (1.0, 1.0), (2.0, 0.0), (4.0, 4.0), (23.0, 0.5)] {
            let mut game = Game::new(way, &hills, -38.0).with(0.0, 1.01 * speed);
            for speed in [speed, -speed] {
                for _ in 0..(260.0 / f64::abs(speed)) as u32 {
                    let movement = game.go(speed, -fall);
                    let is_smooth =
                        (movement.offset.x() - speed).abs() < NEAR && movement.wall.is_none();
                    assert!(
                        is_smooth && movement.ground.is_some(),
                        "{game} at {speed}: {movement:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn it_is_not_thrown_off_the_top_of_a_ramp() {
    for way in ways() {
        let mut game = Game::new(way, &slope(1.0), 60.0);
        assert!((0..20).all(|_| game.go(7.0, -0.1).ground.is_some()), "{game}");
        assert!((game.at.y() - 96.0).abs() < NEAR, "{game}");
    }
}

#[test]
fn a_steep_slope_is_slid_down_and_cannot_be_climbed_by_jumping() {
    for (way, rise) in ways().into_iter().flat_map(|way| [1.02, 2.0, 6.0].map(|rise| (way, rise))) {
        let (mut game, mut speed) = (Game::new(way, &slope(rise), -20.0).with(4.0, 4.0), 0.0);
        for _ in 0..40 {
            assert!(game.go(3.0, -0.5).ground.is_some() && game.at.y() < NEAR, "{game}");
        }
        let mut jumps = 0;
        for _ in 0..200 {
            speed -= 0.5;
            if game.go(3.0, speed).ground.is_some() {
                assert!(game.at.y() < NEAR, "{game}");
                (speed, jumps) = (5.0, jumps + 1);
            }
            assert!(game.at.y() < 22.5 + NEAR, "{game}");
        }
        assert!(jumps > 6, "{game} clings, with {jumps} jumps");
    }
}

#[test]
fn wedged_in_a_gully_it_stands_and_can_jump_out() {
    for way in ways() {
        let mut game = Game::new(
            way,
            &[[-400.0, 0.0], [-20.0, 0.0], [0.0, -60.0], [30.0, 0.0], [400.0, 0.0]],
            9.0,
        );
        for _ in 0..20 {
            game.go(0.0, -9.0);
        }
        let movement = game.go(0.0, -9.0);
        assert!(
            movement.ground.is_some() && movement.offset.length() < NEAR,
            "{game}: {movement:?}"
        );
        assert!((game.go(0.0, 5.0).offset.y() - 5.0).abs() < NEAR, "{game}");
    }
}

#[test]
fn a_round_foot_falls_down_a_shaft_of_its_own_width() {
    let shaft =
        [[-400.0, 50.0], [-12.0, 50.0], [-12.0, -99.0], [0.0, -99.0], [0.0, 0.0], [400.0, 0.0]];
    for way in ways().into_iter().filter(|way| way.body != Body::Rect) {
        for (press, fall) in [(0.0, 0.5), (1.0, 3.0), (0.3, 0.5), (-1.0, 7.0)] {
            let mut game = Game::new(way, &shaft, 9.0);
            game.at = Vec2::new(-5.3, 0.0);
            (0..500).for_each(|_| _ = game.go(press, -fall));
            assert!((game.at.y() + 99.0).abs() < NEAR, "{game} with {press}, {fall}");
        }
    }
}

#[test]
fn a_ramp_that_leads_into_a_roof_is_reported() {
    for way in ways().into_iter().filter(|way| way.body == Body::Rect) {
        let mut game = Game::new(way, &slope(1.0), -6.0);
        game.add(vec![way.rect(0.0, 20.0, 16.0, 16.0)], false);
        let movement = game.go(3.0, -1.0);
        assert!(movement.wall.or(movement.ceiling).is_some(), "{game}: {movement:?}");
    }
}

#[test]
fn it_climbs_stairs_up_to_its_step_at_any_speed_and_keeps_to_them_on_the_way_down() {
    for way in ways() {
        for stair in [[4.0, 0.0, 16.0], [4.0, 0.0, 4.0], [1.0, 0.0, 7.0], [4.0, 2.0, 9.0]] {
            for speed in [0.11, 1.0, 3.7] {
                let mut game = Game::new(way, &stairs(5, stair), -12.0).with(4.0, 4.0);
                for (speed, height) in [(speed, 5.0 * stair[0]), (-speed, 0.0)] {
                    for _ in 0..(110.0 / f64::abs(speed)) as u32 {
                        let movement = game.go(speed, -0.3);
                        let is_smooth = movement.ground.is_some() && movement.wall.is_none();
                        assert!(is_smooth, "{game} at {speed} on {stair:?}: {movement:?}");
                    }
                    assert!((game.at.y() - height).abs() < NEAR, "{game} at {speed} on {stair:?}");
                }
            }
        }
    }
}

#[test]
fn a_ledge_just_over_its_step_is_a_wall_and_a_drop_just_over_its_snap_is_a_fall() {
    for (way, speed) in ways().into_iter().flat_map(|way| [0.3, 2.0, 9.0].map(|speed| (way, speed)))
    {
        let mut game = Game::new(way, &stairs(1, [4.01, 0.0, 9.0]), -12.0).with(4.0, 8.0);
        let last = (0..60).map(|_| game.go(speed, -0.3)).last().unwrap();
        assert!(
            game.at.y() < NEAR && last.wall.is_some() && last.ground.is_some(),
            "{game}: {last:?}"
        );
        if way.body == Body::Rect {
            let mut game = Game::new(way, &stairs(1, [4.01, 0.0, 9.0]), 5.0).with(0.0, 4.0);
            assert!((0..60).any(|_| game.go(-speed, -0.3).ground.is_none()), "{game}");
        }
    }
}

#[test]
fn in_the_air_it_neither_steps_nor_snaps() {
    for way in ways() {
        let mut game = Game::new(way, &stairs(1, [40.0, 0.0, 9.0]), -6.0).with(8.0, 8.0);
        assert!(game.go(0.0, 0.5).ground.is_none() && game.go(0.0, 4.0).ground.is_none(), "{game}");
        assert!(game.go(0.0, -1.0).ground.is_none() && (game.at.y() - 3.5).abs() < NEAR, "{game}");
        game.go(0.0, 30.0);
        assert!(game.go(1.0, -0.1).wall.is_some() && game.at.y() < 33.5, "{game}");
    }
}

#[test]
fn it_does_not_stick_to_a_ceiling_or_catch_on_the_seams_of_a_wall() {
    for way in ways() {
        let mut game = Game::new(way, FLAT, 0.0).with(4.0, 4.0);
        game.add(way.solid(&[[-400.0, 200.0], [400.0, 200.0]], 300.0), false);
        game.add((0..12).map(|i| way.rect(6.0, 16.0 * f64::from(i), 16.0, 16.0)).collect(), false);
        for climb in [1.0, -1.0, 1.0] {
            for _ in 0..170 {
                let movement = game.go(1.0, climb);
                let is_free =
                    movement.ceiling.is_none() && (movement.offset.y() - climb).abs() < NEAR;
                assert!(is_free && movement.wall.is_some(), "{game}: {movement:?}");
            }
        }
        for _ in 0..50 {
            let movement = game.go(-2.0, 30.0);
            assert!(
                movement.ceiling.is_some()
                    && movement.wall.is_none()
                    && (movement.offset.x() + 2.0).abs() < NEAR,
                "{game}: {movement:?}"
            );
        }
        assert!((game.go(0.0, -1.0).offset.y() + 1.0).abs() < NEAR, "{game}");
    }
}

#[test]
fn a_one_way_platform_is_jumped_through_stood_on_and_dropped_from_but_never_snapped_to() {
    for way in ways() {
        let mut game = Game::new(way, FLAT, 0.0).with(6.0, 6.0);
        game.ignore = game.add(way.solid(&[[-32.0, 30.0], [32.0, 30.0]], 24.0), true);
        let platform = std::mem::take(&mut game.ignore);
        // The top of this jump is just short of it.
        for rise in [10.0, 10.0, 9.9, 0.0, -0.5, -3.0, -9.0] {
            let movement = game.go(0.3, rise);
            assert!(
                (movement.offset - Vec2::new(0.3, rise)).length() < NEAR,
                "{game}: {movement:?}"
            );
            assert!(movement.hits.is_empty() && movement.ground.is_none(), "{game}: {movement:?}");
        }
        game.go(0.0, 12.7);
        assert!(
            game.go(0.0, -50.0).ground.is_some_and(|ground| platform.contains(&ground.id)),
            "{game}"
        );
        for speed in [[1.0; 20], [-1.0; 20]].concat() {
            assert!(
                game.go(speed, -1.0).ground.is_some() && (game.at.y() - 30.0).abs() < NEAR,
                "{game}"
            );
        }
        game.ignore = platform;
        game.go(0.0, -0.5);
        game.ignore.clear();
        assert!(game.go(0.0, -50.0).ground.is_some() && game.at.y() < NEAR, "{game}");
        // From the side, at any height.
        for height in [12.0, 20.0, 27.0] {
            game.at = Vec2::new(-50.0, height);
            assert!((0..100).all(|_| game.go(1.0, 0.0).hits.is_empty()), "{game}");
        }
    }
}

#[test]
fn it_stands_on_one_part_of_a_one_way_polyline_with_its_head_in_another() {
    for way in ways() {
        let mut game = Game::new(way, FLAT, 0.0);
        let zigzag = [[-40.0, 30.0], [40.0, 30.0], [-40.0, 48.0]].map(|at| way.point(at));
        game.add(vec![Shape::polyline(&zigzag).unwrap()], true);
        game.go(0.0, 31.0);
        assert!(
            game.go(0.0, -50.0).ground.is_some() && (game.at.y() - 30.0).abs() < NEAR,
            "{game}"
        );
    }
}

/// Between walls, with flats, slopes, ledges and cliffs.
fn outline() -> impl Strategy<Value = Vec<[f64; 2]>> {
    let whole = (0..4, -3..4).prop_map(|(x, y)| [f64::from(x) * 8.0, f64::from(y) * 4.0]);
    vec(prop_oneof![2 => whole, 1 => [0.0..40.0, -20.0..20.0]], 12).prop_map(|pieces| {
        let mut points = vec![[-140.0, 2000.0], [-100.0, 2000.0], [-100.0, 0.0], [-80.0, 0.0]];
        for [across, rise] in pieces {
            let ([x, y], [before, _]) = (points[points.len() - 1], points[points.len() - 2]);
            points.push([x + if x == before { across + 1.0 } else { across }, y + rise]);
        }
        let [x, y] = points[points.len() - 1];
        points.extend([[x + 20.0, y], [x + 20.0, 2000.0], [x + 60.0, 2000.0]]);
        points
    })
}

fn height_of(outline: &[[f64; 2]], x: f64) -> f64 {
    let pair = outline.windows(2).find(|pair| pair[0][0] <= x && x < pair[1][0]);
    pair.map_or(f64::INFINITY, |pair| {
        let [[x1, y1], [x2, y2]] = [pair[0], pair[1]];
        y1 + (y2 - y1) * (x - x1) / (x2 - x1)
    })
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn random_keys_on_a_random_level(
        way in proptest::sample::select(ways()),
        ground in outline(),
        things in vec(([-70.0..150.0, -40.0..70.0, 0.0..40.0, -20.0..20.0], 0..4), 0..7),
        (step, snap) in (prop_oneof![Just(0.0), Just(4.0), 0.0..14.0], prop_oneof![Just(0.0), 0.0..14.0]),
        (slope, speed) in (prop_oneof![Just(std::f64::consts::FRAC_PI_4), 0.0..1.3], prop_oneof![Just(2.0), 0.05..12.0]),
        keys in vec((-1..=1, any::<bool>(), 1..25), 25),
    ) {
        let mut game = Game::new(way, &ground, -90.0).with(step, snap);
        game.character.max_slope = slope;
        for ([x, y, w, h], kind) in things {
            let [[x1, y1], [x2, y2]] = [[x, y], [x + w, y + h]].map(|at| way.point(at));
            let thing = match kind {
                0 => way.rect(x, y, w, h),
                1 => Shape::capsule(x1, y1, x2, y2, 3.0)?,
                _ => Shape::line(x1, y1, x2, y2)?,
            };
            game.add(vec![thing], kind == 3);
        }
        let (mut rise, mut is_standing) = (0.0, true);
        for (key, jumps) in keys.into_iter().flat_map(|(key, jumps, frames)| vec![(key, jumps); frames as usize]) {
            rise = if is_standing && jumps { 7.0 } else { rise - 0.5 };
            let (across, from) = (f64::from(key) * speed, game.at);
            let movement = game.go(across, rise);
            let (offset, told) = (movement.offset, format!("{game} from {from:?} by {across}, {rise}: {movement:?}"));
            prop_assert!(!movement.squeezed && game.at.y() + 6.0 > height_of(&ground, game.at.x()), "{told}");
            let hero = game.hero();
            for id in game.space.query(&hero, None)?.into_iter().filter(|&id| game.space.one_way(id).is_none()) {
                prop_assert!(contact(&hero, game.space.shape(id).unwrap()).unwrap().depth < NEAR, "{told}");
            }
            // Ground may lead it up or down, and a wall that it slides along may lead it aside.
            let led = across.abs() * slope.tan() + NEAR;
            prop_assert!(offset.y() <= rise.max(0.0) + led + step + 1e-2, "{told}");
            prop_assert!(offset.y() >= rise.min(0.0) - led - snap - 1e-2, "{told}");
            prop_assert!(offset.x().abs() <= across.abs() + rise.abs() + NEAR, "{told}");
            if is_standing && key == 0 && !jumps {
                prop_assert!(offset.length() < NEAR && movement.ground.is_some(), "{told}");
            }
            is_standing = movement.ground.is_some();
            if let Some(ground) = movement.ground {
                prop_assert!(-ground.normal.dot(game.character.up) >= slope.cos() - 1e-5, "{told}");
            }
            if is_standing || movement.ceiling.is_some() && rise > 0.0 {
                rise = 0.0;
            }
        }
    }
}
