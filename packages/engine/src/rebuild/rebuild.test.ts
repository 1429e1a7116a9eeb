import { DEFAULT_WEIGHTS } from "@eddy/contracts";
import { ByteReader, ByteWriter } from "@eddy/models";
import { expect, test } from "vitest";
import { findUser } from "../query/find-user.ts";
import { readHistory } from "../query/history.ts";
import { findItem } from "../query/records.ts";
import { ARRIVAL, change, event, generateEvents, seeded, times } from "../test-fixtures.ts";
import { Head } from "../user/head.ts";
import { SNAPSHOT_EVENTS } from "../user/layout.ts";
import { readUserProgress } from "../user/progress.ts";
import { lessonsWanted } from "../user/tutor.ts";
import { skipContacts } from "../wire/contacts.ts";
import { Cluster } from "./cluster.fixture.ts";

const NEW_WEIGHTS = { ...DEFAULT_WEIGHTS, view: 0, click: 2, cart: -0.5, purchase: 3 };
const buy = (userId, itemId, more = {}) => event(userId, itemId, "purchase", more);

async function loaded(records, weights = DEFAULT_WEIGHTS, cluster = new Cluster(2)) {
  cluster.weights = weights;
  cluster.send(records);
  await cluster.settle();
  return cluster;
}

async function scores(cluster, model = "popular", userId = "nobody") {
  const items = await cluster.recommend(userId, { model, n: 1000 });
  return Object.fromEntries(items.map(({ itemId, score }) => [itemId, score]));
}

const near = (expected) =>
  Object.fromEntries(Object.entries(expected).map(([itemId, score]) => [itemId, expect.closeTo(score, 3)]));

/** What a request reads of a user, and their history. */
async function stored(cluster, userId) {
  const user = await findUser(cluster.readerOf, userId);
  const { seen, latest, ignored, contactsAt } = new Head(user.head);
  const input = Object.assign(new ByteReader(user.head), { at: contactsAt });
  const contacts = user.head.toString("hex", skipContacts(input), input.at);
  const { interactions } = await readHistory(user, 100_000);
  const history = interactions.map(({ itemId, type, strength, time }) => `${time} ${itemId} ${type} ${strength}`);
  const unseen = Object.keys(await scores(cluster, "popular", userId)).sort();
  return { seen, latest, ignored, contacts, history: history.sort(), unseen };
}

const counts = (cluster) =>
  Promise.all(cluster.readers.users.map(async (read) => (await readUserProgress(read)).counts));
const fields = ({ userStores, itemStores }) => [...userStores, ...itemStores].flatMap(({ fields }) => [...fields]);
const tables = (cluster) => new Set(fields(cluster).map(([name]) => name.split(" ")[0]));

test.for([1, 2, 3])(
  "through crashes and live events, new weights give what they always would have (%i)",
  async (seed) => {
    const events = generateEvents(4000 + seed, 12, 600);
    const cluster = await loaded(events.slice(0, 3000), DEFAULT_WEIGHTS, new Cluster(2, seeded(1e6 * seed)));
    const users = times(12, (k) => `user-${k}`);
    // This fills the query process's cache of seen items.
    await Promise.all(users.map((userId) => stored(cluster, userId)));
    const live = events.slice(3000).map((one, k) => (k % 9 ? one : { ...one, userId: `late-${k % 50}` }));
    const all = [...events.slice(0, 3000), ...live];
    cluster.weights = NEW_WEIGHTS;
    const crashes = cluster.crashes;
    for (let round = 0; round < 2; round++) await cluster.rebuild(() => cluster.send(live.splice(0, 8)));
    await loaded(live, NEW_WEIGHTS, cluster);

    const fresh = await loaded(all, NEW_WEIGHTS);
    expect(cluster.crashes).toBeGreaterThan(crashes);
    expect(await scores(cluster)).toEqual(near(await scores(fresh)));
    expect(await counts(cluster)).toEqual(await counts(fresh));
    for (const userId of users) expect(await stored(cluster, userId)).toEqual(await stored(fresh, userId));
  },
);

test("a long history is relearned in bounded steps, and loads under the new weights", async () => {
  const events = generateEvents(4 * SNAPSHOT_EVENTS, 1, 900).map((one) => ({ ...one, timestamp: one.timestamp ?? 0 }));
  const cluster = await loaded(events, DEFAULT_WEIGHTS, new Cluster(1, seeded(7)));
  cluster.weights = NEW_WEIGHTS;
  let [relearned, largest] = [0, 0];
  await cluster.rebuild(async () => {
    const { events } = (await readUserProgress(cluster.readers.users[0])).rebuild;
    [relearned, largest] = [events, Math.max(largest, events - relearned)];
  });
  const more = [...events.slice(0, 50), ...times(50, (k) => buy("user-0", `item-${k}`, { timestamp: ARRIVAL }))];
  await loaded(more, NEW_WEIGHTS, cluster);

  const fresh = await loaded([...events, ...more], NEW_WEIGHTS, new Cluster(1));
  expect(largest).toBeLessThanOrEqual(SNAPSHOT_EVENTS);
  expect(await scores(cluster)).toEqual(near(await scores(fresh)));
  expect(await stored(cluster, "user-0")).toEqual(await stored(fresh, "user-0"));
  expect([...tables(cluster)].filter((table) => /bookmarks|shadows/.test(table))).toEqual([]);
});

test("events are relearned in order of time, so trends come out as they were", async () => {
  const random = seeded(5);
  const events = times(3000, (k) =>
    buy(`user-${k % 700}`, `item-${Math.floor(k / 100 + 8 * random())}`, {
      timestamp: ARRIVAL - 3_600_000 * (3000 - k),
    }),
  );
  const cluster = await loaded(events, DEFAULT_WEIGHTS, new Cluster(1));
  const before = await scores(cluster, "trending");
  await cluster.rebuild();
  expect(Math.max(...Object.values(before))).toBeGreaterThan(5);
  expect(await scores(cluster, "trending")).toEqual(near(before));
});

test("a deleted user's share is gone, and merged users count as one", async () => {
  const cluster = await loaded([buy("ali", "tea"), buy("anon", "tea"), buy("gone", "tea"), buy("gone", "jam")]);
  await loaded(
    [
      { kind: "merge", from: "anon", into: "ali" },
      { kind: "forget", userId: "gone" },
    ],
    DEFAULT_WEIGHTS,
    cluster,
  );
  expect(await scores(cluster)).toEqual({ tea: 3, jam: 1 });
  await cluster.rebuild();
  await loaded([buy("gone", "tea", { timestamp: ARRIVAL - 1 })], DEFAULT_WEIGHTS, cluster);
  expect(await scores(cluster)).toEqual({ tea: 1, jam: 0 });
});

test.for([1, 2, 3, 4])("merges and deletions during a rebuild lose and repeat nothing (%i)", async (seed) => {
  const random = seeded(1e6 * seed);
  // No two users share an item, so a merge changes no score whenever it comes.
  const history = (userId) =>
    times(30, (k) =>
      event(userId, `${userId.replace("secret", "own")}/${k % 7}`, ["view", "click", "purchase"][k % 3], {
        timestamp: ARRIVAL - Math.floor(1e9 * random()),
      }),
    );
  const kept = times(90, (k) => history(`user-${k}`)).flat();
  const doomed = times(30, (k) => history(`secret-${k}`)).flat();
  const cluster = await loaded(
    [...kept, ...doomed].sort((a, b) => a.timestamp - b.timestamp),
    { ...DEFAULT_WEIGHTS, click: 0, purchase: 0 },
    new Cluster(3, random),
  );
  const notices = times(60, (k) => [
    { kind: "merge", from: `user-${k}`, into: k % 4 ? `user-${k + 1 + Math.floor(29 * random())}` : `new-${k}` },
    { kind: "forget", userId: `secret-${k >> 1}` },
  ]).flat();
  cluster.weights = { ...NEW_WEIGHTS, view: 0.1 };
  cluster.send(notices.splice(0, 6));
  await cluster.rebuild(() => cluster.send(notices.splice(0, 3)));
  await loaded(notices, cluster.weights, cluster);

  const own = Object.entries(await scores(cluster)).filter(([itemId]) => itemId.startsWith("user-"));
  expect(Object.fromEntries(own)).toEqual(near(await scores(await loaded(kept, cluster.weights))));
  expect(fields(cluster).filter(([name, value]) => name.includes("secret") || value.includes("secret"))).toEqual([]);
  expect(tables(cluster)).not.toContain("bookmarks");
});

test("the catalogue and the rankers are kept, and the old generation is removed", async () => {
  const cluster = new Cluster(2, seeded(3));
  cluster.lessonsFor = lessonsWanted;
  const items = [{ itemId: "new", title: "Unsold" }, { itemId: "item-1", available: false }, { itemId: "item-2" }];
  await loaded([...items.map((item) => change("put", item)), change("delete", items[2])], DEFAULT_WEIGHTS, cluster);
  for (const part of [0, 1]) await loaded(generateEvents(500 + part, 40, 60), DEFAULT_WEIGHTS, cluster);
  const ranker = ({ space }) => {
    const out = new ByteWriter();
    space.tables.get("ranker").write(0, 0, out);
    return out.take().toString("hex");
  };
  const old = cluster.query.learner;
  const held = new Set();
  cluster.query.tend((learner, dropped) => {
    held.add(learner);
    dropped.addEventListener("abort", () => held.delete(learner));
  });
  const patches = times(12, (k) => change("patch", { itemId: "new", attributes: { [`k${k}`]: k } }));
  await cluster.rebuild(() => cluster.send(patches.splice(0, 1)));
  await loaded(patches, DEFAULT_WEIGHTS, cluster);

  const { learner } = cluster.query;
  expect([learner === old, held.size, held.has(learner)]).toEqual([false, 1, true]);
  expect(ranker(learner)).toEqual(ranker(old));
  expect(ranker(learner)).not.toEqual(ranker(new Cluster(2).query.learner));
  expect(learner.space.catalogue.count).toBe(old.space.catalogue.count);
  expect(items.map(({ itemId }) => findItem(learner, itemId))).toEqual([
    { ...items[0], attributes: Object.fromEntries(times(12, (k) => [`k${k}`, k])) },
    items[1],
    undefined,
  ]);
  expect(await scores(cluster)).not.toHaveProperty("item-1");
  expect([...tables(cluster)].filter((table) => table.startsWith("chunks"))).toEqual(["chunks-1"]);
});

test("a query process never serves a generation that is half learned", async () => {
  const cluster = await loaded(
    times(4000, (k) => buy(`user-${k}`, `item-${k % 9}`)),
    DEFAULT_WEIGHTS,
    new Cluster(3, seeded(11)),
  );
  const before = await scores(cluster);
  await cluster.rebuild(async () => expect(await scores(cluster)).toEqual(before));
  expect(await scores(cluster)).toEqual(before);
});
