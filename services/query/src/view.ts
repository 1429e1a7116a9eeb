import { type FoundUser, findUser, type Generations, type ReadFields, readersOf, userShardOf } from "@eddy/engine";
import { type Follower, HttpProblem, LAST_WAIT, type ServiceContext } from "@eddy/runtime";
import { Degradation } from "./degradation.ts";

/** Turns a failure of the log or the store into a 503. */
export function unavailable(error: Error): never {
  throw new HttpProblem(503, error.message);
}

/** The state that requests see. */
export class View {
  readonly degradation: Degradation;
  /** A failure to read one is a 503. */
  readonly userShards: readonly ReadFields[];
  /** The last wait that the replica has caught up with, or is catching up with. */
  #wait: { token: string | undefined; caughtUp: Promise<void> } | undefined;

  constructor(
    private readonly context: ServiceContext,
    readonly replica: Generations,
    readonly follower: Follower,
  ) {
    this.degradation = new Degradation(context);
    this.userShards = readersOf(
      context.shards,
      (name) => (table, fields) => context.store.read(name, table, fields).catch(unavailable),
    ).users;
  }

  readerOf(userId: string): ReadFields {
    return this.userShards[userShardOf(userId, this.context.shards)];
  }

  /** Follows aliases. */
  findUser(userId: string): Promise<FoundUser> {
    return findUser((id) => this.readerOf(id), userId);
  }

  /** Resolves once the replica shows every write whose `wait` has returned, through whichever ingest process. */
  async refresh(): Promise<void> {
    const token = await this.context.store.get(LAST_WAIT).catch(unavailable);
    if (!this.#wait || this.#wait.token !== token) {
      const caughtUp = this.follower.catchUp().catch((error: Error) => {
        this.#wait = undefined;
        unavailable(error);
      });
      this.#wait = { token, caughtUp };
    }
    await this.#wait.caughtUp;
  }
}
