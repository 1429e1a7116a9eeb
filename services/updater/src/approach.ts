import type { ItemOwner } from "@eddy/engine";
import type { Activity } from "./activity.ts";
import type { Turn } from "./turn.ts";

/** A slice doubles for as long as it gains too little on the changes that arrive. */
const SLICE_BYTES = { least: 1024 * 1024, most: 4 * 1024 * 1024 };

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
  /** Finding this out takes a look at every changed row. */
  #large = false;
  #slice = SLICE_BYTES.least;
  /** The bytes that were unwritten after the last slice. */
  #left = Number.POSITIVE_INFINITY;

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
    const gained = this.#left - left > this.#slice / 4;
    this.#left = left;
    this.#slice = gained ? Math.max(SLICE_BYTES.least, this.#slice / 2) : 2 * this.#slice;
    return left <= this.#slice || this.#slice > SLICE_BYTES.most;
  }

  /** Call it once the checkpoint is written, or the shard is closed. */
  end(): void {
    this.shared.turn.give(this);
  }

  #isSmall(): boolean {
    this.#large ||= this.items.unpublished > SLICE_BYTES.least;
    return !this.#large;
  }
}
