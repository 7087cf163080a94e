/** @type {import("../pair-lesson.js").PairLesson} */
export const pointPoint = {
  name: "point-point",
  title: "Point and point",
  steps: [
    {
      title: "Ask how far, not whether.",
      text: "Two points collide when they are in the same place. But try to put [mover:your point] exactly on [target:the other]: a hand can hardly do it. So we allow a **tolerance**, and ask whether they are that close.",
    },
    {
      title: "Go across, then down.",
      text: "Subtracting gives the two parts of the way from one to the other. On a screen, y grows downwards.",
      formula: "distX = x2 - x1 = {x2} - {x1} = {distX}\ndistY = y2 - y1 = {y2} - {y1} = {distY}",
    },
    {
      title: "Take the short cut.",
      text: "The two parts meet at a right angle, so the straight way is the long side of a right triangle. By Pythagoras, its square is the sum of their squares. Its length is called the **Euclidean distance**.",
      formula: "distance = √({squareX} + {squareY}) = {distance}",
    },
    {
      title: "Compare.",
      text: "It is a hit if the distance is no more than the tolerance. Equal counts, here and in every lesson: shapes that touch have hit.",
      formula: "distance ≤ tolerance\n{distance} ≤ {tolerance} → {hit}",
    },
  ],
  cost: "Two subtractions, two multiplications and a square root.",
  trap: "`x1 === x2 && y1 === y2` is right only with no tolerance, and computed numbers are seldom equal: `0.1 + 0.2` is not `0.3`. Comparing `distX` and `distY` with the tolerance one at a time tests a square, not a circle.",
  task: "Return `true` if the points are at most `tolerance` apart.",
  signature: "point_point(x1, y1, x2, y2, tolerance = 0)",
  listing: {
    javascript: `function point_point(x1, y1, x2, y2, tolerance = 0) {
  const distX = x2 - x1;
  const distY = y2 - y1;
  const distance = Math.sqrt(distX ** 2 + distY ** 2);
  return distance <= tolerance;
}`,
    python: `import math

def point_point(x1, y1, x2, y2, tolerance=0):
    dist_x = x2 - x1
    dist_y = y2 - y1
    distance = math.sqrt(dist_x ** 2 + dist_y ** 2)
    return distance <= tolerance`,
  },
  extra: 30,
  cases: {
    overlapping: "p 0 0 | p 1 1 | 3",
    apart: "p -4 0 | p 4 3 | 2; p 0 0 | p 0 5 | 2; p 0 0 | p 0 1 | 0",
    touching: "p 0 0 | p 3 0 | 3; p 1 2 | p 1 2 | 0; p -1 -2 | p 2 2 | 5",
    diagonal: "p 0 0 | p 2.5 2.5 | 3; p 0 0 | p 2 2 | 3",
  },
  draw: (pen, { target, tolerance }) => pen.band(target, tolerance, pen.colors.target),
  slips: [
    {
      like: "asks whether the points are exactly equal",
      answer: (x1, y1, x2, y2) => x1 === x2 && y1 === y2,
    },
    {
      like: "calls a touch a miss",
      answer: (x1, y1, x2, y2, tolerance) => Math.hypot(x2 - x1, y2 - y1) < tolerance,
    },
    {
      like: "compares each axis with the tolerance, and so tests a square",
      answer: (x1, y1, x2, y2, tolerance) =>
        Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) <= tolerance,
    },
    {
      like: "squares the distance and not the tolerance",
      answer: (x1, y1, x2, y2, tolerance) => (x2 - x1) ** 2 + (y2 - y1) ** 2 <= tolerance,
    },
  ],
  hints: {
    overlapping:
      "These points are closer than `tolerance`, which is a hit even though they are not equal. If you compare squares, square the tolerance too.",
  },
};
