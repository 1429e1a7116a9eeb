import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MemoryShard } from "../offline-engine.ts";
import { findItem } from "../query/records.ts";
import { change, event, feed, generateEvents, listsOf, Owner, openUsers, pack } from "../test-fixtures.ts";
import { CHUNKS, readJournalProgress } from "./journal.ts";
import { Replica } from "./replica.ts";

/** The deltas of each batch of records. */
async function deltasOf(batches) {
  const store = new MemoryShard();
  const users = await openUsers(store);
  const deltas = [];
  for (const [k, batch] of batches.entries()) deltas.push(await feed(users, store, pack(batch, 1000 * k)));
  return deltas;
}

const bulky = (count, title) =>
  Array.from({ length: count }, (_, k) => change("put", { itemId: `item-${k}`, title, text: "x".repeat(60_000) }));
const titleOf = ({ learner }, itemId) => findItem(learner, itemId)?.title;

async function followed(store, replica = new Replica(1)) {
  await replica.follow(0, store.read);
  return replica;
}

function anticipate(owner, store, budget) {
  for (const writes of owner.ownership.publisher.anticipate(budget)) store.commit(writes);
}

const EVENTS = generateEvents(1200, 20, 150);
const LOG = (await deltasOf(Array.from({ length: 60 }, (_, k) => EVENTS.slice(20 * k, 20 * k + 20)))).flat();

test("a follower equals the owner at each checkpoint, through partial publishing and changes of owner", async () => {
  const step = fc.tuple(
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom("publish", "anticipate", "checkpoint", "crash"),
    fc.boolean(),
  );
  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 15 }), async (steps) => {
    const store = new MemoryShard();
    const follower = new Replica(1);
    let owner = await Owner.open(store);
    for (const [size, outcome, looks] of [...steps, [1, "checkpoint", true]]) {
      const { offset } = owner.items.position;
      owner.read(LOG.slice(offset, offset + size));
      if (outcome === "checkpoint") owner.checkpoint();
      else if (outcome === "anticipate") anticipate(owner, store, 3000);
      else owner.publish(3000);
      if (outcome === "crash") owner = await Owner.open(store);
      if (looks) await followed(store, follower);
      if (looks && ["checkpoint", "crash"].includes(outcome)) expect(listsOf(follower)).toEqual(listsOf(owner.replica));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test("publishing keeps to its budget on average, but never holds back a change to the catalogue", async () => {
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  const { publisher } = owner.ownership;
  owner.read(LOG.slice(0, 30));
  owner.checkpoint();
  const [events, deletion] = await deltasOf([EVENTS.slice(0, 1000), [change("delete", { itemId: "item-5" })]]);
  owner.read([...events, ...deletion]);
  const before = publisher.written;
  owner.publish(5000);
  expect(findItem((await followed(store)).learner, "item-5")).toBeUndefined();
  for (let turn = 1; turn < 6; turn++) owner.publish(5000);
  const published = publisher.written - before;
  expect(published).toBeGreaterThan(6 * 4000);
  expect(published).toBeLessThan(6 * 6500);
  owner.checkpoint();
  expect(publisher.written - before).toBeGreaterThan(3 * published);
});

test("a small budget goes to a new pair of items, ahead of rows that have waited longer", async () => {
  const pair = [event("ali", "old"), event("ali", "new")];
  const [first, backlog, latest] = await deltasOf([EVENTS.slice(0, 600), EVENTS.slice(600), pair]);
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  owner.read(first);
  owner.checkpoint();
  owner.read([...backlog, ...latest]);
  owner.publish(10_000);
  expect(owner.ownership.publisher.unpublished).toBeGreaterThan(50_000);
  const { learner } = await followed(store);
  const [best] = learner.models
    .get("item-knn")
    .resemble(learner.basketOf(["old"]))
    .candidates(1, () => true);
  expect(learner.space.catalogue.listing(best)?.id).toBe("new");
});

test("rows that a burst has left waiting are published once the budget allows, with no checkpoint", async () => {
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  const { publisher } = owner.ownership;
  owner.read(LOG.slice(0, 5));
  owner.checkpoint();
  owner.read(LOG.slice(5));
  owner.publish(100);
  const waiting = publisher.unpublished;
  for (let turn = 0; turn < 200; turn++) owner.publish(5000);
  expect(publisher.unpublished).toBeLessThan(waiting / 20);
});

test("a follower takes no row from a chunk that numbers items otherwise than its legend does", async () => {
  const put = (itemId, title) => [change("put", { itemId, title })];
  const storeOf = async (batches) => {
    const store = new MemoryShard();
    const owner = await Owner.open(store);
    for (const deltas of await deltasOf(batches)) {
      owner.read(deltas);
      owner.checkpoint();
    }
    return store;
  };
  const lost = await storeOf([put("tea", "Tea"), put("jam", "Jam")]);
  const rewound = await storeOf([put("tea", "Tea"), put("ham", "Ham")]);
  const follower = new Replica(1);
  // The store goes back, and a new owner writes, just before the first read of chunks.
  let store = lost;
  await follower.follow(0, (table, fields) => {
    if (table === CHUNKS) store = rewound;
    return store.read(table, fields);
  });
  const listings = ["tea", "ham", "jam"].map((itemId) => titleOf(follower, itemId));
  expect(listings).toEqual(["Tea", "Ham", undefined]);
});

test("anticipating a checkpoint leaves it nothing to write, and moves no offset", async () => {
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  const { publisher } = owner.ownership;
  owner.read(LOG.slice(0, 30));
  owner.checkpoint();
  owner.read(LOG.slice(30));
  const left = publisher.unpublished;
  anticipate(owner, store, 5000);
  expect(publisher.unpublished).toBeGreaterThan(0);
  expect(publisher.unpublished).toBeLessThan(left);
  anticipate(owner, store, 1e9);
  expect((await readJournalProgress(store.read)).checkpoint.offset).toBe(30);
  const before = publisher.written;
  owner.checkpoint();
  expect(publisher.written).toBe(before);
});

test("a crash between the steps of a large checkpoint leaves the one before it", async () => {
  const [old, next] = await deltasOf([bulky(50, "old"), bulky(60, "new")]);
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  owner.read(old);
  owner.checkpoint();
  owner.read(next);
  store.commit(owner.checkpointSteps().next().value);
  const follower = await followed(store);
  expect(titleOf(follower, "item-0")).toBe("new");

  const heir = await Owner.open(store);
  expect(heir.items.position.offset).toBe(old.length);
  for (const replica of [heir.replica, await followed(store, follower)]) {
    expect([titleOf(replica, "item-0"), replica.learner.space.catalogue.count]).toEqual(["old", 50]);
  }
});

test("the journal stays bounded, and trimming loses no row for any follower", async () => {
  const rounds = Array.from({ length: 60 }, (_, round) => bulky(10, `round ${round}`));
  const store = new MemoryShard();
  const [keen, slow] = [new Replica(1), new Replica(1)];
  let owner = await Owner.open(store);
  for (const [round, deltas] of (await deltasOf([EVENTS.slice(0, 500), ...rounds])).entries()) {
    owner.read(deltas);
    if (round % 3 > 0) anticipate(owner, store, 200_000);
    owner.checkpoint();
    if (round === 20) owner = await Owner.open(store);
    if (round === 21) await followed(store, slow);
    await followed(store, keen);
    expect([...store.fields.values()].reduce((sum, { length }) => sum + length, 0)).toBeLessThan(8e6);
  }
  const expected = listsOf(owner.replica);
  for (const replica of [keen, await followed(store, slow), await followed(store)]) {
    expect(listsOf(replica)).toEqual(expected);
  }
});

test("a follower whose chunks are trimmed while it reads starts again", async () => {
  const rounds = Array.from({ length: 20 }, (_, round) => bulky(10, `round ${round}`));
  const [first, ...rest] = await deltasOf([EVENTS.slice(0, 500), ...rounds]);
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  owner.read(first);
  owner.checkpoint();
  const follower = new Replica(1);
  await follower.follow(0, (table, fields) => {
    for (const deltas of table === CHUNKS ? rest.splice(0) : []) {
      owner.read(deltas);
      owner.checkpoint();
    }
    return store.read(table, fields);
  });
  expect((await readJournalProgress(store.read)).first).toBeGreaterThan(1);
  expect(listsOf(follower)).toEqual(listsOf(owner.replica));
});

test("a follower goes back with a store that loses its last writes", async () => {
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  owner.read(LOG.slice(0, 2));
  owner.checkpoint();
  const [fields, lists] = [[...store.fields], listsOf(owner.replica)];
  owner.read(LOG.slice(2));
  owner.checkpoint();
  const follower = await followed(store);
  store.fields.clear();
  for (const [field, value] of fields) store.fields.set(field, value);
  expect(listsOf(await followed(store, follower))).toEqual(lists);
  expect(follower.visible(0)).toBe(2);
});

test("a missing chunk is an error for owner and follower alike", async () => {
  const store = new MemoryShard();
  const owner = await Owner.open(store);
  owner.read(LOG);
  owner.checkpoint();
  store.commit([{ table: CHUNKS, field: "1", value: undefined }]);
  await expect(followed(store)).rejects.toThrow("a chunk of item shard 0 is missing");
  await expect(Owner.open(store)).rejects.toThrow("a chunk of item shard 0 is missing");
});

test.each(["before", "after"])(
  "following that starts %s this process takes the shard waits for its rows",
  async (when) => {
    const store = new MemoryShard();
    const owner = await Owner.open(store);
    owner.read(LOG);
    owner.checkpoint();
    const replica = new Replica(1);
    const slowly = (table, fields) => new Promise(setImmediate).then(() => store.read(table, fields));
    const early = when === "before" ? replica.follow(0, store.read) : undefined;
    const owning = replica.own(0, slowly, "next");
    await (early ?? replica.follow(0, store.read));
    expect([replica.loaded, replica.learner.space.catalogue.count]).toEqual([true, 150]);
    await owning;
  },
);
