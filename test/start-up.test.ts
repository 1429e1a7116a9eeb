import { getPriority } from "node:os";
import { expect, inject, test } from "vitest";
import { freePort } from "./backends/ports.ts";
import { Api } from "./support/api.ts";
import { siteFor } from "./support/site.ts";

function expectOneLine({ code, stdout, stderr }, cause: RegExp) {
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(cause)]);
  expect(stderr).toMatch(/^(eddy|error): /);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
}

test.for([
  ["a wrong value", "types:\n  share: lots\n", /types\.share: /],
  ["an unknown key", "typse: {}\n", /typse/],
  ["broken YAML", "types: [\n", /cannot read the config .*line \d/],
] as const)("a config with %s is one line", async ([, content, cause], context) => {
  const site = siteFor(context, "embedded");
  const config = site.file("eddy.yaml", content);
  expectOneLine(await site.run(["serve", ...site.flags, "--port", "0", "--config", config]), cause);
});

test("wrong flags and variables are one line each", async (context) => {
  const site = siteFor(context, "embedded");
  const serve = ["serve", ...site.flags, "--port", "0"];
  expectOneLine(await site.run(serve, { EDDY_SHARDS: "many" }), /EDDY_SHARDS.*whole number/);
  expectOneLine(await site.run([...serve, "--config", `${site.folder}/none.yaml`]), /none\.yaml.*no such file/);
  expectOneLine(await site.run(["serve", "--data", site.file("plain", ""), "--port", "0"]), /plain/);
  expectOneLine(await site.run(["serve", "--kafka", inject("kafka")]), /--kafka and --redis/);
  expectOneLine(await site.run(["updater", ...site.flags]), /use eddy serve/);
});

test("a port or a folder in use is one line, and leaves the first server running", async (context) => {
  const [site, other] = [siteFor(context, "embedded"), siteFor(context, "embedded")];
  const first = await site.start("serve");
  expectOneLine(await other.run(["serve", ...other.flags, "--port", new URL(first.url).port]), /port is in use/);
  expectOneLine(await site.run(["serve", ...site.flags, "--port", "0"]), /in use|another/);
  await first.write("POST", "/v1/events", { userId: "ali", itemId: "tea", type: "view" });
});

test("ingest and updaters give way to a query process, unless they were started at another priority", async (context) => {
  const site = siteFor(context, "kafka");
  const priorities = [];
  for (const command of ["ingest", "updater", "query"]) priorities.push((await site.start(command)).eddy.priority);
  const own = getPriority();
  expect(priorities).toEqual(own === 0 ? [10, 10, 0] : [own, own, own]);
});

test("stored data refuses another number of shards, or another namespace", async (context) => {
  const site = siteFor(context, "embedded");
  await (await site.start("serve", "--shards", "2")).eddy.end("SIGTERM");
  const serve = ["serve", ...site.flags, "--port", "0"];
  expectOneLine(await site.run([...serve, "--shards", "3"]), /--shards is 3.*made with 2/);
  expectOneLine(await site.run([...serve, "--namespace", "other"]), /belongs to --namespace eddy/);
});

test.concurrent.for(["kafka", "redis"])("an unreachable %s is one line with its address", async (name, context) => {
  const site = siteFor(context, "kafka");
  const closed = `127.0.0.1:${await freePort()}`;
  const wrong = name === "kafka" ? ["--kafka", closed] : ["--redis", `redis://${closed}`];
  expectOneLine(await site.run(["serve", ...site.flags, "--port", "0", ...wrong]), RegExp(`${name}.*${closed}`, "i"));
});

test("keys from the config and from a variable each allow their own scope", async (context) => {
  const site = siteFor(context, "embedded");
  const [reader, admin] = ["reader-0123456789", "admin-0123456789"];
  const config = site.file("eddy.json", JSON.stringify({ keys: [{ key: reader, scope: "read" }] }));
  const eddy = site.spawn(["serve", ...site.flags, "--port", "0"], { EDDY_CONFIG: config, EDDY_KEY: admin });
  const api = new Api(await eddy.prints(/http:\S+(?=\n)/));
  const statuses = async (headers) => [
    (await api.call("GET", "/v1/recommendations", {}, undefined, headers)).status,
    (await api.call("POST", "/v1/events", {}, [], headers)).status,
  ];
  expect(await statuses({})).toEqual([401, 401]);
  expect(await statuses({ authorization: `Bearer ${reader}` })).toEqual([200, 403]);
  expect(await statuses({ authorization: `Bearer ${admin}` })).toEqual([200, 202]);
});

test("the config's model serves the lists that name none", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve", "--config", site.file("eddy.yaml", "model: trending\n"));
  await api.write("POST", "/v1/events", { userId: "u", itemId: "kettle", type: "view" });
  const source = async (query) => (await api.get("/v1/recommendations", { explore: 0, ...query })).items[0].source;
  expect([await source({}), await source({ model: "popular" })]).toEqual(["trending", "popular"]);
});
