// The same gas in each engine: no sleep, friction or rotation, and otherwise its defaults.

import { gridPairs } from "./js-grid.js";
import { lab, peer } from "./measure.js";

export const DT = 1 / 60;

/**
 * @import { Gas } from "./scenes.js"
 * @typedef {{ step(): void, velocities(): ArrayLike<number>, free?(): void }} Simulation
 */

/** `[x, y, half width, half height]` for four thick walls around a box.
 * @param {number} side
 */
const walls = (side) =>
  [-50, side + 50].flatMap((at) => [
    [at, side / 2, 50, side],
    [side / 2, at, side, 50],
  ]);

/** @param {Gas} gas */
export function gasWorld({ side, discs }) {
  const world = new lab.World({ bounds: { min: [0, 0], max: [side, side] } });
  for (const disc of discs) world.add(disc);
  return world;
}

/** @param {Gas} gas @returns {Promise<Simulation>} */
export async function rapier({ side, discs }) {
  const RAPIER = await peer("@dimforge/rapier2d-simd-compat");
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = DT;
  const elastic = (/** @type {any} */ collider) => collider.setRestitution(1).setFriction(0);
  for (const [x, y, halfWidth, halfHeight] of walls(side)) {
    world.createCollider(
      elastic(RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight)).setTranslation(x, y),
    );
  }
  const bodies = discs.map(({ position, velocity }) => {
    const description = RAPIER.RigidBodyDesc.dynamic().setCanSleep(false).lockRotations();
    const body = world.createRigidBody(
      description.setTranslation(...position).setLinvel(...velocity),
    );
    world.createCollider(elastic(RAPIER.ColliderDesc.ball(1)), body);
    return body;
  });
  return {
    step: () => world.step(),
    velocities: () => bodies.flatMap((body) => [body.linvel().x, body.linvel().y]),
    free: () => world.free(),
  };
}

/** @param {Gas} gas @returns {Promise<Simulation>} */
export async function box2d({ side, discs }) {
  const b2 = await (await peer("box2d3-wasm"))({ pthreadCount: 0 });
  const settings = b2.b2DefaultWorldDef();
  settings.gravity.Set(0, 0);
  settings.enableSleep = false;
  settings.restitutionThreshold = 0;
  const world = b2.b2CreateWorld(settings);
  const shape = b2.b2DefaultShapeDef();
  shape.material.friction = 0;
  shape.material.restitution = 1;
  const body = b2.b2DefaultBodyDef();
  for (const [x, y, halfWidth, halfHeight] of walls(side)) {
    body.position.Set(x, y);
    b2.b2CreatePolygonShape(
      b2.b2CreateBody(world, body),
      shape,
      b2.b2MakeBox(halfWidth, halfHeight),
    );
  }
  body.type = b2.b2BodyType.b2_dynamicBody;
  body.motionLocks.angularZ = true;
  const circle = new b2.b2Circle();
  circle.center.Set(0, 0);
  circle.radius = 1;
  const ids = discs.map(({ position, velocity }) => {
    body.position.Set(...position);
    body.linearVelocity.Set(...velocity);
    const id = b2.b2CreateBody(world, body);
    b2.b2CreateCircleShape(id, shape, circle);
    return id;
  });
  return {
    step: () => b2.b2World_Step(world, DT, 4),
    velocities: () =>
      ids.map((id) => b2.b2Body_GetLinearVelocity(id)).flatMap(({ x, y }) => [x, y]),
    free: () => b2.b2DestroyWorld(world),
  };
}

/** @param {Gas} gas @returns {Promise<Simulation>} */
export async function matter({ side, discs }) {
  const { Bodies, Body, Composite, Engine } = await peer("matter-js");
  // Its tolerances are in pixels, so the scene is enlarged to suit them.
  const ZOOM = 10;
  const engine = Engine.create({ gravity: { x: 0, y: 0 } });
  const material = {
    restitution: 1,
    friction: 0,
    frictionAir: 0,
    frictionStatic: 0,
    inertia: Infinity,
  };
  const bodies = discs.map(({ position: [x, y], velocity: [vx, vy] }) => {
    const body = Bodies.circle(x * ZOOM, y * ZOOM, ZOOM, material);
    Body.setVelocity(body, { x: vx * ZOOM * DT, y: vy * ZOOM * DT });
    return body;
  });
  const sides = walls(side).map((wall) => {
    const [x, y, halfWidth, halfHeight] = wall.map((value) => value * ZOOM);
    return Bodies.rectangle(x, y, 2 * halfWidth, 2 * halfHeight, { ...material, isStatic: true });
  });
  Composite.add(engine.world, [...bodies, ...sides]);
  return {
    step: () => Engine.update(engine, 1000 * DT),
    velocities: () => bodies.flatMap(({ velocity: { x, y } }) => [x / ZOOM / DT, y / ZOOM / DT]),
  };
}

/** Moves, then bounces whatever overlaps. It keeps energy, but discs overlap and can tunnel.
 * @param {Gas} gas @returns {Promise<Simulation>}
 */
export async function plainGrid({ side, discs }) {
  const xyr = Float64Array.from(discs.flatMap(({ position }) => [...position, 1]));
  const velocities = Float64Array.from(discs.flatMap(({ velocity }) => velocity));
  function step() {
    for (let i = 0; i < velocities.length; i++) {
      const at = (xyr[i + (i >> 1)] += velocities[i] * DT);
      if (velocities[i] < 0 ? at < 1 : at > side - 1) velocities[i] *= -1;
    }
    const pairs = gridPairs(xyr);
    for (let k = 0; k < pairs.length; k += 2) {
      const i = pairs[k],
        j = pairs[k + 1];
      const dx = xyr[3 * j] - xyr[3 * i],
        dy = xyr[3 * j + 1] - xyr[3 * i + 1];
      const closing =
        (velocities[2 * i] - velocities[2 * j]) * dx +
        (velocities[2 * i + 1] - velocities[2 * j + 1]) * dy;
      if (closing <= 0) continue;
      const share = closing / (dx * dx + dy * dy);
      velocities[2 * i] -= share * dx;
      velocities[2 * i + 1] -= share * dy;
      velocities[2 * j] += share * dx;
      velocities[2 * j + 1] += share * dy;
    }
  }
  return { step, velocities: () => velocities };
}
