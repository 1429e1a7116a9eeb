import { join } from "node:path";
import { cached } from "./cache.ts";
import { unpackDebian, writeLauncher } from "./debian.ts";
import { run } from "./process.ts";

async function fromDebian(folder: string): Promise<void> {
  try {
    await unpackDebian(folder, "prometheus");
    await writeLauncher(folder, "usr/bin/promtool");
    await run(join(folder, "bin", "promtool"), "--version");
  } catch (cause) {
    throw new Error("apt-get could not fetch promtool: install Prometheus, and put it on PATH.", { cause });
  }
}

/** From PATH, or else provisioned into the cache. conda-forge's Prometheus has the server alone. */
export async function promtoolPath(): Promise<string> {
  const installed = await run("sh", "-c", "command -v promtool").catch(() => "");
  return installed ? "promtool" : join(await cached("promtool", fromDebian), "bin", "promtool");
}
