import type { Config } from "@eddy/contracts";
import { type Generations, type Learner, lessonsWanted, UserShard, userShardName } from "@eddy/engine";
import { appendByPartition, arrivalKey, type Message, type Reader, type ServiceContext } from "@eddy/runtime";
import type { Activity } from "./activity.ts";
import { Expirer } from "./expirer.ts";
import { LessonBudget } from "./lesson-budget.ts";
import { OwnedShard, valuesOf } from "./owned-shard.ts";
import { Rebuilder } from "./rebuilder.ts";

/** The events of history that a process keeps in memory if it owns every shard. */
const CACHED_EVENTS = 1_500_000;

/** Runs one user shard: reads its interactions, emits deltas, and commits its state with its offset. */
export class UserStage implements Reader {
  readonly start: number;
  done: number;

  static async open(
    context: ServiceContext,
    shard: number,
    replica: Generations,
    expiry: Config["expire"],
    activity: Activity,
  ): Promise<UserStage> {
    const owned = new OwnedShard(await context.store.acquire(userShardName(shard)));
    const cachedEvents = Math.ceil(CACHED_EVENTS / context.shards);
    const users = await UserShard.open({
      shard,
      get learner(): Learner {
        return replica.learner;
      },
      read: owned.read,
      cachedEvents,
    });
    context.logger.info(`owns user shard ${shard} from offset ${users.offset}`);
    const expirer = expiry && new Expirer(context, shard, expiry);
    const lessons = new LessonBudget(context.shards);
    return new UserStage(context, owned, users, replica, lessons, expirer, new Rebuilder(context, shard), activity);
  }

  private constructor(
    private readonly context: ServiceContext,
    private readonly owned: OwnedShard,
    private readonly users: UserShard,
    private readonly replica: Generations,
    private readonly lessons: LessonBudget,
    private readonly expirer: Expirer | undefined,
    private readonly rebuilder: Rebuilder,
    private readonly activity: Activity,
  ) {
    this.start = this.done = users.offset;
  }

  read(messages: readonly Message[], next: number): Promise<void> {
    return this.activity.during(() => this.#process(messages, next));
  }

  async tick(): Promise<boolean> {
    await this.owned.checkIfIdle();
    const walking = (await this.expirer?.tick(this.done)) === true;
    await this.rebuilder.tick(this.done, this.users.rebuilding);
    return walking || this.users.rebuilding !== undefined;
  }

  async #process(messages: readonly Message[], next: number): Promise<void> {
    // An earlier owner may have emitted the first batch already, and then the replica knows its answers.
    const fresh = this.done > this.start && this.replica.loaded;
    const lessonsFor = (commands: number): number =>
      fresh ? this.lessons.take(lessonsWanted(commands, this.activity.pressed), this.replica.learner.lessons) : 0;
    const { deltas, relays, writes } = await this.users.process(valuesOf(messages), next, lessonsFor);
    const { log, topics } = this.context;
    await Promise.all([
      appendByPartition(log, topics.deltas, deltas, arrivalKey(messages)),
      appendByPartition(log, topics.interactions, relays),
    ]);
    await this.owned.commit(writes);
    this.done = next;
  }
}
