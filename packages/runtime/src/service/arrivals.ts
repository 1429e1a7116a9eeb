// How long events take to show, measured by the batch. The time at which ingest appended a batch travels as the key of
// its deltas, and then beside the rows that an item shard publishes.
import { Histogram } from "prom-client";
import type { Message } from "../log/log.ts";
import type { Store, Write } from "../store/store.ts";
import type { ServiceContext } from "./service.ts";

const TABLE = "arrivals";
const FIELD = "recent";
const STAMPS_PER_COMMIT = 8;
/** A replica that follows a few commits at once still finds the stamps of them all. */
const STAMPS_KEPT = 64;
/** Unix milliseconds fit. */
const KEY_BYTES = 6;

type Stamp = [offset: number, arrival: number];

interface Published {
  /** The shard has applied the deltas before this offset. Its checkpoint may be much older. */
  next: number;
  stamps: Stamp[];
}

/** For the deltas of these interactions. A record's time is ingest's own, whatever the date of the events in it. */
export function arrivalKey([oldest]: readonly Message[]): Buffer | undefined {
  if (!oldest) return undefined;
  const key = Buffer.alloc(KEY_BYTES);
  key.writeUIntBE(oldest.time, 0, KEY_BYTES);
  return key;
}

/** The arrivals that an item shard has applied. */
export class Arrivals {
  readonly #pending: Stamp[] = [];
  readonly #published: Published = { next: 0, stamps: [] };

  note(messages: readonly Message[], next: number): void {
    for (const { key, offset } of messages) {
      if (key?.length === KEY_BYTES) this.#pending.push([offset, key.readUIntBE(0, KEY_BYTES)]);
    }
    this.#published.next = next;
  }

  /** To be committed with the next rows. */
  take(): Write[] {
    const pending = this.#pending.splice(0);
    if (pending.length === 0) return [];
    const step = Math.ceil(pending.length / STAMPS_PER_COMMIT);
    const published = this.#published;
    published.stamps = [...published.stamps, ...pending.filter((_, k) => k % step === 0)].slice(-STAMPS_KEPT);
    return [{ table: TABLE, field: FIELD, value: Buffer.from(JSON.stringify(published)) }];
  }
}

export async function readPublished(store: Pick<Store, "read">, shard: string): Promise<Published> {
  const [bytes] = await store.read(shard, TABLE, [FIELD]);
  return bytes ? JSON.parse(bytes.toString()) : { next: 0, stamps: [] };
}

/** Wraps the following of item shards, and times what it brings. What arrived before a shard first loaded is left out. */
export function timeArrivals(
  { store, registry }: Pick<ServiceContext, "store" | "registry">,
  shards: readonly string[],
  follow: (shard: number) => Promise<void>,
): (shard: number) => Promise<void> {
  const latency = new Histogram({
    name: "eddy_event_visible_seconds",
    help: "Time from a batch's arrival at ingest until this replica shows it.",
    buckets: [0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800],
    registers: [registry],
  });
  const loadedAt: number[] = [];
  const timed = shards.map(() => -1);
  return async (shard) => {
    // The stamps are asked for first, so the rows are at least as new.
    const [{ stamps }] = await Promise.all([
      readPublished(store, shards[shard]).catch(() => ({ stamps: [] })),
      follow(shard),
    ]);
    const now = Date.now();
    loadedAt[shard] ??= now;
    for (const [offset, arrival] of stamps) {
      if (offset > timed[shard] && arrival >= loadedAt[shard]) latency.observe(Math.max(0, now - arrival) / 1000);
    }
    timed[shard] = stamps.at(-1)?.[0] ?? timed[shard];
  };
}
