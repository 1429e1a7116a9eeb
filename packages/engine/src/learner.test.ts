import { MODEL_NAMES } from "@eddy/models";
import { beforeAll, expect, test } from "vitest";
import { OfflineEngine } from "./offline-engine.ts";
import { change, generateEvents } from "./test-fixtures.ts";

const USER_IDS = Array.from({ length: 30 }, (_, k) => `user-${k}`);
const ITEM_IDS = Array.from({ length: 200 }, (_, k) => `item-${k}`);
const RECORDS = [
  ...ITEM_IDS.map((itemId, k) => change("put", { itemId, categories: [`shelf ${k % 7}`] })),
  ...USER_IDS.map((userId, k) => ({ kind: "user", user: { userId, attributes: { age: 20 + k } } })),
  ...generateEvents(1500, USER_IDS.length, ITEM_IDS.length - 10),
];

async function trained(syllabus) {
  const engine = await OfflineEngine.open(2, undefined, syllabus);
  for (let at = 0; at < RECORDS.length; at += 100) await engine.send(RECORDS.slice(at, at + 100));
  await engine.settle();
  return engine;
}

async function answers(engine, model) {
  const lists = await Promise.all([...USER_IDS, "stranger"].map((userId) => engine.recommend(userId, { model })));
  const predicts = engine.predictor.modelsThat("predict").includes(model);
  return {
    lists: lists.map((list) => list.map(({ itemId, score }) => [itemId, score])),
    predictions: predicts && (await engine.predict("user-1", ITEM_IDS, { model })),
  };
}

let whole: OfflineEngine;
beforeAll(async () => {
  whole = await trained({});
});

test.each(MODEL_NAMES)("%s learns alone just what it learns beside the others", async (model) => {
  const alone = await trained({ models: [model] });
  expect(alone.replica.learner.models.size).toBeLessThan(MODEL_NAMES.length);
  expect(await answers(alone, model)).toEqual(await answers(whole, model));
});

test("every model predicts the same ratings with nothing learned for lists", async () => {
  const engine = await trained({ ratingsOnly: true });
  const ratings = async (engine, model) =>
    (await engine.predict("user-1", ITEM_IDS, { model })).map(({ rating }) => rating);
  for (const model of whole.predictor.modelsThat("predict")) {
    expect(await ratings(engine, model), model).toEqual(await ratings(whole, model));
  }
});
