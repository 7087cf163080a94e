const TASK =
  "Return the next `[position, velocity]`. Vectors are `[x, y]`. `acceleration(position)` gives the Sun's pull there, and `add(a, b, k)` gives a + k × b.";

/** @type {import("./lesson.js").IntegratorLesson[]} */
export const INTEGRATORS = [
  {
    name: "euler",
    title: "Euler",
    method: "euler",
    order: 1,
    symplectic: false,
    steps: [
      [
        "Know two slopes.",
        "[across:Velocity] is how fast the position changes. [down:Acceleration] is how fast the velocity changes, and gravity tells us that for any position. An integrator turns the two into the state a time `dt` later. Lengths here are in AU, the Earth's distance from the Sun, and times in days.",
        "v1 = velocity = {v1}\na1 = acceleration(position)\n   = {a1}",
      ],
      [
        "Pretend that they hold.",
        "Euler's method takes both slopes at the start, and keeps to them for the whole step.",
        "position + v1 * {dt} = {nextPosition}\nvelocity + a1 * {dt} = {nextVelocity}",
      ],
      [
        "Measure the harm.",
        "The orbit curves and the step does not, so Venus lands outside it, every time. Over a whole flight, halving `dt` halves the error. That is called first order.",
        "error of this step = {error} AU",
      ],
    ],
    cost: "One sample of the force a step. Ten times the accuracy takes ten times the steps.",
    trap: "The method itself: orbits and springs gain energy without end, however short the step. Update the velocity before you use it, and you have written the next lesson by accident.",
    task: TASK,
    listing: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  return [
    add(position, velocity, dt),
    add(velocity, a1, dt),
  ];
}`,
  },
  {
    name: "semi-implicit-euler",
    title: "Semi-implicit Euler",
    method: "semi-implicit-euler",
    order: 1,
    symplectic: true,
    steps: [
      [
        "Change the velocity first.",
        "Sample [down:the acceleration] as before, and give the velocity all of its change at once.",
        "a1 = {a1}\nv2 = velocity + a1 * {dt}\n   = {v2}",
      ],
      [
        "Move with the new one.",
        "[across:The new velocity] already leans towards the Sun, so the step bends too much, where Euler's did not bend at all.",
        "position + v2 * {dt} = {nextPosition}\nerror of this step = {error} AU",
      ],
      [
        "Let the errors cancel.",
        "One step is no better than Euler's, and the method is still first order. But what it gains on one side of the orbit it loses on the other, so the planet wobbles and never spirals away. Such a method is called symplectic.",
      ],
    ],
    cost: "One sample a step, the same as Euler. That is why most game engines use it.",
    trap: "Stable is not the same as right. With long steps the orbit is bent out of shape, enough to crash Venus in the demo of five integrators.",
    task: TASK,
    listing: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  const v2 = add(velocity, a1, dt);
  return [add(position, v2, dt), v2];
}`,
  },
  {
    name: "rk2",
    title: "RK2, the midpoint method",
    method: "rk2",
    order: 2,
    steps: [
      [
        "Make a trial.",
        "The slopes at the start are a poor guide to a whole step. Those in the middle would be better, so go half way by Euler, just to look.",
        "p2 = position + v1 * dt / 2\n   = {p2}",
      ],
      [
        "Sample again.",
        "Find [across:the velocity] there, and ask for [down:the acceleration] at that new place. The Sun is now in another direction.",
        "v2 = velocity + a1 * dt / 2\n   = {v2}\na2 = acceleration(p2)\n   = {a2}",
      ],
      [
        "Go back, and take the whole step.",
        "Start from the beginning again, with the slopes from the middle. Now halving `dt` quarters the error of a flight: second order.",
        "position + v2 * {dt} = {nextPosition}\nvelocity + a2 * {dt} = {nextVelocity}\nerror of this step = {error} AU",
      ],
    ],
    cost: "Two samples a step. A hundred times the accuracy takes only ten times the steps.",
    trap: "Using `a1` twice. With no second sample the code looks like RK2, but it is still first order.",
    task: `${TASK} Any method of second order passes.`,
    listing: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  const p2 = add(position, velocity, dt / 2);
  const v2 = add(velocity, a1, dt / 2);
  const a2 = acceleration(p2);
  return [add(position, v2, dt), add(velocity, a2, dt)];
}`,
  },
  {
    name: "rk4",
    title: "RK4, the classic Runge-Kutta method",
    method: "rk4",
    order: 4,
    steps: [
      [
        "Begin as RK2 does.",
        "Take [across:the velocity] and [down:the acceleration] at the start. Follow them half way, and sample both again.",
        "v2 = velocity + a1 * dt / 2\na2 = acceleration(position + v1 * dt / 2)\n   = {a2}",
      ],
      [
        "Try the middle again.",
        "Go back to the start, and follow the second slopes half way. The first trial fell outside the orbit, and this one falls inside.",
        "v3 = velocity + a2 * dt / 2\na3 = acceleration(position + v2 * dt / 2)\n   = {a3}",
      ],
      [
        "Try the end.",
        "From the start once more, follow the third slopes for a whole step.",
        "v4 = velocity + a3 * dt\na4 = acceleration(position + v3 * dt)\n   = {a4}",
      ],
      [
        "Blend 1, 2, 2, 1.",
        "Step with the average of the four, counting the middle ones double. Those weights make the errors cancel, so that halving `dt` leaves a sixteenth: fourth order.",
        "position + (v1 + 2 v2 + 2 v3 + v4) * dt / 6\n= {nextPosition}\nerror of this step = {error} AU",
      ],
    ],
    cost: "Four samples a step. Ten thousand times the accuracy takes ten times the steps.",
    trap: "Working out the force once, before the trials, and using it in all four. Published code does this. It has RK4's weights and Euler's order, because it never learns that the force has changed.",
    task: `${TASK} Any method of fourth order passes.`,
    listing: `function advance(position, velocity, dt, acceleration) {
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
  },
  {
    name: "verlet",
    title: "Verlet",
    method: "verlet",
    order: 2,
    symplectic: true,
    steps: [
      [
        "Kick.",
        "Semi-implicit Euler gives the velocity all of its change at the start. Give it only half of [down:that change].",
        "v2 = velocity + a1 * dt / 2\n   = {v2}",
      ],
      [
        "Drift.",
        "Move for the whole step with [across:that velocity].",
        "position + v2 * {dt} = {nextPosition}",
      ],
      [
        "Kick again.",
        "Sample the acceleration where you have landed, and give the other half.",
        "a3 = {a3}\nv2 + a3 * dt / 2 = {nextVelocity}",
      ],
      [
        "Run it backwards.",
        "The step is the same from either end, which makes it second order, like RK2. And each half is a half step of semi-implicit Euler, so it is symplectic too. Over many orbits its energy holds steady, where even RK4's drifts.",
        "error of this step = {error} AU",
      ],
    ],
    cost: "Two samples as written. But each step's last is the next one's first, so a program that keeps it pays for one.",
    trap: "Giving the second kick with the old acceleration. That loses both the order and the steady energy.",
    task: `${TASK} Any symplectic method of second order passes.`,
    listing: `function advance(position, velocity, dt, acceleration) {
  const a1 = acceleration(position);
  const v2 = add(velocity, a1, dt / 2);
  const landed = add(position, v2, dt);
  const a3 = acceleration(landed);
  return [landed, add(v2, a3, dt / 2)];
}`,
  },
];
