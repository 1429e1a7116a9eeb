import type { ReadFields, Write } from "@eddy/engine";
import type { Lease, Message } from "@eddy/runtime";

const CHECK_MS = 900;

/** A lease that is checked while idle, so that a lost shard or a rewound store is noticed with no traffic. */
export class OwnedShard {
  #provenAt = performance.now();

  /** `alongside` gives further writes for each commit. */
  constructor(
    private readonly lease: Lease,
    private readonly alongside: () => Write[] = () => [],
  ) {}

  readonly read: ReadFields = (table, fields) => this.lease.read(table, fields);

  async commit(writes: readonly Write[]): Promise<void> {
    await this.lease.commit(writes.concat(this.alongside()));
    this.#provenAt = performance.now();
  }

  async checkIfIdle(): Promise<void> {
    if (performance.now() - this.#provenAt < CHECK_MS) return;
    await this.lease.check();
    this.#provenAt = performance.now();
  }
}

export function valuesOf(messages: readonly Message[]): Buffer[] {
  return messages.flatMap(({ value }) => (value ? [value] : []));
}
