import { hash } from "node:crypto";

const float = new Float64Array(1);
const words = new Uint32Array(float.buffer);

function wordAt(digest: string, at: number): number {
  let word = 0;
  for (let k = 0; k < 4; k++) word |= digest.charCodeAt(at + k) << (8 * k);
  return word;
}

/**
 * 62 bits of a text's SHA-256, laid out as a finite, non-zero double. Every process derives the same key with no
 * coordination, and a double needs no BigInt to be compared or kept in a typed array.
 */
export function keyOf(text: string): number {
  const digest = hash("sha256", text, "binary");
  return keyFrom(wordAt(digest, 0), wordAt(digest, 4));
}

function keyFrom(low: number, high: number): number {
  words[0] = low;
  words[1] = (high & 0x9fff_ffff) | 0x2000_0000;
  return float[0];
}

/** The finalizer of MurmurHash3. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}

/**
 * The key of a number under another key, by three Feistel rounds. It is far quicker than `keyOf`, but collisions can be
 * made on purpose, so it is not for what users choose.
 */
export function keyUnder(key: number, number: number): number {
  float[0] = key;
  let low = words[0];
  let high = words[1];
  float[0] = number;
  high ^= words[1];
  low ^= words[0] ^ scramble(high);
  high ^= scramble(low);
  return keyFrom(low ^ scramble(high), high);
}

const REMEMBERED = 16_384;

/** A `keyOf` that spares the texts which come again soon their hash. */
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

/** `bitsOf` a key in an array, which is seen as words. A long scan is several times as quick by this. */
export function bitsAt(keys: Int32Array, place: number): number {
  return keys[2 * place] >>> 1;
}

/** Scales the high bits, which leaves the low bits even within a shard, for hash tables. */
export function shardOf(key: number, shards: number): number {
  return Math.floor((bitsOf(key) * shards) / 2 ** 31);
}
