import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { committed, produce, withAdmin } from "./support/kafka.ts";
import { type Service, type Site, siteFor } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

/** Resolves once both /readyz and the log name the cause. */
const names = (service: Service, cause: RegExp, status = 503) =>
  eventually(async () => {
    const answer = await service.call("GET", "/readyz");
    expect([answer.status, answer.body.detail ?? answer.body.notice]).toEqual([status, expect.stringMatching(cause)]);
    expect(service.eddy.stderr).toMatch(cause);
  });

/** As retention would. */
const deleteRecords = (topic: string) =>
  withAdmin(async (admin) => {
    const ends = await admin.fetchTopicOffsets(topic);
    await admin.deleteTopicRecords({
      topic,
      partitions: ends.map(({ partition, high }) => ({ partition, offset: high })),
    });
  });

const deleteTopic = (topic: string) =>
  withAdmin(async (admin) => {
    await admin.deleteTopics({ topics: [topic] });
    await eventually(async () => expect(await admin.listTopics()).not.toContain(topic));
  });

const createTopic = (topic: string) =>
  withAdmin((admin) =>
    eventually(async () => {
      await admin.createTopics({ topics: [{ topic, numPartitions: 2 }], waitForLeaders: false });
      await admin.fetchTopicOffsets(topic);
    }),
  );

const wipe = (site: Site) => site.withRedis((redis, keys) => redis.del(keys));

async function acceptLoss(site: Site) {
  const { code, stdout, stderr } = await site.run(["accept-loss", ...site.flags]);
  expect(code, stderr).toBe(0);
  return stdout;
}

/** Events of users and items that nothing else has. */
const strangers = (count: number, name: string) =>
  Array.from({ length: count }, (_, k) => ({ userId: `${name}-${k}`, itemId: `${name}-${k % 5}`, type: "purchase" }));

/** New events reach both stages, once. */
async function expectToLearn(api: Service) {
  await api.ready();
  const before = await api.settled();
  await api.write("POST", "/v1/events", strangers(50, "later"));
  expect((await api.settled()).events.applied).toBe(before.events.applied + 50);
  const { items } = await api.get("/v1/recommendations", { model: "popular", n: 1000, explore: 0 });
  expect(items.filter(({ itemId }) => itemId.startsWith("later")).map(({ score }) => score)).toEqual(Array(5).fill(10));
}

/** A server that has applied some events, and told Kafka so. */
async function runningSite(context) {
  const site = siteFor(context, "kafka");
  const stream = new Stream();
  const api = await site.start("serve", "--shards", "2");
  const topic = (name: string) => `${site.namespace}.${name}`;
  await produce(topic("events"), stream.messages(300));
  await api.settled();
  await eventually(async () => {
    const ends = await withAdmin((admin) => admin.fetchTopicOffsets(topic("interactions")));
    expect(await committed(topic("interactions"))).toBe(ends.reduce((sum, { high }) => sum + Number(high), 0));
  });
  return { site, stream, api, topic };
}

test.concurrent("deleted events are named, and ingest goes on", async (context) => {
  const { site, stream, api, topic } = await runningSite(context);
  await api.eddy.end("SIGTERM");
  await produce(topic("events"), ["a", "b", "c", "d"]);
  await deleteRecords(topic("events"));
  const next = await site.start("serve");
  await names(next, /offsets \d+ to \d+ of \S+events partition \d were deleted/, 200);
  await produce(topic("events"), stream.messages(100));
  await stream.expectHeldBy(next);
});

test.concurrent("an events topic that is made again is read from its start, whatever its times", async (context) => {
  const { stream, api, topic } = await runningSite(context);
  api.eddy.signal("SIGSTOP");
  // Too short for the group to notice, so the next fetch simply succeeds.
  await Promise.all([setTimeout(300), deleteTopic(topic("events"))]);
  await createTopic(topic("events"));
  await produce(topic("events"), stream.messages(600), Date.now() - 3_600_000);
  api.eddy.signal("SIGCONT");
  await eventually(async () => expect((await api.settled()).events).toEqual(stream.counts));
  await stream.expectHeldBy(api);
  expect(api.eddy.stderr).toContain("deleted and made again");
});

test.concurrent("deleted interactions stop their shards until the loss is accepted", async (context) => {
  const { site, stream, api, topic } = await runningSite(context);
  await api.eddy.end("SIGTERM");
  const ingest = await site.start("ingest");
  expect((await ingest.call("POST", "/v1/events", {}, strangers(50, "lost"))).status).toBe(202);
  await deleteRecords(topic("interactions"));
  const next = await site.start("serve");
  await names(next, /offsets \d+ to \d+ of \S+interactions partition \d were deleted/);
  await eventually(() => expect(next.eddy.stderr.match(/were deleted/g)).toHaveLength(2));

  expect(await acceptLoss(site)).toContain("2 shards were moved");
  await stream.expectHeldBy(next);
  await expectToLearn(next);
});

test.concurrent("a wiped Redis is named, and is filled again from Kafka", async (context) => {
  const { site, stream, api } = await runningSite(context);
  await wipe(site);
  await eventually(() => expect(api.eddy.stderr).toMatch(/Redis was wiped.*Replaying/));
  await stream.expectHeldBy(api);
  await api.ready();
});

test.concurrent("query names a wiped Redis with no updater's help, and degrades its lists until it is full", async (context) => {
  const { site, stream, api, topic } = await runningSite(context);
  const running = await site.start("query");
  await api.eddy.end("SIGTERM");
  await running.ready();
  const degraded = async (query: Service) => (await query.get("/v1/recommendations")).degraded;
  expect(await degraded(running)).toBeUndefined();
  await wipe(site);
  const started = await site.start("query", "--shards", "2");
  for (const query of [running, started]) {
    await names(query, /Redis was wiped/, 200);
    expect(await degraded(query)).toBe(true);
  }
  expect((await running.call("POST", "/v1/recommendations/batch", {}, { userIds: ["a"] })).status).toBe(503);
  expect(await running.get("/metrics")).toContain("eddy_degraded_lists_total 1");

  await site.start("updater");
  await eventually(async () => expect(await degraded(running)).toBeUndefined());
  await stream.expectHeldBy(running);
  // A replay makes the group forget how far it had come, so the note must say.
  const note = await site.withRedis((redis, keys) =>
    redis.get(keys.find((key) => key.endsWith(`${topic("deltas")}:0`))),
  );
  expect(JSON.parse(note).refill).toBeGreaterThan(0);
});

test.concurrent("a wiped Redis that Kafka cannot fill stops the shards until the loss is accepted", async (context) => {
  const { site, api, topic } = await runningSite(context);
  await Promise.all(["interactions", "deltas"].map((name) => deleteRecords(topic(name))));
  await wipe(site);
  await names(api, /Redis was wiped.*Kafka has deleted/);
  await eventually(() => expect(api.eddy.stderr.match(/accept-loss/g)).toHaveLength(4));
  expect(await api.get("/metrics")).toContain('eddy_stopped_shards{stage="users"} 2');

  expect(await acceptLoss(site)).toContain("4 shards were moved");
  await expectToLearn(api);
  await eventually(async () => expect(await api.get("/readyz")).toEqual({ status: "ok" }));
});

test.concurrent.for(["interactions", "deltas"])(
  "added partitions of %s are named, and can be undone",
  async (name, context) => {
    const { site, stream, api, topic } = await runningSite(context);
    await withAdmin((admin) => admin.createPartitions({ topicPartitions: [{ topic: topic(name), count: 3 }] }));
    await names(api, /partition count of \S+ has changed: it must be 2/);
    await api.write("POST", "/v1/events", stream.events(100));
    await stream.expectHeldBy(api);
    await api.eddy.end("SIGTERM");
    const refused = await site.run(["serve", ...site.flags, "--port", "0"]);
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("partitions")]);

    await deleteTopic(topic(name));
    const next = await site.start("serve");
    // The new topic grows past the old offsets, and must still not be read from there.
    for (let k = 0; k < 10; k++) await next.call("POST", "/v1/events", {}, stream.events(20));
    await names(next, /was deleted and made again/);
    await eventually(() => expect(next.eddy.stderr.match(/accept-loss/g)).toHaveLength(2));
    await acceptLoss(site);
    await stream.expectHeldBy(next);
    await expectToLearn(next);
  },
);
