import { hash } from "node:crypto";

const float = new Float64Array(1);
const words = new Uint32Array(float.buffer);

function wordAt(digest: string, at: number): number {
  const byte = (k: number): number => digest.charCodeAt(at + k) << (8 * k);
  return byte(0) | byte(1) | byte(2) | byte(3);
}

/**
 * 62 bits of a text's SHA-256, laid out as a finite, non-zero double. Every process derives the same key with no
 * coordination, and a double needs no BigInt to be compared or kept in a typed array.
 */
export function keyOf(text: string): number {
  const digest = hash("sha256", text, "binary");
  words[0] = wordAt(digest, 0);
  words[1] = (wordAt(digest, 4) & 0x9fff_ffff) | 0x2000_0000;
  return float[0];
}

const REMEMBERED = 16_384;

/** A `keyOf` for ids of items, which spares those that come again soon their hash. */
export function rememberKeys(): (id: string) => number {
  const keys = new Map<string, number>();
  return (id) => {
    const known = keys.get(id);
    if (known !== undefined) return known;
    if (keys.size === REMEMBERED) keys.clear();
    const key = keyOf(id);
    keys.set(id, key);
    return key;
  };
}

/** 31 evenly spread bits of a key. */
export function bitsOf(key: number): number {
  float[0] = key;
  return words[0] >>> 1;
}

/** Scales the high bits, which leaves the low bits even within a shard, for hash tables. */
export function shardOf(key: number, shards: number): number {
  return Math.floor((bitsOf(key) * shards) / 2 ** 31);
}
