import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { StaleRows } from "../state/stale-rows.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { Scoreboard } from "./scoreboard.ts";
import type { VectorIndex } from "./vector-index.ts";

/** About how many items of the longest reach are scored first, and for how many searches they serve. */
const SEEDS = { count: 256, searches: 256 };
/** Past this share of the catalogue, scoring a list costs as much as scoring everything. */
const MOST_LISTED = 0.5;
/** Covers the rounding in a reach. */
const MARGIN = 0.01;

/**
 * Finds the items with the largest p·q. Each item has a *reach*, the most that any query can score with it. A few
 * seeds give a score that the best will pass, and items that cannot reach it are skipped, as in LEMP (Teflioudi et
 * al. 2015). That is exact, whichever the seeds. Where it skips too little, the index or a full scan answers.
 */
export class VectorSearch {
  readonly #board: Scoreboard;
  readonly #stale: StaleRows;
  #reaches = 0;
  readonly #seeds = { block: 0, length: 0, floor: Number.NEGATIVE_INFINITY, searches: 0 };
  readonly #list = { block: 0, length: 0, floor: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly space: ItemSpace,
    private readonly vectors: VectorTable,
    private readonly vectorIndex: VectorIndex,
    private readonly reachOf: (item: number) => number,
  ) {
    const { index, heap } = space;
    this.#board = space.use(Scoreboard);
    this.#stale = new StaleRows(index, [vectors]);
    index.onGrow((capacity, previous) => {
      this.#reaches = heap.resize(this.#reaches, previous, capacity);
      this.#seeds.block = heap.resize(this.#seeds.block, 0, capacity);
      this.#seeds.searches = 0;
      this.#list.block = heap.resize(this.#list.block, 0, capacity);
    });
  }

  /** By p·q with the vector at `query` in the heap, the best first. */
  best(query: number, count: number, allowed: Allowed): number[] {
    const few = allowed.among?.();
    if (few && few.length <= 4 * SEEDS.count) return this.#among(few, query, count, allowed);
    const found = this.#withinReach(query, count, allowed, few?.length) ?? this.vectorIndex.best(query, count, allowed);
    if (found) return found;
    if (few) return this.#among(few, query, count, allowed);
    const { heap, index } = this.space;
    heap.kernel.dotRows(this.#board.scores, query, this.vectors.at(0), index.size, this.vectors.length);
    return this.#board.best(count, allowed);
  }

  #among(items: readonly number[], query: number, count: number, allowed: Allowed): number[] {
    const list = Object.assign(this.#list, { length: items.length });
    this.space.heap.i32.set(items, list.block);
    this.#score(query, list);
    return this.#board.best(count, allowed, list);
  }

  #withinReach(query: number, count: number, allowed: Allowed, few?: number): number[] | undefined {
    const { heap, index } = this.space;
    const { f32, kernel } = heap;
    const most = few ?? MOST_LISTED * index.size;
    if (most < 4 * SEEDS.count) return undefined;
    for (const item of this.#stale.take()) f32[this.#reaches + item] = this.reachOf(item) + MARGIN;
    const [seeds, list] = [this.#seeds, this.#list];
    if (seeds.searches-- === 0) {
      seeds.length = kernel.shortlist(seeds.block, this.#reaches, index.size, SEEDS.count);
      seeds.searches = SEEDS.searches;
    }
    if (seeds.length > most) return undefined;
    this.#score(query, seeds);
    const floor = this.#board.least(count, allowed, seeds);
    if (floor === undefined) return undefined;
    list.length = kernel.atLeast(list.block, this.#reaches, index.size, floor);
    if (list.length > most) return undefined;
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
