import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_NAMESPACE, ROLES, type ServerFlags } from "../serve/flags.ts";
import { launch } from "../serve/launch.ts";
import { stopOnSignal } from "../serve/signals.ts";
import { DEMO_ADDITIONS } from "./additions.ts";
import { runDemoShop } from "./index.ts";

export type DemoFlags = ServerFlags & { seed: number };

export async function runDemo(flags: DemoFlags): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "eddy-demo-"));
  process.on("exit", () => rmSync(data, { recursive: true, force: true }));
  const { url, stop } = await launch(ROLES, { ...flags, data, namespace: DEFAULT_NAMESPACE }, DEMO_ADDITIONS);
  const loading = runDemoShop({ url, key: flags.key, seed: flags.seed });
  stopOnSignal(async () => {
    await (await loading).stop();
    await stop();
  });
  const { userId, itemId, taste } = await loading;
  const curl = flags.key ? `curl -H "Authorization: Bearer $EDDY_KEY"` : "curl";
  console.log(`Eddy is running at ${url}
Open that address for the dashboard, and a storefront to click in.
The shop, its shoppers and its live traffic are generated (seed ${flags.seed}). Ctrl-C stops and deletes it.

For a shopper who likes ${taste}:
  ${curl} '${url}/v1/recommendations?userId=${userId}&fields=title'
Like one product:
  ${curl} '${url}/v1/similar-items?itemId=${itemId}&fields=title'`);
}
