import { TASK } from "./integrator-lesson.js";

/** @type {import("./integrator-lesson.js").IntegratorLesson} */
export const semiImplicitEuler = {
  name: "semi-implicit-euler",
  title: "Semi-implicit Euler",
  method: "semi-implicit-euler",
  order: 1,
  symplectic: true,
  steps: [
    {
      title: "Change the velocity first.",
      text: "Sample [down:the acceleration] as before, and give the velocity all of its change at once.",
      formula: "a1 = {a1}\nv2 = velocity + a1 * {dt}\n   = {v2}",
    },
    {
      title: "Move with the new one.",
      text: "[across:The new velocity] already leans towards the Sun, so the step bends too much, where Euler's did not bend at all.",
      formula: "position + v2 * {dt} = {nextPosition}\nerror of this step = {error} AU",
    },
    {
      title: "Let the errors cancel.",
      text: "One step is no better than Euler's, and the method is still first order. But what it gains on one side of the orbit it loses on the other, so the planet wobbles and never spirals away. Such a method is called **symplectic**.",
    },
  ],
  cost: "One sample a step, the same as Euler. That is why most game engines use it.",
  trap: "Stable is not the same as right. With long steps the orbit is bent out of shape, enough to crash Venus in the demo of five integrators.",
  task: TASK,
  listing: {
    javascript: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  const v2 = add(velocity, a1, dt);
  return [add(position, v2, dt), v2];
}`,
    python: `def advance(position, velocity, dt, acceleration):
    a1 = acceleration(position)
    v2 = add(velocity, a1, dt)
    return add(position, v2, dt), v2`,
  },
};
