import { mkdir, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cached } from "./cache.ts";
import { run } from "./process.ts";

/** Runs the unpacked server on the libraries unpacked beside it. */
const DEBIAN_LAUNCHER = `#!/bin/sh
root=$(dirname "$0")/..
for libs in "$root"/usr/lib/*-linux-* "$root"/lib/*-linux-*; do
  export LD_LIBRARY_PATH="$libs\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
exec "$root/usr/bin/redis-server" "$@"
`;

/** Unpacks Redis and the libraries that the system lacks. With its own lists and cache, apt needs no root. */
async function fromDebian(folder: string): Promise<void> {
  const state = join(folder, "apt");
  const archives = join(state, "archives");
  const config = join(state, "apt.conf");
  await mkdir(join(state, "lists", "partial"), { recursive: true });
  await mkdir(join(archives, "partial"), { recursive: true });
  const settings = [
    `Dir::State::Lists "${state}/lists";`,
    `Dir::Cache "${state}";`,
    'Debug::NoLocking "true";',
    // The system's hooks act on the system's own lists and cache.
    "#clear APT::Update::Pre-Invoke;",
    "#clear APT::Update::Post-Invoke;",
    "#clear APT::Update::Post-Invoke-Success;",
  ];
  await writeFile(config, `${settings.join("\n")}\n`);
  const apt = ["apt-get", "-qq", "-c", config];
  await run(...apt, "update");
  await run(...apt, "install", "--download-only", "--reinstall", "--no-install-recommends", "redis-tools");
  for (const file of await readdir(archives)) {
    if (file.endsWith(".deb")) await run("dpkg", "-x", join(archives, file), folder);
  }
  await rm(state, { recursive: true });
  // Debian ships one program that picks its role by name; its redis-server package adds only this link and a service.
  await symlink("redis-check-rdb", join(folder, "usr", "bin", "redis-server"));
  await mkdir(join(folder, "bin"), { recursive: true });
  await writeFile(join(folder, "bin", "redis-server"), DEBIAN_LAUNCHER, { mode: 0o755 });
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
