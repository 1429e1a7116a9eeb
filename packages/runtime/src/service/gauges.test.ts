import { Registry } from "prom-client";
import { afterEach, expect, test, vi } from "vitest";
import { addGauge, probe } from "./gauges.ts";

afterEach(() => vi.useRealTimers());

test("a server that hangs is asked once, and its gauges are left out of each scrape", async () => {
  vi.useFakeTimers();
  const registry = new Registry();
  const ask = vi.fn(() => new Promise<number>(() => {})).mockResolvedValueOnce(7);
  const read = probe(ask);
  addGauge(registry, { name: "plain", help: "-" }, read);
  addGauge(registry, { name: "labelled", help: "-", label: "of" }, async () => ({ asked: await read(), known: 1 }));
  const scrape = async () => {
    const [text] = await Promise.all([registry.metrics(), vi.advanceTimersByTimeAsync(3000)]);
    return text.match(/^\w.*/gm);
  };
  expect(await scrape()).toEqual(["plain 7", 'labelled{of="asked"} 7', 'labelled{of="known"} 1']);
  for (let k = 0; k < 2; k++) expect(await scrape()).toEqual(['labelled{of="known"} 1']);
  expect(ask).toHaveBeenCalledTimes(2);
});
