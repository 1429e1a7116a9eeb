import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cached } from "./cache.ts";
import { unpackDebian, writeLauncher } from "./debian.ts";
import { run } from "./process.ts";

/** A machine with no browser may have no fonts either, and Chromium draws no text without one. */
const FONTS = `<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <alias><family>sans-serif</family><prefer><family>DejaVu Sans</family></prefer></alias>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
</fontconfig>
`;

async function fromDebian(folder: string): Promise<void> {
  try {
    await unpackDebian(folder, "chromium");
    await writeFile(join(folder, "fonts.conf"), FONTS);
    await writeLauncher(folder, "usr/lib/chromium/chromium", 'export FONTCONFIG_FILE="$root/fonts.conf"');
    await run(join(folder, "bin", "chromium"), "--version");
  } catch (cause) {
    throw new Error("apt-get could not fetch Chromium: install it, or name Chrome in EDDY_TEST_CHROMIUM.", { cause });
  }
}

/** The full path of a Chromium: from `EDDY_TEST_CHROMIUM`, from PATH, or else provisioned into the cache. */
export async function chromiumPath(): Promise<string> {
  const installed = process.env.EDDY_TEST_CHROMIUM || (await run("sh", "-c", "command -v chromium").catch(() => ""));
  return installed || join(await cached("chromium", fromDebian), "bin", "chromium");
}
