import { TASK } from "./integrator-lesson.js";

/** @type {import("./integrator-lesson.js").IntegratorLesson} */
export const verlet = {
  name: "verlet",
  title: "Verlet",
  method: "verlet",
  order: 2,
  symplectic: true,
  steps: [
    {
      title: "Kick.",
      text: "Semi-implicit Euler gives the velocity all of its change at the start. Give it only half of [down:that change].",
      formula: "v2 = velocity + a1 * dt / 2\n   = {v2}",
    },
    {
      title: "Drift.",
      text: "Move for the whole step with [across:that velocity].",
      formula: "position + v2 * {dt} = {nextPosition}",
    },
    {
      title: "Kick again.",
      text: "Sample the acceleration where you have landed, and give the other half. Kick, drift, kick is known as **velocity Verlet**, or **leapfrog**.",
      formula: "a3 = {a3}\nv2 + a3 * dt / 2 = {nextVelocity}",
    },
    {
      title: "Run it backwards.",
      text: "The step is the same from either end, which makes it second order, like RK2. And each half is a half step of semi-implicit Euler, so it is symplectic too. Over many orbits its energy holds steady, where even RK4's drifts.",
      formula: "error of this step = {error} AU",
    },
  ],
  cost: "Two samples as written. But each step's last is the next one's first, so a program that keeps it pays for one.",
  trap: "Giving the second kick with the old acceleration. That loses both the order and the steady energy.",
  task: `${TASK} Any symplectic method of second order passes.`,
  listing: {
    javascript: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  const v2 = add(velocity, a1, dt / 2);
  const landed = add(position, v2, dt);
  const a3 = acceleration(landed);
  return [landed, add(v2, a3, dt / 2)];
}`,
    python: `def advance(position, velocity, dt, acceleration):
    a1 = acceleration(position)
    v2 = add(velocity, a1, dt / 2)
    landed = add(position, v2, dt)
    a3 = acceleration(landed)
    return landed, add(v2, a3, dt / 2)`,
  },
};
