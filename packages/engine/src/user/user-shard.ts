import { Attribution } from "../experiments/attribution.ts";
import type { Learner } from "../learner.ts";
import { Relearner } from "../rebuild/relearner.ts";
import { Shadows } from "../rebuild/shadows.ts";
import { type ReadFields, type Write, writeProgress } from "../storage.ts";
import { type Command, type CommandOf, subjectOf, unpackCommands } from "../wire/commands.ts";
import { DeltaPacker, onlyFor } from "../wire/deltas.ts";
import { reweigh } from "../wire/interaction.ts";
import { Relay } from "../wire/relay.ts";
import { Directory, levelOf, RATERS, rollOfLevel } from "./directory.ts";
import { Draft } from "./draft.ts";
import { buryUnnamed } from "./graves.ts";
import { Origins } from "./origins.ts";
import { readUserProgress, type UserProgress } from "./progress.ts";
import { Registrar } from "./registrar.ts";
import { type Desk, Roster } from "./roster.ts";
import type { StoredUser } from "./stored-user.ts";
import { Tutor } from "./tutor.ts";
import { UserCache } from "./user-cache.ts";

export * from "./progress.ts";

/** Send every message and wait for it to be acknowledged, and only then commit the writes. */
export interface Outcome {
  /** The messages for each item shard. */
  deltas: Buffer[][];
  /** The messages for each user shard. */
  relays: Buffer[][];
  writes: Write[];
}

export interface UserShardOptions {
  shard: number;
  /** Read at each use, since a rebuild replaces it. */
  readonly learner: Learner;
  read: ReadFields;
  cachedEvents: number;
  /** Leaves out what only lists learn from: each event's context, and lessons. */
  ratingsOnly?: boolean;
}

/** The user stage: counts each event once, adds it to its user's history, and tells the item stage what changed. */
export class UserShard {
  readonly #progress: UserProgress;
  readonly #origins: Origins;
  readonly #cache: UserCache;
  readonly #desk: Desk;
  readonly #roster: Roster;
  readonly #registrar: Registrar;
  readonly #tutor: Tutor;
  readonly #ratingsOnly: boolean;
  readonly #relearner: Relearner;

  static async open(options: UserShardOptions): Promise<UserShard> {
    return new UserShard(options, await readUserProgress(options.read), await Attribution.open(options.read));
  }

  private constructor(options: UserShardOptions, progress: UserProgress, attribution: Attribution) {
    const { shard, read, cachedEvents, ratingsOnly = false } = options;
    const { shards } = options.learner.space;
    progress.sent = Array.from({ length: shards }, (_, to) => progress.sent[to] ?? 0);
    this.#progress = progress;
    this.#origins = new Origins(progress.origins);
    this.#ratingsOnly = ratingsOnly;
    this.#cache = new UserCache(read, cachedEvents);
    const draft = new Draft(read);
    this.#desk = {
      counts: progress.counts,
      draft,
      attribution,
      directory: new Directory(draft, progress.directory),
      deltas: new DeltaPacker(shard, progress.sent),
      relay: new Relay(shard, shards, progress.relayed),
      rebuild: progress.rebuild,
      shadows: new Shadows(draft, progress.rebuild, cachedEvents),
    };
    this.#roster = new Roster(this.#desk);
    this.#registrar = new Registrar(this.#desk, this.#roster);
    this.#tutor = new Tutor(options, this.#desk.deltas);
    this.#relearner = new Relearner(this.#desk, this.#roster, shards);
  }

  get offset(): number {
    return this.#progress.offset;
  }

  /** The generation that the shard is teaching its histories to, if any. */
  get rebuilding(): number | undefined {
    const { phase, generation } = this.#progress.rebuild;
    return phase === "finished" ? undefined : generation;
  }

  /**
   * `lessonsFor` says how many of so many commands the ranker may study. If this throws, or its outcome cannot be
   * committed, the shard must be opened again.
   */
  async process(messages: readonly Buffer[], next: number, lessonsFor: (commands: number) => number): Promise<Outcome> {
    const { counts, draft, directory, deltas, relay, attribution } = this.#desk;
    const admitted = messages.map(unpackCommands).map(({ source, commands }) => this.#origins.admit(source, commands));
    const commands = ([] as Command[]).concat(...admitted);
    const users = await this.#cache.take(commands, counts.tombstones > 0);
    await attribution.prepare(commands);
    this.#roster.users = users;
    if (commands.length > 0) this.#tutor.plan(this.#ratingsOnly ? 0 : lessonsFor(commands.length) / commands.length);

    for (let place = 0; place < commands.length; place++) {
      const reading = this.#take(commands[place], place);
      if (reading) await reading;
    }

    await directory.save();
    const sealing: Promise<void>[] = [];
    for (const user of users.values()) {
      user.save(draft);
      user.rest();
      if (user.blockIsFull) sealing.push(user.seal(draft));
      this.#cache.keep(user);
    }
    await Promise.all(sealing);
    Object.assign(this.#progress, { offset: next, origins: this.#origins.toJSON() });
    const writes = draft.take();
    attribution.save(writes);
    writes.push(writeProgress(this.#progress));
    return { deltas: deltas.take(), relays: relay.take(), writes };
  }

  /** A user is saved straight after their last command, while they are still in the processor's cache. */
  #take(command: Command, place: number): Promise<void> | undefined {
    const { draft, directory } = this.#desk;
    const user = this.#roster.users.get(subjectOf(command) as string);
    const reading = this.#obey(command, user as StoredUser);
    if (reading || user?.lastCommand !== place || !directory.settled) return reading;
    user.save(draft);
    user.rest();
    return undefined;
  }

  /** `user` is the command's subject, if it has one. Only the rare commands that read the store give a promise. */
  #obey(command: Command, user: StoredUser): Promise<void> | undefined {
    const registrar = this.#registrar;
    switch (command.kind) {
      case "event":
      case "moved":
        if (registrar.admit(user, command)) this.#apply(user, command);
        return;
      case "user":
        if (registrar.admit(user, command)) this.#roster.setProfile(user, command.user, command.arrival);
        return;
      case "enrol":
        if (registrar.admit(user, command)) this.#desk.attribution.enrol(user.userId, command.enrolment);
        return;
      case "item":
        this.#desk.deltas.itemChange(command);
        return;
      case "merge":
        return registrar.merge(user, command);
      case "adopt":
        return registrar.admit(user, command) ? registrar.adopt(user, command) : undefined;
      case "disown":
        return registrar.admit(user, command) ? registrar.disown(user, command) : undefined;
      case "point":
        registrar.point(user, command);
        return;
      case "forget":
        return registrar.forget(user, command);
      case "bury":
        this.#cache.clear();
        return buryUnnamed(this.#desk, command, this.#roster.users);
      case "expire":
        return registrar.expire(user, command);
      case "drain":
        return this.#roster.drain(command, command);
      case "rebuild":
        return this.#relearner.obey(command);
      case "renew":
        return this.#relearner.renew(user, command.generation);
      default:
        this.#desk.counts[command.kind]++;
        return;
    }
  }

  /**
   * A moved event was counted and learned from under its first id. Now it only has to be indexed under this one, unless
   * a rebuild missed it on its way.
   */
  #apply(user: StoredUser, command: CommandOf<"event" | "moved">): void {
    const { counts, directory, deltas, rebuild } = this.#desk;
    const fresh = command.kind === "event";
    let { interaction } = command;
    if (user.holds(interaction.identity)) {
      if (fresh) counts.duplicate++;
      return;
    }
    this.#roster.touch(user, command.arrival);
    const { state, generation } = user;
    const missed = !fresh && interaction.generation < generation;
    if (missed) interaction = { ...reweigh(interaction, rebuild.weights), generation };
    if (interaction.type === "rating" && !state.hasRated) directory.enrol(RATERS, user);
    if (fresh) {
      counts.applied++;
      if (interaction.type === "rating") counts.ratings++;
      this.#desk.attribution.apply(user.userId, interaction);
      this.#tutor.consider(user, interaction);
    } else this.#desk.attribution.recall(user.userId, interaction);
    const effect = user.add(interaction, !this.#ratingsOnly);
    // Until a user is renewed, the next generation learns their events from the history alone.
    const only = missed || generation < rebuild.generation ? onlyFor(generation) : 0;
    if (fresh || missed) deltas.event(user, interaction, effect, only);
    else deltas.remember(user.userId, interaction.itemKey, effect, only);
    const level = levelOf(state.seen.length);
    if (effect.first && level > levelOf(state.seen.length - 1)) directory.enrol(rollOfLevel(level), user);
  }
}
