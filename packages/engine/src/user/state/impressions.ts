import type { ByteReader, ByteWriter } from "@eddy/models";
import type { Interaction } from "../../wire/interaction.ts";
import { readNumbers, writeNumbers } from "../../wire/numbers.ts";

/** An item is ignored once it has been shown this often with no response. */
export const IGNORED_AFTER = 3;
/** A head holds the most recently shown of them. One that drops out has another chance. */
const REMEMBERED = 64;
/** Only so many items are counted, the most recently shown. */
const COUNTED = 2048;
const MOST_TIMES = 255;

export interface Shown {
  itemKey: number;
  times: number;
}

const NONE: readonly Shown[] = [];

/** How often each item has been shown to one user since they last responded to it. */
export class Impressions {
  /** Most users have no impressions, and take no room. */
  #shown: { times: Map<number, number>; ignored: Set<number> } | undefined;

  apply({ type, itemKey, strength }: Interaction): void {
    if (type === "impression") this.#count(itemKey);
    else if (strength > 0) this.#forget(itemKey);
  }

  write(out: ByteWriter): void {
    out.u8(this.#shown?.ignored.size ?? 0);
    if (!this.#shown) return;
    for (const itemKey of this.#shown.ignored) {
      out.f64(itemKey);
      out.u8(this.#shown.times.get(itemKey) as number);
    }
  }

  writeAll(out: ByteWriter): void {
    writeNumbers(out, [...(this.#shown?.times ?? [])].flat());
    writeNumbers(out, [...(this.#shown?.ignored ?? [])]);
  }

  readAll(input: ByteReader): void {
    const [pairs, ignored]: number[][] = [[], []];
    readNumbers(input, pairs);
    readNumbers(input, ignored);
    if (pairs.length === 0) return;
    this.#shown = { times: new Map(), ignored: new Set(ignored) };
    for (let k = 0; k < pairs.length; k += 2) this.#shown.times.set(pairs[k], pairs[k + 1]);
  }

  #forget(itemKey: number): void {
    if (this.#shown?.times.delete(itemKey)) this.#shown.ignored.delete(itemKey);
  }

  #count(itemKey: number): void {
    this.#shown ??= { times: new Map(), ignored: new Set() };
    const { times, ignored } = this.#shown;
    const count = Math.min(MOST_TIMES, 1 + (times.get(itemKey) ?? 0));
    times.delete(itemKey);
    times.set(itemKey, count);
    if (times.size > COUNTED) this.#forget(times.keys().next().value as number);
    if (count < IGNORED_AFTER) return;
    // A set keeps the order of insertion.
    ignored.delete(itemKey);
    ignored.add(itemKey);
    if (ignored.size > REMEMBERED) ignored.delete(ignored.values().next().value as number);
  }
}

export function readIgnored(input: ByteReader): readonly Shown[] {
  const length = input.u8();
  return length === 0 ? NONE : Array.from({ length }, () => ({ itemKey: input.f64(), times: input.u8() }));
}
