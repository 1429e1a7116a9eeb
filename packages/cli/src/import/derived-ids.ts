import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import type { ShopEvent } from "@eddy/contracts";

const SLOTS = 1 << 24;

/**
 * Names events that have neither id nor timestamp, so that the server can count them once. The server
 * already compares user, item and type; the id adds the origin, the value, and which repeat of those
 * three this is. A file is known by the first such event, so it may be moved, saved another way or added to.
 *
 * Repeats are counted in a hash table of fixed size. Events that share a slot share a counter, which
 * keeps their ids distinct, and the same on every reading of the file.
 */
export function createIdDeriver(): (event: ShopEvent) => string {
  let origin: string | undefined;
  let repeats: Uint32Array | undefined;
  return ({ userId, itemId, type, value }) => {
    origin ??= hash("sha256", JSON.stringify([userId, itemId, type, value]), "base64url").slice(0, 11);
    repeats ??= new Uint32Array(SLOTS);
    const slot = crc32(`${userId}\0${itemId}\0${type}`) % SLOTS;
    return `import:${origin}:${++repeats[slot]}:${value ?? ""}`;
  };
}
