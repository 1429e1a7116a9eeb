import { median } from "d3-array";
import type { Context } from "../context.ts";
import { encodeRequest, Pool } from "../harness/connection.ts";
import { Deployment, startService } from "../harness/deployment.ts";
import { eddy, scratchFolder } from "../harness/program.ts";
import { secondsOf } from "../harness/time.ts";
import { type RequestCase, reads, writes } from "./requests.ts";
import type { Shop } from "./shop.ts";

export const BACKENDS = ["embedded", "Kafka"] as const;

/** A case ends at whichever comes first, though after two calls at the least, so that one is warm. */
const MOST = { calls: 15, ms: 100 };

/** A running `eddy serve`. */
interface Site {
  url: string;
  /** The flags of its back end. */
  flags: string[];
}

function encode({ route, make }: RequestCase, turn: number, more: object = {}): Buffer {
  const [method, path] = route.split(" ");
  const { query, body } = make(turn);
  const pairs = Object.entries({ ...query, ...more }).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, String(value)]),
  );
  return encodeRequest(`${path}?${new URLSearchParams(pairs)}`, method, body);
}

function entriesOf(body: Buffer): number | undefined {
  if (body[0] !== "{".charCodeAt(0)) return undefined;
  return Object.values(JSON.parse(String(body))).find((value) => Array.isArray(value))?.length;
}

async function timeRequest({ sheet }: Context, pool: Pool, request: RequestCase): Promise<void> {
  const { name, paged, calls = MOST.calls } = request;
  const times: number[] = [];
  let answer: Buffer = Buffer.alloc(0);
  const end = performance.now() + MOST.ms;
  for (let turn = 0; turn < calls && (turn < 2 || performance.now() < end); turn++) {
    let bytes = encode(request, turn);
    if (paged) {
      const { cursor } = JSON.parse(String(await pool.send(bytes)));
      if (!cursor) throw new Error("the first page has no cursor");
      bytes = encode(request, turn, { cursor });
    }
    const started = performance.now();
    answer = await pool.send(bytes);
    times.push(performance.now() - started);
  }
  const [first, ...later] = times;
  const entries = entriesOf(answer);
  sheet.time({ kind: "request", name, first, median: median(later) ?? first, calls: times.length, entries });
}

async function timeRequests(context: Context, url: string, requests: readonly RequestCase[]): Promise<void> {
  for (const request of requests) {
    await context.sheet.attempt(request.name, () => Pool.use(url, 1, (pool) => timeRequest(context, pool, request)));
  }
}

async function timeJob({ sheet }: Context, name: string, task: () => Promise<unknown>): Promise<void> {
  const ms = 1000 * (await secondsOf(task));
  sheet.time({ kind: "job", name, first: ms, median: ms, calls: 1 });
}

function timeCommand(context: Context, name: string, args: string[]): Promise<void> {
  return timeJob(context, `eddy ${name}`, () => eddy(context, args, name).finish());
}

function tryCommand(context: Context, name: string, args: string[]): Promise<void> {
  return context.sheet.attempt(`eddy ${name}`, () => timeCommand(context, name, args));
}

async function timeSite(context: Context, shop: Shop, { url, flags }: Site): Promise<void> {
  const { files } = shop;
  const server = ["--url", url];
  // Without its data, no later case would mean anything.
  await timeCommand(context, `import, ${shop.items} items`, ["import", "--items", files.items, ...server]);
  await timeCommand(context, `import, ${shop.users} users`, ["import", "--users", files.users, ...server]);
  await timeCommand(context, `import, ${10 * shop.users} events`, ["import", files.events, ...server]);
  await timeCommand(context, "import, the heavy user", ["import", files.heavy, ...server]);

  await timeRequests(context, url, reads(shop));
  await tryCommand(context, `recommend, ${shop.users} users`, ["recommend", "--users", files.recipients, ...server]);
  await tryCommand(context, "export", ["export", ...server]);
  await tryCommand(context, "rebuild", ["rebuild", ...server]);
  if (flags.includes("--kafka")) await tryCommand(context, "topics", ["topics", ...flags]);
  await timeRequests(context, url, writes(shop));
}

/** Every route and command, on one `eddy serve`. */
export async function measureWide(context: Context, shop: Shop, backend: (typeof BACKENDS)[number]): Promise<void> {
  if (backend === "Kafka") return Deployment.use(context, ["serve"], (site) => timeSite(context, shop, site));
  const flags = ["--data", scratchFolder()];
  const { program, url } = await startService(context, ["serve", ...flags]);
  await timeSite(context, shop, { url, flags }).finally(() => program.stop());
}

/** The commands that need no server. */
export async function measureOffline(context: Context, { files }: Shop): Promise<void> {
  await tryCommand(context, "import --dry-run, the events", ["import", files.events, "--dry-run"]);
  await tryCommand(context, "evaluate, the events", ["evaluate", files.events]);
}
