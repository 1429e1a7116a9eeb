import { expect, test } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { change, event, seeded, times } from "../test-fixtures.ts";
import { Audience, type AudienceCursor } from "./audience.ts";

const audienceOf = (engine) =>
  new Audience(
    engine.replica.learner,
    engine.userStores.map(({ read }) => read),
  );

/** Ten tea drinkers and ninety cyclists, and a new tea. */
async function shop() {
  const engine = await OfflineEngine.open();
  const item = (itemId, kind) => change("put", { itemId, title: `${kind} ${itemId}`, categories: [kind] });
  await engine.send([
    ...["tea", "bike"].flatMap((kind) => times(6, (k) => item(`${kind}${k}`, kind))),
    item("new", "tea"),
    ...times(100, (u) => {
      const kind = u % 10 ? "bike" : "tea";
      return times(6, (k) => event(`${kind}-fan-${u}`, `${kind}${k}`, "purchase"));
    }).flat(),
  ]);
  const random = seeded(7);
  const ask = async (strategy, n, more = {}) =>
    (await audienceOf(engine).page({ itemId: "new", n, strategy, ...more }, random)).users.map(({ userId }) => userId);
  return { engine, ask };
}

const drinkers = (userIds) => userIds.filter((userId) => userId.startsWith("tea")).length;

test("content and thompson find those who like such items, diverse mixes tastes, and random varies", async () => {
  const { ask } = await shop();
  expect(drinkers(await ask("content", 10))).toBe(10);
  expect(drinkers(await ask("thompson", 10))).toBeGreaterThan(4);
  expect(await ask("thompson", 10)).not.toEqual(await ask("thompson", 10));
  for (let run = 0; run < 5; run++) expect(drinkers(await ask("diverse", 2))).toBe(1);
  expect(new Set([...(await ask("random", 10)), ...(await ask("random", 10))]).size).toBeGreaterThan(14);
});

test("a profile counts for content and for a filter", async () => {
  const { engine, ask } = await shop();
  await engine.send([{ kind: "user", user: { userId: "ali", attributes: { likes: ["tea"] } } }]);
  expect(await ask("content", 11)).toContain("ali");
  expect(await ask("random", 5, { filter: { test: ({ attributes }) => Boolean(attributes) } })).toEqual(["ali"]);
});

test("pages give each user once while users change, but none who has met the item or is gone", async () => {
  const engine = await OfflineEngine.open();
  const views = (userId, count, from = 0) => times(count, (k) => event(userId, `item-${from + k}`));
  await engine.send([
    ...times(2500, (k) => views(`u${k}`, k % 100 ? 1 : 2 + k / 50, 1)).flat(),
    ...[...views("met-long-ago", 300), ...views("met", 3), ...views("busiest", 290, 1), ...views("gone", 99, 1)],
    ...[{ kind: "forget", userId: "gone" }, ...views("anon", 40, 1), { kind: "merge", from: "anon", into: "u1" }],
  ] as never);
  const expected = [...times(2500, (k) => `u${k}`), "busiest"].sort();
  const audience = audienceOf(engine);
  const top = await audience.page({ itemId: "item-0", n: 4, strategy: "max-expectation" }, seeded(1));
  expect(top.users.map(({ userId }) => userId)).toEqual(["busiest", "u2400", "u2300", "u2200"]);

  for (const [run, strategy] of audience.strategies.entries()) {
    const found = [];
    let cursor: AudienceCursor | undefined;
    do {
      const page = await audience.page({ itemId: "item-0", n: 450, strategy, cursor }, seeded(1 + found.length));
      found.push(...page.users.map(({ userId }) => userId));
      cursor = page.cursor;
      await engine.send(views(found.at(-1), 20, 1000 + 20 * run));
    } while (cursor);
    expect(found.sort(), strategy).toEqual(expected);
  }
});

test("a request that finds nobody stops after a bounded search, with a cursor", async () => {
  const engine = await OfflineEngine.open();
  await engine.send(times(9000, (k) => event(`u${k}`, "bag")));
  const first = await audienceOf(engine).page({ itemId: "bag", n: 10, strategy: "random" }, seeded(1));
  expect([first.users, first.cursor?.number]).toEqual([[], 4]);
});
