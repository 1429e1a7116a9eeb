import { randomLcg } from "d3-random";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ItemSpace } from "../item-space.ts";
import { Heap } from "../kernel/heap.ts";
import { keyOf } from "../state/key.ts";
import { Ranker } from "./ranker.ts";
import { Scoreboard } from "./scoreboard.ts";

describe("the scoreboard", () => {
  it("gives the allowed items that a full sort would, with ties going by key", () => {
    const entry = fc.record({ score: fc.integer({ min: -30, max: 30 }), allowed: fc.nat(9).map((k) => k < 2) });
    fc.assert(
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
