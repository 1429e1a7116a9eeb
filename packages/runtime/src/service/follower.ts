import type { Logger } from "pino";
import type { Store } from "../store/store.ts";
import { POLL_MS } from "./until.ts";

/** Runs a task one call at a time. Calls made during a run share the next run. */
function coalesced(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    if (!next) {
      next = running.then(() => {
        next = undefined;
        return task();
      });
      running = next.catch(() => {});
    }
    return next;
  };
}

/** Calls `follow` for a shard after each commit to it, one call at a time. */
export class Follower {
  readonly #runs: Map<string, () => Promise<void>>;
  readonly #troubles = new Map<string, string>();
  readonly #unwatch: () => void;
  readonly #poll: NodeJS.Timeout;

  constructor(
    store: Store,
    shards: readonly string[],
    follow: (shard: number) => Promise<void>,
    private readonly logger: Logger,
  ) {
    this.#runs = new Map(shards.map((name, shard) => [name, coalesced(() => this.#note(name, follow(shard)))]));
    const quietly = (run: Promise<void> | undefined): void => void run?.catch(() => {});
    this.#unwatch = store.watch((name) => quietly(this.#runs.get(name)?.()));
    this.#poll = setInterval(() => quietly(this.catchUp()), POLL_MS);
    quietly(this.catchUp());
  }

  get trouble(): string | undefined {
    return this.#troubles.values().next().value;
  }

  /** Resolves once every commit made before the call has been followed. */
  async catchUp(): Promise<void> {
    await Promise.all([...this.#runs.values()].map((run) => run()));
  }

  async stop(): Promise<void> {
    this.#unwatch();
    clearInterval(this.#poll);
    await this.catchUp().catch(() => {});
  }

  async #note(name: string, run: Promise<void>): Promise<void> {
    try {
      await run;
      this.#troubles.delete(name);
    } catch (error) {
      const trouble = `cannot read shard ${name}: ${(error as Error).message}`;
      if (this.#troubles.size === 0) this.logger.error(trouble);
      this.#troubles.set(name, trouble);
      throw error;
    }
  }
}
