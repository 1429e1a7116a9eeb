import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { createLogger, openBackend } from "../packages/runtime/src/index.ts";
import { eventually } from "./support/eddy.ts";
import { produce } from "./support/kafka.ts";
import { BACKENDS, siteFor } from "./support/site.ts";

test.concurrent.for(BACKENDS)("a store of another format is refused, on %s", async (backend, context) => {
  const site = siteFor(context, backend);
  await (await site.start("serve", "--shards", "1")).eddy.end("SIGKILL");
  const place =
    backend === "embedded"
      ? { folder: join(site.folder, "data") }
      : { kafka: { brokers: [inject("kafka")] }, redis: inject("redis") };
  const { store, close } = await openBackend(place, site.namespace, createLogger("silent"));
  const layout = JSON.parse(await store.get("layout"));
  expect(layout.format).toBe(1);
  await store.set("layout", JSON.stringify({ ...layout, format: 2 }));
  await close();
  const stderr = "eddy: the stored data has format 2, and this Eddy reads format 1\n";
  expect(await site.run(["serve", ...site.flags, "--port", "0"])).toEqual({ code: 1, stdout: "", stderr });
});

test.concurrent.for(["interactions", "deltas"])("a message of another format stops %s", async (topic, context) => {
  const site = siteFor(context, "kafka");
  const api = await site.start("serve", "--shards", "1");
  await api.ready();
  await produce(`${site.namespace}.${topic}`, [Buffer.of(2, 0)]);
  await eventually(async () => {
    const { status, body } = await api.call("GET", "/readyz");
    expect(status).toBe(503);
    expect(body.detail).toMatch(RegExp(`${topic}.*a message has format 2, and this Eddy reads format 1`));
  });
  expect((await api.get("/v1/status")).lag).toBeGreaterThan(0);
});
