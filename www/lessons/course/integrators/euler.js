import { TASK } from "./integrator-lesson.js";

/** @type {import("./integrator-lesson.js").IntegratorLesson} */
export const euler = {
  name: "euler",
  title: "Euler",
  method: "euler",
  order: 1,
  symplectic: false,
  steps: [
    {
      title: "Know two slopes.",
      text: "[across:Velocity] is how fast the position changes. [down:Acceleration] is how fast the velocity changes, and gravity tells us that for any position. An **integrator** turns the two into the state a time `dt` later. Lengths here are in AU, the Earth's distance from the Sun, and times in days.",
      formula: "v1 = velocity = {v1}\na1 = acceleration(position)\n   = {a1}",
    },
    {
      title: "Pretend that they hold.",
      text: "**Euler's method** takes both slopes at the start, and keeps to them for the whole step.",
      formula: "position + v1 * {dt} = {nextPosition}\nvelocity + a1 * {dt} = {nextVelocity}",
    },
    {
      title: "Measure the harm.",
      text: "The orbit curves and the step does not, so Venus lands outside it, every time. Over a whole flight, halving `dt` halves the error. That is called **first order**.",
      formula: "error of this step = {error} AU",
    },
  ],
  cost: "One sample of the force a step. Ten times the accuracy takes ten times the steps.",
  trap: "The method itself: orbits and springs gain energy without end, however short the step. Update the velocity before you use it, and you have written the next lesson by accident.",
  task: TASK,
  listing: {
    javascript: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  return [
    add(position, velocity, dt),
    add(velocity, a1, dt),
  ];
}`,
    python: `def advance(position, velocity, dt, acceleration):
    a1 = acceleration(position)
    return add(position, velocity, dt), add(velocity, a1, dt)`,
  },
};
