import { MODEL_NAMES } from "@eddy/models";
import { expect, test, vi } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { Predictor } from "../query/predictor.ts";
import { readJournalProgress } from "./journal.ts";
import { Rehearsal } from "./rehearsal.ts";
import { Replica } from "./replica.ts";

const RATINGS = Array.from({ length: 400 }, (_, k) => {
  const [user, item] = [Math.floor(k / 10), (7 * k) % 23];
  return { userId: `u${user}`, itemId: `i${item}`, type: "rating", value: 1 + ((user * item) % 5) };
});
const ITEM_IDS = ["i0", "i1", "i2"];

async function rated() {
  const engine = await OfflineEngine.open();
  await engine.send(RATINGS);
  return { engine, rehearse: vi.spyOn(engine.replica.learner.models.get("factors") as never, "rehearse") };
}

test("each rating pays for twenty passes, and other events pay for none", async () => {
  const { engine, rehearse } = await rated();
  await engine.settle();
  expect(rehearse.mock.calls.length / 40).toBeCloseTo(20, -0.5);
  expect(new Set(rehearse.mock.calls.map(([ratings]) => ratings)).size).toBe(40);

  rehearse.mockClear();
  await engine.send([{ userId: "u0", itemId: "i1", type: "view" }]);
  await engine.settle();
  expect(rehearse).not.toHaveBeenCalled();
});

test("rehearsal changes predictions and no list", async () => {
  const { engine } = await rated();
  const lists = () => Promise.all(MODEL_NAMES.map((model) => engine.recommend("u1", { model })));
  const predictions = () => engine.predict("u1", ITEM_IDS, { model: "factors" });
  const before = { lists: await lists(), predictions: await predictions() };
  await engine.settle();
  engine.checkpoint();
  expect(await lists()).toEqual(before.lists);
  expect(await predictions()).not.toEqual(before.predictions);
});

test("rehearsal ends though every rating has been replaced by a like", async () => {
  const { engine } = await rated();
  await engine.send(RATINGS.map(({ userId, itemId }) => ({ userId, itemId, type: "like" })));
  await engine.settle();
  expect(await engine.predict("u1", ["i0"], { model: "hybrid" })).toEqual([{ itemId: "i0" }]);
});

test("a checkpoint holds all that predictions need, and owes no passes again", async () => {
  const { engine } = await rated();
  await engine.settle();
  engine.checkpoint();
  const replica = new Replica(2);
  for (const [shard, { read }] of engine.itemStores.entries()) await replica.follow(shard, read);
  const predictor = new Predictor(replica.learner, (userId) => engine.storeOf(userId).read);
  for (const model of predictor.modelsThat("predict")) {
    expect(await predictor.predict("u1", ITEM_IDS, { model })).toEqual(await engine.predict("u1", ITEM_IDS, { model }));
  }

  const { checkpoint } = await readJournalProgress(engine.itemStores[0].read);
  const readers = engine.userStores.map(({ read }) => read);
  const rehearsal = new Rehearsal(replica.learner, readers, checkpoint);
  await rehearsal.recount();
  expect(rehearsal.owed).toBe(false);
});

test("a rating that arrives between passes is rehearsed in the next", async () => {
  const { engine, rehearse } = await rated();
  const readers = engine.userStores.map(({ read }) => read);
  const rehearsal = new Rehearsal(engine.replica.learner, readers, { offset: 0, received: {} });
  await rehearsal.recount();
  while (rehearse.mock.calls.length < 80) await rehearsal.step();
  await engine.send([{ userId: "u0", itemId: "i0", type: "rating", value: 4.5 }]);
  while (rehearsal.owed) await rehearsal.step();
  expect(rehearse.mock.calls.filter(([{ values }]) => values.includes(4.5)).length).toBeGreaterThan(15);
});
