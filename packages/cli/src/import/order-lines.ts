import type { Item } from "@eddy/contracts";
import type { Entry } from "./options.ts";

interface Version {
  file: string;
  entry: Entry;
  votes: number;
}

/**
 * Gathers a catalogue from order lines, where an item comes once for each sale. Its commonest version stands, since the
 * last line may be a stock correction whose description is empty or "damaged".
 */
export class OrderLines {
  readonly #versions = new Map<string, Version>();
  readonly #best = new Map<string, Version>();

  add(file: string, entries: readonly Entry[]): void {
    for (const entry of entries) {
      const { itemId, title } = entry.record as Item;
      const key = JSON.stringify(entry.record);
      const version = this.#versions.get(key) ?? { file, entry, votes: 0 };
      this.#versions.set(key, version);
      if (title) version.votes++;
      if (version.votes > (this.#best.get(itemId)?.votes ?? -1)) this.#best.set(itemId, version);
    }
  }

  /** One for each item. */
  items(): Iterable<Version> {
    return this.#best.values();
  }
}
