import { TASK } from "./integrator-lesson.js";

/** @type {import("./integrator-lesson.js").IntegratorLesson} */
export const rk2 = {
  name: "rk2",
  title: "RK2, the midpoint method",
  method: "rk2",
  order: 2,
  steps: [
    {
      title: "Make a trial.",
      text: "The slopes at the start are a poor guide to a whole step. Those in the middle would be better, so go half way by Euler, just to look.",
      formula: "p2 = position + v1 * dt / 2\n   = {p2}",
    },
    {
      title: "Sample again.",
      text: "Find [across:the velocity] there, and ask for [down:the acceleration] at that new place. The Sun is now in another direction.",
      formula: "v2 = velocity + a1 * dt / 2\n   = {v2}\na2 = acceleration(p2)\n   = {a2}",
    },
    {
      title: "Go back, and take the whole step.",
      text: "Start from the beginning again, with the slopes from the middle. Now halving `dt` quarters the error of a flight: **second order**. This is the **midpoint method**.",
      formula:
        "position + v2 * {dt} = {nextPosition}\nvelocity + a2 * {dt} = {nextVelocity}\nerror of this step = {error} AU",
    },
  ],
  cost: "Two samples a step. A hundred times the accuracy takes only ten times the steps.",
  trap: "Using `a1` twice. With no second sample the code looks like RK2, but it is still first order.",
  task: `${TASK} Any method of second order passes.`,
  listing: {
    javascript: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  const p2 = add(position, velocity, dt / 2);
  const v2 = add(velocity, a1, dt / 2);
  const a2 = acceleration(p2);
  return [add(position, v2, dt), add(velocity, a2, dt)];
}`,
    python: `def advance(position, velocity, dt, acceleration):
    a1 = acceleration(position)
    p2 = add(position, velocity, dt / 2)
    v2 = add(velocity, a1, dt / 2)
    a2 = acceleration(p2)
    return add(position, v2, dt), add(velocity, a2, dt)`,
  },
};
