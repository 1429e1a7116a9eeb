import type { ByteReader, ByteWriter } from "@eddy/models";
import type { Interaction } from "../wire/interaction.ts";

/** Writes the times of a page as two spans, parted at the widest gap. So a stray date does not make it cover all times. */
export function writeSpans(out: ByteWriter, page: readonly Interaction[]): void {
  const times = Float64Array.from(page, ({ time }) => time).sort();
  let cut = 1;
  for (let k = 2; k < times.length; k++) if (times[k] - times[k - 1] > times[cut] - times[cut - 1]) cut = k;
  for (const place of [0, cut - 1, cut, times.length - 1]) out.f64(times[place]);
}

/** Reads the spans of one page, and gives the latest time up to `limit` that it may hold, or -Infinity. */
export function readLatest(input: ByteReader, limit: number): number {
  let latest = Number.NEGATIVE_INFINITY;
  for (let span = 0; span < 2; span++) {
    const from = input.f64();
    const to = input.f64();
    if (from <= limit) latest = Math.min(to, limit);
  }
  return latest;
}
