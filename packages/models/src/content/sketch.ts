import type { Item } from "@eddy/contracts";
import type { Trait } from "../traits.ts";
import { labelsOf } from "./terms.ts";

/** A sketch holds any number of features in this many places. Each has a hashed place and sign (Weinberger 2009). */
export const SKETCH = 16;

const BLANK = new Float32Array(SKETCH);
/** A changed item has a new record, so a sketch is never stale. */
const sketches = new WeakMap<Item, Float32Array>();

/** Each feature has two places, so that few pairs collide in full. */
function add(sketch: Float32Array, hash: number, value: number): void {
  for (const bits of [hash, hash >> 8]) sketch[bits % SKETCH] += bits & SKETCH ? value : -value;
}

/** Of an item's categories, tags and attributes. */
export function sketchItem(record: Item | undefined): Float32Array {
  if (!record) return BLANK;
  let sketch = sketches.get(record);
  if (!sketch) {
    sketch = new Float32Array(SKETCH);
    const labels = labelsOf(record);
    for (const label of labels) add(sketch, label, 1 / Math.sqrt(labels.length));
    sketches.set(record, sketch);
  }
  return sketch;
}

/** A number counts as the category of its half octave, so that its unit does not matter. */
export function sketchUser(traits: readonly Trait[]): Float32Array {
  const sketch = new Float32Array(SKETCH);
  for (const { key, value } of traits) {
    const size = Number.isNaN(value) ? 0 : Math.sign(value) * Math.round(2 * Math.log2(1 + Math.abs(value)));
    add(sketch, Math.imul(key + size, 0x9e37_79b1) >>> 9, 1 / Math.sqrt(traits.length));
  }
  return sketch;
}
