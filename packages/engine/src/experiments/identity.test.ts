import { expect, test } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { readTallies } from "./attribution.ts";
import { enrolCommand } from "./enrolment.ts";
import { revenueSums } from "./tally.ts";

const T = Date.UTC(2026, 11, 31) + 1;
const expose = (userId, variant, from = T) =>
  enrolCommand(userId, { experimentId: "test", variant, from, until: from + 1000 });
const buy = (userId, after, revenue) => ({
  userId,
  itemId: `${after}`,
  type: "purchase",
  timestamp: T + after,
  revenue,
});
const MERGE = { kind: "merge", from: "guest", into: "ali" };
const NOBODY = [0, 0, 0];

async function run(batches) {
  const engine = await OfflineEngine.open(4);
  for (const batch of batches) await engine.send(batch);
  const tallies = await readTallies(
    { id: "test", variants: [0, 1] },
    engine.userStores.map(({ read }) => read),
  );
  const [record] = await engine.storeOf("guest").read("enrolments", ["guest"]);
  return { totals: tallies.map((tally) => [tally.users, tally.buyers, revenueSums(tally, Infinity)[1]]), record };
}

test.each([
  ["a visitor who signs in to buy", [expose("guest", 1), buy("guest", 1, 3), MERGE, buy("ali", 2, 4)]],
  [
    "two variants as the first",
    [expose("guest", 1), expose("ali", 0, T + 1), buy("guest", 1, 3), buy("ali", 2, 4), MERGE],
  ],
  ["a list that is logged after the merge", [MERGE, expose("guest", 1), buy("guest", 1, 3), buy("ali", 2, 4)]],
  ["a deleted user in the sums alone", [expose("guest", 1), buy("guest", 1, 7), { kind: "forget", userId: "guest" }]],
])("counts %s", async (_, records) => {
  for (const batches of [[records], records.map((record) => [record])]) {
    expect(await run(batches)).toEqual({ totals: [NOBODY, [1, 1, 7]], record: undefined });
  }
});
