import { DAY_MS } from "@eddy/contracts";
import type { Logger } from "pino";
import type { Retention } from "../log/log.ts";
import type { Partition } from "./partition.ts";

const SWEEP_MS = 2_000;

/** Trims a topic that has no group to trim it, by age and by size. */
export class Sweeper {
  private readonly timer: NodeJS.Timeout;
  private sweeping: Promise<void> | undefined;

  constructor(
    private readonly partitions: readonly Partition[],
    private readonly retention: Retention,
    private readonly logger: Logger,
  ) {
    this.timer = setInterval(() => {
      this.sweeping ??= this.sweep().finally(() => {
        this.sweeping = undefined;
      });
    }, SWEEP_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.sweeping;
  }

  private async sweep(): Promise<void> {
    const { days, bytes } = this.retention;
    for (const partition of this.partitions) {
      try {
        await partition.trim(partition.offsetWithin(Date.now() - days * DAY_MS, bytes));
      } catch (error) {
        this.logger.warn(`${partition.name} was not trimmed: ${(error as Error).message}`);
      }
    }
  }
}
