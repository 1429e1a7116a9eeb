import * as fc from "fast-check";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";

const USERS = 6;
const ITEMS = 5;
const ITEM_IDS = Array.from({ length: ITEMS }, (_, item) => String(item));

/** There are few pairs, so most streams change a rating, and some changes arrive before what they replace. */
const streams = fc
  .uniqueArray(
    fc.record({ user: fc.nat(USERS - 1), item: fc.nat(ITEMS - 1), value: fc.nat(10), time: fc.nat(10_000) }),
    { selector: ({ time }) => time, minLength: 15, maxLength: 60 },
  )
  .filter((stream) => stream.some(({ user }) => user === 0));

/** Runs a check on the engine after each stream, with the ratings that stand, and a mask of 1s where there is one. */
function forAllStreams(check: (engine: OfflineEngine, ratings: Matrix, mask: Matrix) => Promise<void>) {
  const property = fc.property(streams, fc.integer({ min: 1, max: 4 }), async (stream, shards) => {
    const engine = await OfflineEngine.open(shards);
    for (const { user, item, value, time } of stream) {
      await engine.send([{ userId: String(user), itemId: String(item), type: "rating", value, timestamp: time }]);
    }
    const ratings = Matrix.zeros(USERS, ITEMS);
    const mask = Matrix.zeros(USERS, ITEMS);
    for (const { user, item, value } of stream.toSorted((a, b) => a.time - b.time)) {
      ratings.set(user, item, value);
      mask.set(user, item, 1);
    }
    await check(engine, ratings, mask);
  });
  return fc.assert(property, { seed: 1, numRuns: 40 });
}

/** Predictions keep within all ratings ever given, so only those within the ratings that stand are compared. */
async function expectPredictions(engine, model, expected: number[], ratings: Matrix, mask: Matrix) {
  const standing = ratings.to1DArray().filter((_, k) => mask.to1DArray()[k]);
  const clamp = (rating) => Math.max(Math.min(...standing), Math.min(rating, Math.max(...standing)));
  const predictions = await engine.predict("0", ITEM_IDS, { model });
  expect(predictions.map(({ rating }) => clamp(rating))).toEqual(expected.map((one) => expect.closeTo(clamp(one), 6)));
}

function itemMeans(ratings: Matrix, mask: Matrix) {
  const mean = ratings.sum() / mask.sum();
  return ratings.sum("column").map((sum, item) => (sum + 5 * mean) / (mask.sum("column")[item] + 5));
}

test("user-knn equals the correlations and weighted deviations of the whole matrix", () =>
  forAllStreams(async (engine, ratings, mask) => {
    const means = ratings.sum("row").map((sum, user) => sum / mask.sum("row")[user] || 0);
    const centred = ratings.clone().subColumnVector(means).mul(mask);
    const dots = centred.mmul(centred.transpose());
    fc.pre(dots.get(0, 0) > 0);
    const overlaps = mask.mmul(mask.transpose()).getRow(0).with(0, 0);
    const correlations = dots.getRow(0).map((dot, user) => dot / Math.sqrt(dots.get(0, 0) * dots.get(user, user)) || 0);
    const scores = correlations.map((correlation, user) => (correlation * overlaps[user]) / (overlaps[user] + 10));
    // Rounding decides the sign of a correlation of 0.
    fc.pre(scores.every((score, user) => !overlaps[user] || !dots.get(user, user) || Math.abs(score) > 1e-9));

    const similar = await engine.predictor.similarUsers("0", USERS, "user-knn");
    expect(similar).toHaveLength(overlaps.filter(Boolean).length);
    for (const { userId, ...found } of similar) {
      const [score, correlation] = [scores, correlations].map((all) => expect.closeTo(all[Number(userId)], 9));
      expect(found).toEqual({ score, correlation, overlap: overlaps[Number(userId)] });
    }
    const weights = Matrix.rowVector(scores.map((score) => Math.max(score, 0)));
    const shifts = weights.mmul(centred).div(weights.mmul(mask)).getRow(0);
    const expected = shifts.map((shift) => means[0] + (shift || 0));
    await expectPredictions(engine, "user-knn", expected, ratings, mask);
  }));

test("item-knn equals the mean-centred neighbours of the whole matrix", () =>
  forAllStreams(async (engine, ratings, mask) => {
    const means = itemMeans(ratings, mask);
    const centred = ratings.clone().subRowVector(means).mul(mask);
    const squares = Matrix.pow(centred, 2).transpose().mmul(mask);
    const shared = mask.transpose().mmul(mask);
    const correlations = centred.transpose().mmul(centred).div(Matrix.mul(squares, squares.transpose()).sqrt());
    const similarities = correlations.mul(shared).div(Matrix.add(shared, 50)).to2DArray();
    const weights = new Matrix(similarities.map((row, i) => row.map((s, j) => (i !== j && s > 0 ? s : 0))));

    const usual = centred.sum("row")[0] / (mask.sum("row")[0] + 1);
    const sums = centred.mmul(weights).getRow(0);
    const totals = mask.mmul(weights).getRow(0);
    const expected = means.map((mean, item) => mean + (sums[item] + 0.1 * usual) / (totals[item] + 0.1));
    await expectPredictions(engine, "item-knn", expected, ratings, mask);
  }));

test("before any rehearsal, factors equal the items' means plus the user's ridge bias", () =>
  forAllStreams(async (engine, ratings, mask) => {
    const means = itemMeans(ratings, mask);
    const residual = ratings.clone().subRowVector(means).mul(mask).sum("row")[0];
    const uncertainties = mask.sum("column").map((count) => 0.65 / (count + 55));
    const penalty = 1.3 + mask.getRowVector(0).dot(Matrix.rowVector(uncertainties));
    const bias = residual / (mask.sum("row")[0] + penalty / 0.5 ** 2);
    const expected = means.map((mean) => mean + bias);
    await expectPredictions(engine, "factors", expected, ratings, mask);
  }));
