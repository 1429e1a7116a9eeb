import { MODEL_NAMES } from "@eddy/models";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sharedBy } from "./support/kafka.ts";
import { BACKENDS, type Service, Site } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

const IMPERSONAL = ["popular", "trending", "naive-bayes"];

describe.each(BACKENDS)("on %s", (backend) => {
  const site = new Site(backend);
  const before = new Map();
  let api: Service;
  const listOf = async (model) =>
    (await api.get("/v1/recommendations", { userId: "user-2", model, n: 5, explore: 0 })).items;

  beforeAll(async () => {
    const first = await site.start("serve");
    if (backend === "kafka") {
      await site.start("updater");
      await Promise.all(["interactions", "deltas"].map((topic) => sharedBy(`${site.namespace}.${topic}`, 2)));
    }
    api = first;
    const events = new Stream().events(2400);
    const itemIds = new Set(events.map(({ itemId }) => itemId));
    const items = [...itemIds].map((itemId) => ({ itemId, categories: [itemId.split("/")[0]] }));
    await api.write("PUT", "/v1/items", items);
    const users = events.map(({ userId, itemId }) => ({ userId, attributes: { aisle: itemId.split("/")[0] } }));
    await api.write("PUT", "/v1/users", users);
    for (let at = 0; at < events.length; at += 200) await api.write("POST", "/v1/events", events.slice(at, at + 200));
    for (const model of MODEL_NAMES) before.set(model, await listOf(model));
    await first.eddy.end("SIGTERM");
    api = await site.start("serve");
    await api.ready();
  });
  afterAll(() => site.close());

  test.each(MODEL_NAMES)("%s gives the same full list after a restart", async (model) => {
    expect(before.get(model).map(({ source }) => source)).toEqual(new Array(5).fill(model));
    expect(await listOf(model)).toEqual(before.get(model));
  });

  test.each(MODEL_NAMES.filter((model) => !IMPERSONAL.includes(model)))("%s finds the user's aisle", (model) => {
    const fromAisle = before.get(model).filter(({ itemId }) => itemId.startsWith("aisle-2/"));
    expect(fromAisle.length).toBeGreaterThanOrEqual(3);
  });
});
