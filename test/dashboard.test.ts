import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Api } from "./support/api.ts";
import { accessibilityFaults, BROWSER_TIMEOUT, launchBrowser, originsAskedBy, pageFor } from "./support/browser.ts";
import { eventually } from "./support/eddy.ts";
import { produce } from "./support/kafka.ts";
import { Site, siteFor } from "./support/site.ts";

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
}, BROWSER_TIMEOUT);
afterAll(() => browser?.close());

const card = (page: Page, name: string) => page.getByRole("region", { name });
const sees = (within: Pick<Page, "getByText">, text: string | RegExp) => within.getByText(text).first().waitFor();
const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

describe("in the demo", () => {
  const site = new Site("embedded");
  let api: Api;
  beforeAll(async () => {
    api = new Api(await site.spawn(["demo", "--port", "0"], { TMPDIR: site.folder }).prints(/http:\S+(?=\n)/));
  });
  afterAll(() => site.close());

  test("every page is filled, accessible in both modes, fits a phone, and stays on its origin", async (context) => {
    const { page, faults } = await pageFor(context, browser);
    const origins = originsAskedBy(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const pages = {
      live: /median, 99%/,
      storefront: "Popular",
      users: /\d+ events/,
      "users?id=hiker-12": "Because you",
      "items?id=hiking-boots-moss": "Often chosen with",
      ranker: "Matches the user's taste",
      experiments: "against the control, between",
      "dead-letters": "wishlist",
    };
    for (const [place, text] of Object.entries(pages)) {
      await page.goto(`${api.url}/#${place}`);
      await sees(page, text);
      await page.getByRole("status", { name: "Loading" }).first().waitFor({ state: "detached" });
      expect(await page.locator(".state").allTextContents(), place).toEqual([]);
      for (const [colorScheme, width] of [
        ["light", 1280],
        ["dark", 360],
      ] as const) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        expect(await accessibilityFaults(page), `${place} ${colorScheme}`).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBeLessThanOrEqual(width);
      }
    }
    expect([...origins]).toEqual([api.url]);
    expect(faults).toEqual([]);
  });

  test("a click in the storefront, by keyboard, turns the list to that taste", async (context) => {
    const { page } = await pageFor(context, browser);
    await page.goto(api.url);
    await page.getByRole("link", { name: "Storefront", exact: true }).press("Enter");
    const yoga = /^(Yoga|Mat|Meditation|Grip|Eye) /;
    const list = page.getByRole("list", { name: "Your list" });
    await sees(list, "Popular");
    await page.getByRole("button", { name: "yoga", exact: true }).press("Enter");
    await card(page, "Browse the aisles").getByRole("button", { name: yoga }).first().press("Enter");
    await sees(page, /[1-8] of 8 changed/);
    await sees(list, "Because you clicked on");
    const titles = await list.locator("bdi").allTextContents();
    expect(titles.filter((title) => yoga.test(title)).length).toBeGreaterThan(4);

    await list.getByRole("button").first().press("Enter");
    await eventually(async () => expect(await page.locator(".trail bdi").count()).toBe(2));
    await page.keyboard.press("Tab");
    expect(await list.locator("button:focus").count()).toBe(1);
  });

  test("an item is found by its title or on the map, where a category lies together", async (context) => {
    const { page } = await pageFor(context, browser);
    await page.goto(`${api.url}/#items`);
    await page.getByRole("searchbox").fill("STEEL tamper");
    await eventually(async () =>
      expect(await page.locator(".results bdi").allTextContents()).toEqual(["Espresso tamper, steel"]),
    );
    await page.keyboard.press("Enter");
    await sees(card(page, "Neighbours"), "Often chosen with Espresso tamper, steel");
    const before = page.url();
    // The chart finds the point under the pointer a frame after it moves, so a script's first click can be too quick.
    await eventually(async () => {
      await page.locator(".chart circle").first().click({ force: true });
      expect(page.url()).not.toBe(before);
    });
    expect(page.url()).toContain("#items?id=");

    const { items } = await api.get("/v1/admin/factor-map");
    const meanDistance = (alike: boolean) => {
      const distances = items.flatMap((a) =>
        items.filter((b) => (a.category === b.category) === alike).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      return distances.reduce((sum, distance) => sum + distance) / distances.length;
    };
    expect(meanDistance(true)).toBeLessThan(meanDistance(false) / 2);
  });

  test("the sample ratio alarm withholds verdicts, an outage shows, and the theme is kept", async (context) => {
    const { page } = await pageFor(context, browser);
    const report = await api.get("/v1/experiments/report", { name: "home-page" });
    const json = { ...report, sampleRatio: { pValue: 1e-5, alarm: true } };
    await page.route("**/v1/experiments/report?*", (route) => route.fulfill({ json }));
    await page.goto(`${api.url}/#experiments`);
    await sees(page.getByRole("alert"), "Sample ratio alarm");
    await sees(card(page, "Click rate"), "withheld");

    await page.route("**/v1/**", (route) => route.abort());
    await follow(page, "Ranker");
    await sees(page, "The server cannot be reached");
    await sees(page, "Not answering");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await sees(page, "What lifts an item");

    const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await ground();
    await page.getByRole("button", { name: "Dark mode" }).click();
    await page.reload();
    await sees(page, "Light mode");
    expect(await ground()).not.toBe(light);
  });
});

test("a new server shows empty pages, and then any id or title as text, in pages and in CSV", async (context) => {
  const api = await siteFor(context, "embedded").start("serve");
  const { page, faults } = await pageFor(context, browser);
  const response = await page.goto(api.url);
  expect(response?.headers()["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(await api.get("/routes")).toMatch(/^GET +\/v1\/recommendations /m);
  await sees(card(page, "Freshness"), "No data yet");
  expect(await page.getByRole("link", { name: "Storefront" }).count()).toBe(0);
  const empty = {
    Users: "No users yet",
    Items: "Nothing to map yet",
    Ranker: "Nothing to measure yet",
    Experiments: "No experiments yet",
    "Dead letters": "No dead letters",
  };
  for (const [name, text] of Object.entries(empty)) {
    await follow(page, name);
    await sees(page, text);
  }

  const userId = "<b>a&id=#?%</b> ";
  const ids = ["=1+2", "007", "__proto__", '@"a",\nb', "<img src=x>"];
  const items = ids.map((itemId) => ({ itemId, title: `<i>${itemId}</i>`, categories: [itemId] }));
  await api.write("PUT", "/v1/items", items);
  await api.write(
    "POST",
    "/v1/events",
    ids.map((itemId, k) => ({ userId, itemId, type: "view", timestamp: 1e9 - k })),
  );
  await follow(page, "Users");
  await page.getByRole("link", { name: userId }).click();
  const history = card(page, "History");
  await eventually(async () =>
    expect(await history.locator("bdi").allTextContents()).toEqual(items.map(({ title }) => title)),
  );
  const saved = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent("download"), history.getByText(name).click()]);
    return parse(readFileSync(await file.path()), { columns: true, bom: true }).map(({ itemId }) => itemId);
  };
  expect(await saved("CSV")).toEqual(["'=1+2", "007", "__proto__", '\'@"a",\nb', "<img src=x>"]);
  expect((await saved("Excel")).slice(0, 2)).toEqual(["'=1+2", '="007"']);
  await follow(page, "<i>__proto__</i>");
  await page.getByRole("heading", { name: "<i>__proto__</i>" }).waitFor();
  await sees(page.locator(".legend"), "<img src=x>");
  expect(faults).toEqual([]);
});

test("it asks for a key, keeps it out of URLs, and names the scope that a page lacks", async (context) => {
  const site = siteFor(context, "embedded");
  const [read, admin] = ["read-key-0123456789", "admin-key-0123456789"];
  const config = site.file("config.json", JSON.stringify({ keys: [{ key: read, scope: "read" }] }));
  const api = await site.start("serve", "--config", config, "--key", admin);
  const { page } = await pageFor(context, browser);
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url(), page.url()));
  const enter = async (key: string) => {
    await page.getByLabel("API key").fill(key);
    await page.keyboard.press("Enter");
  };
  await page.goto(`${api.url}/#ranker`);
  await enter("wrong-key-0123456789");
  await sees(page, "That key was refused");
  expect(await accessibilityFaults(page)).toEqual([]);
  await enter(read);
  await sees(page, "This needs the admin scope");
  await page.goto(`${api.url}/#users?id=ali`);
  await page.reload();
  await sees(card(page, "History"), "No events");
  await page.getByRole("button", { name: "Forget key" }).click();
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
  await enter(admin);
  await follow(page, "Ranker");
  await sees(page, "Nothing to measure yet");
  expect(urls.filter((url) => url.includes("0123456789"))).toEqual([]);

  for (const route of ["items", "users", "factor-map", "ranker"]) {
    const { status } = await api.call("GET", `/v1/admin/${route}`, {}, undefined, { authorization: `Bearer ${read}` });
    expect(status, route).toBe(403);
  }
});

test("dead letters are replayed once the config takes them, and a lone query service says where they are", async (context) => {
  const site = siteFor(context, "kafka");
  const ingest = await site.start("ingest");
  const wish = JSON.stringify({ userId: "ali", itemId: "a", type: "wish" });
  await produce(`${site.namespace}.events`, [wish, "<b>torn"]);
  await eventually(async () => expect((await ingest.get("/v1/dead-letters")).total).toBe(2));
  await ingest.eddy.end("SIGTERM");
  const config = site.file("config.json", JSON.stringify({ types: { wish: 0.5 } }));
  const [api, query] = await Promise.all([site.start("serve", "--config", config), site.start("query")]);

  const { page } = await pageFor(context, browser);
  await page.goto(`${query.url}/#dead-letters`);
  await sees(page, "The ingest service has them");
  await page.goto(`${api.url}/#dead-letters`);
  await page.getByRole("listitem").filter({ hasText: "<b>torn" }).getByRole("button").click();
  await sees(page, "Refused again: the message is not JSON");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Replay all" }).click();
  await sees(page, "1 replayed, 1 refused again, 0 replayed before.");
  await eventually(async () => expect(await api.history("ali")).toMatchObject([{ type: "wish" }]));
});
