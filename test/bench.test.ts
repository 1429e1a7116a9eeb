import { once } from "node:events";
import { createServer } from "node:net";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { encodeRequest, Pool } from "../bench/harness/connection.ts";
import { atRate } from "../bench/harness/time.ts";
import { FIGURES } from "../bench/report/figures.ts";
import { compare } from "../bench/report/targets.ts";
import { generateZipf, sampleUsers, zipfName } from "../bench/workloads.ts";

test("the client reads answers that come byte by byte, and takes only a 200", async ({ onTestFinished }) => {
  const server = createServer({ noDelay: true }, (socket) =>
    socket.on("data", async (request) => {
      const status = String(request).slice(5, 8);
      for (const byte of Buffer.from(`HTTP/1.1 ${status} X\r\nContent-Length: 6\r\n\r\nTørst`)) {
        socket.write(Buffer.of(byte));
        await setImmediate();
      }
    }),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const answers = await Pool.use(`http://127.0.0.1:${server.address().port}`, 1, (pool) =>
    Promise.all(["/200", "/202", "/200"].map((path) => pool.send(encodeRequest(path)).then(String, String))),
  );
  expect(answers).toEqual(["Tørst", "Error: HTTP 202: Tørst", "Tørst"]);
});

test("the open loop keeps its schedule while no task has ended", async () => {
  const due = [];
  const held = [];
  await atRate(100, 0.1, (turn, dueAt) => {
    due.push(dueAt);
    if (turn < 9) return new Promise((release) => held.push(release));
    for (const release of held) release();
    return Promise.resolve();
  });
  expect(due.map((at) => Math.round(at - due[0]))).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80, 90]);
  await expect(atRate(100, 3600, () => Promise.reject(new Error("refused")))).rejects.toThrow("refused");
});

test("a figure is judged only against a reference of its own workload, or of a tenth of it", () => {
  const [small, large] = [1e6, 1e7].map(zipfName);
  const figures = [
    [small, FIGURES.learned, 30_000],
    [large, FIGURES.learned, 30_000],
    [small, FIGURES.zincrby, 2000],
    [small, FIGURES.gorseInsert, 20_000],
    [small, FIGURES.eventCost, 40],
    [large, FIGURES.eventCost, 50],
    [large, FIGURES.idle, 1],
  ].map(([workload, name, median]) => ({ workload, name, median, values: [median] }));
  expect(compare(figures, [1e6, 1e7]).map(({ eddy, ratio, verdict }) => [eddy.workload, ratio, verdict])).toEqual([
    [small, 15, "reached"],
    [small, 1.5, "SHORT"],
    [large, 1.25, "goal"],
    [large, undefined, "reached"],
  ]);
});

test("the generated workload has ids of 12 characters, and each of its users is sampled once", () => {
  const stream = generateZipf(10_000);
  const events = Array.from({ length: stream.size }, (_, row) => stream.event(row));
  expect(new Set(events.flatMap(({ userId, itemId }) => [userId.length, itemId.length]))).toEqual(new Set([12]));
  expect(sampleUsers(stream, 5000).sort()).toEqual([...new Set(events.map(({ userId }) => userId))].sort());
});
