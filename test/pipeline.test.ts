import { afterAll, beforeAll, expect, test } from "vitest";
import { produce, readTopic, sharedBy } from "./support/kafka.ts";
import { type Service, Site } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

const site = new Site("kafka");
const stream = new Stream();
const EVENTS = `${site.namespace}.events`;
let ingest: Service;
let query: Service;
let updaters: Service[];

beforeAll(async () => {
  // All at once, so that they race to create the topics.
  const services = await Promise.all(["ingest", "query", "updater", "updater"].map((role) => site.start(role)));
  [ingest, query, ...updaters] = services;
  await Promise.all(["interactions", "deltas"].map((topic) => sharedBy(`${site.namespace}.${topic}`, 2)));
  await Promise.all(services.map((service) => service.ready()));
});
afterAll(() => site.close());

test("each message from Kafka is counted once, as applied, duplicate or rejected", async () => {
  await produce(EVENTS, stream.messages(6000));
  await stream.expectHeldBy(query);
  expect(Math.min(stream.counts.duplicate, stream.counts.rejected)).toBeGreaterThan(10);
  for (const { eddy } of updaters) for (const stage of ["user", "item"]) expect(eddy.stderr).toContain(`owns ${stage}`);
});

test("similar items come from the same aisle", async () => {
  const similar = await query.itemIds("/v1/similar-items", { itemId: "aisle-2/3", model: "item-knn" });
  expect(similar.map((itemId) => itemId.split("/")[0])).toEqual(Array(10).fill("aisle-2"));
});

test("a dead letter holds the bytes, their origin and the reason", async () => {
  const bad: [Buffer | null, RegExp][] = [
    [Buffer.from([0x22, 0xff, 0xfe, 0x22]), /not JSON in UTF-8/],
    [null, /no value/],
    [Buffer.from("[]"), /must be a JSON object/],
    [Buffer.from('{"userId":"a","itemId":"b","type":"teleport"}'), /^type: must be one of view/],
  ];
  await produce(
    EVENTS,
    bad.map(([value]) => value),
  );
  stream.counts.rejected += bad.length;
  expect((await query.settled()).events).toEqual(stream.counts);

  const [sources, letters] = await Promise.all([readTopic(EVENTS), readTopic(`${site.namespace}.dead-letters`)]);
  expect(letters).toHaveLength(stream.counts.rejected);
  for (const { value, headers = {} } of letters) {
    const origin = `${headers["eddy-topic"]} ${headers["eddy-partition"]} ${headers["eddy-offset"]}`;
    expect(sources.find(({ partition, offset }) => origin === `${EVENTS} ${partition} ${offset}`)?.value).toEqual(
      value,
    );
  }
  for (const [bytes, reason] of bad) {
    const letter = letters.find(({ value }) => value?.toString("hex") === bytes?.toString("hex"));
    expect(String(letter?.headers?.["eddy-reason"])).toMatch(reason);
  }
});

test("what ingest has waited for shows at once on the query process", async () => {
  for (let round = 0; round < 10; round++) {
    await ingest.write("PUT", "/v1/items", { itemId: "aisle-0/0", title: `Round ${round}` });
    expect(await query.get("/v1/items", { itemId: "aisle-0/0" })).toMatchObject({ title: `Round ${round}` });
  }
  await ingest.write("POST", "/v1/events", stream.events(500));
  expect(await query.get("/v1/status")).toMatchObject({ events: stream.counts, lag: 0 });
});

test("a second query process gives the same lists as the first", async () => {
  const second = await site.start("query");
  for (const userId of ["user-1", "user-2", "stranger"]) {
    const request = { userId, n: 30, explore: 0 };
    const lists = await Promise.all([query, second].map((api) => api.get("/v1/recommendations", request)));
    expect(lists[1].items).toHaveLength(30);
    expect(lists[1].items).toEqual(lists[0].items);
  }
});

test("when Redis loses its last writes, idle updaters notice and replay the difference", async () => {
  await query.settled();
  const saved = await site.withRedis((redis, keys) =>
    Promise.all(keys.map(async (key) => [key, await redis.dumpBuffer(key)] as const)),
  );
  await produce(EVENTS, stream.messages(2000));
  expect((await query.settled()).events).toEqual(stream.counts);
  await site.withRedis((redis, keys) =>
    saved.reduce((steps, [key, dump]) => steps.restore(key, 0, dump), redis.multi().del(keys)).exec(),
  );
  await stream.expectHeldBy(query);
  expect(updaters[0].eddy.stderr).toContain("lost its last writes");
});

test("an updater that is told to stop hands its shards over", async () => {
  await produce(EVENTS, stream.messages(3000));
  expect(await updaters[0].eddy.end("SIGTERM")).toBe(0);
  await produce(EVENTS, stream.messages(1000));
  await stream.expectHeldBy(query);
});
