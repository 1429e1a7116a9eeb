import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import type { ShopEvent } from "@eddy/contracts";
import type { Mapping } from "./mapping.ts";
import type { Row } from "./row.ts";

/** Enough that no two logs begin alike, and few enough that rows are seldom added or removed among them. */
export const ORIGIN_ROWS = 10;
const SLOTS = 1 << 24;

/**
 * Names a file by the users and items of its first rows, so that it may be moved, saved another way, added to or have
 * its values mended. Rows count whether or not they can be used, since a flag may change that.
 */
export function originOf(rows: readonly Row[], mappingOf: (row: Row) => Mapping): string {
  const pairs = rows.slice(0, ORIGIN_ROWS).map((row) => {
    const { userId = -1, itemId = -1 } = mappingOf(row).fields;
    return [userId, itemId].map((column) => String(row.cells[column] ?? "").normalize());
  });
  return hash("sha256", JSON.stringify(pairs), "base64url").slice(0, 11);
}

/**
 * Names events that have neither id nor timestamp, so that the server can count them once. The server
 * already compares user, item and type; the id adds the origin, the value, and which repeat of those
 * three this is.
 *
 * Repeats are counted in a hash table of fixed size. Events that share a slot share a counter, which
 * keeps their ids distinct, and the same on every reading of the file.
 */
export function createIdDeriver(origin: string): (event: ShopEvent) => string {
  let repeats: Uint32Array | undefined;
  return ({ userId, itemId, type, value }) => {
    repeats ??= new Uint32Array(SLOTS);
    const slot = crc32(`${userId}\0${itemId}\0${type}`) % SLOTS;
    return `import:${origin}:${++repeats[slot]}:${value ?? ""}`;
  };
}
