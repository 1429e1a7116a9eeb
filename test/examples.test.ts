import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { EddyClient } from "../dist/client/index.js";
import { freePort } from "./backends/ports.ts";
import { run } from "./backends/process.ts";
import { pythonWith } from "./backends/python.ts";
import { BROWSER_TIMEOUT, launchBrowser, pageFor } from "./support/browser.ts";
import { eventually } from "./support/eddy.ts";
import { siteFor } from "./support/site.ts";

test("the producers' events are learned, and count once when they run again", async (context) => {
  const site = siteFor(context, "kafka");
  const [api, interpreter] = await Promise.all([
    site.start("serve"),
    pythonWith("examples/python-producer/requirements.txt"),
  ]);
  const env = { ...process.env, EDDY_KAFKA: inject("kafka"), EDDY_NAMESPACE: site.namespace };
  const examples = [
    [process.execPath, "examples/kafkajs-producer/produce.js"],
    [interpreter, "examples/python-producer/produce.py"],
  ];
  await Promise.all([...examples, ...examples].map(([command, file]) => promisify(execFile)(command, [file], { env })));
  expect((await api.settled()).events).toMatchObject({ applied: 5, duplicate: 5, rejected: 0 });
  expect(await api.history("cy")).toContainEqual(expect.objectContaining({ itemId: "Tørst", value: 5 }));
});

test("the client's declarations stand alone, and catch a wrong call", async (context) => {
  const site = siteFor(context, "embedded");
  for (const part of ["package.json", "dist/client"]) {
    cpSync(part, join(site.folder, "node_modules/eddy-recommender", part), { recursive: true });
  }
  site.file(
    "shop.mts",
    `import { EddyClient } from "eddy-recommender/client";
    const eddy = new EddyClient({ url: "/" });
    export const score: number = (await eddy.recommendations({ n: 3, fields: ["title"] })).items[0].score;
    // @ts-expect-error
    eddy.recommendations({ fields: ["colour"] });
    // @ts-expect-error
    eddy.track({ type: "view" });`,
  );
  const config = site.file(
    "tsconfig.json",
    JSON.stringify({ compilerOptions: { strict: true, module: "nodenext", noEmit: true } }),
  );
  expect(await run(process.execPath, "node_modules/typescript/bin/tsc", "--project", config)).toBe("");
  expect(readFileSync("dist/client/index.js").length).toBeLessThan(12_000);
});

describe("in Chromium", () => {
  const KEY = "a-key-of-the-shop-0123456789";
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  }, BROWSER_TIMEOUT);
  afterAll(() => browser?.close());

  /** The example's shop, before an Eddy with one item. */
  async function openShop(context) {
    const port = await freePort();
    const shop = `http://127.0.0.1:${port}`;
    const api = await siteFor(context, "embedded").start("serve", "--key", KEY, "--origins", shop);
    const item = { itemId: "tea & milk", title: "<b>Tea</b>" };
    await api.call("PUT", "/v1/items", { wait: true }, item, { authorization: `Bearer ${KEY}` });
    const env = { ...process.env, EDDY_URL: api.url, EDDY_KEY: KEY, PORT: String(port) };
    const server = spawn(process.execPath, ["examples/web-page/server.js"], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    context.onTestFinished(() => void server.kill());
    await once(server.stdout, "data");

    const { page, faults } = await pageFor(context, browser);
    // With its timers stopped, the page can send events only by closing.
    await page.addInitScript(() => {
      window.setTimeout = () => 0;
    });
    await page.goto(shop);
    const { userId } = await (await page.request.get(`${shop}/session`)).json();
    const backEnd = new EddyClient({ url: api.url, key: KEY, userId });
    const history = async () => (await backEnd.history()).events;
    return { page, faults, history, shop };
  }

  test("the web page shows a list, and its impression and click survive leaving the page", async (context) => {
    const { page, faults, history, shop } = await openShop(context);
    const listing = page.waitForResponse(
      (response) => response.url().includes("/v1/recommendations") && response.status() === 200,
    );
    await page.reload();
    const { recommendationId } = await (await listing).json();
    await page.getByRole("link", { name: "<b>Tea</b>" }).click();
    await eventually(async () => {
      const events = (await history()).filter((event) => event.recommendationId === recommendationId);
      expect(events.map(({ type, itemId }) => `${type} ${itemId}`).toSorted()).toEqual([
        "click tea & milk",
        "impression tea & milk",
      ]);
    });
    expect(faults).toEqual([]);

    // The same page under another name is another origin, which is not on the list.
    await page.goto(shop.replace("127.0.0.1", "localhost"));
    await page.getByText("No recommendations").waitFor();
  });

  test("an event tracked as the page closes is sent, and those that cannot be are reported", async (context) => {
    const { page, history, shop } = await openShop(context);
    await page.evaluate(`(async () => {
      const { url, userId } = await (await fetch("/session")).json();
      const { EddyClient } = await import(url + "/client.js");
      const token = async () => (await fetch("/token")).text();
      const onError = (_, events) => sessionStorage.setItem("lost", Number(sessionStorage.lost ?? 0) + events.length);
      const eddy = new EddyClient({ url, userId, token, onError, batchSize: 1000 });
      await eddy.history({ n: 1 });
      document.addEventListener("visibilitychange", () => eddy.track({ itemId: "last", type: "view" }));
      eddy.track({ itemId: "first", type: "view" });
      eddy.track({ itemId: "large", type: "view", note: "x".repeat(70000) });
    })()`);
    await page.goto(`${shop}/elsewhere`);
    await eventually(async () => {
      const views = (await history()).filter(({ type }) => type === "view");
      expect(views.map(({ itemId }) => itemId).toSorted()).toEqual(["first", "last"]);
    });
    expect(await page.evaluate("sessionStorage.lost")).toBe("1");
  });
});
