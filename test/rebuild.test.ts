import { expect, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { produce } from "./support/kafka.ts";
import { siteFor } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

const weighing = (site, purchase) => [
  "--config",
  site.file(`${purchase}.json`, JSON.stringify({ types: { purchase } })),
];
const relearning = (api) =>
  eventually(async () => expect((await api.get("/v1/rebuild")).running.events).toBeGreaterThan(0));

/** Asks without a pause until it is stopped, and then gives every answer that was no full list. */
function keepAsking(apis) {
  let asking = true;
  const failures = [];
  const loops = apis.map(async (api) => {
    for (let k = 0; asking; k++) {
      const model = ["hybrid", "user-knn", "popular"][k % 3];
      const answer = await api.call("GET", "/v1/recommendations", {
        userId: "user-1",
        model,
        n: 3,
        seen: "include",
        track: false,
      });
      if (answer.status !== 200 || answer.body.degraded || answer.body.items.length < 3) failures.push(answer);
    }
  });
  return async () => {
    asking = false;
    await Promise.all(loops);
    return failures;
  };
}

test.concurrent("embedded: a rebuild takes new weights, outlives its command and its server, and keeps `wait`", async (context) => {
  const site = siteFor(context, "embedded");
  const stream = new Stream();
  const first = await site.start("serve", ...weighing(site, 5));
  await first.call(
    "PUT",
    "/v1/experiments",
    {},
    { name: "trial", traffic: 1, variants: [{ name: "a" }, { name: "b" }] },
  );
  for (let user = 0; user < 9; user++) await first.get("/v1/recommendations", { userId: `user-${user}` });
  await first.write("POST", "/v1/events", stream.events(8000));
  await first.eddy.end("SIGTERM");

  const second = await site.start("serve");
  const command = site.spawn(["rebuild", "--url", second.url]);
  await relearning(second);
  await Promise.all([command.end("SIGKILL"), second.eddy.end("SIGKILL")]);

  const api = await site.start("serve");
  await api.ready();
  const stop = keepAsking([api]);
  expect((await api.call("POST", "/v1/rebuild", {}, {})).body).toEqual({ generation: 1, joined: true });
  for (let k = 0; (await api.get("/v1/rebuild")).running; k++) {
    await api.write("POST", "/v1/events", stream.events(20));
    await api.write("PUT", "/v1/items", { itemId: "aisle-0/0", title: `take ${k}` });
    expect((await api.get("/v1/items", { itemId: "aisle-0/0" })).title).toBe(`take ${k}`);
  }
  expect(await stop()).toEqual([]);
  await stream.expectHeldBy(api);
  const report = () => api.get("/v1/experiments/report", { name: "trial" });
  const { variants } = await report();
  expect(variants[0].users + variants[1].users).toBe(9);
  expect(await site.run(["rebuild", "--url", api.url])).toMatchObject({ code: 0, stdout: "Rebuild 2 is serving.\n" });
  expect((await report()).variants).toEqual(variants);
  await stream.expectHeldBy(api);
  await api.eddy.end("SIGKILL");
  await stream.expectHeldBy(await site.start("serve"));
});

test.concurrent("kafka: an updater is killed during a rebuild, and no query fails or event is miscounted", async (context) => {
  const site = siteFor(context, "kafka");
  const stream = new Stream();
  const [old, victim, survivor, ...queries] = await Promise.all([
    site.start("ingest", ...weighing(site, 5)),
    ...["updater", "updater", "query", "query"].map((role) => site.start(role)),
  ]);
  await Promise.all([old, victim, survivor, ...queries].map((service) => service.ready()));
  await old.write("POST", "/v1/events", stream.events(10_000));
  const ingest = await site.start("ingest");

  const stop = keepAsking(queries);
  const command = site.spawn(["rebuild", "--url", ingest.url]);
  await relearning(ingest);
  await victim.eddy.end("SIGKILL");
  expect((await old.call("POST", "/v1/rebuild", {}, {})).status).toBe(409);
  await old.eddy.end("SIGTERM");
  while ((await ingest.get("/v1/rebuild")).running) await produce(`${site.namespace}.events`, stream.messages(30));

  expect(await command.exited).toBe(0);
  expect(await stop()).toEqual([]);
  for (const query of queries) await stream.expectHeldBy(query);
  const tables = await site.withRedis(async (_redis, keys) => keys.map((key) => key.split(":").at(-1)));
  expect(new Set(tables.filter((table) => /chunks|bookmarks|shadows/.test(table)))).toEqual(new Set(["chunks-1"]));
});
