import { range } from "d3-array";
import type { Context } from "../context.ts";
import { Deployment, startService } from "../harness/deployment.ts";
import { eddy, scratchFolder } from "../harness/program.ts";
import { secondsOf } from "../harness/time.ts";
import { clientJobs } from "./client.ts";
import { reads, writes } from "./requests.ts";
import type { Shop } from "./shop.ts";
import { timeRequests } from "./time-requests.ts";

export const BACKENDS = ["embedded", "Kafka"] as const;

/** By name. */
type Jobs = Record<string, () => Promise<unknown>>;

const KAFKA_EVENTS = 4000;

/** Runs each job once, and says whether all succeeded. */
async function timeJobs({ sheet }: Context, jobs: Jobs): Promise<boolean> {
  let succeeded = 0;
  for (const [name, job] of Object.entries(jobs)) {
    await sheet.attempt(name, async () => {
      const ms = 1000 * (await secondsOf(job));
      sheet.time({ kind: "job", name, first: ms, median: ms, calls: 1 });
      succeeded++;
    });
  }
  return succeeded === Object.keys(jobs).length;
}

/** Each name starts with its command, and has that command's arguments. */
function commands(context: Context, argsByName: Record<string, string[]>, ...shared: string[]): Jobs {
  return Object.fromEntries(
    Object.entries(argsByName).map(([name, args]) => [
      `eddy ${name}`,
      () => eddy(context, [name.split(",")[0], ...args, ...shared], name).finish(),
    ]),
  );
}

async function timeSite(context: Context, shop: Shop, url: string, backendJobs: Jobs = {}): Promise<void> {
  const { files } = shop;
  const imports = {
    [`import, ${shop.items} items`]: ["--items", files.items],
    [`import, ${shop.users} users`]: ["--users", files.users],
    [`import, ${shop.events} events`]: [files.events],
    "import, the heavy user": [files.heavy],
  };
  if (!(await timeJobs(context, commands(context, imports, "--url", url)))) {
    throw new Error("the shop was not loaded, so no other case would mean anything");
  }
  await timeRequests(context, url, reads(shop));
  const others = { [`recommend, ${shop.users} users`]: ["--users", files.recipients], export: [], rebuild: [] };
  await timeJobs(context, { ...commands(context, others, "--url", url), ...backendJobs });
  await timeRequests(context, url, writes(shop));
  // These leave a lag behind, which a later write would have to wait for.
  await timeJobs(context, clientJobs(url, shop));
}

function kafkaJobs(context: Context, shop: Shop, site: Deployment): Jobs {
  const values = range(KAFKA_EVENTS).map((row) => JSON.stringify(shop.fresh(row)));
  return {
    ...commands(context, { topics: site.flags }),
    [`Kafka, ${KAFKA_EVENTS} events until visible`]: () => site.feed.send(values).then(() => site.caughtUp()),
  };
}

/** Every route and command, on one `eddy serve`. */
export async function measureWide(context: Context, shop: Shop, backend: (typeof BACKENDS)[number]): Promise<void> {
  if (backend === "Kafka") {
    return Deployment.use(context, ["serve"], (site) =>
      timeSite(context, shop, site.url, kafkaJobs(context, shop, site)),
    );
  }
  const { program, url } = await startService(context, ["serve", "--data", scratchFolder()]);
  await timeSite(context, shop, url).finally(() => program.stop());
}

/** The commands that need no server. */
export async function measureOffline(context: Context, { files, events }: Shop): Promise<void> {
  const offline = { [`import, a dry run of ${events} events`]: ["--dry-run"], [`evaluate, ${events} events`]: [] };
  await timeJobs(context, commands(context, offline, files.events));
}
