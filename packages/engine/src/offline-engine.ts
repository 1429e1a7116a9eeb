import { DEFAULT_WEIGHTS, type ShopEvent, type Weights } from "@eddy/contracts";
import { GLOBAL_SHARD, type ModelName, mayBeTamed } from "@eddy/models";
import { randomLcg } from "d3-random";
import { ItemShard } from "./item/item-shard.ts";
import type { Publisher } from "./item/publisher.ts";
import { Rehearsal } from "./item/rehearsal.ts";
import { Replica } from "./item/replica.ts";
import { MemoryShard } from "./memory-shard.ts";
import type { ReaderOf } from "./query/find-user.ts";
import { type ListRequest, PLAIN_REQUEST } from "./query/list/list-request.ts";
import { type ItemPrediction, type PredictionRequest, Predictor } from "./query/predictor.ts";
import { type Recommendation, Recommender } from "./query/recommender.ts";
import { type Visitor, Visitors } from "./query/visitors.ts";
import { lessonsWanted } from "./user/tutor.ts";
import { UserShard } from "./user/user-shard.ts";
import { CommandPacker, type Order, userShardOf } from "./wire/commands.ts";

export { MemoryShard };

/** For each shard. */
const CACHED_EVENTS = { usual: 250_000, userByUser: 3000 };

export interface RecommendOptions {
  random?: () => number;
  /** One that reads another replica. */
  recommender?: Recommender;
}

/** What an engine will be asked, so that it need learn no more. By default it learns all that a server does. */
export interface Syllabus {
  models?: readonly ModelName[];
  ratingsOnly?: boolean;
  /** The lowest and the highest rating that it will be sent, if they are known. */
  ratingRange?: readonly [number, number];
}

/** Both stages and the recommender, joined with no log or store in between, for evaluation and tests. */
export class OfflineEngine {
  readonly replica: Replica;
  readonly predictor: Predictor;
  readonly userStores: MemoryShard[];
  readonly itemStores: MemoryShard[];
  readonly #users: UserShard[] = [];
  readonly #items: { shard: ItemShard; publisher: Publisher }[] = [];
  readonly #packer: CommandPacker;
  readonly #visitors: Visitors = new Visitors();
  readonly #recommender: Recommender;
  readonly #readerOf: ReaderOf = (userId) => this.storeOf(userId).read;
  readonly #random: () => number = randomLcg(1);
  #sequence = 0;
  /**
   * How users take turns matters to a predicted rating only through peers, the taming of wild ratings, and the order of
   * first ratings. If true, send users one after another, in that order: each is loaded and saved once, and not kept.
   */
  takesUserByUser = false;
  /** When records arrive. It stands in for a missing timestamp, and a time well after it is not believed. */
  now: number = Date.UTC(2027, 0);

  static async open(
    shards: number = 2,
    weights: Weights = DEFAULT_WEIGHTS,
    { models, ratingsOnly = false, ratingRange }: Syllabus = {},
  ): Promise<OfflineEngine> {
    const engine = new OfflineEngine(shards, weights, models);
    const { learner } = engine.replica;
    const readsPeers = learner.models.values().some(({ peers }) => peers);
    engine.takesUserByUser = ratingsOnly && !readsPeers && ratingRange !== undefined && !mayBeTamed(ratingRange);
    const cachedEvents = CACHED_EVENTS[engine.takesUserByUser ? "userByUser" : "usual"];
    for (let shard = 0; shard < shards; shard++) {
      const { read } = engine.userStores[shard];
      engine.#users.push(await UserShard.open({ shard, learner, read, cachedEvents, ratingsOnly }));
      const { publisher } = await engine.replica.own(shard, engine.itemStores[shard].read, "offline");
      for (const writes of publisher.begin()) engine.itemStores[shard].commit(writes);
      engine.#items.push({ shard: new ItemShard(shard, learner, publisher.progress.checkpoint), publisher });
    }
    return engine;
  }

  private constructor(
    private readonly shards: number,
    weights: Weights,
    models: readonly ModelName[] | undefined,
  ) {
    this.replica = new Replica(shards, models);
    this.userStores = Array.from({ length: shards }, () => new MemoryShard());
    this.itemStores = Array.from({ length: shards }, () => new MemoryShard());
    this.#packer = new CommandPacker(shards, "offline", weights);
    this.#recommender = new Recommender(this.replica.learner);
    this.predictor = new Predictor(this.replica.learner, this.#readerOf);
  }

  async send(
    records: readonly (ShopEvent | Order)[],
    lessonsFor: (commands: number) => number = lessonsWanted,
  ): Promise<void> {
    for (const record of records) this.#packer.add(this.#sequence++, this.now, record);
    const deltas: Buffer[][][] = [];
    for (const inboxes = this.#packer.take(); inboxes.some((messages) => messages.length > 0);) {
      for (const [shard, messages] of inboxes.entries()) {
        const outcome = await this.#users[shard].process(messages.splice(0), this.#sequence, lessonsFor);
        this.userStores[shard].commit(outcome.writes);
        deltas.push(outcome.deltas);
        for (const [to, relayed] of outcome.relays.entries()) inboxes[to].push(...relayed);
      }
    }
    this.#items.forEach(({ shard }, to) => {
      shard.process(
        deltas.flatMap((messages) => messages[to]),
        this.#sequence,
      );
    });
    this.replica.learner.space.version++;
  }

  checkpoint(): void {
    this.#items.forEach(({ shard, publisher }, number) => {
      for (const writes of publisher.checkpoint(shard.position)) this.itemStores[number].commit(writes);
    });
  }

  storeOf(userId: string): MemoryShard {
    return this.userStores[userShardOf(userId, this.shards)];
  }

  async recommend(
    userId: string,
    request: Partial<ListRequest> = {},
    { random = this.#random, recommender = this.#recommender }: RecommendOptions = {},
  ): Promise<Recommendation[]> {
    const whole = { ...PLAIN_REQUEST, ...request };
    return recommender.recommend(whole, await this.visitor(userId, whole, recommender), random);
  }

  async visitor(userId: string, request: ListRequest, recommender = this.#recommender): Promise<Visitor> {
    const visitor = await this.#visitors.read(userId, this.#readerOf);
    return (await recommender.acquaint(visitor, request, this.#readerOf, this.now)) ?? visitor;
  }

  predict(userId: string, itemIds: readonly string[], request: PredictionRequest): Promise<ItemPrediction[]> {
    return this.predictor.predict(userId, itemIds, request);
  }

  /** Runs any rehearsal that is owed. */
  async settle(passes?: number): Promise<void> {
    const readers = this.userStores.map(({ read }) => read);
    const rehearsal = new Rehearsal(this.replica.learner, readers, this.#items[GLOBAL_SHARD].shard.position, passes);
    await rehearsal.recount();
    while (rehearsal.owed) await rehearsal.step();
  }
}
