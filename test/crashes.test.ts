import { expect, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { committed, produce, withAdmin } from "./support/kafka.ts";
import { type Service, siteFor } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

const counted = async (query: Service) => {
  const { applied, duplicate, rejected } = (await query.get("/v1/status")).events;
  return applied + duplicate + rejected;
};

/**
 * Kills the victim when its `progress` through a burst has begun and `unfinished` holds. It is frozen while the
 * burst is sent and while that is checked, and gets another burst if it was too quick.
 */
async function killMidStream({ eddy }: Service, { burst, progress, unfinished }) {
  for (let attempt = 0; attempt < 10; attempt++) {
    eddy.signal("SIGSTOP");
    const before = await progress();
    await burst();
    eddy.signal("SIGCONT");
    await eventually(async () => expect(await progress()).toBeGreaterThan(before));
    eddy.signal("SIGSTOP");
    if (await unfinished()) return eddy.end("SIGKILL");
  }
  throw new Error("the process was never caught in the middle of the stream");
}

test.concurrent("an updater killed mid-stream is replaced, and nothing is lost or counted twice", async (context) => {
  const site = siteFor(context, "kafka");
  const stream = new Stream();
  const [updater, query] = await Promise.all(["updater", "query", "ingest"].map((role) => site.start(role)));
  const burst = () => produce(`${site.namespace}.events`, stream.messages(20_000));
  const progress = () => counted(query);
  await updater.ready();

  await killMidStream(updater, { burst, progress, unfinished: async () => (await progress()) < stream.sent });
  expect(await counted(query)).toBeGreaterThan(0);
  expect((await query.get("/v1/status")).lag).toBeGreaterThan(0);

  await Promise.all([site.start("updater"), produce(`${site.namespace}.events`, stream.messages(1000))]);
  await stream.expectHeldBy(query);
});

test.concurrent("an ingest killed mid-stream is replaced, and nothing is lost or counted twice", async (context) => {
  const site = siteFor(context, "kafka");
  const stream = new Stream();
  const topic = `${site.namespace}.events`;
  const [ingest, query, updater] = await Promise.all(["ingest", "query", "updater"].map((role) => site.start(role)));
  await Promise.all([ingest.ready(), updater.ready()]);

  const burst = () => produce(topic, stream.messages(20_000));
  await withAdmin((admin) => {
    const progress = async () => {
      const ends = await admin.fetchTopicOffsets(`${site.namespace}.interactions`);
      return ends.reduce((sum, { high }) => sum + Number(high), 0);
    };
    return killMidStream(ingest, { burst, progress, unfinished: async () => (await committed(topic)) < stream.sent });
  });
  expect(await committed(topic)).toBeLessThan(stream.sent);

  await site.start("ingest");
  await stream.expectHeldBy(query);
});

test.concurrent("events that ingest reads a second time are dropped uncounted", async (context) => {
  const site = siteFor(context, "kafka");
  const stream = new Stream();
  const topic = `${site.namespace}.events`;
  const first = await site.start("serve");
  await produce(topic, stream.messages(2000));
  await first.settled();
  expect(await first.eddy.end("SIGTERM")).toBe(0);

  await withAdmin((admin) => admin.resetOffsets({ groupId: topic, topic, earliest: true }));
  expect(await committed(topic)).toBe(0);
  await stream.expectHeldBy(await site.start("serve"));
});

test.concurrent("an events topic that is deleted and made again loses none of its new events", async (context) => {
  const site = siteFor(context, "kafka");
  const stream = new Stream();
  const topic = `${site.namespace}.events`;
  const first = await site.start("serve");
  await produce(topic, stream.messages(2000));
  await first.settled();
  await first.eddy.end("SIGTERM");

  await withAdmin(async (admin) => {
    await admin.deleteGroups([topic]);
    await admin.deleteTopics({ topics: [topic] });
    await eventually(async () => expect(await admin.listTopics()).not.toContain(topic));
  });
  const second = await site.start("serve");
  await produce(topic, stream.messages(500));
  await stream.expectHeldBy(second);
});
