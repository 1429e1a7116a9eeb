import { setTimeout as sleep } from "node:timers/promises";
import kafkajs, { type Producer } from "kafkajs";
import type { Ledger, Order } from "./ledger.ts";
import { type Rig, SHARDS } from "./rig.ts";

/** Each of the two writers sends this many events, and then pauses. */
const PARCEL = 10;
const PAUSE_MS = 100;
/** Eddy's own deadlines are far shorter, so only a hang lasts this long. */
const HANG_MS = 60_000;

/** Writes through Kafka and HTTP, merges, deletes and asks for lists, until it is stopped. No event is sent twice. */
export class Load {
  readonly lists = { whole: 0, degraded: 0 };
  refusals = 0;
  /** Answers that no fault excuses. */
  readonly wrong: string[] = [];
  readonly #loops: Promise<void>[];
  #producer: Producer | undefined;
  #turn = 0;
  #stopped = false;

  constructor(
    private readonly rig: Rig,
    private readonly ledger: Ledger,
  ) {
    this.#loops = [() => this.#produce(), () => this.#post(), () => this.#order(), () => this.#ask()].map(
      async (step) => {
        while (!this.#stopped) await step().then(() => sleep(PAUSE_MS));
      },
    );
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#loops);
    await this.#producer?.disconnect();
  }

  /** One partition at a time, so that a parcel lands whole or not at all. */
  async #produce(): Promise<void> {
    const { bodies, acknowledge } = this.ledger.parcel(PARCEL, true);
    const partition = this.#turn++ % SHARDS;
    const createPartitioner = kafkajs.Partitioners.DefaultPartitioner;
    this.#producer ??= this.rig.kafka().producer({ createPartitioner, retry: { retries: 0 } });
    try {
      await this.#producer.connect();
      await this.#producer.send({ topic: "eddy.events", messages: bodies.map((value) => ({ value, partition })) });
      acknowledge();
    } catch {
      this.#producer.disconnect().catch(() => {});
      this.#producer = undefined;
    }
  }

  async #post(): Promise<void> {
    const { bodies, acknowledge } = this.ledger.parcel(PARCEL, false);
    await this.#write({ method: "POST", path: "/v1/events", body: `[${bodies}]`, acknowledge });
  }

  async #order(): Promise<void> {
    const [order] = this.ledger.orders;
    if (order) await this.#write(order);
  }

  async #write({ method, path, query, body, acknowledge }: Order): Promise<void> {
    const request = { method, headers: { "content-type": "application/json" }, body };
    const answer = await this.#call("ingest", `${path}?${new URLSearchParams(query)}`, request);
    if (answer?.status === 202) acknowledge();
    else if (answer?.status === 503 && answer.retryAfter) this.refusals++;
    else if (answer) this.wrong.push(`a write got ${answer.status}: ${answer.text}`);
  }

  async #ask(): Promise<void> {
    const answer = await this.#call("query", "/v1/recommendations?userId=user-20&seen=include");
    if (!answer) return;
    const list = answer.status === 200 ? JSON.parse(answer.text) : undefined;
    if (list?.items.length > 0) this.lists[list.degraded ? "degraded" : "whole"]++;
    else this.wrong.push(`a list got ${answer.status}: ${answer.text}`);
  }

  /** Undefined if no answer came, which only the end of the process excuses. */
  async #call(role: "ingest" | "query", path: string, request: RequestInit = {}) {
    const [service] = this.rig.services[role];
    if (!service) return undefined;
    try {
      const response = await fetch(service.url + path, { ...request, signal: AbortSignal.timeout(HANG_MS) });
      return { status: response.status, retryAfter: response.headers.get("retry-after"), text: await response.text() };
    } catch (error) {
      if (this.rig.services[role].includes(service)) this.wrong.push(`${role} did not answer: ${error.cause ?? error}`);
      return undefined;
    }
  }
}
