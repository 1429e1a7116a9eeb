import { expect, test } from "vitest";
import { siteFor } from "./support/site.ts";

const feed = (count) => ["id,title", ...Array.from({ length: count }, (_, k) => `p${k},Product ${k}`)].join("\n");

test("--until sends what came before, and tells of the rest", async (context) => {
  const site = siteFor(context, "embedded");
  const rows = ["a,x,1,2024-05-31 23:59:59", "a,y,1,2024-06-01 00:00:00", "a,z,1,"];
  const file = site.file("log.csv", ["user,item,rating,date", ...rows].join("\n"));
  const { code, stdout, stderr } = await site.run(["import", file, "--print", "--until", "1 June 2024"]);
  expect(JSON.parse(stdout)).toMatchObject({ itemId: "x" });
  expect(stderr).toContain("Left out 1 event from 2024-06-01T00:00:00.000Z on");
  expect(stderr).toMatch(/required with --until .* line 4/);
  expect(code).toBe(1);
  expect((await site.run(["import", file, "--print", "--until", "01/06/2024"])).stderr).toContain("--date-order");
});

test("--sync retires what the feed has dropped, unless the feed looks broken", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve");
  const sync = (text, ...flags) =>
    site.run(["import", "--items", "--sync", site.file("feed.csv", text), "--url", api.url, ...flags]);
  const served = async () => (await api.itemIds("/v1/recommendations", { n: 100 })).sort();
  const first = (count) => Array.from({ length: count }, (_, k) => `p${k}`);

  expect(await sync(feed(10))).toMatchObject({ code: 0 });
  const events = first(10).map((itemId) => ({ userId: "ali", itemId, type: "view" }));
  await api.write("POST", "/v1/events", events);
  expect((await sync(feed(9), "--dry-run")).stdout).toContain('Would retire 1 of 10 available items ("p9")');
  expect(await sync(feed(5))).toMatchObject({ code: 1, stderr: expect.stringContaining("--max-retire 50") });
  for (const wrong of ["", feed(100).replaceAll("\np", "\nother")]) {
    expect(await sync(wrong)).toMatchObject({ code: 1, stderr: expect.stringContaining("--max-retire 100") });
  }
  expect(await sync(`${feed(9)}\np9,Broken,row`)).toMatchObject({
    stderr: expect.stringContaining("Nothing is retired"),
  });
  expect(await served()).toEqual(first(10));

  expect(await sync(feed(9))).toMatchObject({ code: 0 });
  expect(await served()).toEqual(first(9));
  expect(await api.get("/v1/items", { itemId: "p9" })).toEqual({ itemId: "p9", title: "Product 9", available: false });
  expect(await sync(feed(3), "--max-retire", "70")).toMatchObject({ code: 0 });
  expect(await served()).toEqual(first(3));
  expect(await sync(feed(10))).toMatchObject({ code: 0 });
  expect(await served()).toEqual(first(10));
});

test("--sync reads a catalogue of several pages from a query service that runs apart", async (context) => {
  const site = siteFor(context, "kafka");
  const [ingest, query] = await Promise.all(["ingest", "query", "updater"].map((role) => site.start(role)));
  await Promise.all([ingest.ready(), query.ready()]);
  const send = (count, ...flags) =>
    site.run(["import", "--items", site.file("feed.csv", feed(count)), "--url", ingest.url, ...flags]);
  await send(10_500);
  expect((await send(9000, "--sync")).stderr).toContain("set --query-url to the query service");
  expect((await send(9000, "--sync", "--query-url", query.url)).stdout).toContain("Retired 1,500 of 10,500");
  expect(await query.get("/v1/items", { itemId: "p9000" })).toMatchObject({ available: false });
  expect((await query.call("GET", "/v1/admin/catalogue", { cursor: "x" })).status).toBe(400);
});
