import { randomLcg } from "d3-random";
import { expect, it } from "vitest";
import { servableIn } from "../allowed.ts";
import { Dealer } from "../exploration/dealer.ts";
import { Responses } from "../exploration/responses.ts";
import { ItemSpace } from "../item-space.ts";
import { Factors } from "../models/factors.ts";
import { Popular } from "../models/popular.ts";
import { Trending } from "../models/trending.ts";
import { keyOf } from "../state/key.ts";
import { Taste } from "../taste.ts";
import { Lottery } from "./lottery.ts";

function shopOf(size) {
  const space = new ItemSpace(2);
  const models = [Popular, Trending, Factors].map((part) => space.use(part));
  const responses = space.use(Responses);
  const random = randomLcg(1);
  const items = [];
  const add = () => {
    const item = space.index.intern(keyOf(`${items.length}`));
    space.catalogue.meet(item, `${item}`);
    responses.admit(space.index.owners[item], item);
    items.push(item);
    return item;
  };
  while (items.length < size) add();
  const pick = () => items[Math.floor(items.length * random() ** 2)];
  const tasteOf = () => {
    const taste = new Taste();
    taste.push(pick(), 1, true);
    return taste;
  };
  let time = 0;
  const learn = (count, rate) => {
    for (let k = 0; k < count; k++) {
      const item = pick();
      time += 2000 * random();
      const example = { shard: space.index.owners[item], item, time, first: true, gain: 1, affinity: 1 };
      const rating = rate?.(random()) ?? Number.NaN;
      for (const model of models) model.learn({ ...example, rating, previousRating: Number.NaN, context: tasteOf() });
    }
    space.version++;
  };
  /** One item in `step`, which are listed if they are few. */
  const every = (step) => {
    const has = (item) => item % step === 0;
    const scope = { has, few: () => (step > 3 ? items.filter(has) : undefined) };
    return Object.assign(servableIn(space, scope), { scope });
  };
  const sorted = (score, allowed) =>
    items
      .filter(allowed)
      .map((item) => [item, score(item)])
      .sort(([a, x], [b, y]) => y - x || space.index.keys[b] - space.index.keys[a])
      .map(([item]) => item);
  return { space, items, add, learn, tasteOf, every, sorted };
}

it.each([
  ["clicks", undefined],
  ["ratings", (round) => (chance) => -round * chance],
])("lists under any filter are those of a full sort, while items and %s arrive", (_, rater) => {
  const { space, add, learn, tasteOf, every, sorted } = shopOf(8150);
  const filters = [1, 3, 7, 500].map(every);
  learn(20_000, rater?.(1));
  for (let round = 0; round < 12; round++) {
    for (let k = 0; k < 8; k++) add();
    learn(300, rater?.(round));
    const factors = space.use(Factors);
    const taste = tasteOf();
    const asks = [
      () => space.use(Popular).recommend(),
      () => space.use(Trending).recommend(),
      () => factors.recommend(taste),
      () => factors.resemble(taste),
    ];
    for (const [k, ask] of asks.entries()) {
      const allowed = filters[(round + k) % filters.length];
      const opinion = ask();
      const expected = sorted(opinion.score, allowed).map(opinion.score);
      for (const count of [40, 150]) {
        const found = opinion.candidates(count, allowed);
        if (k >= 2 && !factors.factorsOf(taste.items[0]).some(Boolean)) expect(found).toEqual([]);
        else expect(found.map(opinion.score)).toEqual(expected.slice(0, count).map((one) => expect.closeTo(one, 4)));
      }
    }
  }
});

it.each([Popular, Trending])("%o breaks ties by key, in a shop where most items have no events", (part) => {
  const { space, add, learn, every, sorted } = shopOf(3000);
  const filters = [1, 3].map(every);
  for (let round = 0; round < 20; round++) {
    for (let k = 0; k < 50; k++) add();
    learn(round);
    const opinion = space.use(part).recommend();
    for (const allowed of filters) {
      const expected = sorted(opinion.score, allowed);
      for (const count of [90, 300]) {
        const found = opinion.candidates(count, allowed);
        // Trends that differ may still be one number in single precision.
        const from = part === Popular ? 0 : expected.findIndex((item) => opinion.score(item) === 0);
        expect(found.slice(from)).toEqual(expected.slice(from, count));
      }
    }
  }
});

it("a lottery's winners hold the highest tickets, however few are allowed", () => {
  const { space, every, sorted } = shopOf(3000);
  for (const allowed of [every(1), every(3), every(40), (item) => item % 400 === 1]) {
    for (const count of [0, 1, 10, 500]) {
      const lottery = new Lottery(space.index, count);
      const expected = sorted((item) => lottery.ticket(item), allowed);
      expect(lottery.winners(count, allowed)).toEqual(expected.slice(0, count));
    }
  }
});

it("a dealer deals an arrival at once, and looks at few items for any draw but its first", () => {
  const { space, items, add } = shopOf(20_000);
  let looks = 0;
  const dealer = new Dealer(space, { has: () => ++looks > 0, few: () => undefined }, 0);
  const random = randomLcg(1);
  const armsOf = () => dealer.deck(random).deal(100, () => true, random);
  const first = new Set(armsOf().map(({ item }) => item));
  let arms = [];
  for (let draw = 0; draw < 600; draw++) {
    looks = 0;
    const arrival = add();
    // A change to an item that has been counted does not count it again.
    space.catalogue.list(items[draw], { id: "", deleted: false, record: undefined });
    arms = armsOf();
    expect(arms.find(({ item }) => item === arrival)?.inclusion).toBe(1);
    expect(Math.min(...arms.map(({ inclusion }) => inclusion))).toBe(16 / items.length);
    expect(looks).toBeLessThan(2100);
  }
  expect(arms.filter(({ item }) => first.has(item))).toEqual([]);
});

it("a dealer of a large catalogue gives other arms every 512 draws, from one pass", () => {
  const { space } = shopOf(50_000);
  let looks = 0;
  const dealer = new Dealer(space, { has: () => ++looks > 0, few: () => undefined }, 0);
  const random = randomLcg(1);
  const decks = new Set(Array.from({ length: 4 * 512 }, () => dealer.deck(random)));
  const sampled = [...decks].flatMap((deck) => deck.deal(100, () => true, random)).filter((arm) => arm.inclusion < 1);
  expect(new Set(sampled.map(({ item }) => item)).size).toBe(4 * 16);
  expect(looks).toBe(50_000);
});

it("a dealer keeps its deck through a change that leaves the arms alone, and not through one that moves an arm", () => {
  const { space } = shopOf(5000);
  const dealer = new Dealer(space, undefined, 0);
  const random = randomLcg(1);
  const first = dealer.deck(random);
  space.version++;
  expect(dealer.deck(random)).toBe(first);
  const [{ item }] = first.deal(1, () => true, random);
  const example = { shard: space.index.owners[item], item, time: 0, impression: true, gain: 0 };
  for (let k = 0; k < 20; k++) space.use(Responses).learn(example);
  space.version++;
  expect(dealer.deck(random)).not.toBe(first);
});
