import { expect, test } from "vitest";
import { siteFor } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

test("an embedded server gives the same answers from its first request after a restart", async (context) => {
  const site = siteFor(context, "embedded");
  const stream = new Stream();
  const request = { userId: "user-3", n: 30, explore: 0 };
  const first = await site.start("serve");
  await first.write("POST", "/v1/events", stream.events(3000));
  const { items } = await first.get("/v1/recommendations", request);
  expect(items).toHaveLength(30);
  expect(await first.eddy.end("SIGTERM")).toBe(0);

  const second = await site.start("serve");
  expect((await second.get("/v1/recommendations", request)).items).toEqual(items);
  await stream.expectHeldBy(second);
});

test("every accepted event survives kill -9 of an embedded server", async (context) => {
  const site = siteFor(context, "embedded");
  const stream = new Stream();
  for (let round = 0; round < 3; round++) {
    const api = await site.start("serve");
    for (let body = 0; body < 3; body++) {
      expect((await api.call("POST", "/v1/events", {}, stream.events(2000))).status).toBe(202);
    }
    await api.eddy.end("SIGKILL");
  }
  await stream.expectHeldBy(await site.start("serve"));
});
