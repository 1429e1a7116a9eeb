import { ByteReader, type ByteWriter, grown, type ItemSpace, Legend, type Table } from "@eddy/models";
import { PROGRESS, type ReadFields } from "../storage.ts";

/** By number: a table's name, a seal, then rows, each with its item's number and its length in front. */
export const CHUNKS = "chunks";
export const chunksOf = (generation: number): string => (generation > 0 ? `${CHUNKS}-${generation}` : CHUNKS);
/** By page: the keys of the legend's items. It only grows, so it holds what any chunk names. */
export const legendOf = (generation: number): string => `legend-${generation}`;
export const LEGEND_PAGE = 256;
const LEGEND_PAGES_PER_READ = 512;
/** The field of the progress of the journal that a rebuild is filling. */
export const NEXT = "next";
/** Requests wait while the chunks of one read arrive and are applied, so a replica that is in use takes few large ones. */
const CHUNKS_PER_READ = { atFirst: 16, large: 2, small: 64 };
/** Chunks are small if all that are new come to no more than this. */
const SMALL_BYTES = 256 * 1024;

export interface Checkpoint {
  /** The next offset to read. */
  offset: number;
  /** The last sequence number taken from each user shard. */
  received: Record<string, number>;
  /** By user shard: an operator has accepted that deltas up to this number may be lost. */
  forgiven?: number[];
  /** In `GLOBAL_SHARD`: how many ratings have been rehearsed, and the number of the next rater. */
  rehearsal?: { spent: number; next: number };
  /** A user has been deleted since the last checkpoint. */
  purge?: boolean;
  /** During a rebuild, by user shard: false once it has begun to teach the next generation, and true once it has finished. */
  taught?: Record<string, boolean>;
}

export interface JournalProgress {
  /** How many rebuilds came before these rows. */
  generation: number;
  /** Random, and new with each owner: an owner may take back chunks, or the store may have lost some. */
  epoch: string;
  /** The chunks from `first` up to `end` hold every row, and a later copy of a row replaces an earlier one. */
  first: number;
  end: number;
  /** The chunks up to here are exactly the state at the checkpoint. Later ones only keep replicas fresh. */
  complete: number;
  /** The bytes of all chunks that there have ever been. */
  written: number;
  /** The size of the legend. */
  named: number;
  checkpoint: Checkpoint;
  /** During a rebuild: `received` as of the last publication, which is ahead of the checkpoint. */
  applied?: Checkpoint["received"];
}

export function emptyJournal(generation: number): JournalProgress {
  return {
    generation,
    epoch: "",
    first: 1,
    end: 1,
    complete: 1,
    written: 0,
    named: 0,
    checkpoint: { offset: 0, received: {} },
  };
}

/** An item shard's current journal, and then the next if a rebuild is under way. */
export async function readJournals(read: ReadFields): Promise<JournalProgress[]> {
  const [now, next] = (await read(PROGRESS.table, [PROGRESS.field, NEXT])).map(
    (bytes): JournalProgress | undefined => bytes && JSON.parse(bytes.toString()),
  );
  return [now ?? emptyJournal(0), ...(next ? [next] : [])];
}

/** True once the next generation's rows in this shard hold all that is stored. */
export function isTaught({ taught = {} }: Checkpoint, shards: number): boolean {
  return Object.values(taught).filter(Boolean).length === shards;
}

export async function readJournalProgress(read: ReadFields): Promise<JournalProgress> {
  return (await readJournals(read))[0];
}

/** Where the latest copy of each row of one table is. */
export class Placements {
  /** Per row, the number of its chunk, or 0 if it has none. */
  chunks = new Float64Array(0);
  #sizes = new Int32Array(0);
  /** The size of all latest copies. */
  bytes = 0;

  constructor(readonly table: Table) {}

  /** Of the row's latest copy. */
  size(row: number): number {
    return row < this.#sizes.length ? this.#sizes[row] : 0;
  }

  set(row: number, chunk: number, size: number): void {
    if (row >= this.chunks.length) {
      this.chunks = grown(this.chunks, 2 * row + 1);
      this.#sizes = grown(this.#sizes, 2 * row + 1);
    }
    this.bytes += size - this.#sizes[row];
    this.chunks[row] = chunk;
    this.#sizes[row] = size;
  }
}

/** One item shard's stored rows, as far as they have been read into a space. It is both checkpoint and change feed. */
export class Journal {
  /** By table name. */
  readonly placements: ReadonlyMap<string, Placements>;
  /** The size of each chunk that has been read and is still kept. */
  readonly chunkBytes = new Map<number, number>();
  /** The same chunks, as far as their table holds users: that table, and the number of rows. */
  readonly chunkRows = new Map<number, { table: Table; rows: number }>();
  readonly legend = new Legend();
  /** Chunks before this one have been read. */
  end = 0;
  /** What the progress said when they were. */
  #written = 0;
  /** Set when the space has passed to another journal. Loading then changes nothing more. */
  abandoned = false;

  constructor(
    readonly space: ItemSpace,
    readonly shard: number,
    readonly epoch: string,
    readonly generation: number,
  ) {
    this.placements = new Map([...space.tables].map(([name, table]) => [name, new Placements(table)]));
  }

  /**
   * Reads the newest chunks first, so that no row ever steps back in time and old copies are skipped.
   * False if a chunk was trimmed meanwhile: its rows are then in chunks past `end`.
   */
  async load(read: ReadFields, { first, end, written, named }: JournalProgress): Promise<boolean> {
    if (named > this.legend.size && !(await this.#loadLegend(read, named))) return false;
    const from = Math.max(first, this.end);
    const step =
      CHUNKS_PER_READ[this.end === 0 ? "atFirst" : written - this.#written > SMALL_BYTES ? "large" : "small"];
    for (let next = end - 1; next >= from; next -= step) {
      const numbers = Array.from({ length: Math.min(step, next - from + 1) }, (_, k) => next - k);
      const chunks = await read(chunksOf(this.generation), numbers.map(String));
      if (this.abandoned) return false;
      this.space.version++;
      for (const [k, chunk] of chunks.entries()) {
        if (!chunk || !this.#apply(numbers[k], chunk)) return false;
      }
    }
    if (this.end === 0) this.#eraseOtherRows();
    this.end = end;
    this.#written = written;
    return true;
  }

  countRows(number: number, table: Table, rows: number): void {
    if (table.holdsUsers && rows > 0) this.chunkRows.set(number, { table, rows });
  }

  /** The size of the legend and its last key. After a store has lost writes, a new owner may number items otherwise. */
  writeSeal(out: ByteWriter): void {
    out.count(this.legend.size);
    out.f64(this.#lastKey(this.legend.size));
  }

  #lastKey(size: number): number {
    return size > 0 ? this.space.index.keys[this.legend.items[size - 1]] : 0;
  }

  async #loadLegend(read: ReadFields, size: number): Promise<boolean> {
    const { legend, space } = this;
    while (legend.size < size) {
      const first = Math.floor(legend.size / LEGEND_PAGE);
      const length = Math.min(LEGEND_PAGES_PER_READ, Math.ceil(size / LEGEND_PAGE) - first);
      const fields = Array.from({ length }, (_, k) => String(first + k));
      for (const [k, page] of (await read(legendOf(this.generation), fields)).entries()) {
        const start = (first + k) * LEGEND_PAGE;
        const end = Math.min(size, start + LEGEND_PAGE);
        if (this.abandoned || !page || page.length < 8 * (end - start)) return false;
        while (legend.size < end) legend.add(space.index.intern(page.readDoubleLE(8 * (legend.size - start))));
      }
    }
    return true;
  }

  /** False if a new owner has written the chunk since the progress was read. */
  #apply(number: number, chunk: Buffer): boolean {
    const input = new ByteReader(chunk);
    const name = input.text();
    const placements = this.placements.get(name);
    if (!placements) throw new Error(`the store holds a table, ${name}, that this Eddy does not know`);
    const { items, size: named } = this.legend;
    const needed = input.count();
    if (needed > named || input.f64() !== this.#lastKey(needed)) return false;
    this.chunkBytes.set(number, chunk.length);
    let rows = 0;
    for (; input.more; rows++) {
      const row = items[input.count()];
      const size = input.u32();
      if (row < placements.chunks.length && placements.chunks[row] >= number) input.skip(size);
      else {
        placements.table.read(this.shard, row, input, items);
        placements.set(row, number, size);
      }
    }
    this.countRows(number, placements.table, rows);
    return true;
  }

  /** Drops what the space still holds from an earlier owner's unsaved work. */
  #eraseOtherRows(): void {
    for (const { table, chunks } of this.placements.values()) {
      for (let row = 0; row < this.space.index.size; row++) if (!chunks[row]) table.erase(this.shard, row);
      table.changes[this.shard].clear();
    }
    this.space.version++;
  }
}
