import { type Item, OperatorError } from "@eddy/contracts";
import { ApiClient, type ApiOptions, type RecordKind } from "../api-client.ts";
import type { Entry } from "./options.ts";
import { batchSize } from "./sender.ts";
import { countOf } from "./tally.ts";

const EXAMPLES = 5;

export interface SyncOptions extends ApiOptions {
  queryUrl?: string;
  /** In percent of the items that were available. */
  maxRetire: number;
  dryRun?: boolean;
}

/** `--sync`: marks as unavailable the items that a feed does not list. Their records stay, and listing them undoes it. */
export class Sync {
  readonly #available: number;

  /** Reads the catalogue before anything is sent, so that an item added during the import is not taken for dropped. */
  static async begin(options: SyncOptions & { kind: RecordKind }): Promise<Sync> {
    if (options.kind !== "items") throw new OperatorError("--sync needs --items");
    const client = new ApiClient({ ...options, url: options.queryUrl ?? options.url }, "--query-url");
    const available = new Set<string>();
    for await (const { items } of client.catalogue()) {
      for (const item of items) if (item.available !== false) available.add(item.itemId);
    }
    return new Sync(available, options);
  }

  private constructor(
    private readonly unlisted: Set<string>,
    private readonly options: SyncOptions,
  ) {
    this.#available = unlisted.size;
  }

  keep(entries: readonly Entry[]): void {
    for (const { record } of entries) this.unlisted.delete((record as Item).itemId);
  }

  /** Call it once the whole feed is read. */
  refuseMassRemoval(): void {
    const percent = Math.ceil((100 * this.unlisted.size) / this.#available);
    if (percent > this.options.maxRetire) {
      throw new OperatorError(
        `Nothing is changed, as the feed lacks ${this.#describe()} and may be cut short. If it is whole, add --max-retire ${percent}`,
      );
    }
  }

  /** Returns once the retirement is applied, with a line that tells of it. */
  async finish(unusableRows: number): Promise<string> {
    if (this.unlisted.size === 0) return "No item has been dropped.";
    if (unusableRows > 0) {
      throw new OperatorError("Nothing is retired, as a row that could not be used may be an item that is still sold");
    }
    if (this.options.dryRun) return `Would retire ${this.#describe()}.`;
    const client = new ApiClient(this.options);
    const patches = [...this.unlisted].map((itemId) => ({ itemId, available: false }));
    // A patch is no larger than an event.
    while (patches.length > 0) await client.write("patches", patches.splice(-batchSize("events")));
    await client.writeAndWait("patches", []);
    return `Retired ${this.#describe()}.`;
  }

  #describe(): string {
    const { size } = this.unlisted;
    const names = [...this.unlisted].slice(0, EXAMPLES).map((itemId) => JSON.stringify(itemId));
    const share = `${size.toLocaleString("en")} of ${countOf(this.#available, "available item")}`;
    return `${share} (${names.join(", ")}${size > EXAMPLES ? ", ..." : ""})`;
  }
}
