// The CPU time that a source's mapping takes for one message, from its bytes to checked records.
import { createEventSchema, DEFAULT_WEIGHTS, sourcesSchema } from "@eddy/contracts";
import { type Decode, eventDecoder } from "../services/ingest/src/intake.ts";
import { compileSource } from "../services/ingest/src/sources/decoder.ts";

/** For each case, once to warm up and once to measure. */
const CPU_MICROSECONDS = 700_000;
const TYPES = Object.keys(DEFAULT_WEIGHTS);

const source = (settings: object): Decode =>
  compileSource(sourcesSchema.parse([{ topic: "shop", ...settings }])[0], TYPES);
const paths = source({ events: { fields: { type: "action", userId: "who.id", itemId: "what.sku", timestamp: "at" } } });
const segment = source({ preset: "segment" });
const ga4 = source({ preset: "ga4" });

const at = "2026-05-01T12:00:00Z";
const track = (event: string, properties: object): object => ({
  type: "track",
  messageId: "m",
  userId: "u",
  timestamp: at,
  event,
  properties,
});
const lines = (id: string, length: number): object[] =>
  Array.from({ length }, (_, i) => ({ [id]: `p${i}`, price: 2.5, quantity: 2 }));
const hit = (name: string, length: number): object => ({
  client_id: "1.2",
  timestamp_micros: 1777636800000000,
  events: [{ name, params: { items: lines("item_id", length) } }],
});

const CASES: [string, Decode, object][] = [
  [
    "Eddy's own event, with no source",
    eventDecoder(createEventSchema(TYPES)),
    { userId: "u", itemId: "p", type: "view", timestamp: at },
  ],
  ["four plain paths", paths, { action: "view", who: { id: "u" }, what: { sku: "p" }, at }],
  ["segment, skipped", segment, track("Signed Out", {})],
  ["segment, a view", segment, track("Product Viewed", { product_id: "p" })],
  [
    "segment, an order of 5 lines",
    segment,
    track("Order Completed", { order_id: "o", products: lines("product_id", 5) }),
  ],
  ["ga4, a view", ga4, hit("view_item", 1)],
  ["ga4, an order of 5 lines", ga4, hit("purchase", 5)],
];

for (const [name, decode, json] of CASES) {
  const message = { offset: 0, time: 0, key: null, value: Buffer.from(JSON.stringify(json)) };
  const measure = async (): Promise<number> => {
    const before = process.cpuUsage();
    let [count, spent] = [0, 0];
    while (spent < CPU_MICROSECONDS) {
      for (let i = 0; i < 100; i++, count++) {
        const { fault } = await decode(message);
        if (fault) throw new Error(fault);
      }
      const { user, system } = process.cpuUsage(before);
      spent = user + system;
    }
    return spent / count;
  };
  await measure();
  console.log(`${name}: ${(await measure()).toFixed(1)} µs`);
}
