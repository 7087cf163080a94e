/** @type {import("../pair-lesson.js").PairLesson} */
export const pointCircle = {
  name: "point-circle",
  title: "Point and circle",
  steps: [
    {
      title: "Say what a circle is.",
      text: "[target:A circle] is every place within one [reach:radius] of its centre. That is a statement about distance, and you can already measure distance.",
    },
    {
      title: "Measure to the centre.",
      text: "Make the same right triangle as before, from [mover:the point] to the centre.",
      formula: "distX = cx - px = {cx} - {px} = {distX}\ndistY = cy - py = {cy} - {py} = {distY}",
    },
    {
      title: "Leave out the root.",
      text: "Of two lengths, the longer has the larger square. So compare the **squared distance** with the squared radius, and save the square root and its rounding.",
      formula: "distX² + distY² ≤ r²\n{squared} ≤ {limitSquared} → {hit}",
    },
  ],
  cost: "Three multiplications and one comparison. It is the previous test with the radius for a tolerance, so `point_point(px, py, cx, cy, r)` would do too.",
  trap: {
    javascript:
      "Squaring only one side. And in JavaScript `r ^ 2` is not a square: write `r * r` or `r ** 2`.",
    python:
      "Squaring only one side. And in Python `r ^ 2` is not a square: write `r * r` or `r ** 2`.",
  },
  task: "Return `true` if the point is inside the circle or on its edge.",
  signature: "point_circle(px, py, cx, cy, r)",
  listing: {
    javascript: `function point_circle(px, py, cx, cy, r) {
  const distX = cx - px;
  const distY = cy - py;
  return distX ** 2 + distY ** 2 <= r ** 2;
}`,
    python: `def point_circle(px, py, cx, cy, r):
    dist_x = cx - px
    dist_y = cy - py
    return dist_x ** 2 + dist_y ** 2 <= r ** 2`,
  },
  cases: {
    overlapping: "p 1 2 | c 0 0 5; p 2 1 | c 2 1 3; p 4 0 | c 0 0 5",
    apart: "p 9 2 | c 0 0 5; p 0 7 | c 0 0 5",
    touching: "p 5 0 | c 0 0 5; p 3 4 | c 0 0 5; p 7 9 | c 1 1 10",
    diagonal: "p 4 4 | c 0 0 5; p 3 3 | c 0 0 5",
    "zero-size": "p 1 1 | c 1 1 0; p 2 1 | c 1 1 0",
  },
  slips: [
    {
      like: "calls a touch a miss",
      answer: (px, py, cx, cy, r) => Math.hypot(cx - px, cy - py) < r,
    },
    {
      like: "squares the distance and not the radius",
      answer: (px, py, cx, cy, r) => (cx - px) ** 2 + (cy - py) ** 2 <= r,
    },
    {
      like: "squares the radius and not the distance",
      answer: (px, py, cx, cy, r) => Math.hypot(cx - px, cy - py) <= r ** 2,
    },
    {
      like: "tests the square round the circle",
      answer: (px, py, cx, cy, r) => Math.max(Math.abs(cx - px), Math.abs(cy - py)) <= r,
    },
  ],
};
