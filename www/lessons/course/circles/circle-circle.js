/** @param {(distance: number, r1: number, r2: number) => boolean} test @returns {(...args: number[]) => boolean} */
const comparing = (test) => (x1, y1, r1, x2, y2, r2) => test(Math.hypot(x2 - x1, y2 - y1), r1, r2);

/** @type {import("../pair-lesson.js").PairLesson} */
export const circleCircle = {
  name: "circle-circle",
  title: "Circle and circle",
  steps: [
    {
      title: "Forget the edges.",
      text: "Slide [mover:the dark circle] up to [target:the blue one] from any side. When they first touch, the place where they meet is always on the line between their centres. So only one thing matters: how far apart the centres are.",
    },
    {
      title: "Go across, then down.",
      text: "We cannot read a slanted distance from the coordinates, but we can read its two parts: how far [across:across], and how far [down:down]. Either may be negative.",
      formula:
        "distX = c2x - c1x = {c2x} - {c1x} = {distX}\ndistY = c2y - c1y = {c2y} - {c1y} = {distY}",
    },
    {
      title: "Call on Pythagoras.",
      text: "Those two are the short sides of a right triangle, and the distance is its long side. Square each, add, and take the root. Squaring also gets rid of any minus sign.",
      formula: "distance = √(distX² + distY²)\n= √({squareX} + {squareY}) = {distance}",
    },
    {
      title: "Add the radii.",
      text: "Along that line, the first circle reaches `c1r` from its end and the second reaches `c2r` from the other. If together they reach the whole way, the circles meet. [reach:The dashed circle] has both radii added: watch the dark centre cross it at the very moment of the hit.",
      formula: "distance ≤ c1r + c2r\n{distance} ≤ {c1r} + {c2r} → {hit}",
    },
    {
      title: "Wrap anything in a circle.",
      text: "A circle looks the same however it is turned, and this test is as cheap as any. So games put a **bounding circle** round a spaceship or a rock. If two bounding circles miss, so does all that is inside them. Only if they hit is a closer look needed. The quick look is called the **broad phase**, and the closer one the **narrow phase**.",
    },
    {
      title: "See why ellipses are hard.",
      text: "An ellipse reaches a different distance in each direction, and two of them seldom touch on the line between their centres. The first step fails, and the rest with it. An exact answer takes far more algebra, so games often use a few circles instead.",
    },
  ],
  cost: "Two multiplications and a square root. Compare with `(c1r + c2r) ** 2` and the root can go too.",
  trap: "Drawing calls often take a diameter, and this takes a radius. `<` misses circles that just touch. And the square of the sum is not `c1r ** 2 + c2r ** 2`.",
  task: "Return `true` if the circles touch or overlap. Each is a centre and a radius.",
  signature: "circle_circle(c1x, c1y, c1r, c2x, c2y, c2r)",
  listing: {
    javascript: `function circle_circle(c1x, c1y, c1r, c2x, c2y, c2r) {
  const distX = c2x - c1x;
  const distY = c2y - c1y;
  const distance = Math.sqrt(distX ** 2 + distY ** 2);
  return distance <= c1r + c2r;
}`,
    python: `import math

def circle_circle(c1x, c1y, c1r, c2x, c2y, c2r):
    dist_x = c2x - c1x
    dist_y = c2y - c1y
    distance = math.sqrt(dist_x ** 2 + dist_y ** 2)
    return distance <= c1r + c2r`,
  },
  cases: {
    overlapping: "c -3 0 3 | c 2 0 3; c -2 0 4 | c 2 1 4",
    apart: "c -4 0 3 | c 4 0 3; c -6 0 3 | c 3 2 3",
    touching: "c -3 0 3 | c 3 0 3; c -3 -4 5 | c 3 4 5; c -2 -2 1 | c 1 2 4",
    inside: "c 1 1 2 | c 0 0 7; c 0 0 2 | c 0 0 5",
    "unequal-radii": "c -5 0 1 | c 3 0 6; c -4 0 1 | c 2 0 6",
    diagonal: "c -3 -3 4 | c 3 3 4; c -2 -2 3 | c 2 2 3",
    "zero-size": "c 3 4 0 | c 0 0 5; c 1 1 0 | c 1 1 0; c 1 1 0 | c 2 1 0",
  },
  slips: [
    {
      like: "calls a touch a miss",
      answer: comparing((distance, r1, r2) => distance < r1 + r2),
    },
    {
      like: "squares the distance and not the sum of the radii",
      answer: comparing((distance, r1, r2) => distance ** 2 <= r1 + r2),
    },
    {
      like: "squares each radius, and not their sum",
      answer: comparing((distance, r1, r2) => distance ** 2 <= r1 ** 2 + r2 ** 2),
    },
    {
      like: "takes the radii for diameters",
      answer: comparing((distance, r1, r2) => distance <= (r1 + r2) / 2),
    },
    {
      like: "doubles the radii",
      answer: comparing((distance, r1, r2) => distance <= 2 * (r1 + r2)),
    },
  ],
  hints: {
    overlapping:
      "Here the distance is less than both radii added. If you left out the square root, square that whole sum. A square is `x * x` or `x ** 2`, and never `x ^ 2`.",
    apart:
      "Here the distance is more than both radii added. `c1r` and `c2r` are radii already, and the distance needs both x and y.",
  },
};
