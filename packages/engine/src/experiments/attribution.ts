import type { Experiment } from "@eddy/contracts";
import { newestFirst, readHistory } from "../query/history.ts";
import { type ReadFields, readJson, toJsonBytes, type Write } from "../storage.ts";
import { readAlias } from "../user/head.ts";
import { HEADS } from "../user/layout.ts";
import { type Command, subjectOf } from "../wire/commands.ts";
import type { Interaction } from "../wire/interaction.ts";
import { experimentIdIn } from "./assignment.ts";
import { attribute, combine, type Enrolment, isOutcome, outcomeOf } from "./enrolment.ts";
import { countUser, emptyTally, sumTallies, type Tally } from "./tally.ts";

/** By user: their enrolments. */
const ENROLMENTS = "enrolments";
/** By experiment: a tally for each variant, by its number. */
const TALLIES = "tallies";
/** One field: the end of the last window of any user of the shard. */
const HORIZON = { table: "horizon", field: "now" };
/** How many of a user's latest events may have overtaken their exposure. */
const LOOK_BACK = 100;

/** The commands that add or remove enrolments. */
const MOVES: Command["kind"][] = ["enrol", "merge", "forget", "expire"];

type Tallies = Record<number, Tally>;

/** The tally of each variant, over all user shards. */
export async function readTallies({ id, variants }: Experiment, shards: readonly ReadFields[]): Promise<Tally[]> {
  const stored = await Promise.all(shards.map((read) => readJson<Tallies>(read, TALLIES, [id])));
  return variants.map((_, variant) => sumTallies(stored.flatMap(([tallies]) => tallies?.[variant] ?? [])));
}

/** A user whom the current batch is about. */
interface Participant {
  enrolments: Enrolment[];
  stored: boolean;
  /** Their latest events, if the batch may enrol them. */
  recent?: Interaction[];
}

/**
 * Credits one user shard's events to experiments. It commits with the shard, so each event counts once. The users of
 * a batch are taken out of the tallies by `prepare`, and put back as they have become by `save`.
 */
export class Attribution {
  readonly #users = new Map<string, Participant>();
  readonly #tallies = new Map<string, Tallies>();

  static async open(read: ReadFields): Promise<Attribution> {
    const [horizon] = await readJson<number>(read, HORIZON.table, [HORIZON.field]);
    return new Attribution(read, horizon);
  }

  private constructor(
    private readonly read: ReadFields,
    /** Undefined until the shard's first enrolment. */
    private horizon: number | undefined,
  ) {}

  /** Reads all that the other methods need for these commands. */
  async prepare(commands: readonly Command[]): Promise<void> {
    const enrols = commands.filter((command) => command.kind === "enrol");
    for (const { enrolment } of enrols) this.horizon = Math.max(this.horizon ?? 0, enrolment.until);
    if (this.horizon === undefined) return;
    const userIds = [...new Set(commands.flatMap((command) => this.#userOf(command) ?? []))];
    const stored = await readJson<Enrolment[]>(this.read, ENROLMENTS, userIds);
    for (const [k, userId] of userIds.entries())
      this.#users.set(userId, { enrolments: stored[k] ?? [], stored: stored[k] !== undefined });
    const held = stored.flatMap((enrolments) => enrolments ?? []);
    const ids = [...new Set([...held, ...enrols.map(({ enrolment }) => enrolment)].map((one) => one.experimentId))];
    const [tallies] = await Promise.all([
      readJson<Tallies>(this.read, TALLIES, ids),
      ...enrols.map(({ userId, enrolment }) => this.#lookBack(userId, enrolment)),
    ]);
    for (const [k, id] of ids.entries()) this.#tallies.set(id, tallies[k] ?? {});
    this.#count(held, -1);
  }

  enrol(userId: string, enrolment: Enrolment): void {
    const { enrolments, recent = [] } = this.#users.get(userId) as Participant;
    const at = placeOf(enrolment, enrolments);
    if (at >= 0) enrolments[at] = combine(enrolments[at], enrolment);
    else {
      for (const interaction of recent.sort(newestFirst).slice(0, LOOK_BACK)) attribute(enrolment, interaction);
      enrolments.push(enrolment);
    }
  }

  /** Call once for each event that is no duplicate. */
  apply(userId: string, interaction: Interaction): void {
    const user = this.#users.size > 0 ? this.#users.get(userId) : undefined;
    if (!user) return;
    this.recall(userId, interaction);
    for (const enrolment of user.enrolments) attribute(enrolment, interaction);
  }

  /** Call for an event that a merge has brought. It has been counted, but a later exposure looks back on it. */
  recall(userId: string, interaction: Interaction): void {
    this.#users.get(userId)?.recent?.push(interaction);
  }

  /** For a merge: gives the user's enrolments, which count again once another id is enrolled with them. */
  release(userId: string): Enrolment[] {
    const user = this.#users.get(userId);
    if (user) user.recent = [];
    return user?.enrolments.splice(0) ?? [];
  }

  /** Erases the user's record. The sums name nobody, and keep their share, so that results do not change. */
  forget(userId: string): void {
    this.#count(this.release(userId), 1);
  }

  save(writes: Write[]): void {
    if (this.#users.size === 0) return;
    for (const [field, { enrolments, stored }] of this.#users) {
      this.#count(enrolments, 1);
      if (enrolments.length > 0) writes.push({ table: ENROLMENTS, field, value: toJsonBytes(enrolments) });
      else if (stored) writes.push({ table: ENROLMENTS, field, value: undefined });
    }
    for (const [field, tallies] of this.#tallies) writes.push({ table: TALLIES, field, value: toJsonBytes(tallies) });
    writes.push({ ...HORIZON, value: toJsonBytes(this.horizon) });
    this.#users.clear();
    this.#tallies.clear();
  }

  /** Whose record the command may change. Once every window has closed, ordinary events cost no read. */
  #userOf(command: Command): string | undefined {
    if (command.kind !== "event") return MOVES.includes(command.kind) ? subjectOf(command) : undefined;
    const { type, moment, recommendationId } = command.interaction;
    if (!isOutcome(command.interaction)) return undefined;
    const open = moment < (this.horizon as number) || type === "refund";
    return open || experimentIdIn(recommendationId) !== undefined ? command.userId : undefined;
  }

  async #lookBack(userId: string, enrolment: Enrolment): Promise<void> {
    const user = this.#users.get(userId) as Participant;
    if (user.recent || placeOf(enrolment, user.enrolments) >= 0) return;
    user.recent = [];
    const [head] = await this.read(HEADS, [userId]);
    if (readAlias(head)) return;
    user.recent = (await readHistory({ userId, read: this.read, head }, LOOK_BACK)).interactions;
  }

  #count(enrolments: readonly Enrolment[], sign: 1 | -1): void {
    for (const enrolment of enrolments) {
      const tallies = this.#tallies.get(enrolment.experimentId) as Tallies;
      tallies[enrolment.variant] ??= emptyTally();
      countUser(tallies[enrolment.variant], outcomeOf(enrolment), sign);
    }
  }
}

function placeOf({ experimentId }: Enrolment, enrolments: readonly Enrolment[]): number {
  return enrolments.findIndex((other) => other.experimentId === experimentId);
}
