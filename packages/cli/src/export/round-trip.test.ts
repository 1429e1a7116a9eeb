import { DEFAULT_WEIGHTS, storedRecordSchema } from "@eddy/contracts";
import {
  EXPORT_START,
  exportDeletions,
  exportUsers,
  findItem,
  findUser,
  OfflineEngine,
  orderOf,
  readCatalogue,
  readHistory,
  readUser,
  readUserProgress,
} from "@eddy/engine";
import { LineSorter } from "@eddy/runtime/line-sorter";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gatherShop } from "./gather.ts";
import { Sheaf } from "./sheaf.ts";

const NOW = Date.UTC(2027, 0);
const USERS = ["ali", "__proto__", " 007", 'a"\n\\b', "😀\0", "anon"];
const ITEMS = ["tea", "Tørst", "constructor", "=1+1"];
const view = (userId: string, itemId: string, more = {}) => ({ userId, itemId, type: "view", ...more });

/** `between` runs once the first shard's users have been read, and before the second's. */
async function exportOf(engine: OfflineEngine, between?: () => Promise<void>) {
  const interludes = between ? [between] : [];
  const answer = async (_method: string, path: string, search: string) => {
    if (path === "v1/experiments") return { experiments: [] };
    const { shard, cursor, mergedSince } = Object.fromEntries(new URLSearchParams(search));
    if (shard === "1") await interludes.pop()?.();
    const [{ read }, from] = [engine.userStores[shard], cursor?.split("-").map(Number) ?? EXPORT_START];
    const since = mergedSince && Date.parse(mergedSince);
    const page = await (path.endsWith("users") ? exportUsers(read, from, since) : exportDeletions(read, from));
    expect(page.parts.flatMap(({ records }) => records).length).toBeLessThan(4200);
    return page;
  };
  let turn: Promise<unknown> = Promise.resolve();
  const client = {
    ask(method, path, search) {
      turn = turn.then(() => answer(method, path, search));
      return turn;
    },
    async *catalogue() {
      yield readCatalogue(engine.replica.learner, 1000);
    },
  };
  const [sorter, began] = [await LineSorter.open(2000), new Date(++engine.now).toISOString()];
  const sheaf = new Sheaf(sorter, began);
  await gatherShop(client, sheaf, engine.userStores.length, began);
  const lines = [...sheaf.lines()].flat();
  await sorter.close();
  return lines;
}

async function importInto(engine: OfflineEngine, lines: string[], now: number) {
  engine.now = now;
  await engine.send(lines.map((line) => orderOf(storedRecordSchema.parse(JSON.parse(line)), DEFAULT_WEIGHTS, now)));
  return engine;
}

async function total({ userStores }: OfflineEngine, name: string) {
  const shards = await Promise.all(userStores.map(({ read }) => readUserProgress(read)));
  return shards.reduce((sum, { counts }) => sum + counts[name], 0);
}

/** What the routes would say, by code that an export does not use. */
async function observe(engine: OfflineEngine, userIds = USERS) {
  const users = [];
  for (const userId of userIds) {
    const user = await findUser((id) => engine.storeOf(id).read, userId);
    users.push({ record: await readUser(user), events: (await readHistory(user, 100_000)).interactions });
  }
  const { learner } = engine.replica;
  const counts = [await total(engine, "users"), await total(engine, "tombstones"), learner.space.catalogue.count];
  return { users, items: ITEMS.map((itemId) => findItem(learner, itemId)), counts };
}

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const [userId, itemId] = [fc.constantFrom(...USERS), fc.constantFrom(...ITEMS)];
const text = fc.string({ unit: "binary", maxLength: 3 });
const attributes = fc.dictionary(fc.constantFrom("a", "b"), fc.oneof(text, fc.nat(), fc.constant(null)));
const kind = (name: string, fields) => fc.record({ kind: fc.constant(name), ...fields }, { noNullPrototype: true });
const event = fc
  .record({
    userId,
    itemId,
    type: fc.constantFrom(...Object.keys(DEFAULT_WEIGHTS), "share"),
    value: maybe(fc.double({ min: 1e-9, max: 1e12, noNaN: true })),
    revenue: maybe(fc.integer().map((cents) => cents / 100)),
    timestamp: maybe(fc.constantFrom(-5e11, 0, 1234, NOW - 1, NOW - 86_400_000, Date.UTC(9999, 0))),
    id: maybe(fc.constantFrom("e", "\u2028")),
    recommendationId: maybe(fc.constant("r")),
  })
  .map((one) => ({ ...one, value: one.value ?? (one.type === "rating" ? -1 : undefined) }));
const item = fc.record({ itemId, title: text, available: fc.boolean(), attributes }, { requiredKeys: ["itemId"] });
const write = fc.oneof(
  { arbitrary: event, weight: 6 },
  { arbitrary: kind("merge", { from: userId, into: userId }), weight: 2 },
  kind("item", { action: fc.constantFrom("put", "patch", "delete"), item }),
  kind("user", { user: fc.record({ userId, attributes }, { requiredKeys: ["userId"] }) }),
  kind("forget", { userId }),
);

test("any writes survive the round trip, and importing again changes nothing", async () => {
  await fc.assert(
    fc.property(fc.array(write, { maxLength: 40, size: "max" }), async (writes) => {
      const source = await OfflineEngine.open(2, { ...DEFAULT_WEIGHTS, share: 0.8 });
      for (const one of writes) {
        source.now += 1000;
        await source.send([one]);
      }
      const [before, lines] = [await observe(source), await exportOf(source)];
      const target = await importInto(await OfflineEngine.open(3), lines, source.now);
      expect(await total(target, "applied")).toBe(lines.filter((line) => line.includes('"record":"event"')).length);
      expect(await observe(target)).toEqual(before);
      for (const engine of [target, source]) {
        const applied = await total(engine, "applied");
        await importInto(engine, lines, source.now);
        expect([await observe(engine), await total(engine, "applied")]).toEqual([before, applied]);
        expect(await exportOf(engine)).toEqual(lines);
      }
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("long histories, many users and many deletions are paged whole, with events in time order", async () => {
  const source = await OfflineEngine.open(1);
  const times = (length: number, make) => Array.from({ length }, (_, k) => make(k));
  await source.send([
    ...times(4096, (k) => view("full", "tea", { timestamp: NOW - 2 * k })),
    ...times(9000, (k) => view("bot", "tea", { timestamp: NOW - k })),
    ...times(300, (k) => view(`u${k}`, "tea")),
    ...times(128, (k) => ({ kind: "forget", userId: `u${2 * k}` })),
  ]);
  const lines = await exportOf(source);
  const stamps = lines.flatMap((line) => JSON.parse(line).timestamp ?? []);
  expect(stamps.join()).toBe(stamps.toSorted().join());
  const target = await importInto(await OfflineEngine.open(2), lines, source.now);
  const counts = await Promise.all(["applied", "users", "tombstones"].map((name) => total(target, name)));
  expect(counts).toEqual([4096 + 9000 + 172, 174, 128]);
});

test("a tombstone from an export holds for an id that is cached, or in the same batch", async () => {
  const source = await OfflineEngine.open(1);
  await source.send(["cached", "beside"].map((id) => ({ kind: "forget", userId: id })));
  const orders = (await exportOf(source)).map((line) => orderOf(JSON.parse(line), DEFAULT_WEIGHTS, NOW));
  const target = await OfflineEngine.open(1);
  target.now += 1000;
  await target.send([view("cached", "tea")]);
  await target.send([...orders, view("beside", "old", { timestamp: 1 })]);
  await target.send([view("cached", "old", { timestamp: 1 })]);
  expect([await total(target, "applied"), await total(target, "skipped")]).toEqual([1, 2]);
});

test("merges during an export lose no event, and a deletion during it leaves no name", async () => {
  const source = await OfflineEngine.open(2);
  const ids = Array.from({ length: 20 }, (_, k) => `user-${k}.`);
  const [behind, ahead] = source.userStores.map((store) => ids.filter((id) => source.storeOf(id) === store));
  await source.send(ids.map((id) => view(id, "tea")));
  const lines = await exportOf(source, async () => {
    await source.send([
      { kind: "merge", from: ahead[0], into: behind[0] },
      { kind: "merge", from: behind[1], into: ahead[1] },
      { kind: "forget", userId: behind[2] },
    ]);
  });
  expect(lines.join()).not.toContain(behind[2]);
  const target = await importInto(await OfflineEngine.open(2), lines, source.now);
  expect(await observe(target, ids)).toEqual(await observe(source, ids));
});
