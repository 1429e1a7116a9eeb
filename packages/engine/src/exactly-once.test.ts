import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Replica } from "./item/replica.ts";
import { MemoryShard } from "./offline-engine.ts";
import { findUser } from "./query/find-user.ts";
import { readHistory } from "./query/history.ts";
import {
  ARRIVAL,
  change,
  event,
  feed,
  generateEvents,
  listsOf,
  NO_LESSONS,
  Owner,
  openUsers,
  pack,
} from "./test-fixtures.ts";
import { PASSING_SOURCE } from "./user/origins.ts";
import { readUserProgress, relaysUnderWay } from "./user/user-shard.ts";
import { FLUSH_MESSAGE } from "./wire/deltas.ts";

const RECORDS = generateEvents(400, 3, 40).flatMap((record, k) => {
  if (k % 50 === 0) return [record, { kind: "rejected" }, change(k % 100 ? "delete" : "put", { itemId: "item-7" })];
  return [record];
});
/** The interactions topic, with one record in each message. */
const LOG = RECORDS.flatMap((record, k) => pack([record], k));

/** Each step is a batch size, and what happens after that batch. */
const schedule = (...outcomes) =>
  fc.array(fc.tuple(fc.integer({ min: 1, max: 90 }), fc.constantFrom(...outcomes)), { maxLength: 25, size: "max" });

async function undisturbed() {
  const store = new MemoryShard();
  const users = await openUsers(store);
  const deltas = [];
  for (const message of LOG) deltas.push(...(await feed(users, store, [message])));
  const owner = await Owner.open(new MemoryShard());
  owner.read(deltas);
  return { store, deltas, lists: listsOf(owner.replica), received: owner.items.position.received };
}

const expected = await undisturbed();

function copyOf(store) {
  const copy = new MemoryShard();
  for (const [field, value] of store.fields) copy.fields.set(field, value);
  return copy;
}

test("a user shard commits its offset with its state, so any crash or lost commit replays to the same bytes", async () => {
  const property = fc.property(schedule("commit", "reopen", "crash", "rewind"), async (steps) => {
    let store = new MemoryShard();
    let earlier = copyOf(store);
    let users = await openUsers(store);
    const emitted = [];
    for (const [size, outcome] of [...steps, [LOG.length, "commit"]]) {
      const batch = LOG.slice(users.offset, users.offset + size);
      const { deltas, writes } = await users.process(batch, users.offset + batch.length, NO_LESSONS);
      emitted.push(...deltas[0]);
      if (outcome === "reopen") earlier = copyOf(store);
      if (outcome !== "crash") store.commit(writes);
      if (outcome === "rewind") store = copyOf(earlier);
      if (outcome !== "commit") users = await openUsers(store);
    }
    expect(store.fields).toEqual(expected.store.fields);

    // What was emitted holds repeats, cut differently from the first time.
    const owner = await Owner.open(new MemoryShard());
    owner.read(emitted);
    expect(owner.items.position.received).toEqual(expected.received);
    expect(listsOf(owner.replica)).toEqual(expected.lists);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("merges and deletions replay to the same bytes, though relayed commands reach the log twice", async () => {
  const records = generateEvents(300, 6, 40).flatMap((record, k) => {
    if (k % 70 === 69) return [record, { kind: "forget", userId: `user-${k % 6}` }];
    return k % 20 ? [record] : [record, { kind: "merge", from: record.userId, into: `user-${k % 7}` }];
  });
  const property = fc.property(schedule("commit", "reopen", "crash", "rewind"), async (steps) => {
    const log = records.flatMap((record, k) => pack([record], k, "events/0", ARRIVAL + k));
    let store = new MemoryShard();
    let earlier = copyOf(store);
    let users = await openUsers(store);
    const owner = await Owner.open(new MemoryShard());
    for (let step = 0; users.offset < log.length; step++) {
      const [size, outcome] = steps[step] ?? [log.length, "commit"];
      const batch = log.slice(users.offset, users.offset + size);
      const { deltas, relays, writes } = await users.process(batch, users.offset + batch.length, NO_LESSONS);
      owner.read(deltas[0]);
      log.push(...relays[0]);
      if (outcome === "reopen") earlier = copyOf(store);
      if (outcome !== "crash") store.commit(writes);
      if (outcome === "rewind") store = copyOf(earlier);
      if (outcome !== "commit") users = await openUsers(store);
    }
    const progress = await readUserProgress(store.read);
    const { applied, duplicate, skipped } = progress.counts;
    expect([applied + duplicate + skipped, relaysUnderWay([progress])]).toEqual([300, 0]);

    const calm = new MemoryShard();
    const calmOwner = await Owner.open(new MemoryShard());
    calmOwner.read(await feed(await openUsers(calm), calm, log));
    expect(store.fields).toEqual(calm.fields);
    expect(listsOf(owner.replica, ["popular"])).toEqual(listsOf(calmOwner.replica, ["popular"]));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test("an item shard that changes owner at any point ends with the same counts", async () => {
  const property = fc.property(schedule("publish", "checkpoint", "crash", "lose the lease"), async (steps) => {
    const store = new MemoryShard();
    let owner = await Owner.open(store);
    for (const [size, outcome] of [...steps, [LOG.length, "checkpoint"]]) {
      const { offset } = owner.items.position;
      owner.read(expected.deltas.slice(offset, offset + size));
      if (outcome === "checkpoint") owner.checkpoint();
      else owner.publish(2000);
      if (outcome === "crash") owner = await Owner.open(store);
      if (outcome === "lose the lease") {
        owner.ownership.release();
        owner = await Owner.open(store, owner.replica);
      }
    }
    expect(listsOf(owner.replica, ["popular"])).toEqual(expected.lists.slice(0, 1));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("records that a source sends again, cut in any way, are dropped uncounted", async () => {
  const sends = fc.array(fc.tuple(fc.nat(60), fc.integer({ min: 1, max: 90 })), { maxLength: 25, size: "max" });
  const withoutProgress = ({ fields }) => [...fields].filter(([field]) => !field.startsWith("progress")).sort();
  const property = fc.property(sends, async (steps) => {
    const store = new MemoryShard();
    let next = 0;
    for (const [back, size] of [...steps, [0, RECORDS.length]]) {
      const from = Math.max(0, next - back);
      await feed(await openUsers(store), store, pack(RECORDS.slice(from, from + size), from));
      next = from + size;
    }
    const { counts, sent } = await readUserProgress(expected.store.read);
    expect(await readUserProgress(store.read)).toMatchObject({ counts, sent });
    expect(new Map(withoutProgress(store))).toEqual(new Map(withoutProgress(expected.store)));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a topic that is made again starts at offset 0, and its records still count once", async () => {
  const store = new MemoryShard();
  const views = (count, arrival) => pack(Array(count).fill(event("ali", "tea")), 0, "events/0", arrival);
  for (const messages of [views(10, ARRIVAL), views(3, ARRIVAL + 1), views(5, ARRIVAL + 1)]) {
    await feed(await openUsers(store), store, messages);
  }
  expect((await readUserProgress(store.read)).counts).toMatchObject({ applied: 15, duplicate: 0 });
});

test("every record is counted as applied, duplicate or rejected", async () => {
  const { counts } = await readUserProgress(expected.store.read);
  expect(counts).toMatchObject({ applied: 400 - counts.duplicate, rejected: 8, users: 3 });
  expect(counts.duplicate).toBeGreaterThan(10);
});

test("an event with no time takes that of its source record", async () => {
  const store = new MemoryShard();
  await feed(await openUsers(store), store, pack([event("ali", "tea")]));
  expect((await readHistory(await findUser(() => store.read, "ali"), 1)).interactions).toMatchObject([
    { time: ARRIVAL },
  ]);
});

test("many runs of HTTP servers neither grow the state nor make a Kafka partition forgotten", async () => {
  const store = new MemoryShard();
  const users = await openUsers(store);
  const fromKafka = pack([event("ali", "tea")]);
  const overHttp = Array.from({ length: 1000 }, (_, run) => pack([event("ali", "tea")], 0, PASSING_SOURCE + run));
  await feed(users, store, [...fromKafka, ...overHttp.flat(), ...fromKafka, ...overHttp[999]]);
  const { counts, origins } = await readUserProgress(store.read);
  expect(counts).toMatchObject({ applied: 1001, duplicate: 0 });
  expect(origins.length).toBeLessThan(300);
});

test("a gap in the deltas stops the item shard, and says what is missing", async () => {
  const owner = await Owner.open(new MemoryShard());
  expect(() => owner.read([expected.deltas[0], expected.deltas[3]])).toThrow("deltas 2 to 3 from user shard 0");
  expect(owner.items.position.offset).toBe(0);
});

test("published rows reach replicas, but only a checkpoint counts as visible and survives its owner", async () => {
  const store = new MemoryShard();
  const follower = new Replica(1);
  const owner = await Owner.open(store);
  owner.read(expected.deltas);
  owner.publish(1e6);
  await follower.follow(0, store.read);
  expect([follower.learner.space.catalogue.count, follower.visible(0)]).toEqual([39, 0]);

  const next = await Owner.open(store);
  expect([next.replica.learner.space.catalogue.count, next.items.position.offset]).toEqual([0, 0]);
  next.read(expected.deltas);
  next.checkpoint();
  await follower.follow(0, store.read);
  expect(follower.visible(0)).toBe(expected.deltas.length);
});

test("an item shard says when a writer waits for it", async () => {
  const owner = await Owner.open(new MemoryShard());
  expect(owner.read(expected.deltas.slice(0, 2))).toBe(false);
  expect(owner.read([FLUSH_MESSAGE, expected.deltas[2]])).toBe(true);
});
