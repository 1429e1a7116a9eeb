import type { ItemOwner } from "@eddy/engine";
import type { Activity } from "./activity.ts";
import type { Turn } from "./turn.ts";

const SLICE_BYTES = { usual: 1024 * 1024, large: 4 * 1024 * 1024 };
/**
 * Rows change again after a slice has written them. Past the first share of such waste, slices are large. Past the
 * second, and a large slice more, they stop. So an approach writes at most about twice what there was at its start.
 */
const WASTE = { hurrying: 0.25, most: 0.5 };
/** Telling a checkpoint's size takes a look at every changed row, so one that was large counts as such for this long. */
const LARGE_MS = 1000;

/** What the shards of one process have in common. */
export interface Shared {
  activity: Activity;
  /** To write a large checkpoint. */
  turn: Turn;
}

/**
 * The way to one checkpoint. Deltas wait during it, so a large one is first written in slices between them. Until its
 * swap the store holds its rows twice, so the shards of a process take turns.
 */
export class Approach {
  #largeUntil = 0;
  #slice = SLICE_BYTES.usual;
  #written = 0;
  /** The bytes that were to be written at the start. */
  #initial: number | undefined;

  constructor(
    private readonly items: Pick<ItemOwner, "anticipate" | "unpublished">,
    private readonly shared: Shared,
  ) {}

  /** False while a large checkpoint has to wait for another. */
  mayStart(): boolean {
    return this.shared.turn.take(this) || this.#isSmall();
  }

  /**
   * Whether a silence of this shard is the time to write it all at once. In a bulk load, a shard often hears nothing only
   * because the others take the process's time. A large checkpoint would then silence them in turn, again and again.
   */
  mayRush(): boolean {
    return this.shared.activity.quiet ? this.mayStart() : this.#isSmall();
  }

  /** Writes a slice. True once the rest had better be written at once. */
  async step(): Promise<boolean> {
    const left = await this.items.anticipate(this.#slice);
    this.#written += this.#slice;
    this.#initial ??= left + this.#written;
    const wasted = this.#written + left - this.#initial;
    this.#slice = SLICE_BYTES[wasted > WASTE.hurrying * this.#written ? "large" : "usual"];
    return left <= this.#slice || wasted > WASTE.most * this.#written + SLICE_BYTES.large;
  }

  /** Call it once the checkpoint is written, or the shard is closed. */
  end(): void {
    this.shared.turn.give(this);
  }

  #isSmall(): boolean {
    if (performance.now() < this.#largeUntil) return false;
    const small = this.items.unpublished <= SLICE_BYTES.usual;
    if (!small) this.#largeUntil = performance.now() + LARGE_MS;
    return small;
  }
}
