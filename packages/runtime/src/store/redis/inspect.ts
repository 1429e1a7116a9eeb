import { Cluster } from "ioredis";
import type { Logger } from "pino";
import { onEachBeat } from "../../service/beat.ts";
import type { Memory } from "../store.ts";
import type { Connection } from "./connection.ts";

const INSPECT_MS = 2000;

export async function isCluster(connection: Connection): Promise<boolean> {
  return field(await connection.call(connection.client.info("cluster")), "cluster_enabled") === "1";
}

/** Watches for a server that may evict keys with no expiry. A restart, a failover or CONFIG SET can bring one. */
export class EvictionWatch {
  trouble: string | undefined;
  memory: Memory[] = [];
  #stop: (() => void) | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly label: string,
  ) {}

  /** An evicted table would read as empty, and the next commit would build on that. */
  refuse(): void {
    if (this.trouble) throw new Error(this.trouble);
  }

  async start(logger: Logger): Promise<void> {
    this.trouble = await this.#inspect();
    this.refuse();
    this.#stop = onEachBeat(INSPECT_MS, async () => {
      const trouble = await this.#inspect().catch(() => this.trouble);
      if (trouble && !this.trouble) logger.error(trouble);
      this.trouble = trouble;
    });
  }

  stop(): void {
    this.#stop?.();
  }

  /** INFO is asked because hosted servers often hide CONFIG. */
  async #inspect(): Promise<string | undefined> {
    const { client } = this.connection;
    const nodes = client instanceof Cluster ? client.nodes("master") : [client];
    const reports = await this.connection.call(Promise.all(nodes.map((node) => node.info("memory"))));
    this.memory = nodes.map(({ options: { host, port } }, k) => ({
      node: `${host}:${port}`,
      used: Number(field(reports[k], "used_memory")),
      limit: Number(field(reports[k], "maxmemory")),
    }));
    for (const memory of reports) {
      const policy = field(memory, "maxmemory_policy");
      if (Number(field(memory, "maxmemory")) > 0 && policy?.startsWith("allkeys-")) {
        return `${this.label}: maxmemory-policy ${policy} could evict Eddy's data; set it to noeviction`;
      }
    }
    return undefined;
  }
}

function field(info: string, name: string): string | undefined {
  return info.match(new RegExp(`^${name}:(\\S+)`, "m"))?.[1];
}
