import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { BACKENDS, siteFor } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

test.concurrent.for(BACKENDS)("on SIGTERM, a write under way is finished and kept (%s)", async (backend, context) => {
  const site = siteFor(context, backend);
  const stream = new Stream();
  const api = await site.start("serve");
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const write = request(`${api.url}/v1/events`, { method: "POST", headers, agent: false });
  await once(write, "continue");

  api.eddy.signal("SIGTERM");
  await eventually(() => expect(api.call("GET", "/healthz")).rejects.toThrow());
  const [answer] = await once(write.end(JSON.stringify(stream.events(200))), "response");
  expect(answer.resume().statusCode).toBe(202);
  expect(await api.eddy.exited).toBe(0);
  await stream.expectHeldBy(await site.start("serve"));
});
