import { LIMITS } from "@eddy/contracts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Replica } from "../item/replica.ts";
import { OfflineEngine } from "../offline-engine.ts";
import { findUser } from "../query/find-user.ts";
import { readUser } from "../query/records.ts";
import { ARRIVAL, event, historyOf, listsOf, mentions, totalOf } from "../test-fixtures.ts";
import { EVERYONE, readRoll } from "./directory.ts";
import { IdleSearch } from "./expiry.ts";

const merge = (from, into) => ({ kind: "merge", from, into }) as const;
const forget = (userId) => ({ kind: "forget", userId }) as const;
const profile = (userId, attributes) => ({ kind: "user", user: { userId, attributes } }) as const;
const find = (engine, userId) => findUser((id) => engine.storeOf(id).read, userId);
const itemsOf = async (engine, userId) => (await historyOf(engine, userId)).map(({ itemId }) => itemId).sort();

/** Each batch arrives a second after the last. */
async function after(...batches) {
  const engine = await OfflineEngine.open(3);
  for (const batch of batches) await later(engine, batch);
  return engine;
}

function later(engine, batch) {
  engine.now += 1000;
  return engine.send(batch);
}

test("a merge moves history and profile, counts nothing again, and lasts", async () => {
  const engine = await after([
    ...[event("anon", "tea"), event("ali", "jam"), event("bo", "tea")],
    ...[profile("anon", { age: 1, shop: "n" }), profile("ali", { age: 30 })],
  ]);
  const lists = listsOf(engine.replica);
  await later(engine, [merge("anon", "ali")]);
  expect(listsOf(engine.replica)).toEqual(lists);
  expect([await totalOf(engine, "applied"), await totalOf(engine, "users")]).toEqual([3, 2]);
  expect(await readUser(await find(engine, "anon"))).toEqual({ userId: "ali", attributes: { age: 30, shop: "n" } });
  expect(await engine.predictor.similarUsers("bo", 5, "user-knn")).toMatchObject([{ userId: "ali" }]);

  await later(engine, [event("anon", "milk"), event("bo", "rye")]);
  for (const userId of ["anon", "ali"]) {
    expect(await itemsOf(engine, userId)).toEqual(["jam", "milk", "tea"]);
    expect(await engine.recommend(userId)).toMatchObject([{ itemId: "rye" }]);
  }
});

test("an event counts once under either id", async () => {
  const order = (userId) => event(userId, "tea", "purchase", { id: "o1" });
  const engine = await after([order("anon"), merge("anon", "ali")], [order("anon"), order("ali")]);
  expect([await totalOf(engine, "applied"), await totalOf(engine, "duplicate")]).toEqual([1, 2]);
});

test("on a shared computer, each visit goes to the user who signed in, even within one batch", async () => {
  const engine = await after([
    ...[event("pc", "tea"), merge("pc", "ali"), event("pc", "jam")],
    ...[merge("pc", "bo"), event("pc", "rye")],
  ]);
  expect([await itemsOf(engine, "ali"), await itemsOf(engine, "bo")]).toEqual([["jam", "tea"], ["rye"]]);
  await later(engine, [forget("ali")]);
  expect(await itemsOf(engine, "pc")).toEqual(["rye"]);
});

test("an old merge that comes again does not give a shared computer back to the user before", async () => {
  const engine = await after([event("ali", "tea"), merge("pc", "ali")], [merge("pc", "bo")], [merge("bo", "cy")]);
  engine.now -= 2000;
  await engine.send([merge("pc", "ali")]);
  expect([(await find(engine, "pc")).userId, await itemsOf(engine, "pc")]).toEqual(["cy", []]);
});

test("a merge into itself, or back into an alias, changes nothing", async () => {
  const engine = await after([event("a", "tea"), merge("a", "b")], [merge("b", "b"), merge("b", "a"), merge("a", "b")]);
  expect((await find(engine, "a")).userId).toBe("b");
  expect(await itemsOf(engine, "b")).toEqual(["tea"]);
});

test("any merges, with chains and rings, lose no event, and deleting every user leaves no id", async () => {
  const ids = ["a", "b", "c", "d", "e", "f"].map((name) => `person-${name}`);
  const id = fc.constantFrom(...ids);
  const batches = fc.array(fc.array(fc.tuple(id, fc.option(id, { freq: 2 })), { maxLength: 14 }), { maxLength: 4 });
  const property = fc.property(batches, async (steps) => {
    const sent = [];
    const visit = (userId) => event(userId, sent[sent.push(`item-${sent.length}`) - 1]);
    const engine = await after(...steps.map((batch) => batch.map(([a, b]) => (b ? merge(a, b) : visit(a)))));
    const found = await Promise.all(ids.map((userId) => find(engine, userId)));
    const users = [...new Set(found.flatMap(({ userId, head }) => (head ? [userId] : [])))];
    expect((await Promise.all(users.map((userId) => itemsOf(engine, userId)))).flat().sort()).toEqual(sent.sort());
    expect([await totalOf(engine, "applied"), await totalOf(engine, "users")]).toEqual([sent.length, users.length]);
    engine.checkpoint();
    await later(engine, users.map(forget));
    engine.checkpoint();
    expect(mentions(engine, "person-")).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a user keeps the latest aliases, up to the limit", async () => {
  const engine = await after(Array.from({ length: LIMITS.aliases + 1 }, (_, k) => [merge(`v${k}`, "ali")]).flat());
  const leads = await Promise.all(Array.from({ length: LIMITS.aliases + 1 }, (_, k) => find(engine, `v${k}`)));
  expect(leads.filter(({ userId }) => userId === "ali")).toHaveLength(LIMITS.aliases);
});

test("a deleted user stays deleted under every id when old history is sent again, and new events start afresh", async () => {
  const old = (userId) => [
    event(userId, "tea", "rating", { value: 4, timestamp: ARRIVAL - 5000 }),
    event(userId, "jam", "view", { id: "undated" }),
    event(userId, "rye", "view", { timestamp: ARRIVAL + 3_600_000 }),
    event(userId, "oat", "view", { timestamp: Date.UTC(2099, 0) }),
  ];
  const engine = await after([...old("secret-1"), merge("secret-1", "secret-2"), event("bo", "tea")]);
  engine.checkpoint();
  expect(mentions(engine, "secret").length).toBeGreaterThan(3);
  await later(engine, [forget("secret-1")]);
  await later(engine, [...old("secret-1"), ...old("secret-2")]);
  engine.now -= 5000;
  await engine.send([event("secret-2", "late"), profile("secret-2", {}), merge("secret-3", "secret-2")]);
  engine.checkpoint();
  expect(mentions(engine, "secret")).toEqual([]);
  expect([await totalOf(engine, "skipped"), await totalOf(engine, "users")]).toEqual([9, 1]);

  const replica = new Replica(3);
  for (const [shard, { read }] of engine.itemStores.entries()) await replica.follow(shard, read);
  const tea = replica.learner.basketOf(["tea"]).items[0];
  const { tables } = replica.learner.space;
  expect([tables.get("item-users").users(tea), tables.get("rating-samples").sample(tea).users]).toEqual([["bo"], []]);

  engine.now += 10_000;
  await engine.send([event("secret-2", "new")]);
  expect([await itemsOf(engine, "secret-1"), await itemsOf(engine, "secret-2")]).toEqual([[], ["new"]]);
});

test("the seen items of a deleted user do not pass to a later one of the same id", async () => {
  const views = (name) => Array.from({ length: 300 }, (_, k) => event("ali", `${name}-${k}`));
  const engine = await after(views("old"));
  expect(await engine.recommend("ali")).toEqual([]);
  await later(engine, [forget("ali")]);
  await later(engine, views("new"));
  const list = await engine.recommend("ali", { n: 1000, model: "popular" });
  expect([list.length, list.every(({ itemId }) => itemId.startsWith("old"))]).toEqual([300, true]);
});

test("idle users with the prefix expire, unless a write overtakes the notice, and their places are used again", async () => {
  const engine = await OfflineEngine.open(1);
  await later(
    engine,
    ["anon-idle", "ali", "anon-back", "anon-busy"].map((userId) => event(userId, "tea")),
  );
  await later(engine, [event("anon-busy", "jam")]);
  const { read } = engine.userStores[0];
  const { notices, more } = await new IdleSearch(read, "anon-").step(engine.now / 1000);
  expect([notices.length, more]).toEqual([2, false]);
  await later(engine, [event("anon-back", "jam"), ...notices, event("cy", "tea")]);
  const listed = await readRoll(read, EVERYONE, [0]);
  expect(listed.map(({ userId }) => userId)).toEqual(["cy", "ali", "anon-back", "anon-busy"]);
  expect(await itemsOf(engine, "anon-idle")).toEqual([]);
});
