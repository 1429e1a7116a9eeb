import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { run } from "./process.ts";

/** Unpacks a package and the libraries that the system lacks. With its own lists and cache, apt needs no root. */
export async function unpackDebian(folder: string, name: string): Promise<void> {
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
  await run(...apt, "install", "--download-only", "--reinstall", "--no-install-recommends", name);
  for (const file of await readdir(archives)) {
    if (file.endsWith(".deb")) await run("dpkg", "-x", join(archives, file), folder);
  }
  await rm(state, { recursive: true });
}

/** Writes a script in `bin/` that runs an unpacked program on the libraries unpacked beside it. */
export async function writeLauncher(folder: string, program: string, setup = ""): Promise<void> {
  const script = `#!/bin/sh
root=$(dirname "$0")/..
for libs in "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/pulseaudio "$root"/lib/*-linux-*; do
  export LD_LIBRARY_PATH="$libs\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
${setup}
exec "$root/${program}" "$@"
`;
  await mkdir(join(folder, "bin"), { recursive: true });
  await writeFile(join(folder, "bin", basename(program)), script, { mode: 0o755 });
}
