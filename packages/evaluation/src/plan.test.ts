import { DEFAULT_WEIGHTS } from "@eddy/contracts";
import { randomLcg } from "d3-random";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Judge } from "./judge.ts";
import { inTimeOrder } from "./order.ts";
import { makePlan } from "./plan.ts";

const judge = new Judge([], DEFAULT_WEIGHTS, 4);
const plan = (events, options, given = undefined) =>
  makePlan(events, given, judge, { testShare: 0.3, probes: 5, folds: 3, seed: 1, ...options });

/** Few ids and few times, so that repeats and ties are common. */
const files = fc.array(
  fc.record({
    userId: fc.constantFrom(..."uvwx"),
    itemId: fc.constantFrom(..."abcdefgh"),
    type: fc.constantFrom("rating", "view", "dislike", "impression"),
    value: fc.integer({ min: 1, max: 5 }),
    timestamp: fc.integer({ min: 1, max: 20 }),
  }),
  { maxLength: 60, size: "max" },
);
const forAllFiles = (check) => fc.assert(fc.property(files, check), { seed: 1, numRuns: 300 });
const samePair = (a) => (b) => a.userId === b.userId && a.itemId === b.itemId;
const met = (events) => events.filter((event) => judge.meets(event));
const times = (events) => events.map(({ timestamp }) => timestamp);

describe("splits", () => {
  test("replay asks about first contacts, knowing the past and nothing later", () =>
    forAllFiles((events) => {
      const [rounds] = plan(events, { split: "replay" }).test;
      const known = [];
      for (const { train, rank, rate } of rounds) {
        known.push(...train);
        for (const probe of [...rank, ...rate]) {
          expect(known).not.toContain(probe);
          expect(known.length).toBeGreaterThanOrEqual(Math.floor(0.7 * events.length));
          expect(known.every(({ timestamp }) => timestamp <= probe.timestamp)).toBe(true);
          expect(events.every((event) => event.timestamp >= probe.timestamp || known.includes(event))).toBe(true);
        }
        for (const probe of rank) expect(judge.likes(probe) && !met(known).some(samePair(probe))).toBe(true);
      }
      expect(new Set(known).size).toBe(known.length);
      expect(rounds.flatMap(({ rank }) => rank).length).toBeLessThanOrEqual(5);
    }));

  test("a split by time loses nothing, and never cuts through a timestamp", () =>
    forAllFiles((events) => {
      const [[{ train, rank }]] = plan(events, { split: "time" }).test;
      expect(new Set([...train, ...rank]).size).toBe(events.length);
      expect(Math.max(...times(train))).toBeLessThan(Math.min(...times(rank)));
    }));

  test("k-fold tests each event once, and never trains on a tested pair", () =>
    forAllFiles((events) => {
      const folds = plan(events, { split: "k-fold" }).test.flat();
      expect(new Set(folds.flatMap(({ rank }) => rank)).size).toBe(events.length);
      expect(folds.flatMap(({ rank }) => rank).length).toBe(events.length);
      for (const { train, rank } of folds) {
        expect(train.length + rank.length).toBe(events.length);
        expect(rank.some((event) => train.some(samePair(event)))).toBe(false);
        expect(times(train)).toEqual(times(train).sort((a, b) => a - b));
      }
    }));

  test("leave-last-out holds out one unseen item of each user with two, and trains on nothing that followed", () =>
    forAllFiles((events) => {
      const [[{ train, rank }]] = plan(events, { split: "leave-last-out" }).test;
      for (const userId of "uvwx") {
        const own = (list) => list.filter((event) => event.userId === userId);
        const items = (list) => new Set(met(own(list)).map(({ itemId }) => itemId)).size;
        expect(items(rank)).toBe(items(events) > 1 ? 1 : 0);
        expect(items(train)).toBe(items(events) - items(rank));
        expect(Math.max(...times(own(train)))).toBeLessThanOrEqual(Math.min(...times(own(rank))));
      }
    }));

  test.each(["replay", "time", "leave-last-out"])("validation of %s sees only what the test first trains on", (split) =>
    forAllFiles((events) => {
      const { test: folds, validation } = plan(events, { split, validate: true });
      const used = validation.flat().flatMap(({ train, rank, rate }) => [...train, ...rank, ...rate]);
      expect(used.every((event) => folds[0][0].train.includes(event))).toBe(true);
    }),
  );

  test("the seed alone decides the folds", () => {
    const events = Array.from({ length: 30 }, (_, at) => ({ userId: "u", itemId: `${at}`, type: "view" }));
    const folds = (seed) => plan(events, { split: "k-fold", seed });
    expect(folds(1)).toEqual(folds(1));
    expect(folds(1)).not.toEqual(folds(2));
  });
});

describe("order", () => {
  const visit = (userId, timestamp) => [..."abcdefgh"].map((itemId) => ({ userId, itemId, type: "view", timestamp }));
  const log = [...visit("v", 1), ...visit("u", 2)];
  const byUser = [...visit("u", 2), ...visit("v", 1)];

  test("a log keeps the order of its ties, unless told otherwise", () => {
    expect(inTimeOrder(log, randomLcg(1))).toEqual(log);
    expect(inTimeOrder(log, randomLcg(1), "shuffle")).not.toEqual(log);
  });

  test("a file sorted by user and item is put in time order, with no trace of the order of items", () => {
    const ordered = inTimeOrder(byUser, randomLcg(1));
    expect(times(ordered)).toEqual(times(log));
    expect(ordered).not.toEqual(log);
    expect(inTimeOrder(byUser, randomLcg(1), "keep")).toEqual(log);
  });

  test("a sorted file with no timestamps is refused by the splits that would take its order for time", () => {
    const untimed = [...visit("u"), ...visit("v")];
    expect(() => plan(untimed, { split: "replay" })).toThrow("grouped by userId");
    expect(plan(untimed, { split: "leave-last-out" }).test[0][0].rank).toEqual([untimed[7], untimed[15]]);
    const byItem = untimed.toSorted((a, b) => a.itemId.localeCompare(b.itemId));
    expect(() => plan(byItem, { split: "leave-last-out" })).toThrow("grouped by itemId");
  });

  test("timestamps on only some events are refused", () => {
    expect(() => inTimeOrder([...log, ...visit("w")], randomLcg(1))).toThrow("only 16 of 24");
  });
});
