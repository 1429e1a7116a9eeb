// Measures one user shard in CPU time, on a store in memory. See docs/users.md.
import { randomUUID } from "node:crypto";
import { parseArgs } from "node:util";
import { DEFAULT_WEIGHTS, type ShopEvent } from "@eddy/contracts";
import { Redis } from "ioredis";
import {
  Audience,
  CommandPacker,
  findUser,
  MemoryShard,
  type Notice,
  Replica,
  readHistory,
  UserShard,
} from "../packages/engine/src/index.ts";

const { values: flags } = parseArgs({
  options: { events: { type: "string", default: "1000000" }, redis: { type: "string" } },
});
const EVENTS = Number(flags.events);
const BATCH = 4000;
const NOW = Date.UTC(2027, 0);

async function cpuMs(task: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const store = new MemoryShard();
const { learner } = new Replica(1);
const open = (): Promise<UserShard> => UserShard.open({ shard: 0, learner, read: store.read, cachedEvents: 375_000 });
const packer = new CommandPacker(1, "bench", DEFAULT_WEIGHTS);
let shard = await open();
let sequence = 0;

/** Gives the time of each batch, those of relayed commands included. */
async function send(count: number, make: (k: number) => ShopEvent | Notice): Promise<number[]> {
  const times: number[] = [];
  for (let first = 0; first < count; first += BATCH) {
    for (let k = first; k < Math.min(count, first + BATCH); k++) packer.add(sequence++, NOW, make(k));
    for (let [messages] = packer.take(); messages.length > 0;) {
      const process = async (): Promise<void> => {
        const { relays, writes } = await shard.process(messages, sequence, () => 0);
        store.commit(writes);
        [messages] = relays;
      };
      times.push(await cpuMs(process));
    }
  }
  return times;
}

function report(what: string, times: readonly number[]): void {
  const total = times.reduce((sum, time) => sum + time, 0);
  console.log(
    `${what}: ${total.toFixed(0)} ms, the longest of ${times.length} steps ${Math.max(...times).toFixed(0)} ms`,
  );
}

const click = (k: number): ShopEvent => ({
  userId: "bot",
  itemId: `item-${k % 100_000}`,
  type: "click",
  timestamp: NOW - 1000 * k,
});
report(`${EVENTS} events of a bot, the newest first`, await send(EVENTS, click));
shard = await open();
report("one more, with nothing cached", await send(1, () => click(EVENTS)));
const bot = await findUser(() => store.read, "bot");
report("a page from the middle", [await cpuMs(() => readHistory(bot, 100, { time: NOW - 500 * EVENTS, identity: 0 }))]);
report("deleting the bot", await send(1, () => ({ kind: "forget", userId: "bot" })));

await send(EVENTS, (k) => ({ ...click(k), userId: `user-${Math.floor(k / 10)}`, timestamp: null }));
const audience = new Audience(learner, [store.read]);
for (const strategy of audience.strategies) {
  report(`an audience of 100 by ${strategy}`, [
    await cpuMs(() => audience.page({ itemId: "new", n: 100, strategy }, Math.random)),
  ]);
}

if (flags.redis) {
  const redis = new Redis(flags.redis);
  const key = `eddy-bench-${randomUUID()}`;
  const fields = [...store.fields];
  for (let k = 0; k < fields.length; k += BATCH) await redis.hset(key, new Map(fields.slice(k, k + BATCH)));
  const bytes = Number(await redis.memory("USAGE", key, "SAMPLES", 0));
  console.log(`${EVENTS} events of ${EVENTS / 10} users take ${(bytes / 1e6).toFixed(0)} MB of Redis`);
  await redis.del(key);
  redis.disconnect();
}
