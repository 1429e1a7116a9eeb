import type { Placements } from "./journal.ts";

/** A row that has changed by a smaller share waits for the next checkpoint. */
const MATERIAL = 0.02;
/** What a row costs to publish beyond its bytes. */
const ROW_OVERHEAD = 16;
const RANKS = 33;

/** A row ranks 1 lower for each doubling of its bytes per change. Rank 0 is for rows whose change is not material. */
export function rankOf(amount: number, size: number): number {
  return amount < MATERIAL ? 0 : Math.clz32((size + ROW_OVERHEAD) / amount);
}

/** Of a shard's changed rows that are not shelved, as they were last written. */
export function bytesByRank(tables: Iterable<Placements>, shard: number): Float64Array {
  const bytes = new Float64Array(RANKS);
  for (const placed of tables) {
    const { rows, amounts } = placed.table.changes[shard];
    for (let k = 0; k < rows.length; k++) {
      const size = placed.size(rows[k]);
      bytes[rankOf(amounts[rows[k]], size)] += size + ROW_OVERHEAD;
    }
  }
  return bytes;
}

/** Picks the changed rows that fit in some bytes. */
export class Quota {
  constructor(
    /** The bytes that are left for rows of the least rank. */
    private left: number,
    /** Rows of a higher rank are picked, and those of a lower one are not. Without it, all count as of this rank. */
    private readonly least?: number,
  ) {}

  /** For the rows of the highest ranks. */
  static best(budget: number, bytes: Float64Array): Quota {
    let least = RANKS - 1;
    let left = budget;
    for (; least > 1 && left > bytes[least]; least--) left -= bytes[least];
    return new Quota(left, least);
  }

  admits(rank: number): boolean {
    const lead = this.#lead(rank);
    return lead > 0 || (lead === 0 && this.left > 0);
  }

  /** For a row that was picked. A higher one has been allowed for, but for what it has grown by. */
  charge(rank: number, size: number, growth: number = 0): void {
    this.left -= growth + (this.#lead(rank) > 0 ? 0 : size + ROW_OVERHEAD);
  }

  /** Charges for the row if it is admitted, and tells whether it was. */
  pick(size: number, rank: number = 0): boolean {
    const admitted = this.admits(rank);
    if (admitted) this.charge(rank, size);
    return admitted;
  }

  #lead(rank: number): number {
    return this.least === undefined ? 0 : rank - this.least;
  }
}
