import { describe, expect, test } from "vitest";
import { engineWith, range } from "../test-fixtures.ts";
import { PLAIN_REQUEST } from "./list/list-request.ts";
import { Recommender } from "./recommender.ts";

const rate = (userId, itemId, value) => ({ userId, itemId, type: "rating", value });
const buy = (userId, itemId) => ({ userId, itemId, type: "purchase" });

describe.each(["user-knn", "item-knn", "factors", "hybrid"] as const)("predictions of %s", (model) => {
  const ratingsOf = async (engine, userId, itemIds) =>
    (await engine.predict(userId, itemIds, { model })).map(({ rating }) => rating);

  /** Even users love even items and odd users odd ones. Each user has a fifth of the items left to rate. */
  const camps = (low, high) =>
    range(60).flatMap((user) =>
      range(30)
        .filter((item) => item % 5 !== user % 5)
        .map((item) => rate(`u${user}`, `i${item}`, (user + item) % 2 ? low : high)),
    );

  test("are not spoilt by one wild rating", async () => {
    const engine = await engineWith(camps(1, 5));
    await engine.send([rate("u2", "i15", 1e12)]);
    await engine.settle();
    const [loved, hated] = await ratingsOf(engine, "u0", ["i10", "i25"]);
    expect([loved > 4, loved < 5.5, hated < 2]).toEqual([true, true, true]);
  });

  test.each([
    [1, 5],
    [-1000, 1000],
    [0.001, 0.002],
  ])("tell two camps apart on a scale from %d to %d", async (low, high) => {
    const engine = await engineWith(camps(low, high));
    await engine.settle();
    const [loved, hated] = await ratingsOf(engine, "u0", ["i10", "i15"]);
    expect((loved - low) / (high - low)).toBeGreaterThan(0.8);
    expect((hated - low) / (high - low)).toBeLessThan(0.2);
    expect(loved).toBeLessThanOrEqual(high);
    expect(hated).toBeGreaterThanOrEqual(low);
  });

  test("follow a user who changes camp, with no further rehearsal", async () => {
    const engine = await engineWith(camps(1, 5));
    await engine.settle();
    const own = camps(5, 1).filter(({ userId }) => userId === "u0");
    await engine.send(own);
    const [once, now] = await ratingsOf(engine, "u0", ["i10", "i15"]);
    expect(now - once).toBeGreaterThan(2);
  });

  test("give a stranger the items' means, and an unknown item the shop's", async () => {
    const engine = await engineWith(range(20).flatMap((k) => [rate(`u${k}`, "good", 5), rate(`u${k}`, "bad", 1)]));
    const expected = [4.6, 1.4, 3].map((rating) => expect.closeTo(rating));
    expect(await ratingsOf(engine, "stranger", ["good", "bad", "unknown"])).toEqual(expected);
  });

  test("give no rating in a shop that has none, and the only one in a shop that has one", async () => {
    const engine = await engineWith([buy("ann", "a")]);
    expect(await ratingsOf(engine, "ann", ["a"])).toEqual([undefined]);
    await engine.send([rate("ann", "a", 0.1), rate("ann", "b", 0.1), rate("bob", "a", 0.1)]);
    await engine.settle();
    expect(await ratingsOf(engine, "bob", ["b"])).toEqual([0.1]);
  });

  test("stay finite after a wild rating", async () => {
    const engine = await engineWith([...camps(1, 5), rate("u0", "i1", 1e12)]);
    await engine.settle();
    expect((await ratingsOf(engine, "u0", ["i1", "i10"])).every(Number.isFinite)).toBe(true);
  });
});

describe("user neighbours", () => {
  test("one shared item in full agreement does not beat many in near agreement", async () => {
    const engine = await engineWith([
      ...range(100).flatMap((k) => [buy("ann", `i${k}`), buy("close", `i${k + 2}`)]),
      buy("brief", "i0"),
    ]);
    expect(await engine.predictor.similarUsers("ann", 10, "user-knn")).toEqual([
      { userId: "close", overlap: 98, score: expect.closeTo((0.98 * 98) / 108) },
      { userId: "brief", overlap: 1, score: expect.closeTo(0.1 / 11) },
    ]);
  });

  test("a list holds what the nearest users chose, and not what they disliked", async () => {
    const engine = await engineWith([
      ...["a", "b", "c"].flatMap((itemId) => [buy("ann", itemId), buy("near", itemId)]),
      ...[buy("near", "first"), { userId: "near", itemId: "bad", type: "dislike" }],
      ...[buy("far", "a"), buy("far", "second"), buy("other", "unrelated")],
    ]);
    const list = await engine.recommend("ann", { model: "user-knn" });
    expect(list.filter(({ source }) => source === "user-knn").map(({ itemId }) => itemId)).toEqual(["first", "second"]);
  });

  test("a request reads a bounded number of users, however many there are", async () => {
    const engine = await engineWith(range(3000).flatMap((k) => [buy(`u${k}`, `i${k % 5}`), buy("ann", `i${k % 5}`)]));
    const recommender = new Recommender(engine.replica.learner);
    const acquaint = (model) =>
      recommender.acquaint({ userId: "ann" }, { ...PLAIN_REQUEST, model }, (userId) => engine.storeOf(userId).read, 0);
    expect((await acquaint("user-knn")).circle.peers).toHaveLength(100);
    expect(acquaint("hybrid")).toBeUndefined();
  });
});
