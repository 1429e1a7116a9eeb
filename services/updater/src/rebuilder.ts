import { RebuildPlanner, readersOf } from "@eddy/engine";
import { readerOf, type ServiceContext } from "@eddy/runtime";
import { Proposer } from "./proposer.ts";

/** Writes the steps of a rebuild to one user shard's log, one at a time. */
export class Rebuilder {
  readonly #proposer: Proposer;
  #current: { generation: number; planner: RebuildPlanner } | undefined;

  constructor(
    private readonly context: ServiceContext,
    private readonly shard: number,
  ) {
    this.#proposer = new Proposer(context, shard);
  }

  /** `generation` is the one that the shard is teaching, if any. */
  async tick(offset: number, generation: number | undefined): Promise<void> {
    if (this.#current?.generation !== generation) this.#current = undefined;
    if (generation === undefined || offset < this.#proposer.sent) return;
    const { shards, store } = this.context;
    this.#current ??= {
      generation,
      planner: new RebuildPlanner(
        this.shard,
        readersOf(shards, (name) => readerOf(store, name)),
      ),
    };
    await this.#proposer.propose(await this.#current.planner.step());
  }
}
