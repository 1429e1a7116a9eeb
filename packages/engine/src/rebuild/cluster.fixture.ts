import { DEFAULT_WEIGHTS, type ShopEvent, type Weights } from "@eddy/contracts";
import { Generations } from "../item/generations.ts";
import { ItemOwner } from "../item/item-owner.ts";
import type { Learner } from "../learner.ts";
import { MemoryShard } from "../memory-shard.ts";
import { type ListRequest, PLAIN_REQUEST } from "../query/list/list-request.ts";
import { type Recommendation, Recommender } from "../query/recommender.ts";
import { Visitors } from "../query/visitors.ts";
import type { Readers, ReadFields, Write } from "../storage.ts";
import { ARRIVAL } from "../test-fixtures.ts";
import { UserShard } from "../user/user-shard.ts";
import { CommandPacker, type Notice, userShardOf } from "../wire/commands.ts";
import { RebuildPlanner } from "./planner.ts";
import { beginRebuild, surveyRebuild } from "./survey.ts";

class Crash extends Error {}

interface Shard {
  interactions: Buffer[];
  deltas: Buffer[];
  /** The updater that holds this user shard and item shard. */
  models: Generations;
  users?: { shard: UserShard; planner: RebuildPlanner; proposed: number };
  items?: ItemOwner;
}

/** Updaters and a query process on logs and stores in memory. With `random`, they lag, cut batches anywhere and crash. */
export class Cluster {
  readonly userStores: MemoryShard[];
  readonly itemStores: MemoryShard[];
  readonly readers: Readers;
  readonly query: Generations;
  weights: Weights = DEFAULT_WEIGHTS;
  now: number = ARRIVAL;
  lessonsFor: (commands: number) => number = () => 0;
  crashes = 0;
  readonly #shards: Shard[];
  readonly #visitors = new Visitors();
  readonly #recommender: () => Recommender;
  #sequence = 0;

  constructor(
    readonly size: number,
    private readonly random?: () => number,
  ) {
    const each = <T>(make: () => T): T[] => Array.from({ length: size }, make);
    this.userStores = each(() => new MemoryShard());
    this.itemStores = each(() => new MemoryShard());
    const [users, items] = [this.userStores, this.itemStores].map((stores) => stores.map(({ read }) => read));
    this.readers = { users, items };
    this.query = new Generations(size);
    this.#recommender = this.query.derive((learner) => new Recommender(learner));
    this.#shards = each(() => ({ interactions: [], deltas: [], models: random ? new Generations(size) : this.query }));
  }

  get updaters(): Generations[] {
    return this.#shards.map(({ models }) => models);
  }

  readonly readerOf = (userId: string): ReadFields => this.readers.users[userShardOf(userId, this.size)];

  send(records: readonly (ShopEvent | Notice)[], source: string = "shop"): void {
    const packer = new CommandPacker(this.size, source, this.weights);
    for (const record of records) packer.add(this.#sequence++, this.now, record);
    for (const [to, messages] of packer.take().entries()) this.#shards[to].interactions.push(...messages);
  }

  /** Asks for a rebuild, and calls `meanwhile` at every turn until it is over. */
  async rebuild(meanwhile?: () => unknown): Promise<void> {
    const order = beginRebuild(await surveyRebuild(this.readers), this.weights);
    this.send([order]);
    while ((await surveyRebuild(this.readers)).generation < order.generation) {
      await meanwhile?.();
      await this.turn();
    }
    await this.settle();
  }

  async settle(): Promise<void> {
    const settled = ({ users, interactions, deltas }: Shard, shard: number): boolean =>
      users?.shard.offset === interactions.length && this.query.visible(shard) === deltas.length;
    do await this.turn();
    while (!this.#shards.every(settled));
  }

  async turn(): Promise<void> {
    for (const [number, shard] of this.#shards.entries())
      await this.#attempt(shard, () => this.#runUsers(shard, number));
    for (const [number, shard] of this.#shards.entries())
      await this.#attempt(shard, () => this.#runItems(shard, number));
    for (const models of new Set([this.query, ...this.updaters])) {
      for (const [number, read] of this.readers.items.entries()) await models.follow(number, read);
    }
  }

  async recommend(userId: string, request: Partial<ListRequest>): Promise<Recommendation[]> {
    const whole = { ...PLAIN_REQUEST, ...request };
    const recommender = this.#recommender();
    const visitor = await this.#visitors.read(userId, this.readerOf);
    const acquainted = await recommender.acquaint(visitor, whole, this.readerOf, this.now);
    return recommender.recommend(whole, acquainted ?? visitor, () => 0);
  }

  #chance(share: number): boolean {
    return this.random !== undefined && this.random() < share;
  }

  #batch(log: readonly Buffer[], from: number): Buffer[] {
    return log.slice(from, from + Math.ceil((this.random?.() ?? 1) * (log.length - from)));
  }

  #commit(store: MemoryShard, writes: readonly Write[]): void {
    if (new Set(writes.map(({ table, field }) => `${table} ${field}`)).size < writes.length) {
      throw new Error("a commit writes a field twice");
    }
    if (this.#chance(0.03)) throw new Crash();
    store.commit(writes);
  }

  async #attempt(shard: Shard, work: () => Promise<void>): Promise<void> {
    if (this.#chance(0.2)) return;
    await work().catch((error: unknown) => {
      if (!(error instanceof Crash)) throw error;
      this.crashes++;
      shard.items?.release();
      Object.assign(shard, { users: undefined, items: undefined });
      if (this.#chance(0.3)) shard.models = new Generations(this.size);
    });
  }

  async #runUsers(shard: Shard, number: number): Promise<void> {
    const store = this.userStores[number];
    shard.users ??= {
      shard: await UserShard.open({
        shard: number,
        get learner(): Learner {
          return shard.models.learner;
        },
        read: store.read,
        cachedEvents: this.#chance(0.5) ? 100 : 375_000,
      }),
      planner: new RebuildPlanner(number, this.readers),
      proposed: 0,
    };
    const { users, interactions } = shard;
    const batch = this.#batch(interactions, users.shard.offset);
    const outcome = await users.shard.process(batch, users.shard.offset + batch.length, this.lessonsFor);
    for (const [to, other] of this.#shards.entries()) {
      other.deltas.push(...outcome.deltas[to]);
      other.interactions.push(...outcome.relays[to]);
    }
    this.#commit(store, outcome.writes);
    if (users.shard.rebuilding === undefined || users.shard.offset < users.proposed) return;
    const orders = await users.planner.step();
    this.send(orders, "planner");
    if (orders.length > 0) users.proposed = interactions.length;
  }

  async #runItems(shard: Shard, number: number): Promise<void> {
    const store = this.itemStores[number];
    const commit = async (writes: readonly Write[]): Promise<void> => this.#commit(store, writes);
    shard.items ??= await ItemOwner.open(number, shard.models, { read: store.read, commit }, `${this.#sequence++}`);
    const { items } = shard;
    const batch = this.#batch(shard.deltas, items.position.offset);
    const awaited = await items.process(batch, items.position.offset + batch.length);
    await (awaited || batch.length === 0 || this.#chance(0.3) ? items.checkpoint() : items.publish(50_000));
    await items.swapIfDue(this.readers.items);
  }
}
