import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { DEMO_ADDITIONS } from "../demo/additions.ts";
import { runDemoShop } from "../demo/index.ts";
import { EddyCommand } from "../eddy-command.ts";
import { DEFAULT_NAMESPACE, type ServerFlags, serverFlags, wholeNumber } from "../serve/flags.ts";
import { launch, ROLES } from "../serve/launch.ts";
import { stopOnSignal } from "../serve/signals.ts";

async function runDemo(flags: ServerFlags & { seed: number }): Promise<void> {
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

export function demoCommand(): Command {
  const command = new EddyCommand("demo")
    .description("serve a generated shop with live traffic, from a scratch folder")
    .addOption(
      new Option("--seed <n>", "another seed gives another shop").argParser(wholeNumber(0, 2 ** 31)).default(1),
    )
    .addHelpText("after", "\nExample:\n  eddy demo --port 8080")
    .action(runDemo);
  for (const flag of serverFlags(7070, "warn")) command.addOption(flag);
  return command;
}
