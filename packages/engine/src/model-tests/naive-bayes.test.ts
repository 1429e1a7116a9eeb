import { expect, test } from "vitest";
import { Replica } from "../item/replica.ts";
import { OfflineEngine } from "../offline-engine.ts";
import { Predictor } from "../query/predictor.ts";
import { UserCache } from "../user/user-cache.ts";

const model = "naive-bayes";
const profile = (userId, attributes) => ({ kind: "user" as const, user: { userId, attributes } });
const event = (userId, itemId, type, value?) => ({ userId, itemId, type, value });

/** Each row is a user's attributes, then the type and value of their event with "tent". */
async function engineWith(rows) {
  const engine = await OfflineEngine.open();
  await engine.send(rows.map(([attributes], k) => profile(`u${k}`, attributes)));
  await engine.send(rows.map(([, type, value], k) => event(`u${k}`, "tent", type, value)));
  return engine;
}

async function predictFor(engine, attributes) {
  await engine.send([profile("newcomer", attributes)]);
  return (await engine.predict("newcomer", ["tent"], { model }))[0];
}

const HOMES = [
  [{ home: "hills" }, "like"],
  [{ home: "hills" }, "like"],
  [{ home: "city" }, "like"],
  [{ home: "city" }, "dislike"],
];

test("categories are Laplace-smoothed, for a user with no events", async () => {
  const odds = (4 / 2) * (3 / 5 / (1 / 3));
  expect((await predictFor(await engineWith(HOMES), { home: "hills" })).probability).toBeCloseTo(odds / (1 + odds), 9);
});

test("a changed verdict counts as if it had been the first", async () => {
  const changed = await engineWith(HOMES.with(0, [{ home: "hills" }, "dislike"]));
  await changed.send([event("u0", "tent", "like")]);
  expect(await predictFor(changed, { home: "hills" })).toEqual(
    await predictFor(await engineWith(HOMES), { home: "hills" }),
  );
});

test("numbers follow a Gaussian in each class", async () => {
  const ages = [20, 22, 24, 60, 62, 64];
  const engine = await engineWith(ages.map((age) => [{ age }, age < 40 ? "like" : "dislike"]));
  expect((await predictFor(engine, { age: 25 })).probability).toBeGreaterThan(0.99);
  expect((await predictFor(engine, { age: 42 })).probability).toBeCloseTo(0.5, 9);
  expect((await predictFor(engine, { age: 70 })).probability).toBeLessThan(0.01);
});

test("a rating is the item's mean plus a shrunk regression, also after a changed rating", async () => {
  const engine = await engineWith(Array.from({ length: 20 }, (_, age) => [{ age, same: 0.1 }, "rating", 2 * age || 9]));
  await engine.send([event("u0", "tent", "rating", 0)]);
  expect((await predictFor(engine, { age: 15, same: 3 })).rating).toBeCloseTo(19 + (2 * (15 - 9.5)) / 2, 9);
});

test("a list holds what users with the same traits chose", async () => {
  const engine = await OfflineEngine.open();
  for (const [k, sport] of ["ski", "surf", "surf", "ski", "surf"].entries()) {
    await engine.send([profile(`u${k}`, { sports: [sport] }), event(`u${k}`, `${sport} wax`, "purchase")]);
  }
  await engine.send([profile("newcomer", { sports: ["ski"] })]);
  expect((await engine.recommend("newcomer", { model }))[0]).toMatchObject({ itemId: "ski wax", source: model });
});

test("common traits outlast a flood of rare ones, and survive a restart", async () => {
  const rows = Array.from({ length: 300 }, (_, k) => [{ code: `${k}`, even: k % 2 === 0 }, k % 2 ? "dislike" : "like"]);
  const engine = await engineWith(rows);
  const prediction = await predictFor(engine, { even: true });
  expect(prediction.probability).toBeCloseTo(151 / 152, 9);

  engine.checkpoint();
  const replica = new Replica(2);
  for (const [shard, { read }] of engine.itemStores.entries()) await replica.follow(shard, read);
  const predictor = new Predictor(replica.learner, (userId) => engine.storeOf(userId).read);
  expect(await predictor.predict("newcomer", ["tent"], { model })).toEqual([prediction]);
  const command = { kind: "forget", userId: "u1", sequence: 0, arrival: 0 } as const;
  const users = await new UserCache(engine.storeOf("u1").read, 100).take([command], false);
  expect(users.get("u1")?.traits).toHaveLength(2);
});
