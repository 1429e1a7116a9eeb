import { keyOf } from "@eddy/models";
import { expect, test } from "vitest";
import { Learner } from "../learner.ts";
import { mapFactors, searchItems } from "./items.ts";

const always = async () => true;

/** Each entry is an id, a title, a number of users, and whether the item is deleted. */
function shopOf(entries) {
  const learner = new Learner(1);
  for (const [id, title, users = 0, deleted = false] of entries) {
    const item = learner.space.index.intern(keyOf(id));
    learner.space.catalogue.list(item, { id, record: { itemId: id, title }, deleted });
    const example = {
      shard: 0,
      item,
      first: true,
      gain: 1,
      rating: Number.NaN,
      previousRating: Number.NaN,
      affinity: 0,
    };
    for (let k = 0; k < users; k++) for (const model of [learner.popular, learner.factors]) model.learn(example);
  }
  return learner;
}

const found = async (learner, text) => (await searchItems(learner, text, always)).items.map(({ itemId }) => itemId);

test("a search takes every word as plain text, puts an exact id first, and names nothing deleted", async () => {
  const learner = shopOf([
    ["mug", undefined, 1],
    ["a", "Red MUG (large)", 2],
    ["b", "Mug, blue", 3],
    ["c", "Red mug", 9, true],
  ]);
  expect(await found(learner, "mug")).toEqual(["mug", "b", "a"]);
  expect(await found(learner, " (LARGE  red ")).toEqual(["a"]);
  expect(await found(learner, ".*")).toEqual([]);
  expect(await found(learner, "c")).toEqual([]);
  expect(await found(learner, "")).toEqual(["b", "a", "mug"]);
});

test("in a large catalogue answers are bounded, and a search that runs out of time still finds an exact id", async () => {
  const learner = shopOf(Array.from({ length: 5000 }, (_, k) => [`item-${k}`, "Thing", k < 4000 ? 1 : 2]));
  expect(await found(learner, "thing")).toHaveLength(30);
  expect(await searchItems(learner, "item-4999", async () => false)).toEqual({
    items: [{ itemId: "item-4999", title: "Thing", users: 2 }],
    complete: false,
  });
  expect((await mapFactors(learner, always)).items.map(({ users }) => users)).toEqual(Array(1000).fill(2));
});
