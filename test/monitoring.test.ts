import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { run } from "./backends/process.ts";
import { promtoolPath } from "./backends/promtool-install.ts";
import { eventually } from "./support/eddy.ts";
import { produce } from "./support/kafka.ts";
import { BACKENDS, type Service, siteFor } from "./support/site.ts";

const pathOf = (name: string) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const textOf = (name: string) => readFileSync(pathOf(name), "utf8");

const { rules } = parse(textOf("infra/prometheus/alerts.yml")).groups[0];
const queries: string[] = [
  ...rules.map(({ expr }) => expr),
  ...JSON.parse(textOf("infra/grafana/eddy.json")).panels.flatMap(({ targets }) => targets.map(({ expr }) => expr)),
  ...parseAllDocuments(textOf("infra/kubernetes/scaling.yaml")).flatMap(
    (document) => document.toJS().spec.triggers?.map(({ metadata }) => metadata.query) ?? [],
  ),
];
const promtool = async (...args: string[]) => run(await promtoolPath(), ...args);

/** By series, as it is written. */
async function scrape(service: Service): Promise<Record<string, number>> {
  const text: string = await service.get("/metrics");
  return Object.fromEntries([...text.matchAll(/^(\w.*) (\S+)$/gm)].map(([, series, value]) => [series, Number(value)]));
}

const view = (itemId: string) => ({ userId: "ali", itemId, type: "view", timestamp: "2001-01-01T00:00:00Z" });

test("promtool accepts the alerts, and they pass their tests", async () => {
  await promtool("check", "rules", pathOf("infra/prometheus/alerts.yml"));
  await promtool("test", "rules", pathOf("infra/prometheus/alerts.test.yml"));
});

test("each alert has a test, and a place in the runbook", () => {
  for (const { alert } of rules) {
    expect(textOf("infra/prometheus/alerts.test.yml")).toContain(`- alertname: ${alert}\n`);
    expect(textOf("docs/operations.md")).toContain(`| \`${alert}\``);
  }
});

test("the queries of the dashboard and the autoscalers are PromQL", async (context) => {
  const records = queries.map((query, k) => ({ record: `q${k}`, expr: query.replaceAll("$__rate_interval", "1m") }));
  const file = siteFor(context, "embedded").file(
    "rules.json",
    JSON.stringify({ groups: [{ name: "q", rules: records }] }),
  );
  expect(await promtool("check", "rules", file)).toContain(`${queries.length} rules found`);
});

test.concurrent("lag shows at the stage that is down, and every metric in infra/ exists", async (context) => {
  const site = siteFor(context, "kafka");
  const query = await site.start("query", "--shards", "1");
  const events = ["a", "b", "c"].map((itemId) => JSON.stringify(view(itemId)));
  await produce(`${site.namespace}.events`, [...events, events[0], "no JSON"], Date.now() - 86_400_000);
  expect(await scrape(query)).toMatchObject({ 'eddy_lag_messages{stage="ingest"}': 5, eddy_dead_letters: 0 });

  const ingest = await site.start("ingest");
  await eventually(async () => {
    const metrics = await scrape(ingest);
    expect(metrics).toMatchObject({ 'eddy_lag_messages{stage="ingest"}': 0, 'eddy_lag_messages{stage="users"}': 1 });
    expect(metrics['eddy_lag_seconds{stage="users"}']).toBeGreaterThan(0);
  });

  const updater = await site.start("updater");
  await query.settled();
  for (const service of [ingest, updater, query]) {
    expect(await scrape(service)).toMatchObject({
      'eddy_lag_seconds{stage="users"}': 0,
      'eddy_lag_seconds{stage="items"}': 0,
      'eddy_events{outcome="applied"}': 3,
      'eddy_events{outcome="duplicate"}': 1,
      'eddy_events{outcome="rejected"}': 1,
      eddy_dead_letters: 1,
    });
  }
  const metrics = await scrape(query);
  // Neither the events' dates nor the records' count as waiting.
  expect(metrics).toMatchObject({
    eddy_event_visible_seconds_count: 1,
    'eddy_event_visible_seconds_bucket{le="1800"}': 1,
  });

  const series = Object.keys(metrics);
  // Prometheus itself adds `up`, and the labels job, namespace and instance.
  for (const [, name, matchers = ""] of queries.join("\n").matchAll(/\b((?:eddy|process|nodejs)_\w+)(?:\{(.*?)\})?/g)) {
    const found = series.filter((each) => each.split("{")[0] === name).join();
    expect(found, name).not.toBe("");
    for (const [pair] of matchers.matchAll(/stage="\w+"|(route|status)=/g)) expect(found).toContain(pair);
  }
});

test.concurrent.for(BACKENDS)(
  "%s: a process times the writes that it sees arrive, and no earlier one",
  async (backend, context) => {
    const site = siteFor(context, backend);
    const first = await site.start("serve", "--shards", "1");
    await first.ready();
    for (const itemId of ["a", "b"]) await first.write("POST", "/v1/events", view(itemId));
    await first.settled();
    expect((await scrape(first)).eddy_event_visible_seconds_count).toBe(2);
    await first.eddy.end("SIGTERM");
    const second = await site.start("serve");
    await second.settled();
    expect((await scrape(second)).eddy_event_visible_seconds_count).toBe(0);
  },
);
