import { randomUUID } from "node:crypto";
import { CommandPacker, type Notice, PASSING_SOURCE } from "@eddy/engine";
import { appendByPartition, type ServiceContext } from "@eddy/runtime";

/** Writes notices to one user shard's log. What they set off is then replayed like any other write. */
export class Proposer {
  /** The offset past the last notices. */
  sent = 0;
  readonly #packer: CommandPacker;
  #sequence = 0;

  constructor(
    private readonly context: ServiceContext,
    private readonly shard: number,
  ) {
    this.#packer = new CommandPacker(context.shards, `${PASSING_SOURCE}${randomUUID()}`, {});
  }

  async propose(notices: readonly Notice[]): Promise<void> {
    for (const notice of notices) this.#packer.add(this.#sequence++, Date.now(), notice);
    const { log, topics } = this.context;
    this.sent = (await appendByPartition(log, topics.interactions, this.#packer.take()))[this.shard];
  }
}
