// The small functions that the course gives its learners, beside the tests of earlier lessons.

export const CLAMP = {
  signature: "clamp(value, low, high)",
  listing: {
    javascript: `function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}`,
    python: `def clamp(value, low, high):
    return max(low, min(value, high))`,
  },
};

export const SIDE = {
  signature: "side(x1, y1, x2, y2, px, py)",
  listing: {
    javascript: `function side(x1, y1, x2, y2, px, py) {
  return (x2 - x1) * (py - y1) - (y2 - y1) * (px - x1);
}`,
    python: `def side(x1, y1, x2, y2, px, py):
    return (x2 - x1) * (py - y1) - (y2 - y1) * (px - x1)`,
  },
};

export const ADD = {
  signature: "add(a, b, k = 1)",
  listing: {
    javascript: `function add(a, b, k = 1) {
  return [a[0] + k * b[0], a[1] + k * b[1]];
}`,
    python: `def add(a, b, k=1):
    return [a[0] + k * b[0], a[1] + k * b[1]]`,
  },
};
