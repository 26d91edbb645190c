// A point is `[x, y]`. Corners are four points, clockwise from the top left.

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * The length of the top, and of the left side.
 * @type {(corners: number[][]) => number[]}
 */
export const sidesOf = ([a, b, , d]) => [distance(a, b), distance(a, d)];

/** Twice a triangle's area, and negative if its points run counterclockwise. */
export const turning = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** @type {(corners: number[][]) => number} */
export const areaOf = ([a, b, c, d]) => (turning(a, b, c) + turning(a, c, d)) / 2;

export function isInside(point, corners) {
  const turns = corners.map((corner, index) => turning(corner, corners[(index + 1) % 4], point));
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

/** The eight numbers of the perspective that takes a unit square to these corners. */
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const spread = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / spread;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / spread;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h];
}

/** The point that lies these shares of the way across and down. */
export function pointIn(corners, u, v) {
  const [a, b, c, d, e, f, g, h] = projection(corners);
  return [a * u + b * v + c, d * u + e * v + f].map((own) => own / (g * u + h * v + 1));
}

export const partOf = (corners, left, top, right, bottom) => [
  pointIn(corners, left, top),
  pointIn(corners, right, top),
  pointIn(corners, right, bottom),
  pointIn(corners, left, bottom),
];

/** With a margin all around, as a share of the shorter side. */
export function grown(corners, share) {
  const sides = sidesOf(corners);
  const [x, y] = sides.map((side) => (share * Math.min(...sides)) / side);
  return partOf(corners, -x, -y, 1 + x, 1 + y);
}

/** The convex hull, clockwise. */
export function hullOf(points) {
  const half = (sorted) => {
    const chain = [];
    for (const point of sorted) {
      while (chain.length > 1 && turning(chain.at(-2), chain.at(-1), point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.reverse())];
}
