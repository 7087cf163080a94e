// Python and TypeScript, as the sandbox runs them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { adviceOn } from "../../www/lessons/languages/advice.js";
import { LANGUAGES } from "../../www/lessons/languages/names.js";
import { foreignLanguage } from "../../www/lessons/languages/recognise.js";
import { stubOf } from "../../www/lessons/languages/starting-code.js";
import { callerOf, kindsOf, printed, verdictOn } from "../support/checker.js";
import { COURSE, listing } from "../support/lessons.js";

for (const language of LANGUAGES)
  for (const lesson of COURSE)
    test(`${lesson.name} in ${language}: the listing passes both rounds, and the stub runs and fails`, async () => {
      const code = listing(lesson.name, language);
      const { failures, harder } = await verdictOn(lesson.name, code, language);
      assert.deepEqual([failures, harder?.failures ?? [], harder?.error], [[], [], undefined]);
      assert.notDeepEqual(
        kindsOf(await verdictOn(lesson.name, stubOf(lesson, language), language)),
        [],
      );
      if (language !== "javascript") assert.equal(foreignLanguage(code, "javascript"), language);
      if (language !== "python") assert.match(foreignLanguage(code, "python"), /script$/);
    });

/** What a Python program prints. */
function outputOf(code) {
  printed.length = 0;
  callerOf("point-point", `${code}\ndef point_point(*args): pass`, "python");
  return printed.join("\n");
}

test("Python has what a school's has, and prints as CPython does", () => {
  for (const [code, expected] of [
    [
      "import math\nprint(math.hypot(3, 4), math.hypot(1, 2, 2), math.dist((0, 0), [3, 4]))",
      "5.0 3.0 5.0",
    ],
    [
      "from math import *\nprint(hypot(3, 4), isclose(0.1 + 0.2, 0.3), inf > tau, prod([2, 3]))",
      "5.0 True True 6",
    ],
    ["x = 2 / 3\nprint(f'{x:.2f} {x=:.1f} {3:>3}|', 1, sep='-')", "0.67 x=0.7   3|-1"],
    [
      "from typing import List, Optional, Tuple\ndef f(a: List[float], b: tuple[int, int] | None = None) -> Optional[Tuple[int]]:\n    c: float = 1\n    return c\nprint(f([]))",
      "1",
    ],
    [
      "from __future__ import annotations\nprint(7 // 2, -7 % 3, 2 ** 70, 0.1 + 0.2)",
      "3 2 1180591620717411303424 0.30000000000000004",
    ],
    ["a, *b = (1, 2, 3)\nprint(a, b, [*b, 4], (*b, a))", "1 [2, 3] [2, 3, 4] (2, 3, 1)"],
    [
      "from itertools import combinations, pairwise\nprint(list(pairwise('abc')), len(list(combinations(range(4), 2))))",
      "[('a', 'b'), ('b', 'c')] 6",
    ],
    [
      "from collections import namedtuple, defaultdict\nd = defaultdict(list)\nd[1].append(namedtuple('V', 'x y')(1, 2).y)\nprint(d[1])",
      "[2]",
    ],
    [
      "print([1, 2, 3][::-1], round(2.567, 1), (n := 3) + n, max([1, -4], key=abs))",
      "[3, 2, 1] 2.6 6 -4",
    ],
  ])
    assert.equal(outputOf(code), expected, code);
});

test("honest Python of other styles passes", async () => {
  for (const [name, code] of [
    [
      "circle-circle",
      "from math import dist\n\ndef circle_circle(a: float, b: float, r: float, c, d, s) -> bool:\r\n\treturn dist((a, b), (c, d)) <= r + s",
    ],
    [
      "poly-circle",
      "def poly_circle(points, cx, cy, r):\n  ring = zip(points, points[1:] + points[:1])\n  return any(line_circle(*a, *b, cx, cy, r) for a, b in ring) or poly_point(points, cx, cy)",
    ],
    [
      "tri-circle",
      "def tri_circle(*n):\n  return poly_circle([Point(n[i], n[i + 1]) for i in (0, 2, 4)], *n[6:])",
    ],
    [
      "bounce-off",
      "def bounce_off(vx, vy, x1, y1, x2, y2):\n  d = complex(x2 - x1, y2 - y1)\n  v = complex(vx, -vy) * d * d / abs(d) ** 2\n  return v.real, v.imag",
    ],
    [
      "euler",
      "def advance(p, v, dt, f):\n  return tuple(a + b * dt for a, b in zip(p, v)), tuple(a + b * dt for a, b in zip(v, f(tuple(p))))",
    ],
  ])
    assert.deepEqual(kindsOf(await verdictOn(name, code, "python")), [], code);
});

test("TypeScript may use interfaces, enums, generics, casts and classes", async () => {
  const code = `interface V { x: number; y: number }
enum Axis { X, Y }
class Disc { constructor(public at: V, readonly r: number) {} }
const first = <T,>(list: T[]): T => list[Axis.X]!;
export default function circle_circle(...n: number[]): boolean {
  const [a, b] = [0, 3].map((i) => new Disc({ x: n[i], y: n[i + 1] } satisfies V, n[i + 2] as number));
  return Math.hypot(first([a]).at.x - b.at.x, a.at.y - b.at.y) <= a.r + b.r;
}`;
  assert.deepEqual(kindsOf(await verdictOn("circle-circle", code, "typescript")), []);
});

test("an error has its line, and advice that names the slip", async () => {
  const js = (body) => `function point_point(x1, y1, x2, y2) {\n  const d = 1;\n  ${body}\n}\n`;
  const py = (body) => `def point_point(x1, y1, x2, y2, t):\n    d = 1\n    ${body}\n`;
  for (const [language, code, line, key, right] of [
    [
      "javascript",
      js("return dist(x1, y1, x2, y2) < d;"),
      3,
      "instead",
      "Math.hypot(x2 - x1, y2 - y1)",
    ],
    ["javascript", js("return sq(d);"), 3, "instead", "x ** 2"],
    ["javascript", js("return math.sqrt(d);"), 3, "instead", "Math.sqrt"],
    ["javascript", js("return d > 0 and d < 2;"), 3, "instead", "&&"],
    ["javascript", `${js("if (d) {\n    return true;\n  return false;")}\n\n`, 3, "bracket"],
    ["javascript", "boolean pointPoint(float x1, float y1) {\n  return true;\n}", 1, "java"],
    ["typescript", js("const e: number = 2;\n  return sqrt(e);"), 4, "instead", "Math.sqrt"],
    ["python", py("return Math.sqrt(d)"), 3, "instead", "math.sqrt"],
    ["python", py("return math.sqrt(d)"), 3, "import"],
    ["python", py("return true"), 3, "instead", "True"],
    ["python", py("return d > 0 && d < 2"), 3, "instead", "and"],
    ["python", py("if d\n        return True"), 3, "colon"],
    ["python", py("return (d + 0.5) ^ 2"), 3, "instead", "**"],
    ["python", `import numpy\n${py("pass")}`, 1, "module"],
  ]) {
    const error = await verdictOn("point-point", code, language).then(
      () => assert.fail(code),
      (error) => error,
    );
    const advice = adviceOn(error, code, language);
    assert.deepEqual(
      [advice?.line ?? error.line, advice?.key, advice?.values?.right],
      [line, `lesson.advice.${key}`, right],
      code,
    );
  }
});
