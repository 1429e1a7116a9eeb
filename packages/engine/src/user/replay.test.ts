import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTallies } from "../experiments/attribution.ts";
import { enrolCommand } from "../experiments/enrolment.ts";
import { Learner } from "../learner.ts";
import { MemoryShard } from "../offline-engine.ts";
import { ARRIVAL, event, NO_LESSONS, pack } from "../test-fixtures.ts";
import { unpackCommands } from "../wire/commands.ts";
import { UserShard } from "./user-shard.ts";

const learner = new Learner(1);
const id = fc.constantFrom("a", "b", "c");
const records = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .tuple(id, fc.constantFrom("tea", "jam"), fc.constantFrom("click", "purchase", "refund", "impression"))
      .chain(([userId, itemId, type]) =>
        fc.constantFrom(undefined, "e1").map((id) => event(userId, itemId, type, { id, revenue: 4 })),
      ),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("merge"), from: id, into: id }) },
  {
    weight: 2,
    arbitrary: id.map((userId) =>
      enrolCommand(userId, { experimentId: "x", variant: 0, from: ARRIVAL, until: ARRIVAL + 1e6 }),
    ),
  },
  fc.record({ kind: fc.constant("forget"), userId: id }),
  fc.record({ kind: fc.constant("expire"), userId: id, before: fc.constant(ARRIVAL / 1000 + 15) }),
  id.map((userId) => ({ kind: "user", user: { userId, attributes: { [userId]: 1 } } })),
);

/** Reads the log `size` messages at a time. With `feedBack`, relays join the log a few messages further on. */
async function run(log, size, reopen, feedBack = false) {
  const store = new MemoryShard();
  const open = () => UserShard.open({ shard: 0, learner, read: store.read, cachedEvents: 1000 });
  let users = await open();
  const [deltas, relays] = [[], []];
  let relayedTo = 0;
  for (let at = 0; at < log.length; at += size) {
    if (reopen) users = await open();
    const outcome = await users.process(log.slice(at, at + size), 0, NO_LESSONS);
    store.commit(outcome.writes);
    // Each message starts with three bytes of format and source.
    deltas.push(...outcome.deltas[0].map((message) => message.toString("hex", 3)));
    relays.push(...outcome.relays[0].flatMap((message) => unpackCommands(message).commands));
    if (!feedBack || outcome.relays[0].length === 0) continue;
    relayedTo = Math.min(log.length, Math.max(at + 3, relayedTo));
    log.splice(relayedTo++, 0, ...outcome.relays[0]);
  }
  // A tally that has gone back to nothing is stored, and one that was never more is not.
  const tallies = await readTallies({ id: "x", variants: [0] }, [store.read]);
  store.fields.delete("tallies x");
  const fields = Object.fromEntries([...store.fields].map(([field, value]) => [field, value.toString("latin1")]));
  return { deltas: deltas.join(""), relays, tallies, fields };
}

test("deltas, relays and tallies follow from the log alone, whatever the batches and the cache", async () => {
  const check = async (sent, size, reopen) => {
    const log = sent.flatMap((record, k) => pack([record], k, "events/0", ARRIVAL + 1000 * k));
    const first = await run(log, 1, false, true);
    expect(await run(log, size, reopen)).toEqual(first);
  };
  const logs = fc.array(records, { maxLength: 30, size: "max" });
  await fc.assert(fc.property(logs, fc.integer({ min: 1, max: 40 }), fc.boolean(), check), {
    seed: 1,
    numRuns: 400,
  });
});
