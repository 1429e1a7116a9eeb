import { expect, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { times, view } from "./support/records.ts";
import { BACKENDS, siteFor } from "./support/site.ts";

test.concurrent.for(BACKENDS)("users are merged, found as an audience and expired, on %s", async (backend, context) => {
  const site = siteFor(context, backend);
  const config = site.file("config.json", JSON.stringify({ expire: { prefix: "idle-", idleDays: 1e-5 } }));
  const api = await site.start("serve", "--config", config);
  const events = times(12, (k) => view(`v${k}`, `item-${k}`));
  await api.write("POST", "/v1/events", [...events, view("bo", "tea")]);
  // A chain takes more hops than any other write.
  await api.write(
    "POST",
    "/v1/users/merge",
    times(12, (k) => ({ from: `v${k}`, into: k < 11 ? `v${k + 1}` : "ali" })),
  );
  expect(await api.history("v0")).toHaveLength(12);
  await api.call("POST", "/v1/events", {}, view("v3", "jam"));
  expect(await api.settled()).toMatchObject({ events: { applied: 14, duplicate: 0 }, users: 2 });
  expect((await api.history("ali"))[0]).toMatchObject({ userId: "ali", itemId: "jam" });
  expect(await api.itemIds("/v1/recommendations", { userId: "v5" })).toEqual(["tea"]);

  await api.write("PUT", "/v1/items", { itemId: "new" });
  const query = { itemId: "new", n: 1, strategy: "max-expectation" };
  const { users, cursor } = await api.get("/v1/audience", query);
  expect(users).toEqual([{ userId: "ali", score: 13 }]);
  expect(await api.get("/v1/audience", { ...query, cursor })).toEqual({ users: [{ userId: "bo", score: 1 }] });
  expect((await api.get("/v1/audience", { itemId: "tea" })).users).toMatchObject([{ userId: "ali" }]);
  for (const [bad, status] of [
    [{ itemId: "nothing" }, 404],
    [{ itemId: "new", cursor }, 400],
    [{ ...query, cursor: "x" }, 400],
  ] as const) {
    expect((await api.call("GET", "/v1/audience", bad)).status).toBe(status);
  }

  await api.write("POST", "/v1/events", view("idle-1", "tea"));
  await eventually(async () => expect(await api.settled()).toMatchObject({ events: { applied: 15 }, users: 2 }));
  expect(await api.history("idle-1")).toEqual([]);
});

test.concurrent("no key, field or value in Redis names a deleted user, after a crash and a second import too", async (context) => {
  const site = siteFor(context, "kafka");
  const first = await site.start("serve");
  const mentions = () =>
    site.withRedis(async (redis, keys) => {
      const found = [];
      for (const key of keys) {
        const held = (await redis.type(key)) === "hash" ? await redis.hgetall(key) : await redis.get(key);
        if (JSON.stringify([key, held]).includes("secret")) found.push(key.split(":").at(-1));
      }
      return new Set(found);
    });
  const history = ["secret-anon", "secret-ali", "bo"].flatMap((userId) =>
    times(300, (k) => view(userId, `item-${k}`, { type: "rating", value: k % 5, timestamp: 1.7e9 + k })),
  );
  await first.write("PUT", "/v1/users", { userId: "secret-ali", attributes: { mail: "secret@example.com" } });
  await first.write("POST", "/v1/events", history);
  await first.write("POST", "/v1/users/merge", { from: "secret-anon", into: "secret-ali" });
  expect(await mentions()).toEqual(new Set(["heads", "profiles", "links", "rolls", "chunks"]));

  await first.write("DELETE", "/v1/users", undefined, { userId: "secret-ali" });
  expect(await mentions()).toEqual(new Set());
  expect(await first.get("/v1/similar-users", { userId: "bo" })).toEqual({ users: [] });

  await first.eddy.end("SIGKILL");
  const second = await site.start("serve");
  await second.call("POST", "/v1/events", {}, history);
  expect(await second.settled()).toMatchObject({ events: { applied: 900, duplicate: 300, skipped: 600 }, users: 1 });
  expect(await mentions()).toEqual(new Set());
  expect((await second.call("GET", "/v1/users", { userId: "secret-ali" })).status).toBe(404);
});
