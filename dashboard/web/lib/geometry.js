// Shapes on the map, in cells.
/** @import { Size } from "../types.js" */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * The SVG path of one cell, by its number.
 * @param {Size} board
 * @param {number} cell
 */
export const square = ({ width }, cell) => `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`;

/**
 * One SVG path over every cell that passes a test.
 * @param {Size} board
 * @param {(cell: number, x: number, y: number) => boolean} test
 */
export function cells({ width, height }, test) {
  const runs = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && test(y * width + x, x, y)) x++;
      if (x > start) runs.push(`M${start} ${y}h${x - start}v1h${start - x}z`);
    }
  return runs.join("");
}

/**
 * An SVG view box that holds some places, and keeps to the board where it can.
 * @param {readonly { x: number, y: number, size?: number }[]} places
 * @param {Size} board
 * @param {number} margin
 * @param {number} shape The box's width over its height.
 */
export function around(places, board, margin, shape) {
  /** @type {(axis: "x" | "y", most: number) => number[]} */
  const reach = (axis, most) => [
    Math.max(0, places.reduce((low, place) => Math.min(low, place[axis]), most) - margin),
    Math.min(most, places.reduce((high, place) => Math.max(high, place[axis] + (place.size || 1)), 0) + margin),
  ];
  const [[left, right], [top, bottom]] = [reach("x", board.width), reach("y", board.height)];
  const width = Math.max(right - left, (bottom - top) * shape, 14);
  const height = width / shape;
  /** @type {(middle: number, size: number, most: number) => number} */
  const start = (middle, size, most) => (size > most ? (most - size) / 2 : clamp(middle - size / 2, 0, most - size));
  return [
    start((left + right) / 2, width, board.width),
    start((top + bottom) / 2, height, board.height),
    width,
    height,
  ];
}
