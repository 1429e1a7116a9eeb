import { Replica } from "@eddy/engine";
import { randomLcg } from "d3-random";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { keepIndex } from "./index-upkeep.ts";
import { createGraph } from "./usearch-graph.ts";

const ITEMS = 15_000;
const TOPIC = 250;
const ONES = new Array(10).fill(1);
const everything = () => true;

/** Factors learned from visits that each keep to one topic, with a few topics and items far more popular than most. */
function openShop() {
  const random = randomLcg(7);
  const skewed = (count) => Math.floor(count * random() ** 3);
  const { learner } = new Replica(1);
  const { space, vectorIndex, popular } = learner;
  const factors = learner.models.get("factors");
  const vectors = space.tables.get("factors");
  for (let k = 0; k < ITEMS; k++) space.index.intern(random());

  const visit = (learn = false) => {
    const context = { length: 0, items: [], affinities: ONES, inSession: ONES };
    const topic = skewed(ITEMS / TOPIC);
    while (context.length < ONES.length) {
      const item = 1 + topic * TOPIC + skewed(TOPIC);
      const example = { shard: 0, item, first: true, gain: 1, affinity: 1, context, rating: NaN, previousRating: NaN };
      if (learn) for (const model of [popular, factors]) model.learn(example);
      context.length = context.items.unshift(item);
    }
    return context;
  };
  const train = (visits) => {
    for (let k = 0; k < visits; k++) visit(true);
  };
  const settle = () => {
    while (vectorIndex.step(createGraph));
  };
  const { heap } = space;
  const query = heap.allocate(vectors.length);
  /** As `factors` asks: the visit's vectors, scaled to a norm of 3, and then the weight of the bias. */
  const ask = ({ items }) => {
    heap.f32.fill(0, query, query + vectors.length);
    for (const item of items) heap.kernel.mix(query, 1, vectors.at(item), 1, vectors.length);
    heap.f32[query + vectors.length - 1] = 0;
    heap.kernel.mix(query, 3 / Math.sqrt(heap.kernel.dot(query, query, vectors.length)), query, 0, vectors.length);
    heap.f32[query + vectors.length - 1] = 0.8;
    return query;
  };
  const scan = (taste, allowed = everything) => {
    ask(taste);
    const scores = Array.from({ length: space.index.size }, (_, item) =>
      allowed(item) ? heap.kernel.dot(query, vectors.at(item), vectors.length) : Number.NEGATIVE_INFINITY,
    );
    const tenth = Float64Array.from(scores).sort().at(-10);
    return [...scores.keys()].filter((item) => scores[item] >= tenth).sort((a, b) => scores[b] - scores[a]);
  };
  /** Undefined where the index gives way to the scan. */
  const list = (taste, allowed = everything) => vectorIndex.best(ask(taste), 10, allowed);
  /** As a replica loads a row: the item gets the vector of another, times a scale. */
  const load = (item, like, scale) => {
    const vector = space.heap.f32.slice(vectors.at(like), vectors.at(like + 1)).map((value) => scale * value);
    vectors.read(0, item, { words: (words, to) => words.set(new Int32Array(vector.buffer), to) });
  };
  const recall = () => {
    let hits = 0;
    for (let k = 0; k < 100; k++) {
      const taste = visit();
      const exact = scan(taste);
      hits += list(taste).filter((item) => exact.includes(item)).length;
    }
    return hits / 1000;
  };
  return { learner, visit, train, settle, list, scan, load, recall };
}

describe("a built index", () => {
  const shop = openShop();
  beforeAll(() => {
    shop.train(10_000);
    shop.settle();
  }, 30_000);

  test("has a recall@10 of 0.95 or more, and keeps it while learning goes on", () => {
    expect(shop.recall()).toBeGreaterThanOrEqual(0.95);
    for (let round = 0; round < 10; round++) {
      shop.train(500);
      shop.settle();
    }
    expect(shop.recall()).toBeGreaterThanOrEqual(0.95);
  });

  test("gives the same list however often it is asked", () => {
    const taste = shop.visit();
    const first = shop.list(taste);
    shop.recall();
    expect(shop.list(taste)).toEqual(first);
  });

  test("gives way to the scan when a filter leaves too few", () => {
    const taste = shop.visit();
    const rare = (item) => item % 500 === 0;
    expect(shop.list(taste, rare)).toBeUndefined();
    expect(shop.learner.models.get("factors").recommend(taste).candidates(10, rare)).toHaveLength(10);
  });

  test.each([
    ["a changed item", () => ITEMS - 1],
    ["a new item", () => shop.learner.space.index.intern(Math.PI)],
  ])("finds %s before and after upkeep, however often it moves", (_, choose) => {
    const item = choose();
    for (let move = 0; move < 6; move++) {
      const taste = shop.visit();
      shop.load(item, shop.scan(taste, (other) => other !== item)[0], 1.1);
      expect(shop.list(taste)[0]).toBe(item);
      shop.settle();
      expect(shop.list(taste)[0]).toBe(item);
      shop.load(item, item, 0);
      expect(shop.list(taste)).not.toContain(item);
    }
  });

  test("gives way to the scan while upkeep is far behind", () => {
    shop.train(1000);
    expect(shop.list(shop.visit())).toBeUndefined();
  });

  test("starts afresh once many items have used up their places", () => {
    for (let move = 0; move < 6; move++) {
      for (let item = 1; item <= 1000; item++) shop.load(item, item, -1);
      shop.settle();
    }
    expect(shop.recall()).toBeGreaterThanOrEqual(0.95);
  });
});

describe("upkeep", () => {
  test("builds the index in turns, while lists come from the scan", async () => {
    const shop = openShop();
    shop.train(1000);
    const stopping = new AbortController();
    const logger = { warn: vi.fn() };
    const upkeep = keepIndex(shop.learner, logger, stopping.signal, ITEMS);
    const taste = shop.visit();
    const served = () => shop.list(taste)?.length === 10;
    expect(served()).toBe(false);
    await vi.waitUntil(served, 25_000);
    stopping.abort();
    await upkeep;
    expect(logger.warn).not.toHaveBeenCalled();
  });

  test("leaves a small catalogue alone", async () => {
    const { learner } = openShop();
    const step = vi.spyOn(learner.vectorIndex, "step");
    await keepIndex(learner, { warn: vi.fn() }, AbortSignal.abort());
    expect(step).not.toHaveBeenCalled();
  });

  test("warns and ends if the graph fails", async () => {
    const { learner } = openShop();
    vi.spyOn(learner.vectorIndex, "step").mockImplementation(() => {
      throw new Error("out of memory");
    });
    const logger = { warn: vi.fn() };
    await keepIndex(learner, logger, new AbortController().signal, ITEMS);
    expect(logger.warn).toHaveBeenCalledWith(expect.stringContaining("out of memory"));
  });
});
