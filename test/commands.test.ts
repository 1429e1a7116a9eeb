import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Api } from "./support/api.ts";
import { eventually } from "./support/eddy.ts";
import { siteFor } from "./support/site.ts";

test("importing a file returns once it is applied, and importing it again changes nothing", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve");
  // No ids and no times, so the rows themselves give the server nothing to tell a repeat by.
  const rows = Array.from({ length: 600 }, (_, k) => `user-${k % 20},item-${k % 31},${1 + (k % 5)}`);
  const command = ["import", site.file("ratings.csv", ["userId,itemId,rating", ...rows].join("\n")), "--url", api.url];
  const state = async () => ({
    history: await api.history("user-7"),
    list: (await api.get("/v1/recommendations", { userId: "user-7", seen: "include", explore: 0 })).items,
  });

  expect(await site.run(command)).toMatchObject({ code: 0 });
  expect(await api.get("/v1/status")).toMatchObject({ events: { applied: 600 }, users: 20, items: 31, lag: 0 });
  const before = await state();
  expect(before.history).toHaveLength(30);

  expect(await site.run(command)).toMatchObject({ code: 0 });
  expect(await api.get("/v1/status")).toMatchObject({ events: { applied: 600, duplicate: 600 } });
  expect(await state()).toEqual(before);
});

test("the same row counts once in each file, and not again in a copy", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve");
  const file = (name, first) => site.file(name, `user,item,rating\n${first},jam,3\nu,tea,5\n`);
  await site.run([
    "import",
    file("monday.csv", "v"),
    file("tuesday.csv", "w"),
    file("copy.csv", "v"),
    "--url",
    api.url,
  ]);
  expect(await api.get("/v1/status")).toMatchObject({ events: { applied: 4, duplicate: 2 } });
});

test("the demo prints curl lines that work, keeps traffic coming, and leaves nothing behind", async (context) => {
  const site = siteFor(context, "embedded");
  const demo = site.spawn(["demo", "--port", "0"], { TMPDIR: site.folder });
  await demo.prints(/similar-items.*\n/);
  const urls = [...demo.stdout.matchAll(/^ *curl '(.+)'$/gm)].map(([, url]) => url);
  expect(urls).toHaveLength(2);
  for (const url of urls) {
    const { items } = await (await fetch(url)).json();
    expect(items.map(({ title }) => title)).toEqual(Array(10).fill(expect.stringMatching(/\w+ \w+/)));
  }
  expect(demo.stdout).toContain("generated");

  const api = new Api(new URL(urls[0]).origin);
  const applied = async () => (await api.get("/v1/status")).events.applied;
  const before = await applied();
  await eventually(async () => expect(await applied()).toBeGreaterThan(before));

  expect(readdirSync(site.folder)).toHaveLength(1);
  expect(await demo.end("SIGINT")).toBe(0);
  expect(readdirSync(site.folder)).toEqual([]);
  expect(demo.stderr).toBe("");
});

test("every flag of every command has a variable", async (context) => {
  const site = siteFor(context, "embedded");
  const { stdout } = await site.run(["--help"]);
  const commands = [...stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect(commands).toContain("serve");
  for (const command of commands) {
    const help = (await site.run([command, "--help"])).stdout;
    const flags = [...help.matchAll(/^ {2}--([\w-]+)/gm)].map(([, flag]) => flag);
    expect(flags).not.toEqual([]);
    for (const flag of flags) expect(help).toContain(`EDDY_${flag.toUpperCase().replaceAll("-", "_")}`);
  }
});
