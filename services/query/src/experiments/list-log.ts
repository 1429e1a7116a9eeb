import { randomUUID } from "node:crypto";
import type { ServedList } from "@eddy/contracts";
import { CommandPacker, type Enrol, type Exposure, enrolCommand, PASSING_SOURCE } from "@eddy/engine";
import { appendByPartition, MAX_ENTRY_BYTES, type ServiceContext } from "@eddy/runtime";
import { Counter } from "prom-client";
import { Outbox } from "./outbox.ts";

/** In characters, each of at most 3 bytes. */
const LISTS = { capacity: 16 * 2 ** 20, batch: 128 * 1024 };
const EXPOSURES = { capacity: 100_000, batch: 2000 };
const EXPOSED_KEPT = 100_000;

/** Writes served lists to the `lists` topic, and exposures to the user stage. */
export class ListLog {
  readonly #lists: Outbox<string>;
  readonly #exposures: Outbox<Enrol>;
  readonly #dropped: Counter;
  /** Only a user's first exposure has an effect, so those that are known to be repeats are not sent. */
  readonly #exposed = new Set<string>();

  constructor({ log, topics, shards, registry }: ServiceContext) {
    this.#dropped = new Counter({
      name: "eddy_unlogged_total",
      help: "Served lists and exposures that were dropped, because the log was down or slow.",
      labelNames: ["record"],
      registers: [registry],
    });
    this.#lists = new Outbox({
      ...LISTS,
      send: (lines) => log.append(topics.lists, 0, [{ value: Buffer.from(lines.join("\n")) }]),
      onDrop: () => this.#dropped.inc({ record: "list" }),
    });
    const packer = new CommandPacker(shards, `${PASSING_SOURCE}${randomUUID()}`, {});
    let sequence = 0;
    this.#exposures = new Outbox({
      ...EXPOSURES,
      send: (exposures) => {
        for (const exposure of exposures) packer.add(sequence++, exposure.enrolment.from, exposure);
        return appendByPartition(log, topics.interactions, packer.take());
      },
      onDrop: () => this.#dropped.inc({ record: "exposure" }),
    });
  }

  addList(list: ServedList): void {
    const line = JSON.stringify(list);
    // The log would try for ever to send a message that no broker takes.
    if (line.length > LISTS.batch && Buffer.byteLength(line) > MAX_ENTRY_BYTES) this.#dropped.inc({ record: "list" });
    else this.#lists.add(line, line.length);
  }

  addExposure(userId: string, exposure: Exposure): void {
    const key = exposure.experimentId + userId;
    if (this.#exposed.has(key) || !this.#exposures.add(enrolCommand(userId, exposure), 1)) return;
    if (this.#exposed.size >= EXPOSED_KEPT) this.#exposed.clear();
    this.#exposed.add(key);
  }

  flush(): void {
    this.#lists.flush();
    this.#exposures.flush();
  }
}
