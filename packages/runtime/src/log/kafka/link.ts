import type { Kafka } from "kafkajs";
import { type Client, createClient, type KafkaOptions } from "./client.ts";
import { isRefusal, reasonOf } from "./errors.ts";
import { withRotatedSeeds } from "./seeds.ts";
import { answerWithin } from "./timing.ts";

/** A kafkajs producer or admin that connects on first use, and is replaced when its connection fails. */
export class Link<Api extends { connect(): Promise<void> }> {
  readonly #options: KafkaOptions;
  readonly #create: (kafka: Kafka) => Api;
  #current: { client: Client; api: Promise<Api> } | undefined;
  #closed = false;

  constructor(options: KafkaOptions, create: (kafka: Kafka) => Api) {
    this.#options = options;
    this.#create = create;
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** Makes one attempt, of at most `ms`. */
  async use<T>(ms: number, work: (api: Api) => Promise<T>): Promise<T> {
    if (this.#closed) throw new Error("The log is closed");
    this.#current ??= this.#connect();
    const current = this.#current;
    try {
      return await answerWithin(ms, current.api.then(work));
    } catch (error) {
      if (this.#current === current && !isRefusal(error)) this.#drop();
      throw error;
    }
  }

  close(): void {
    this.#closed = true;
    this.#drop();
  }

  #connect(): { client: Client; api: Promise<Api> } {
    const client = createClient(withRotatedSeeds(this.#options));
    const api = this.#create(client.kafka);
    // Without its cause, a failure to connect never counts as a refusal, so it is not kept.
    const connected = api.connect().catch((error: unknown) => Promise.reject(new Error(reasonOf(error))));
    return { client, api: connected.then(() => api) };
  }

  #drop(): void {
    this.#current?.client.destroy();
    this.#current = undefined;
  }
}
