import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { ItemSpace } from "../item-space.ts";
import { Heap } from "../kernel/heap.ts";
import type { Source } from "../model.ts";
import { Ranker } from "../ranking/ranker.ts";
import { MODELS } from "../registry.ts";
import { HYBRID_FEATURES } from "./features.ts";
import { influenceOf } from "./influence.ts";
import { project } from "./projection.ts";

test("every feature of the hybrid has a name, under its own source", () => {
  const space = new ItemSpace(1);
  const named = HYBRID_FEATURES.filter(({ source }) => source !== "user").map(({ source }) => source);
  const priors = [...new Set(named)].flatMap((name) =>
    space.use<Source>(MODELS[name]).priors.map((prior) => [name, prior]),
  );
  const { prior } = space.use(MODELS.hybrid).ranker;
  expect(named.map((name, k) => [name, prior[k]])).toEqual(priors);
  expect(HYBRID_FEATURES).toHaveLength(prior.length);
});

test("an effect starts as weight times spread, follows lessons, and leaves the features as they were", () => {
  const heap = new Heap();
  const ranker = new Ranker(1, heap, [0.5, 0, 0.3, 0], 2, 1);
  const rows = [0, 2, 1, 0, 4, 0, 1, 0];
  const measure = () => {
    heap.f32.set(rows, ranker.features);
    return influenceOf(ranker, heap, 2);
  };
  expect(measure().map(({ spread }) => spread)).toEqual([2, 1, 0, 0]);
  expect(measure().map(({ effect }) => effect)).toEqual([1, 0, 0, 0].map((effect) => expect.closeTo(effect)));
  expect([...heap.f32.subarray(ranker.features, ranker.features + rows.length)]).toEqual(rows);

  const lesson = ranker.toLesson(2);
  for (let k = 0; k < 100; k++) ranker.learn(lesson);
  expect(measure()[0].effect).toBeLessThan(0);
  expect(measure()[1].effect).toBeGreaterThan(0);
});

test("directions in one plane keep their distances, whatever the vectors' lengths", () => {
  const random = randomLcg(1);
  const angles = Array.from({ length: 20 }, () => 2 * Math.PI * random());
  const vectors = angles.map((angle) => {
    const [along, across, length] = [Math.cos(angle), Math.sin(angle), 0.1 + 5 * random()];
    return Float32Array.of(0.6 * along, 0.8 * across, 0, 0.8 * along, -0.6 * across).map((value) => value * length);
  });
  const { points, explained } = project(vectors);
  expect(explained).toBeCloseTo(1);
  for (const [k, [x, y]] of points.entries()) {
    expect(Math.hypot(x - points[0][0], y - points[0][1])).toBeCloseTo(
      2 * Math.abs(Math.sin((angles[k] - angles[0]) / 2)),
    );
  }
});

test("no vectors, or one, explain nothing", () => {
  expect(project([])).toEqual({ points: [], explained: 0 });
  expect(project([Float32Array.of(1, 2, 3)]).explained).toBe(0);
});
