import { traitsOf } from "@eddy/models";
import { Attribution } from "../experiments/attribution.ts";
import type { Learner } from "../learner.ts";
import { type ReadFields, readProgress, type Write, writeProgress } from "../storage.ts";
import { type Command, unpackCommands } from "../wire/commands.ts";
import { DeltaPacker } from "../wire/deltas.ts";
import type { Interaction } from "../wire/interaction.ts";
import { PROFILES, RATERS } from "./layout.ts";
import { type Mark, Origins } from "./origins.ts";
import type { StoredUser } from "./stored-user.ts";
import { Tutor } from "./tutor.ts";
import { UserCache } from "./user-cache.ts";

export interface Counts {
  applied: number;
  duplicate: number;
  rejected: number;
  skipped: number;
  users: number;
  /** Rating events, and the users who sent them. */
  ratings: number;
  raters: number;
}

export interface UserProgress {
  /** The next offset to read. It commits with the state, so it is the truth about what has been counted. */
  offset: number;
  counts: Counts;
  origins: [string, Mark][];
  /** The last sequence number sent to each item shard. */
  sent: number[];
}

export async function readUserProgress(read: ReadFields): Promise<UserProgress> {
  const counts = { applied: 0, duplicate: 0, rejected: 0, skipped: 0, users: 0, ratings: 0, raters: 0 };
  return (await readProgress<UserProgress>(read)) ?? { offset: 0, counts, origins: [], sent: [] };
}

/** Send every delta and wait for it to be acknowledged, and only then commit the writes. */
export interface Outcome {
  /** The messages for each item shard. */
  deltas: Buffer[][];
  writes: Write[];
}

export interface UserShardOptions {
  shard: number;
  learner: Learner;
  read: ReadFields;
  cachedEvents: number;
}

/** The user stage: counts each event once, adds it to its user's history, and tells the item stage what changed. */
export class UserShard {
  offset: number;
  readonly #counts: Counts;
  readonly #sent: number[];
  readonly #origins: Origins;
  readonly #cache: UserCache;
  readonly #deltas: DeltaPacker;
  readonly #tutor: Tutor;

  static async open(options: UserShardOptions): Promise<UserShard> {
    return new UserShard(options, await readUserProgress(options.read), await Attribution.open(options.read));
  }

  private constructor(
    { shard, learner, read, cachedEvents }: UserShardOptions,
    progress: UserProgress,
    private readonly attribution: Attribution,
  ) {
    this.offset = progress.offset;
    this.#counts = progress.counts;
    this.#sent = Array.from({ length: learner.space.shards }, (_, to) => progress.sent[to] ?? 0);
    this.#origins = new Origins(progress.origins);
    this.#cache = new UserCache(read, cachedEvents);
    this.#deltas = new DeltaPacker(shard, this.#sent);
    this.#tutor = new Tutor(learner, this.#deltas);
  }

  /**
   * `lessonsFor` says how many of so many commands the ranker may study. If this throws, or its outcome cannot be
   * committed, the shard must be opened again.
   */
  async process(messages: readonly Buffer[], next: number, lessonsFor: (commands: number) => number): Promise<Outcome> {
    const commands = messages
      .map(unpackCommands)
      .flatMap(({ source, commands }) => this.#origins.admit(source, commands));
    const { users, created } = await this.#cache.take(userIdsOf(commands));
    await this.attribution.prepare(commands);
    this.#counts.users += created;
    this.#tutor.plan(lessonsFor(commands.length) / commands.length);

    const writes: Write[] = [];
    const profiles = new Map<string, Buffer>();
    for (const command of commands) {
      if (command.kind === "event") this.#apply(users.get(command.userId) as StoredUser, command.interaction, writes);
      else if (command.kind === "item") this.#deltas.itemChange(command);
      else if (command.kind === "user") {
        profiles.set(command.user.userId, Buffer.from(JSON.stringify(command.user)));
        (users.get(command.user.userId) as StoredUser).traits = traitsOf(command.user);
      } else if (command.kind === "enrol") this.attribution.enrol(command.userId, command.enrolment);
      else this.#counts[command.kind]++;
    }

    for (const [field, value] of profiles) writes.push({ table: PROFILES, field, value });
    for (const user of users.values()) {
      user.save(writes);
      this.#cache.keep(user);
    }
    this.attribution.save(writes);
    this.offset = next;
    const progress = { offset: next, counts: this.#counts, origins: this.#origins.toJSON(), sent: this.#sent };
    writes.push(writeProgress(progress satisfies UserProgress));
    return { deltas: this.#deltas.take(), writes };
  }

  #apply(user: StoredUser, interaction: Interaction, writes: Write[]): void {
    if (user.state.holds(interaction.identity)) {
      this.#counts.duplicate++;
      return;
    }
    this.#counts.applied++;
    if (interaction.type === "rating") {
      this.#counts.ratings++;
      if (!user.state.hasRated) {
        writes.push({ table: RATERS, field: String(this.#counts.raters++), value: Buffer.from(user.userId) });
      }
    }
    this.attribution.apply(user.userId, interaction);
    this.#tutor.consider(user, interaction);
    this.#deltas.event(user, interaction, user.add(interaction));
  }
}

function userIdsOf(commands: readonly Command[]): Set<string> {
  const userIds = new Set<string>();
  for (const command of commands) {
    if (command.kind === "event") userIds.add(command.userId);
    else if (command.kind === "user") userIds.add(command.user.userId);
  }
  return userIds;
}
