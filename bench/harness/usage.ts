import { cpus } from "node:os";
import { sum } from "d3-array";
import type { Redis } from "ioredis";

export interface Usage {
  cpuSeconds: number;
  /** Resident memory. */
  megabytes: number;
}

export const REDIS = "Redis";

export function numberAfter(label: string, text: string): number {
  const found = new RegExp(`^${label}[ :]\\s*(\\S+)`, "m").exec(text);
  if (!found) throw new Error(`a process does not report ${label}`);
  return Number(found[1]);
}

/** From the metrics that Prometheus clients give for any process. */
export async function usageOfServer(url: string): Promise<Usage> {
  const text = await (await fetch(`${url}/metrics`)).text();
  return {
    cpuSeconds: numberAfter("process_cpu_seconds_total", text),
    megabytes: numberAfter("process_resident_memory_bytes", text) / 1e6,
  };
}

export async function usageOfRedis(redis: Redis): Promise<Usage> {
  const text = await redis.info();
  // Children rewrite the append-only file.
  const parts = ["sys", "user", "sys_children", "user_children"];
  return {
    cpuSeconds: sum(parts, (part) => numberAfter(`used_cpu_${part}`, text)),
    megabytes: numberAfter("used_memory_rss", text) / 1e6,
  };
}

/** CPU seconds so far of the load generator, and of the whole machine. */
export function surroundings(): { generator: number; machine: number } {
  const { user, system } = process.cpuUsage();
  return {
    generator: (user + system) / 1e6,
    machine: sum(cpus(), ({ times }) => times.user + times.nice + times.sys + times.irq) / 1000,
  };
}
