import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { StaleRows } from "../state/stale-rows.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { Scoreboard } from "./scoreboard.ts";
import type { VectorIndex } from "./vector-index.ts";

/** About how many items of the longest reach are scored first, and for how many searches they serve. */
const SEEDS = { count: 256, searches: 256 };
/** Past this share of the catalogue, the index is asked. */
const MOST_LISTED = 0.5;

/** What all queries have in common: their last place, and the norm of the others. */
export interface Queries {
  last: number;
  norm: number;
}

/**
 * Finds the items with the largest p·q. Each item has a *reach*, the most that any query can score with it. A few
 * seeds give a score that the best will pass, and items that cannot reach it are skipped, as in LEMP (Teflioudi et
 * al. 2015). The others are sifted by their outlines, which take a quarter of the memory, and few are left to score.
 * That is exact, whichever the seeds. Where too few are skipped, the index answers if it can.
 */
export class VectorSearch {
  readonly #board: Scoreboard;
  readonly #stale: StaleRows;
  #reaches = 0;
  /** The longest reach of every 64 items. Reading all reaches would empty the processor's cache at each search. */
  #peaks = 0;
  #slacks = 0;
  #outlines = 0;
  readonly #scratch: number;
  readonly #seeds = { block: 0, length: 0, floor: Number.NEGATIVE_INFINITY, searches: 0 };
  readonly #list = { block: 0, length: 0, floor: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly space: ItemSpace,
    private readonly vectors: VectorTable,
    private readonly vectorIndex: VectorIndex,
    private readonly queries: Queries,
  ) {
    const { index, heap } = space;
    this.#board = space.use(Scoreboard);
    this.#stale = new StaleRows(index, [vectors]);
    this.#scratch = heap.allocate(vectors.length);
    index.onGrow((capacity, previous) => {
      this.#reaches = heap.resize(this.#reaches, previous, capacity);
      this.#peaks = heap.resize(this.#peaks, Math.ceil(previous / 64), capacity / 64);
      this.#slacks = heap.resize(this.#slacks, previous, capacity);
      this.#outlines = heap.resize(this.#outlines, (previous * vectors.length) / 4, (capacity * vectors.length) / 4);
      this.#seeds.block = heap.resize(this.#seeds.block, 0, capacity);
      this.#seeds.searches = 0;
      this.#list.block = heap.resize(this.#list.block, 0, capacity);
    });
  }

  /** By p·q with the vector at `query` in the heap, the best first. */
  best(query: number, count: number, allowed: Allowed): number[] {
    const few = allowed.among?.();
    if (few && few.length <= 4 * SEEDS.count) return this.#among(few, query, count, allowed);
    const { heap, index } = this.space;
    const most = few?.length ?? MOST_LISTED * index.size;
    const floor = this.#listWithinReach(query, count, allowed, most);
    if (floor === undefined || this.#list.length > most) {
      const found = this.vectorIndex.best(query, count, allowed) ?? (few && this.#among(few, query, count, allowed));
      if (found) return found;
    }
    if (floor !== undefined) return this.#sift(query, count, allowed, floor);
    heap.kernel.dotRows(this.#board.scores, query, this.vectors.at(0), index.size, this.vectors.length);
    return this.#board.best(count, allowed);
  }

  #among(items: readonly number[], query: number, count: number, allowed: Allowed): number[] {
    const list = Object.assign(this.#list, { length: items.length });
    this.space.heap.i32.set(items, list.block);
    this.#score(query, list);
    return this.#board.best(count, allowed, list);
  }

  /** Lists the items that can reach the floor, and gives it. Undefined if the seeds give none. */
  #listWithinReach(query: number, count: number, allowed: Allowed, most: number): number | undefined {
    const { heap, index } = this.space;
    const { kernel } = heap;
    if (most < 4 * SEEDS.count) return undefined;
    this.#traceStale();
    const seeds = this.#seeds;
    if (seeds.searches-- === 0) {
      seeds.length = kernel.shortlist(seeds.block, this.#reaches, index.size, SEEDS.count);
      seeds.searches = SEEDS.searches;
    }
    if (seeds.length > most) return undefined;
    this.#score(query, seeds);
    const floor = this.#board.least(count, allowed, seeds);
    if (floor === undefined) return undefined;
    this.#list.length = kernel.atLeast(this.#list.block, this.#reaches, index.size, floor, this.#peaks);
    return floor;
  }

  #traceStale(): void {
    const { vectors } = this;
    const { kernel } = this.space.heap;
    const { length } = vectors;
    const { norm, last } = this.queries;
    for (const item of this.#stale.take()) {
      const outline = this.#outlines + (item * length) / 4;
      kernel.trace(outline, this.#reaches + item, this.#slacks + item, vectors.at(item), length, norm, last);
      kernel.updatePeak(this.#peaks, this.#reaches, item);
    }
  }

  #sift(query: number, count: number, allowed: Allowed, floor: number): number[] {
    const list = this.#list;
    const { kernel } = this.space.heap;
    const { length } = this.vectors;
    const { norm } = this.queries;
    list.length = kernel.sift(
      list.block,
      list.length,
      this.#outlines,
      this.#slacks,
      query,
      length,
      norm,
      floor,
      this.#scratch,
    );
    this.#score(query, list);
    return this.#board.best(count, allowed, list);
  }

  #score(query: number, { block, length }: { block: number; length: number }): void {
    const { vectors } = this;
    this.space.heap.kernel.dotListed(
      this.#board.scores,
      query,
      vectors.at(0),
      vectors.length,
      block,
      length,
      vectors.length,
    );
  }
}
