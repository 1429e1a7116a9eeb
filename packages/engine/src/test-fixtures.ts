import { DEFAULT_WEIGHTS, type Item, type ShopEvent } from "@eddy/contracts";
import { MODEL_NAMES } from "@eddy/models";
import { ItemShard } from "./item/item-shard.ts";
import { type Ownership, Replica } from "./item/replica.ts";
import { Learner } from "./learner.ts";
import { type MemoryShard, OfflineEngine } from "./offline-engine.ts";
import { findUser } from "./query/find-user.ts";
import { readHistory } from "./query/history.ts";
import { type Recommendation, Recommender } from "./query/recommender.ts";
import { NEW_VISITOR } from "./query/visitors.ts";
import type { Write } from "./storage.ts";
import { type Counts, readUserProgress, UserShard } from "./user/user-shard.ts";
import { CommandPacker, type ItemChange, type Notice } from "./wire/commands.ts";
import type { Interaction } from "./wire/interaction.ts";

export const ARRIVAL = Date.UTC(2027, 0);
export const NO_LESSONS = (): number => 0;

export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, k) => k);
}

export function times<T>(length: number, make: (k: number) => T): T[] {
  return Array.from({ length }, (_, k) => make(k));
}

export function names(prefix: string, length: number): string[] {
  return times(length, (k) => `${prefix}-${k}`);
}

export function idsOf(list: readonly { itemId: string }[]): string[] {
  return list.map(({ itemId }) => itemId);
}

export function event(userId: string, itemId: string, type = "view", more: Partial<ShopEvent> = {}): ShopEvent {
  return { userId, itemId, type, ...more };
}

export function change(action: ItemChange["action"], item: Item): Notice {
  return { kind: "item", action, item };
}

/** Events of every type, out of order, with and without ids and times, and with repeats. */
export function generateEvents(count: number, users: number, items: number): ShopEvent[] {
  const random = seeded(count);
  const below = (limit: number): number => Math.floor(random() * limit);
  const types = Object.keys(DEFAULT_WEIGHTS);
  const events: ShopEvent[] = [];
  while (events.length < count) {
    const type = types[below(types.length)];
    const fresh = event(`user-${below(users)}`, `item-${below(items)}`, type, {
      id: below(2) ? `e${events.length}` : undefined,
      value: type === "rating" ? 1 + below(5) : undefined,
      timestamp: below(4) ? ARRIVAL - 600_000 * (below(300) - (below(50) ? 0 : 1e5)) : undefined,
    });
    events.push(below(10) || events.length === 0 ? fresh : events[below(events.length)]);
  }
  return events;
}

export async function engineWith(records: readonly (ShopEvent | Notice)[]): Promise<OfflineEngine> {
  const engine = await OfflineEngine.open();
  await engine.send(records);
  return engine;
}

/** The messages that ingest sends to a lone user shard, for records numbered from `first`. */
export function pack(
  records: readonly (ShopEvent | Notice)[],
  first = 0,
  source = "events/0",
  arrival = ARRIVAL,
): Buffer[] {
  const packer = new CommandPacker(1, source, DEFAULT_WEIGHTS);
  for (const [k, record] of records.entries()) packer.add(first + k, arrival, record);
  return packer.take()[0];
}

/** A lone user shard, as a new process would open it. */
export function openUsers(store: MemoryShard, cachedEvents = 100_000): Promise<UserShard> {
  return UserShard.open({ shard: 0, learner: new Learner(1), read: store.read, cachedEvents });
}

/** Processes and commits a batch, and gives its deltas. */
export async function feed(users: UserShard, store: MemoryShard, messages: readonly Buffer[]): Promise<Buffer[]> {
  const { deltas, writes } = await users.process(messages, users.offset + messages.length, NO_LESSONS);
  store.commit(writes);
  return deltas[0];
}

export async function historyOf(engine: OfflineEngine, userId: string): Promise<Interaction[]> {
  return (await readHistory(await findUser((id) => engine.storeOf(id).read, userId), 100_000)).interactions;
}

export async function totalOf({ userStores }: OfflineEngine, name: keyof Counts): Promise<number> {
  const shards = await Promise.all(userStores.map(({ read }) => readUserProgress(read)));
  return shards.reduce((sum, { counts }) => sum + counts[name], 0);
}

/** The stored fields whose name or value holds the text. */
export function mentions({ userStores, itemStores }: OfflineEngine, text: string): string[] {
  const all = [...userStores, ...itemStores].flatMap(({ fields }) => [...fields]);
  return all.filter(([field, value]) => field.includes(text) || value.includes(text)).map(([field]) => field);
}

/** A process that owns a lone item shard. */
export class Owner {
  static #epochs = 0;
  readonly items: ItemShard;

  static async open(store: MemoryShard, replica = new Replica(1)): Promise<Owner> {
    const owner = new Owner(store, replica, await replica.own(0, store.read, `epoch-${++Owner.#epochs}`));
    owner.commit(owner.ownership.publisher.begin());
    return owner;
  }

  private constructor(
    private readonly store: MemoryShard,
    readonly replica: Replica,
    readonly ownership: Ownership,
  ) {
    this.items = new ItemShard(0, replica.learner, ownership.publisher.progress.checkpoint);
  }

  read(messages: readonly Buffer[]): boolean {
    return this.items.process(messages, this.items.position.offset + messages.length);
  }

  publish(budget: number): void {
    this.commit(this.ownership.publisher.publish(budget));
  }

  checkpointSteps(): Generator<Write[]> {
    return this.ownership.publisher.checkpoint(this.items.position);
  }

  checkpoint(): void {
    this.commit(this.checkpointSteps());
  }

  commit(steps: Iterable<Write[]>): void {
    for (const writes of steps) this.store.commit(writes);
  }
}

/** All that a replica would say of one basket, from each model. Replicas with the same rows say the same. */
export function listsOf({ learner }: Replica, models = MODEL_NAMES): Recommendation[][] {
  learner.space.version++;
  const recommender = new Recommender(learner);
  const request = {
    n: 1000,
    seen: "exclude",
    exclude: [],
    category: undefined,
    explore: 0,
    basket: ["item-1"],
  } as const;
  return models.map((model) => recommender.recommend({ ...request, model }, NEW_VISITOR, () => 0));
}
