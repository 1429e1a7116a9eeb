import type { Experiment } from "@eddy/contracts";
import { readHistory } from "../query/history.ts";
import type { ReadFields, Write } from "../storage.ts";
import type { Command } from "../wire/commands.ts";
import type { Interaction } from "../wire/interaction.ts";
import { experimentIdIn } from "./assignment.ts";
import { attribute, combine, type Enrolment, type Exposure, enrol, isOutcome, outcomeOf } from "./enrolment.ts";
import { countUser, emptyTally, sumTallies, type Tally } from "./tally.ts";

/** By user: their enrolments. */
const ENROLMENTS = "enrolments";
/** By experiment: a tally for each variant, by its number. */
const TALLIES = "tallies";
/** One field: the end of the last window of any user of the shard. */
const HORIZON = { table: "horizon", field: "now" };
/** How many of a user's latest events may have overtaken their exposure. */
const LOOK_BACK = 100;

type Tallies = Record<number, Tally>;

async function readJson<T>(read: ReadFields, table: string, fields: readonly string[]): Promise<(T | undefined)[]> {
  return fields.length > 0 ? (await read(table, fields)).map((bytes) => bytes && JSON.parse(bytes.toString())) : [];
}

function toBytes(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

/** The tally of each variant, over all user shards. */
export async function readTallies({ id, variants }: Experiment, shards: readonly ReadFields[]): Promise<Tally[]> {
  const stored = await Promise.all(shards.map((read) => readJson<Tallies>(read, TALLIES, [id])));
  return variants.map((_, variant) => sumTallies(stored.flatMap(([tallies]) => tallies?.[variant] ?? [])));
}

/**
 * Credits one user shard's events to experiments. It commits with the shard, so each event counts once. The users of
 * a batch are taken out of the tallies by `prepare`, and put back as they have become by `save`.
 */
export class Attribution {
  readonly #users = new Map<string, Enrolment[]>();
  /** The users of the batch who have a record in the store. */
  readonly #stored = new Set<string>();
  readonly #tallies = new Map<string, Tallies>();

  static async open(read: ReadFields): Promise<Attribution> {
    const [horizon] = await readJson<number>(read, HORIZON.table, [HORIZON.field]);
    return new Attribution(read, horizon);
  }

  private constructor(
    private readonly read: ReadFields,
    /** Undefined until the shard's first exposure. */
    private horizon: number | undefined,
  ) {}

  /** Call before any of the commands is applied. Exposures take effect here, ahead of the batch's events. */
  async prepare(commands: readonly Command[]): Promise<void> {
    const exposures = commands.filter((command) => command.kind === "exposure");
    for (const { until } of exposures) this.horizon = Math.max(this.horizon ?? 0, until);
    if (this.horizon === undefined) return;
    const userIds = new Set(exposures.map(({ userId }) => userId));
    for (const command of commands) {
      if (command.kind === "event" && this.#mayCount(command.interaction)) userIds.add(command.userId);
    }
    await this.#load([...userIds]);
    await Promise.all(exposures.map((exposure) => this.#expose(exposure)));
  }

  /** Call once for each event that is no duplicate. */
  apply(userId: string, interaction: Interaction): void {
    if (this.#users.size === 0) return;
    for (const enrolment of this.#users.get(userId) ?? []) attribute(enrolment, interaction);
  }

  /** Takes a user out of every experiment, and gives what `adopt` needs if they go on under another id. */
  async forget(userId: string): Promise<Enrolment[]> {
    if (this.horizon === undefined) return [];
    await this.#load([userId]);
    return this.#enrolmentsOf(userId).splice(0);
  }

  async adopt(userId: string, enrolments: readonly Enrolment[]): Promise<void> {
    for (const enrolment of enrolments) {
      this.horizon = Math.max(this.horizon ?? 0, enrolment.until);
      await this.#load([userId]);
      const own = this.#enrolmentsOf(userId);
      const at = own.findIndex(({ experimentId }) => experimentId === enrolment.experimentId);
      if (at < 0) own.push(enrolment);
      else own[at] = combine(own[at], enrolment);
    }
  }

  async save(writes: Write[]): Promise<void> {
    if (this.#users.size === 0) return;
    await this.#count([...this.#users.values()].flat(), 1);
    for (const [field, enrolments] of this.#users) {
      if (enrolments.length > 0) writes.push({ table: ENROLMENTS, field, value: toBytes(enrolments) });
      else if (this.#stored.has(field)) writes.push({ table: ENROLMENTS, field, value: undefined });
    }
    for (const [field, tallies] of this.#tallies) writes.push({ table: TALLIES, field, value: toBytes(tallies) });
    writes.push({ ...HORIZON, value: toBytes(this.horizon) });
    for (const held of [this.#users, this.#stored, this.#tallies]) held.clear();
  }

  /** Once every window has closed, ordinary events cost no read. */
  #mayCount(interaction: Interaction): boolean {
    const { type, moment, recommendationId } = interaction;
    if (!isOutcome(interaction)) return false;
    return moment < (this.horizon as number) || type === "refund" || experimentIdIn(recommendationId) !== undefined;
  }

  #enrolmentsOf(userId: string): Enrolment[] {
    return this.#users.get(userId) as Enrolment[];
  }

  async #load(userIds: readonly string[]): Promise<void> {
    const missing = userIds.filter((userId) => !this.#users.has(userId));
    const stored = await readJson<Enrolment[]>(this.read, ENROLMENTS, missing);
    missing.forEach((userId, k) => {
      this.#users.set(userId, stored[k] ?? []);
      if (stored[k]) this.#stored.add(userId);
    });
    await this.#count(
      stored.flatMap((enrolments) => enrolments ?? []),
      -1,
    );
  }

  async #expose(exposure: Exposure): Promise<void> {
    const enrolments = this.#enrolmentsOf(exposure.userId);
    if (enrolments.some(({ experimentId }) => experimentId === exposure.experimentId)) return;
    const enrolment = enrol(exposure);
    enrolments.push(enrolment);
    const { interactions } = await readHistory(this.read, exposure.userId, LOOK_BACK, undefined);
    for (const interaction of interactions) attribute(enrolment, interaction);
  }

  async #count(enrolments: readonly Enrolment[], sign: 1 | -1): Promise<void> {
    const ids = [...new Set(enrolments.map(({ experimentId }) => experimentId))].filter((id) => !this.#tallies.has(id));
    const stored = await readJson<Tallies>(this.read, TALLIES, ids);
    for (const [k, id] of ids.entries()) this.#tallies.set(id, stored[k] ?? {});
    for (const enrolment of enrolments) {
      const tallies = this.#tallies.get(enrolment.experimentId) as Tallies;
      tallies[enrolment.variant] ??= emptyTally();
      countUser(tallies[enrolment.variant], outcomeOf(enrolment), sign);
    }
  }
}
