import * as fc from "fast-check";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";

const [USERS, ITEMS] = [8, 6];
const MINUTE = 60_000;
const START = Date.UTC(2026, 0);

/** First purchases, a minute apart, so that all are of one visit. */
const purchases = fc.uniqueArray(fc.record({ user: fc.nat(USERS - 1), item: fc.nat(ITEMS - 1) }), {
  selector: ({ user, item }) => user * ITEMS + item,
  minLength: 5,
});

async function learn(pairs, shards, batch) {
  const engine = await OfflineEngine.open(shards);
  const events = pairs.map(({ user, item }, k) => ({
    userId: `u${user}`,
    itemId: `${item}`,
    type: "purchase",
    timestamp: START + k * MINUTE,
  }));
  for (let at = 0; at < events.length; at += batch) await engine.send(events.slice(at, at + batch));
  return async (request) => {
    const scores = new Array(ITEMS).fill(0);
    for (const { itemId, score } of await engine.recommend("stranger", request)) scores[Number(itemId)] = score;
    return scores;
  };
}

const near = (values) => values.map((value) => expect.closeTo(value, 5));

test("popularity and item similarity equal those of the whole matrix, for any shards and batches", () =>
  fc.assert(
    fc.property(
      purchases,
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 9 }),
      async (pairs, shards, batch) => {
        const users = Matrix.zeros(1, ITEMS);
        const counts = Matrix.zeros(ITEMS, ITEMS);
        for (let user = 0; user < USERS; user++) {
          const items = pairs.filter((pair) => pair.user === user).map(({ item }) => item);
          if (items.length === 0) continue;
          const steps = new Matrix(items.map((item) => Array.from({ length: ITEMS }, (_, k) => Number(k === item))));
          const closeness = new Matrix(
            items.map((_, a) => items.map((_, b) => (a === b ? 0 : Math.abs(a - b) ** -0.7))),
          );
          users.addRowVector(steps.sum("column"));
          counts.add(steps.transpose().mmul(closeness).mmul(steps));
        }
        const norms = Matrix.diag(users.to1DArray().map((count) => (count + 5) ** -0.5));
        const similarity = norms.mmul(counts).mmul(norms);

        const scores = await learn(pairs, shards, batch);
        expect(await scores({ model: "popular" })).toEqual(users.to1DArray());
        for (let item = 0; item < ITEMS; item++) {
          expect(await scores({ model: "item-knn", basket: [`${item}`] })).toEqual(near(similarity.getRow(item)));
        }
      },
    ),
    { seed: 1, numRuns: 30 },
  ));

test("a trend equals the decayed sum of its events", () =>
  fc.assert(
    fc.property(purchases, fc.integer({ min: 1, max: 9 }), async (pairs, batch) => {
      const events = new Matrix(pairs.map(({ item }) => Array.from({ length: ITEMS }, (_, k) => Number(k === item))));
      const decay = Matrix.rowVector(pairs.map((_, k) => Math.exp(-(pairs.length - 1 - k) / (16 * 60))));
      const scores = await learn(pairs, 1, batch);
      expect(await scores({ model: "trending" })).toEqual(near(decay.mmul(events).to1DArray()));
    }),
    { seed: 1, numRuns: 30 },
  ));
