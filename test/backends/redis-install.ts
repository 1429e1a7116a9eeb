import { rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { cached } from "./cache.ts";
import { unpackDebian, writeLauncher } from "./debian.ts";
import { run } from "./process.ts";

async function fromDebian(folder: string): Promise<void> {
  await unpackDebian(folder, "redis-tools");
  // Debian ships one program that picks its role by name; its redis-server package adds only this link and a service.
  await symlink("redis-check-rdb", join(folder, "usr", "bin", "redis-server"));
  await writeLauncher(folder, "usr/bin/redis-server");
}

async function fromCondaForge(folder: string): Promise<void> {
  await run("micromamba", "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge", "redis-server");
}

async function isUsable(server: string): Promise<boolean> {
  const version = await run(server, "--version").catch(() => "");
  return Number(/ v=(\d+)/.exec(version)?.[1] ?? 0) >= 7;
}

/** The command of a Redis 7 or later: from PATH, or else provisioned into the cache. */
export async function redisServer(): Promise<string> {
  if (await isUsable("redis-server")) return "redis-server";
  const folder = await cached("redis", async (folder) => {
    const failures: unknown[] = [];
    for (const install of [fromDebian, fromCondaForge]) {
      await rm(folder, { recursive: true, force: true });
      try {
        await install(folder);
        if (await isUsable(join(folder, "bin", "redis-server"))) return;
      } catch (error) {
        failures.push(error);
      }
    }
    throw new Error("Neither apt-get nor micromamba could fetch Redis: install redis-server 7+ or Docker.", {
      cause: failures,
    });
  });
  return join(folder, "bin", "redis-server");
}
