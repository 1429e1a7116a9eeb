import { randomUUID } from "node:crypto";
import kafkajs, { type Admin, type KafkaMessage } from "kafkajs";
import { expect, inject } from "vitest";
import { eventually } from "./eddy.ts";

const client = () => new kafkajs.Kafka({ brokers: [inject("kafka")], logLevel: kafkajs.logLevel.NOTHING });

export async function withAdmin<T>(task: (admin: Admin) => Promise<T>) {
  const admin = client().admin();
  await admin.connect();
  return task(admin).finally(() => admin.disconnect());
}

/** Sends as a shop's producer might: with no keys, compressed, and spread over the partitions. */
export async function produce(topic: string, values: (string | Buffer | null)[], time = Date.now()) {
  const producer = client().producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  await producer.connect();
  try {
    for (let start = 0; start < values.length; start += 2000) {
      const messages = values.slice(start, start + 2000).map((value) => ({ value, timestamp: String(time) }));
      await producer.send({ topic, messages, compression: kafkajs.CompressionTypes.GZIP });
    }
  } finally {
    await producer.disconnect();
  }
}

/** All that the topic holds now. */
export async function readTopic(topic: string) {
  const ends = await withAdmin((admin) => admin.fetchTopicOffsets(topic));
  const messages: (KafkaMessage & { partition: number })[] = [];
  const consumer = client().consumer({ groupId: `test-${randomUUID()}`, maxWaitTimeInMs: 100 });
  await consumer.connect();
  try {
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      autoCommit: false,
      eachMessage: async ({ message, partition }) => void messages.push({ ...message, partition }),
    });
    // More may have been written since the ends were read.
    await eventually(() =>
      expect(messages.length).toBeGreaterThanOrEqual(ends.reduce((sum, { high }) => sum + Number(high), 0)),
    );
    return messages;
  } finally {
    await consumer.disconnect();
  }
}

/** How many messages Eddy's group on the topic has marked as done. */
export async function committed(topic: string) {
  const [{ partitions }] = await withAdmin((admin) => admin.fetchOffsets({ groupId: topic, topics: [topic] }));
  return partitions.reduce((sum, { offset }) => sum + Math.max(0, Number(offset)), 0);
}

/** Resolves once the topic is shared out among this many of Eddy's processes. */
export function sharedBy(topic: string, members: number) {
  return withAdmin((admin) =>
    eventually(async () => {
      const [group] = (await admin.describeGroups([topic])).groups;
      expect([group.state, group.members.length]).toEqual(["Stable", members]);
    }),
  );
}

/** Sends JSON by key, and a tombstone for null. */
export async function produceKeyed(topic: string, pairs: [key: string, json: unknown][]) {
  const producer = client().producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  await producer.connect();
  const messages = pairs.map(([key, json]) => ({ key, value: json === null ? null : JSON.stringify(json) }));
  await producer.send({ topic, messages }).finally(() => producer.disconnect());
}
