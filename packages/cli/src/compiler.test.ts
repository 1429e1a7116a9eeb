import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

/** Without the module, Node.js 26.15 gives NaN as well. */
const HOT_SUM = `
function likeness(user, peer) {
  let overlap = 0, rated = 0, ratingDot = 0, affinityDot = 0;
  for (const { item, affinity, rating } of peer.stances.values()) {
    const own = user.stances.get(item);
    if (!own) continue;
    overlap++;
    affinityDot += own.affinity * affinity;
    const product = (own.rating - user.mean) * (rating - peer.mean);
    if (user.ratingNorm === 0) continue;
    rated++;
    ratingDot += product;
  }
  const correlation = ratingDot && ratingDot / (user.ratingNorm * peer.ratingNorm);
  const cosine = affinityDot && affinityDot / (user.norm * peer.norm);
  return { score: (rated * correlation + overlap * cosine) / (overlap + 10), correlation: rated > 0 ? correlation : undefined };
}
const [user, peer] = [[1, 2, 3], [2, 3, 4]].map((items) => {
  const stances = new Map(items.map((item) => [item, { item, affinity: 1, rating: NaN }]));
  return { stances, mean: NaN, ratingNorm: 0, norm: Math.sqrt(3) };
});
const scores = new Set();
for (let call = 0; call < 20_000; call++) scores.add(likeness(user, peer).score.toFixed(3));
console.log([...scores].join());`;

test("a function gives the same result once it is compiled", async () => {
  const flags = ["--no-opt", "--no-concurrent-recompilation", "--import", import.meta.resolve("./compiler.ts")];
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, "--input-type=module", "--eval", HOT_SUM]);
  expect(stdout.trim()).toBe("0.111");
});
