import { randomBytes, randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OperatorError } from "@eddy/contracts";
import { Redis } from "ioredis";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { openEmbedded } from "../../packages/runtime/src/embedded/index.ts";
import { openRedisStore } from "../../packages/runtime/src/store/redis/index.ts";
import { Keys } from "../../packages/runtime/src/store/redis/keys.ts";
import { LeaseLost } from "../../packages/runtime/src/store/store.ts";
import { freePort, type Server, startRedis } from "../backends/index.ts";
import { startRelay } from "./relay.ts";

const logger = pino({ level: "silent" });
const put = (field, text, table = "t") => ({ table, field, value: Buffer.from(text) });
const remove = (field, table = "t") => ({ table, field, value: undefined });
const texts = async (reading) => (await reading).map((value) => value?.toString());
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

function connect(url) {
  const redis = new Redis(url).on("error", () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function redisStore(url = inject("redis"), namespace = `store-${randomUUID()}`) {
  const store = await openRedisStore({ url, namespace, logger });
  onTestFinished(() => store.close());
  return { store, namespace, keys: new Keys(namespace) };
}

async function embeddedStore() {
  const folder = await mkdtemp(join(tmpdir(), "eddy-store-"));
  const backend = await openEmbedded({ folder, logger });
  onTestFinished(() => backend.close().then(() => rm(folder, { recursive: true })));
  return backend;
}

describe.each([
  ["Redis", redisStore],
  ["embedded", embeddedStore],
])("the %s store", (_, open) => {
  test("reads back what was committed, in the order asked", async () => {
    const { store } = await open();
    const lease = await store.acquire("s");
    await lease.commit([put("a", "1"), put("gone", "2"), put("empty", "")]);
    await lease.commit([remove("gone"), remove("never"), put("a", "other", "u")]);
    await lease.commit([]);
    for (const read of [(fields) => store.read("s", "t", fields), (fields) => lease.read("t", fields)]) {
      expect(await texts(read(["gone", "empty", "a", "never"]))).toEqual([undefined, "", "1", undefined]);
      expect(await read([])).toEqual([]);
    }
  });

  test("gives each of many reads that are made at once its own answer", async () => {
    const { store } = await open();
    await (await store.acquire("s")).commit([put("a", "1"), put("b", "2"), put("a", "3", "u")]);
    const asked = [
      ["t", "b"],
      ["u", "a"],
      ["t", "never"],
      ["t", "a", "b"],
      ["t", "a"],
      ["t", "b"],
    ];
    const answers = await Promise.all(asked.map(([table, ...fields]) => texts(store.read("s", table, fields))));
    expect(answers).toEqual([["2"], ["3"], [undefined], ["1", "2"], ["1"], ["2"]]);
  });

  test("keeps any field name and any bytes exactly", async () => {
    const { store } = await open();
    const fields = ["", "\0", "a", "a\0", "a\0b", "{x}", "__proto__", "Tørst", "🦀".repeat(275), "\0".repeat(1100)];
    const writes = fields.map((field) => ({ table: "t", field, value: randomBytes(64) }));
    await (await store.acquire("s")).commit(writes);
    expect(await store.read("s", "t", fields)).toEqual(writes.map(({ value }) => value));
  });

  test("keeps shards, tables and plain values apart", async () => {
    const { store } = await open();
    await (await store.acquire("a")).commit([put("c", "1", "b"), put("", "2", "bc"), put("token", "3", "lease")]);
    await (await store.acquire("ab")).commit([put("", "4", "c")]);
    await store.set("a", "first");
    await store.set("a", "last");
    expect(await texts(store.read("a", "b", ["c"]))).toEqual(["1"]);
    expect(await texts(store.read("a", "bc", [""]))).toEqual(["2"]);
    expect([await store.get("a"), await store.get("b")]).toEqual(["last", undefined]);
  });

  test("a new owner ends the old lease, whose writes then change nothing", async () => {
    const { store } = await open();
    const [old, elsewhere] = [await store.acquire("s"), await store.acquire("other")];
    await old.commit([put("a", "kept")]);
    const lease = await store.acquire("s");
    await expect(old.commit([put("a", "late")])).rejects.toThrow(LeaseLost);
    await expect(old.read("t", ["a"])).rejects.toThrow(LeaseLost);
    await expect(old.check()).rejects.toThrow(LeaseLost);
    await elsewhere.check();
    expect(await texts(lease.read("t", ["a"]))).toEqual(["kept"]);
  });

  test("of owners that acquire at once, exactly one can commit", async () => {
    const { store } = await open();
    const leases = await Promise.all([1, 2, 3].map(() => store.acquire("s")));
    const results = await Promise.allSettled(leases.map((lease) => lease.commit([put("a", "1")])));
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  test("a commit in flight lands before the next owner reads, or never", async () => {
    const { store } = await open();
    const outcome = (await store.acquire("s")).commit([put("a", "1")]).then(
      () => "1",
      () => undefined,
    );
    const lease = await store.acquire("s");
    expect(await texts(lease.read("t", ["a"]))).toEqual([await outcome]);
  });

  test("readers see all of a commit of 50,000 fields and 40 MB, or none", async () => {
    const { store } = await open();
    const lease = await store.acquire("s");
    const fields = Array.from({ length: 50_000 }, (_, index) => `field-${index}`);
    let landed = false;
    const commit = lease.commit(fields.map((field) => put(field, field.padEnd(800)))).finally(() => {
      landed = true;
    });
    while (!landed) {
      const [first, last] = await store.read("s", "t", [fields[0], fields.at(-1)]);
      expect(first === undefined).toBe(last === undefined);
      await new Promise(setImmediate);
    }
    await commit;
    const values = await texts(lease.read("t", fields));
    expect(values.map((value) => value.trim()).join()).toBe(fields.join());
    await lease.commit(fields.map((field) => remove(field)));
    expect((await store.read("s", "t", fields)).some(Boolean)).toBe(false);
  });

  test("tells watchers of each commit, until they stop watching", async () => {
    const { store } = await open();
    const [leaving, staying] = [[], []];
    const stop = store.watch((shard) => leaving.push(shard));
    store.watch((shard) => staying.push(shard));
    await (await store.acquire("a")).commit([put("x", "1")]);
    await eventually(() => expect(leaving).toEqual(["a"]));
    stop();
    await (await store.acquire("b")).commit([put("x", "1")]);
    await eventually(() => expect(staying).toEqual(["a", "b"]));
    expect(leaving).toEqual(["a"]);
  });
});

describe("the Redis store, when things go wrong", () => {
  async function relayedStore() {
    const relay = await startRelay(inject("redis"));
    onTestFinished(() => relay.close());
    return { relay, ...(await redisStore(relay.url)) };
  }

  test("a commit whose answer was lost succeeds when it is resent", async () => {
    const { relay, store } = await relayedStore();
    const lease = await store.acquire("s");
    const lost = relay.loseAnswerTo("first-value");
    const commit = lease.commit([put("a", "first-value")]);
    (await lost).cut();
    await commit;
    await lease.commit([put("b", "2")]);
    expect(await texts(lease.read("t", ["a", "b"]))).toEqual(["first-value", "2"]);
  });

  test("a resent acquire does not take the shard back", async () => {
    const { relay, store, namespace } = await relayedStore();
    const rival = await redisStore(inject("redis"), namespace);
    const lost = relay.loseAnswerTo("eval");
    const acquiring = store.acquire("s");
    const { cut } = await lost;
    const winner = await rival.store.acquire("s");
    cut();
    await expect((await acquiring).check()).rejects.toThrow(LeaseLost);
    await winner.commit([put("a", "1")]);
  });

  test("an owner whose commits keep coming cannot hold off the next", async () => {
    const { store, namespace } = await redisStore();
    const rival = await redisStore(inject("redis"), namespace);
    const busy = await store.acquire("s");
    const ended = expect(async () => {
      for (;;) await busy.commit([put("a", "1")]);
    }).rejects.toThrow(LeaseLost);
    await (await rival.store.acquire("s")).check();
    await ended;
  });

  test("the lease is lost when Redis forgets its last commit", async () => {
    const { store, keys } = await redisStore();
    const redis = connect(inject("redis"));
    const lease = await store.acquire("s");
    const before = await redis.hgetall(keys.lease("s"));
    await lease.commit([put("a", "1")]);
    await redis.hset(keys.lease("s"), before);
    await expect(lease.check()).rejects.toThrow(LeaseLost);
    await expect(lease.read("t", ["a"])).rejects.toThrow(LeaseLost);
    await expect(lease.commit([put("a", "2")])).rejects.toThrow(LeaseLost);
  });

  test("a key of the wrong type fails a commit before any of it lands", async () => {
    const { store, keys } = await redisStore();
    await connect(inject("redis")).set(keys.table("s", "u"), "not a hash");
    const lease = await store.acquire("s");
    await expect(lease.commit([put("a", "1"), put("a", "1", "u")])).rejects.toThrow("WRONGTYPE");
    expect(await lease.read("t", ["a"])).toEqual([undefined]);
  });

  test("reads fail in about two seconds when Redis goes silent, and work again when it is back", async () => {
    const { relay, store } = await relayedStore();
    await store.set("a", "1");
    const lost = relay.loseAnswerTo("hmget");
    const started = performance.now();
    const first = store.read("s", "t", ["a"]);
    const { cut } = await lost;
    await Promise.all([first, store.get("a")].map((read) => expect(read).rejects.toThrow("no answer")));
    expect(performance.now() - started).toBeLessThan(3500);
    cut();
    await eventually(async () => expect(await store.get("a")).toBe("1"));
  });

  test("reports trouble and fails reads while Redis is down", async () => {
    const { relay, store } = await relayedStore();
    expect(store.trouble).toBeUndefined();
    await relay.close();
    await eventually(() => expect(store.trouble).toContain("ECONNREFUSED"));
    await expect(store.read("s", "t", ["a"])).rejects.toThrow("Redis at");
  });

  test.each([
    "localhost:6379",
    "http://:s3cret@127.0.0.1",
    "redis://:s3cret/x@127.0.0.1",
    "redis://:s3cret%@127.0.0.1",
    "redis://127.0.0.1?password=s3cret",
    "redis://:s3cret@127.0.0.1?ca=ca.pem",
  ])("refuses the URL %s without echoing it", async (url) => {
    const error = await redisStore(url).catch((reason) => reason);
    expect(error).toBeInstanceOf(OperatorError);
    expect(error.message).toMatch(/^the Redis URL must look like/);
    expect(error.message).not.toContain("s3cret");
  });

  test("names a server that cannot be reached", async () => {
    const address = `127.0.0.1:${await freePort()}`;
    await expect(redisStore(`redis://:s3cret@${address}`)).rejects.toEqual(
      new OperatorError(`cannot use Redis at ${address}: connect ECONNREFUSED ${address}`),
    );
  });
});

describe("the Redis store, on a server with other settings", () => {
  let server: Server;
  beforeAll(async () => {
    server = await startRedis();
  });
  afterAll(() => server.stop());

  async function configure(settings) {
    const redis = connect(server.address);
    const before = await redis.config("GET", ...Object.keys(settings));
    await redis.config("SET", ...Object.entries(settings).flat());
    onTestFinished(() => redis.config("SET", ...before));
  }

  test("out of memory, a commit lands whole or not at all", async () => {
    const { store } = await redisStore(server.address);
    const lease = await store.acquire("s");
    await configure({ maxmemory: "8mb" });
    const fields = Array.from({ length: 6000 }, (_, index) => `f${index}`);
    let round = 0;
    await expect(async () => {
      for (; round < 20; round++) {
        const rows = fields.map((field) => put(field, "x".repeat(200), `rows-${round}`));
        await lease.commit([remove(`mark-${round - 1}`), ...rows, put(`mark-${round}`, "here")]);
      }
    }).rejects.toThrow("out of memory");
    expect(await texts(lease.read("t", [`mark-${round - 1}`, `mark-${round}`]))).toEqual(["here", undefined]);
    expect((await lease.read(`rows-${round - 1}`, fields)).every(Boolean)).toBe(true);
    expect((await lease.read(`rows-${round}`, fields)).some(Boolean)).toBe(false);
  });

  test("refuses a policy that could evict its data", async () => {
    await configure({ maxmemory: "1gb", "maxmemory-policy": "allkeys-lru" });
    await expect(redisStore(server.address)).rejects.toThrow(/allkeys-lru could evict/);
  });

  test("stops writing while such a policy is in force", async () => {
    const { store } = await redisStore(server.address);
    const lease = await store.acquire("s");
    await configure({ maxmemory: "1gb", "maxmemory-policy": "allkeys-lru" });
    await eventually(() => expect(store.trouble).toMatch(/allkeys-lru could evict/));
    await expect(lease.commit([put("a", "1")])).rejects.toThrow(/could evict/);
    await connect(server.address).config("SET", "maxmemory-policy", "noeviction");
    await eventually(() => expect(store.trouble).toBeUndefined());
    await lease.commit([put("a", "1")]);
  });

  test("takes the next node when the first is down", async () => {
    const { store } = await redisStore(`redis://127.0.0.1:${await freePort()}?node=${new URL(server.address).host}`);
    await store.set("a", "1");
    expect(await store.get("a")).toBe("1");
  });

  test("refuses a database that the server lacks", async () => {
    await expect(redisStore(`${server.address}/99`)).rejects.toThrow(/DB index is out of range/);
  });

  test("takes the right password, and explains a wrong or missing one", async () => {
    await configure({ requirepass: "p@ss/word" });
    const withPassword = (password) => server.address.replace("//", `//:${encodeURIComponent(password)}@`);
    await redisStore(withPassword("p@ss/word"));
    await expect(redisStore(server.address)).rejects.toThrow(/a password is required/);
    await expect(redisStore(withPassword("s3cret"))).rejects.toEqual(
      new OperatorError(`cannot use Redis at ${new URL(server.address).host}: the user name or password is wrong`),
    );
  });
});
