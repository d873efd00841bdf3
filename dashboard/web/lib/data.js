// Plain data, as JSON holds it.
/** @import { Path } from "../types.js" */

/** Parts of a scene that mean nothing when they are empty. */
const DROPPED_WHEN_EMPTY = ["stats", "now", "options", "map"];

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {<T>(value: T) => T} */
export const copy = (value) => JSON.parse(JSON.stringify(value));

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isMapping = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/**
 * The value at a path, or undefined if there is none.
 * @param {any} holder
 * @param {Path} path
 */
export function valueAt(holder, path) {
  for (const part of path)
    holder = holder && typeof holder === "object" && Object.hasOwn(holder, part) ? holder[part] : undefined;
  return holder ?? undefined;
}

/**
 * Write a value at a path, making any lists and mappings on the way. A value of undefined removes what is there.
 * @param {any} holder
 * @param {Path} path
 * @param {unknown} value
 */
export function put(holder, [part, ...rest], value) {
  if (rest.length) {
    if (!holder[part] || typeof holder[part] !== "object") holder[part] = typeof rest[0] === "number" ? [] : {};
    put(holder[part], rest, value);
    const emptied = isMapping(holder[part]) && !Object.keys(holder[part]).length;
    if (emptied && DROPPED_WHEN_EMPTY.includes(String(part))) delete holder[part];
  } else if (value !== undefined) holder[part] = value;
  else if (Array.isArray(holder)) holder.splice(Number(part), 1);
  else delete holder[part];
}

/** @type {<T extends { key: string }>(fields: readonly T[]) => Record<string, T>} */
export const byKey = (fields) => Object.fromEntries(fields.map((field) => [field.key, field]));
