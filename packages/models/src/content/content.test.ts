import * as fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { ItemSpace } from "../item-space.ts";
import { keyOf } from "../state/key.ts";
import { dualRidge } from "./dual-ridge.ts";
import { Postings } from "./postings.ts";
import { Profiles } from "./profiles.ts";
import { combine, dot } from "./terms.ts";
import { wordsOf } from "./words.ts";

const number = fc.integer({ min: -300, max: 300 }).map((n) => n / 100);
const range = (length) => Array.from({ length }, (_, k) => k);

function put(space, id, tags) {
  const item = space.index.intern(keyOf(id));
  space.catalogue.list(item, { id, deleted: !tags, record: tags && { itemId: id, tags } });
  return item;
}

test("the dual form gives the batch least-squares solution", async () => {
  const observation = fc.record({ x: fc.array(number, { minLength: 5, maxLength: 5 }), y: number });
  const property = fc.property(fc.array(observation), fc.integer({ min: 1, max: 9 }), (observations, penalty) => {
    const rows = observations.map(({ x }) => new Map([...x.entries()].filter(([, value]) => value !== 0)));
    const targets = observations.map(({ y }) => y);
    const weights = combine(rows, dualRidge(rows, targets, penalty));
    const design = new Matrix([...observations.map(({ x }) => x), ...Matrix.eye(5, 5, Math.sqrt(penalty)).to2DArray()]);
    const batch = solve(design, Matrix.columnVector([...targets, 0, 0, 0, 0, 0]), true).getColumn(0);
    expect(range(5).map((k) => weights.get(k) ?? 0)).toEqual(batch.map((weight) => expect.closeTo(weight, 8)));
  });
  await fc.assert(property, { seed: 1 });
});

test("words are those that the segmenter finds in the whole text", async () => {
  const segmenter = new Intl.Segmenter("en", { granularity: "word" });
  const expectAlike = (text) => {
    expect(wordsOf(text)).toEqual([...segmenter.segment(text)].flatMap((one) => (one.isWordLike ? one.segment : [])));
  };
  const unit = fc.constantFrom(..."      aab19øяω..,:;!?'’-_\"\n\u0301\u200d\u00adשทย茶テー😀");
  await fc.assert(fc.property(fc.string({ unit, maxLength: 30, size: "max" }), expectAlike), {
    seed: 1,
    numRuns: 3000,
  });
  for (const letter of range(0x500).map((code) => String.fromCharCode(code))) expectAlike(`a${letter}1 ${letter}`);
});

test("postings are a ring in order of key, as runs split and empty", () => {
  const { index } = new ItemSpace(1);
  const items = range(2000).map((k) => index.intern(keyOf(`i${k}`)));
  const postings = new Postings(index);
  for (const item of items) postings.add(item);
  items.sort((a, b) => index.keys[a] - index.keys[b]);
  for (const item of items.splice(100, 900)) postings.remove(item);
  expect(postings.sample(items[1000], 500)).toEqual([...items.slice(1000), ...items.slice(0, 400)]);
  expect(postings.sample(items[0], 5000)).toEqual(items);
  const all = range(2000).map((k) => k + 1);
  for (const item of all) if (!items.includes(item)) postings.add(item);
  expect(postings.sample(items[0], 5000)).toEqual(all.sort((a, b) => index.keys[a] - index.keys[b]));
});

test("profiles that follow every change equal those of the final catalogue", async () => {
  const tags = fc.option(fc.subarray(["a", "b", "c", "d"]), { nil: undefined });
  const change = fc.tuple(fc.constantFrom("p", "q", "r", "s", "t"), tags);
  const property = fc.property(fc.array(change, { size: "medium" }), (changes) => {
    const [live, fresh] = [new ItemSpace(1), new ItemSpace(1)];
    for (const [id, held] of changes) live.use(Profiles).of(put(live, id, held));
    const final = [...new Map(changes)].reverse();
    for (const [id, held] of final) put(fresh, id, held);
    const view = (space, id) => {
      const item = space.index.find(keyOf(id));
      const profile = space.use(Profiles).of(item);
      const found = space.use(Profiles).search(profile, item, 5, () => true);
      const query = space.use(Profiles).describe({ itemId: "", tags: ["a", "c"] });
      expect(space.use(Profiles).match(item, query)).toBe(dot(profile, query));
      return [profile, found.map((other) => space.index.keys[other])];
    };
    for (const [id] of final) expect(view(live, id)).toEqual(view(fresh, id));
  });
  await fc.assert(property, { seed: 1 });
});

test("a large catalogue is read on demand in slices, and a search looks at a sample of a common term", () => {
  const space = new ItemSpace(1);
  const profiles = space.use(Profiles);
  const [first] = range(5000).map((k) => put(space, `i${k}`, ["common"]));
  let slices = 1;
  while (profiles.warm()) slices++;
  expect(slices).toBeGreaterThan(30);
  let looks = 0;
  profiles.search(profiles.of(first), first, 10, () => ++looks > 0);
  expect(looks).toBe(256);
});

test("a request to a process that is far behind reads only the items that it needs", () => {
  const space = new ItemSpace(1);
  const profiles = Object.assign(space.use(Profiles), { tended: true });
  const items = range(5000).map((k) => put(space, `i${k}`, ["common"]));
  const query = profiles.of(items[4000]);
  expect(query.size).toBe(1);
  expect(profiles.search(query, items[4000], 10, (item) => item === items[4999])).toEqual([items[4999]]);
  expect(profiles.behind).toBe(true);
});
