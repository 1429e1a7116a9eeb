import { median } from "d3-array";
import type { Context } from "../context.ts";
import { encodeRequest, Pool } from "../harness/connection.ts";
import type { RequestCase } from "./requests.ts";

/** A case ends at whichever comes first, though after two calls at the least, so that one is warm. */
const MOST = { calls: 15, ms: 100 };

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

export async function timeRequests(context: Context, url: string, requests: readonly RequestCase[]): Promise<void> {
  for (const request of requests) {
    await context.sheet.attempt(request.name, () => Pool.use(url, 1, (pool) => timeRequest(context, pool, request)));
    // A server that has died or hangs would fail every later case, each after a long wait.
    await Pool.use(url, 1, (pool) => pool.send(encodeRequest("/healthz")));
  }
}
