import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { OperatorError } from "@eddy/contracts";
import { pino } from "pino";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { openEmbedded } from "../../packages/runtime/src/embedded/index.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
const entries = (...texts) => texts.map((text) => ({ value: Buffer.from(text) }));

let folder: string;
beforeEach(async () => {
  const scratch = await mkdtemp(join(tmpdir(), "eddy-embedded-"));
  folder = join(scratch, "eddy.data");
  onTestFinished(() => rm(scratch, { recursive: true }));
});

async function open() {
  const backend = await openEmbedded({ folder, logger: pino({ level: "silent" }) });
  onTestFinished(() => backend.close());
  await backend.log.ensure("events", 1);
  return backend;
}

async function follow(log, position = {}) {
  const seen = [];
  const reader = { ...position, read: async (messages) => void seen.push(...messages) };
  const consumer = await log.consume("events", { batchBytes: 1024, open: async () => reader });
  return { seen, reader, consumer };
}

test("topics, messages, fields and values survive a restart", async () => {
  const first = await open();
  await first.log.ensure("wide", 3);
  await first.log.append("events", 0, [...entries("a"), { key: Buffer.from("k"), value: null }]);
  await (await first.store.acquire("s")).commit([{ table: "t", field: "f", value: Buffer.from("v") }]);
  await first.store.set("name", "value");
  const before = await follow(first.log);
  await eventually(() => expect(before.seen).toHaveLength(2));
  await first.close();

  const { log, store } = await open();
  const after = await follow(log);
  await eventually(() => expect(after.seen).toEqual(before.seen));
  expect(await log.ensure("wide", 8)).toBe(3);
  expect(await store.read("s", "t", ["f"])).toEqual([Buffer.from("v")]);
  expect(await store.get("name")).toBe("value");
});

test("a topic with no group is trimmed by size and by age, through a restart", async () => {
  const retention = { days: 1, bytes: 3500, consumed: false };
  const kilobytes = (count) => Array(count).fill({ value: Buffer.alloc(1000) });
  const offsets = async (log) => (await log.read("lists", 0, 0, 1e6)).map(({ offset }) => offset);
  const first = await open();
  await first.log.ensure("lists", 1, retention);
  await first.log.append("lists", 0, kilobytes(3));
  await first.close();

  const { log } = await open();
  await log.ensure("lists", 1, retention);
  await log.ensure("events", 1, { ...retention, consumed: true });
  await Promise.all([log.append("lists", 0, kilobytes(2)), log.append("events", 0, kilobytes(5))]);
  await eventually(async () => expect(await offsets(log)).toEqual([2, 3, 4]));

  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 2 * 86_400_000);
  onTestFinished(() => clock.mockRestore());
  await log.append("lists", 0, kilobytes(1));
  await eventually(async () => expect(await offsets(log)).toEqual([5]));
  expect(await log.progress("events")).toEqual([0]);
});

test("trims as far as the reader is done, and no further", async () => {
  const { log } = await open();
  await log.append("events", 0, entries("a", "b", "c"));
  const first = await follow(log);
  await eventually(() => expect(first.seen).toHaveLength(3));
  first.reader.done = 2;
  await eventually(async () => expect(await log.progress("events")).toEqual([2]));
  await first.consumer.stop();

  const tooEarly = await follow(log, { start: 1 });
  await eventually(() => expect(tooEarly.consumer.trouble).toContain("needs offset 1"));
  await tooEarly.consumer.stop();
  const { seen } = await follow(log);
  await eventually(() => expect(seen.map(({ offset }) => offset)).toEqual([2]));
});

test("offsets keep rising after the whole log is trimmed and the process restarts", async () => {
  const first = await open();
  await first.log.append("events", 0, entries("a", "b"));
  const { seen, reader } = await follow(first.log);
  await eventually(() => expect(seen).toHaveLength(2));
  reader.done = 2;
  await first.close();

  const { log } = await open();
  expect(await log.progress("events")).toEqual([2]);
  expect(await log.append("events", 0, entries("c"))).toBe(3);
});

test("a field too long to store fails its commit whole", async () => {
  const lease = await (await open()).store.acquire("s");
  const writes = ["a", "x".repeat(2000)].map((field) => ({ table: "t", field, value: Buffer.from("v") }));
  await expect(lease.commit(writes)).rejects.toThrow("too long");
  await lease.commit([]);
  expect(await lease.read("t", ["a"])).toEqual([undefined]);
});

test("a folder has one process, and after kill -9 opens at once with every confirmed write whole", async () => {
  const writer = spawn(process.execPath, ["--import", "tsx", join(import.meta.dirname, "embedded-writer.ts"), folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void writer.kill("SIGKILL"));
  let confirmed = 0;
  createInterface(writer.stdout).on("line", (line) => {
    confirmed = Number(line);
  });
  await eventually(() => expect(confirmed).toBeGreaterThan(5));
  await expect(open()).rejects.toThrow(`${folder}: another Eddy process is using it`);
  writer.kill("SIGKILL");
  await once(writer, "close");

  const { log, store } = await open();
  const fields = Array.from({ length: 2000 }, (_, index) => String(index));
  const rounds = [...new Set((await store.read("s", "t", fields)).map(Number))];
  expect(rounds).toHaveLength(1);
  expect(rounds[0]).toBeGreaterThanOrEqual(confirmed);
  expect((await log.ends("events"))[0]).toBeGreaterThanOrEqual(rounds[0]);
});

test.each([
  ["is a file", () => writeFile(folder, "")],
  ["holds another program's data.mdb", () => mkdir(folder).then(() => writeFile(join(folder, "data.mdb"), "junk"))],
  [
    "holds a data file that was cut short",
    async () => {
      const backend = await open();
      for (let round = 0; round < 20; round++) await backend.log.append("events", 0, entries("x".repeat(50_000)));
      await backend.close();
      await truncate(join(folder, "data.mdb"), 500_000);
    },
  ],
])("a folder that %s is refused in one line", async (_, spoil) => {
  await spoil();
  const error = await open().catch((reason) => reason);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toContain(folder);
  expect(error.message).not.toContain("\n");
});
