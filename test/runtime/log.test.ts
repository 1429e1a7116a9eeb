import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { beforeEach, describe, expect, inject, onTestFinished, test } from "vitest";
import { openEmbedded } from "../../packages/runtime/src/embedded/index.ts";
import { type KafkaOptions, openKafkaLog } from "../../packages/runtime/src/log/kafka/index.ts";
import { type Log, MAX_ENTRY_BYTES, scan } from "../../packages/runtime/src/log/log.ts";
import { entries, eventually, holdReads, Recorder, recordingLogger, uniqueTopic } from "./log-fixtures.ts";

async function kafka(logger: KafkaOptions["logger"]) {
  const log = await openKafkaLog({ brokers: [inject("kafka")], logger });
  return { log, close: () => log.close() };
}

async function embedded(logger: KafkaOptions["logger"]) {
  const folder = await mkdtemp(join(tmpdir(), "eddy-log-"));
  const backend = await openEmbedded({ folder, logger });
  return { log: backend.log, close: () => backend.close().then(() => rm(folder, { recursive: true })) };
}

describe.each([
  ["Kafka", kafka],
  ["embedded", embedded],
])("the %s log", (_, open) => {
  let log: Log;
  let topic: string;
  let complaints: string[];

  beforeEach(async () => {
    const recording = recordingLogger();
    complaints = recording.complaints;
    const backend = await open(recording.logger);
    onTestFinished(backend.close);
    log = backend.log;
    topic = uniqueTopic();
    await log.ensure(topic, 2);
  });

  test("keeps the partitions of a topic that exists", async () => {
    expect(await log.ensure(topic, 5)).toBe(2);
    expect(await log.ends(topic)).toEqual([0, 0]);
    expect(await log.progress(topic)).toEqual([0, 0]);
  });

  test("lands concurrent appends in call order, each with its own end", async () => {
    const texts = Array.from({ length: 300 }, (_, i) => String(i));
    const appends = [];
    for (const text of texts) {
      appends.push(log.append(topic, 1, entries(text)));
      if (text.endsWith("0")) await nextTurn();
    }
    expect(await Promise.all(appends)).toEqual(texts.map((_, i) => i + 1));
    expect(await log.ends(topic)).toEqual([0, 300]);

    const recorder = new Recorder();
    const consumer = await log.consume(topic, recorder);
    await eventually(async () => expect(await log.progress(topic)).toEqual([0, 300]));
    expect(recorder.texts(1)).toEqual(texts);
    expect([log.trouble, consumer.trouble, complaints]).toEqual([undefined, undefined, []]);
  });

  test("delivers keys, null values and the same time at every delivery", async () => {
    const before = Date.now();
    const key = Buffer.from([0, 255]);
    await log.append(topic, 0, [{ key, value: null, headers: { reason: "test" } }, { value: Buffer.alloc(0) }]);
    const deliveries = [];
    for (const _ of [1, 2]) {
      const recorder = new Recorder((reader) => Object.defineProperty(reader, "done", { get() {}, set() {} }));
      const consumer = await log.consume(topic, recorder);
      await eventually(() => expect(recorder.texts()).toHaveLength(2));
      await consumer.stop();
      deliveries.push(recorder.of(0)[0].messages);
    }
    expect(deliveries[0]).toMatchObject([
      { offset: 0, key, value: null },
      { offset: 1, key: null, value: Buffer.alloc(0) },
    ]);
    expect(deliveries[0][0].time).toBeGreaterThanOrEqual(before);
    expect(deliveries[1]).toEqual(deliveries[0]);
  });

  test("takes more bytes in one append than fit in one batch", async () => {
    const largest = [1, 2, 3].map((fill) => ({ value: Buffer.alloc(MAX_ENTRY_BYTES, fill) }));
    const framed = Array(3_000).fill({ key: Buffer.alloc(200), value: null, headers: { why: "é".repeat(200) } });
    expect(await log.append(topic, 0, [...largest, ...framed])).toBe(3_003);

    const recorder = new Recorder();
    await log.consume(topic, recorder);
    await eventually(async () => expect(await log.progress(topic)).toEqual([3_003, 0]));
    const { messages } = recorder.of(0)[0];
    expect(largest.map(({ value }, i) => messages[i].value?.equals(value))).toEqual([true, true, true]);
  });

  test("cuts a backlog into adjoining batches of about the size asked for", async () => {
    await log.append(topic, 0, Array(500).fill({ value: Buffer.alloc(1024) }));
    const batches: { first: number; count: number; next: number }[] = [];
    const recorder = new Recorder((reader) => {
      reader.read = async (messages, next) =>
        void batches.push({ first: messages[0].offset, count: messages.length, next });
    });
    await log.consume(topic, recorder);
    await eventually(() => expect(batches.at(-1)?.next).toBe(500));
    expect(batches.map(({ first }) => first)).toEqual([0, ...batches.slice(0, -1).map(({ next }) => next)]);
    expect(Math.max(...batches.map(({ count }) => count))).toBeLessThan(100);
  });

  test("reads from any offset with headers, and leaves the group's progress alone", async () => {
    const headed = { key: Buffer.from("k"), value: null, headers: { why: "é" } };
    await log.append(topic, 1, [...entries("a", "b"), headed]);
    expect(await log.read(topic, 1, 1, 1024)).toMatchObject([
      { offset: 1, key: null, value: Buffer.from("b"), headers: {} },
      { offset: 2, ...headed },
    ]);
    expect([await log.read(topic, 1, 3, 1024), await log.read(topic, 0, 0, 1024)]).toEqual([[], []]);
    expect(await log.progress(topic)).toEqual([0, 0]);
  });

  test("scans a range that takes several reads", async () => {
    await log.append(topic, 0, Array(40).fill({ value: Buffer.alloc(100_000) }));
    const offsets = [];
    for await (const { offset } of scan(log, topic, 0, 3, 38)) offsets.push(offset);
    expect(offsets).toEqual(Array.from({ length: 35 }, (_, i) => i + 3));
  });

  test("finds offsets by time", async () => {
    await log.append(topic, 0, entries("a", "b"));
    const later = Date.now() + 1;
    await eventually(() => expect(Date.now()).toBeGreaterThanOrEqual(later));
    await log.append(topic, 0, entries("c"));
    expect(await log.offsetsAt(topic, 0)).toEqual([0, 0]);
    expect(await log.offsetsAt(topic, later)).toEqual([2, 0]);
    expect(await log.offsetsAt(topic, later + 1e9)).toEqual([3, 0]);
  });

  test("begins at the reader's own offset", async () => {
    await log.append(topic, 0, entries("a", "b", "c"));
    const recorder = new Recorder((reader) => {
      reader.start = reader.partition === 0 ? 2 : 0;
    });
    await log.consume(topic, recorder);
    await eventually(() => expect(recorder.texts()).toEqual(["c"]));
  });

  test("finishes the running batch and saves progress on stop, and resumes from there", async () => {
    await log.append(topic, 0, entries("a", "b"));
    const hold = holdReads();
    const first = new Recorder(hold.apply);
    const consumer = await log.consume(topic, first);
    await eventually(() => expect(hold.reached).toBe(true));
    const stopping = consumer.stop();
    hold.release();
    await stopping;
    expect(first.readers.map(({ closed }) => closed)).toEqual(["gracefully", "gracefully"]);
    expect(await log.progress(topic)).toEqual([2, 0]);

    await log.append(topic, 0, entries("c"));
    const second = new Recorder();
    await log.consume(topic, second);
    await eventually(() => expect(second.texts()).toEqual(["c"]));
  });

  test("opens a failed reader afresh, delivers the batch again, and logs the failure once", async () => {
    await log.append(topic, 0, entries("a", "b"));
    const recorder = new Recorder((reader, earlierOpens) => {
      if (earlierOpens < 2) reader.read = () => Promise.reject(new Error("the store is away"));
    });
    const consumer = await log.consume(topic, recorder);
    await eventually(() => expect(recorder.texts()).toEqual(["a", "b"]));
    expect(recorder.of(0).map(({ closed }) => closed)).toEqual(["abruptly", "abruptly", undefined]);
    expect(complaints).toEqual([expect.stringContaining("the store is away")]);
    expect(consumer.trouble).toBeUndefined();
  });

  test("reads other partitions while one cannot be opened", async () => {
    let broken = true;
    const recorder = new Recorder(({ partition }) => {
      if (broken && partition === 0) throw new Error("the store is away");
    });
    const consumer = await log.consume(topic, recorder);
    await Promise.all([log.append(topic, 0, entries("a")), log.append(topic, 1, entries("b"))]);
    await eventually(() => expect(recorder.texts(1)).toEqual(["b"]));
    expect(consumer.trouble).toContain("the store is away");

    broken = false;
    await eventually(() => expect(recorder.texts(0)).toEqual(["a"]));
  });

  test("reads other partitions while one is slow", async () => {
    const hold = holdReads();
    const recorder = new Recorder((reader) => reader.partition === 0 && hold.apply(reader));
    await log.consume(topic, recorder);
    await log.append(topic, 0, entries("a"));
    await eventually(() => expect(hold.reached).toBe(true));
    await Promise.all([log.append(topic, 0, entries("b")), log.append(topic, 1, entries("c"))]);
    await eventually(() => expect(recorder.texts(1)).toEqual(["c"]));

    hold.release();
    await eventually(() => expect(recorder.texts(0)).toEqual(["a", "b"]));
  });

  test("stops a partition loudly when the log does not reach the reader's offset", async () => {
    await log.append(topic, 0, entries("a"));
    const recorder = new Recorder((reader) => {
      reader.start = reader.partition === 0 ? 7 : 0;
    });
    const consumer = await log.consume(topic, recorder);
    await eventually(() => expect(complaints).toEqual([expect.stringContaining(topic)]));
    expect(consumer.trouble).toContain(topic);
    expect(recorder.texts()).toEqual([]);
  });

  test("ticks an idle reader, but never during a read", async () => {
    const hold = holdReads();
    const ticks = [0, 0];
    const recorder = new Recorder((reader) => {
      hold.apply(reader);
      reader.tick = async () => ++ticks[reader.partition] > 0;
    });
    await log.consume(topic, recorder);
    await log.append(topic, 0, entries("a"));
    await eventually(() => expect(hold.reached).toBe(true));
    const [busy, idle] = ticks;
    await eventually(() => expect(ticks[1]).toBeGreaterThan(idle + 3));
    expect(ticks[0]).toBe(busy);

    hold.release();
    await eventually(() => expect(ticks[0]).toBeGreaterThan(busy));
  });

  test("finishes pending appends on close, and refuses later ones", async () => {
    const pending = log.append(topic, 0, entries("a"));
    await log.close();
    expect(await pending).toBe(1);
    await expect(log.append(topic, 0, entries("b"))).rejects.toThrow("closed");
  });
});
