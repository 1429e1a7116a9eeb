import * as fc from "fast-check";
import { expect, test } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { readCatalogue } from "./catalogue.ts";

const change = fc.record({
  kind: fc.constant("item"),
  action: fc.constantFrom("put", "patch", "delete"),
  item: fc.record({ itemId: fc.nat(40).map(String) }),
});

test("a walk meets each item once, while items change and replicas that met them in other orders take turns", async () => {
  const inputs = [fc.array(change, { size: "medium" }), fc.array(change), fc.integer({ min: 1, max: 7 })] as const;
  const property = fc.property(...inputs, async (before, during, n) => {
    const engines = [await OfflineEngine.open(), await OfflineEngine.open()];
    await engines[0].send(before);
    await engines[1].send(before.toReversed());
    const met = [];
    let cursor = "Infinity";
    for (let turn = 0; cursor; turn++) {
      const page = readCatalogue(engines[turn % 2].replica.learner, n, Number(cursor));
      met.push(...page.items.map(({ itemId }) => itemId), ...page.deleted);
      cursor = page.cursor;
      for (const engine of engines) await engine.send(during.slice(turn, turn + 1));
    }
    expect(new Set(met).size).toBe(met.length);
    expect(met).toEqual(expect.arrayContaining(before.map(({ item }) => item.itemId)));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("large records make short pages", async () => {
  const engine = await OfflineEngine.open();
  const text = "x".repeat(60_000);
  await engine.send(
    Array.from({ length: 50 }, (_, k) => ({ kind: "item", action: "put", item: { itemId: `${k}`, text } })),
  );
  const first = readCatalogue(engine.replica.learner, 1000);
  const second = readCatalogue(engine.replica.learner, 1000, Number(first.cursor));
  expect(first.items.length + second.items.length).toBe(50);
  expect(second.cursor).toBeUndefined();
});
