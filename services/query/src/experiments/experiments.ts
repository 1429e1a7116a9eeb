import type { Experiment } from "@eddy/contracts";
import type { ReadFields } from "@eddy/engine";
import { Follower, HttpProblem, LeaseLost, readerOf, type ServiceContext } from "@eddy/runtime";
import { unavailable } from "../view.ts";
import { faultIn } from "./rules.ts";

const SHARD = "experiments";
const PLACE = { table: "experiments", field: "all" };

async function readText(read: ReadFields): Promise<string> {
  const [bytes] = await read(PLACE.table, [PLACE.field]);
  return bytes?.toString() ?? "[]";
}

/** The experiments in the store, followed in memory so that a request reads nothing. */
export class Experiments {
  readonly follower: Follower;
  #text: string | undefined;
  #running: Experiment[] = [];
  #changing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: ServiceContext,
    readonly scenarios: readonly string[],
  ) {
    this.follower = new Follower(context.store, [SHARD], () => this.#follow(), context.logger);
  }

  get loaded(): boolean {
    return this.#text !== undefined;
  }

  runningOn(route: Experiment["route"], scenario: string | undefined): Experiment | undefined {
    return this.#running.find((one) => one.route === route && one.scenario === scenario);
  }

  async all(): Promise<Experiment[]> {
    await this.follower.catchUp().catch(unavailable);
    return JSON.parse(this.#text as string);
  }

  /** Resolves once this process serves the result. Changes made at once on two processes do not undo each other. */
  async change(edit: (all: Experiment[]) => Experiment[]): Promise<Experiment[]> {
    const changed = this.#changing.then(() => this.#commit(edit));
    this.#changing = changed.catch(() => {});
    await changed;
    return this.all();
  }

  async #commit(edit: (all: Experiment[]) => Experiment[]): Promise<void> {
    try {
      const lease = await this.context.store.acquire(SHARD);
      const all = edit(JSON.parse(await readText((table, fields) => lease.read(table, fields))));
      await lease.commit([{ ...PLACE, value: Buffer.from(JSON.stringify(all)) }]);
    } catch (error) {
      if (error instanceof HttpProblem) throw error;
      if (error instanceof LeaseLost)
        throw new HttpProblem(503, "Another change came at the same time. Send it again.");
      unavailable(error as Error);
    }
  }

  async #follow(): Promise<void> {
    const text = await readText(readerOf(this.context.store, SHARD));
    if (text === this.#text) return;
    this.#text = text;
    // Leaving out one variant would skew the split, so a process that cannot serve them all serves none.
    this.#running = (JSON.parse(text) as Experiment[]).filter((experiment) => {
      if (experiment.stopped) return false;
      const fault = faultIn(experiment, this.scenarios);
      if (fault) this.context.logger.error(`cannot serve experiment ${experiment.name}: ${fault.detail}`);
      return !fault;
    });
  }
}
