import { DEFAULT_WEIGHTS } from "@eddy/contracts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Learner } from "../learner.ts";
import { MemoryShard } from "../offline-engine.ts";
import { UserShard } from "../user/user-shard.ts";
import { CommandPacker } from "../wire/commands.ts";
import { newRecommendationId } from "./assignment.ts";
import { readTallies } from "./attribution.ts";
import { enrolCommand } from "./enrolment.ts";
import { revenueSums } from "./tally.ts";

const HOUR = 3_600_000;
const T = Date.UTC(2027, 0) + 500;
const learner = new Learner(1);
const LIST = newRecommendationId("test");

const expose = (userId = "ali", variant = 0, from = T, experimentId = "test") =>
  enrolCommand(userId, { experimentId, variant, from, until: from + HOUR });
const event = (type, after, rest = {}) => ({ userId: "ali", itemId: "a", type, timestamp: T + after, ...rest });

/** A shard that is opened anew for each batch, so that it knows only what it has committed. */
function shard() {
  const store = new MemoryShard();
  const packer = new CommandPacker(1, "test", DEFAULT_WEIGHTS);
  const tables = [];
  let sequence = 0;
  return {
    store,
    /** Those that the last batch read or wrote. */
    tables,
    async send(...records) {
      for (const record of records) packer.add(sequence++, T + 100 * HOUR, record);
      const [messages] = packer.take();
      const read = (table, fields) => tables.push(table) && store.read(table, fields);
      const users = await UserShard.open({ shard: 0, learner, read, cachedEvents: 1000 });
      tables.length = 0;
      const { writes } = await users.process([...messages, ...messages], sequence, () => 0);
      tables.push(...writes.map(({ table }) => table));
      store.commit(writes);
    },
    async totals(id = "test") {
      const tallies = await readTallies({ id, variants: [0, 1] }, [store.read]);
      return tallies.map((tally) => [tally.users, tally.clickers, tally.buyers, revenueSums(tally, Infinity)[1]]);
    },
  };
}

const buy = (after, revenue, rest = {}) => event("purchase", after, { revenue, ...rest });

test.each([
  ["a user who does nothing", [], [1, 0, 0, 0]],
  ["many clicks as one clicker", [event("click", 1), event("click", 2), event("view", 3)], [1, 1, 0, 0]],
  ["a repeated purchase once", [buy(1, 10), buy(1, 10), buy(2, 5)], [1, 0, 1, 15]],
  ["nothing from before the list", [event("click", -1), buy(-50 * HOUR, 10)], [1, 0, 0, 0]],
  ["a time that is cut to the list's second", [event("click", -500)], [1, 1, 0, 0]],
  ["nothing after the window", [buy(HOUR, 10), buy(HOUR, 1, { id: "x", recommendationId: "a.b" })], [1, 0, 0, 0]],
  ["an event that names a list, whenever", [buy(9 * HOUR, 10, { recommendationId: LIST })], [1, 0, 1, 10]],
  ["nobody who only borrows a list's id", [event("click", 1, { userId: "eve", recommendationId: LIST })], [1, 0, 0, 0]],
  ["a late refund", [buy(1, 10), event("refund", 50 * HOUR)], [1, 0, 0, 0]],
  ["a partial refund", [buy(1, 10), event("refund", 2, { revenue: -4 })], [1, 0, 1, 6]],
  ["no refund of an earlier purchase", [buy(-1, 7), event("refund", 1), buy(2, 10)], [1, 0, 1, 10]],
  ["no refund of another item", [buy(1, 10), event("refund", 2, { itemId: "b" })], [1, 0, 1, 10]],
])("counts %s, in any order and any batches", async (_, events, totals) => {
  const records = [expose(), expose(), ...events];
  const orders = fc.shuffledSubarray(records, { minLength: records.length });
  const check = async (order, size) => {
    const { send, totals: read } = shard();
    for (let at = 0; at < order.length; at += size) await send(...order.slice(at, at + size));
    expect(await read()).toEqual([totals, [0, 0, 0, 0]]);
  };
  await fc.assert(fc.property(orders, fc.integer({ min: 1, max: 4 }), check), { seed: 1, numRuns: 25 });
});

test("each experiment counts a user by its own window and variant", async () => {
  const { send, totals } = shard();
  await send(expose("__proto__", 0), expose("__proto__", 1, T + 5, "other"));
  await send(buy(1, 3, { userId: "__proto__" }), buy(6, 4, { userId: "__proto__" }));
  expect([(await totals())[0], (await totals("other"))[1]]).toEqual([
    [1, 0, 1, 7],
    [1, 0, 1, 4],
  ]);
});

test("a refunded fortune leaves no rounding error", async () => {
  const { send, store } = shard();
  await send(expose(), expose("kari"), buy(1, 1e12), buy(1, 3, { userId: "kari" }));
  await send(event("refund", 2));
  const [tally] = await readTallies({ id: "test", variants: [0] }, [store.read]);
  expect(revenueSums(tally, Infinity)).toEqual([1, 3, 9]);
});

test("a user of many purchases keeps their sum in a bounded record", async () => {
  const { send, totals, store } = shard();
  await send(expose(), ...Array.from({ length: 2000 }, (_, k) => buy(k, 2)), event("refund", 3000));
  expect((await totals())[0]).toEqual([1, 0, 1, 3998]);
  expect((await store.read("enrolments", ["ali"]))[0].length).toBeLessThan(20_000);
});

test("events cost nothing before any experiment, and after the last window", async () => {
  const { send, tables } = shard();
  const extra = () => tables.filter((table) => ["enrolments", "tallies", "horizon"].includes(table));
  await send(buy(1, 1));
  expect(extra()).toEqual([]);
  await send(expose());
  expect(extra()).not.toEqual([]);
  await send(buy(2 * HOUR, 1));
  expect(extra()).toEqual([]);
});
