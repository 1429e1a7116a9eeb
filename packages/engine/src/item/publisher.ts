import { ByteWriter } from "@eddy/models";
import { PROGRESS, type Write, writeProgress } from "../storage.ts";
import {
  type Checkpoint,
  chunksOf,
  type Journal,
  type JournalProgress,
  LEGEND_PAGE,
  legendOf,
  NEXT,
  type Placements,
} from "./journal.ts";
import { planPurge } from "./purge.ts";
import { bytesByRank, Quota, rankOf } from "./quota.ts";

/** With the row that passes it, a chunk mostly fits in 256 KiB. Redis's allocator would round a larger one up to 320. */
const CHUNK_BYTES = 250 * 1024;
/** One commit holds about this much, so that a large checkpoint never blocks the store for long. */
const COMMIT_BYTES = 4 * CHUNK_BYTES;
/** As shares of the live rows: a checkpoint that would pass `most`, plus the slack, keeps only `kept` of the old chunks. */
const TRIM = { most: 1.75, kept: 0.1 };
const SLACK_BYTES = 4 * 1024 * 1024;
/** What a chunk costs beyond its bytes, so that many tiny ones are trimmed too. */
const CHUNK_OVERHEAD = 1024;
/** In budgets. So a load of the catalogue, which is never held back, does not hold back all else for long. */
const MOST_DEBT = 3;

/** Rows that so many budgets would not reach are shelved. Each publication takes another look at a few of each table. */
const SHELVING = { budgets: MOST_DEBT + 1, recalled: 256 };

/** Changed rows are written if the first admits them, or their change is infinite. What neither admits is shelved. */
interface Quotas {
  written: Quota;
  kept: Quota;
}

const out = new ByteWriter();
const heading = new ByteWriter();

/** Writes the owner's changed rows to its journal. Commit each step that a method yields before taking the next. */
export class Publisher {
  /** All bytes written so far. */
  written = 0;
  /** The journal is the one that a rebuild is filling. */
  isNext = false;
  /** The first chunk that the next checkpoint keeps, once that has been planned. */
  #trimTo: number | undefined;
  #writes: Write[] = [];
  #pendingBytes = 0;
  /** A row's size is known only once it is written, so a publication may pass its budget. The next ones make up for it. */
  #debt = 0;
  /** In the chunk that is being written. */
  #rows = 0;

  /** `journal` must have been loaded up to `progress.complete`. */
  constructor(
    private readonly journal: Journal,
    readonly progress: JournalProgress,
  ) {}

  /** Takes back what an earlier owner published after its checkpoint, which the replay will redo. */
  *begin(): Generator<Write[]> {
    const { progress } = this;
    this.#remove(progress.complete, progress.end);
    progress.end = progress.complete;
    progress.epoch = this.journal.epoch;
    yield this.#step();
  }

  /** Publishes the rows that have changed the most for their size, in about `budget` bytes. */
  *publish(budget: number): Generator<Write[]> {
    const { placements, shard } = this.journal;
    for (const { table } of placements.values()) {
      let left = SHELVING.recalled;
      table.changes[shard].recall(() => left-- > 0);
    }
    const bytes = bytesByRank(placements.values(), shard);
    const before = this.written;
    yield* this.#writeRows({
      written: Quota.best(budget - this.#debt, bytes),
      kept: Quota.best(SHELVING.budgets * budget, bytes),
    });
    this.#debt = Math.max(0, Math.min(this.#debt + this.written - before - budget, MOST_DEBT * budget));
    if (this.#writes.length > 0) yield this.#step();
  }

  /** Does about `budget` bytes of the next checkpoint's work, the rows that have waited the longest first. */
  *anticipate(budget: number): Generator<Write[]> {
    this.#trimTo ??= this.#planTrim();
    yield* this.#writeOldest(budget);
    if (this.#writes.length > 0) yield this.#step();
  }

  /** About how many bytes of changed rows are not published yet. */
  get unpublished(): number {
    let bytes = 0;
    for (const placed of this.journal.placements.values()) {
      bytes += placed.table.changes[this.journal.shard].sum((row) => placed.size(row));
    }
    return bytes;
  }

  /** Publishes every changed row. The last step makes them the state at `position`, in one swap with those of `next`. */
  *checkpoint(position: Checkpoint, next?: Publisher): Generator<Write[]> {
    if (next) yield* next.#prepare({ ...position });
    const held = next ? next.#step() : [];
    yield* this.#prepare(position);
    yield [...held, ...this.#step()];
  }

  /** A checkpoint whose last step also makes this journal the current one, and removes the old. */
  *succeed(old: Publisher, position: Checkpoint): Generator<Write[]> {
    this.progress.applied = undefined;
    yield* this.#prepare(position);
    old.#remove(old.progress.first, old.progress.end);
    for (let page = 0; page * LEGEND_PAGE < old.progress.named; page++) {
      old.#writes.push({ table: legendOf(old.progress.generation), field: String(page), value: undefined });
    }
    this.isNext = false;
    yield [...old.#writes, { table: PROGRESS.table, field: NEXT, value: undefined }, ...this.#step()];
  }

  /** All of a checkpoint but its last step. */
  *#prepare(position: Checkpoint): Generator<Write[]> {
    const { progress } = this;
    const first = this.#trimTo ?? this.#planTrim();
    this.#trimTo = undefined;
    const purged = position.purge ? planPurge(this.journal, first) : [];
    position.purge = undefined;
    yield* this.#writeOldest(Number.POSITIVE_INFINITY);
    this.#writes.push(...purged);
    this.#remove(progress.first, first);
    Object.assign(progress, { first, complete: progress.end, checkpoint: structuredClone(position) });
  }

  /** Gives the first chunk to keep, and marks the rows that live only in older ones to be written again. */
  #planTrim(): number {
    const { placements, chunkBytes, shard } = this.journal;
    let live = 0;
    for (const { bytes } of placements.values()) live += bytes;
    let kept = 0;
    for (const bytes of chunkBytes.values()) kept += bytes + CHUNK_OVERHEAD;
    let { first } = this.progress;
    if (kept + this.unpublished <= TRIM.most * live + SLACK_BYTES) return first;
    for (; kept > TRIM.kept * live; first++) kept -= (chunkBytes.get(first) as number) + CHUNK_OVERHEAD;
    for (const { table, chunks } of placements.values()) {
      for (let row = 0; row < chunks.length; row++)
        if (chunks[row] > 0 && chunks[row] < first) table.touch(shard, row, 0);
    }
    return first;
  }

  *#writeOldest(budget: number): Generator<Write[]> {
    const recalled = new Quota(budget);
    for (const placed of this.journal.placements.values()) {
      placed.table.changes[this.journal.shard].recall((row) => recalled.pick(placed.size(row)));
    }
    yield* this.#writeRows({ written: new Quota(budget), kept: new Quota(Number.POSITIVE_INFINITY) });
  }

  *#writeRows(quotas: Quotas): Generator<Write[]> {
    for (const [name, placements] of this.journal.placements) {
      const { rows } = placements.table.changes[this.journal.shard];
      const place = { next: 0, waiting: 0 };
      while (place.next < rows.length) {
        this.#fillChunk(placements, quotas, place);
        if (out.length > 0) this.#closeChunk(name, placements);
        if (this.#pendingBytes >= COMMIT_BYTES) yield this.#step();
      }
      rows.length = place.waiting;
    }
  }

  /** Goes on through the changed rows, and moves those that wait to the front. */
  #fillChunk(placements: Placements, { written, kept }: Quotas, place: { next: number; waiting: number }): void {
    const changes = placements.table.changes[this.journal.shard];
    const { rows, amounts } = changes;
    while (place.next < rows.length && out.length < CHUNK_BYTES) {
      const row = rows[place.next++];
      const size = placements.size(row);
      const rank = rankOf(amounts[row], size);
      if (written.admits(rank) || amounts[row] === Number.POSITIVE_INFINITY) {
        amounts[row] = 0;
        this.#writeRow(placements, row);
        written.charge(rank, size, placements.size(row) - size);
      } else if (kept.pick(size, rank)) rows[place.waiting++] = row;
      else changes.shelve(row);
    }
  }

  #writeRow(placements: Placements, row: number): void {
    const start = out.length;
    out.count(this.journal.legend.numberOf(row));
    out.u32(0);
    const body = out.length;
    placements.table.write(this.journal.shard, row, out, this.journal.legend);
    out.patch(body - 4, out.length - body);
    placements.set(row, this.progress.end, out.length - body);
    this.#rows++;
    this.written += out.length - start;
  }

  #closeChunk(name: string, { table }: Placements): void {
    heading.text(name);
    this.journal.writeSeal(heading);
    this.written += heading.length;
    const value = Buffer.concat([heading.take(), out.take()]);
    const number = this.progress.end++;
    this.journal.chunkBytes.set(number, value.length);
    this.journal.countRows(number, table, this.#rows);
    this.#rows = 0;
    this.#pendingBytes += value.length;
    this.progress.written += value.length;
    this.#writes.push({ table: chunksOf(this.progress.generation), field: String(number), value });
  }

  #remove(from: number, to: number): void {
    for (let number = from; number < to; number++) {
      this.journal.chunkBytes.delete(number);
      this.journal.chunkRows.delete(number);
      this.#writes.push({ table: chunksOf(this.progress.generation), field: String(number), value: undefined });
    }
  }

  #saveLegend(): void {
    const { legend, space } = this.journal;
    const { progress } = this;
    while (progress.named < legend.size) {
      const page = Math.floor(progress.named / LEGEND_PAGE);
      progress.named = Math.min(legend.size, (page + 1) * LEGEND_PAGE);
      for (let k = page * LEGEND_PAGE; k < progress.named; k++) heading.f64(space.index.keys[legend.items[k]]);
      this.#writes.push({ table: legendOf(progress.generation), field: String(page), value: heading.take() });
    }
  }

  #step(): Write[] {
    this.#saveLegend();
    this.journal.space.version++;
    this.#pendingBytes = 0;
    return [...this.#writes.splice(0), writeProgress(this.progress, this.isNext ? NEXT : PROGRESS.field)];
  }
}
