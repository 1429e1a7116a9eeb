import { randomLcg } from "d3-random";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ItemSpace } from "../item-space.ts";
import { Heap } from "../kernel/heap.ts";
import { Popular } from "../models/popular.ts";
import { Trending } from "../models/trending.ts";
import { keyOf } from "../state/key.ts";
import { VectorTable } from "../state/vector-table.ts";
import { Ranker } from "./ranker.ts";
import { Scoreboard } from "./scoreboard.ts";
import { VectorSearch } from "./vector-search.ts";

describe("the scoreboard", () => {
  it("gives the allowed items that a full sort would, with ties going by key", async () => {
    const entry = fc.record({ score: fc.integer({ min: -30, max: 30 }), allowed: fc.nat(9).map((k) => k < 2) });
    await fc.assert(
      fc.property(fc.array(entry, { maxLength: 700, size: "max" }), fc.nat(40), (entries, count) => {
        const space = new ItemSpace(1);
        const board = new Scoreboard(space);
        const rows = entries.map((row, k) => ({ ...row, key: keyOf(`${k}`), item: space.index.intern(keyOf(`${k}`)) }));
        for (const { item, score } of rows) space.heap.f32[board.scores + item] = score;
        const expected = rows.filter((row) => row.allowed).sort((a, b) => b.score - a.score || b.key - a.key);
        const best = board.best(count, (item) => rows[item - 1]?.allowed === true);
        expect(best).toEqual(expected.slice(0, count).map(({ item }) => item));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

function shopOf(size, shards) {
  const space = new ItemSpace(shards);
  const items = Array.from({ length: size }, (_, k) => space.index.intern(keyOf(`${k}`)));
  for (const item of items) space.catalogue.meet(item, `${item}`);
  const sorted = (score, allowed) =>
    items.filter(allowed).sort((a, b) => score(b) - score(a) || space.index.keys[b] - space.index.keys[a]);
  return { space, items, sorted };
}

describe("a leaderboard", () => {
  it.each([Popular, Trending])("follows %o through ratings, time and withdrawals as a full sort would", (part) => {
    const { space, items, sorted } = shopOf(1500, 2);
    const model = space.use(part);
    const random = randomLcg(1);
    const servable = (item) => space.catalogue.servable[item] === 1;
    let time = 0;
    for (let round = 0; round < 150; round++) {
      for (let k = 0; k < (round === 0 ? 20_000 : 30); k++) {
        const item = items[(Math.floor(items.length * random() ** 3) + 7 * round) % items.length];
        // The shop's mean rating falls, which lifts items whose rows have not changed.
        const rating = round === 0 ? 3 + 2 * random() : -5 * round * random();
        time += 20_000 * random();
        const shard = space.index.owners[item];
        model.learn({ shard, item, time, first: true, gain: random(), rating, previousRating: Number.NaN });
      }
      const withdrawn = items[Math.floor(40 * random())];
      space.catalogue.list(withdrawn, { id: "", deleted: servable(withdrawn), record: undefined });
      space.version++;
      const opinion = model.recommend();
      const scores = (list) => list.map((item) => expect.closeTo(opinion.score(item), 3));
      const expected = scores(sorted(opinion.score, servable).slice(0, 90));
      expect(opinion.candidates(90, servable).map(opinion.score)).toEqual(expected);
    }
  });
});

describe("the vector search", () => {
  it("gives what a full sort would while vectors change, and scores a small part of a skewed catalogue", () => {
    const { space, items, sorted } = shopOf(8000, 1);
    const { heap } = space;
    const vectors = new VectorTable(space.index, heap, 16);
    const dot = (x, item) => heap.kernel.dot(x, vectors.at(item), 16);
    let scans = 0;
    const unindexed = { best: () => void scans++ };
    const search = new VectorSearch(space, vectors, unindexed, { norm: Math.sqrt(15) / 4, last: 0.25 });
    const random = randomLcg(1);
    const move = (item) => {
      vectors.randomize(item, 16, 0.05 / (random() + 0.002));
      vectors.touch(0, item, 1);
    };
    items.forEach(move);
    const query = heap.allocate(16);
    for (let round = 0; round < 40; round++) {
      for (let k = 0; k < 50; k++) move(items[Math.floor(items.length * random())]);
      for (let k = 0; k < 16; k++) heap.f32[query + k] = k === 15 || random() < 0.5 ? 0.25 : -0.25;
      const allowed = (item) => item > 0 && item % (round < 30 ? 2 : 500) === 0;
      const expected = sorted((item) => dot(query, item), allowed).slice(0, 5);
      expect(search.best(query, 5, allowed)).toEqual(expected);
      expect(scans).toBe(Math.max(0, round - 29));
    }
  });
});

it.each([0.02, 1, 30])("the vector search is exact where all vectors have a norm near %d", async (norm) => {
  const { space, items, sorted } = shopOf(3000, 1);
  const { heap } = space;
  const vectors = new VectorTable(space.index, heap, 32);
  const search = new VectorSearch(space, vectors, { best: () => undefined }, { norm: 3, last: 0.8 });
  for (const item of items) {
    vectors.randomize(item, 32, norm);
    vectors.touch(0, item, 1);
  }
  const query = heap.allocate(32);
  const allowed = (item) => item > 0;
  const property = fc.property(fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 31, maxLength: 31 }), (p) => {
    fc.pre(p.some(Boolean));
    heap.f32.set([...p.map((x) => (3 * x) / Math.hypot(...p)), 0.8], query);
    const expected = sorted((item) => heap.kernel.dot(query, vectors.at(item), 32), allowed).slice(0, 40);
    expect(search.best(query, 40, allowed)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

describe("the ranker", () => {
  /** How often it ranks first the row that `merit` prefers, after some lessons. */
  function accuracy(merit, lessons) {
    const heap = new Heap();
    const ranker = new Ranker(1, heap, [1, 0, 0, 0], 8, 1);
    const random = randomLcg(1);
    const deal = () => {
      const mood = random() < 0.5 ? -1 : 1;
      const rows = Array.from({ length: 8 }, () => [random(), random(), mood, 1]);
      heap.f32.set(rows.sort((a, b) => merit(b) - merit(a)).flat(), ranker.features);
    };
    for (let k = 0; k < lessons; k++) {
      deal();
      ranker.learn(ranker.toLesson(8));
    }
    let hits = 0;
    for (let k = 0; k < 500; k++) {
      deal();
      const scores = ranker.score(8);
      hits += Number(scores[0] === Math.max(...scores));
    }
    return hits / 500;
  }

  it("follows its prior before any lesson", () => {
    expect(accuracy((row) => row[0], 0)).toBe(1);
  });

  it("unlearns a wrong prior", () => {
    expect(accuracy((row) => row[1], 0)).toBeLessThan(0.2);
    expect(accuracy((row) => row[1], 2000)).toBeGreaterThan(0.9);
  });

  it("learns a signal whose sign depends on the user, which no linear rule can", () => {
    expect(accuracy((row) => row[1] * row[2], 3000)).toBeGreaterThan(0.85);
  });
});
