import { LIMITS } from "@eddy/contracts";
import type { ByteReader, ByteWriter } from "@eddy/models";
import { readNumbers, writeNumbers } from "../../wire/numbers.ts";
import { KeyList } from "./key-list.ts";

const PER_ITEM = 8;
/** A user's impressions may be of this many items, and of more for each item that they have met. */
const ITEMS = { free: 1024, perMet: 32 };

/** Which of one user's impressions the models learn from. Without it, one user could make any item look ignored by all. */
export class ImpressionQuota {
  readonly #items = new KeyList();
  readonly #times: number[] = [];

  /** False if the impression is one too many. `met` is how many items the user has met. */
  take(itemKey: number, met: number): boolean {
    let place = this.#items.placeOf(itemKey);
    if (place < 0) {
      if (this.#times.length >= Math.min(ITEMS.free + ITEMS.perMet * met, LIMITS.itemsPerUser)) return false;
      place = this.#items.push(itemKey);
      this.#times.push(0);
    }
    if (this.#times[place] === PER_ITEM) return false;
    this.#times[place]++;
    return true;
  }

  write(out: ByteWriter): void {
    writeNumbers(out, this.#items.keys);
    writeNumbers(out, this.#times);
  }

  /** Fills a quota that is still empty. */
  read(input: ByteReader): void {
    readNumbers(input, this.#items);
    readNumbers(input, this.#times);
  }
}
