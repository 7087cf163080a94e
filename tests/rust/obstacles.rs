//! Scenes with obstacles whose outcome is known.

use collision_lab::{
    Aabb, Body, Integrator, Obstacle, OnCollision, Settings, Shape, Vec2, World, overlaps, step,
};

use crate::promises::{bodies, energy, worst_overlap};
use crate::scene::INTEGRATORS;

const MODES: [OnCollision; 3] = [OnCollision::Bounce, OnCollision::Merge, OnCollision::Report];
const FRAME: f64 = 1.0 / 60.0;

fn world(on_collision: OnCollision, restitution: f64, gravity: f64) -> World<2> {
    let gravity = [0.0, -gravity].into();
    World::new(Settings { on_collision, restitution, gravity, ..Settings::default() }).unwrap()
}

fn ball(world: &mut World<2>, position: [f64; 2], velocity: [f64; 2], radius: f64) {
    world.add(Body { velocity: velocity.into(), radius, ..Body::at(position) }).unwrap();
}

fn line([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Obstacle {
    Shape::line(x1, y1, x2, y2).unwrap().into()
}

fn rect(x: f64, y: f64, w: f64, h: f64) -> Obstacle {
    Shape::rect(x, y, w, h).unwrap().into()
}

fn fence(world: &mut World<2>, corners: &[[f64; 2]]) {
    corners.windows(2).for_each(|ends| _ = world.add_obstacle(line(ends[0], ends[1])).unwrap());
}

/// Steps, with no time lost, and shows the first body after each.
fn run(world: &mut World<2>, frames: usize, mut watch: impl FnMut(&World<2>, Body<2>)) -> Body<2> {
    for _ in 0..frames {
        step(world, FRAME).unwrap();
        assert_eq!(world.stats().lost_time, 0.0);
        watch(world, bodies(world)[0]);
    }
    bodies(world)[0]
}

fn each_of<A: Copy, B: Copy>(a: &[A], b: &[B]) -> Vec<(A, B)> {
    a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b))).collect()
}

#[test]
fn nothing_gets_through_the_corner_of_a_pen_at_any_speed() {
    for (mode, radius) in each_of(&MODES, &[0.0, 1e-9, 1.0]) {
        for (speed, restitution) in each_of(&[1e2, 1e5, 1e8, 1e15, 1e40], &[0.0, 0.9, 1.0]) {
            let mut world = world(mode, restitution, 0.0);
            fence(
                &mut world,
                &[[0.0, 0.0], [100.0, 0.0], [100.0, 100.0], [0.0, 100.0], [0.0, 0.0]],
            );
            ball(&mut world, [50.0, 50.0], [speed, speed], radius);
            step(&mut world, FRAME * 60f64.min(1e7 / speed).max(1.0)).unwrap();
            let Body { position, velocity, .. } = bodies(&world)[0];
            let case =
                format!("{mode:?} {radius} {speed} {restitution}: {position:?} {velocity:?}");
            assert!(
                position.0.iter().all(|&x| x > 0.99 * radius && x < 100.0 - 0.99 * radius),
                "{case}"
            );
            assert!(restitution < 1.0 || (velocity.x().abs() / speed - 1.0).abs() < 1e-6, "{case}");
        }
    }
}

#[test]
fn a_ball_slides_over_joints_as_over_one_floor() {
    for ((mode, integrator), (tiled, slope)) in
        each_of(&each_of(&MODES, INTEGRATORS), &each_of(&[true, false], &[0.0, 0.3f64]))
    {
        for ((speed, restitution), sunk) in
            each_of(&each_of(&[7.0, 900.0], &[0.0, 0.5, 1.0]), &[0.0, 0.004])
        {
            let (sin, cos) = slope.sin_cos();
            let (along, up) = (Vec2::new(cos, -sin), Vec2::new(sin, cos));
            let mut world = world(mode, restitution, 500.0);
            world.configure(Settings { integrator, ..*world.settings() }).unwrap();
            for tile in (-1..80).map(|i| 16.0 * f64::from(i)) {
                let corner = |x: f64, y: f64| (along * (tile + x) + up * y).0;
                let corners =
                    [corner(0.0, 0.0), corner(16.0, 0.0), corner(16.0, -16.0), corner(0.0, -16.0)];
                let piece = Shape::polygon(&corners[..if tiled { 4 } else { 2 }]).unwrap();
                world.add_obstacle(piece.into()).unwrap();
            }
            ball(&mut world, (along * 15.0 + up * (5.0 - sunk)).0, (along * speed).0, 5.0);
            run(&mut world, 60, |world, Body { position, velocity, .. }| {
                let case =
                    format!("{mode:?} {integrator:?} {tiled} {slope} {speed} {restitution} {sunk}");
                let expected = speed + 500.0 * sin * world.time();
                assert!((position.dot(up) - 5.0).abs() < 0.011, "{case}: {position:?}");
                assert!(velocity.dot(up).abs() < 1e-4 * expected, "{case}: {}", velocity.dot(up));
                assert!(
                    (velocity.dot(along) / expected - 1.0).abs() < 1e-3,
                    "{case}: {velocity:?}"
                );
            });
        }
    }
}

#[test]
fn a_ball_comes_to_rest_in_a_notch_and_rolls_off_a_peg_or_a_ledge() {
    for ((mode, integrator), radius) in each_of(&each_of(&MODES, INTEGRATORS), &[0.0, 5.0]) {
        let mut world = world(mode, 0.3, 500.0);
        world.configure(Settings { integrator, ..*world.settings() }).unwrap();
        fence(&mut world, &[[-200.0, 300.0], [0.0, 0.0], [200.0, 300.0]]);
        world.add_obstacle(Shape::circle(30.0, 200.0, 20.0).unwrap().into()).unwrap();
        world.add_obstacle(rect(-40.0, 140.0, 60.0, 5.0)).unwrap();
        ball(&mut world, [29.0, 230.0], [0.0; 2], radius);
        let Body { position, velocity, .. } = run(&mut world, 600, |_, _| ());
        let rest = Vec2::new(0.0, radius * 13f64.sqrt() / 2.0);
        let case = format!("{mode:?} {integrator:?} {radius}: {position:?} {velocity:?}");
        assert!((position - rest).length() < 0.05 && velocity.length() < 0.01, "{case}");
    }
}

#[test]
fn a_pile_rests_in_a_funnel() {
    for heavy in [1.0, 100.0] {
        let mut world = world(OnCollision::Bounce, 0.3, 500.0);
        fence(&mut world, &[[-150.0, 600.0], [-150.0, 200.0], [-2.0, 0.0]]);
        fence(&mut world, &[[150.0, 600.0], [150.0, 200.0], [2.0, 0.0]]);
        for i in 0..300 {
            let position = [
                f64::from(i % 20) * 12.0 - 115.0 + f64::from(i / 20),
                220.0 + f64::from(i / 20) * 12.0,
            ];
            let mass = if i % 3 == 0 { heavy } else { 1.0 };
            world.add(Body { radius: 5.0, mass, ..Body::at(position) }).unwrap();
        }
        let (first, mut lowest) = (energy(&world), energy(&world));
        run(&mut world, 900, |world, _| {
            lowest = lowest.min(energy(world));
            assert!(energy(world) - lowest < 1e-3 * first);
        });
        let pile = bodies(&world);
        assert!(worst_overlap(&pile) < 0.02);
        for Body { position, velocity, .. } in pile {
            assert!(position.y() > 0.0 && velocity.length() < 0.5, "{position:?} {velocity:?}");
        }
    }
}

#[test]
fn a_paddle_hands_on_its_speed_and_never_passes_through() {
    for ((mode, restitution), speed) in
        each_of(&each_of(&MODES, &[0.0, 0.5, 1.0]), &[30.0, 3e3, 3e7])
    {
        let mut world = world(mode, restitution, 0.0);
        let paddle = Obstacle { velocity: [speed, 0.0].into(), ..line([0.0, -9.0], [0.0, 9.0]) };
        world.add_obstacle(paddle).unwrap();
        ball(&mut world, [10.0, 0.0], [0.0; 2], 1.0);
        let Body { velocity, .. } = run(&mut world, 60, |world, body| {
            assert!(body.position.x() > speed * world.time() + 0.99);
        });
        assert!((velocity.x() / speed - 1.0 - restitution).abs() < 1e-9, "{mode:?} {velocity:?}");
    }
}

#[test]
fn a_lift_carries_a_stack() {
    let mut world = world(OnCollision::Bounce, 0.0, 500.0);
    world
        .add_obstacle(Obstacle { velocity: [0.0, 40.0].into(), ..rect(-50.0, -10.0, 100.0, 10.0) })
        .unwrap();
    (0..5).for_each(|i| ball(&mut world, [0.0, 5.0 + 10.0 * f64::from(i)], [0.0; 2], 5.0));
    let lowest = run(&mut world, 120, |_, _| ());
    assert!((lowest.position.y() - 85.0).abs() < 0.05);
    assert!(bodies(&world).iter().all(|body| (body.velocity.y() - 40.0).abs() < 0.01));
}

#[test]
fn a_crushed_ball_stays_in_its_pen_at_a_bounded_speed() {
    let sizes = each_of(&[(0.0, 1), (5.0, 1), (5.0, 6)], &[0.0, 1e-3, 0.05, 1.0]);
    for ((mode, restitution), ((radius, count), tilt)) in
        each_of(&each_of(&MODES, &[0.0, 1.0]), &sizes)
    {
        for is_walled in [false, true] {
            let mut world = world(mode, restitution, 0.0);
            if is_walled {
                let bounds = Some(Aabb { min: [-50.0, -50.0].into(), max: [100.0, 50.0].into() });
                world.configure(Settings { bounds, ..*world.settings() }).unwrap();
            } else {
                let corners =
                    [[-50.0, -50.0], [100.0, -50.0], [100.0, 50.0], [-50.0, 50.0], [-50.0, -50.0]];
                fence(&mut world, &corners);
            }
            let piston =
                Shape::polygon(&[[-tilt, -60.0], [tilt, 60.0], [-30.0, 60.0], [-30.0, -60.0]]);
            world
                .add_obstacle(Obstacle { velocity: [50.0, 0.0].into(), ..piston.unwrap().into() })
                .unwrap();
            (0..count).for_each(|i| {
                ball(&mut world, [20.0 + 12.0 * f64::from(i), 0.0], [0.0; 2], radius)
            });
            run(&mut world, 200, |world, _| {
                for Body { position, velocity, .. } in bodies(world) {
                    let case =
                        format!("{mode:?} {restitution} {radius} {count} {tilt} {is_walled}");
                    assert!(
                        position.x() <= 100.0 && position.y().abs() <= 50.0,
                        "{case}: {position:?}"
                    );
                    assert!(velocity.length() < 100.0 * 50.0, "{case}: {velocity:?}");
                }
            });
        }
    }
}

#[test]
fn bumpers_add_speed_but_not_without_end() {
    let mut world = world(OnCollision::Bounce, 1.0, 0.0);
    for x in [-50.0, 50.0] {
        world
            .add_obstacle(Obstacle { restitution: Some(1.5), ..line([x, -9.0], [x, 9.0]) })
            .unwrap();
    }
    ball(&mut world, [0.0; 2], [100.0, 0.0], 1.0);
    assert_eq!(run(&mut world, 40, |_, _| ()).velocity.x(), -150.0);
    assert!(run(&mut world, 600, |_, _| ()).velocity.length() < 2e6);
}

#[test]
fn an_obstacle_put_on_a_body_eases_it_out_by_a_way_that_is_free() {
    let shapes = [
        Shape::rect(-20.0, 0.0, 50.0, 30.0),
        Shape::rect(-12.0, 7.0, 150.0, 3.0),
        Shape::circle(0.0, 10.0, 20.0),
        Shape::ellipse(0.0, 8.0, 40.0, 12.0, 0.1),
        Shape::polygon(&[[-30.0, 0.0], [30.0, 0.0], [30.0, 40.0], [0.0, 15.0], [-30.0, 40.0]]),
    ];
    for ((mode, gravity), radius) in each_of(&each_of(&MODES, &[0.0, 500.0]), &[0.0, 5.0]) {
        for shape in shapes.iter().flatten() {
            let mut world = world(mode, 0.0, gravity);
            fence(&mut world, &[[-999.0, 0.0], [999.0, 0.0]]);
            ball(&mut world, [0.0, 5.0], [0.0; 2], radius);
            let (id, mut told) = (world.add_obstacle(shape.clone().into()).unwrap(), 0);
            let Body { position, .. } = run(&mut world, 120, |world, body| {
                assert!(gravity > 0.0 || body.velocity == Vec2::ZERO);
                told += world.collisions().iter().filter(|hit| hit.obstacle == Some(id)).count();
            });
            let case =
                format!("{mode:?} {gravity} {radius} {shape:?}: {position:?}, told {told} times");
            let within = Shape::circle(position.x(), position.y(), 0.89 * radius).unwrap();
            assert!(position.y() >= 0.89 * radius && !overlaps(&within, shape), "{case}");
            assert!(gravity > 0.0 || told <= 1, "{case}");
        }
    }
}

#[test]
fn a_sensor_tells_of_each_entry_once_whatever_the_step() {
    let comb = [
        [0.0, -9.0],
        [50.0, -9.0],
        [50.0, 9.0],
        [40.0, 9.0],
        [40.0, -5.0],
        [10.0, -5.0],
        [10.0, 9.0],
        [0.0, 9.0],
    ];
    for ((mode, steps), radius) in each_of(&each_of(&MODES, &[1, 7, 100, 1000]), &[0.0, 1.0]) {
        let mut world = world(mode, 1.0, 0.0);
        world
            .add_obstacle(Obstacle { sensor: true, ..Shape::polygon(&comb).unwrap().into() })
            .unwrap();
        world.add_obstacle(line([70.0, -9.0], [70.0, 9.0])).unwrap();
        world.add_obstacle(Obstacle { sensor: true, ..line([70.0, -9.0], [70.0, 9.0]) }).unwrap();
        ball(&mut world, [5.0, 0.0], [100.0, 0.0], radius);
        let mut told = Vec::new();
        for _ in 0..steps {
            step(&mut world, 1.0 / f64::from(steps)).unwrap();
            let hits = world.collisions().iter();
            told.extend(hits.map(|hit| ((hit.time * 1e6).round() / 1e4, hit.obstacle.unwrap())));
        }
        told.sort_by(|a, b| a.partial_cmp(b).unwrap());
        let [wall, back] = [65.0 - radius, 85.0 - 3.0 * radius];
        assert_eq!(
            told,
            [(0.0, 0), (35.0 - radius, 0), (wall, 1), (wall, 2), (back, 0)],
            "{mode:?} {steps}"
        );
    }
}

#[test]
fn drag_follows_a_bounce_and_leaves_a_stopped_ball_still() {
    for integrator in [Integrator::Adaptive, Integrator::Rk2, Integrator::Rk4, Integrator::Verlet] {
        let mut world =
            World::<2>::new(Settings { integrator, drag: 2.0, ..Settings::default() }).unwrap();
        world.add_obstacle(line([30.0, -9.0], [30.0, 9.0])).unwrap();
        ball(&mut world, [0.0, 20.0], [100.0, 0.0], 1.0);
        ball(&mut world, [9.0, 20.0], [0.0; 2], 1.0);
        ball(&mut world, [0.0, 0.0], [100.0, 0.0], 1.0);
        assert!(run(&mut world, 60, |_, _| ()).velocity.length() < 0.01);
        let [struck, bounced] =
            [1, 2].map(|i| bodies(&world)[i].velocity.x() / (100.0 * (-2f64).exp()));
        assert!((struck - 1.0).abs() < 1e-3 && (bounced + 1.0).abs() < 1e-3, "{struck} {bounced}");
    }
}
