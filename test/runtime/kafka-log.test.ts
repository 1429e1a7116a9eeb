import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { OperatorError } from "@eddy/contracts";
import kafkajs, { type ProducerConfig } from "kafkajs";
import { afterAll, beforeAll, beforeEach, expect, inject, onTestFinished, test, vi } from "vitest";
import { openKafkaLog } from "../../packages/runtime/src/log/kafka/index.ts";
import type { Log } from "../../packages/runtime/src/log/log.ts";
import { entries, eventually, holdReads, Recorder, recordingLogger, uniqueTopic } from "./log-fixtures.ts";

/** Every socket that the log opens, so that a test can cut them and keep new ones from connecting. */
const network = vi.hoisted(() => ({ down: false, sockets: new Set<import("node:net").Socket>() }));

vi.mock("node:net", async (original) => {
  const net = await original<typeof import("node:net")>();
  const connect = (options: import("node:net").NetConnectOpts, onConnect: () => void) => {
    if (network.down) throw new Error("the network is down");
    const socket = net.connect(options, onConnect);
    network.sockets.add(socket);
    return socket;
  };
  return { ...net, connect };
});

const { CompressionTypes, Kafka, logLevel, Partitioners } = kafkajs;
const brokers = [inject("kafka")];
const kafka = new Kafka({ brokers, logLevel: logLevel.NOTHING });
const admin = kafka.admin();

let log: Log;
let complaints: string[];
let topic: string;

async function openLog() {
  const { logger, complaints } = recordingLogger();
  const log = await openKafkaLog({ brokers, logger });
  onTestFinished(() => log.close());
  return { log, complaints };
}

async function openProducer(config: ProducerConfig = {}) {
  const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner, ...config });
  await producer.connect();
  onTestFinished(() => producer.disconnect());
  return producer;
}

async function beginTransaction() {
  const producer = await openProducer({ transactionalId: uniqueTopic(), retry: { retries: 20, initialRetryTime: 50 } });
  const transaction = await producer.transaction();
  const send = (value: string, key?: Buffer) => transaction.send({ topic, messages: [{ key, value }] });
  return { send, commit: () => transaction.commit(), abort: () => transaction.abort() };
}

async function deleteBefore(offset: number) {
  // kafkajs finds the leader only of a topic that it has already looked up.
  await admin.fetchTopicOffsets(topic);
  await admin.deleteTopicRecords({ topic, partitions: [{ partition: 0, offset: String(offset) }] });
}

const openReaders = (recorder: Recorder) => recorder.readers.filter(({ closed }) => !closed);

beforeAll(() => admin.connect());
afterAll(() => admin.disconnect());

beforeEach(async () => {
  ({ log, complaints } = await openLog());
  topic = uniqueTopic();
});

test("says in one line that no broker answers", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  await once(server.close(), "close");

  const error = await openKafkaLog({ brokers: [address], logger: recordingLogger().logger }).catch((error) => error);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(new RegExp(`^Cannot reach Kafka at ${address}: .+$`));
});

test("lets several processes create a topic at once", async () => {
  const others = await Promise.all([openLog(), openLog()]);
  const logs = [log, ...others.map(({ log }) => log)];
  expect(await Promise.all(logs.map((each) => each.ensure(topic, 3)))).toEqual([3, 3, 3]);
});

test("says what to create when the broker refuses a topic", async () => {
  const error = await log.ensure("not a valid name", 3).catch((error) => error);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(/not a valid name.*--partitions 3/);
});

test("holds an append to a missing topic, without creating it", async () => {
  const pending = log.append(topic, 0, entries("a"));
  await eventually(() => expect(log.trouble).toContain(topic));
  expect(await admin.listTopics()).not.toContain(topic);

  await log.ensure(topic, 1);
  expect(await pending).toBe(1);
  expect(log.trouble).toBeUndefined();
});

test.each(["GZIP", "Snappy", "LZ4", "ZSTD"] as const)("reads batches compressed with %s", async (codec) => {
  await log.ensure(topic, 1);
  const texts = Array.from({ length: 2_000 }, (_, i) => `${"event ".repeat(20)}${i}`);
  const producer = await openProducer();
  await producer.send({ topic, compression: CompressionTypes[codec], messages: texts.map((value) => ({ value })) });

  const recorder = new Recorder();
  await log.consume(topic, recorder);
  await eventually(() => expect(recorder.texts()).toHaveLength(texts.length));
  expect(recorder.texts()).toEqual(texts);
});

test("gives a message its record's time, or 0 if it has none", async () => {
  await log.ensure(topic, 1);
  const producer = await openProducer();
  const time = Date.now() - 60_000;
  for (const timestamp of [time, -1])
    await producer.send({ topic, messages: [{ value: "a", timestamp: `${timestamp}` }] });

  const recorder = new Recorder();
  await log.consume(topic, recorder);
  await eventually(() => expect(recorder.readers[0].messages.map(({ time }) => time)).toEqual([time, 0]));
});

test("delivers only committed records, and still brings progress to the end", async () => {
  await log.ensure(topic, 1);
  const recorder = new Recorder();
  await log.consume(topic, recorder);

  const kept = await beginTransaction();
  await kept.send("kept");
  expect(await log.ends(topic)).toEqual([0]);
  await kept.commit();
  await eventually(async () => expect(await log.progress(topic)).toEqual([2]));

  const dropped = await beginTransaction();
  await dropped.send("dropped");
  await dropped.abort();
  await eventually(async () => expect(await log.progress(topic)).toEqual([4]));
  expect(await log.ends(topic)).toEqual([4]);
  expect(recorder.texts()).toEqual(["kept"]);
});

test("hides aborted records when it starts inside interleaved transactions", async () => {
  await log.ensure(topic, 1);
  const [outer, inner] = await Promise.all([beginTransaction(), beginTransaction()]);
  await outer.send("outer 1");
  await inner.send("inner 1");
  await outer.send("outer 2");
  await inner.send("keyed like an abort marker", Buffer.alloc(4));
  await inner.abort();
  await outer.abort();
  await log.append(topic, 0, entries("plain"));

  const recorder = new Recorder((reader) => {
    reader.start = 2;
  });
  await eventually(async () => expect(await log.ends(topic)).toEqual([7]));
  await log.consume(topic, recorder);
  await eventually(async () => expect(await log.progress(topic)).toEqual([7]));
  expect(recorder.texts()).toEqual(["plain"]);
});

test("hands partitions over and back, keeping the other readers open", async () => {
  await log.ensure(topic, 2);
  const appendAndRead = async (text: string) => {
    const ends = await Promise.all([0, 1].map((partition) => log.append(topic, partition, entries(text))));
    await eventually(async () => expect(await log.progress(topic)).toEqual(ends));
  };
  const [first, second] = [new Recorder(), new Recorder()];
  await log.consume(topic, first);
  await appendAndRead("a");

  const other = await openLog();
  const visitor = await other.log.consume(topic, second);
  await eventually(() => expect([openReaders(first).length, openReaders(second).length]).toEqual([1, 1]));
  await appendAndRead("b");
  await visitor.stop();
  await appendAndRead("c");

  const moved = second.readers[0].partition;
  expect(first.of(1 - moved).map(({ texts }) => texts)).toEqual([["a", "b", "c"]]);
  expect(first.of(moved).map(({ texts }) => texts)).toEqual([["a"], ["c"]]);
  expect(second.texts(moved)).toEqual(["b"]);
  expect([...complaints, ...other.complaints]).toEqual([]);
});

test("takes part in a rebalance while a batch is slow", async () => {
  await log.ensure(topic, 2);
  await Promise.all([0, 1].map((partition) => log.append(topic, partition, entries("a"))));
  const hold = holdReads();
  const [slow, second] = [new Recorder(hold.apply), new Recorder()];
  await log.consume(topic, slow);
  await eventually(() => expect(hold.reached).toBe(true));

  await (await openLog()).log.consume(topic, second);
  await eventually(() => expect(second.readers.map(({ texts }) => texts)).toEqual([["a"]]));
  hold.release();
  await eventually(async () => expect(await log.progress(topic)).toEqual([1, 1]));
  expect(openReaders(slow).map(({ texts }) => texts)).toEqual([["a"]]);
});

test("picks up partitions that are added later", async () => {
  await log.ensure(topic, 1);
  const recorder = new Recorder();
  await log.consume(topic, recorder);
  await log.append(topic, 0, entries("a"));
  await eventually(() => expect(recorder.texts(0)).toEqual(["a"]));

  await admin.createPartitions({ topicPartitions: [{ topic, count: 2 }] });
  await log.append(topic, 1, entries("b"));
  await eventually(() => expect(recorder.texts(1)).toEqual(["b"]));
  expect(recorder.texts(0)).toEqual(["a"]);
});

test("stops a partition loudly when its reader's offset has been deleted", async () => {
  await log.ensure(topic, 1);
  await log.append(topic, 0, entries("a", "b", "c", "d"));
  await deleteBefore(3);
  const recorder = new Recorder((reader) => {
    reader.start = 1;
  });
  const consumer = await log.consume(topic, recorder);

  await eventually(() => expect(recorder.readers.length).toBeGreaterThan(2));
  expect(consumer.trouble).toContain(`offsets 1 to 2 of ${topic} partition 0`);
  expect(complaints).toEqual([consumer.trouble]);
  expect(recorder.texts()).toEqual([]);
});

test("stops a partition loudly when all that is unread is deleted under its reader", async () => {
  await log.ensure(topic, 1);
  const hold = holdReads();
  const recorder = new Recorder((reader, earlierOpens) => {
    reader.start = Math.min(earlierOpens, 1);
    hold.apply(reader);
  });
  const consumer = await log.consume(topic, recorder);
  await log.append(topic, 0, entries("a"));
  await eventually(() => expect(hold.reached).toBe(true));
  await deleteBefore(await log.append(topic, 0, entries("b", "c")));
  hold.release();

  await eventually(() => expect(consumer.trouble).toContain("offsets 1 to 2"));
  expect(recorder.texts()).toEqual(["a"]);
});

test("names deleted messages and goes on when the reader has no offset of its own", async () => {
  await log.ensure(topic, 1);
  await log.append(topic, 0, entries("a"));
  const consumer = await log.consume(topic, new Recorder());
  await eventually(async () => expect(await log.progress(topic)).toEqual([1]));
  await consumer.stop();
  await log.append(topic, 0, entries("b", "c", "d"));
  await deleteBefore(3);
  expect(await log.progress(topic)).toEqual([3]);

  const recorder = new Recorder();
  await log.consume(topic, recorder);
  await eventually(() => expect(recorder.texts()).toEqual(["d"]));
  expect(complaints).toEqual([expect.stringContaining(`offsets 1 to 2 of ${topic} partition 0`)]);
});

test("reports an outage, and afterwards carries on with nothing skipped or repeated", async () => {
  await log.ensure(topic, 1);
  const recorder = new Recorder();
  const consumer = await log.consume(topic, recorder);
  await log.append(topic, 0, entries("a"));
  await eventually(() => expect(recorder.texts()).toEqual(["a"]));

  network.down = true;
  onTestFinished(() => {
    network.down = false;
  });
  for (const socket of network.sockets) socket.destroy(new Error("the network is down"));
  const pending = [log.append(topic, 0, entries("b")), log.append(topic, 0, entries("c"))];
  await expect(log.ends(topic)).rejects.toThrow("the network is down");
  await eventually(() => expect([log.trouble, consumer.trouble]).toEqual([expect.any(String), expect.any(String)]));

  network.down = false;
  expect(await Promise.all(pending)).toEqual([2, 3]);
  await eventually(async () => expect(await log.progress(topic)).toEqual([3]));
  expect(recorder.readers.map(({ texts }) => texts)).toEqual([["a", "b", "c"]]);
  expect([log.trouble, consumer.trouble]).toEqual([undefined, undefined]);
});
