import type { Replay, ReplayRequest } from "@eddy/contracts";
import { type ServiceContext, type StoredEntry, scan, unpackLetter } from "@eddy/runtime";
import type { HttpWriter } from "../http-writer.ts";
import { type Decoded, type Intake, sequenceOf } from "../intake.ts";
import { fieldOf, LEDGER, REPLAYED } from "./ledger.ts";
import { keptLetters } from "./list.ts";

/** The most that one request takes on. */
const STEP = { letters: 1000, bytes: 8 * 1024 * 1024, ms: 10_000 };
const MARK = Buffer.from("1");

type Unpacked = ReturnType<typeof unpackLetter>;

/**
 * Reads letters again under today's config. A ledger keeps one from being sent twice. If a crash comes between the
 * sending and the ledger, its events still count once: each has the identity that its first reading would have given.
 */
export class Replayer {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: ServiceContext,
    private readonly intakes: readonly Intake[],
    private readonly writer: HttpWriter,
  ) {}

  /** One at a time. Between processes, the ledger's lease does the same. */
  replay(request: ReplayRequest): Promise<Replay> {
    const done = this.#queue.then(() => this.#replay(request));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #replay({ from = 0, to: last = Number.POSITIVE_INFINITY, overwrite = false }: ReplayRequest): Promise<Replay> {
    const to = Math.min(last, (await keptLetters(this.context)).end - 1);
    const entries = await this.#take(from, to);
    const letters = entries.map(unpackLetter);
    const lease = await this.context.store.acquire(LEDGER);
    const marks = await lease.read(REPLAYED, letters.map(fieldOf));
    const outcome: Replay = { replayed: 0, already: 0, failed: [] };
    const good = new Map<string, [Unpacked, Decoded["records"]]>();
    const deadline = performance.now() + STEP.ms;
    for (const [index, letter] of letters.entries()) {
      const { offset } = entries[index];
      if (marks[index] || good.has(fieldOf(letter))) outcome.already++;
      else {
        const { records, fault } = await this.#decode(letter, overwrite);
        if (fault === undefined) good.set(fieldOf(letter), [letter, records]);
        else outcome.failed.push({ letter: offset, reason: fault.slice(0, 2000) });
      }
      outcome.rest = offset < to ? { from: offset + 1, to, overwrite } : undefined;
      if (performance.now() > deadline) break;
    }
    await lease.check();
    await this.#send([...good.values()]);
    await lease.commit([...good.keys()].map((field) => ({ table: REPLAYED, field, value: MARK })));
    return { ...outcome, replayed: good.size };
  }

  async #take(from: number, to: number): Promise<StoredEntry[]> {
    const { log, topics } = this.context;
    const entries: StoredEntry[] = [];
    let bytes = 0;
    for await (const entry of scan(log, topics.deadLetters, 0, from, to + 1)) {
      bytes += entry.value?.length ?? 0;
      if (entries.push(entry) >= STEP.letters || bytes >= STEP.bytes) break;
    }
    return entries;
  }

  async #decode({ message, topic, group, truncated }: Unpacked, overwrite: boolean): Promise<Decoded> {
    const refuse = (fault: string): Decoded => ({ records: [], fault });
    const intake = this.intakes.find((each) => each.group === group);
    if (topic === this.context.topics.deltas) return refuse("a patch is not replayed; PUT a smaller item");
    if (!intake) return refuse(`it came from ${topic}, which is no source in this server's config`);
    if (truncated) return refuse("the letter does not hold the whole message");
    const decoded = await intake.decode(message);
    const replaces = decoded.records.some((record) => record && "kind" in record && record.kind !== "merge");
    return replaces && !overwrite && decoded.fault === undefined
      ? refuse("it would replace or delete an item or a user, who may have changed since; replay it with overwrite")
      : decoded;
  }

  /** Each record keeps its first time of arrival, so that a deletion since then still holds. */
  async #send(letters: [Unpacked, Decoded["records"]][]): Promise<void> {
    const lines = letters.flatMap(([{ origin: source, message }, records]) =>
      records.flatMap((record, line) =>
        record ? { record, origin: { source, sequence: sequenceOf(message.offset, line), time: message.time } } : [],
      ),
    );
    await this.writer.write(
      lines.map(({ record }) => record),
      false,
      lines.map(({ origin }) => origin),
    );
  }
}
