import { TASK } from "./integrator-lesson.js";

/** @type {import("./integrator-lesson.js").IntegratorLesson} */
export const rk4 = {
  name: "rk4",
  title: "RK4, the classic Runge-Kutta method",
  method: "rk4",
  order: 4,
  steps: [
    {
      title: "Begin as RK2 does.",
      text: "Take [across:the velocity] and [down:the acceleration] at the start. Follow them half way, and sample both again.",
      formula: "v2 = velocity + a1 * dt / 2\na2 = acceleration(position + v1 * dt / 2)\n   = {a2}",
    },
    {
      title: "Try the middle again.",
      text: "Go back to the start, and follow the second slopes half way. The first trial fell outside the orbit, and this one falls inside.",
      formula: "v3 = velocity + a2 * dt / 2\na3 = acceleration(position + v2 * dt / 2)\n   = {a3}",
    },
    {
      title: "Try the end.",
      text: "From the start once more, follow the third slopes for a whole step.",
      formula: "v4 = velocity + a3 * dt\na4 = acceleration(position + v3 * dt)\n   = {a4}",
    },
    {
      title: "Blend 1, 2, 2, 1.",
      text: "Step with the average of the four, counting the middle ones double. Those weights make the errors cancel, so that halving `dt` leaves a sixteenth: **fourth order**. Methods that blend trial slopes like this are called **Runge-Kutta methods**.",
      formula:
        "position + (v1 + 2 v2 + 2 v3 + v4) * dt / 6\n= {nextPosition}\nerror of this step = {error} AU",
    },
  ],
  cost: "Four samples a step. Ten thousand times the accuracy takes ten times the steps.",
  trap: "Working out the force once, before the trials, and using it in all four. Published code does this. It has RK4's weights and Euler's order, because it never learns that the force has changed.",
  task: `${TASK} Any method of fourth order passes.`,
  listing: {
    javascript: `function advance(position, velocity, dt, acceleration) {
  const v1 = velocity;
  const a1 = acceleration(position);
  const v2 = add(velocity, a1, dt / 2);
  const a2 = acceleration(add(position, v1, dt / 2));
  const v3 = add(velocity, a2, dt / 2);
  const a3 = acceleration(add(position, v2, dt / 2));
  const v4 = add(velocity, a3, dt);
  const a4 = acceleration(add(position, v3, dt));
  const v = add(add(v1, v4), add(v2, v3), 2);
  const a = add(add(a1, a4), add(a2, a3), 2);
  return [add(position, v, dt / 6), add(velocity, a, dt / 6)];
}`,
    python: `def advance(position, velocity, dt, acceleration):
    v1 = velocity
    a1 = acceleration(position)
    v2 = add(velocity, a1, dt / 2)
    a2 = acceleration(add(position, v1, dt / 2))
    v3 = add(velocity, a2, dt / 2)
    a3 = acceleration(add(position, v2, dt / 2))
    v4 = add(velocity, a3, dt)
    a4 = acceleration(add(position, v3, dt))
    v = add(add(v1, v4), add(v2, v3), 2)
    a = add(add(a1, a4), add(a2, a3), 2)
    return add(position, v, dt / 6), add(velocity, a, dt / 6)`,
  },
};
