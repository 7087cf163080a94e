import { bounding_circle } from "../../index.js";
import { seeded } from "../random.js";
import { HEIGHT, WIDTH, brief, series } from "../scene.js";
import { circle, line, point, radial, rect } from "../shapes/make.js";
import { carried, heldAt } from "../shapes/moves.js";
import { Level } from "./level.js";

/**
 * @import { Space, Vec2 } from "../../index.js"
 * @import { Mover, Scene, Viewer } from "../scene.js"
 * @typedef {{ angle: number, id?: number, point: number[], normal?: Vec2 }} Ray
 */

const [TURN, REACH] = [2 * Math.PI, WIDTH + HEIGHT];
/** Rays spread evenly round. Between two that differ, the angle is halved this often. */
const [FAN, HALVINGS] = [72, 7];

function scatter() {
  const random = seeded(8);
  return series(0, 1, 35).flatMap((i) => {
    const [x, y] = [
      50 + (i % 7) * 83 + random(-18, 18),
      45 + Math.floor(i / 7) * 77 + random(-16, 16),
    ];
    const r = random(9, 20);
    const kinds = [
      circle(x, y, r),
      { ...rect(x - r, y - 8, 2 * r, 16), angle: random(0, 3) },
      radial(
        x,
        y,
        series(0, 1, 5).map(() => r * random(0.7, 1.2)),
      ),
      line(x - r, y + random(-20, 20), x + r, y),
    ];
    // The eye starts in the middle.
    return i === 17 ? [] : [kinds[i % 4]];
  });
}

/** Rays from the eye, in order round it, and close together wherever an edge of a shadow falls.
 * @param {Space} space @param {Vec2} eye @param {number[]} angles
 */
function lookAround(space, [x, y], angles) {
  /** @param {number} angle @returns {Ray} */
  function cast(angle) {
    const [dx, dy] = [REACH * Math.cos(angle), REACH * Math.sin(angle)];
    return { angle, point: [x + dx, y + dy], ...space.raycast([x, y], [dx, dy]) };
  }
  /** @param {Ray} p @param {Ray} q @param {number} halvings @returns {Ray[]} */
  function after(p, q, halvings) {
    const [[px, py], [qx, qy]] = [p.normal ?? [1, 0], q.normal ?? [1, 0]];
    if (halvings === 0 || (p.id === q.id && px * qx + py * qy > 0.98)) return [q];
    const middle = cast((p.angle + q.angle) / 2);
    return [...after(p, middle, halvings - 1), ...after(middle, q, halvings - 1)];
  }
  const rays = angles.sort((p, q) => p - q).map(cast);
  return rays.slice(1).flatMap((ray, i) => after(rays[i], ray, HALVINGS));
}

/** @param {Viewer} viewer @returns {Scene} */
export function lineOfSight(viewer) {
  const { say } = viewer;
  /** @type {{ rays: Ray[], seen: Set<number | undefined> } | undefined} */
  let known;
  const level = new Level(point(300, 200), scatter(), () => (known = undefined));
  const eye = () => heldAt(level.mover ?? point(0, 0));
  const hit = () => level.mover !== null && level.space.query(point(...eye())).length > 0;

  function view() {
    if (known) return known;
    const [x, y] = eye();
    // One ray at each shape, so that none is lost between two of the fan.
    const aimed = level.targets.map(bounding_circle).map((to) => Math.atan2(to.y - y, to.x - x));
    const fan = series(-TURN / 2, TURN / FAN, FAN + 1);
    const rays = level.mover ? lookAround(level.space, [x, y], [...fan, ...aimed]) : [];
    const seen = new Set(rays.map(({ id }) => id));
    seen.delete(undefined);
    return (known = { rays, seen });
  }

  /** @type {Mover} */
  const mover = {
    position: eye,
    isNear: level.isNear,
    moveTo: (to) =>
      void ([level.mover, known] = [level.mover && carried(level.mover, to), undefined]),
  };

  return {
    label: () => say("line-of-sight.picture"),
    get mover() {
      return level.mover ? mover : undefined;
    },
    shapes: level,
    reset: () => level.reset(),
    release: () => level.space.clear(),
    hit,
    numbers: () => ({ a: level.mover, seen: [...view().seen].map(Number).sort((p, q) => p - q) }),
    caption: () => (level.mover ? say(hit() ? "line-of-sight.hit" : "line-of-sight.clear") : ""),
    readout() {
      const { rays, seen } = view();
      const call = `space.raycast([${eye().map(brief).join(", ")}], motion) × ${rays.length}`;
      const count = say("line-of-sight.seen", { count: seen.size, all: level.targets.length });
      return viewer.explain ? [count, call] : [count];
    },
    draw(pen) {
      const [{ rays, seen }, { colors }] = [view(), pen];
      pen.area(
        rays.map(({ point }) => point),
        colors.hit,
        0.2,
      );
      for (const { point } of viewer.explain ? rays : [])
        pen.line([eye(), point], { width: 0.5, alpha: 0.15 });
      level.draw(pen, (id) => seen.has(id));
    },
  };
}
