import type { Logger } from "pino";
import type { Store } from "../store/store.ts";
import { onEachBeat } from "./beat.ts";

/** Hints of commits can be missed, so every shard is also looked at this often. */
const POLL_MS = 2_000;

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

function quietly(run: Promise<void> | undefined): void {
  run?.catch(() => {});
}

/** Calls `follow` for a shard after each commit to it, one call at a time. */
export class Follower {
  /** The shards that have been committed to since the last round. */
  readonly #hinted = new Set<string>();
  #pause: NodeJS.Timeout | undefined;
  readonly #runs: Map<string, () => Promise<void>>;
  readonly #troubles = new Map<string, string>();
  readonly #unwatch: () => void;
  readonly #stopPolling: () => void;

  constructor(
    store: Store,
    shards: readonly string[],
    follow: (shard: number) => Promise<void>,
    private readonly logger: Logger,
    /** Hints are acted on in rounds at least this far apart, so that steady commits are followed several at a time. */
    private readonly paceMs: number = 0,
  ) {
    this.#runs = new Map(shards.map((name, shard) => [name, coalesced(() => this.#note(name, follow(shard)))]));
    this.#unwatch = store.watch((name) => {
      if (!this.#runs.has(name)) return;
      this.#hinted.add(name);
      if (!this.#pause) this.#followHints();
    });
    this.#stopPolling = onEachBeat(POLL_MS, () => quietly(this.catchUp()));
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
    this.#stopPolling();
    clearTimeout(this.#pause);
    await this.catchUp().catch(() => {});
  }

  #followHints(): void {
    this.#pause = this.#hinted.size > 0 ? setTimeout(() => this.#followHints(), this.paceMs) : undefined;
    for (const name of this.#hinted) quietly(this.#runs.get(name)?.());
    this.#hinted.clear();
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
