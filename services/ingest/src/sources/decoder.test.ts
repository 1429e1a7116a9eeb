import { DEFAULT_WEIGHTS, describeIssues, LINES_PER_MESSAGE, sourcesSchema } from "@eddy/contracts";
import { describe, expect, test } from "vitest";
import { compileSource } from "./decoder.ts";

function decoder(source: object) {
  const decode = compileSource(sourcesSchema.parse([{ topic: "shop", ...source }])[0], Object.keys(DEFAULT_WEIGHTS));
  return async (json: unknown, key?: string) => {
    const value = json === null ? null : Buffer.from(JSON.stringify(json));
    const { records, fault } = await decode({ offset: 0, time: 1, value, key: key ? Buffer.from(key) : null });
    return fault === undefined ? records.filter(Boolean) : { records, fault };
  };
}

const NOON = Date.UTC(2026, 4, 1, 12);

describe("a shop's own orders", () => {
  const decode = decoder({
    filter: "$not(test = true)",
    events: {
      each: "lines",
      types: { PAID: "Purchase", RETURNED: "refund" },
      fields: {
        type: "status",
        userId: "customer.id",
        anonymousId: "session",
        itemId: "$line.sku",
        value: "$line.qty",
        id: "number",
      },
    },
  });
  const order = {
    number: 7,
    status: "PAID",
    customer: { id: "ann" },
    session: "s1",
    lines: [{ sku: "a", qty: "2" }, { sku: "007" }],
  };

  test("give one event for each line", async () => {
    expect(await decode(order)).toEqual([
      { id: "7", userId: "ann", itemId: "a", type: "purchase", value: 2 },
      { id: "7", userId: "ann", itemId: "007", type: "purchase" },
    ]);
  });

  test.each([null, {}, { id: null }, { id: "" }])(
    "fall back on the anonymous id when the customer is %j",
    async (customer) => {
      expect(await decode({ ...order, customer })).toMatchObject([{ userId: "s1" }, { userId: "s1" }]);
    },
  );

  test.each([{ ...order, test: true }, { ...order, status: "constructor" }, { ...order, lines: [] }, null, 5])(
    "give nothing for %j",
    async (message) => expect(await decode(message)).toEqual([]),
  );

  test("keep the good lines in their places, and name the bad one", async () => {
    expect(await decode({ ...order, lines: [{ gift: true }, { sku: "b" }] })).toMatchObject({
      records: [undefined, { itemId: "b" }],
      fault: "line 1: itemId: is required",
    });
  });

  test("are refused, not skipped, when their lines are not where the mapping says", async () => {
    expect(await decode({ ...order, lines: undefined })).toMatchObject({ fault: "itemId: is required" });
  });

  test("are refused whole past the limit on lines", async () => {
    const withLines = (count: number) => decode({ ...order, lines: Array(count).fill({ sku: "a" }) });
    expect(await withLines(LINES_PER_MESSAGE)).toHaveLength(LINES_PER_MESSAGE);
    expect(await withLines(LINES_PER_MESSAGE + 1)).toEqual({
      records: [],
      fault: "the message has more than 4096 lines",
    });
  });
});

describe("items and users", () => {
  test("in Eddy's own shape need no fields, and may have their id in the key", async () => {
    expect(await decoder({ items: null })({ title: "Teapot" }, "007")).toEqual([
      { kind: "item", action: "put", item: { itemId: "007", title: "Teapot" } },
    ]);
    expect(await decoder({ users: {} })({ userId: "ann" }, "other")).toEqual([
      { kind: "user", user: { userId: "ann" } },
    ]);
  });

  test("are deleted by a tombstone", async () => {
    expect(await decoder({ items: {} })(null, "12")).toEqual([
      { kind: "item", action: "delete", item: { itemId: "12" } },
    ]);
    expect(await decoder({ users: {} })(null, "ann")).toEqual([{ kind: "forget", userId: "ann" }]);
  });

  test("are not left standing in silence by a tombstone whose key is missing or JSON", async () => {
    const decode = decoder({ users: {} });
    expect(await decode(null)).toMatchObject({ fault: "userId: is required" });
    for (const key of ['{"id":5}', '"ann"'])
      expect(await decode(null, key)).toMatchObject({ fault: expect.stringContaining("the key is JSON") });
  });

  test("are not emptied by a message that is no object", async () => {
    expect(await decoder({ items: {} })(5, "tea")).toMatchObject({ fault: "must be a JSON object" });
  });

  test("are not both deleted by one tombstone", async () => {
    expect(await decoder({ items: {}, users: {} })(null, "5")).toEqual({
      records: [],
      fault: expect.stringContaining("an item or a user"),
    });
  });

  test("follow a change feed", async () => {
    const fields = { title: "after.name", categories: "after.aisles.name", attributes: { price: "after.cents / 100" } };
    const decode = decoder({ items: { key: "id", deleted: 'op = "d"', fields } });
    expect(
      await decode({ op: "u", after: { name: "Mug", cents: 250, aisles: [{ name: "Kitchen" }] } }, '{"id":5}'),
    ).toEqual([
      {
        kind: "item",
        action: "put",
        item: { itemId: "5", title: "Mug", categories: ["Kitchen"], attributes: { price: 2.5 } },
      },
    ]);
    for (const message of [{ op: "d", after: null }, null]) {
      expect(await decode(message, '{"id":5}')).toEqual([{ kind: "item", action: "delete", item: { itemId: "5" } }]);
    }
  });
});

describe("the segment preset", () => {
  const decode = decoder({ preset: "segment" });
  const common = { messageId: "m1", anonymousId: "anon", userId: "ann", timestamp: new Date(NOON).toISOString() };
  const track = (event: string, properties?: object) => ({ ...common, type: "track", event, properties });
  const products = [
    { product_id: "p1", sku: "s1", price: "2.5", quantity: 4 },
    { product_id: "p2", sku: "s2", price: 3 },
  ];

  test.each([
    ["Product Clicked", "click"],
    ["Product Viewed", "view"],
    ["Product Added", "cart"],
    ["Wishlist Product Added to Cart", "cart"],
    ["Product Added to Wishlist", "like"],
  ])("reads %s", async (event, type) => {
    expect(await decode({ ...track(event, { product_id: "p1", price: "$3", quantity: 0 }), userId: null })).toEqual([
      { id: "m1", userId: "anon", itemId: "p1", type, timestamp: NOON },
    ]);
  });

  test("reads orders, refunds, lists and reviews", async () => {
    expect(await decode(track("Order Completed", { order_id: "o1", products }))).toEqual([
      { id: "o1", userId: "ann", itemId: "p1", type: "purchase", value: 4, revenue: 10, timestamp: NOON },
      { id: "o1", userId: "ann", itemId: "p2", type: "purchase", revenue: 3, timestamp: NOON },
    ]);
    for (const event of ["Order Refunded", "Order Cancelled"]) {
      expect(await decode(track(event, { order_id: "o1", products: [products[1]] }))).toEqual([
        { id: "o1", userId: "ann", itemId: "p2", type: "refund", timestamp: NOON },
      ]);
    }
    expect(await decode(track("Product List Viewed", { products }))).toMatchObject([
      { type: "impression" },
      { itemId: "p2" },
    ]);
    expect(await decode(track("Product Reviewed", { product_id: "p1", rating: "5" }))).toMatchObject([
      { type: "rating", value: 5 },
    ]);
  });

  test("refuses a refund that names no product", async () => {
    expect(await decode(track("Order Refunded", { order_id: "o1" }))).toMatchObject({ fault: "itemId: is required" });
  });

  test("merges on identify and alias", async () => {
    expect(await decode({ ...common, type: "identify" })).toEqual([{ kind: "merge", from: "anon", into: "ann" }]);
    expect(await decode({ ...common, type: "alias", previousId: "old" })).toEqual([
      { kind: "merge", from: "old", into: "ann" },
    ]);
  });

  test.each([
    { ...common, type: "page", name: "Home" },
    { ...common, type: "identify", userId: null },
    { ...common, type: "identify", anonymousId: "ann" },
    track("Cart Viewed", { products }),
    track("Product List Viewed", { category: "Tea" }),
    track("Signed Out"),
  ])("skips %j", async (message) => expect(await decode(message)).toEqual([]));

  test("can be changed field by field and type by type", async () => {
    const changed = decoder({
      preset: "segment",
      events: { fields: { itemId: "$line.sku" }, types: { Bought: "purchase", "Product Viewed": null } },
    });
    expect(await changed(track("Bought", products[0]))).toMatchObject([
      { itemId: "s1", type: "purchase", userId: "ann" },
    ]);
    expect(await changed(track("Product Viewed", products[0]))).toEqual([]);
    expect(await changed(track("Product Clicked", products[0]))).toHaveLength(1);
  });
});

describe("the GA4 presets", () => {
  const items = [
    { item_id: "p1", price: 2.5, quantity: 4 },
    { item_id: "p2", price: 3 },
  ];

  test("read every item of every event in a request", async () => {
    const events = [
      { name: "page_view" },
      { name: "view_item", params: { items: [items[1]] }, timestamp_micros: (NOON - 1000) * 1000 },
      { name: "purchase", params: { transaction_id: "t1", items } },
      { name: "refund", params: { transaction_id: "t1", items: [items[1]] } },
    ];
    expect(
      await decoder({ preset: "ga4" })({ client_id: "1.2", user_id: "ann", timestamp_micros: `${NOON}000`, events }),
    ).toEqual([
      { kind: "merge", from: "1.2", into: "ann" },
      { userId: "ann", itemId: "p2", type: "view", timestamp: NOON - 1000 },
      { id: "t1", userId: "ann", itemId: "p1", type: "purchase", value: 4, revenue: 10, timestamp: NOON },
      { id: "t1", userId: "ann", itemId: "p2", type: "purchase", revenue: 3, timestamp: NOON },
      { id: "t1", userId: "ann", itemId: "p2", type: "refund", timestamp: NOON },
    ]);
  });

  test.each([
    ["view_item_list", "impression"],
    ["select_item", "click"],
    ["add_to_cart", "cart"],
    ["add_to_wishlist", "like"],
  ])("read %s from a visitor", async (name, type) => {
    const request = { app_instance_id: "app", events: [{ name, params: { items: [items[1]] } }] };
    expect(await decoder({ preset: "ga4" })(request)).toEqual([{ userId: "app", itemId: "p2", type }]);
  });

  test("read exported rows, and refuse a refund that names no item", async () => {
    const decode = decoder({ preset: "ga4-export" });
    const row = {
      event_timestamp: `${NOON}000`,
      user_id: null,
      user_pseudo_id: "1.2",
      ecommerce: { transaction_id: "(not set)" },
    };
    expect(await decode({ ...row, event_name: "view_item", items: [{ item_id: "p1", quantity: null }] })).toEqual([
      { userId: "1.2", itemId: "p1", type: "view", timestamp: NOON },
    ]);
    const bought = { ecommerce: { transaction_id: "t1" }, items: [{ item_id: "p1", quantity: "2", item_revenue: 5 }] };
    expect(await decode({ ...row, ...bought, event_name: "purchase", user_id: "ann" })).toEqual([
      { kind: "merge", from: "1.2", into: "ann" },
      { id: "t1", userId: "ann", itemId: "p1", type: "purchase", value: 2, revenue: 5, timestamp: NOON },
    ]);
    expect(await decode({ ...row, event_name: "scroll", items: [] })).toEqual([]);
    expect(await decode({ ...row, event_name: "refund", items: [] })).toMatchObject({ fault: "itemId: is required" });
    const refund = { client_id: "1.2", events: [{ name: "refund", params: { transaction_id: "t1" } }] };
    expect(await decoder({ preset: "ga4" })(refund)).toMatchObject({ fault: "itemId: is required" });
  });
});

test.each([
  ["a loop", "($f := function() { $f() }; $f())", "took more than"],
  ["deep recursion", "($f := function($n) { 1 + $f($n) }; $f(0))", "Stack overflow"],
  ["a huge list", "[1..9999999]", "maximum sequence length"],
  ["a match that backtracks", "$match(text, /^(a+)+$/)", "took more than"],
])("%s makes a dead letter that names the setting", async (_, itemId, reason) => {
  const decode = decoder({ events: { fields: { type: '"view"', userId: "text", itemId } } });
  const { fault } = (await decode({ text: `${"a".repeat(60)}!` })) as { fault: string };
  expect(fault).toContain("source shop: events.fields.itemId: ");
  expect(fault).toContain(reason);
});

test.each([
  [{ events: { filter: "a = " } }, "source shop: events.filter is not JSONata"],
  [{ events: { types: { Buy: "buy" } } }, "events.types: buy is not one of view"],
  [{ events: { fields: { type: "kind" } } }, "events.fields: needs itemId"],
])("%j is refused at the start", (source, reason) => expect(() => decoder(source)).toThrow(reason));

test.each([
  [[{ topic: "a" }], "needs a preset"],
  [[{ topic: "a", preset: "ga4", start: "yesterday" }], "[0].start: must be"],
  [[{ topic: "a", preset: "ga4", start: "2999-01-01" }], "up to now"],
  [[{ topic: "a", events: { fields: { sku: "a" } } }], '"sku"'],
  [Array(2).fill({ topic: "a", preset: "ga4" }), "twice"],
])("the config %j is refused", (sources, reason) => {
  expect(describeIssues(sourcesSchema.safeParse(sources).error)).toContain(reason);
});
