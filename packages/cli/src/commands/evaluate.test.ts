import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MODEL_NAMES } from "@eddy/engine";
import { randomInt, randomLcg } from "d3-random";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { evaluateCommand } from "./evaluate.ts";

const folder = mkdtempSync(join(tmpdir(), "eddy-evaluate-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = 0;
});

function file(name, rows, header = "userId,itemId,rating,timestamp") {
  writeFileSync(join(folder, name), [header, ...rows].join("\n"));
  return join(folder, name);
}

async function run(...args) {
  const out = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(process.stderr, "write").mockImplementation(() => true);
  await evaluateCommand().exitOverride().parseAsync(args, { from: "user" });
  return out.mock.lastCall[0];
}
const report = async (...args) => JSON.parse(await run(...args, "--json"));

/** 150 users, each keeping to one of so many shelves of 200 items. Even items are good. */
function generate(shelves) {
  const draw = randomInt.source(randomLcg(1));
  return Array.from({ length: 2000 }, (_, at) => {
    const user = draw(150)();
    const item = (user % shelves) * (200 / shelves) + draw(200 / shelves)();
    return `u${user},i${item},${item % 2 ? 2 : 5},${1_700_000_000 + 60 * at}`;
  });
}
const shop = file("shop.csv", generate(10));
const noise = file("noise.csv", generate(1));
const SPLITS = ["replay", "time", "k-fold", "leave-last-out"];

test("several files are read as one", async () => {
  const rows = generate(10);
  const days = [file("monday.csv", rows.slice(0, 700)), file("tuesday.csv", rows.slice(700))];
  expect(await report(...days, "--model", "popular")).toEqual(await report(shop, "--model", "popular"));
  await expect(run(...days, "--off-policy", "uniform")).rejects.toThrow("one file");
});

test.each(SPLITS)("%s shows that neighbours find tastes which popularity cannot", async (split) => {
  const { results, ...about } = await report(shop, "--split", split, "--model", "item-knn", "--model", "popular");
  expect(about).toEqual({ split, k: 10, seed: 1, threshold: 4, events: 2000, users: 150, items: 200 });
  const [neighbours, popular] = results.map(({ all }) => all.metrics);
  expect(neighbours.ndcg.interval[0]).toBeGreaterThan(popular.ndcg.interval[1]);
  expect(neighbours.coverage.value).toBeGreaterThan(popular.coverage.value);
  expect(popular.serendipity.value).toBe(0);
});

test.each(SPLITS)("%s leaks nothing: on random choices, recall is that of chance", async (split) => {
  const { results } = await report(noise, "--split", split, "--threshold", "0", "--model", "hybrid,item-knn");
  for (const { all } of results) expect(all.metrics.recall.interval[0]).toBeLessThan(10 / 185);
});

test("ratings are predicted, and a second run gives the same report", async () => {
  const first = await report(shop, "--split", "time");
  // Guessing the mean would be off by 1.5.
  expect(first.results[0].all.metrics.rmse.value).toBeLessThan(1.2);
  expect(await report(shop, "--split", "time")).toEqual(first);
});

test("given files: new users and new items are split out, and what was trained on is not tested", async () => {
  const train = file("train.csv", ["ali,a,5", "kari,a,5", "kari,b,5"], "userId,itemId,rating");
  const held = file("test.csv", ["ali,a,5", "ali,b,5", "ola,a,5", "kari,c,5"], "userId,itemId,rating");
  const items = file("items.csv", ["c,Kniv", "d,Tørst"], "itemId,title");
  const { results, ...about } = await report(train, "--test", held, "--items", items, "--model", "popular", "--k", "1");
  expect(about).toMatchObject({ split: "given", items: 4 });
  expect(results[0]).toMatchObject({
    all: { users: 3, lists: 3, ratings: 3 },
    newUsers: { users: 1, lists: 1, ratings: 1, metrics: { ndcg: { value: 1 } } },
    newItems: { users: 1, lists: 1, ratings: 1 },
  });
});

test("every model can be evaluated, whether or not it predicts ratings", async () => {
  const { results } = await report(shop, "--model", "all", "--probes", "20");
  expect(results.map(({ model, all }) => [model, all.lists])).toEqual(MODEL_NAMES.map((model) => [model, 20]));
});

test("validation chooses the one model that is tested", async () => {
  const { validation, results } = await report(shop, "--validate", "--model", "popular,item-knn");
  expect(validation.map(({ model }) => model)).toEqual(["popular", "item-knn"]);
  expect(results.map(({ model }) => model)).toEqual(["item-knn"]);
});

test("the choice can be written as a config, but not over another", async () => {
  const path = join(folder, "chosen.json");
  const choose = () => run(shop, "--write-config", path, "--model", "popular,item-knn", "--probes", "50");
  await choose();
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({ model: "item-knn", types: {} });
  await expect(choose()).rejects.toThrow("already exists");
});

test("the table and the page agree, and the page needs nothing else and keeps names as text", async () => {
  const page = join(folder, "report.html");
  const text = await run(file("<img src=x>.csv", generate(10)), "--k", "5", "--html", page);
  const html = readFileSync(page, "utf8");
  expect(html).toContain(/NDCG@5 +│ (.+?\])/.exec(text)[1]);
  expect(html).toContain("<svg");
  expect(html).toContain("&lt;img src=x&gt;.csv");
  expect(html).not.toMatch(/<(script|link|img)|NaN/);
});

test("rows of an unknown type are listed and fail the command, until the config adds the type", async () => {
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  const path = file(
    "types.csv",
    ["kari,a,view", "ali,a,share", "ali,b,view", "kari,c,view", "kari,b,view"],
    "userId,itemId,type",
  );
  expect((await report(path, "--config", file("config.yaml", [], "types: { share: 1 }"))).events).toBe(5);
  expect(process.exitCode).toBeFalsy();
  expect((await report(path)).events).toBe(4);
  expect(errors.mock.lastCall[0]).toMatch(/1 row: type: must be one of.*line 3/);
  expect(process.exitCode).toBe(1);
});

test.each([
  [[shop, "--model", "oracle"], "any of popular"],
  [[shop, "--test-share", "1"], "below 1"],
  [[shop, "--split", "k-fold", "--validate"], "needs another split"],
  [[shop, "--test", shop], "nothing to test on"],
  [[file("empty.csv", [])], "no usable events"],
])("a mistake is named: %#", (args, message) => expect(run(...args)).rejects.toThrow(message));

const choices = file("choices.csv", ["0,a,1,0.25,1", "1,b,0,0.5,0"], ",item_id,click,propensity_score,chance");

test.each([
  [["uniform"], 1],
  [["column", "--map", "target=chance"], 2],
  [[file("policy.csv", ["a", "b", "b", "b"], "itemId")], 0.5],
])("off-policy estimates take their target from %j", async (target, ips) => {
  expect((await report(choices, "--off-policy", ...target)).ips.value).toBe(ips);
});

test("a row with an impossible propensity is listed, and the others are used", async () => {
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  const path = file("zero.csv", ["a,1,0", "a,1,1"], "itemId,reward,propensity");
  expect(await run(path, "--off-policy", "uniform")).toMatch(/Decisions +1\n/);
  expect(errors.mock.lastCall[0]).toMatch(/propensity: must be a number above 0.*line 2/);
  expect(process.exitCode).toBe(1);
});

test.each([
  [[choices, "--off-policy", "column"], "needs a target in every row"],
  [[choices, "--off-policy", "uniform", "--map", "prize=click"], 'no field "prize"'],
  [[choices, "--events", shop], "need --off-policy"],
])("an off-policy mistake is named: %#", (args, message) => expect(run(...args)).rejects.toThrow(message));

test("--passes sets how much rehearsal comes before the test, and by default it is a server's", async () => {
  const error = async (...flags) =>
    (await report(shop, "--split", "time", "--model", "factors", ...flags)).results[0].all.metrics.rmse.value;
  expect(await error("--passes", "20")).toBe(await error());
  expect(await error("--passes", "0")).not.toBe(await error());
});

test.each([5, 1000])("--only ratings keeps the error where users view first, and a rating is %i", async (late) => {
  const views = Array.from({ length: 150 }, (_, k) => `u${149 - k},i0,view,,${1_600_000_000 + k}`);
  const ratings = generate(10).map((row) => row.replace(/^u\d+,i\d+/, "$&,rating"));
  ratings[900] = `${ratings[0].split(",")[0]},i0,rating,${late},${ratings[900].split(",")[4]}`;
  const mixed = file("mixed.csv", [...views, ...ratings], "userId,itemId,type,value,timestamp");
  const error = async (...flags) =>
    (await report(mixed, "--split", "time", "--model", "factors", ...flags)).results[0].all.metrics.rmse.value;
  expect(await error("--only", "ratings")).toBeCloseTo(await error(), 9);
});

test("--only gives the figures that the whole test gives, and no others", async () => {
  const figures = async (...flags) =>
    (await report(shop, "--split", "time", "--model", "factors", ...flags)).results[0].all.metrics;
  const [lists, ratings] = [await figures("--only", "lists"), await figures("--only", "ratings")];
  expect([lists.rmse, ratings.ndcg]).toEqual([undefined, undefined]);
  expect({ ...lists, ...ratings }).toEqual(await figures());
  const text = await run(shop, "--split", "time", "--model", "popular,factors", "--only", "ratings", "--validate");
  expect(text).toContain("factors had the best RMSE");
});
